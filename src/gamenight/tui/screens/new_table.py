"""The form for a new table, built from the options that each game declares."""

from collections.abc import Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Button, Static

from gamenight.client import Player, Table
from gamenight.engine import Choice, Number, Options
from gamenight.engine.bots import SeatLevel
from gamenight.engine.options import dated_names, narrowed, private_names
from gamenight.messages import GameInfo
from gamenight.tui.app_messages import EnterTable
from gamenight.tui.fields import Counter, Field, GamePicker, Picker, SeatPicker, field_for
from gamenight.tui.level_picker import LevelPicker
from gamenight.tui.look import FADED, RED, put, safe_text
from gamenight.tui.page import HallPage
from gamenight.tui.screens.guests import start_on_this_device
from gamenight.tui.session import Session

ALONE, TOGETHER, BOTS, HERE = "alone", "together", "bots", "here"


class NewTable(HallPage[None]):
    """Asks for a game, its options and who plays, then opens the table."""

    heading = "Start a game"
    AUTO_FOCUS = "Field"
    keys_help = "↑ ↓\tChoose a line\n← →\tChange it; numbers can be typed too\nEnter\tStart"
    BINDINGS = [
        Binding("enter", "start", "Start"),
        Binding("escape", "close", "Back"),
        Binding("up,left", "app.focus_previous", show=False),
        Binding("down,right", "app.focus_next", show=False),
    ]

    def __init__(self, session: Session, game: str, options: Options | None = None) -> None:
        super().__init__(session)
        self._opening, self._opening_options = game, options or {}
        self._wanted_company = ""
        """What the player chose, which comes back once the options allow it again."""

    @property
    def game(self) -> GameInfo:
        return self.session.games[self._game.value]

    def body(self) -> ComposeResult:
        self._game = GamePicker(self.session.info.games, self._opening)
        company = "With others, the table waits for them. Two here share this terminal."
        self._who = Picker(
            "who",
            "Who plays",
            self._company(self.game.min_seats, self.game.max_seats),
            None,
            company,
        )
        with Vertical(id="form"):
            with VerticalScroll(can_focus=False):
                yield self._game
                yield self._who
                yield Vertical(*self._fields(), id="options")
            yield Static(id="hint")
            with Horizontal(classes="buttons"):
                yield Button("Start", id="start", action="screen.start")
                yield Button("Back", action="screen.close")

    def on_mount(self) -> None:
        self._follow_limits()
        self._show_what_applies()

    def help_text(self) -> tuple[str, str]:
        return self.game.rules, self.keys_help

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Field):
            self._hint(event.widget)

    async def on_field_changed(self, changed: Field.Changed) -> None:
        if changed.field is self._game:
            holder = self.query_one("#options")
            await holder.remove_children()
            await holder.mount_all(self._fields())
        elif changed.field is self._who:
            self._wanted_company = self._who.value
        self._follow_limits()
        fewest, most = self._seats
        if fewest.value > most.value:
            (most if changed.field is fewest else fewest).change(changed.field.value)
        self._show_what_applies()
        if changed.field.has_focus:
            self._hint(changed.field)

    def action_start(self) -> None:
        me, game, who = self.session.me, self.game, self._who.value
        if self._shown_game.id != game.id:  # Enter came before the form had been redrawn.
            self.call_after_refresh(self.action_start)
            return
        options = {field.key: field.value for field in self._options if field.display}
        seating = {field.key: field.value for field in self._seating}
        if who == TOGETHER:
            self.app.post_message(
                EnterTable(partial(me.create_table, game.id, options, **seating), self._explain)
            )
        elif who == HERE:
            self.app.post_message(
                EnterTable(partial(start_on_this_device, me, game.id, options), self._explain)
            )
        else:
            bots = [self.session.level_in(game.id)] * self._bots.value if who == BOTS else []
            self.app.post_message(
                EnterTable(partial(start_at_once, me, game.id, options, bots), self._explain)
            )

    def _explain(self, trouble: str) -> None:
        put(self, "#hint", safe_text(f"✕ {trouble}", RED))

    def _follow_limits(self) -> None:
        game, values = self.game, {field.key: field.value for field in self._options}
        for field, option in self._options.items():
            if isinstance(field, Counter) and isinstance(option, Number):
                least, most = option.limits(game.options.values(), values)
                if (fixed := option.worked_out(values)) is not None:
                    least = most = max(least, min(fixed, most))
                field.limit_to(range(least, most + 1, option.step))
                values[field.key] = field.value
        fewest, most = narrowed((game.min_seats, game.max_seats), game.options.values(), values)
        self._who.offer(self._company(fewest, most), self._wanted_company)
        for counter, bots in [*((one, 0) for one in self._seats), (self._bots, 1)]:
            counter.limit_to(range(max(2, fewest) - bots, max(2, most) + 1 - bots))

    def _company(self, fewest: int, most: int) -> list[tuple[str, str]]:
        alone = [(ALONE, "Alone")] if fewest == 1 else []
        others = [(TOGETHER, "With others")] + [(BOTS, "With the computer")] * self.game.has_bots
        others += [(HERE, "Two here")] * (self.game.seats_per_device > 1)
        return alone + (others if most > 1 else [])

    def _fields(self) -> list[Field]:
        game = self.game
        seats = range(max(2, game.min_seats), game.max_seats + 1)
        waits = "The game starts only when this many have sat down, and all are ready."
        listed = [(False, "From the lobby"), (True, "By its code only")]
        self._seats = [
            Counter("min_seats", "Wait for", seats, seats.start, waits),
            Counter("max_seats", "Room for", seats, game.max_seats, "The most who may sit down."),
        ]
        unlisted = "A private table is in nobody else's lobby."
        self._private = Picker("private", "Joined", listed, False, unlisted)
        self._on_private_deck = False
        self._seating: list[Field] = [*self._seats, self._private]
        if game.has_turns:
            clock = "When it runs out the turn is skipped, and the others may go on without you."
            times = [(None, "none"), (15, "15 s"), (30, "30 s"), (60, "1 min"), (180, "3 min")]
            self._seating.append(Picker("turn_seconds", "Turn clock", times, None, clock))
        bots = range(seats.start - 1, game.max_seats)
        self._bots = Counter("bots", "Bots", bots, bots.start, "Games against bots move no rating.")
        self._level = LevelPicker(self.session, game.id)
        dated = dated_names(game.options.values())
        self._options = {
            field_for(option): option
            for option in game.options.values()
            if option.name not in dated
        }
        for field in self._options if game.id == self._opening else ():
            field.start_at(self._opening_options.get(field.key, field.value))
        usual = [field for field, option in self._options.items() if not option.advanced]
        return [
            *usual,
            *self._seating,
            self._bots,
            self._level,
            *(field for field in self._options if field not in usual),
        ]

    def _show_what_applies(self) -> None:
        self._shown_game = self.game
        alone, together = self._who.value == ALONE, self._who.value == TOGETHER
        for field in self._seating:
            field.display = together
        self._bots.display = self._level.display = self._who.value == BOTS
        values = {field.key: field.value for field in self._options}
        on_private_deck = bool(private_names(self._options.values(), values))
        if on_private_deck and not self._on_private_deck:
            self._private.change(True)
        self._on_private_deck = on_private_deck
        for field, option in self._options.items():
            is_open = not isinstance(option, Choice) or len(option.choices) > 1
            if isinstance(field, SeatPicker):
                field.limit_to(self._seats[1].value if together else 1 + self._bots.value)
                is_open = not alone
            field.display = is_open and (alone or not option.solo_only) and option.applies(values)
        waits = together or self._who.value == HERE
        self.query_one("#start", Button).label = "Open the table" if waits else "Start"

    def _hint(self, field: Field) -> None:
        hint = f"{self.game.tagline}." if field is self._game else field.help
        put(self, "#hint", safe_text(hint, FADED))


def start_at_once(
    me: Player, game: str, options: Options, bots: Sequence[SeatLevel], private: bool | None = None
) -> Table:
    seats = 1 + len(bots)
    table = me.create_table(game, options, max_seats=seats, min_seats=seats, private=private)
    for level in bots:
        me.add_bot(table.id, level)
    return table if table.pregame else me.ready(table.id)
