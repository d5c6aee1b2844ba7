"""Secrets that work once, for the part of a link after its `#`, which a browser never sends."""

import secrets
from typing import Generic, TypeVar

from gamenight.hall.accounts.passwords import digest_of
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.clock import Clock
from gamenight.hall.kernel.undo import UndoableDict

T = TypeVar("T")


class OneTimeLinks(Generic[T]):
    """What each code stands for. They are not stored, so a restart ends them."""

    def __init__(self, changes: Changes, clock: Clock, seconds: float, most: int) -> None:
        self._clock, self._seconds, self._most = clock, seconds, most
        self._codes: UndoableDict[bytes, tuple[T, float]] = UndoableDict(changes)

    def make(self, meaning: T) -> str:
        if len(self._codes) >= self._most:
            del self._codes[next(iter(self._codes))]
        code = secrets.token_urlsafe(16)
        self._codes[digest_of(code)] = meaning, self._clock.now() + self._seconds
        return code

    def spend(self, code: str) -> T | None:
        meaning, until = self._codes.pop(digest_of(code), (None, 0))
        return meaning if self._clock.now() < until else None

    def end(self, meaning: T) -> None:
        for digest in [digest for digest, (one, _) in self._codes.items() if one == meaning]:
            del self._codes[digest]
