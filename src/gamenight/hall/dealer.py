"""Runs the games in play: the deal, moves, timers, resignations and the end."""

import logging
from random import SystemRandom
from typing import Any

from gamenight.engine import Refusal
from gamenight.engine.match import Match, Step
from gamenight.hall.clock import Clock, Uptime
from gamenight.hall.leaderboards import Leaderboards
from gamenight.hall.table import RequestId, Table
from gamenight.hall.tables import Tables
from gamenight.store.games import GameStore

log = logging.getLogger(__name__)

# The system's generator: no number of deals seen predicts the next.
rng = SystemRandom()

_RETRY_MS = 1000


class Dealer:
    def __init__(
        self, tables: Tables, store: GameStore, boards: Leaderboards, clock: Clock, uptime: Uptime
    ) -> None:
        self._tables, self._store, self._boards = tables, store, boards
        self._clock, self._uptime = clock, uptime

    def resume(self, after_failure: bool = False) -> None:
        """Sets the timers of tables that have been loaded from the store."""
        for table in self._tables.unfinished.values():
            last_at = table.steps[-1].at if table.steps else 0
            self._uptime.catch_up(table.record.started_ms + last_at)
        for table in self._tables.unfinished.values():
            # On a full disk a due timer would fire, fail and be loaded again without a pause.
            self._set_timer(table, least_ms=_RETRY_MS if after_failure else 0)

    def time_at(self, table: Table) -> int:
        """The table's own time, in milliseconds."""
        if table.record.status == "playing":
            return self._uptime.ms() - table.record.started_ms
        return table.steps[-1].at if table.steps else 0

    def deal(self, table: Table) -> None:
        """Starts the game. The caller saves the table."""
        record = table.record
        table.match = Match.deal(table.game, len(record.seats), record.options, table.prepared, rng)
        table.prepared = None
        record.status, record.started_ms = "playing", self._uptime.ms()
        self._store.save_deal(record.id, table.match.saved)
        self._set_timer(table)

    def move(
        self, table: Table, player: int, action: dict[str, Any], request_id: RequestId | None
    ) -> Step:
        seat = table.seat_of(player)
        if seat is None:
            raise Refusal("forbidden", "You have no seat at this table, so you can only watch.")
        if table.match is None:
            raise Refusal("illegal_move", "The game has not started yet.")
        if step := table.step_for(seat, request_id):
            return step
        self._fire_if_due(table, table.match)
        step = table.match.play(seat, action, self.time_at(table), rng)
        step.request_id = request_id
        self._record(table, table.match, step)
        return step

    def resign(self, table: Table, seat: int) -> None:
        assert table.match
        step = table.match.resign(seat, self.time_at(table), rng)
        table.record.seats[seat].left = True
        self._record(table, table.match, step)
        if table.record.status == "playing":
            self._tables.save(table)

    def _record(self, table: Table, match: Match, step: Step) -> None:
        self._tables.add_step(table, step)
        self._set_timer(table)
        if match.outcome:
            table.record.status, table.record.results = "finished", match.outcome.results
            self._tables.save(table)
            self._boards.count(table.record, match.outcome)

    def _set_timer(self, table: Table, least_ms: int = 0) -> None:
        table.stop_timer()
        match = table.match
        if match and (due := match.deadline) is not None:
            delay_ms = max(least_ms, due - self.time_at(table))
            table.timer = self._clock.call_later(delay_ms / 1000, lambda: self._ring(table, match))

    def _ring(self, table: Table, match: Match) -> None:
        try:
            if not self._fire_if_due(table, match):
                self._set_timer(table, least_ms=1)  # The loop rang a moment early.
        except Exception:
            log.exception("The timer of table %s failed", table.code)

    def _fire_if_due(self, table: Table, match: Match) -> bool:
        due, now = match.deadline, self.time_at(table)
        if due is None or due > now:
            return False
        self._record(table, match, match.fire_timer(now, rng))
        return True
