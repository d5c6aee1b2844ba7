"""What one connection or address may take of a server, so that a flood slows nobody else."""

import asyncio
import time
from collections.abc import Coroutine, Generator
from dataclasses import dataclass, field
from types import coroutine
from typing import Any, TypeVar

from gamenight.engine import Refusal

T = TypeVar("T")

_CONTENTION_SECONDS = 5
# About what reading a frame and writing its reply cost, which happens outside the call.
_SOCKET_SECONDS = 0.00005


@dataclass(slots=True)
class Bucket:
    """A token bucket. It holds up to `size`, and fills at `rate` a second."""

    size: float
    rate: float
    _used: float = 0
    _at: float = 0

    def left(self, now: float) -> float:
        used = self._used - (now - self._at) * self.rate
        return self.size - used if used > 0 else self.size

    def take(self, amount: float, now: float) -> None:
        """Even what it does not hold, which is then owed."""
        used = self._used - (now - self._at) * self.rate
        self._used, self._at = used + amount if used > 0 else amount, now

    def try_one(self, now: float) -> bool:
        if enough := self.left(now) >= 1:
            self.take(1, now)
        return enough


@dataclass(slots=True)
class Contention:
    """Whether the loop is wanted by more than one address. If not, one may have all of it."""

    _last: int | None = None
    _until: float = 0

    def includes(self, caller: object, now: float) -> bool:
        if self._last not in (None, id(caller)):
            self._until = now + _CONTENTION_SECONDS
        self._last = id(caller)
        return now < self._until


@dataclass(slots=True)
class AddressShare:
    """What all the connections from one address are using together."""

    contention: Contention
    connections: int = 0
    backlogs: int = 0
    """Its connections that hold a large frame half read, or a reply that they have not taken."""
    loop_time: Bucket = field(default_factory=lambda: Bucket(0.005, 0.25))
    line: asyncio.Lock = field(default_factory=asyncio.Lock)


class ConnectionShare:
    """One connection's share of the loop's time. A caller who has used it up waits their turn."""

    def __init__(self, address: AddressShare) -> None:
        self._address = address
        self._loop_time = Bucket(0.02, 0.2)
        self.calls = Bucket(10_000, 1_000)

    async def wait_its_turn(self) -> None:
        address, now = self._address, time.monotonic()
        if self._loop_time.left(now) < 0:
            await _paid_off(self._loop_time)
            now = time.monotonic()
        if address.line.locked() or address.loop_time.left(now) < 0:
            async with address.line:
                await _paid_off(address.loop_time)
        self._charge(_SOCKET_SECONDS)

    def _charge(self, seconds: float) -> None:
        address, now = self._address, time.monotonic()
        self._loop_time.take(seconds, now)
        if address.contention.includes(address, now):
            address.loop_time.take(seconds, now)

    @coroutine
    def metered(self, work: Coroutine[Any, Any, T]) -> Generator[Any, Any, T]:
        """Awaits `work`, and charges for the time in which it holds the loop."""
        error: BaseException | None = None
        while True:
            # The thread's own time, which leaves out the other programs on the machine.
            began = time.thread_time()
            try:
                awaited = work.throw(error) if error else work.send(None)
            except StopIteration as done:
                return done.value  # type: ignore[no-any-return]
            finally:
                self._charge(time.thread_time() - began)
            try:
                error = None
                yield awaited
            except BaseException as thrown:
                error = thrown


def too_many_calls() -> Refusal:
    return Refusal("limit", "Too many calls on this connection. Slow down.", "too_many_calls")


async def _paid_off(bucket: Bucket) -> None:
    if (owed := -bucket.left(time.monotonic())) > 0:
        await asyncio.sleep(owed / bucket.rate)
