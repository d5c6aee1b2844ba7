"""Getting someone a table: a new one, any open one, or the same company again.

Two players may ask at once, so each method looks again after it has awaited a preparation.
"""

from contextlib import suppress
from functools import partial
from typing import Annotated

from msgspec import Meta

from gamenight import messages
from gamenight.engine import Refusal
from gamenight.hall.accounts.admission import Admission
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.rpc.arguments import Caller, Count, Data, Flag, Text
from gamenight.hall.rpc.dispatcher import Gate
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.access import Access, deck_owner_needed, is_in_sight
from gamenight.hall.tables.preparer import GamePreparer, Setup
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.quota import TableQuota
from gamenight.hall.tables.records import SeatRecord
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.seating import Seating, Terms
from gamenight.hall.tables.table import Table

TurnSeconds = Annotated[int, Meta(ge=1, le=3600, description="a whole number from 1 to 3600")]


class Matchmaker:
    """The remote methods that may have to prepare a game and open a table."""

    def __init__(
        self,
        tables: Tables,
        access: Access,
        seating: Seating,
        preparer: GamePreparer,
        presenter: Presenter,
        quota: TableQuota,
        players: Players,
        presence: Presence,
        admission: Admission,
        gate: Gate,
        changes: Changes,
    ) -> None:
        self._tables, self._seating, self._preparer = tables, seating, preparer
        self._presenter, self._quota, self._presence = presenter, quota, presence
        self._access, self._players, self._gate, self._changes = access, players, gate, changes
        self._visible_to = admission.visible_to

    @remote(off_loop=True)
    async def create_table(
        self,
        caller: Caller,
        game: Text,
        options: Data | None = None,
        max_seats: Count | None = None,
        private: Flag | None = None,
        min_seats: Count | None = None,
        turn_seconds: TurnSeconds | None = None,
        *,
        address: str,
    ) -> messages.Table:
        """Opens a table, with the caller in seat 0. By default it is private if its deck is."""
        self._quota.check_address(address)
        setup = await self._preparer.prepare(game, options or {}, caller.id)
        self._gate.admit(caller.token)
        with self._changes.atomic():
            terms = Terms(min_seats, max_seats, private, turn_seconds)
            return self._given(self._seating.open(caller.id, setup, terms), address)

    @remote(off_loop=True, repeatable=True)
    async def quick_play(self, caller: Caller, game: Text, *, address: str) -> messages.Table:
        """Sits at the oldest public table with room and someone online, or opens one for two."""
        self._quota.check_address(address)
        table = self._table_to_join(caller.id, game)
        if table is None:
            setup = await self._preparer.prepare(game, {}, caller.id)
            self._gate.admit(caller.token)
            table = self._table_to_join(caller.id, game)
        with self._changes.atomic():
            if table is None:
                fewest, most = setup.game.seat_limits(setup.options)
                table = self._seating.open(caller.id, setup, Terms(min(most, max(2, fewest))))
            self._seating.sit(table, caller.id)
            return self._given(table, address)

    @remote(off_loop=True, repeatable=True)
    async def rematch(
        self, caller: Caller, table: Text, ready: Flag = True, *, address: str
    ) -> messages.Table:
        """Sits at a new table like a finished one, with seats kept for the others."""
        self._quota.check_address(address)
        player, old = caller.id, self._access.table(table, caller.id)
        if old.seat_of(player) is None:
            message = "Only those who played can ask for a rematch."
            raise Refusal("forbidden", message, "did_not_play")
        record = old.record
        if record.status != "finished":
            raise Refusal("conflict", "That game is not over yet.", "not_finished")
        # An earlier rematch may have been cancelled, or played to its end.
        if not self._tables.is_open(record.rematch):
            setup = await self._prepare_again(old, player)
            self._gate.admit(caller.token)
            old = self._tables.find(table)
        with self._changes.atomic():
            if old.record.rematch and self._tables.is_open(old.record.rematch):
                new = self._tables.find(old.record.rematch)
            else:
                new = self._seating.open(player, setup, self._same_again(old, player, setup))
                self._tables.changed(old, rematch=new.code)
            self._seating.sit(new, player, invited=True)
            if ready:
                self._seating.ready(new, player, True)
            return self._given(new, address)

    async def _prepare_again(self, old: Table, player: int) -> Setup:
        """From the decks of whoever opened the table, but only if they are to play again."""
        record, owner = old.record, old.record.opened_by
        coming = self._awaited(old, player)
        places = {
            before: after
            for before, seat in enumerate(record.seats, 1)
            for after, one in enumerate(coming, 1)
            if one is seat
        }
        prepare = partial(self._preparer.prepare, record.game, record.options, places=places)
        if owner != player:
            if owner and any(seat.player == owner for seat in coming):
                with suppress(Refusal):  # It would tell what decks the owner has now.
                    return await prepare(owner)
            if record.deck_owner or record.erased:
                raise deck_owner_needed()
        return await prepare(player)

    def _same_again(self, old: Table, player: int, setup: Setup) -> Terms:
        record, awaited = old.record, self._awaited(old, player)
        if setup.private_options and setup.player in self._players.deleted():  # Meanwhile.
            raise deck_owner_needed()
        fewest, _ = old.game.seat_limits(record.options)
        return Terms(
            min_seats=max(len(awaited), min(2, len(record.seats)), fewest),
            max_seats=record.max_seats,
            # Only someone who made a public table on a private deck has said that it may be one.
            private=record.private or (False if record.deck_owner else None),
            turn_seconds=record.turn_seconds,
            bots=[seat.level for seat in awaited if seat.level and not seat.owner],
            lineup=[seat.owner for seat in awaited],
            rematch_of=old.code,
        )

    def _awaited(self, old: Table, player: int) -> list[SeatRecord]:
        """Rotated by one. Nobody waits for someone who left, or who had to be stood in for."""
        seats = old.record.rotated_seats
        stayed = (seat.player for seat in seats if seat.player and not (seat.left or seat.bot))
        coming = {None, player, *(one for one in stayed if one in self._players)}
        return [seat for seat in seats if seat.owner in coming]

    def _given(self, table: Table, address: str) -> messages.Table:
        self._quota.note(address, table.code)
        return self._presenter.encoded(table)

    def _table_to_join(self, player: int, game_id: str) -> Table | None:
        """The oldest with somebody else waiting at it, else the player's own."""
        waiting = [
            table
            for table in self._tables.unfinished()
            if table.record.game == game_id
            and table.record.status == "waiting"
            and not (table.record.private or table.record.lineup or table.record.awaited)
            and is_in_sight(table, self._visible_to(player))
        ]
        for table in waiting:
            room = player in table.people or len(table.record.seats) < table.record.max_seats
            if room and any(self._presence.is_online(one) for one in table.people if one != player):
                return table
        own = (table for table in waiting if player in table.people and table.record.min_seats > 1)
        return next(own, None)
