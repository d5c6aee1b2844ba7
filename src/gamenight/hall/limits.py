"""What one address or player may take, set well above what a class behind one router brings."""

from math import ceil

from gamenight.engine import Refusal
from gamenight.hall.clock import Clock

OPEN_TABLES_PER_PLAYER = 200

_FEW_BUCKETS = 1000


class Allowance:
    """A token bucket for each key."""

    def __init__(self, limits: "Limits", burst: int, per_second: float, message: str) -> None:
        self._limits, self._burst, self._rate, self._message = limits, burst, per_second, message
        self._buckets: dict[object, tuple[float, float]] = {}
        self._tidy_at = _FEW_BUCKETS

    def spend(self, key: object) -> None:
        if not self._limits.enforced:
            return
        now = self._limits.clock.now()
        left = self._left(key, now)
        if left < 1:
            raise Refusal("limit", self._message.format(seconds=ceil((1 - left) / self._rate)))
        self._buckets[key] = (left - 1, now)
        if len(self._buckets) > self._tidy_at:
            self._buckets = {
                one: it for one, it in self._buckets.items() if self._left(one, now) < self._burst
            }
            self._tidy_at = 2 * len(self._buckets) + _FEW_BUCKETS

    def refund(self, key: object) -> None:
        if key in self._buckets:
            left, then = self._buckets[key]
            self._buckets[key] = (left + 1, then)

    def _left(self, key: object, now: float) -> float:
        left, then = self._buckets.get(key, (self._burst, now))
        return min(self._burst, left + (now - then) * self._rate)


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
