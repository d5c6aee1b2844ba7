"""Who sits where: opening a table, sitting, readying, watching, leaving and cancelling.

All of it runs inside its caller's change.
"""

import logging
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gamenight.display import counted
from gamenight.engine import Options, Refusal
from gamenight.engine.bots import SeatLevel
from gamenight.engine.game import AnyGame, has_bots
from gamenight.engine.match import Match
from gamenight.hall.accounts.presence import PresenceChanged, Stage
from gamenight.hall.kernel.clock import Clock, date_text
from gamenight.hall.kernel.events import Events
from gamenight.hall.tables.access import check_may_deal, may_deal
from gamenight.hall.tables.dailies import Dailies
from gamenight.hall.tables.events import GameCancelled
from gamenight.hall.tables.host_settings import HostSettings
from gamenight.hall.tables.preparer import Setup
from gamenight.hall.tables.quota import TableQuota
from gamenight.hall.tables.records import InRound, SeatRecord, TableRecord
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.runner import MatchRunner, deal
from gamenight.hall.tables.store import StoredTable
from gamenight.hall.tables.table import Table

log = logging.getLogger(__name__)


class Terms(NamedTuple):
    """What whoever opens a table may choose, beside the game's own options."""

    min_seats: int | None = None
    max_seats: int | None = None
    private: bool | None = None
    """If they don't say, a table is private when its deck is."""
    turn_seconds: int | None = None
    bots: Sequence[SeatLevel] = ()
    lineup: Sequence[int | None] = ()
    """Those for whom seats are kept. At a table of the host's they are seated at once."""
    rematch_of: str | None = None
    round: InRound | None = None


