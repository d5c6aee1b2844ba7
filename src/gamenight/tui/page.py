"""What all screens have in common."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, ClassVar, TypeVar, cast

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen, Screen
from textual.widgets import Footer, Static

from gamenight.tui.look import FADED, GOLD, outside
from gamenight.tui.session import Session

if TYPE_CHECKING:
    from gamenight.tui.app import GamenightApp

T = TypeVar("T")


class Connected(Screen[T]):
    @property
    def client(self) -> "GamenightApp":
        return cast("GamenightApp", self.app)

    @property
    def session(self) -> Session:
        return self.client.session

    def attempt(self, work: Callable[[], Awaitable[object]], group: str = "") -> None:
        """Runs it in the background, and shows a refusal. A `group` replaces its earlier work."""
        self.run_worker(self.client.guarded(work), group=group or "default", exclusive=bool(group))

    def close(self, result: T | None = None) -> None:
        """Closes this screen, with any that have opened over it."""
        if self in self.app.screen_stack:
            while self.app.screen is not self:
                self.app.pop_screen()
            self.dismiss(result)


class Page(Connected[T]):
    """A whole screen, with a bar above and its keys below."""

    heading = ""
    keys_help: ClassVar[str] = ""

    BINDINGS = [Binding("question_mark,f1", "app.help", "Help", key_display="?")]

    def body(self) -> ComposeResult:
        return ()

    def compose(self) -> ComposeResult:
        with Horizontal(id="bar"):
            yield Static(id="heading")
            yield Static(self.client.whereabouts(), id="whereabouts")
        yield Static("✕ Connection lost. Reconnecting… Your games are safe.", id="banner")
        yield from self.body()
        yield Footer()

    def on_mount(self) -> None:
        self.set_heading(self.heading)

    def set_heading(self, heading: str) -> None:
        line = Text.assemble(("♠ Gamenight", f"bold {GOLD}"))
        if heading:
            line += Text.assemble(("  ›  ", FADED), outside(heading, "bold"))
        self.query_one("#heading", Static).update(line)

    def help_text(self) -> tuple[str, str]:
        """The rules and the keys."""
        return "", self.keys_help


class Dialog(Connected[T], ModalScreen[T]):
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
            box.border_title = outside(self.heading)
            yield from self.body()

    def action_close(self) -> None:
        self.close()
