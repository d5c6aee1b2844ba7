"""What the others can do about a player who holds up a game."""

from gamenight.engine import Level, Refusal
from gamenight.hall.dealer import Dealer
from gamenight.hall.people.presence import Presence, Stage
from gamenight.hall.seating import require_bots
from gamenight.hall.table import Table
from gamenight.store.records import SeatRecord, TableRecord


def is_absent(record: TableRecord, seat: SeatRecord, presence: Presence) -> bool:
    if record.status != "playing" or not seat.player or seat.bot or seat.left:
        return False
    return seat.overdue or presence.stage(seat.player) >= Stage.AWAY


class Absences:
    def __init__(self, dealer: Dealer, presence: Presence) -> None:
        self._dealer, self._presence = dealer, presence

    def go_on_without(self, table: Table, player: int, seat: int) -> None:
        self._check(table, player, seat)
        self._dealer.resign(table, seat)

    def give_to_bot(self, table: Table, player: int, seat: int, level: Level) -> None:
        require_bots(table)
        self._check(table, player, seat)
        self._dealer.hand_over(table, seat, level)

    def _check(self, table: Table, player: int, seat: int) -> None:
        record, own = table.record, table.seat_of(player)
        if own not in table.human_seats:
            raise Refusal("forbidden", "Only someone who is playing at this table can do that.")
        if seat >= len(record.seats) or seat == own:
            raise Refusal("invalid", "Name the seat of another player.")
        if not is_absent(record, record.seats[seat], self._presence):
            raise Refusal("conflict", "That player is not holding the game up.")
