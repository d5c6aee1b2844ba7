"""Who sits where: opening a table, sitting, readying, watching, leaving and cancelling.

Nothing here awaits, so no two changes can interleave.
"""

import logging
from collections.abc import Sequence
from typing import NamedTuple

from gamenight.display import counted
from gamenight.engine import Level, Options, Refusal
from gamenight.engine.game import AnyGame, has_bots
from gamenight.hall.backstage import Setup
from gamenight.hall.clock import Clock, date_text
from gamenight.hall.dailies import Dailies
from gamenight.hall.dealer import Dealer
from gamenight.hall.house import House
from gamenight.hall.limits import Limits
from gamenight.hall.people.presence import Stage
from gamenight.hall.table import Table
from gamenight.hall.tables import Tables
from gamenight.store.records import SeatRecord, TableRecord

log = logging.getLogger(__name__)


class Terms(NamedTuple):
    min_seats: int | None = None
    max_seats: int | None = None
    private: bool = False
    turn_seconds: int | None = None
    bots: Sequence[Level] = ()
    lineup: Sequence[int | None] = ()
    """Those for whom seats are kept. At a table of the host's they are seated at once."""


class Seating:
    def __init__(
        self,
        tables: Tables,
        dealer: Dealer,
        dailies: Dailies,
        house: House,
        clock: Clock,
        limits: Limits,
    ) -> None:
        self._dailies, self._house = dailies, house
        self._tables, self._dealer, self._clock, self._limits = tables, dealer, clock, limits

    def open(self, player: int | None, setup: Setup, terms: Terms) -> Table:
        """With no player it is the host's."""
        self._house.check_offered(setup.game_id)
        fewest, most = seat_limits(setup.game, setup.options, terms.min_seats, terms.max_seats)
        if terms.turn_seconds and not setup.game.has_turns:
            raise Refusal("invalid", f"{setup.game.title} has no turns to put a clock on.")
        if player:
            self._limits.check_open_tables(len(self._tables.seating(player)))
            self._dailies.check_may_start(setup.daily, player)
        number, code = self._tables.new_identity()
        record = TableRecord(
            id=number,
            code=code,
            game=setup.game_id,
            options=setup.options,
            min_seats=fewest,
            max_seats=most,
            private=terms.private,
            created=date_text(self._clock.wall()),
            seats=[
                *(SeatRecord(one) for one in ([player] if player else terms.lineup)),
                *(SeatRecord(bot=level, ready=True) for level in terms.bots),
            ],
            turn_seconds=terms.turn_seconds,
            lineup=list(terms.lineup) if player else [],
            opened_by=setup.player,
            daily=setup.daily,
            hosted=player is None,
            for_a_class=player is None and bool(terms.lineup),
        )
        _follow_lineup(record)
        prepared = (
            self._dailies.deal(setup.daily, setup.prepared) if setup.daily else setup.prepared
        )
        table = Table(setup.game, record, prepared)
        self._tables.add(table)
        return table

    def check_may_start(self, table: Table) -> None:
        """For the host, who waits for nobody to be ready."""
        _require_waiting(table)
        fewest, _ = table.game.seat_limits(table.record.options)
        if not table.people or len(table.record.seats) < fewest:
            needed = counted(fewest, "player") if table.people else "a person"
            raise Refusal("conflict", f"Table {table.code} needs {needed} before it can start.")
        for player in table.people:
            self._dailies.check_may_start(table.record.daily, player)

    def start(self, table: Table) -> None:
        try:
            self._dealer.deal(table)
            self._dailies.begin(table)
            for seat in table.record.seats:
                seat.ready = True
        finally:  # Even if a game can't deal, memory and store must agree on the seats.
            self._tables.changed(table)

    def stand_up(self, *players: int) -> None:
        """From every table that has not started. All at once, so that none starts with one."""
        tables = {table for player in players for table in self._tables.seating(player)}
        for table in tables:
            if table.record.status == "waiting":
                table.record.seats = [s for s in table.record.seats if s.player not in players]
                self._seat_freed(table)

    def withdraw(self, player: int) -> None:
        """From every table. A game with no other person is thrown away."""
        for table in self._tables.involving(player):
            seated = [seat.player for seat in table.record.seats if seat.player]
            if table.record.status == "playing" and (
                seated == [player] or (table.stopped and player in seated)
            ):
                self._tables.remove(table)
            else:
                self.leave(table, player)

    def sit(self, table: Table, player: int, invited: bool = False) -> None:
        record = table.record
        if player in table.people:
            seat = _seat_of(table, player)
            if record.status == "playing" and record.seats[seat].bot:
                self._dealer.hand_over(table, seat, None)
            return
        _require_room(table)
        self._house.check_offered(record.game)
        if record.awaited and not invited and player not in record.lineup:
            raise Refusal("conflict", "That table is keeping its seats for a rematch.")
        self._limits.check_open_tables(len(self._tables.seating(player)))
        if player in record.spectators:
            record.spectators.remove(player)
        record.seats.append(SeatRecord(player))
        _follow_lineup(record)
        self._tables.changed(table)

    def add_bot(self, table: Table, player: int, level: Level) -> None:
        _seat_of(table, player)
        require_bots(table)
        _require_room(table)
        table.record.seats.append(SeatRecord(bot=level, ready=True))
        self._seats_changed(table)

    def remove_bot(self, table: Table, player: int, seat: int) -> None:
        _seat_of(table, player)
        _require_waiting(table)
        seats = table.record.seats
        if seat >= len(seats) or not seats[seat].bot:
            raise Refusal("invalid", "There is no bot in that seat.")
        del seats[seat]
        self._seats_changed(table)

    def stop_waiting(self, table: Table, player: int) -> None:
        _seat_of(table, player)
        _require_waiting(table)
        record = table.record
        fewest, _ = table.game.seat_limits(record.options)
        if len(record.seats) < fewest:
            raise Refusal("conflict", f"{table.game.title} needs at least {fewest} players.")
        if record.min_seats > len(record.seats):
            record.min_seats, record.lineup = len(record.seats), []
            self._seats_changed(table)

    def watch(self, table: Table, player: int) -> None:
        self._dailies.check_may_see(table, player)
        record = table.record
        if record.status != "finished" and player not in [*table.people, *record.spectators]:
            self._limits.check_open_tables(len(self._tables.involving(player)))
            record.spectators.append(player)
            self._tables.changed(table)

    def ready(self, table: Table, player: int, ready: bool) -> None:
        seat = table.record.seats[_seat_of(table, player)]
        if seat.ready != ready:
            _require_waiting(table)
            self._dailies.check_may_start(table.record.daily, player)
            seat.ready = ready
            self._seats_changed(table)

    def leave(self, table: Table, player: int, resign: bool = True) -> None:
        record, seat = table.record, table.seat_of(player)
        if record.status == "finished":
            return
        if player in record.spectators:
            record.spectators.remove(player)
            self._tables.changed(table)
        elif seat is None or record.seats[seat].left:
            return
        elif record.status == "playing" and resign:
            self._dealer.resign(table, seat)
        else:
            _require_waiting(table)
            del record.seats[seat]
            self._seat_freed(table)

    def cancel(self, table: Table, player: int) -> None:
        record, seat = table.record, table.seat_of(player)
        if seat is None:
            raise Refusal("forbidden", "That is not your game.")
        if record.status == "finished":
            raise Refusal("forbidden", "A finished game can't be cancelled.")
        if table.stopped:
            self._tables.remove(table)
            return
        if record.status == "waiting" and record.hosted:
            raise Refusal("forbidden", "That table is the host's. You can leave it.")
        if record.status == "playing" and sum(bool(one.player) for one in record.seats) > 1:
            raise Refusal("forbidden", "Others are in this game. You can leave it, which resigns.")
        if any(one.player for one in record.seats[:seat]):
            raise Refusal(
                "forbidden", "Only the first to sit can cancel a table. You can leave it."
            )
        self._tables.remove(table)

    def presence_changed(self, player: int, stage: Stage) -> None:
        for table in self._tables.involving(player):
            table.shown = None
            if stage is Stage.ONLINE and player in table.people:
                table.record.recalled = False
            if player in table.record.spectators:
                if stage is not Stage.ONLINE:
                    self.leave(table, player)
            elif stage <= (Stage.AWAY if table.record.status == "playing" else Stage.OFFLINE):
                self._tables.changed(table)
            elif stage >= Stage.GONE and table.record.status == "waiting":
                self.leave(table, player)

    def _seat_freed(self, table: Table) -> None:
        """The rest may all be ready. A game that can't deal must not fail whoever has gone."""
        try:
            self._seats_changed(table)
        except Exception:
            log.exception("Table %s of %s could not start", table.code, table.game.title)

    def _seats_changed(self, table: Table) -> None:
        record = table.record
        all_set = len(record.seats) >= record.min_seats and all(one.ready for one in record.seats)
        if not table.people and (record.for_a_class or not record.hosted):
            self._tables.remove(table)
        elif all_set and not record.hosted:
            self.start(table)
        else:
            self._tables.changed(table)


