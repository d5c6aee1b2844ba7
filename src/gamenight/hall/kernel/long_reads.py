"""Reads of the database that take too long for the event loop, such as replays and exports."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from gamenight.engine import Job, Refusal
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.limits import Limits, Rate
from gamenight.hall.kernel.workers import Queue, Workers
from gamenight.store.snapshot import Snapshot, snapshot

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


def _too_many(seconds: int) -> Refusal:
    message = "You are asking for too many replays or exports. Wait a moment."
    return Refusal("limit", message, "too_many_exports", seconds=seconds)


class LongReads:
    """Has a worker read a snapshot that holds every change made so far."""

    def __init__(self, folder: Path, changes: Changes, workers: Workers, limits: Limits) -> None:
        self._folder, self._changes, self._workers = folder, changes, workers
        self._limit = limits.at(Rate(30, 1, _too_many))

    async def run(
        self, player: int | None, read: Callable[[Snapshot, *Arguments], T], *arguments: *Arguments
    ) -> T:
        """`read` is a module's function. With no player it is the host's, who has no limit."""
        if player:
            self._limit.spend(player)
        await self._changes.settled()
        job = Job(_in_snapshot, self._folder, read, *arguments)
        result: T = await self._workers.start(job, Queue.PLAY if player else Queue.HOST)
        return result

    def start_hosts_worker(self, read: Callable[..., object]) -> None:
        """Being sent the function makes it import that function's module."""
        self._workers.start(Job(callable, read), Queue.HOST)


def _in_snapshot(folder: Path, read: Callable[..., object], *arguments: object) -> object:
    with snapshot(folder) as stored:
        return read(stored, *arguments)
