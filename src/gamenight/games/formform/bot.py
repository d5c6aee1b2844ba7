"""A puzzler that sets pieces down at a human pace, some of them wrongly, and takes those back."""

from random import Random
from typing import Any, NamedTuple

import msgspec

from gamenight.engine import Bot, Job, Level, Plan
from gamenight.games.formform.model import FormView, Place, Remove
from gamenight.games.formform.solver import Solver


class _Skill(NamedTuple):
    """How quickly and how well a bot of one level puzzles."""

    median_ms: int
    """Before each move, or half of that just after taking a piece back."""
    guesses: float
    """How often it sets a piece wherever it fits."""
    notices: float
    """How often it sees a dead end while pieces still fit."""


_SKILLS: dict[Level, _Skill] = {
    "easy": _Skill(6000, 0.5, 0.4),
    "medium": _Skill(4500, 0.35, 0.6),
    "hard": _Skill(3200, 0.2, 0.85),
}
_FEWEST_PIECES = 4
_SLOWER_FOR_A_CHILD = 3  # On the level that has fewer pieces still.
_SPREAD = 0.25  # Of the logarithm.


class PuzzleBot(Bot):
    """Plays one seat of FormForm, choosing each move in a job."""

    def __init__(self, seat: int, level: Level, rng: Random) -> None:
        self._seat, self._skill, self._rng = seat, _SKILLS[level], rng
        self._plan: Plan | None = None
        self._took_back = False

    def observe(self, event: dict[str, Any]) -> None:
        if event.get("seat") == self._seat:  # The others' moves don't break its train of thought.
            self._plan, self._took_back = None, event["type"] == "remove"

    def plan(self, view: dict[str, Any], expected: bool, now: int) -> Plan | None:
        if expected and self._plan is None:
            pause = self._skill.median_ms * self._rng.lognormvariate(0, _SPREAD)
            pause *= (len(view["pieces"]) / _FEWEST_PIECES) ** 0.8  # More to choose among.
            if len(view["pieces"]) < _FEWEST_PIECES:
                pause *= _SLOWER_FOR_A_CHILD
            job = Job(choose, view, self._seat, self._skill, self._rng.random())
            self._plan = Plan(job, now + int(pause / (1 + self._took_back)))
        return self._plan if expected else None


def choose(seen: dict[str, Any], seat: int, skill: _Skill, seed: float) -> Any:
    view, rng = msgspec.convert(seen, FormView), Random(seed)
    placed, solver = view.placed[seat], Solver(view.target, view.pieces)
    solution = solver.nearest(placed)
    loose = [piece for piece, cells in enumerate(placed) if not cells]
    wrong = [piece for piece, cells in enumerate(placed) if cells and cells != solution[piece]]
    guesses = [Place(n, cells) for n in loose for cells in solver.places_for(n, placed)]
    if wrong and (not guesses or len(wrong) > 1 or rng.random() < skill.notices):
        return msgspec.to_builtins(Remove(rng.choice(wrong)))
    if wrong or (len(loose) > 2 and rng.random() < skill.guesses):
        return msgspec.to_builtins(rng.choice(guesses))
    piece = max(loose, key=lambda n: len(solution[n]) + 2 * rng.random())  # Large ones first.
    return msgspec.to_builtins(Place(piece, solution[piece]))
