"""Who sits where: opening a table, sitting, readying, watching, leaving and cancelling.

After `open` has awaited its preparation, nothing here awaits, so no two changes can interleave.
"""

import asyncio
from typing import Any

from gamenight.engine import Context, Options, Refusal
from gamenight.engine.game import AnyGame
from gamenight.engine.match import plain
from gamenight.engine.options import with_defaults
from gamenight.hall.clock import Clock, date_text
from gamenight.hall.dealer import Dealer, rng
from gamenight.hall.limits import Limits
from gamenight.hall.presence import Stage
from gamenight.hall.table import Table
from gamenight.hall.tables import Tables
from gamenight.store.records import SeatRecord, TableRecord


class Seating:
    def __init__(
        self, tables: Tables, dealer: Dealer, context: Context, clock: Clock, limits: Limits
    ) -> None:
        self._tables, self._dealer, self._context = tables, dealer, context
        self._clock, self._limits = clock, limits

    async def open(
        self,
        player: int,
        game_id: str,
        game: AnyGame,
        given: Options,
        seats: tuple[int | None, int | None],
        private: bool,
    ) -> Table:
        def prepare() -> tuple[Options, Any]:
            options = game.settle(with_defaults(game.options(self._context), given))
            return options, plain(game.prepare(options, self._context, rng))

        # Preparing now, not at the last `ready`, lets a game start in one indivisible step.
        options, prepared = await asyncio.to_thread(prepare)
        fewest, most = _seat_limits(game, options, *seats)
        self._limits.check_open_tables(len(self._tables.seating(player)))
        number, code = self._tables.new_identity()
        now, seated = date_text(self._clock.wall()), [SeatRecord(player)]
        record = TableRecord(number, code, game_id, options, fewest, most, private, now, seated)
        table = Table(game, record, prepared)
        self._tables.add(table)
        return table

    def sit(self, table: Table, player: int) -> None:
        record = table.record
        if player in table.people:
            return
        _require_waiting(table)
        if len(record.seats) >= record.max_seats:
            raise Refusal("conflict", "That table is full. You can still watch.")
        self._limits.check_open_tables(len(self._tables.seating(player)))
        if player in record.spectators:
            record.spectators.remove(player)
        record.seats.append(SeatRecord(player))
        self._tables.changed(table)

    def watch(self, table: Table, player: int) -> None:
        record = table.record
        if record.status != "finished" and player not in [*table.people, *record.spectators]:
            record.spectators.append(player)
            self._tables.changed(table)

    def ready(self, table: Table, player: int, ready: bool) -> None:
        number = table.seat_of(player)
        if number is None:
            raise Refusal("forbidden", "Sit down at this table first.")
        seat = table.record.seats[number]
        if seat.ready != ready:
            _require_waiting(table)
            seat.ready = ready
            self._seats_changed(table)

    def leave(self, table: Table, player: int) -> None:
        record, seat = table.record, table.seat_of(player)
        if record.status == "finished":
            return
        if player in record.spectators:
            record.spectators.remove(player)
            self._tables.changed(table)
        elif seat is None or record.seats[seat].left:
            return
        elif record.status == "playing":
            self._dealer.resign(table, seat)
        else:
            del record.seats[seat]
            self._seats_changed(table)

    def cancel(self, table: Table, player: int) -> None:
        record, seat = table.record, table.seat_of(player)
        if seat is None:
            raise Refusal("forbidden", "That is not your game.")
        if record.status == "finished":
            raise Refusal("forbidden", "A finished game can't be cancelled.")
        if record.status == "playing" and len(record.seats) > 1:
            raise Refusal("forbidden", "Others are in this game. You can leave it, which resigns.")
        if seat != 0:
            raise Refusal("forbidden", "Only the first seat can cancel a table. You can leave it.")
        self._tables.remove(table)

    def presence_changed(self, player: int, stage: Stage) -> None:
        for table in self._tables.involving(player):
            if player in table.record.spectators:
                if stage is not Stage.ONLINE:
                    self.leave(table, player)
            elif stage <= Stage.OFFLINE:
                self._tables.changed(table)
            elif stage >= Stage.GONE and table.record.status == "waiting":
                self.leave(table, player)

    def _seats_changed(self, table: Table) -> None:
        seats = table.record.seats
        if not seats:
            self._tables.remove(table)
            return
        try:
            if len(seats) >= table.record.min_seats and all(seat.ready for seat in seats):
                self._dealer.deal(table)
        finally:  # Even if a game can't deal, memory and store must agree on the seats.
            self._tables.changed(table)


def _require_waiting(table: Table) -> None:
    if table.record.status == "playing":
        raise Refusal("conflict", "That game has already started.")
    if table.record.status == "finished":
        raise Refusal("conflict", "That game is over.")


def _seat_limits(
    game: AnyGame, options: Options, fewest: int | None, most: int | None
) -> tuple[int, int]:
    low, high = game.seat_limits(options)
    fewest = low if fewest is None else fewest
    most = high if most is None else most
    if not (low <= fewest <= high and low <= most <= high):
        raise Refusal("invalid", f"{game.title} is for {low} to {high} players.")
    if fewest > most:
        raise Refusal("invalid", "min_seats can't be more than max_seats.")
    return fewest, most
