"""Time, behind an interface so that tests can move it."""

import asyncio
import time
from collections.abc import Callable
from datetime import datetime
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Monotonic seconds. Everything that is timed goes by this."""

    def wall(self) -> float:
        """Seconds since the epoch, for dates."""

    def call_later(self, delay: float, callback: Callable[[], object]) -> Timer: ...


class SystemClock:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()

    def now(self) -> float:
        return time.monotonic()

    def wall(self) -> float:
        return time.time()

    def call_later(self, delay: float, callback: Callable[[], object]) -> Timer:
        return self._loop.call_later(delay, callback)


class Uptime:
    """How long the hall has run, over all of its starts. It stands still while the hall is down."""

    def __init__(self, clock: Clock, saved_ms: int) -> None:
        self._clock = clock
        self._origin = clock.now()
        self._before_ms = saved_ms

    def ms(self) -> int:
        return self._before_ms + round((self._clock.now() - self._origin) * 1000)

    def catch_up(self, seen_ms: int) -> None:
        """After a crash, a stored move can be later than the saved uptime."""
        self._before_ms += max(0, seen_ms - self.ms())


def day_text(wall: float) -> str:
    return datetime.fromtimestamp(wall).date().isoformat()


def date_text(wall: float) -> str:
    return datetime.fromtimestamp(wall).astimezone().isoformat(timespec="seconds")
