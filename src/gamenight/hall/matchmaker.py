"""Finding a table for someone: any open one, or the same company again.

Two players may ask at once, so each method looks again after it has awaited a preparation.
"""

from collections.abc import Callable

from gamenight.engine import Refusal
from gamenight.engine.game import AnyGame
from gamenight.hall.backstage import Backstage
from gamenight.hall.people.presence import Presence
from gamenight.hall.seating import Seating, Terms
from gamenight.hall.table import Table
from gamenight.hall.tables import Tables

Caller = Callable[[], int]
"""The player who asks. It refuses once they are signed out, banned or deleted."""


class Matchmaker:
    def __init__(
        self, tables: Tables, seating: Seating, presence: Presence, backstage: Backstage
    ) -> None:
        self._backstage = backstage
        self._tables, self._seating, self._presence = tables, seating, presence

    async def quick_play(self, caller: Caller, game_id: str, game: AnyGame) -> Table:
        player = caller()
        table = self._open_table(player, game_id)
        if table is None:
            setup = await self._backstage.prepare(game_id, game, {}, player)
            caller()
            fewest, most = game.seat_limits(setup.options)
            terms = Terms(min_seats=min(most, max(2, fewest)))
            table = self._open_table(player, game_id) or self._seating.open(player, setup, terms)
        self._seating.sit(table, player)
        return table

    async def rematch(self, caller: Caller, code: str) -> Table:
        player, old = caller(), self._tables.find(code)
        if old.seat_of(player) is None:
            raise Refusal("forbidden", "Only those who played can ask for a rematch.")
        if old.record.status != "finished":
            raise Refusal("conflict", "That game is not over yet.")
        table = self._rematch_of(old)
        if table is None:
            record = old.record
            setup = await self._backstage.prepare(
                record.game, old.game, record.options, record.opened_by or player
            )
            caller()
            old = self._tables.find(code)
            table = self._rematch_of(old)
            if table is None:
                table = self._seating.open(player, setup, _same_again(old, player))
                old.record.rematch = table.code
                self._tables.changed(old)
        self._seating.sit(table, player, invited=True)
        self._seating.ready(table, player, True)
        return table

    def _open_table(self, player: int, game_id: str) -> Table | None:
        """The oldest with somebody else waiting at it, else the player's own."""
        waiting = [
            table
            for table in self._tables.unfinished.values()
            if table.record.game == game_id
            and table.record.status == "waiting"
            and not (table.record.private or table.record.lineup)
        ]
        for table in waiting:
            room = player in table.people or len(table.record.seats) < table.record.max_seats
            if room and any(self._presence.is_online(one) for one in table.people if one != player):
                return table
        own = (table for table in waiting if player in table.people and table.record.min_seats > 1)
        return next(own, None)

    def _rematch_of(self, old: Table) -> Table | None:
        """None also when it has been cancelled, or played to its end."""
        return self._tables.unfinished.get(old.record.rematch or "")


def _same_again(old: Table, player: int) -> Terms:
    record = old.record
    rotated = [*record.seats[1:], record.seats[0]]
    # Nobody waits for someone who left, or who had to be stood in for.
    awaited = [s for s in rotated if s.player in (None, player) or not (s.left or s.bot)]
    return Terms(
        min_seats=max(len(awaited), min(2, len(rotated)), old.game.seat_limits(record.options)[0]),
        max_seats=record.max_seats,
        private=record.private,
        turn_seconds=record.turn_seconds,
        bots=[seat.bot for seat in rotated if seat.bot and not seat.player],
        lineup=[seat.player for seat in awaited],
    )
