"""Follows the tables at which a player has a seat but is not looking."""

from contextlib import suppress
from typing import Any

from textual.app import App

from gamenight.client import Lobby, Refusal, Unreachable
from gamenight.tui.alerts import Alerts
from gamenight.tui.app_messages import CallToTable, NewSeat, TableWantsPlayer
from gamenight.tui.own_contests import OwnContests
from gamenight.tui.page import reporting, start_work, tell
from gamenight.tui.session import Session

_GROUP = "background table "


class BackgroundTables:
    """Polls those tables in the app's workers, and tells the app when one wants the player."""

    def __init__(self, app: App[Any], session: Session, alerts: Alerts) -> None:
        self._app, self._session, self._alerts = app, session, alerts
        self._seated: set[str] | None = None
        self._contests = OwnContests(app, session)

    def follow(self, code: str) -> None:
        """For a player who keeps a seat but goes back to the lobby."""

        async def follow() -> None:
            was_waiting, games = False, self._session.games
            with suppress(Refusal, Unreachable):
                async for update in self._session.follow(code):
                    table = update.table
                    if self._alerts.note(update, games.get(table.game)):
                        self._app.post_message(TableWantsPlayer(table, just_started=was_waiting))
                    was_waiting = table.status == "waiting"
                    alone = len(table.seats) == 1 and not was_waiting
                    if update.seat is None or table.results or alone:
                        break
            self._alerts.forget(code)

        start_work(self._app, follow, _GROUP + code)

    def unfollow(self, code: str) -> None:
        self._app.workers.cancel_group(self._app, _GROUP + code)

    def stop_watching(self, code: str) -> None:
        """For a spectator who goes back to the lobby."""

        async def stop() -> None:
            # Tried once only: by a later try the player might have sat down there.
            with suppress(Refusal, Unreachable):
                await self._session.once(self._session.me.leave, code, resign=False)

        self._app.run_worker(stop())

    def stand_up(self, code: str) -> None:
        """For an unready player who goes back to the lobby. The hall says if they keep the seat."""

        async def stand_up() -> None:
            session = self._session
            if await session.knows_mine() and await session.call(session.me.step_away, code):
                self._alerts.forget(code)
                tell(self._app, "You were not ready, so you have left that table.")
            else:
                self.follow(code)

        # In the table's group, so that going back to the table calls it off.
        start_work(self._app, reporting(self._app, stand_up), _GROUP + code)

    def notice_seats(self, lobby: Lobby) -> None:
        """Tells the app of the player's new seats. One that the host has given calls them."""
        self._contests.notice(lobby)
        mine = (
            {one.table for one in lobby.you.seats if one.seat is not None} if lobby.you else set()
        )
        known, self._seated = self._seated, mine | (self._seated or set())
        for table in lobby.tables if known is not None else ():
            if table.id in mine and table.id not in (known or ()) and not table.contest:
                self._app.post_message((CallToTable if table.hosted else NewSeat)(table.id))

    def close(self) -> None:
        self._seated = None
        self._contests.close()
        for worker in list(self._app.workers):
            if worker.group.startswith(_GROUP):
                worker.cancel()
                self._alerts.forget(worker.group.removeprefix(_GROUP))
