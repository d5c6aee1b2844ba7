"""Every table: finds them, saves each change, and once that is on disk wakes its polls."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from gamenight.engine import Refusal, quoted
from gamenight.engine.game import AnyGame
from gamenight.engine.match import Match, Step
from gamenight.hall.kernel.changes import Changes, Undone
from gamenight.hall.kernel.codes import as_typed, is_code, new_code
from gamenight.hall.kernel.events import Events
from gamenight.hall.kernel.undo import Undoable, UndoableDict
from gamenight.hall.kernel.waiters import Waiters
from gamenight.hall.tables.events import TableChanged, TableRemoved, TurnPassed
from gamenight.hall.tables.records import ChatRecord, TableRecord
from gamenight.hall.tables.store import CHAT_KEPT, StoredTable, TableStore
from gamenight.hall.tables.table import RequestId, Table

log = logging.getLogger(__name__)

_CODE_LENGTH = 5
# A game is read most just after its end, so the last few stay in memory.
RECENTLY_FINISHED = 64
STEPS_OF_THE_FINISHED = 20_000

_Index = UndoableDict[int, tuple[Table, ...]]


class Tables(Undoable):
    """Holds the unfinished tables, reads finished ones when asked, and stores what alters them."""

    def __init__(
        self,
        store: TableStore,
        games: Mapping[str, AnyGame],
        changes: Changes,
        events: Events,
        waiters: Waiters,
    ) -> None:
        super().__init__(changes)
        self._store, self._games, self._events, self._waiters = store, games, events, waiters
        self._last_id = store.last_table_id()
        self._finished: OrderedDict[str, Table] = OrderedDict()
        self._unfinished: UndoableDict[str, Table] = UndoableDict(changes)
        self._by_player: _Index = UndoableDict(changes)
        self._by_awaited: _Index = UndoableDict(changes)
        with changes.atomic():
            for table in filter(None, map(self._restore, store.unfinished_tables())):
                self._unfinished[table.code] = table
                self._index(table, None, table.record)
        events.subscribe(Undone, lambda _: self._finished.clear())

    def find(self, code: str) -> Table:
        table: Table | None = self._unfinished.get(code) or self.get(as_typed(code))
        if table is None:
            message = f"There is no table {quoted(code)}."
            raise Refusal("not_found", message, "no_such_table", table=code)
        return table

    def get(self, code: str) -> Table | None:
        return self._unfinished.get(code) or self._finished.get(code) or self._read(code)

    def is_open(self, code: str | None) -> bool:
        """Whether it is waiting or playing."""
        return code in self._unfinished

    def unfinished(self) -> list[Table]:
        """The oldest first."""
        return _oldest_first(self._unfinished.values())

    def involving(self, player: int) -> tuple[Table, ...]:
        """The unfinished tables at which the player sits or watches, the oldest first."""
        return tuple(self._by_player.get(player, ()))

    def seating(self, player: int) -> list[Table]:
        """The unfinished tables at which the player still plays."""
        return [table for table in self.involving(player) if player in table.people]

    def awaiting(self, player: int) -> tuple[Table, ...]:
        """The tables at which a seat is kept for the player."""
        return self._by_awaited.get(player, ())

    def new_identity(self, code: str = "") -> tuple[int, str]:
        """With `code`, if that is one and is free."""
        self._last_id += 1
        while len(code) != _CODE_LENGTH or not is_code(code) or self._store.has_code(code):
            code = new_code(_CODE_LENGTH)
        return self._last_id, code

    def add(self, stored: StoredTable, match: Match | None = None) -> Table:
        """With a match, it is a game that was begun elsewhere."""
        record = stored.record
        self._store.add_table(record, stored.prepared)
        if stored.first_state is not None:
            self._store.save_deal(record.id, stored.first_state)
        for step in stored.steps:
            self._store.add_step(record.id, step)
        table = Table(self._changes, self._games[record.game], stored, match)
        self._unfinished[table.code] = table
        self._announce(table, None, record)
        return table

    def changed(self, table: Table, record: TableRecord | None = None, **fields: Any) -> None:
        """Saves a change to anything but the game's state, and raises the table's `seq`."""
        table.seq += 1
        self.save(table, replace(record or table.record, seq=table.seq, **fields))

    def save(self, table: Table, record: TableRecord) -> None:
        """For what a step has brought about, which shares the step's `seq`."""
        before, table.record = table.record, record
        self._store.save_table(record)
        if before.status == "finished":
            self._changes.after_commit(self._waiters.wake, table.code)
            return
        if record.status == "finished":
            self._keep_in_memory(self._unfinished.pop(table.code))
        self._announce(table, before, record)

    def refresh(self, player: int) -> None:
        """Tells everyone at the player's tables to look again."""
        for table in self.involving(player):
            self.changed(table)

    def revise(self, record: TableRecord) -> None:
        """Stores a finished table's record anew, and has its polls read it again from the store."""
        seq = max(record.seq, self._store.last_step_seq(record.id)) + 1
        self._store.save_table(replace(record, seq=seq, chat_revised=seq))
        self._finished.pop(record.code, None)
        self._changes.after_commit(self._waiters.wake, record.code)

    def set_prepared(self, table: Table, prepared: Any) -> None:
        table.prepared = prepared
        self._store.save_prepared(table.record.id, prepared)

    def set_match(self, table: Table, match: Match) -> None:
        table.match = match
        self._store.save_deal(table.record.id, match.saved)

    def add_step(
        self, table: Table, act: Callable[[Match], Step], request_id: RequestId | None = None
    ) -> Step:
        match = table.started_match()
        waited_on, step = match.waiting_on, table.take_step(act, request_id)
        if match.waiting_on != waited_on and table.game.has_turns:
            self._events.publish(TurnPassed(table, {*waited_on} ^ {*match.waiting_on}))
        self._store.add_step(table.record.id, step)
        step.changes = []
        self._changes.after_commit(self._waiters.wake, table.code)
        return step

    def add_chat(self, table: Table, remark: ChatRecord) -> None:
        table.seq, table.record = remark.seq, replace(table.record, seq=remark.seq)
        table.chat = (*table.chat, remark)[-CHAT_KEPT:]
        self._store.save_table(table.record)
        self._store.add_chat(table.record.id, remark)
        self._changes.after_commit(self._waiters.wake, table.code)

    def remove(self, table: Table) -> None:
        del self._unfinished[table.code]
        self._store.remove_table(table.record.id)
        self._announce(table, table.record, None)
        self._events.publish(TableRemoved(table))

    def _announce(
        self, table: Table, before: TableRecord | None, after: TableRecord | None
    ) -> None:
        self._index(table, before, after)
        self._changes.after_commit(self._waiters.wake, table.code)
        players = _involved(before) | _involved(after)
        self._events.publish(TableChanged(table, players, before or table.record))

    def _index(self, table: Table, before: TableRecord | None, after: TableRecord | None) -> None:
        for index, named in ((self._by_player, _involved), (self._by_awaited, _awaited)):
            old, new = named(before), named(after)
            for player in new - old:
                index[player] = tuple(_oldest_first([*index.get(player, ()), table]))
            for player in old - new:
                if rest := tuple(one for one in index.pop(player) if one is not table):
                    index[player] = rest

    def _read(self, code: str) -> Table | None:
        stored = self._store.finished_table(code)
        table = self._restore(stored) if stored else None
        if table:
            self._keep_in_memory(table)
        return table

    def _keep_in_memory(self, table: Table) -> None:
        self._finished[table.code] = table
        steps = sum(len(one.steps) for one in self._finished.values())
        while len(self._finished) > (RECENTLY_FINISHED if steps <= STEPS_OF_THE_FINISHED else 1):
            steps -= len(self._finished.popitem(last=False)[1].steps)

    def _restore(self, stored: StoredTable) -> Table | None:
        """A table that can't be opened stays in the store, for when its game is back."""
        record, first_state = stored.record, stored.first_state
        try:
            game = self._games[record.game]
            match = None if first_state is None else Match.replay(game, first_state, stored.steps)
        except Exception as error:
            log.warning("Table %s of %s can't be opened: %r", record.code, record.game, error)
            return None
        return Table(self._changes, game, stored, match)


def _awaited(record: TableRecord | None) -> set[int]:
    return set(record.awaited if record else ())


def _involved(record: TableRecord | None) -> set[int]:
    if record is None or record.status == "finished":
        return set()
    return {seat.player for seat in record.seats if seat.player} | set(record.spectators)


def _oldest_first(tables: Iterable[Table]) -> list[Table]:
    return sorted(tables, key=lambda table: table.record.id)
