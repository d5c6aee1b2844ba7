"""The remote object. It authenticates, checks types and delegates; docs/api.md describes it."""

import asyncio
import dataclasses
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

import msgspec

from gamenight import __version__, messages
from gamenight.engine import Refusal
from gamenight.engine.errors import quoted
from gamenight.flashcards.model import Flashcard
from gamenight.hall import lobby as lobby_module
from gamenight.hall.accounts import CODE_SECONDS
from gamenight.hall.commits import NotSaved
from gamenight.hall.core import Core
from gamenight.hall.leaderboards import GameBoards
from gamenight.hall.reports import Row, describe_game
from gamenight.hall.seating import Terms
from gamenight.hall.signatures import (
    Cards,
    Count,
    Data,
    Flag,
    Level,
    NewPassword,
    Order,
    Password,
    Period,
    RequestId,
    Seconds,
    Signature,
    Text,
    TurnSeconds,
)
from gamenight.hall.table import Table

LONGEST_WAIT = 30
DEFAULT_PAGE = 1_000
LARGEST_PAGE = 10_000

SIGNATURES: dict[str, Signature] = {}

MethodT = TypeVar("MethodT", bound=Callable[..., Awaitable[Any]])


def remote(method: MethodT) -> MethodT:
    SIGNATURES[method.__name__] = Signature(method)
    return method


def _page_size(limit: int | None) -> int:
    return DEFAULT_PAGE if limit is None else min(limit, LARGEST_PAGE)


def _page(limit: int | None, offset: int) -> slice:
    return slice(offset, offset + _page_size(limit))


