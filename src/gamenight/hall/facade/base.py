"""What all of the remote methods share."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from gamenight.hall.core import Core
from gamenight.hall.signatures import Signature
from gamenight.hall.table import Table

LONGEST_WAIT = 30
DEFAULT_PAGE = 1_000
LARGEST_PAGE = 10_000

SIGNATURES: dict[str, Signature] = {}

# These are for people who have no token yet, or check a password or a key themselves.
_OUTSIDE = ("info", "join", "begin_sign_in", "finish_sign_in", "admin")

MethodT = TypeVar("MethodT", bound=Callable[..., Awaitable[Any]])


def remote(method: MethodT) -> MethodT:
    SIGNATURES[method.__name__] = Signature(method, guarded=method.__name__ not in _OUTSIDE)
    return method


def page_size(limit: int | None) -> int:
    return DEFAULT_PAGE if limit is None else min(limit, LARGEST_PAGE)


def page(limit: int | None, offset: int) -> slice:
    return slice(offset, offset + page_size(limit))


class Part:
    """Some of the hall's remote methods."""

    _core: Core

    def _player(self, token: str) -> int:
        player = self._core.accounts.holder_of(token).id
        self._core.presence.touch(player)
        return player

    def _anyone(self, token: str | None) -> int | None:
        return None if token is None else self._player(token)

    def _in_sight(self, player: int, code: str) -> Table:
        table = self._core.tables.find(code)
        self._core.dailies.check_may_see(table, player)
        return table

    async def _wait(
        self,
        token: str | None,
        player: int | None,
        topic: str,
        seconds: float,
        has_news: Callable[[], bool],
    ) -> None:
        core = self._core
        end, shut_outs = core.clock.now() + min(seconds, LONGEST_WAIT), core.shut_outs
        visit, answered = core.presence.begin_poll(player), False
        try:
            while not answered:
                woken = await core.waiters.wait(topic, end)
                if token is not None and shut_outs != core.shut_outs:
                    core.accounts.holder_of(token)
                answered = not woken or has_news()
        finally:
            core.presence.end_poll(visit, answered)
