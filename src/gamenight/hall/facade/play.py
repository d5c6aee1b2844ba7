"""Remote methods: playing, and looking back."""

from typing import Any

import msgspec

from gamenight import messages
from gamenight.hall import replays
from gamenight.hall.facade.base import Part, page, page_size, remote
from gamenight.hall.signatures import (
    Count,
    Data,
    Flag,
    RequestId,
    Seconds,
    Text,
)


class Play(Part):
    @remote
    async def move(
        self, token: Text, table: Text, action: Data, request_id: RequestId | None = None
    ) -> messages.Update:
        core = self._core
        player, found = self._player(token), core.tables.find(table)
        step = core.dealer.move(found, player, action, request_id)
        return core.reports.update(found, player, [step])

    @remote
    async def poll(
        self, token: Text, table: Text, since: Count = 0, wait: Seconds = 0
    ) -> messages.Update:
        find, player = self._core.tables.find, self._player(token)
        found = self._in_sight(player, table)
        if wait and found.record.seq <= since:
            code = found.record.code
            await self._wait(token, player, code, wait, lambda: find(code).record.seq > since)
            found = self._in_sight(player, code)
        return self._core.reports.update(
            found, player, found.steps_after(since), found.chat_after(since)
        )

    @remote
    async def ask(self, token: Text, table: Text, query: Data) -> Any:
        core, player = self._core, self._player(token)
        found = self._in_sight(player, table)
        return await core.backstage.ask(found, player, query, core.commits.settled)

    @remote
    async def table_time(self, token: Text, table: Text) -> int:
        self._player(token)
        return self._core.dealer.time_at(self._core.tables.find(table))

    @remote
    async def history(
        self, token: Text, table: Text, limit: Count | None = None, offset: Count = 0
    ) -> list[messages.PastMove]:
        player = self._player(token)
        found = self._in_sight(player, table)
        return found.history(found.seat_of(player))[page(limit, offset)]

    @remote
    async def my_games(
        self, token: Text, active: Flag = False, limit: Count | None = None, offset: Count = 0
    ) -> list[messages.Table]:
        core, player = self._core, self._player(token)
        unfinished = [
            table.record
            for table in core.tables.involving(player)
            if (player in table.people if active else table.seat_of(player) is not None)
        ]
        records = sorted(unfinished, key=lambda record: -record.id)[page(limit, offset)]
        if not active:
            room, skipped = page_size(limit) - len(records), max(0, offset - len(unfinished))
            records += core.store.finished_tables_of(player, room, skipped)
        return [core.reports.table(record) for record in records]

    @remote
    async def replay(
        self,
        token: Text,
        table: Text,
        seat: Count | None = None,
        limit: Count | None = None,
        offset: Count = 0,
    ) -> msgspec.Raw:
        player = self._player(token)
        found = self._in_sight(player, table)
        self._core.limits.long_reads.spend(player)
        return await replays.replay_for(self._core, found, player, seat, offset, page_size(limit))

    @remote
    async def record(self, token: Text, table: Text) -> msgspec.Raw:
        player = self._player(token)
        found = self._in_sight(player, table)
        self._core.limits.long_reads.spend(player)
        return await replays.record_for(self._core, found)
