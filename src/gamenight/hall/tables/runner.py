"""Runs the matches in play: applies moves, fires timers and consults bots."""

import logging
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Any

from gamenight.engine import Refusal
from gamenight.engine.bots import SeatLevel
from gamenight.engine.match import Match, Step
from gamenight.hall.kernel.changes import Changes, NotSaved
from gamenight.hall.kernel.clock import Clock, Timer
from gamenight.hall.kernel.codes import own_rng, rng
from gamenight.hall.kernel.events import Events
from gamenight.hall.kernel.workers import Workers
from gamenight.hall.tables import turn_clock
from gamenight.hall.tables.bot_seats import BotSeats
from gamenight.hall.tables.endings import finished
from gamenight.hall.tables.events import GameFinished, Recalled, TableRemoved
from gamenight.hall.tables.records import TURNS_OF_GRACE, TableRecord
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.table import RequestId, Table
from gamenight.hall.tables.uptime import Uptime
from gamenight.store.database import DatabaseError, WriteFailed

log = logging.getLogger(__name__)

# After an undo a table rests for this long, or a failing disk would be tried without a pause.
_RETRY_SECONDS = 1


@dataclass(slots=True)
class _Running:
    """The bots and the timer of a table in play. They can always be made again from the table."""

    bots: BotSeats
    timer: Timer | None = None
    due: float = inf
    """In the table's time."""