def require_bots(table: Table) -> None:
    if not has_bots(table.game):
        raise Refusal("invalid", f"{table.game.title} has no bots.")


def _seat_of(table: Table, player: int) -> int:
    seat = table.seat_of(player)
    if seat is None:
        raise Refusal("forbidden", "Sit down at this table first.")
    return seat


def _follow_lineup(record: TableRecord) -> None:
    """Puts those who are expected in their places, with anyone else after them."""
    rest, placed = list(record.seats), []
    for expected in record.lineup:
        if found := [number for number, seat in enumerate(rest) if seat.player == expected]:
            placed.append(rest.pop(found[0]))
    record.seats = placed + rest


def _require_room(table: Table) -> None:
    _require_waiting(table)
    if len(table.record.seats) >= table.record.max_seats:
        raise Refusal("conflict", "That table is full.")


def _require_waiting(table: Table) -> None:
    if table.record.status == "playing":
        raise Refusal("conflict", "That game has already started.")
    if table.record.status == "finished":
        raise Refusal("conflict", "That game is over.")


def seat_limits(
    game: AnyGame, options: Options, fewest: int | None, most: int | None
) -> tuple[int, int]:
    low, high = game.seat_limits(options)
    fewest = low if fewest is None else fewest
    most = high if most is None else most
    if not (low <= fewest <= high and low <= most <= high):
        players = f"{low} to {high} players" if low < high else counted(low, "player")
        raise Refusal("invalid", f"This game of {game.title} is for {players}.")
    if fewest > most:
        raise Refusal("invalid", f"A table with room for {most} can't wait for {fewest} players.")
    return fewest, most
