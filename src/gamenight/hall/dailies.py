"""Tables with a dated option: all of one day get the same deal, and only a first try counts."""

from typing import Any

from gamenight.engine import Refusal
from gamenight.hall.clock import Clock, day_text
from gamenight.hall.table import Table
from gamenight.hall.tables import Tables
from gamenight.store.dailies import DailyStore
from gamenight.store.records import Daily


class Dailies:
    def __init__(self, store: DailyStore, tables: Tables, clock: Clock) -> None:
        self._store, self._tables, self._clock = store, tables, clock

    def deal(self, daily: Daily, offered: Any) -> Any:
        return self._store.deal(daily.name, offered)

    def check_may_start(self, daily: Daily | None, player: int) -> None:
        """A second try beside the first would give its solution away."""
        code = self._store.first_try(daily.name, player) if daily else None
        if code in self._tables.unfinished:
            raise Refusal("conflict", f"Your first try is still going on, at table {code}.")

    def begin(self, table: Table) -> None:
        """Notes the try as the deal comes into sight, so that cancelling can't take it back."""
        record = table.record
        if daily := record.daily:
            new = [one for one in table.people if not self._store.first_try(daily.name, one)]
            for player in new:
                self._store.add_first_try(daily.name, player, table.code)
            record.counts = new == table.people and self._is_today(daily)

    def check_may_see(self, table: Table, player: int) -> None:
        daily = table.record.daily
        if daily is None or table.seat_of(player) is not None:
            return
        code = self._store.first_try(daily.name, player)
        if code in self._tables.unfinished or (code is None and self._is_today(daily)):
            raise Refusal("forbidden", "That is the daily puzzle. Finish your own try to see it.")

    def _is_today(self, daily: Daily) -> bool:
        """Once its day is over anyone may look at it, so then no try can count."""
        return daily.day == day_text(self._clock.wall())
