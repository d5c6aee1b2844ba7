"""Giving up a seat for good, so that nobody waits: saying no to a rematch, or stepping away."""

from gamenight.hall.kernel.events import Events
from gamenight.hall.rpc.arguments import Caller, Text
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.absences import is_dispensable
from gamenight.hall.tables.access import Access
from gamenight.hall.tables.events import TableChanged
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.seating import Seating
from gamenight.hall.tables.table import Table


class Rematches:
    """Gives kept seats up, and wakes a finished table's polls while its rematch waits."""

    def __init__(self, tables: Tables, access: Access, seating: Seating, events: Events) -> None:
        self._tables, self._access, self._seating = tables, access, seating
        events.subscribe(TableChanged, self._tell_the_finished_table)

    @remote(repeatable=True)
    def decline_rematch(self, caller: Caller, table: Text) -> None:
        """Gives up a seat that is kept for the caller. `table` is the rematch, or the old game."""
        player, found = caller.id, self._access.table(table, caller.id)
        played = found.record.status == "finished" and found.record.has_seated(player)
        if played and found.record.rematch and self._tables.is_open(found.record.rematch):
            found = self._tables.find(found.record.rematch)
        self._decline(found, player)

    @remote(repeatable=True)
    def step_away(self, caller: Caller, table: Text) -> bool:
        """For going back to the lobby. True if it gave up a seat that would hold others up."""
        player, found = caller.id, self._access.table(table, caller.id)
        record, seat = found.record, found.seat_of(player)
        holds_up = (
            record.status == "waiting"
            and seat is not None
            and is_dispensable(record, record.seats[seat])
            and len(found.people) > 1
        )
        if holds_up and record.rematch_of:
            self._decline(found, player)
        elif holds_up or player in record.spectators:
            self._seating.leave(found, player, resign=False)
        return holds_up

    def _decline(self, table: Table, player: int) -> None:
        record = table.record
        if record.status != "waiting" or player in record.declined:
            return
        old = self._tables.get(record.rematch_of) if record.rematch_of else None
        if player in (*record.lineup, *record.awaited) or (old and old.record.has_seated(player)):
            self._tables.changed(table, declined=(*record.declined, player))
            self._seating.release(table, player)
        elif record.rematch_of and record.has_seated(player):
            self._seating.release(table, player)

    def _tell_the_finished_table(self, event: TableChanged) -> None:
        code = event.before.rematch_of if event.before.status == "waiting" else None
        if code and (old := self._tables.get(code)) and old.record.rematch == event.table.code:
            self._tables.changed(old)
