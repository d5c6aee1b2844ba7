"""Opens a round's tables, takes in their results, and ends it.

A result is stored in the change that ends its game, so a kill neither loses nor repeats one.
"""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress

from msgspec.structs import replace

from gamenight.engine import Result, SeatProgress
from gamenight.engine.game import AnyGame
from gamenight.hall.contests.pairing import Pairing, rounds_in_cycle
from gamenight.hall.contests.records import ContestRecord, Entry, Group, RoundRecord
from gamenight.hall.contests.registry import Contests
from gamenight.hall.kernel.changes import Changes, NotSaved
from gamenight.hall.kernel.events import Events, Tick
from gamenight.hall.tables.events import GameFinished, TableChanged, TableRemoved
from gamenight.hall.tables.host_settings import HostSettings
from gamenight.hall.tables.preparer import GamePreparer, Setup
from gamenight.hall.tables.records import TURNS_OF_GRACE, InRound, TableRecord
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.runner import MatchRunner
from gamenight.hall.tables.seating import Seating, Terms
from gamenight.hall.tables.table import Table
from gamenight.hall.tables.uptime import Uptime, last_step_at
from gamenight.messages import Round

log = logging.getLogger(__name__)

_NO_RESULT = (2.0,)
"""The key of a game that was thrown away. It ties a table, and comes last in a race."""


