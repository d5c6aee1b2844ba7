"""Remote methods: the lobby, and tables before their games."""

from collections.abc import Callable
from functools import partial

import msgspec

from gamenight import messages
from gamenight.hall import lobby as lobby_module
from gamenight.hall.facade.base import Part, page_size, remote
from gamenight.hall.seating import Terms
from gamenight.hall.signatures import Count, Data, Flag, Level, Seconds, Text, TurnSeconds
from gamenight.hall.table import Table


class LobbyAndTables(Part):
    @remote
    async def lobby(
        self,
        token: Text | None = None,
        since: Count = 0,
        wait: Seconds = 0,
        limit: Count | None = None,
        offset: Count = 0,
    ) -> msgspec.Raw:
        player, lobby = self._anyone(token), self._core.lobby
        if wait and lobby.seq <= since:
            await self._wait(token, player, lobby_module.TOPIC, wait, lambda: lobby.seq > since)
        return lobby.encoded(offset, page_size(limit))

    @remote
    async def create_table(
        self,
        token: Text,
        game: Text,
        options: Data | None = None,
        max_seats: Count | None = None,
        private: Flag = False,
        min_seats: Count | None = None,
        turn_seconds: TurnSeconds | None = None,
        *,
        address: str,
    ) -> messages.Table:
        core, player = self._core, self._player(token)
        core.limits.check_tables_from(address, core.tables.unfinished)
        setup = await core.backstage.prepare(game, core.game(game), options or {}, player)
        terms = Terms(min_seats, max_seats, private, turn_seconds)
        return self._opened(core.seating.open(self._player(token), setup, terms), address)

    @remote
    async def quick_play(self, token: Text, game: Text, *, address: str) -> messages.Table:
        core, caller = self._core, partial(self._player, token)
        caller()
        core.limits.check_tables_from(address, core.tables.unfinished)
        table = await core.matchmaker.quick_play(caller, game, core.game(game))
        return self._opened(table, address)

    @remote
    async def rematch(self, token: Text, table: Text, *, address: str) -> messages.Table:
        core, caller = self._core, partial(self._player, token)
        caller()
        core.limits.check_tables_from(address, core.tables.unfinished)
        return self._opened(await core.matchmaker.rematch(caller, table), address)

    @remote
    async def sit(self, token: Text, table: Text) -> messages.Table:
        return self._at_table(self._core.seating.sit, token, table)

    @remote
    async def watch(self, token: Text, table: Text) -> messages.Table:
        return self._at_table(self._core.seating.watch, token, table)

    @remote
    async def leave(self, token: Text, table: Text, resign: Flag = True) -> messages.Table:
        return self._at_table(self._core.seating.leave, token, table, resign)

    @remote
    async def ready(self, token: Text, table: Text, ready: Flag = True) -> messages.Table:
        return self._at_table(self._core.seating.ready, token, table, ready)

    @remote
    async def cancel(self, token: Text, table: Text) -> None:
        self._at_table(self._core.seating.cancel, token, table)

    @remote
    async def stop_waiting(self, token: Text, table: Text) -> messages.Table:
        return self._at_table(self._core.seating.stop_waiting, token, table)

    @remote
    async def add_bot(
        self, token: Text, table: Text, level: Level = "medium", seat: Count | None = None
    ) -> messages.Table:
        if seat is None:
            return self._at_table(self._core.seating.add_bot, token, table, level)
        return self._at_table(self._core.absences.give_to_bot, token, table, seat, level)

    @remote
    async def remove_bot(self, token: Text, table: Text, seat: Count) -> messages.Table:
        return self._at_table(self._core.seating.remove_bot, token, table, seat)

    @remote
    async def go_on_without(self, token: Text, table: Text, seat: Count) -> messages.Table:
        return self._at_table(self._core.absences.go_on_without, token, table, seat)

    @remote
    async def say(self, token: Text, table: Text | None, text: Text) -> None:
        self._core.chat.say(self._core.accounts[self._player(token)], table, text)

    def _opened(self, table: Table, address: str) -> messages.Table:
        self._core.limits.note_table(address, table.code)
        return self._core.reports.table(table.record)

    def _at_table(
        self, act: Callable[..., None], token: str, code: str, *more: object
    ) -> messages.Table:
        player, table = self._player(token), self._core.tables.find(code)
        act(table, player, *more)
        return self._core.reports.table(table.record)
