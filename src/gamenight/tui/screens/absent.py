"""What to do about a player who holds up the game."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Button, Static

from gamenight.display import seats_here
from gamenight.messages import Update
from gamenight.tui.look import safe_text
from gamenight.tui.page import Dialog
from gamenight.tui.session import Session


def absent_seat(update: Update) -> int | None:
    """The first whom this player may go on without."""
    seats = update.table.seats
    if update.seat is None or seats[update.seat].left or seats[update.seat].bot:
        return None
    return next(
        (n for n, seat in enumerate(seats) if seat.absent and n not in seats_here(update)), None
    )


class Absent(Dialog[None]):
    """Offers to give an absent player's seat to a bot, or to go on without them."""

    heading = "Someone is away"
    AUTO_FOCUS = "#wait"

    def __init__(self, session: Session, update: Update, seat: int) -> None:
        super().__init__()
        self.session = session
        self._table, self._seat = update.table, seat

    def body(self) -> ComposeResult:
        name = self._table.seats[self._seat].name
        in_play = self._table.status == "playing"
        yield Static(
            safe_text(
                f"{name} is away. Going on without them puts them in last place. "
                "A bot keeps their seat, and they can take it back."
                if in_play
                else f"{name} is not getting ready. Going on without them frees their seat."
            )
        )
        with Horizontal(classes="buttons"):
            if in_play and self.session.games[self._table.game].has_bots:
                yield Button("Let a bot play", action="screen.bot")
            yield Button("Go on without", action="screen.go_on")
            yield Button("Keep waiting", id="wait", action="screen.close")

    def action_bot(self) -> None:
        self._ask_for("add_bot", level=self.session.level_in(self._table.game))

    def action_go_on(self) -> None:
        self._ask_for("go_on_without")

    def _ask_for(self, method: str, **more: str) -> None:
        async def ask() -> None:
            try:
                seat = {"table": self._table.id, "seat": self._seat}
                await self.session.once(self.session.me.call, method, **seat, **more)
            finally:
                self.close()

        self.attempt(ask, "ask")