class Rounds:
    """Takes each round from its pairing to its last result. It runs in its caller's change."""

    def __init__(
        self,
        contests: Contests,
        tables: Tables,
        seating: Seating,
        runner: MatchRunner,
        preparer: GamePreparer,
        settings: HostSettings,
        uptime: Uptime,
        games: Mapping[str, AnyGame],
        changes: Changes,
        events: Events,
    ) -> None:
        self._contests, self._tables, self._seating = contests, tables, seating
        self._runner, self._preparer, self._settings = runner, preparer, settings
        self._uptime, self._games, self._changes = uptime, games, changes
        events.subscribe(GameFinished, lambda event: self._take_result(event.table))
        events.subscribe(TableRemoved, lambda event: self._take_result(event.table.record))
        events.subscribe(TableChanged, self._table_changed)
        events.subscribe(Tick, self._end_those_due)

    async def prepare(self, contest: ContestRecord, plan: Round) -> Setup:
        self._settings.check_offered(plan.game)
        return await self._preparer.prepare(plan.game, plan.options, None, contest.next_seed)

    def start(
        self, contest: ContestRecord, plan: Round, setup: Setup, pairing: Pairing
    ) -> ContestRecord:
        ends_ms = self._uptime.ms() + round(60_000 * plan.minutes) if plan.minutes else None
        new = RoundRecord(plan, (), ends_ms, pairing.is_replay)
        where = InRound(contest.code, len(contest.played) + 1, ends_ms)

        def seated(players: list[int]) -> Group:
            if new.is_race:
                return tuple(it for one in players for it in self._seat([one], plan, setup, where))
            if len(players) == 1:
                return (Entry(players[0], key=(0,)),)
            return self._seat(players, plan, setup, where)

        playing = (one for it in pairing.groups if new.is_race or len(it) > 1 for one in it)
        self._seating.take_from_lobby(*playing)
        self._contests.store.save_deal(contest.code, setup.prepared if new.is_race else None)
        return self._contests.change(
            contest,
            played=(*contest.played, replace(new, groups=tuple(map(seated, pairing.groups)))),
            plan=contest.plan if rounds_in_cycle(contest) else contest.plan[1:],
            shown_table=None,
        )

    def seat_latecomer(self, contest: ContestRecord, player: int) -> ContestRecord:
        """In a race that is in play. Any other round is left as it is."""
        *earlier, latest = contest.played or [None]
        if not (latest and latest.is_race and latest.in_play) or latest.entry_of(player):
            return contest
        plan, game = latest.plan, self._games.get(latest.plan.game)
        if game is None:
            return contest
        prepared = self._contests.store.deal(contest.code)
        setup = Setup(plan.game, game, plan.options, prepared, None, None, ())
        where = InRound(contest.code, len(contest.played), latest.ends_ms)
        self._seating.take_from_lobby(player)
        race = latest.groups[0] + self._seat([player], plan, setup, where)
        return self._contests.change(contest, played=(*earlier, replace(latest, groups=(race,))))

    def resign(self, contest: ContestRecord, player: int) -> None:
        for table in self._open_tables(contest):
            if player in table.people and not table.stopped:
                self._seating.leave(table, player)

    def end(self, contest: ContestRecord) -> ContestRecord:
        for table in self._open_tables(contest):
            self._runner.end_early(table)
        contest = self._contests.find(contest.code)
        if contest.in_play:  # Its game is no longer installed.
            self._record(contest, lambda it: it if it.key else replace(it, key=_NO_RESULT))
        return self._contests.find(contest.code)

    def throw_away(self, contest: ContestRecord) -> None:
        self._contests.remove(contest)
        for table in self._open_tables(contest):
            self._tables.remove(table)

    def _seat(self, players: list[int], plan: Round, setup: Setup, where: InRound) -> Group:
        has_turns = setup.game.has_turns and len(players) > 1
        clock = plan.turn_seconds if has_turns and plan.turn_seconds else None
        terms = Terms(max_seats=len(players), turn_seconds=clock, lineup=players, round=where)
        table = self._seating.open(None, setup, terms)
        self._seating.start(table)
        return tuple(Entry(player, table.code) for player in players)

    def _open_tables(self, contest: ContestRecord) -> list[Table]:
        codes = contest.played[-1].tables if contest.played else []
        return [self._tables.find(code) for code in codes if self._tables.is_open(code)]

    def _playing_at(self, table: TableRecord) -> ContestRecord | None:
        """None too while its round is still being opened."""
        contest = table.round and self._contests.get(table.round.contest)
        if table.round and contest and len(contest.played) == table.round.number:
            return contest if table.code in contest.played[-1].tables else None
        return None

    def _table_changed(self, event: TableChanged) -> None:
        if self._tables.is_open(event.table.code) and (it := self._playing_at(event.table.record)):
            self._contests.table_changed(it)

    def _take_result(self, record: TableRecord) -> None:
        if not (contest := self._playing_at(record)):
            return
        is_race = contest.played[-1].is_race

        def with_result(entry: Entry) -> Entry:
            if entry.table != record.code:
                return entry
            seat = record.seat_of(entry.player)
            if not record.results or seat is None:
                return replace(entry, key=_NO_RESULT)
            return _scored(entry, self._tables.find(record.code), record.results[seat], is_race)

        self._record(contest, with_result)

    def _record(self, contest: ContestRecord, with_result: Callable[[Entry], Entry]) -> None:
        *earlier, latest = contest.played
        latest = replace(latest, groups=tuple(tuple(map(with_result, it)) for it in latest.groups))
        save = self._contests.table_changed if latest.in_play else self._contests.change
        save(contest, played=(*earlier, latest))

    def _end_those_due(self, tick: Tick) -> None:
        for contest in self._contests.unfinished():
            if contest.in_play and self._is_due(contest):
                try:
                    with suppress(NotSaved), self._changes.atomic():  # The next tick tries again.
                        self.end(contest)
                except Exception:
                    log.exception("The round of contest %s could not be ended", contest.code)

    def _is_due(self, contest: ContestRecord) -> bool:
        """With no time limit, a round ends once those who are done wait only for idle tables."""
        latest = contest.played[-1]
        if latest.ends_ms:
            return latest.ends_ms <= self._uptime.ms()
        patience_ms = 1000 * TURNS_OF_GRACE * (latest.plan.turn_seconds or 0)

        def is_idle(table: Table) -> bool:
            return self._uptime.at(table) - table.last_move_at() >= patience_ms

        tables = self._open_tables(contest)
        return bool(patience_ms) and len(tables) < len(latest.tables) and all(map(is_idle, tables))


def progress_at(table: Table, seat: int) -> SeatProgress | None:
    try:
        return table.game.seat_progress(table.started_match().state, seat)
    except Exception:  # A game's fault here must not refuse the move that ends it.
        return None


def _scored(entry: Entry, table: Table, result: Result, is_race: bool) -> Entry:
    """Whoever resigned, or left their game to a bot, comes after those who stayed."""
    seat = table.record.seats[result.seat]
    progress = progress_at(table, result.seat) or SeatProgress(result.score)
    key: tuple[float, ...] = (int(seat.left or bool(seat.bot)), result.place)
    if is_race:
        has_finished = result.won and progress.score >= (progress.total or progress.score)
        ms = last_step_at(table) if has_finished else 0
        key = (key[0], int(not has_finished), -progress.score, progress.penalty, ms)
    return replace(entry, key=key, score=progress.score, total=progress.total)
