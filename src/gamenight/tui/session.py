"""The client's connection to one hall: calls that never block the screen, and reconnecting."""

import asyncio
import logging
import threading
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, ParamSpec, TypeVar

from gamenight.client import Hall, Info, Lobby, Player, Refusal, Unreachable, Update
from gamenight.client.saved import SavedSignIns
from gamenight.display import people_at
from gamenight.engine.bots import SeatLevel
from gamenight.messages import Account, Contest, GameInfo, OwnSeat, You
from gamenight.net.proxy import RemoteError

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

Halls = list[tuple[str, Hall]]
"""Those to choose from, each after its name."""

# Short, since behind a tunnel or a frozen process only a poll's end shows that we have gone.
POLL_SECONDS = 4
_RETRY_SECONDS = 0.5
_CONTEST_PAUSE_SECONDS = 0.3


async def in_thread(call: Callable[[], T]) -> T:
    """In a daemon thread, since a pool's would hold up quitting until its long poll returned."""
    outcome: Future[T] = Future()

    def run() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(call())
            except Exception as error:
                outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(outcome)


def is_lasting(error: Exception) -> bool:
    """The hall answers but can't be used, as when its certificate or its protocol is another."""
    return isinstance(error, Unreachable) and type(error) not in (Unreachable, RemoteError)


class Session:
    """One visit to a hall: makes its calls in threads, and knows who is signed in."""

    me: Player

    def __init__(self, hall: Hall, info: Info, on_connection: Callable[[bool], object]) -> None:
        self.hall, self.info, self._on_connection = hall, info, on_connection
        self.connected = True
        self.reconnections = 0
        self.bot_level: SeatLevel = "medium"
        """For the bots that the player adds."""
        self.table_notes: dict[tuple[str, str], dict[str, Any]] = {}
        self.announcement = ""
        self.class_name: str | None = None
        """The player's, as the lobby last had it."""
        self.signing_out = asyncio.Lock()
        """Held by a player who is ending their own sign-in, whose polls it refuses first."""
        self._reconnecting = asyncio.Lock()
        self._knows_mine: dict[int, bool] = {}
        """By `reconnections`, since a hall may come back as another release."""

    @property
    def games(self) -> dict[str, GameInfo]:
        return {game.id: game for game in self.info.every_game}

    def level_in(self, game: str) -> SeatLevel:
        """The chosen level, or the highest that this game has."""
        is_lacking = self.bot_level == "expert" and not self.games[game].has_expert
        return "hard" if is_lacking else self.bot_level

    async def refresh_info(self, signed_in: bool = False) -> None:
        """For a player who is signed in, the choices include their private decks."""
        self.info = await self.call(self.me.info if signed_in else self.hall.info)

    async def refresh_account(self) -> Account:
        """The host may have renamed the player."""
        account = await self.call(self.me.typed, "account", Account)
        await self._take_name(account.name)
        return account

    async def knows_mine(self) -> bool:
        """False for a hall from before `mine`, which also lacks the methods that came with it."""
        if self.reconnections not in self._knows_mine:
            try:
                await self.call(self.me.call, "lobby", limit=0, mine=True)
            except Refusal as refusal:
                if refusal.code != "invalid":
                    return True
                self._knows_mine = {self.reconnections: False}
            else:
                self._knows_mine = {self.reconnections: True}
        return self._knows_mine[self.reconnections]

    async def own_lobby(self, since: int) -> Lobby:
        """The next news of the lobby, always with `you`, and with their tables first."""
        me = self.me
        lobby = await self.poll(partial(me.lobby, mine=await self.knows_mine()), since)
        if lobby.you:
            await self._take_name(lobby.you.name)
            self.class_name = lobby.you.class_name
            own = {seat.table for seat in lobby.you.seats}
            lobby.tables.sort(key=lambda table: table.id not in own)
            return lobby
        if all(person.name != me.name for person in lobby.players):
            await self.refresh_account()
        seats = [
            OwnSeat(table.id, seat, your_turn=False, away=False)
            for table in lobby.tables
            if (seat := people_at(table).get(me.name)) is not None and not table.seats[seat].left
        ]
        lobby.you = You(me.name, seats)
        return lobby

    async def _take_name(self, name: str) -> None:
        me = self.me
        if name != me.name:
            me.name = name
            with suppress(OSError):
                await in_thread(partial(SavedSignIns(self.info.id).save, name, me.token))

    async def call(self, method: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Waits out any outage. Only for calls that are safe to repeat."""
        while True:
            try:
                return await self.once(method, *args, **kwargs)
            except Unreachable as error:
                if is_lasting(error):
                    raise
                await self._reconnect()
            except Refusal:
                async with self.signing_out:
                    raise

    async def once(self, method: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises `Unreachable` rather than do something twice, or long after it was asked for."""
        return await in_thread(partial(method, *args, **kwargs))

    async def poll(self, method: Callable[..., T], *args: object) -> T:
        """A screen must go on following when the hall is too busy, or can't save, for a while."""
        while True:
            try:
                return await self.call(method, *args, POLL_SECONDS)
            except Refusal as refusal:
                if refusal.code != "limit":
                    raise
                await asyncio.sleep(_RETRY_SECONDS)

    async def follow(self, code: str) -> AsyncGenerator[Update, None]:
        """The table as it is, then after each change."""
        seq = 0
        while True:
            update = await self.poll(self.me.poll, code, seq)
            if update.seq != seq:
                seq = update.seq
                yield update
            else:  # A hall that never waits must not set this spinning.
                await asyncio.sleep(0.02)

    async def follow_contest(self, code: str) -> AsyncGenerator[Contest, None]:
        """The contest in brief, after each poll, whether or not it has changed."""

        def ask(since: int, wait: float) -> Contest:
            how = {"since": since, "wait": wait, "brief": True}
            return self.me.typed("contest", Contest, contest=code, **how)

        seq = 0
        while True:
            contest = await self.poll(ask, seq)
            seq = contest.seq
            yield contest
            await asyncio.sleep(_CONTEST_PAUSE_SECONDS)  # Each arrival wakes the whole room.

    async def join_contest(self, code: str) -> None:
        await self.once(self.me.call, "join_contest", contest=code, brief=True)

    async def _reconnect(self) -> None:
        waited = self._reconnecting.locked()
        async with self._reconnecting:
            while not waited:
                self._set_connected(False)
                await asyncio.sleep(_RETRY_SECONDS)
                try:
                    await self.once(self.hall.call, "lobby", limit=0)
                except Unreachable as error:
                    if is_lasting(error):
                        raise
                    continue
                except Refusal:  # It is there, and the call that was cut off will be told why.
                    pass
                self.reconnections += 1
                self._set_connected(True)
                return

    def _set_connected(self, connected: bool) -> None:
        if connected != self.connected:
            self.connected = connected
            log.info("The hall is back" if connected else "The connection to the hall is lost")
            self._on_connection(connected)
