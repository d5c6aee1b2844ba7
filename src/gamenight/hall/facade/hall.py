"""The way in to every remote method, and the two that concern the whole hall."""

import asyncio
import dataclasses
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from gamenight import __version__, messages
from gamenight.engine import Refusal
from gamenight.engine.errors import quoted
from gamenight.hall.commits import NotRead, NotSaved
from gamenight.hall.core import Core
from gamenight.hall.facade.base import LONGEST_WAIT, SIGNATURES, remote
from gamenight.hall.facade.boards import Boards
from gamenight.hall.facade.decks import Decks
from gamenight.hall.facade.people import People
from gamenight.hall.facade.play import Play
from gamenight.hall.facade.tables import LobbyAndTables
from gamenight.hall.host.commands import Host
from gamenight.hall.reports import describe_game
from gamenight.hall.signatures import (
    Data,
    Password,
    Text,
)
from gamenight.store.database import DatabaseError

log = logging.getLogger(__name__)

_READS_TRIED = 5
_OFF_THE_LOOP = frozenset(
    [
        "info",
        "create_table",
        "quick_play",
        "rematch",
        "ask",
        "replay",
        "record",
        "export_data",
        "decks",
        "deck",
        "upload_deck",
        "read_deck_file",
        "keep_deck_file",
        "remove_deck",
        "progress",
    ]
)
_ONLY_READING = frozenset(
    [
        "info",
        "account",
        "lobby",
        "poll",
        "ask",
        "table_time",
        "history",
        "my_games",
        "high_scores",
        "rankings",
        "board_sizes",
        "standing",
        "profile",
        "user_scores",
        "average_attempts",
        "decks",
        "deck",
        "progress",
    ]
)


class Hall(People, LobbyAndTables, Play, Boards, Decks):
    def __init__(self, core: Core) -> None:
        self._core, self.host = core, Host(core)
        self.calls: Counter[str] = Counter()
        self.refusals: Counter[str] = Counter()

    async def call(
        self, method: str, args: Sequence[Any], kwargs: dict[str, Any], address: str
    ) -> Any:
        """The one way in for every transport. The result is for msgspec to encode."""
        core = self._core
        try:
            core.limits.calls.spend(address)
            named = self._admitted(method, args, kwargs, address)
            work = getattr(self, method)
            if method in _OFF_THE_LOOP and core.limits.enforced:
                work = partial(_in_turn, core.limits.line_for(address), work)
            if method not in _ONLY_READING:
                return await self.committed(work(**named))
            began, tries = core.clock.now(), _READS_TRIED
            wait = min(named.get("wait", 0), LONGEST_WAIT)
            while True:
                try:
                    return await self.committed(work(**named))
                except NotSaved:  # What it showed has been undone. A poll waits out its time.
                    if wait:
                        named["wait"] = max(0, began + wait - core.clock.now())
                    if not named.get("wait") and not (tries := tries - 1):
                        raise
        except Refusal as refusal:
            self.refusals[refusal.code] += 1
            log.debug("%s from %s was refused: %s", quoted(method), address, refusal.code)
            raise

    async def committed(self, work: Awaitable[Any]) -> Any:
        commits = self._core.commits
        try:
            result = await work
        except Refusal:
            await commits.settled()  # "That table is full" tells of a change too.
            raise
        except DatabaseError as error:
            log.error("Can't read %s: %s", self._core.database.path, error)
            raise NotRead from None
        await commits.settled()
        return result

    def _admitted(
        self, method: str, args: Sequence[Any], kwargs: dict[str, Any], address: str
    ) -> dict[str, Any]:
        signature = SIGNATURES.get(method)
        if signature is None:
            raise Refusal("not_found", f"The hall has no method {quoted(method)}.")
        self.calls[method] += 1
        named = signature.bind(args, kwargs)
        if signature.passes and named.get("token") is None:
            self._core.door.check_hall_password(named.get("hall_password"), address)
        for name in signature.passes:
            if (given := named.pop(name)) is not None and name == "token":
                self._player(given)
        if signature.takes_address:
            named["address"] = address
        return named

    @remote
    async def info(self, token: Text | None = None) -> messages.Info:
        core, config = self._core, self._core.config
        context = dataclasses.replace(core.context, player=self._anyone(token))
        games = await asyncio.to_thread(
            lambda: [describe_game(name, game, context) for name, game in core.games.items()]
        )
        offered = core.house.offered
        return messages.Info(
            config.name,
            __version__,
            messages.PROTOCOL,
            core.identity.id,
            [game for game in games if game.id in offered],
            [game for game in games if game.id not in offered],
            config.hall_password is not None,
            config.provider.title if config.provider else None,
            config.public_url,
        )

    @remote
    async def admin(self, key: Password, command: Text, arguments: Data | None = None) -> Any:
        self.host.check_key(key)
        return await self.host.run(command, arguments or {})


async def _in_turn(
    line: asyncio.Semaphore, work: Callable[..., Awaitable[Any]], /, **named: Any
) -> Any:
    async with line:
        return await work(**named)
