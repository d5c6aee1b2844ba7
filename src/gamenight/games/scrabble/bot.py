"""Scrabble's bots. Each search is a job, and sees only the seat's view."""

from random import Random
from time import monotonic
from typing import Any, Literal

import msgspec

from gamenight.engine import Bot, Job, Level, Plan
from gamenight.games.scrabble.expert import expert_move
from gamenight.games.scrabble.generator import all_plays
from gamenight.games.scrabble.lexicon import common_words
from gamenight.games.scrabble.model import Pass, Play, ScrabbleView
from gamenight.games.scrabble.ranking import Ranking, Situation, estimated_leaves
from gamenight.games.scrabble.word_list import ListFiles

EASY_LENGTH = 5
THINKING_SECONDS = 2.5
"""The expert's. It finishes the search in hand, which leaves it within 3 s."""

_PAUSE_MS = (1200, 2400)


class WordBot(Bot):
    """Plays one seat of Scrabble, searching for each move in a job."""

    def __init__(self, level: Level | Literal["expert"], files: ListFiles, rng: Random) -> None:
        self._level, self._files, self._rng = level, files, rng

    def plan(self, view: dict[str, Any], expected: bool, now: int) -> Plan | None:
        if not expected:
            return None
        seed, at = self._rng.random(), now + self._rng.randint(*_PAUSE_MS)
        if self._level == "expert":
            job = Job(think, view, self._files, seed, monotonic() + THINKING_SECONDS)
            return Plan(job, at, slow=True)
        return Plan(Job(choose, view, self._level, self._files, seed), at)


def choose(seen: dict[str, Any], level: Level, files: ListFiles, seed: float) -> Any:
    view, rng = msgspec.convert(seen, ScrabbleView), Random(seed)
    situation = Situation.of(view)
    if level == "hard":
        move = Ranking(situation, files, estimated_leaves(situation, files)).best(1)[0].play
    else:
        move = _by_score(situation, level, files, rng)
    return as_action(move)


def think(seen: dict[str, Any], files: ListFiles, seed: float, deadline: float) -> Any:
    """The deadline is set when the turn begins, so a job that had to wait thinks for less."""
    view = msgspec.convert(seen, ScrabbleView)
    return as_action(expert_move(view, files, Random(seed), lambda: monotonic() >= deadline))


def as_action(move: Play) -> Any:
    return msgspec.to_builtins(move if move.tiles or move.exchange else Pass())


def _by_score(situation: Situation, level: Level, files: ListFiles, rng: Random) -> Play:
    plays = all_plays(situation.position, situation.rack, common_words(files))
    rng.shuffle(plays)
    if level == "easy":
        plays = [play for play in plays if len(play.word) <= EASY_LENGTH][:3]
    if not plays:
        return situation.fullest_exchange
    return Play(max(plays, key=lambda play: play.score).tiles(situation.position.board))