class Hall:
    def __init__(self, core: Core, name: str) -> None:
        self._core, self._name = core, name

    async def call(
        self, method: str, args: Sequence[Any], kwargs: dict[str, Any], address: str
    ) -> Any:
        """The one way in for every transport. The result is for msgspec to encode."""
        self._core.limits.calls.spend(address)
        signature = SIGNATURES.get(method)
        if signature is None:
            raise Refusal("not_found", f"The hall has no method {quoted(method)}.")
        named = signature.bind(args, kwargs)
        if signature.takes_address:
            named["address"] = address
        try:
            return await self._committed(method, named)
        except NotSaved:
            if method not in ("poll", "lobby"):
                raise
            return await self._committed(method, named)  # What woke it has been undone.

    async def _committed(self, method: str, named: dict[str, Any]) -> Any:
        try:
            result = await getattr(self, method)(**named)
        except Refusal:
            await self._core.commits.settled()  # "That table is full" tells of a change too.
            raise
        await self._core.commits.settled()
        return result

    # The hall and its people

    @remote
    async def info(self, token: Text | None = None) -> messages.Info:
        core = self._core
        context = dataclasses.replace(core.context, player=self._anyone(token))
        games = [
            await asyncio.to_thread(describe_game, game_id, game, context)
            for game_id, game in core.games.items()
        ]
        return messages.Info(self._name, __version__, messages.PROTOCOL, core.identity.id, games)

    @remote
    async def join(
        self, name: Text, password: Password | None = None, *, address: str
    ) -> messages.Session:
        player, token = await self._core.accounts.join(name, password, address)
        self._core.presence.touch(player.id)
        return messages.Session(token, player.name)

    @remote
    async def account(self, token: Text) -> Row:
        self._player(token)
        player = self._core.accounts.holder_of(token)
        return {"name": player.name, "has_password": player.password_hash is not None}

    @remote
    async def set_password(self, token: Text, password: NewPassword) -> None:
        self._player(token)
        await self._core.accounts.set_password(token, password)

    @remote
    async def sign_in_code(self, token: Text) -> Row:
        code = self._core.accounts.new_sign_in_code(self._player(token))
        return {"code": code, "seconds": CODE_SECONDS}

    @remote
    async def lobby(
        self,
        token: Text | None = None,
        since: Count = 0,
        wait: Seconds = 0,
        limit: Count | None = None,
        offset: Count = 0,
    ) -> msgspec.Raw:
        player = self._anyone(token)
        lobby = self._core.lobby
        await self._wait(player, lobby_module.TOPIC, wait, lambda: lobby.seq > since)
        return lobby.encoded(offset, _page_size(limit))

    # Tables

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
    ) -> messages.Table:
        core, player = self._core, self._player(token)
        setup = await core.backstage.prepare(game, core.game(game), options or {}, player)
        terms = Terms(min_seats, max_seats, private, turn_seconds)
        return core.reports.table(core.seating.open(player, setup, terms).record)

    @remote
    async def quick_play(self, token: Text, game: Text) -> messages.Table:
        core, player = self._core, self._player(token)
        table = await core.matchmaker.quick_play(player, game, core.game(game))
        return core.reports.table(table.record)

    @remote
    async def rematch(self, token: Text, table: Text) -> messages.Table:
        again = await self._core.matchmaker.rematch(self._player(token), table)
        return self._core.reports.table(again.record)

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
        self._core.chat.say(self._player(token), table, text)

    # Playing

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
        find = self._core.tables.find
        player = self._player(token)
        code = self._in_sight(player, table).code
        await self._wait(player, code, wait, lambda: find(code).record.seq > since)
        found = self._in_sight(player, code)
        return self._core.reports.update(
            found, player, found.steps_after(since), found.chat_after(since)
        )

    @remote
    async def ask(self, token: Text, table: Text, query: Data) -> Any:
        player = self._player(token)
        return await self._core.backstage.ask(self._in_sight(player, table), player, query)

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
        return found.history(found.seat_of(player))[_page(limit, offset)]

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
        records = sorted(unfinished, key=lambda record: -record.id)[_page(limit, offset)]
        if not active:
            room, skipped = _page_size(limit) - len(records), max(0, offset - len(unfinished))
            records += core.store.finished_tables_of(player, room, skipped)
        return [core.reports.table(record) for record in records]

    # Leaderboards

    @remote
    async def high_scores(
        self,
        game: Text,
        limit: Count | None = None,
        period: Period = "all",
        options: Data | None = None,
        offset: Count = 0,
    ) -> list[Row]:
        entries = self._boards(game).board(period, options).high_scores[_page(limit, offset)]
        return [self._core.reports.score(score) for _, _, score in entries]

    @remote
    async def rankings(
        self,
        game: Text,
        limit: Count | None = None,
        period: Period = "all",
        options: Data | None = None,
        offset: Count = 0,
        by: Order = "standard",
    ) -> list[Row]:
        boards = self._boards(game)
        board = boards.board(period, options)
        players = board.ladders[by].page(offset, _page_size(limit))
        return [self._core.reports.ranking(boards, board, by, player) for player in players]

    @remote
    async def board_sizes(self, game: Text, period: Period = "all") -> list[Row]:
        return self._boards(game).sizes(period)

    @remote
    async def standing(
        self, name: Text, game: Text, period: Period = "all", options: Data | None = None
    ) -> Row:
        player, boards = self._core.accounts.named(name), self._boards(game)
        return self._core.reports.standing(boards, boards.board(period, options), player.id)

    @remote
    async def profile(self, name: Text) -> Row:
        core = self._core
        player = core.accounts.named(name)
        games = {game: core.reports.career(self._boards(game), player.id) for game in core.games}
        return {"name": player.name, "online": core.presence.is_online(player.id), "games": games}

    @remote
    async def user_scores(
        self, name: Text, limit: Count | None = None, offset: Count = 0
    ) -> list[Row]:
        core = self._core
        scores = core.store.scores_of(core.accounts.named(name).id, _page_size(limit), offset)
        return [core.reports.score(score) for score in scores]

    # Flashcards

    @remote
    async def decks(
        self, limit: Count | None = None, offset: Count = 0, token: Text | None = None
    ) -> list[Row]:
        return (await self._core.library.decks(self._anyone(token)))[_page(limit, offset)]

    @remote
    async def deck(
        self, name: Text, limit: Count | None = None, offset: Count = 0, token: Text | None = None
    ) -> list[Flashcard]:
        return (await self._core.library.cards(self._anyone(token), name))[_page(limit, offset)]

    @remote
    async def upload_deck(
        self,
        token: Text,
        name: Text,
        cards: Cards,
        private: Flag = False,
        replace: Flag = False,
        offset: Count = 0,
        more: Flag = False,
    ) -> Row | None:
        player, library = self._player(token), self._core.library
        library.receive(player, name, cards, offset)
        return None if more else await library.keep(player, private, replace)

    @remote
    async def remove_deck(self, token: Text, name: Text) -> None:
        await self._core.library.remove(self._player(token), name)

    @remote
    async def progress(
        self, token: Text, limit: Count | None = None, offset: Count = 0
    ) -> list[Row]:
        return (await self._core.library.progress(self._player(token)))[_page(limit, offset)]

    @remote
    async def average_attempts(self) -> float | None:
        return self._boards("wordmatch").mean("attempts")

    def _player(self, token: str) -> int:
        player = self._core.accounts.holder_of(token).id
        self._core.presence.touch(player)
        return player

    def _anyone(self, token: str | None) -> int | None:
        return None if token is None else self._player(token)

    def _in_sight(self, player: int, code: str) -> Table:
        table = self._core.tables.find(code)
        self._core.dailies.check_may_see(table, player)
        return table

    def _boards(self, game: str) -> GameBoards:
        self._core.game(game)
        return self._core.leaderboards.of(game)

    def _at_table(
        self, act: Callable[..., None], token: str, code: str, *more: object
    ) -> messages.Table:
        player, table = self._player(token), self._core.tables.find(code)
        act(table, player, *more)
        return self._core.reports.table(table.record)

    async def _wait(
        self, player: int | None, topic: str, seconds: float, has_news: Callable[[], bool]
    ) -> None:
        if not seconds or has_news():
            return
        core = self._core
        end = core.clock.now() + min(seconds, LONGEST_WAIT)
        with core.presence.polling(player):
            while await core.waiters.wait(topic, end - core.clock.now()) and not has_news():
                pass