class Seating:
    """Applies the rules of who may sit, start and leave, and starts a table when all are ready."""

    def __init__(
        self,
        tables: Tables,
        runner: MatchRunner,
        dailies: Dailies,
        settings: HostSettings,
        quota: TableQuota,
        events: Events,
        clock: Clock,
    ) -> None:
        self._tables, self._runner, self._dailies = tables, runner, dailies
        self._settings, self._quota, self._events, self._clock = settings, quota, events, clock
        events.subscribe(PresenceChanged, self._follow_presence)

    def open(self, player: int | None, setup: Setup, terms: Terms) -> Table:
        """With no player it is the host's."""
        if not terms.round:  # A latecomer is seated, whatever has been withdrawn since its start.
            self._settings.check_offered(setup.game_id)
        fewest, most = seat_limits(setup.game, setup.options, terms.min_seats, terms.max_seats)
        if terms.turn_seconds and not setup.game.has_turns:
            message = f"{setup.game.title} has no turns to put a clock on."
            raise Refusal("invalid", message, "no_turns", game=setup.game.title)
        if player:
            self._quota.check_player(self._tables.seating(player))
            self._dailies.check_may_start(setup.daily, player)
        lineup = tuple(terms.lineup) if player else ()
        seats = [SeatRecord(one) for one in terms.lineup]
        if player:
            seats = self._party(player, terms.rematch_of, most)
        seats += [SeatRecord(ready=True).with_level(level) for level in terms.bots]
        number, code = self._tables.new_identity()
        record = TableRecord(
            id=number,
            code=code,
            game=setup.game_id,
            options=setup.options,
            min_seats=fewest,
            max_seats=most,
            private=bool(setup.private_options) if terms.private is None else terms.private,
            created=date_text(self._clock.wall()),
            seats=_in_order_of(lineup, seats),
            turn_seconds=terms.turn_seconds,
            lineup=lineup,
            rematch_of=terms.rematch_of,
            round=terms.round,
            opened_by=setup.player,
            private_options=setup.private_options,
            daily=setup.daily,
            hosted=player is None,
            for_a_class=player is None and bool(terms.lineup),
        )
        daily, prepared = setup.daily, setup.prepared
        return self._tables.add(
            StoredTable(record, self._dailies.deal(daily, prepared) if daily else prepared)
        )

    def check_may_start(self, table: Table) -> None:
        """For the host, who waits for nobody to be ready."""
        _require_waiting(table)
        check_may_deal(table.record)
        fewest, _ = table.game.seat_limits(table.record.options)
        if not table.people:
            message = f"Table {table.code} needs a person before it can start."
            raise Refusal("conflict", message, "nobody_seated", table=table.code)
        if len(table.record.seats) < fewest:
            message = f"Table {table.code} needs {counted(fewest, 'player')} before it can start."
            raise Refusal("conflict", message, "too_few_players", fewest=fewest)
        for player in table.people:
            self._dailies.check_may_start(table.record.daily, player)

    def start(self, table: Table, match: Match | None = None) -> None:
        match, record = match or deal(table), table.record
        seats = tuple(replace(seat, ready=True) for seat in record.seats)
        counts = self._dailies.begin(table) and not record.has_guests
        self._runner.start(table, match, replace(record, seats=seats, counts=counts))

    def stand_up(self, *players: int) -> None:
        """From every table that has not started. All at once, so that none starts with one."""
        for table in {table: None for one in players for table in self._tables.seating(one)}:
            if table.record.status == "waiting":
                self._free_seats(table, players)

    def take_from_lobby(self, *players: int) -> None:
        """For those who are being seated elsewhere. Dropping a game alone is then no loss."""
        self.stand_up(*players)
        for table in [table for one in players for table in self._tables.seating(one)]:
            if len(table.record.seats) == 1:
                self._tables.changed(table, interrupted=True)

    def sit(self, table: Table, player: int, invited: bool = False) -> None:
        record = table.record
        if player in table.people:
            for seat in record.seats_on_device(player):
                if record.status == "playing" and record.seats[seat].bot:
                    self._runner.hand_over(table, seat, None)
            return
        require_room(table)
        self._settings.check_offered(record.game)
        if record.awaited and not invited and player not in (*record.lineup, record.deck_owner):
            why = "a rematch" if record.lineup else "the owner of its deck"
            message = f"That table is keeping its seats for {why}."
            raise Refusal("conflict", message, "seats_kept")
        self._quota.check_player(self._tables.seating(player))
        party = self._party(player, record.rematch_of, record.max_seats - len(record.seats))
        seats = _in_order_of(record.lineup, [*record.seats, *party])
        spectators, declined = (_without(it, player) for it in (record.spectators, record.declined))
        self._tables.changed(table, seats=seats, spectators=spectators, declined=declined)

    def add_bot(self, table: Table, player: int, level: SeatLevel) -> None:
        require_seat(table, player)
        require_bots(table)
        require_room(table)
        self.add_seat(table, SeatRecord(ready=True).with_level(level))

    def remove_bot(self, table: Table, player: int, seat: int) -> None:
        require_seat(table, player)
        _require_waiting(table)
        seats = table.record.seats
        if seat >= len(seats) or not seats[seat].bot:
            raise Refusal("invalid", "There is no bot in that seat.", "no_bot_in_seat")
        self.remove_seat(table, seat)

    def add_seat(self, table: Table, seat: SeatRecord) -> None:
        self._tables.changed(table, seats=(*table.record.seats, seat))
        self._start_if_ready(table)

    def remove_seat(self, table: Table, seat: int) -> None:
        _require_waiting(table)
        seats = table.record.seats
        self._tables.changed(table, seats=seats[:seat] + seats[seat + 1 :])
        self._start_if_ready(table)

    def stop_waiting(self, table: Table, player: int) -> None:
        require_seat(table, player)
        _require_waiting(table)
        record = table.record
        check_may_deal(record)
        fewest, _ = table.game.seat_limits(record.options)
        if len(record.seats) < fewest:
            message = f"{table.game.title} needs at least {fewest} players."
            raise Refusal("conflict", message, "too_few_players", fewest=fewest)
        if record.min_seats > len(record.seats):
            self._tables.changed(table, min_seats=len(record.seats), lineup=())
            self._start_if_ready(table)

    def watch(self, table: Table, player: int) -> None:
        record = table.record
        if record.status != "finished" and player not in [*table.people, *record.spectators]:
            self._quota.check_player(self._tables.involving(player))
            self._tables.changed(table, spectators=(*record.spectators, player))

    def ready(self, table: Table, player: int, ready: bool) -> None:
        record, seat = table.record, require_seat(table, player)
        if record.seats[seat].ready != ready:
            _require_waiting(table)
            self._dailies.check_may_start(record.daily, player)
            self._tables.changed(table, record.with_seat(seat, ready=ready))
            self._start_if_ready(table)

    def leave(self, table: Table, player: int, resign: bool = True) -> None:
        """Their guests go with them."""
        record, seats = table.record, table.record.seats_on_device(player)
        if record.status == "finished":
            return
        if player in record.spectators:
            self._tables.changed(table, spectators=_without(record.spectators, player))
        elif all(record.seats[seat].left or record.seats[seat].done for seat in seats):
            return
        elif record.status == "playing" and resign:
            self._runner.resign_all(table, seats)
        else:
            _require_waiting(table)
            self._free_seats(table, [player])

    def release(self, table: Table, player: int) -> None:
        """Frees a waiting table's seat that the player has, or that is kept for them, for good."""
        record = table.record
        if player == record.deck_owner:  # It could never be dealt.
            self._tables.remove(table)
            return
        if player in record.lineup:
            self._tables.changed(table, _rematch_without(table, player))
        self._free_seats(table, [player])

    def cancel(self, table: Table, player: int) -> None:
        record, seat = table.record, table.seat_of(player)
        if seat is None:
            raise Refusal("forbidden", "That is not your game.", "not_your_game")
        if record.status == "finished":
            raise Refusal("forbidden", "A finished game can't be cancelled.", "table_finished")
        if table.stopped:
            self._tables.remove(table)
            return
        if record.status == "waiting" and record.hosted:
            message = "That table is the host's. You can leave it."
            raise Refusal("forbidden", message, "hosts_table")
        if record.status == "playing" and sum(bool(one.player) for one in record.seats) > 1:
            message = "Others are in this game. You can leave it, which resigns."
            raise Refusal("forbidden", message, "others_in_game")
        if record.round:  # Its result counts, so it can't be thrown away.
            self.leave(table, player)
            return
        if any(one.player for one in record.seats[:seat]):
            message = "Only the first to sit can cancel a table. You can leave it."
            raise Refusal("forbidden", message, "not_first_seated")
        if record.status == "playing":
            self._events.publish(GameCancelled(table))
        self._tables.remove(table)

    def withdraw(self, player: int) -> None:
        """A deleted player, from every table. A game with no other person is thrown away."""
        for table in self._tables.unfinished():
            record = table.record
            if record.status == "waiting" and player in (record.deck_owner, *record.lineup):
                self.release(table, player)
        for table in self._tables.involving(player):
            seated = [seat.player for seat in table.record.seats if seat.player]
            if table.record.status == "playing" and (
                seated == [player] or (table.stopped and player in seated)
            ):
                self._tables.remove(table)
            else:
                self.leave(table, player)

    def _party(self, player: int, rematch_of: str | None, room: int) -> list[SeatRecord]:
        """The player's seat. To a rematch they bring their guests, if there is room for all."""
        old = self._tables.get(rematch_of) if rematch_of else None
        party = [
            SeatRecord(seat.player, ready=not seat.player, guest=seat.guest, holder=seat.holder)
            for seat in (old.record.rotated_seats if old else ())
            if seat.owner == player
        ]
        return party if 0 < len(party) <= room else [SeatRecord(player)]

    def _follow_presence(self, event: PresenceChanged) -> None:
        player, stage = event
        for table in self._tables.involving(player):
            record = table.record
            if player in record.spectators:
                if stage is not Stage.ONLINE:
                    self.leave(table, player)
            elif stage <= Stage.AWAY:
                is_back = stage is Stage.ONLINE and player in table.people
                self._tables.changed(table, recalled=record.recalled and not is_back)
            elif stage >= Stage.GONE and record.status == "waiting":
                self.leave(table, player)

    def _free_seats(self, table: Table, players: Container[int | None]) -> None:
        record = table.record
        self._tables.changed(table, seats=tuple(s for s in record.seats if s.owner not in players))
        if not table.people and (record.for_a_class or not record.hosted):
            self._tables.remove(table)
        elif _all_ready(table.record):
            try:
                match = deal(table)
            except Exception:  # A game that can't deal must not fail whoever has gone.
                log.exception("Table %s of %s could not start", table.code, table.game.title)
            else:
                self.start(table, match)

    def _start_if_ready(self, table: Table) -> None:
        if _all_ready(table.record):
            self.start(table)


