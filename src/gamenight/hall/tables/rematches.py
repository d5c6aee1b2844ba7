"""Saying no to a rematch, and keeping those at the finished table told of it."""

from gamenight.hall.kernel.events import Events
from gamenight.hall.rpc.arguments import Caller, Text
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.access import Access
from gamenight.hall.tables.events import TableChanged
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.seating import Seating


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
        record = found.record
        sits = record.rematch_of and record.has_seated(player)
        invited = played or sits or player in (*record.lineup, *record.awaited)
        if invited and record.status == "waiting" and player not in record.declined:
            self._tables.changed(found, declined=(*record.declined, player))
            self._seating.release(found, player)

    def _tell_the_finished_table(self, event: TableChanged) -> None:
        code = event.before.rematch_of if event.before.status == "waiting" else None
        if code and (old := self._tables.get(code)) and old.record.rematch == event.table.code:
            self._tables.changed(old)
