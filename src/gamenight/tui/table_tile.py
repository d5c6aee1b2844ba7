"""One table as the lobby draws it."""

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from gamenight import display
from gamenight.messages import GameInfo, OwnSeat, Seat, Table
from gamenight.tui.look import FADED, GOLD, flowed, person, readiness, safe_text

_RIGHT_BUTTON = 3


class TableTile(Widget, can_focus=True):
    """A table's box in the lobby: its game, its seats and what it is waiting for."""

    BINDINGS = [
        Binding("enter,space", "choose", show=False),
        Binding("w", "watch", show=False),
        Binding("x", "decline", show=False),
    ]

    roomy = reactive(False, layout=True, toggle_class="roomy")
    """There is space to give each seat a line."""

    class Chosen(Message):
        """The player has picked this table, to sit at or to watch."""

        def __init__(self, table: Table, to_watch: bool) -> None:
            super().__init__()
            self.table, self.to_watch = table, to_watch

    class Declined(Message):
        """The player does not want the seat that is kept for them."""

        def __init__(self, table: Table) -> None:
            super().__init__()
            self.table = table

    def __init__(
        self, table: Table, own: OwnSeat | None, games: dict[str, GameInfo], for_show: bool
    ) -> None:
        super().__init__()
        self._games, self.can_focus = games, not for_show
        self.show(table, own)

    @property
    def invites(self) -> bool:
        """Others are waiting there for the player, or for anyone."""
        if self.own and (self.own.your_turn or self.own.away):
            return True
        return self.table.status == "waiting" and bool(self.own or self._free_seats())

    def show(self, table: Table, own: OwnSeat | None) -> None:
        self.table, self.own = table, own
        self.set_class(table.status == "waiting", "waiting")
        self.border_title = Text.assemble(
            safe_text(table.id, f"bold {GOLD}"), "  ", display.table_title(self._games, table)
        )
        watching = f"{table.spectators} watching" if table.spectators else ""
        parts = [
            "private" * table.private,
            "kept for you" if own and own.seat is None else display.table_state(table),
            watching,
            self._invitation(),
        ]
        self.border_subtitle = safe_text(" · ".join(filter(None, parts)))
        self.refresh(layout=True)

    def render(self) -> Text:
        return self._seats(self.size.width)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._seats(width).split())

    def action_choose(self) -> None:
        self.post_message(self.Chosen(self.table, to_watch=False))

    def action_watch(self) -> None:
        self.post_message(self.Chosen(self.table, to_watch=True))

    def action_decline(self) -> None:
        if self.own and self.own.seat is None:
            self.post_message(self.Declined(self.table))

    def on_click(self, event: events.Click) -> None:
        if self.can_focus:
            self.post_message(self.Chosen(self.table, to_watch=event.button == _RIGHT_BUTTON))

    def _seats(self, width: int) -> Text:
        chips = [self._chip(n, seat, width) for n, seat in enumerate(self.table.seats)]
        if free := self._free_seats():
            chips.append(Text(f" ○ {display.counted(free, 'free seat')} ", style=FADED))
        return flowed(chips, 0 if self.roomy else width)

    def _chip(self, number: int, seat: Seat, width: int) -> Text:
        state = readiness(self.table, seat)
        name = person(
            seat.name,
            seat.online,
            width - state.cell_len - 5,
            "bold" if self.own and self.own.seat == number else "",
        )
        ready = self.table.status == "waiting" and seat.ready
        chip = Text.assemble(" ", name, " ", state, " " if state else "")
        chip.stylize_before("on #1f5a36" if ready else "on #26443a")
        return chip

    def _free_seats(self) -> int:
        table = self.table
        is_open = table.status == "waiting" and (not table.kept_for or self.own)
        return table.max_seats - len(table.seats) if is_open else 0

    def _invitation(self) -> str:
        if not self.can_focus:
            return ""
        if own := self.own:
            if own.seat is None:
                return "▸ sit down, or x to decline"
            if own.away:
                return "▸ you are marked away"
            wanted = "▸ your turn" if self.table.status == "playing" else "▸ get ready"
            return wanted if own.your_turn else "▸ your table"
        return "▸ sit down" if self._free_seats() else "▸ watch"
