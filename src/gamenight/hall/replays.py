"""Records and replays of the hall's games. A worker reads them, since a game may be long."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from gamenight import messages
from gamenight.engine import Job, Refusal
from gamenight.engine.game import AnyGame
from gamenight.engine.match import Step
from gamenight.hall.table import Table
from gamenight.replay.frames import replay_of
from gamenight.replay.record import Record
from gamenight.store.snapshot import snapshot

if TYPE_CHECKING:
    from gamenight.hall.core import Core

_SECRET = "That game is in play, so what others hold is still secret."


async def record_for(core: "Core", table: Table, with_secrets: bool = False) -> msgspec.Raw:
    _require_begun(table)
    if table.record.status != "finished" and not with_secrets:
        raise Refusal("forbidden", _SECRET)
    return await _read(core, table, _record)


async def replay_for(
    core: "Core", table: Table, player: int, seat: int | None, offset: int, limit: int
) -> msgspec.Raw:
    _require_begun(table)
    if seat is not None and seat >= len(table.record.seats):
        raise Refusal("invalid", f"That game has {len(table.record.seats)} seats, counted from 0.")
    if table.record.status != "finished" and seat not in (None, table.seat_of(player)):
        raise Refusal("forbidden", _SECRET)
    return await _read(core, table, _replay, type(table.game), seat, offset, limit)


def _require_begun(table: Table) -> None:
    if table.match is None:
        raise Refusal("conflict", "The game has not started yet.")


async def _read(
    core: "Core", table: Table, work: Callable[..., bytes], *more: object
) -> msgspec.Raw:
    which = (table.record.id, len(table.steps), core.reports.table(table.record))
    await core.commits.settled()
    job = Job(work, _Source(core.context.data_folder, *which), *more)
    return msgspec.Raw(await core.workers.finish(job))


class _Source(NamedTuple):
    folder: Path
    table_id: int
    steps: int
    """Those that had been taken when `table` was described."""
    table: messages.Table

    def read(self) -> Record:
        with snapshot(self.folder) as stored:
            kept, deal = stored.table(self.table.id), stored.deal(self.table_id)
            steps = stored.steps(self.table_id)[: self.steps]
        if not (kept and deal):
            raise Refusal("not_found", "That game has just been cancelled.")
        prepared, first_state = map(msgspec.json.decode, deal)
        taken = [msgspec.json.decode(step, type=Step) for step in steps]
        return Record(table=self.table, prepared=prepared, first_state=first_state, steps=taken)


def _record(source: _Source) -> bytes:
    return msgspec.json.encode(source.read())


def _replay(
    source: _Source, game: type[AnyGame], seat: int | None, offset: int, limit: int
) -> bytes:
    return msgspec.json.encode(replay_of(game(), source.read(), seat, offset, limit))
