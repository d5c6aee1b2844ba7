"""The shapes that travel between a hall and its clients."""

from typing import Any, Literal

from msgspec import Struct

from gamenight.engine import Column, Level, Option, Options, Result

PROTOCOL = 1
LONGEST_REMARK = 200

Status = Literal["waiting", "playing", "finished"]
Period = Literal["all", "week"]
Order = Literal["standard", "rating", "wins"]
ORDERS: dict[str, Order] = {"ranking": "standard", "by_rating": "rating", "by_wins": "wins"}
"""By their keys in a `standing`."""


class GameInfo(Struct):
    id: str
    title: str
    tagline: str
    rules: str
    min_seats: int
    max_seats: int
    has_turns: bool
    has_bots: bool
    options: dict[str, Option]
    score_columns: list[Column]
    ranking_columns: list[Column]


class Info(Struct):
    name: str
    version: str
    protocol: int
    id: str
    """The same for as long as the hall keeps its data folder, whatever its address."""
    games: list[GameInfo]


class Session(Struct):
    token: str
    name: str


class Seat(Struct):
    name: str
    ready: bool
    online: bool
    bot: bool
    left: bool
    absent: bool
    """The others may go on without this player, or give the seat to a bot."""
    level: Level | None
    standing_in_for: str | None
    """The person whose seat this bot is keeping."""


class Table(Struct):
    id: str
    game: str
    options: Options
    status: Status
    seats: list[Seat]
    results: list[Result] | None
    min_seats: int
    max_seats: int
    private: bool
    spectators: int
    created: str
    turn_seconds: int | None
    rematch: str | None
    counts: bool = True


class Update(Struct):
    seq: int
    table: Table
    view: dict[str, Any] | None
    events: list[dict[str, Any]]
    seat: int | None
    """The caller's seat."""
    waiting_on: list[int]
    turn_ends_at: int | None
    """In the table's time."""


class Person(Struct):
    name: str
    online: bool


class Remark(Struct):
    name: str
    text: str
    date: str


class Lobby(Struct):
    seq: int
    players: list[Person]
    tables: list[Table]
    chat: list[Remark]


class PastMove(Struct):
    seq: int
    seat: int
    action: dict[str, Any]


class Score(Struct):
    name: str
    game: str
    table: str
    date: str
    won: bool
    score: int
    options: Options
    """The options that name its leaderboard."""
    details: dict[str, Any] = {}
    """The game's own figures. On the wire they stand beside the other keys."""


class Ranking(Struct):
    rank: int
    name: str
    games: int
    win_percentage: float
    rating: float
    details: dict[str, Any] = {}
    """The game's own figures. On the wire they stand beside the other keys."""
    wins: int = 0


def flattened(row: Score | Ranking) -> dict[str, Any]:
    """A leaderboard row as it is sent."""
    own = {name: getattr(row, name) for name in row.__struct_fields__ if name != "details"}
    return own | {key: value for key, value in row.details.items() if key not in own}