class MatchRunner:
    """Takes each match from its deal to its end, by the moves of people, bots and timers."""

    def __init__(
        self,
        tables: Tables,
        uptime: Uptime,
        changes: Changes,
        events: Events,
        workers: Workers,
        clock: Clock,
    ) -> None:
        self._tables, self._uptime, self._changes = tables, uptime, changes
        self._events, self._workers, self._clock = events, workers, clock
        self._running: dict[Table, _Running] = {}
        events.subscribe(TableRemoved, lambda event: self._follow(event.table))

    def resume_all(self) -> None:
        for table in self._tables.unfinished():
            self._do_what_is_due(table, self._follow)

    def close(self) -> None:
        for table in list(self._running):
            self._halt(table)

    def start(self, table: Table, match: Match, record: TableRecord) -> None:
        self._tables.set_match(table, match)
        self._tables.changed(table, record, status="playing", started_ms=self._uptime.ms())
        self._follow(table)

    def resume(self, table: Table) -> None:
        """Sets going a table that has stopped, or one from a record. The caller saves it."""
        table.stopped = False
        self._follow(table)

    def catch_up(self, table: Table) -> int:
        """Fires an overdue timer, in a change that a refused move won't undo. Gives the time."""
        now = self._uptime.at(table)
        if _is_overdue(table, now):
            self._unprompted(table, partial(self._fire_timer, now=now))
        return now

    def move(
        self,
        table: Table,
        seat: int | None,
        action: dict[str, Any],
        request_id: RequestId | None,
        now: int,
    ) -> Step:
        """`now` is from `catch_up`."""
        if seat is None:
            message = "You have no seat at this table, so you can only watch."
            raise Refusal("forbidden", message, "only_watching")
        if table.match is None:
            raise Refusal("illegal_move", "The game has not started yet.", "not_started")
        if step := table.step_for(seat, request_id):
            return step
        _require_running(table)
        record = table.record
        if record.seats[seat].bot and record.status == "playing":
            message = "A bot is playing for you. Sit down again to take over."
            raise Refusal("forbidden", message, "bot_standing_in")
        step = self._tables.add_step(table, lambda it: it.play(seat, action, now, rng), request_id)
        if record.seats[seat].missed and not table.game.in_mid_turn(table.match.state):
            record = record.with_seat(seat, missed=0)
        if recalls := table.game.recalls_of_move(table.match.state, seat):
            self._events.publish(Recalled(record, recalls))
        self._after_step(table, step, record)
        return step

    def _resign(self, table: Table, seat: int) -> None:
        _require_running(table)
        now, only_bots_remain = self._uptime.at(table), set(table.human_seats) <= {seat}
        try:
            step = self._tables.add_step(
                table, lambda it: it.resign(seat, now, rng, only_bots_remain)
            )
            self._after_step(table, step, table.record.with_seat(seat, left=True, bot=None))
        except (Refusal, DatabaseError, WriteFailed):
            raise
        except Exception:  # This was the last way out. A stopped table can be cancelled.
            self._clock.call_later(0, partial(self._do_what_is_due, table, self._stop))
            raise

    def resign_all(self, table: Table, seats: Iterable[int]) -> None:
        """Those of them that still play, in order, for as long as the game goes on."""
        for number in seats:
            seat = table.record.seats[number]
            if table.record.status == "playing" and not (seat.left or seat.done):
                self._resign(table, number)

    def end_early(self, table: Table) -> None:
        """Scores a game as it stands. One that has stopped, or that fails at this, is removed."""
        now = self._uptime.at(table)
        try:
            _require_running(table)
            Match.replay(table.game, table.started_match().saved, ()).end_early(now)
        except Exception:  # One game's fault must not keep the others in its round going.
            log.exception("Table %s of %s could not be scored", table.code, table.game.title)
            self._tables.remove(table)
        else:
            step = self._tables.add_step(table, lambda it: it.end_early(now))
            self._after_step(table, step, table.record)

    def hand_over(self, table: Table, seat: int, level: SeatLevel | None) -> None:
        """Gives a person's seat to a bot, or with None gives it back."""
        new = table.record.seats[seat].with_level(level)
        record = table.record.with_seat(seat, bot=new.bot, expert=new.expert, missed=0)
        self._tables.changed(table, record)
        self._follow(table)

    def _after_step(self, table: Table, step: Step, record: TableRecord) -> None:
        for event in step.events:
            if event["type"] == "timeout":
                seat = event["seat"]
                record = record.with_seat(seat, missed=record.seats[seat].missed + 1)
        if step.seat is not None and table.game.is_done(table.started_match().state, step.seat):
            record = record.with_seat(step.seat, done=True)
        if table.match and (outcome := table.match.outcome):
            self._tables.save(table, finished(record, outcome))
            self._events.publish(GameFinished(table.record, outcome))
        elif record is not table.record:
            self._tables.save(table, record)
        self._follow(table, step)

    # Keeping the bots and the timer in step with the table

    def _follow(self, table: Table, step: Step | None = None) -> None:
        """Ends every change to a match, with its new step if it made one."""
        self._changes.on_undo(self._restart_later, table)
        if table.match is None or table.stopped or not self._tables.is_open(table.code):
            self._halt(table)
            return
        try:
            running = self._running.get(table) or self._begin_running(table)
            running.bots.follow(step, step.at if step else self._uptime.at(table))
        except Exception:  # The move has been made, and must not fail for this.
            self._stop(table)
        else:
            self._set_timer(table)

    def _begin_running(self, table: Table) -> _Running:
        bots = BotSeats(table, self._workers, partial(self._set_timer, table))
        self._running[table] = _Running(bots)
        return self._running[table]

    def _halt(self, table: Table) -> None:
        if running := self._running.pop(table, None):
            running.bots.dismiss()
            if running.timer:
                running.timer.cancel()

    def _restart_later(self, table: Table) -> None:
        self._halt(table)
        restart = partial(self._do_what_is_due, table, self._follow)
        self._begin_running(table).timer = self._clock.call_later(_RETRY_SECONDS, restart)

    def _stop(self, table: Table) -> None:
        """For a fault in what a game does by itself, which no player could steer round."""
        message = "%s has failed, and table %s is stopped"
        log.error(message, table.game.title, table.code, exc_info=sys.exception())
        table.stopped = True
        self._tables.changed(table)
        self._follow(table)

    def _set_timer(self, table: Table, least_ms: int = 0) -> None:
        running, match = self._running[table], table.match
        due = match.deadline if match and match.deadline is not None else inf
        if (expiry := turn_clock.next_expiry(table)) and expiry[0] < due:
            due = expiry[0]
        for decision in running.bots.decisions.values():
            due = min(due, decision.at)
        if running.timer:
            if running.due <= due < inf:
                return  # Most moves only put off the turn's end. An early timer is set again.
            running.timer.cancel()
            running.timer = None
        if due < inf:
            delay_ms = max(least_ms, due - self._uptime.at(table))
            ring = partial(self._do_what_is_due, table, self._ring)
            running.timer, running.due = self._clock.call_later(delay_ms / 1000, ring), due

    # What happens by itself

    def _do_what_is_due(self, table: Table, act: Callable[[Table], None]) -> None:
        try:
            self._unprompted(table, act)
        except (NotSaved, DatabaseError):
            self._restart_later(table)

    def _unprompted(self, table: Table, act: Callable[[Table], None]) -> None:
        """A change that nobody asked for has nobody to refuse, so its fault stops the table."""
        try:
            with self._changes.atomic():
                act(table)
        except (NotSaved, DatabaseError):
            raise
        except Exception:
            with self._changes.atomic():
                self._stop(table)

    def _ring(self, table: Table) -> None:
        running, now = self._running[table], self._uptime.at(table)
        running.timer, expiry = None, turn_clock.next_expiry(table)
        bots = [(it.at, seat) for seat, it in running.bots.decisions.items() if it.at <= now]
        if _is_overdue(table, now):
            self._fire_timer(table, now)
        elif bots:
            self._move_bot(table, min(bots)[1], now)
        elif expiry and expiry[0] <= now:
            self._end_turn(table, expiry[1], now)
        else:
            self._set_timer(table, least_ms=1)

    def _fire_timer(self, table: Table, now: int) -> None:
        step = self._tables.add_step(table, lambda it: it.fire_timer(now, rng))
        self._after_step(table, step, table.record)

    def _move_bot(self, table: Table, seat: int, now: int) -> None:
        match, action = table.started_match(), self._running[table].bots.decisions.pop(seat).action
        if action is None:
            self._skip_turn(table, seat, now)
            return
        try:
            step = self._tables.add_step(table, lambda it: it.play(seat, action, now, rng))
        except Refusal as refusal:  # Its plan is stale. The next step brings a new one.
            if table.game.has_turns and match.waiting_on == [seat] and match.deadline is None:
                raise  # No next step will come.
            log.info("A bot's move at table %s was refused: %s", table.code, refusal)
            self._set_timer(table)
        else:
            self._after_step(table, step, table.record)

    def _end_turn(self, table: Table, seat: int, now: int) -> None:
        if table.record.turn_seconds:
            self._skip_turn(table, seat, now)
        else:
            self._tables.changed(table, table.record.with_seat(seat, missed=TURNS_OF_GRACE))
            self._follow(table)

    def _skip_turn(self, table: Table, seat: int, now: int) -> None:
        step = self._tables.add_step(table, lambda it: it.time_out(seat, now, rng))
        self._after_step(table, step, table.record)


def deal(table: Table) -> Match:
    """It alters nothing, so a game that can't deal leaves nothing to undo."""
    record = table.record
    return Match.deal(table.game, len(record.seats), record.options, table.prepared, own_rng())


def _is_overdue(table: Table, now: int) -> bool:
    deadline = table.match.deadline if table.match else None
    return deadline is not None and deadline <= now and not table.stopped


def _require_running(table: Table) -> None:
    if table.stopped:
        message = "This game has stopped, through a fault of its own. Tell the host, or cancel it."
        raise Refusal("conflict", message, "game_stopped")
