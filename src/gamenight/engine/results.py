"""How a game ended, and what its leaderboards are made of."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from gamenight.engine.phrases import Phrase


class Result(Struct):
    """One seat's end."""

    seat: int
    place: int
    won: bool
    score: int
    details: dict[str, float] = {}
    """Figures that the game adds to this seat's `Score`."""


class Outcome(Struct):
    """How a game ended: each seat's result, and what the leaderboards should make of it."""

    results: list[Result]
    high_scores: dict[int, tuple[float, ...]] = {}
    """For each seat that enters the high scores, the key that orders it: lowest first."""
    ranked: bool = True
    """False keeps the game off every leaderboard and rating."""
    bots_help: bool = False
    """True keeps a game with a bot in it off the high scores."""
    recalls: list[Any] = []
    """What the game showed of what its players know. The engine passes it on unread."""
    not_counted: Phrase | None = None
    """A sentence that says why it is not `ranked`, or has no high score that one would expect."""


class SeatProgress(Struct, frozen=True):
    """How far one seat has got. Anyone may be shown its `score` and `total`."""

    score: float
    total: int | None = None
    """The score that finishes the game, if there is one."""
    penalty: float = 0
    """In a race between tables it parts equal scores, the lowest first."""


class Column(Struct, frozen=True):
    """How screens show one figure of a leaderboard."""

    key: str
    title: str
    format: Literal["number", "percent", "ratio", "seconds", "milliseconds"] = "number"


class Tally(Struct, gc=False):
    """One player's finished games on one leaderboard."""

    solo_games: int = 0
    solo_wins: int = 0
    shared_games: int = 0
    shared_wins: int = 0
    run_of_wins: int = 0
    """Alone, since the last loss alone."""
    solo_totals: dict[str, float] = {}
    """The sum of each of `Result.details` over the solo games."""


class Standing(Struct, gc=False):
    """A player's line in the rankings."""

    key: tuple[float, ...]
    """Lowest first."""
    games: int
    wins: int
    details: dict[str, float] = {}


def place_by_score(scores: Sequence[int], left: Sequence[int]) -> list[Result]:
    """Highest score first, then those who left, with the first to leave in last place.

    Equal scores share a place, and a shared first place is a draw.
    """
    stayed = [score for seat, score in enumerate(scores) if seat not in left]
    results = []
    for seat, score in enumerate(scores):
        if seat in left:
            results.append(Result(seat, len(scores) - left.index(seat), False, score))
        else:
            place = 1 + sum(other > score for other in stayed)
            results.append(Result(seat, place, place == 1 and stayed.count(score) == 1, score))
    return results
