"""A signed-in player."""

import json
import secrets
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from gamenight.client.connection import Connection
from gamenight.engine import Options, Refusal
from gamenight.engine.bots import SeatLevel
from gamenight.messages import (
    Assignment,
    Contest,
    Format,
    Info,
    LastPlayed,
    Lobby,
    PastMove,
    Table,
    Update,
)

T = TypeVar("T")

# Well within what a call may hold, and little enough to keep nobody else waiting.
_PART_BYTES = 48_000


class Player:
    """A signed-in player, from `Hall.join` or `Hall.resume`, whose calls carry their token."""

    def __init__(self, connection: Connection, token: str, name: str) -> None:
        self._connection = connection
        self.token, self.name = token, name

    def call(self, method: str, /, **arguments: object) -> Any:
        """Any remote method that takes a token, with plain data for a result."""
        return self._connection.call(method, Any, token=self.token, **arguments)

    def info(self) -> Info:
        return self.typed("info", Info)

    def lobby(self, since: int = 0, wait: float = 0, mine: bool = False) -> Lobby:
        asked = {"mine": True} if mine else {}  # An older hall does not know it.
        return self.typed("lobby", Lobby, since=since, wait=wait, **asked)

    def create_table(
        self,
        game: str,
        options: Options | None = None,
        max_seats: int | None = None,
        private: bool | None = None,
        min_seats: int | None = None,
        turn_seconds: int | None = None,
    ) -> Table:
        """By default the table is private if its deck is."""
        stated = {} if private is None else {"private": private}  # An older hall takes no None.
        return self.typed(
            "create_table",
            Table,
            game=game,
            options=options,
            max_seats=max_seats,
            min_seats=min_seats,
            turn_seconds=turn_seconds,
            **stated,
        )

    def quick_play(self, game: str) -> Table:
        return self.typed("quick_play", Table, game=game)

    def rematch(self, table: str) -> Table:
        return self.typed("rematch", Table, table=table)

    def decline_rematch(self, table: str) -> None:
        self.call("decline_rematch", table=table)

    def step_away(self, table: str) -> bool:
        return self.typed("step_away", bool, table=table)

    def add_bot(self, table: str, level: SeatLevel = "medium", seat: int | None = None) -> Table:
        return self.typed("add_bot", Table, table=table, level=level, seat=seat)

    def add_guest(self, table: str, name: str) -> Table:
        """Seats someone on this device, for whom `move`, `poll` and `ask` then take `seat`."""
        return self.typed("add_guest", Table, table=table, name=name)

    def remove_guest(self, table: str, seat: int) -> Table:
        return self.typed("remove_guest", Table, table=table, seat=seat)

    def say(self, table: str | None, text: str) -> None:
        self.call("say", table=table, text=text)

    def upload_deck(
        self,
        name: str,
        cards: Sequence[tuple[str, str] | Mapping[str, str]],
        private: bool = False,
        replace: bool = False,
        languages: tuple[str, str] = ("", ""),
    ) -> dict[str, Any]:
        """Sends the fronts and backs, or whole cards, in as many parts as it takes."""
        rows = [it if isinstance(it, Mapping) else {"front": it[0], "back": it[1]} for it in cards]
        try:
            stated = {"languages": list(languages)} if any(languages) else {}
            return self._in_parts(name, rows, private=private, replace=replace, **stated)
        except Refusal as refusal:
            if refusal.reason != "unknown_argument":
                raise
        # A hall of an earlier release keeps no languages.
        return self._in_parts(name, rows, private=private, replace=replace)

    def send_media(self, content: bytes) -> str:
        """Sends a picture or a sound, and gives its path at the hall."""
        for offset in range(0, len(content) or 1, _PART_BYTES // 2):
            data = b64encode(content[offset : offset + _PART_BYTES // 2]).decode()
            path: str = self.call("send_media", data=data, size=len(content), offset=offset)
        return path

    def _in_parts(
        self, name: str, cards: Sequence[Mapping[str, str]], **how: Any
    ) -> dict[str, Any]:
        start = size = 0
        for end, card in enumerate(cards or [{}], 1):
            size += len(json.dumps(card)) + 2
            if size > _PART_BYTES or end >= len(cards):
                part = cards[start:end]
                how["more"] = end < len(cards)
                deck: dict[str, Any] = self.call(
                    "upload_deck", name=name, cards=part, offset=start, **how
                )
                start, size = end, 0
        return deck

    def sit(self, table: str) -> Table:
        return self.typed("sit", Table, table=table)

    def watch(self, table: str) -> Table:
        return self.typed("watch", Table, table=table)

    def leave(self, table: str, resign: bool = True) -> Table:
        return self.typed("leave", Table, table=table, resign=resign)

    def ready(self, table: str, ready: bool = True) -> Table:
        return self.typed("ready", Table, table=table, ready=ready)

    def cancel(self, table: str) -> None:
        self.call("cancel", table=table)

    def move(
        self,
        table: str,
        action: dict[str, Any],
        request_id: str | None = None,
        *,
        seat: int | None = None,
    ) -> Update:
        """Acts once, however often a poor connection makes it send."""
        request_id = request_id or secrets.token_hex(8)
        return self.typed(
            "move", Update, table=table, action=action, request_id=request_id, **_for(seat)
        )

    def poll(
        self, table: str, since: int = 0, wait: float = 0, *, seat: int | None = None
    ) -> Update:
        return self.typed("poll", Update, table=table, since=since, wait=wait, **_for(seat))

    def ask(self, table: str, query: dict[str, Any], *, seat: int | None = None) -> Any:
        return self.call("ask", table=table, query=query, **_for(seat))

    def follow(self, table: str) -> Iterator[Update]:
        """The table as it is, then after each change, up to the end of its game."""
        seq = 0
        while True:
            update = self.poll(table, seq, wait=30)
            if update.seq > seq:
                seq = update.seq
                yield update
            if update.table.status == "finished":
                return

    def history(
        self, table: str, limit: int | None = None, offset: int = 0, *, seat: int | None = None
    ) -> list[PastMove]:
        return self.typed(
            "history", list[PastMove], table=table, limit=limit, offset=offset, **_for(seat)
        )

    def my_games(
        self, active: bool = False, limit: int | None = None, offset: int = 0
    ) -> list[Table]:
        return self.typed("my_games", list[Table], active=active, limit=limit, offset=offset)

    def cards_due(self) -> int:
        return self.typed("cards_due", int)

    def assignments(self) -> list[Assignment]:
        return self.typed("assignments", list[Assignment])

    def last_played(self) -> LastPlayed | None:
        last: LastPlayed | None = self._connection.call(
            "last_played", LastPlayed | None, token=self.token
        )
        return last

    def create_contest(
        self, title: str, rounds: Sequence[dict[str, Any]], format: Format = "swiss"
    ) -> Contest:
        """The player organises it, and plays only if they join."""
        return self.typed("create_contest", Contest, title=title, rounds=[*rounds], format=format)

    def join_contest(self, contest: str) -> Contest:
        return self.typed("join_contest", Contest, contest=contest)

    def leave_contest(self, contest: str) -> Contest:
        return self.typed("leave_contest", Contest, contest=contest)

    def start_round(self, contest: str) -> Contest:
        return self.typed("start_round", Contest, contest=contest)

    def end_round(self, contest: str) -> Contest:
        return self.typed("end_round", Contest, contest=contest)

    def contest(self, contest: str, since: int = 0, wait: float = 0) -> Contest:
        return self.typed("contest", Contest, contest=contest, since=since, wait=wait)

    def typed(self, method: str, shape: type[T], /, **arguments: object) -> T:
        result: T = self._connection.call(method, shape, token=self.token, **arguments)
        return result


def _for(seat: int | None) -> dict[str, int]:
    return {} if seat is None else {"seat": seat}  # An older hall does not know it.
