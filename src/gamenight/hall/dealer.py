"""Runs the games in play: the deal, the moves of people, bots and timers, and the end."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from random import Random, SystemRandom
from typing import Any

from gamenight.engine import Level, Outcome, Refusal
from gamenight.engine.match import Match, Step
from gamenight.hall import turn_clock
from gamenight.hall.clock import Clock, Uptime
from gamenight.hall.table import RequestId, Table
from gamenight.hall.tables import Tables
from gamenight.hall.workers import Workers
from gamenight.store.database import DatabaseError
from gamenight.store.games import GameStore
from gamenight.store.records import TURNS_OF_GRACE, TableRecord

log = logging.getLogger(__name__)

# The system's generator: no number of deals seen predicts the next.
rng = SystemRandom()

_RETRY_MS = 1000
_WHEN = itemgetter(0)


class Dealer:
    def __init__(
        self,
        tables: Tables,
        store: GameStore,
        at_the_end: Sequence[Callable[[TableRecord, Outcome], None]],
        clock: Clock,
        uptime: Uptime,
        workers: Workers,
    ) -> None:
        self._tables, self._store, self._at_the_end = tables, store, at_the_end
        self._clock, self._uptime, self._workers = clock, uptime, workers

    def resume_all(self) -> None:
        for table in self._tables.unfinished.values():
            last_at = table.steps[-1].at if table.steps else 0
            self._uptime.catch_up(table.record.started_ms + last_at)
        for table in self._tables.unfinished.values():
            self.resume(table, pause_ms=0)

    def resume(self, table: Table, pause_ms: int = _RETRY_MS) -> None:
        """Sets going a table from the store, or one that has stopped."""
        table.stopped = False
        self._seat_bots(table)
        self._set_timer(table, least_ms=pause_ms)

    def resume_after_undo(self, table: Table) -> None:
        """Nothing is written for a while, or it would fail and be loaded again without end."""
        self._seat_bots(table, save=False)
        self._set_timer(table, least_ms=_RETRY_MS)
        if table.stopped:
            tell = partial(self._tables.changed, table)
            table.timer = self._clock.call_later(_RETRY_MS / 1000, tell)

    def time_at(self, table: Table) -> int:
        """The table's own time, in milliseconds."""
        if table.record.status == "playing":
            return self._uptime.ms() - table.record.started_ms
        return table.steps[-1].at if table.steps else 0

    def deal(self, table: Table) -> None:
        """Starts the game. The caller saves the table."""
        record = table.record
        table.match = Match.deal(table.game, len(record.seats), record.options, table.prepared, rng)
        record.status, record.started_ms = "playing", self._uptime.ms()
        self._store.save_deal(record.id, table.match.saved)
        self._seat_bots(table)
        self._set_timer(table)

    def take_over(self, table: Table) -> None:
        """Sets going a game that was begun elsewhere. The caller saves the table."""
        table.record.started_ms = self._uptime.ms() - (table.steps[-1].at if table.steps else 0)
        self.resume(table, pause_ms=0)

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
        _require_running(table)
        if table.record.seats[seat].bot and table.record.status == "playing":
            raise Refusal("forbidden", "A bot is playing for you. Sit down again to take over.")
        return self._play(table, table.match, seat, action, request_id)

    def resign(self, table: Table, seat: int) -> None:
        assert table.match
        _require_running(table)
        only_bots_remain = set(table.human_seats) <= {seat}
        step = table.match.resign(seat, self.time_at(table), rng, only_bots_remain)
        table.record.seats[seat].left, table.record.seats[seat].bot = True, None
        table.bots.unseat(seat)
        self._record(table, table.match, step, seats_changed=True)

    def hand_over(self, table: Table, seat: int, level: Level | None) -> None:
        """Gives a person's seat to a bot, or with None gives it back."""
        assert table.match
        table.record.seats[seat].bot, table.record.seats[seat].missed = level, 0
        table.bots.unseat(seat)
        self._seat_bots(table, only=seat)
        self._tables.changed(table)
        self._set_timer(table)

    def _play(
        self,
        table: Table,
        match: Match,
        seat: int,
        action: dict[str, Any],
        request_id: RequestId | None = None,
    ) -> Step:
        """The one path for the moves of people and of bots."""
        now = self.time_at(table)
        if match.deadline is not None and match.deadline <= now:
            self._fire_timer(table, match)
            _require_running(table)
        step = match.play(seat, action, now, rng)
        step.request_id = request_id
        is_back = table.record.seats[seat].missed > 0 and not table.game.in_mid_turn(match.state)
        if is_back:
            table.record.seats[seat].missed = 0
        self._record(table, match, step, seats_changed=is_back)
        return step

    def _record(self, table: Table, match: Match, step: Step, seats_changed: bool = False) -> None:
        self._tables.add_step(table, step)
        for event in step.events:
            if event["type"] == "timeout":
                table.record.seats[event["seat"]].missed += 1
                seats_changed = True
        try:
            table.bots.show(match, step)
        except Exception:  # The move has been made, and must not fail for this.
            self._stop(table)
        self._set_timer(table)
        if match.outcome:
            table.record.status, table.record.results = "finished", match.outcome.results
            for count in self._at_the_end:
                count(table.record, match.outcome)
        if match.outcome or seats_changed:
            self._tables.save(table)

    def _seat_bots(self, table: Table, only: int | None = None, save: bool = True) -> None:
        match, options = table.match, table.record.options
        try:
            for number, seat in enumerate(table.record.seats):
                if not (match and seat.bot and only in (None, number)):
                    continue
                if bot := table.game.bot(number, seat.bot, options, table.prepared, Random()):
                    table.bots.seat(number, bot, self._workers, partial(self._set_timer, table))
                    table.bots.consult(number, match, table.steps, self.time_at(table))
        except Exception:
            self._stop(table, save)

    def _stop(self, table: Table, save: bool = True) -> None:
        """For a fault in what a game does by itself, which no player could steer round."""
        log.exception("%s has failed, and table %s is stopped", table.game.title, table.code)
        table.stopped = True
        table.stop()
        if save:
            self._tables.changed(table)

    # What happens by itself

    def _next_up(self, table: Table) -> tuple[int, Callable[[], None]] | None:
        match = table.match
        if match is None or match.outcome or table.stopped:
            return None
        coming: list[tuple[int, Callable[[], None]]] = []
        for seat, decision in table.bots.decisions.items():
            coming.append((decision.at, partial(self._move_bot, table, match, seat)))
        if match.deadline is not None:
            coming.append((match.deadline, partial(self._fire_timer, table, match)))
        if expiry := turn_clock.next_expiry(table):
            coming.append((expiry[0], partial(self._time_out, table, match, expiry[1])))
        return min(coming, key=_WHEN) if coming else None

    def _set_timer(self, table: Table, least_ms: int = 0) -> None:
        coming = self._next_up(table)
        if coming and table.timer and table.timer_due <= coming[0]:
            return  # Most moves only put off the turn's end. A timer that rings early is set again.
        table.stop_timer()
        if coming:
            delay_ms = max(least_ms, coming[0] - self.time_at(table))
            table.timer = self._clock.call_later(delay_ms / 1000, partial(self._ring, table))
            table.timer_due = coming[0]

    def _ring(self, table: Table) -> None:
        table.timer = None
        try:
            coming = self._next_up(table)
            if coming and coming[0] <= self.time_at(table):
                coming[1]()
            else:
                self._set_timer(table, least_ms=1)
        except DatabaseError:
            self._set_timer(table, least_ms=_RETRY_MS)
        except Exception:
            self._stop(table)

    def _fire_timer(self, table: Table, match: Match) -> None:
        now = self.time_at(table)
        try:
            step = match.fire_timer(now, rng)
        except Exception:
            self._stop(table)
        else:
            self._record(table, match, step)

    def _move_bot(self, table: Table, match: Match, seat: int) -> None:
        action, steps = table.bots.decisions.pop(seat).action, len(table.steps)
        try:
            if action is None:
                self._record(table, match, match.time_out(seat, self.time_at(table), rng))
            else:
                self._play(table, match, seat, action)
        except Refusal as refusal:  # A timer can get in first. The next step brings a new plan.
            its_turn = table.game.has_turns and match.waiting_on == [seat]
            if its_turn and match.deadline is None and len(table.steps) == steps:
                raise  # No next step will come.
            log.info("A bot's move at table %s was refused: %s", table.code, refusal)
            self._set_timer(table)

    def _time_out(self, table: Table, match: Match, seat: int) -> None:
        if table.record.turn_seconds:
            self._record(table, match, match.time_out(seat, self.time_at(table), rng))
        else:
            table.record.seats[seat].missed = TURNS_OF_GRACE
            self._tables.changed(table)
            self._set_timer(table)


def _require_running(table: Table) -> None:
    if table.stopped:
        message = "This game has stopped, through a fault of its own. Tell the host, or cancel it."
        raise Refusal("conflict", message)
