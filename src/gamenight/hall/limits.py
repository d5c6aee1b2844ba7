"""What one address or player may take, set well above what a class behind one router brings."""

import asyncio
from collections.abc import Container
from math import ceil
from weakref import WeakValueDictionary

from gamenight.engine import Refusal
from gamenight.hall.clock import Clock
from gamenight.net.shares import Bucket

OPEN_TABLES_PER_PLAYER = 200
OPEN_TABLES_PER_ADDRESS = 2000

_FEW_BUCKETS = 1000
_ADDRESSES_COUNTED = 10_000


class Allowance:
    """A bucket for each key."""

    def __init__(self, limits: "Limits", burst: int, per_second: float, message: str) -> None:
        self._limits, self._burst, self._rate, self._message = limits, burst, per_second, message
        self._buckets: dict[object, Bucket] = {}
        self._tidy_at = _FEW_BUCKETS

    def spend(self, key: object) -> None:
        if not self._limits.enforced:
            return
        now = self._limits.clock.now()
        if key not in self._buckets:
            self._tidy(now)
            self._buckets[key] = Bucket(self._burst, self._rate)
        bucket = self._buckets[key]
        if not bucket.try_one(now):
            seconds = ceil((1 - bucket.left(now)) / self._rate)
            raise Refusal("limit", self._message.format(seconds=seconds))

    def refund(self, key: object) -> None:
        if key in self._buckets:
            self._buckets[key].take(-1, self._limits.clock.now())

    def _tidy(self, now: float) -> None:
        if len(self._buckets) > self._tidy_at:
            self._buckets = {k: it for k, it in self._buckets.items() if it.left(now) < it.size}
            self._tidy_at = 2 * len(self._buckets) + _FEW_BUCKETS


class Limits:
    def __init__(self, clock: Clock, enforced: bool) -> None:
        self.clock, self.enforced = clock, enforced
        self._opened_from: dict[str, set[str]] = {}
        self._lines: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self.calls = Allowance(
            self, 20_000, 5_000, "Too many calls are coming from your machine. Slow down."
        )
        self.new_names = Allowance(
            self, 300, 0.5, "Too many new names have come from your machine. Wait a little."
        )
        self.chat = Allowance(self, 8, 0.5, "You are chatting too quickly. Wait a moment.")
        wrong = "Too many wrong passwords have come from your machine. Try again in {seconds} s."
        self.passwords = Allowance(self, 5, 1 / 30, wrong)
        self.hall_passwords = Allowance(self, 100, 0.5, wrong)
        self.provider_sign_ins = Allowance(
            self, 100, 0.2, "Too many sign-ins have come from your machine. Wait {seconds} s."
        )
        self.long_reads = Allowance(
            self, 30, 1, "You are asking for too many replays or exports. Wait a moment."
        )

    def check_open_tables(self, count: int) -> None:
        if self.enforced and count >= OPEN_TABLES_PER_PLAYER:
            raise Refusal("limit", f"You have {count} games open. Finish or cancel one first.")

    def check_tables_from(self, address: str, unfinished: Container[str]) -> None:
        """Many names must not add up to more than the hall can hold."""
        if self.enforced:
            opened = self._opened_from.get(address, ())
            still = self._opened_from[address] = {code for code in opened if code in unfinished}
            if len(still) >= OPEN_TABLES_PER_ADDRESS:
                raise Refusal("limit", "Too many open tables have come from your machine.")

    def note_table(self, address: str, code: str) -> None:
        if self.enforced:
            self._opened_from.setdefault(address, set()).add(code)
            if len(self._opened_from) > _ADDRESSES_COUNTED:
                del self._opened_from[next(iter(self._opened_from))]

    def line_for(self, address: str) -> asyncio.Semaphore:
        """For work in threads and workers, where one address's heap would hold up all others."""
        return self._lines.setdefault(address, asyncio.Semaphore(2))
