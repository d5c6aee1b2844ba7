"""How many Scrabble endgames are solved within two seconds.

ENDGAMES may name a file of others, with a heading and then a position in CGP, a tab and its true
gain on each line.
"""

import os
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

import msgspec

from bench.scrabble_games import game, hard
from gamenight.games.scrabble.cgp import read_cgp
from gamenight.games.scrabble.endgame import Solver
from gamenight.games.scrabble.endgame_moves import Endgame
from gamenight.games.scrabble.model import ScrabbleView
from gamenight.games.scrabble.ranking import Ranking, Situation
from gamenight.games.scrabble.word_list import ListFiles

RUNS, GAMES, SECONDS = 1, 100, 2


def _endgames() -> Iterator[tuple[Situation, int | None]]:
    if name := os.environ.get("ENDGAMES"):
        for line in Path(name).read_text().splitlines()[1:]:
            position, gain = line.split("\t")
            yield read_cgp(position).situation, int(gain)
        return
    for seed in range(GAMES):
        match = next(it for it in game([hard, hard], seed) if not it.state.bag or it.outcome)
        if not match.outcome:
            yield Situation.of(msgspec.convert(match.view(match.state.turn), ScrabbleView)), None


def measure() -> dict[str, float]:
    seconds, exact, right = [], [], []
    for now, gain in _endgames():
        finder, began = Ranking(now, ListFiles.shipped("en")).finder, time.perf_counter()
        solver = Solver(finder, Endgame(tuple(now.position.board), now.rack, now.unseen))
        found = solver.solve(lambda began=began: time.perf_counter() > began + SECONDS)
        seconds.append(time.perf_counter() - began)
        exact.append(found.exact)
        if gain is not None:
            assert found.gain == gain or not found.exact
            right.append(found.gain == gain)
    figures = {
        "endgames": len(exact),
        "proved exact, %": 100 * statistics.mean(exact),
        "median ms": 1000 * statistics.median(seconds),
        "most ms": 1000 * max(seconds),
    }
    return figures | ({"the true gain, %": 100 * statistics.mean(right)} if right else {})
