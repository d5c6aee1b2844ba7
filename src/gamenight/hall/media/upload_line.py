"""Has the uploads from one address take turns, by holding back the replies to their parts.

Sent flat out, they would use up the address's share of the loop. Sent evenly, they would all end
together, and the last part of each would wait for the others to be read.
"""

import asyncio
import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_BYTES_A_SECOND = 5_000_000
# Well within any client's patience, and spread so that those who wait don't all send at once.
_LONGEST_HOLD_SECONDS = 3, 6


class UploadLine:
    """One address's parts that await a reply. It shares out the loop, so it goes by its time."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting: dict[asyncio.Future[None], tuple[bool, int, int]] = {}
        self._is_running = False
        self._readers = {is_large: asyncio.Semaphore(2) for is_large in (False, True)}

    async def hold(self, is_large: bool, order: int, size: int) -> None:
        """Small uploads go first, and then the earliest, unless enough are waiting to be read."""
        turn = self._loop.create_future()
        self._waiting[turn] = is_large, order, size
        if not self._is_running:
            self._let_one_go()
        try:
            await asyncio.wait([turn], timeout=random.uniform(*_LONGEST_HOLD_SECONDS))
        finally:
            self._waiting.pop(turn, None)

    @asynccontextmanager
    async def reading(self, is_large: bool) -> AsyncIterator[None]:
        """Two of each size at a time, so that a flood delays no other address for long."""
        try:
            async with self._readers[is_large]:
                yield
        finally:
            if not self._is_running:
                self._let_one_go()

    def _let_one_go(self) -> None:
        self._is_running = False
        if self._waiting:
            turn = min(self._waiting, key=self._waiting.__getitem__)
            is_large, _, size = self._waiting[turn]
            if not (is_large and self._readers[is_large].locked()):
                del self._waiting[turn]
                turn.set_result(None)
                self._is_running = True
                self._loop.call_later(size / _BYTES_A_SECOND, self._let_one_go)
