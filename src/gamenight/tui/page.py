"""The base classes of every screen and dialog, and how they do work in the background."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, ClassVar, TypeVar

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.dom import DOMNode
from textual.screen import ModalScreen, Screen
from textual.timer import Timer
from textual.widgets import Footer, Static
from textual.worker import Worker

from gamenight.client import Player
from gamenight.display import showable
from gamenight.tui.app_messages import WorkFailed
from gamenight.tui.look import FADED, GOLD, put, safe_text
from gamenight.tui.session import Session

log = logging.getLogger(__name__)

CONNECTION_LOST = "✕ Connection lost. Reconnecting… Your games are safe."

T = TypeVar("T")


def start_work(
    owner: DOMNode, work: Callable[[], Coroutine[Any, Any, None]], group: str = ""
) -> Worker[None]:
    """Runs it for as long as its owner lasts. A `group` replaces its earlier work.

    It takes a function, since a coroutine that is cancelled before it starts draws a warning.
    """
    return owner.run_worker(work, group=group or "default", exclusive=bool(group))


def reporting(
    app: App[Any], work: Callable[[], Awaitable[object]]
) -> Callable[[], Coroutine[Any, Any, None]]:
    """The same work, which tells the app if it fails."""

    async def run() -> None:
        try:
            await work()
        except Exception as error:
            app.post_message(WorkFailed(error))

    return run


def tell(app: App[Any], message: str) -> None:
    """Shows a warning over whichever screen is open."""
    log.info("Told: %s", message)
    app.notify(showable(message), severity="warning", markup=False)


def set_look(app: App[Any], name: str, on: bool) -> None:
    """A CSS class for every screen. Textual alone would leave the covered ones as they were."""
    if on != app.has_class(name):
        app.set_class(on, name)
        for screen in app.screen_stack[:-1]:
            screen.update_node_styles(animate=False)


class BaseScreen(Screen[T]):
    """A page or a dialog, which stands up to hasty keys and to failures of its own work."""

    takes_passwords: ClassVar[bool] = False
    """No key on it is logged, since a password may be typed before its box has the focus."""

    async def on_event(self, event: events.Event) -> None:
        # A screen that is closed as it opens is still told to mount, though it has no widgets.
        if not isinstance(event, events.Mount) or self in self.app.screen_stack:
            await super().on_event(event)

    def attempt(self, work: Callable[[], Awaitable[object]], group: str = "") -> None:
        """Runs it in the background, and shows a refusal. A `group` replaces its earlier work."""
        if self in self.app.screen_stack:
            start_work(self, reporting(self.app, work), group)

    def renamed(self) -> None:
        """Someone's name has changed, perhaps the player's own."""

    def open(self, screen: Screen[Any]) -> None:
        """Opens it over this one, unless a doubled key has opened something already."""
        if self.app.screen is self:
            self.app.push_screen(screen)

    def action_close(self) -> None:
        self.close()

    def close(self, result: T | None = None) -> None:
        """Closes this screen, with any that have opened over it."""
        self.uncover()
        if self.app.screen is self:
            self.dismiss(result)

    def uncover(self) -> None:
        """Closes the screens over this one."""
        while self in self.app.screen_stack[:-1]:
            self.app.screen.dismiss()


class Page(BaseScreen[T]):
    """A whole screen, with a bar above and its keys below."""

    heading = ""
    keys_help: ClassVar[str] = ""
    shows_announcement: ClassVar[bool] = False
    _flash: Timer | None = None
    _status = Text()

    BINDINGS = [Binding("question_mark,f1", "app.help", "Help", key_display="?")]

    def body(self) -> ComposeResult:
        return ()

    def whereabouts(self) -> Text:
        """For the right of the bar: who the player is, and in which hall."""
        return Text()

    def compose(self) -> ComposeResult:
        with Horizontal(id="bar"):
            yield Static(id="heading")
            yield Static(id="table-status")
            yield Static(self.whereabouts(), id="whereabouts")
        yield Static(CONNECTION_LOST, id="banner")
        yield from self.body()
        yield Footer()

    def on_mount(self) -> None:
        self.set_heading(self.heading)

    def renamed(self) -> None:
        put(self, "#whereabouts", self.whereabouts())

    def set_status(self, status: Text) -> None:
        if status != self._status:
            self._status = status
            put(self, "#table-status", status)

    def flash(self, news: Text, seconds: float) -> None:
        """Shows it in place of the heading, where it covers nothing of a game."""
        if self._flash:
            self._flash.stop()
        put(self, "#heading", news)
        self._flash = self.set_timer(seconds, lambda: self.set_heading(self.heading))

    def set_heading(self, heading: str) -> None:
        self.heading = heading
        put(self, "#heading", self.heading_line())

    def heading_line(self) -> Text:
        line = Text.assemble(("♠ Gamenight", f"bold {GOLD}"))
        if self.heading:
            line += Text.assemble(("  ›  ", FADED), safe_text(self.heading, "bold"))
        return line

    def help_text(self) -> tuple[str, str]:
        """The rules and the keys."""
        return "", self.keys_help


class HallPage(Page[T]):
    """A page that talks to a hall."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def viewer(self) -> Player | None:
        """None on a page that nobody has signed in to."""
        return self.session.me

    def show_class(self) -> None:
        """In the heading of a page that leaves other classes out."""
        self.set_heading(" · ".join(filter(None, [type(self).heading, self.session.class_name])))

    def whereabouts(self) -> Text:
        place, viewer = safe_text(self.session.info.name, FADED, 16), self.viewer()
        if viewer is None:
            return place
        return Text.assemble(safe_text(viewer.name, "bold", 16), (" in ", FADED), place)


class Dialog(BaseScreen[T], ModalScreen[T]):
    """A box over the screen below."""

    heading = ""

    BINDINGS = [
        Binding("escape", "close", "Close"),
        Binding("up,left", "app.focus_previous", show=False),
        Binding("down,right", "app.focus_next", show=False),
    ]

    def body(self) -> ComposeResult:
        return ()

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as box:
            box.border_title = safe_text(self.heading)
            yield from self.body()
