"""Remote methods for taking, giving up and filling the seats of a table."""

from collections.abc import Callable
from typing import Annotated, TypeVarTuple

from msgspec import Meta

from gamenight import messages
from gamenight.engine.bots import SeatLevel
from gamenight.hall.rpc.arguments import Caller, Count, Flag, Text
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.absences import Absences
from gamenight.hall.tables.access import Access
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.seating import Seating
from gamenight.hall.tables.table import Table

Level = Annotated[SeatLevel, Meta(description='"easy", "medium", "hard" or "expert"')]
More = TypeVarTuple("More")


class SeatingMethods:
    """Finds the table that a caller names, has the change made, and shows the table."""

    def __init__(
        self,
        seating: Seating,
        absences: Absences,
        access: Access,
        presenter: Presenter,
    ) -> None:
        self._seating, self._absences = seating, absences
        self._access, self._presenter = access, presenter

    @remote(repeatable=True)
    def sit(self, caller: Caller, table: Text) -> messages.Table:
        """Takes a seat, or takes one back from a bot that is standing in."""
        return self._at(table, self._seating.sit, caller)

    @remote(repeatable=True)
    def watch(self, caller: Caller, table: Text) -> messages.Table:
        """Counts the caller among the spectators, until they leave or go offline."""
        self._access.game(table, caller.id)
        return self._at(table, self._seating.watch, caller)

    @remote(repeatable=True)
    def leave(self, caller: Caller, table: Text, resign: Flag = True) -> messages.Table:
        """Gives up a seat, or stops watching. In play it resigns, unless `resign` is false."""
        return self._at(table, self._seating.leave, caller, resign)

    @remote(repeatable=True)
    def ready(self, caller: Caller, table: Text, ready: Flag = True) -> messages.Table:
        """Says whether the caller is ready. The game starts once enough are seated and all are."""
        return self._at(table, self._seating.ready, caller, ready)

    @remote(repeatable=True)
    def cancel(self, caller: Caller, table: Text) -> None:
        """Destroys a waiting table, or a game with no other person in it, and its record."""
        self._seating.cancel(self._access.table(table, caller.id), caller.id)

    @remote(repeatable=True)
    def stop_waiting(self, caller: Caller, table: Text) -> messages.Table:
        """Lowers `min_seats` to the number who are seated, and keeps no seats for others."""
        return self._at(table, self._seating.stop_waiting, caller)

    @remote()
    def add_bot(
        self, caller: Caller, table: Text, level: Level = "medium", seat: Count | None = None
    ) -> messages.Table:
        """Seats a bot, which is always ready. With `seat`, it stands in for an absent player."""
        if seat is None:
            return self._at(table, self._seating.add_bot, caller, level)
        return self._at(table, self._absences.give_to_bot, caller, seat, level)

    @remote()
    def remove_bot(self, caller: Caller, table: Text, seat: Count) -> messages.Table:
        """Takes a bot away, before the start."""
        return self._at(table, self._seating.remove_bot, caller, seat)

    @remote(repeatable=True)
    def go_on_without(self, caller: Caller, table: Text, seat: Count) -> messages.Table:
        """Resigns for an absent player, or before the start frees their seat."""
        return self._at(table, self._absences.go_on_without, caller, seat)

    def _at(
        self, code: str, act: Callable[[Table, int, *More], None], caller: Caller, *more: *More
    ) -> messages.Table:
        table = self._access.table(code, caller.id)
        act(table, caller.id, *more)
        return self._presenter.encoded(table, caller.id)
