"""The means of limiting what one address or player may take. Each feature sets its own limits."""

import asyncio
from collections.abc import Callable
from math import ceil
from typing import NamedTuple
from weakref import WeakValueDictionary

from gamenight.engine import Refusal
from gamenight.hall.kernel.clock import Clock
from gamenight.net.fair_use import Bucket

_FEW_BUCKETS = 1000


class Rate(NamedTuple):
    """How often something may be done. Set it well above what a class behind one router brings."""

    burst: int
    per_second: float
    refusal: Callable[[int], Refusal]
    """Takes the seconds until the next one is allowed."""


class RateLimit:
    """Holds each key, such as an address or a player, to a rate."""

    def __init__(self, rate: Rate, clock: Clock, enforced: bool) -> None:
        self._rate, self._clock, self.enforced = rate, clock, enforced
        self._buckets: dict[object, Bucket] = {}
        self._tidy_at = _FEW_BUCKETS

    def spend(self, key: object) -> None:
        if not self.enforced:
            return
        now = self._clock.now()
        if key not in self._buckets:
            self._tidy(now)
            self._buckets[key] = Bucket(self._rate.burst, self._rate.per_second)
        bucket = self._buckets[key]
        if not bucket.try_one(now):
            raise self._rate.refusal(ceil((1 - bucket.left(now)) / bucket.rate))

    def refund(self, key: object) -> None:
        if key in self._buckets:
            self._buckets[key].take(-1, self._clock.now())

    def _tidy(self, now: float) -> None:
        if len(self._buckets) > self._tidy_at:
            self._buckets = {k: it for k, it in self._buckets.items() if it.left(now) < it.size}
            self._tidy_at = 2 * len(self._buckets) + _FEW_BUCKETS


class Limits:
    """Makes rate limits, which a host may have switched off."""

    def __init__(self, clock: Clock, enforced: bool) -> None:
        self._clock, self.enforced = clock, enforced

    def at(self, rate: Rate) -> RateLimit:
        return RateLimit(rate, self._clock, self.enforced)


class AddressQueues:
    """Lets each address run two slow things at a time, so that its flood delays no other."""

    def __init__(self) -> None:
        self._queues: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    def of(self, address: str) -> asyncio.Semaphore:
        return self._queues.setdefault(address, asyncio.Semaphore(2))
