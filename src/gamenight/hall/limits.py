"""What one address or player may take, set well above what a class behind one router brings."""

from gamenight.engine import Refusal
from gamenight.hall.clock import Clock

OPEN_TABLES_PER_PLAYER = 200


class Allowance:
    """A token bucket for each key."""

    def __init__(self, limits: "Limits", burst: int, per_second: float, message: str) -> None:
        self._limits, self._burst, self._rate, self._message = limits, burst, per_second, message
        self._buckets: dict[object, tuple[float, float]] = {}

    def spend(self, key: object) -> None:
        if not self._limits.enforced:
            return
        now = self._limits.clock.now()
        left, then = self._buckets.get(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._rate)
        if left < 1:
            raise Refusal("limit", self._message)
        self._buckets[key] = (left - 1, now)


class Limits:
    def __init__(self, clock: Clock, enforced: bool) -> None:
        self.clock, self.enforced = clock, enforced
        self.calls = Allowance(
            self, 20_000, 2_000, "Too many calls are coming from your machine. Slow down."
        )
        self.new_names = Allowance(
            self, 300, 0.5, "Too many new names have come from your machine. Wait a little."
        )
        self.chat = Allowance(self, 8, 0.5, "You are chatting too quickly. Wait a moment.")

    def check_open_tables(self, count: int) -> None:
        if self.enforced and count >= OPEN_TABLES_PER_PLAYER:
            raise Refusal("limit", f"You have {count} games open. Finish or cancel one first.")
