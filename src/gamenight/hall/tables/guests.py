"""Guests: people with no account, who play on the device of someone who is seated."""

from gamenight import messages
from gamenight.engine import Refusal
from gamenight.hall.accounts.players import Players
from gamenight.hall.rpc.arguments import Caller, Count, Text
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.access import Access
from gamenight.hall.tables.chat import require_not_muted
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.records import SeatRecord
from gamenight.hall.tables.runner import MatchRunner
from gamenight.hall.tables.seating import Seating, require_room, require_seat
from gamenight.hall.tables.table import Table
from gamenight.names import checked_new_name, name_key


class Guests:
    """The remote methods that seat a guest and take one away."""

    def __init__(
        self,
        seating: Seating,
        runner: MatchRunner,
        access: Access,
        presenter: Presenter,
        players: Players,
    ) -> None:
        self._seating, self._runner, self._access = seating, runner, access
        self._presenter, self._players = presenter, players

    @remote()
    def add_guest(self, caller: Caller, table: Text, name: Text) -> messages.Table:
        """Seats someone who plays on the caller's device, is always ready, and has no account."""
        found = self._access.table(table, caller.id)
        require_seat(found, caller.id)
        require_not_muted(self._players[caller.id])  # A name could say anything.
        _require_place_for_guest(found, caller.id)
        name, shown = checked_new_name(name), self._presenter.table(found)
        if name_key(name) in map(name_key, [*(seat.name for seat in shown.seats), *shown.kept_for]):
            message = f"Someone at this table is called {name} already."
            raise Refusal("conflict", message, "name_at_table", name=name)
        self._seating.add_seat(found, SeatRecord(ready=True, guest=name, holder=caller.id))
        return self._presenter.encoded(found, caller.id)

    @remote()
    def remove_guest(self, caller: Caller, table: Text, seat: Count) -> messages.Table:
        """Frees the seat of one of the caller's guests. In play it resigns for them."""
        found = self._access.table(table, caller.id)
        seats = found.record.seats
        if seat >= len(seats) or seats[seat].holder != caller.id:
            raise Refusal("forbidden", "No guest of yours is in that seat.", "not_your_guest")
        if found.record.status == "playing":
            self._runner.resign_all(found, [seat])
        else:
            self._seating.remove_seat(found, seat)
        return self._presenter.encoded(found, caller.id)


def _require_place_for_guest(table: Table, player: int) -> None:
    record, game, most = table.record, table.game.title, table.game.seats_per_device
    if most < 2:
        message = f"{game} can't be played by several people on one device."
        raise Refusal("invalid", message, "not_shareable", game=game)
    if record.daily or record.round:
        message = "A daily puzzle or a contest is only for players who have signed in."
        raise Refusal("forbidden", message, "no_guests_here")
    require_room(table)
    kept = sum(record.lineup.count(one) or 1 for one in record.awaited)
    if len(record.seats) + kept >= record.max_seats:
        raise Refusal("conflict", "That table is keeping its seats for others.", "seats_kept")
    if len(record.seats_on_device(player)) >= most:
        message = f"At most {most} can play {game} on one device."
        raise Refusal("conflict", message, "device_full", most=most)
