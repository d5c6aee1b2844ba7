"""Long polls that wait for one thing to change."""

import asyncio

from gamenight.hall.clock import Clock


class Waiters:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._loop = asyncio.get_running_loop()
        self._waiting: dict[str, set[asyncio.Future[bool]]] = {}

    async def wait(self, topic: str, timeout: float) -> bool:
        """False if the time ran out before a `wake`."""
        future: asyncio.Future[bool] = self._loop.create_future()
        waiting = self._waiting.setdefault(topic, set())
        waiting.add(future)
        timer = self._clock.call_later(timeout, lambda: _resolve(future, False))
        try:
            return await future
        finally:
            timer.cancel()
            waiting.discard(future)
            if not waiting and self._waiting.get(topic) is waiting:
                del self._waiting[topic]

    def wake(self, topic: str) -> None:
        for future in self._waiting.pop(topic, ()):
            _resolve(future, True)


def _resolve(future: asyncio.Future[bool], woken: bool) -> None:
    if not future.done():
        future.set_result(woken)
