"""What the others can do about a player who holds up a game."""

import logging
from math import inf

from gamenight.engine import Refusal
from gamenight.engine.bots import SeatLevel
from gamenight.hall.accounts.presence import Presence, Stage
from gamenight.hall.kernel.changes import Changes, NotSaved, Undone
from gamenight.hall.kernel.clock import Clock
from gamenight.hall.kernel.events import Events, Tick
from gamenight.hall.tables.access import may_deal
from gamenight.hall.tables.events import TableChanged
from gamenight.hall.tables.records import SeatRecord, TableRecord
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.runner import MatchRunner
from gamenight.hall.tables.seating import Seating, require_bots
from gamenight.hall.tables.table import Table

log = logging.getLogger(__name__)

_SECONDS_TO_READY = 30


def is_absent(record: TableRecord, seat: SeatRecord, presence: Presence) -> bool:
    if record.status == "finished" or not seat.owner or seat.bot or seat.left:
        return False
    away = presence.stage(seat.owner) >= Stage.AWAY
    if record.status == "playing":
        return not seat.done and (seat.overdue or away)
    if seat.holder:
        seat = record.seats[record.seats_on_device(seat.holder)[0]]
    slow = seat.player in record.slow_to_ready and seat.player in _holding_up(record)
    return slow or (away and is_dispensable(record, seat))


def is_dispensable(record: TableRecord, seat: SeatRecord) -> bool:
    """An unready player's seat. The host waits for nobody, and a private deck needs its owner."""
    return not (seat.ready or record.hosted or seat.player == record.deck_owner)


def _holding_up(record: TableRecord) -> list[int]:
    """The unready players, when someone is ready and nothing else is waited for."""
    seats = record.seats
    could_start = record.status == "waiting" and len(seats) >= record.min_seats and may_deal(record)
    if not (could_start and any(seat.player and seat.ready for seat in seats)):
        return []
    return [seat.player for seat in seats if seat.player and is_dispensable(record, seat)]


class ReadyClock:
    """Marks those who keep a ready player waiting for too long."""

    def __init__(self, tables: Tables, changes: Changes, events: Events, clock: Clock) -> None:
        self._tables, self._changes, self._clock = tables, changes, clock
        self._since: dict[Table, dict[int, float]] = {}
        """For the waiting rooms that are held up, or have marks to take off."""
        self._look_at_all()
        events.subscribe(TableChanged, lambda event: self._look_at(event.table))
        events.subscribe(Undone, lambda _: self._look_at_all())
        events.subscribe(Tick, self._mark)

    def _look_at_all(self) -> None:
        for table in {*self._since, *self._tables.unfinished()}:
            self._look_at(table)

    def _look_at(self, table: Table) -> None:
        record, known, now = table.record, self._since.pop(table, {}), self._clock.now()
        is_waiting = record.status == "waiting" and self._tables.is_open(table.code)
        if is_waiting and ((players := _holding_up(record)) or record.slow_to_ready):
            known = dict.fromkeys(record.slow_to_ready, -inf) | known  # After a restart.
            self._since[table] = {player: known.get(player, now) for player in players}

    def _mark(self, tick: Tick) -> None:
        latest = self._clock.now() - _SECONDS_TO_READY
        for table, since in list(self._since.items()):
            slow = tuple(player for player in since if since[player] <= latest)
            if slow != table.record.slow_to_ready:
                try:
                    with self._changes.atomic():
                        self._tables.changed(table, slow_to_ready=slow)
                except NotSaved:  # The next tick tries again.
                    pass
                except Exception:
                    log.exception("Table %s could not be marked as held up", table.code)


class Absences:
    """At another's word, resigns for an absent player, frees their seat, or gives it to a bot."""

    def __init__(self, runner: MatchRunner, seating: Seating, presence: Presence) -> None:
        self._runner, self._seating, self._presence = runner, seating, presence

    def go_on_without(self, table: Table, player: int, seat: int) -> None:
        self._check(table, player, seat)
        record, absent = table.record, table.record.seats[seat]
        if record.status == "playing":
            seats = record.seats_on_device(absent.player) if absent.player else [seat]
            self._runner.resign_all(table, seats)
        elif absent.owner:
            self._seating.release(table, absent.owner)

    def give_to_bot(self, table: Table, player: int, seat: int, level: SeatLevel) -> None:
        require_bots(table)
        self._check(table, player, seat)
        table.started_match()
        self._runner.hand_over(table, seat, level)

    def _check(self, table: Table, player: int, seat: int) -> None:
        record, own = table.record, table.seat_of(player)
        if own not in table.human_seats:
            message = "Only someone who is playing at this table can do that."
            raise Refusal("forbidden", message, "not_playing")
        if seat >= len(record.seats) or seat == own:
            raise Refusal("invalid", "Name the seat of another player.", "not_anothers_seat")
        if not is_absent(record, record.seats[seat], self._presence):
            raise Refusal("conflict", "That player is not holding the game up.", "not_absent")
