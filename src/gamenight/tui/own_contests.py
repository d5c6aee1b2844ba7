"""Follows the contests that the player is in, whatever screen is open."""

from functools import partial
from typing import Any

from textual.app import App

from gamenight.client import Lobby, Refusal
from gamenight.messages import Contest
from gamenight.tui.app_messages import CallToTable, ContestNews
from gamenight.tui.page import reporting, start_work
from gamenight.tui.session import Session

_GROUP = "own contest"


class OwnContests:
    """Calls the player to each round's table. A covered lobby would tell of it too late to race."""

    def __init__(self, app: App[Any], session: Session) -> None:
        self._app, self._session = app, session
        self._followed: set[str] = set()

    def notice(self, lobby: Lobby) -> None:
        for code in {*(lobby.you.contests if lobby.you else ())} - self._followed:
            self._followed.add(code)
            start_work(self._app, reporting(self._app, partial(self._follow, code)), _GROUP + code)

    def close(self) -> None:
        for code in self._followed:
            self._app.workers.cancel_group(self._app, _GROUP + code)

    async def _follow(self, code: str) -> None:
        before: Contest | None = None
        try:
            async for contest in self._session.follow_contest(code):
                if not is_in(contest) or (contest.status == "finished" and not before):
                    return
                is_called = await self._call_to_table(contest, before)
                if not is_called and not (before and _stage(before) == _stage(contest)):
                    self._app.post_message(ContestNews(contest, is_first=not before))
                if contest.status == "finished":
                    return
                before = contest
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
        finally:
            self._followed.discard(code)

    async def _call_to_table(self, contest: Contest, before: Contest | None) -> bool:
        table = contest.your_table
        if not (table and contest.in_play) or (before and before.your_table == table):
            return False
        try:
            update = await self._session.call(self._session.me.poll, table)
        except Refusal:  # The host has closed it.
            return False
        seat = None if update.seat is None else update.table.seats[update.seat]
        if is_playing := bool(seat and not seat.left and not update.table.results):
            self._app.post_message(CallToTable(table))
        return is_playing


def is_in(contest: Contest) -> bool:
    return bool(contest.you and not contest.you.left)


def _stage(contest: Contest) -> tuple[object, ...]:
    return contest.status, contest.round, contest.in_play
