"""Every table: finds them, saves each change, and wakes those who wait for it."""

import logging
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from gamenight.engine import Options, Refusal
from gamenight.engine.errors import quoted
from gamenight.engine.game import AnyGame
from gamenight.engine.match import Step
from gamenight.hall.codes import as_typed, is_code, new_code
from gamenight.hall.table import Table
from gamenight.hall.waiters import Waiters
from gamenight.store.games import GameStore, StoredTable
from gamenight.store.records import Said

log = logging.getLogger(__name__)

_CODE_LENGTH = 5
# A game is read most just after its end, so the last few stay at hand.
RECENTLY_FINISHED = 64


class Tables:
    def __init__(self, store: GameStore, games: Mapping[str, AnyGame], waiters: Waiters) -> None:
        self._store, self._games, self._waiters = store, games, waiters
        self.on_public_change: Callable[[], None] = lambda: None
        self.on_reloaded: Callable[[Table], None] = lambda table: None
        self.unfinished: dict[str, Table] = {}
        self._finished: OrderedDict[str, Table] = OrderedDict()
        self._by_player: defaultdict[int, dict[str, Table]] = defaultdict(dict)
        self._indexed: dict[str, set[int]] = {}
        self._last_id = store.last_table_id()
        for stored in store.unfinished_tables():
            if restored := self._restore(stored):
                self.unfinished[restored.code] = restored
                self._index(restored)

    def find(self, code: str) -> Table:
        table = self.unfinished.get(code) or self.get(as_typed(code))
        if table is None:
            raise Refusal("not_found", f"There is no table {quoted(code)}.")
        return table

    def get(self, code: str) -> Table | None:
        return self.unfinished.get(code) or self._finished.get(code) or self._read(code)

    def involving(self, player: int) -> list[Table]:
        """The unfinished tables at which the player sits or watches."""
        return list(self._by_player.get(player, {}).values())

    def seating(self, player: int) -> list[Table]:
        """The unfinished tables at which the player still plays."""
        return [table for table in self.involving(player) if player in table.people]

    def new_identity(self, code: str = "") -> tuple[int, str]:
        """With `code`, if that is one and is free."""
        self._last_id += 1
        while len(code) != _CODE_LENGTH or not is_code(code) or self._store.has_code(code):
            code = new_code(_CODE_LENGTH)
        return self._last_id, code

    def add(self, table: Table) -> None:
        self.unfinished[table.code] = table
        self._writing(table)
        self._store.add_table(table.record, table.prepared)
        self._announce(table)

    def add_in_play(self, table: Table, first_state: dict[str, Any], steps: list[Step]) -> None:
        self.add(table)
        self._store.save_deal(table.record.id, first_state)
        for step in steps:
            self.add_step(table, step)

    def prepare_again(self, table: Table, options: Options, prepared: Any) -> None:
        table.record.options, table.prepared = options, prepared
        self._store.save_prepared(table.record.id, prepared)

    def changed(self, table: Table) -> None:
        """Saves a change to anything but the game's state."""
        table.record.seq += 1
        self.save(table)

    def save(self, table: Table) -> None:
        table.shown = None
        self._writing(table)
        self._store.save_table(table.record)
        if table.code not in self.unfinished:
            self._waiters.wake(table.code)
            return
        if table.record.status == "finished":
            self._keep_at_hand(self.unfinished.pop(table.code))
        self._announce(table)

    def add_said(self, table: Table, said: Said) -> None:
        said.seq = table.record.seq = table.record.seq + 1
        self._store.save_table(table.record)
        self._writing(table)
        self._store.add_said(table.record.id, said)
        table.chat.append(said)
        self._waiters.wake(table.code)

    def forget_remarks_of(self, player: int) -> None:
        for table in [*self.unfinished.values(), *self._finished.values()]:
            for said in [said for said in table.chat if said.player == player]:
                self._writing(table)
                table.chat.remove(said)

    def add_step(self, table: Table, step: Step) -> None:
        step.seq = table.record.seq + 1
        self._writing(table)
        self._store.add_step(table.record.id, step)
        table.remember(step)
        self._waiters.wake(table.code)

    def remove(self, table: Table) -> None:
        table.stop()
        table.shown = None
        del self.unfinished[table.code]
        self._writing(table)
        self._store.remove_table(table.record.id)
        self._announce(table)

    def _writing(self, table: Table) -> None:
        if table.reload is None:
            table.reload = partial(self._reload, table.code)
        self._store.database.if_undone[table.reload] = None

    def _reload(self, code: str) -> None:
        """Forgets what could not be saved."""
        stored = self._store.unfinished_table(code)
        restored = self._restore(stored) if stored else None
        if old := self.unfinished.get(code) or self._finished.pop(code, None):
            old.stop()
        if restored:
            self.unfinished[code] = restored
            self.on_reloaded(restored)
        else:
            self.unfinished.pop(code, None)
        if table := restored or old:
            self._announce(table)
        self.on_public_change()

    def _announce(self, table: Table) -> None:
        self._index(table)
        self._waiters.wake(table.code)
        if not table.record.private:
            self.on_public_change()

    def _index(self, table: Table) -> None:
        for player in self._indexed.pop(table.code, ()):
            del self._by_player[player][table.code]
            if not self._by_player[player]:
                del self._by_player[player]
        if table.code in self.unfinished:
            involved = {seat.player for seat in table.record.seats if seat.player}
            involved.update(table.record.spectators)
            self._indexed[table.code] = involved
            for player in involved:
                self._by_player[player][table.code] = table

    def _read(self, code: str) -> Table | None:
        stored = self._store.finished_table(code)
        table = self._restore(stored) if stored else None
        if table:
            self._keep_at_hand(table)
        return table

    def _keep_at_hand(self, table: Table) -> None:
        self._finished[table.code] = table
        if len(self._finished) > RECENTLY_FINISHED:
            self._finished.popitem(last=False)

    def _restore(self, stored: StoredTable) -> Table | None:
        """A table that can't be opened stays in the store, for when its game is back."""
        record = stored.record
        try:
            return Table.restore(self._games[record.game], stored)
        except Exception as error:
            log.warning("Table %s of %s can't be opened: %r", record.code, record.game, error)
            return None
