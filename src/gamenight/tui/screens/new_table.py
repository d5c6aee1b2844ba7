"""The form for a new table, built from the options that each game declares."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Button, Static

from gamenight.client import Refusal, Unreachable
from gamenight.messages import GameInfo
from gamenight.tui.fields import Counter, Field, Picker, field_for
from gamenight.tui.look import FADED, RED, outside
from gamenight.tui.page import Page
from gamenight.tui.session import in_thread

ALONE, TOGETHER = "alone", "together"


class NewTable(Page[None]):
    heading = "Start a game"
    AUTO_FOCUS = "Field"
    keys_help = "↑ ↓\tChoose a line\n← →\tChange it; numbers can be typed too\nEnter\tStart"
    BINDINGS = [
        Binding("enter", "start", "Start"),
        Binding("escape", "dismiss", "Back"),
        Binding("up,left", "app.focus_previous", show=False),
        Binding("down,right", "app.focus_next", show=False),
    ]

    _busy = False

    @property
    def game(self) -> GameInfo:
        return self.session.games[self._game.value]

    def body(self) -> ComposeResult:
        games = [(game.id, game.title) for game in self.session.info.games]
        self._game = Picker("game", "Game", games, None)
        company = "Alone, the game starts at once. With others, the table waits for them."
        self._who = Picker("who", "Who plays", self._company(), None, company)
        with Vertical(id="form"):
            with VerticalScroll(can_focus=False):
                yield self._game
                yield self._who
                yield Vertical(*self._fields(), id="options")
            yield Static(id="hint")
            with Horizontal(classes="buttons"):
                yield Button("Start", id="start", action="screen.start")
                yield Button("Back", action="screen.dismiss")

    def on_mount(self) -> None:
        self._show_what_applies()

    def help_text(self) -> tuple[str, str]:
        return self.game.rules, self.keys_help

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Field):
            self._hint(event.widget)

    async def on_field_changed(self, changed: Field.Changed) -> None:
        if changed.field is self._game:
            self._who.offer(self._company(), self._who.value)
            holder = self.query_one("#options")
            await holder.remove_children()
            await holder.mount_all(self._fields())
        self._show_what_applies()
        self._hint(changed.field)

    def action_start(self) -> None:
        if not self._busy:
            self._busy = True
            self.run_worker(self._start())

    def _company(self) -> list[tuple[str, str]]:
        game = self.game
        alone = [(ALONE, "Alone")] if game.min_seats == 1 else []
        return alone + ([(TOGETHER, "With others")] if game.max_seats > 1 else [])

    def _fields(self) -> list[Field]:
        game = self.game
        seats = range(max(2, game.min_seats), game.max_seats + 1)
        waits = "The game starts only when this many have sat down, and all are ready."
        listed = [(False, "From the lobby"), (True, "By its code only")]
        self._seating: list[Field] = [
            Counter("min_seats", "Wait for", seats, seats.start, waits),
            Counter("max_seats", "Room for", seats, game.max_seats, "The most who may sit down."),
            Picker("private", "Joined", listed, False, "A private table is not in the lobby."),
        ]
        self._options = {field_for(option): option for option in game.options.values()}
        usual = [field for field, option in self._options.items() if not option.advanced]
        return [*usual, *self._seating, *(field for field in self._options if field not in usual)]

    def _show_what_applies(self) -> None:
        alone = self._who.value == ALONE
        for field in self._seating:
            field.display = not alone
        for field, option in self._options.items():
            field.display = alone or not option.solo_only
        self.query_one("#start", Button).label = "Start" if alone else "Open the table"

    def _hint(self, field: Field) -> None:
        hint = f"{self.game.tagline}." if field is self._game else field.help
        self.query_one("#hint", Static).update(outside(hint, FADED))

    async def _start(self) -> None:
        options = {field.key: field.value for field in self._options if field.display}
        try:
            if self._who.value == ALONE:
                await self.client.play_alone(self.game.id, options)
            else:
                seating = {field.key: field.value for field in self._seating}
                create = partial(self.session.me.create_table, self.game.id, options, **seating)
                self.client.open_table((await in_thread(create)).id)
        except (Refusal, Unreachable) as error:
            self._busy = False
            self.query_one("#hint", Static).update(outside(f"✕ {error}", RED))
