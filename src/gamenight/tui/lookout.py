"""Follows the tables at which a player has a seat but is not looking."""

from contextlib import suppress
from typing import TYPE_CHECKING

from gamenight.client import Lobby, Refusal, Unreachable
from gamenight.display import people_at, table_title
from gamenight.tui.page import start_work
from gamenight.tui.screens.table import TableScreen

if TYPE_CHECKING:
    from gamenight.tui.app import GamenightApp

_GROUP = "watching over "


class Lookout:
    def __init__(self, client: "GamenightApp") -> None:
        self._client = client
        self._hosted: set[str] | None = None

    def stop_watching(self, code: str) -> None:
        session = self._client.session

        async def stop() -> None:
            # Tried once only: by a later try the player might have sat down there.
            with suppress(Refusal, Unreachable):
                await session.once(session.me.leave, code, resign=False)

        self._client.run_worker(stop())

    def keep_an_eye_on(self, code: str) -> None:
        """For a player who keeps a seat but goes back to the lobby."""
        client = self._client

        async def follow() -> None:
            was_waiting, games = False, client.session.games
            with suppress(Refusal, Unreachable):
                async for update in client.session.follow(code):
                    table = update.table
                    wanted = client.alerts.note(update, games.get(table.game))
                    busy = any(screen.in_play for screen in self._open_tables())
                    if wanted and was_waiting and (table.hosted or not busy):
                        client.call_later(client.call_to_table, code)
                    elif wanted:
                        client.tell(f"Your game of {table_title(games, table)} wants you.")
                    was_waiting = table.status == "waiting"
                    alone = len(table.seats) == 1 and not was_waiting
                    if update.seat is None or table.results or alone:
                        break
            client.alerts.forget(code)

        start_work(client, follow, _GROUP + code)

    def follow_the_host(self, lobby: Lobby) -> None:
        """Goes to a table at which the host has just seated the player."""
        me = self._client.session.me.name
        mine = {table.id for table in lobby.tables if table.hosted and me in people_at(table)}
        known, self._hosted = self._hosted, mine | (self._hosted or set())
        for code in mine - known if known is not None else ():
            if code not in (screen.code for screen in self._open_tables()):
                self._client.call_later(self._client.call_to_table, code)

    def look_away(self, code: str) -> None:
        self._client.workers.cancel_group(self._client, _GROUP + code)

    def close(self) -> None:
        self._hosted = None
        for worker in list(self._client.workers):
            if worker.group.startswith(_GROUP):
                worker.cancel()
                self._client.alerts.forget(worker.group.removeprefix(_GROUP))

    def _open_tables(self) -> list[TableScreen]:
        return [screen for screen in self._client.screen_stack if isinstance(screen, TableScreen)]