def require_bots(table: Table) -> None:
    if not has_bots(table.game):
        message = f"{table.game.title} has no bots."
        raise Refusal("invalid", message, "no_bots", game=table.game.title)


def seat_limits(
    game: AnyGame, options: Options, fewest: int | None, most: int | None
) -> tuple[int, int]:
    low, high = game.seat_limits(options)
    fewest = low if fewest is None else fewest
    most = high if most is None else most
    if not (low <= fewest <= high and low <= most <= high):
        players = f"{low} to {high} players" if low < high else counted(low, "player")
        message = f"This game of {game.title} is for {players}."
        raise Refusal(
            "invalid", message, "seats_out_of_range", game=game.title, fewest=low, most=high
        )
    if fewest > most:
        message = f"A table with room for {most} can't wait for {fewest} players."
        raise Refusal("invalid", message, "waiting_for_too_many", fewest=fewest, most=most)
    return fewest, most


def _rematch_without(table: Table, player: int) -> TableRecord:
    """With one person left it is an ordinary table, which does not start against bots unasked."""
    record, lineup = table.record, tuple(one for one in table.record.lineup if one != player)
    fewest, _ = table.game.seat_limits(record.options)
    record = replace(record, min_seats=min(record.min_seats, max(2, fewest, len(lineup))))
    if len({*lineup, *table.people} - {None, player}) > 1:
        return replace(record, lineup=lineup)
    if any(seat.bot for seat in record.seats):
        record = replace(record, seats=tuple(replace(s, ready=not s.player) for s in record.seats))
    return replace(record, lineup=())


