"""Group commit: one trip to the disk for all that a few turns of the event loop changed."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from gamenight.engine import Refusal
from gamenight.store.database import CommitFailed, Database, DatabaseError

log = logging.getLogger(__name__)

# Calls that arrive within this many turns share a commit. On an idle loop they take microseconds.
_TURNS_GATHERED = 3


class NotSaved(Refusal):
    def __init__(self) -> None:
        message = "The hall could not save that, so nothing has changed. Tell the host."
        super().__init__("limit", message)


class NotRead(Refusal):
    def __init__(self) -> None:
        super().__init__("limit", "The hall can't read its database just now. Tell the host.")


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._held: list[asyncio.Future[None]] = []
        self.done = self.failed = 0
        self._failure: str | None = None
        self.to_undo: list[Callable[[], None]] = []
        """Memory is ahead of the store until these have run, and nothing may be told from it."""
        database.on_first_write = lambda: self._gather(_TURNS_GATHERED)

    @property
    def failure(self) -> str | None:
        """Why the hall can't save, as far as it knows."""
        return self._database.damage or self._failure

    async def settled(self) -> None:
        """Returns once all that is in memory now is on disk too. No reply leaves before that."""
        if self._database.dirty:
            future = self._loop.create_future()
            self._held.append(future)
            await future
        elif self.to_undo:
            raise NotRead

    def commit(self) -> None:
        database = self._database
        if not database.dirty:
            return
        held, self._held = self._held, []
        try:
            if self.to_undo:
                database.give_up("it could not be read")
            database.commit()
        except CommitFailed as failure:
            if str(failure) != self._failure:
                log.error("Can't save to %s: %s", database.path, failure)
            self.failed, self._failure = self.failed + 1, str(failure)
            self.to_undo = list(dict.fromkeys(self.to_undo) | database.if_undone)
            database.if_undone.clear()
            for future in held:
                if not future.done():
                    future.set_exception(NotSaved())
            self.undo()
        else:
            if self._failure:
                log.warning("The hall can save again")
            self.done, self._failure = self.done + 1, None
            for future in held:
                if not future.done():
                    future.set_result(None)

    def undo(self) -> None:
        """A disk that fails to write may fail to read too. Then this is tried again."""
        with suppress(DatabaseError):
            while self.to_undo and not self._database.dirty:
                self.to_undo[0]()
                del self.to_undo[0]

    def _gather(self, turns: int) -> None:
        if turns:
            self._loop.call_soon(self._gather, turns - 1)
        else:
            self.commit()
