"""A terminal that a player shares with their guests: who has it now, and passing it on.

`web/static/one-device.js` does so in a browser.
"""

import time
from typing import NamedTuple

from msgspec.structs import replace
from rich.text import Text
from textual.binding import Binding
from textual.message import Message
from textual.widgets import Static

from gamenight.display import seats_here
from gamenight.messages import Table, Update
from gamenight.tui.look import INK, safe_text, seat_colour
from gamenight.tui.session import Session

_DOUBLE_PRESS_SECONDS = 0.5


class Hand(NamedTuple):
    """What the game's view is shown."""

    update: Update
    pass_to: int | None = None
    """The seat that has yet to take the device. Until then `update` is a spectator's."""


class Device:
    """Gives the game to whoever's turn it is, and keeps their secrets until they ask."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._last: int | None = None
        self.uncovered: int | None = None
        """The seat whose player has said that they have the device."""

    def passes_turns(self, update: Update) -> bool:
        is_shared = update.table.status == "playing" and len(seats_here(update)) > 1
        return is_shared and self._session.games[update.table.game].has_turns

    async def hand(self, update: Update) -> Hand:
        """`update` is the player's own."""
        if not self.passes_turns(update):
            return Hand(update)
        seat = self._last = self._due(update)
        if self._session.games[update.table.game].everyone_sees_the_same:
            return Hand(update if seat is None else replace(update, seat=seat))
        if seat != self.uncovered:
            self.uncovered = None
        seen = await self._session.call(
            self._session.me.typed,
            "poll",
            Update,
            table=update.table.id,
            since=update.seq,
            seat=self.uncovered,
            as_spectator=self.uncovered is None,
        )
        shown = replace(update, view=seen.view, seat=seen.seat)
        return Hand(shown, seat if self.uncovered is None else None)

    def _due(self, update: Update) -> int | None:
        """Whoever is to move. While that is nobody here, the device stays where it is."""
        seats, waiting = update.table.seats, update.waiting_on
        playing = [n for n in seats_here(update) if not (seats[n].left or seats[n].bot)]
        among = [seat for seat in playing if seat in waiting] or playing
        later = [seat for seat in among if waiting and seat > waiting[0]]
        return self._last if self._last in among else next(iter(later + among), None)


class ToMove(Static):
    """The name of whoever is to move, in their colour. A pause belongs to the turn before it."""

    def show(self, update: Update) -> None:
        if waiting := update.waiting_on:
            seat = update.seat if update.seat is not None and update.seat in waiting else waiting[0]
            self.styles.background = seat_colour(seat)
            self.update(safe_text(f"▸ {update.table.seats[seat].name}'s turn", f"bold {INK}"))


class PassTo(Static, can_focus=True):
    """Asks for the device to be passed on, and tells when the next player has it."""

    BINDINGS = [Binding("enter,space", "take", "Show my turn")]

    class Taken(Message):
        """That seat's player is the only one looking."""

        def __init__(self, seat: int) -> None:
            super().__init__()
            self.seat = seat

    _seat: int | None = None
    _quiet_since = 0.0

    def show(self, table: Table, seat: int | None) -> None:
        if seat != self._seat:
            self._seat, self._quiet_since = seat, time.monotonic()
        self.display = seat is not None
        if seat is not None:
            self.styles.background = seat_colour(seat)
            name = safe_text(f"Pass to {table.seats[seat].name}", f"bold {INK}")
            self.update(Text.assemble(name, ("\nPress Enter when nobody\nelse is looking.", INK)))

    def action_take(self) -> None:
        """Not for the last player's Enter, if that is doubled or held down."""
        since, self._quiet_since = self._quiet_since, time.monotonic()
        if self._seat is not None and self._quiet_since - since > _DOUBLE_PRESS_SECONDS:
            self.post_message(self.Taken(self._seat))

    def on_click(self) -> None:
        self.action_take()
