"""How quickly Scrabble's best play is chosen, here and in the latest release."""

import statistics
import time
from collections import defaultdict

import msgspec

from bench.harness import released_source
from bench.scrabble_games import View, game, hard, released_bot
from gamenight.games.scrabble.lexicon import polite_words
from gamenight.games.scrabble.model import Position, ScrabbleView
from gamenight.games.scrabble.slots import finder_for
from gamenight.games.scrabble.word_list import ListFiles

GAMES = 20
MID_GAME = range(30, 60)
"""Tiles in the bag."""
_SEEN = {1: "after the turn before", 2: "after its own last turn", 0: "on a board never seen"}
"""By how many turns ago the search last saw the board."""


def _seconds(view: View) -> float:
    began = time.process_time()
    hard(view)
    return time.process_time() - began


def _forget_the_board(view: View) -> None:
    position = Position.of(msgspec.convert(view, ScrabbleView))
    finder_for(position, polite_words(ListFiles.shipped("en"))).along.cache_clear()


def measure() -> dict[str, float]:
    games, scores = [], []
    for seed in range(GAMES):
        games.append([(match := it).view(it.state.turn) for it in game([hard, hard], seed)][:-1])
        scores += match.state.scores
    seconds = defaultdict(list)
    with released_source() as source, released_bot(source) as released:
        for blanks, name in enumerate(["no blank", "one blank", "two blanks"]):
            for views in games:
                for turn, view in enumerate(views):
                    if view["bag"] not in MID_GAME or "?" in view["rack"]:
                        continue
                    timed = view | {"rack": "?" * blanks + view["rack"][blanks:]}
                    for turns_ago, seen in _SEEN.items():
                        _forget_the_board(view)
                        if turns_ago:
                            hard(views[turn - turns_ago])
                        seconds[f"{name}, {seen}"].append(_seconds(timed))
                    seconds[f"{name}, the release"].append(released(timed)[1])
    figures = {f"{name}, median ms": 1000 * statistics.median(it) for name, it in seconds.items()}
    return figures | {"hard against itself, mean score": statistics.mean(scores)}
