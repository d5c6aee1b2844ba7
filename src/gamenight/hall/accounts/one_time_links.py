"""Secrets that work once, for the part of a link after its `#`, which a browser never sends."""

import hashlib
import secrets
from typing import Generic, TypeVar

from gamenight.hall.kernel.clock import Clock

T = TypeVar("T")


class OneTimeLinks(Generic[T]):
    """What each code stands for. They are not stored, so a restart ends them."""

    def __init__(self, clock: Clock, seconds: float, most: int) -> None:
        self._clock, self._seconds, self._most = clock, seconds, most
        self._codes: dict[bytes, tuple[T, float]] = {}

    def make(self, meaning: T) -> str:
        code, latest = secrets.token_urlsafe(16), list(self._codes.items())[1 - self._most :]
        self._codes = dict(latest) | {digest_of(code): (meaning, self._clock.now() + self._seconds)}
        return code

    def spend(self, code: str) -> T | None:
        meaning, until = self._codes.pop(digest_of(code), (None, 0))
        return meaning if self._clock.now() < until else None

    def end(self, meaning: T) -> None:
        self._codes = {code: one for code, one in self._codes.items() if one[0] != meaning}


def digest_of(secret: str) -> bytes:
    return hashlib.sha256(secret.encode(errors="replace")).digest()
