"""Looking back: a player's games, and their replays and records."""

from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from gamenight import messages
from gamenight.engine import Refusal
from gamenight.engine.game import AnyGame
from gamenight.hall.kernel.long_reads import LongReads
from gamenight.hall.rpc.arguments import Caller, Count, Flag, Text, page, page_size
from gamenight.hall.rpc.encoded import from_json
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.access import Access
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.store import TableStore, game_in
from gamenight.hall.tables.table import Table
from gamenight.replay.frames import Replay, replay_of
from gamenight.replay.record import Record
from gamenight.store.snapshot import Snapshot


class _Wanted(NamedTuple):
    """The table that a worker is to read."""

    table_id: int
    steps: int
    """Those that had been taken when `table` was described."""
    table: messages.Table


class Replays:
    """Lists a player's games, and has a worker read one through, since a game may be long."""

    def __init__(
        self,
        tables: Tables,
        store: TableStore,
        access: Access,
        presenter: Presenter,
        long_reads: LongReads,
    ) -> None:
        self._tables, self._store, self._access = tables, store, access
        self._presenter, self._long_reads = presenter, long_reads

    @remote(read_only=True)
    def my_games(
        self, caller: Caller, active: Flag = False, limit: Count | None = None, offset: Count = 0
    ) -> list[messages.Table]:
        """The caller's tables, unfinished and then finished, each kind with the newest first."""
        player = caller.id
        unfinished = [
            table
            for table in reversed(self._tables.involving(player))
            if (player in table.people if active else table.seat_of(player) is not None)
        ]
        rows = [(table.record, table.stopped) for table in unfinished[page(limit, offset)]]
        if not active:
            room, skipped = page_size(limit) - len(rows), max(0, offset - len(unfinished))
            rows += [(one, False) for one in self._store.finished_tables_of(player, room, skipped)]
        return [
            replace(self._presenter.record(record, player, stopped), seat=record.seat_of(player))
            for record, stopped in rows
        ]

    @remote(read_only=True, off_loop=True, timeout=90)
    async def replay(
        self,
        caller: Caller,
        table: Text,
        seat: Count | None = None,
        limit: Count | None = None,
        offset: Count = 0,
    ) -> Replay:
        """The game after each of its steps, as one seat or a spectator saw it."""
        found = self._access.game(table, caller.id)
        wanted, seats = self._wanted(found), len(found.record.seats)
        if seat is not None and seat >= seats:
            message = f"That game has {seats} seats, counted from 0."
            raise Refusal("invalid", message, "no_such_seat", seats=seats)
        if seat not in (None, *found.record.seats_on_device(caller.id)):
            _require_finished(found)
        json = await self._long_reads.run(
            caller.id, _replay, wanted, type(found.game), seat, offset, page_size(limit)
        )
        return from_json(json, Replay)

    @remote(read_only=True, off_loop=True, timeout=90)
    async def record(self, caller: Caller, table: Text) -> Record:
        """A finished game as one document, which `gamenight replay` opens."""
        found = self._access.game(table, caller.id)
        found.started_match()
        _require_finished(found)
        return await self.record_of(found, caller.id)

    async def record_of(self, table: Table, player: int | None) -> Record:
        """With every secret, even of a game in play. With no player it is for the host."""
        return from_json(await self._long_reads.run(player, _record, self._wanted(table)), Record)

    def _wanted(self, table: Table) -> _Wanted:
        table.started_match()
        shown = self._presenter.record(table.record, None)  # A record is handed on to others.
        return _Wanted(table.record.id, len(table.steps), shown)


def _require_finished(table: Table) -> None:
    if table.record.status != "finished":
        message = "That game is in play, so what others hold is still secret."
        raise Refusal("forbidden", message, "still_secret")


def _read(stored: Snapshot, wanted: _Wanted) -> Record:
    game = game_in(stored, wanted.table_id, wanted.table.id)
    if game is None:
        raise Refusal("not_found", "That game has just been cancelled.", "just_cancelled")
    prepared, first_state, steps = game
    return Record(
        table=wanted.table, prepared=prepared, first_state=first_state, steps=steps[: wanted.steps]
    )


def _record(stored: Snapshot, wanted: _Wanted) -> bytes:
    return msgspec.json.encode(_read(stored, wanted))


def _replay(
    stored: Snapshot,
    wanted: _Wanted,
    game: type[AnyGame],
    seat: int | None,
    offset: int,
    limit: int,
) -> bytes:
    return msgspec.json.encode(replay_of(game(), _read(stored, wanted), seat, offset, limit))