def _all_ready(record: TableRecord) -> bool:
    seats = record.seats
    enough = len(seats) >= record.min_seats and may_deal(record)
    return enough and not record.hosted and all(seat.ready for seat in seats)


def require_seat(table: Table, player: int) -> int:
    seat = table.seat_of(player)
    if seat is None:
        raise Refusal("forbidden", "Sit down at this table first.", "not_seated")
    return seat


def _in_order_of(lineup: Iterable[int | None], seats: list[SeatRecord]) -> tuple[SeatRecord, ...]:
    """Puts those who are expected in their places, with anyone else after them."""
    rest, placed = list(seats), []
    for expected in lineup:
        if found := [number for number, seat in enumerate(rest) if seat.owner == expected]:
            placed.append(rest.pop(found[0]))
    return (*placed, *rest)


def _without(players: Iterable[int], player: int) -> tuple[int, ...]:
    return tuple(one for one in players if one != player)


def require_room(table: Table) -> None:
    _require_waiting(table)
    if len(table.record.seats) >= table.record.max_seats:
        raise Refusal("conflict", "That table is full.", "table_full")


def _require_waiting(table: Table) -> None:
    if table.record.status == "playing":
        raise Refusal("conflict", "That game has already started.", "already_started")
    if table.record.status == "finished":
        raise Refusal("conflict", "That game is over.", "table_finished")
