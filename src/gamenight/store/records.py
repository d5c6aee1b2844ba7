"""What is stored as JSON. A field added later needs a default, so that old records still open."""

from typing import Any

from msgspec import Struct

from gamenight.engine import Level, Options, Result
from gamenight.messages import Announcement, Status

TURNS_OF_GRACE = 3


class SeatRecord(Struct, omit_defaults=True):
    """With both a player and a bot, the bot is standing in for the player."""

    player: int | None = None
    bot: Level | None = None
    ready: bool = False
    left: bool = False
    missed: int = 0
    """The turns that they have let run out since they last finished one."""

    @property
    def overdue(self) -> bool:
        return self.missed >= TURNS_OF_GRACE


class Said(Struct):
    seq: int
    player: int
    text: str
    date: str


class Daily(Struct, frozen=True):
    name: str
    """The same for all tables that share the deal."""
    day: str


class TableRecord(Struct):
    id: int
    code: str
    game: str
    options: Options
    min_seats: int
    max_seats: int
    private: bool
    created: str
    seats: list[SeatRecord]
    turn_seconds: int | None = None
    lineup: list[int | None] = []
    """In a rematch, the seats that are kept, in order: players, and None for each bot."""
    rematch: str | None = None
    spectators: list[int] = []
    status: Status = "waiting"
    seq: int = 1
    """A move raises it without rewriting this record: the last step's may be higher."""
    started_ms: int = 0
    """The hall's uptime at the deal."""
    results: list[Result] | None = None
    opened_by: int | None = None
    """Whose own decks a rematch may use."""
    daily: Daily | None = None
    counts: bool = True
    """False for a second try at a daily deal, which enters no leaderboard."""
    hosted: bool = False
    """The host opened it, and only the host starts it."""
    for_a_class: bool = False
    """The host opened it for those seated at it. Any other of the host's stays when it is empty."""
    recalled: bool = False
    """The host has put it back in the lobby, where it stays until one of its people comes."""

    @property
    def awaited(self) -> list[int]:
        """Those of the lineup who have not sat down."""
        if not self.lineup or self.status != "waiting":
            return []
        seated = {seat.player for seat in self.seats}
        return [player for player in self.lineup if player and player not in seated]


class ScoreRecord(Struct, gc=False):
    """One person's part in one finished game: all that the leaderboards are rebuilt from."""

    id: int
    table_id: int
    table: str
    player: int
    game: str
    board: dict[str, Any]
    finished: float
    shared: bool
    ranked: bool
    won: bool
    score: int
    details: dict[str, float]
    high_score: tuple[float, ...] | None
    skill: tuple[float, float] | None
    """openskill's mu and sigma after the game, if it moved them."""
    practice: bool = False
    """Every opponent was a bot."""


class HouseRules(Struct, frozen=True):
    chat: bool = True
    games: list[str] | None = None
    """Those on offer. None is all, including any that is installed later."""
    announcement: Announcement | None = None
