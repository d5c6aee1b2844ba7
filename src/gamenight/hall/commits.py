"""Group commit: one trip to the disk for all that a few turns of the event loop changed."""

import asyncio
import logging
from collections.abc import Callable

from gamenight.engine import Refusal
from gamenight.store.database import CommitFailed, Database

log = logging.getLogger(__name__)

# Calls that arrive within this many turns share a commit. On an idle loop they take microseconds.
_TURNS_GATHERED = 3


class NotSaved(Refusal):
    def __init__(self) -> None:
        message = "The hall could not save that, so nothing has changed. Tell the host."
        super().__init__("limit", message)


class GroupCommit:
    def __init__(self, database: Database, reload: Callable[[], None]) -> None:
        """`reload` rebuilds the hall's memory from the store, after a commit has failed."""
        self._database, self._reload = database, reload
        self._loop = asyncio.get_running_loop()
        self._held: list[asyncio.Future[None]] = []
        self.done = self.failed = 0
        self.failure: str | None = None
        """Why the last commit failed, if it did."""
        database.on_first_write = lambda: self._gather(_TURNS_GATHERED)

    async def settled(self) -> None:
        """Returns once all that is in memory now is on disk too. No reply leaves before that."""
        if self._database.dirty:
            future = self._loop.create_future()
            self._held.append(future)
            await future

    def commit(self) -> None:
        if not self._database.dirty:
            return
        held = [future for future in self._held if not future.done()]
        self._held = []
        try:
            self._database.commit()
        except CommitFailed as failure:
            log.error("Could not save to %s: %s", self._database.path, failure)
            self.failed, self.failure = self.failed + 1, str(failure)
            for future in held:
                future.set_exception(NotSaved())
            self._reload()
        else:
            self.done, self.failure = self.done + 1, None
            for future in held:
                future.set_result(None)

    def _gather(self, turns: int) -> None:
        if turns:
            self._loop.call_soon(self._gather, turns - 1)
        else:
            self.commit()
