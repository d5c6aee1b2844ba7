"""A table before its game: the code, the seats, and who is ready."""

from rich.console import RenderableType
from rich.table import Table as Grid
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.geometry import Size
from textual.widgets import Button, Static

from gamenight import qr
from gamenight.display import counted, people_at, seats_here, showable
from gamenight.messages import GameInfo, Table, Update
from gamenight.tui.level_picker import LevelPicker
from gamenight.tui.look import FADED, GOLD, INK, person, put, readiness, safe_text
from gamenight.tui.session import Session

_LONGEST_LINK = 200
_PAINT = {
    block: (shown, f"color({ink}) on color({ground})")
    for block, (shown, ink, ground) in qr.PAINT.items()
}


class QrCode(Static):
    """A link as a QR code, drawn in half blocks."""

    def fit(self, url: str | None, columns: int, rows: int) -> Size:
        """Shows the code if it fits, and hides if not. Returns the room that it takes."""
        lines = qr.qr_lines(showable(url or ""), columns, rows)
        self.display = bool(lines)
        self.update(
            Text("\n").join(Text.assemble(*map(_PAINT.__getitem__, line)) for line in lines)
        )
        return Size(len(lines[0]) if lines else 0, len(lines))


def link_text(url: str) -> Text:
    return safe_text(url, GOLD, _LONGEST_LINK)


class WaitingRoom(Vertical):
    """Shows who is seated and ready, with the buttons to ready up, add a bot or leave."""

    BINDINGS = [
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
    ]

    def __init__(self, session: Session, game: str, url: str | None) -> None:
        super().__init__()
        self._session, self._game, self._url = session, game, url

    def compose(self) -> ComposeResult:
        yield Static(id="code")
        if self._url:
            yield Static(link_text(self._url), classes="link")
        yield Static(id="seats")
        yield VerticalScroll(Static(), id="pregame", can_focus=False)
        yield Static(id="waiting-for")
        with Horizontal(classes="buttons"):
            yield Button("I am ready", id="ready", action="screen.ready")
            yield Button("Sit down", id="sit", action="screen.sit")
            yield Button("Add a bot", id="bot", action="screen.add_bot")
            yield Button("Leave", id="leave", action="screen.give_up")
        yield LevelPicker(self._session, self._game)
        offer = Text.assemble(("g", f"bold {GOLD}"), " Add a player on this device")
        offer.apply_meta({"@click": "screen.add_guest"})
        yield Static(offer, id="guest")

    def show_pregame(self, content: RenderableType) -> None:
        self.add_class("with-pregame")
        put(self, "#pregame Static", content)
        self.call_after_refresh(self.on_resize)

    def on_resize(self) -> None:
        for box in self.query("#pregame"):
            box.border_subtitle = "PgUp PgDn" if box.max_scroll_y else ""

    def action_page(self, pages: int) -> None:
        box = self.query_one("#pregame")
        box.scroll_relative(y=pages * max(1, box.size.height - 1), animate=False)

    def show(self, update: Update, game: GameInfo) -> None:
        table, seat = update.table, update.seat
        code = safe_text(f"  {' '.join(table.id)}  ", f"bold {INK} on {GOLD}")
        kind = "Private table  " if table.private else "Table  "
        clock = f"  {table.turn_seconds} s a turn" if table.turn_seconds else ""
        put(self, "#code", Text.assemble(kind, code, (clock, FADED)))
        put(self, "#seats", _seats(table, seat))
        put(self, "#waiting-for", safe_text(_absence(table, seat) or _waiting_for(table, seat)))
        ready, sit = self.query_one("#ready", Button), self.query_one("#sit", Button)
        ready.display = self.query_one("#leave").display = seat is not None
        has_room = len(table.seats) < table.max_seats
        sit.display = seat is None and has_room
        bots = seat is not None and has_room and game.has_bots
        self.query_one("#bot").display = self.query_one(LevelPicker).display = bots
        self.query_one("#guest").display = may_add_guest(update, game)
        if seat is not None:
            ready.label = "Not ready after all" if table.seats[seat].ready else "I am ready"
        if self.screen.focused is None or not self.screen.focused.display:
            (sit if seat is None else ready).focus()


def may_add_guest(update: Update, game: GameInfo) -> bool:
    table = update.table
    has_room = table.status == "waiting" and len(table.seats) < table.max_seats
    return has_room and 0 < len(seats_here(update)) < game.seats_per_device


def _seats(table: Table, mine: int | None) -> Grid:
    grid = Grid.grid(padding=(0, 2), expand=True)
    grid.add_column(width=1)
    grid.add_column(ratio=1, no_wrap=True)
    grid.add_column(width=11)
    for number, seat in enumerate(table.seats):
        name = person(seat.name, seat.online, 24, "bold" if number == mine else "")
        name.append(" (you)" if number == mine else "" if seat.online else " (offline)", FADED)
        if seat.holder is not None:
            where = (
                "on this device" if seat.holder == mine else f"with {table.seats[seat.holder].name}"
            )
            name.append_text(safe_text(f" ({where})", FADED))
        grid.add_row(Text(str(number + 1), FADED), name, readiness(table, seat))
    for number in range(len(table.seats), table.min_seats if table.pregame else table.max_seats):
        free = "○ waiting for a player" if number < table.min_seats else "○ free seat"
        grid.add_row(Text(str(number + 1), FADED), Text(free, FADED), "")
    return grid


def _absence(table: Table, mine: int | None) -> str:
    if mine is not None and table.seats[mine].absent:
        return "The others may now start without you."
    if mine is not None and (absent := [seat.name for seat in table.seats if seat.absent]):
        return f"Press o to go on without {absent[0]}."
    return ""


def _waiting_for(table: Table, mine: int | None) -> str:
    missing = table.min_seats - len(table.seats)
    if table.kept_for and missing <= len(table.kept_for):
        return f"Waiting for {', '.join(table.kept_for)} to sit down."
    if table.declined and len(people_at(table)) == 1:
        return f"{', '.join(table.declined)} declined the rematch."
    if missing > 0:
        return f"Waiting for {counted(missing, 'more player')} to sit down."
    if table.hosted:
        return "Waiting for the host to start the game."
    unready = ["you" if n == mine else s.name for n, s in enumerate(table.seats) if not s.ready]
    who = " and ".join(unready) if len(unready) <= 2 else counted(len(unready), "player")
    return f"Waiting for {who} to be ready."
