"""How quickly Scrabble's generator finds all plays, and how well the hard bot plays itself."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from bench.word_lists import shipped
from gamenight.engine import Context
from gamenight.engine.jobs import done_here
from gamenight.engine.match import Match, plain
from gamenight.engine.options import with_defaults
from gamenight.games.scrabble.game import Scrabble
from gamenight.games.scrabble.generator import all_plays
from gamenight.games.scrabble.lexicon import polite_words
from gamenight.games.scrabble.model import Position

GAMES = 60
MID_GAME = range(30, 60)
"""Tiles in the bag."""


def self_play(rng: Random) -> Iterator[Match]:
    """A classic English game between two hard bots, before each turn and at its end."""
    game, context = Scrabble(), Context(Path("no-such-folder"))
    options = with_defaults(game.options(context), {"rules": "classic"})
    prepared = plain(game.prepare(options, context, rng))
    game.load(prepared, context)
    match = Match.deal(game, 2, options, prepared, rng)
    bots = [game.bot(seat, "hard", options, prepared, rng) for seat in range(2)]
    yield match
    while not match.outcome:
        seat = match.state.turn
        match.play(seat, done_here(bots[seat].plan(match.view(seat), True, 0).action), 0, rng)
        yield match


def measure() -> dict[str, float]:
    rng, graph, scores = Random(), polite_words(shipped("en")), []
    seconds: list[list[float]] = [[], [], []]
    for _ in range(GAMES):
        for match in self_play(rng):
            state = match.state
            rack = state.racks[state.turn]
            if len(state.bag) in MID_GAME and "?" not in rack:
                # The same position again, with one and then two of its tiles made blank.
                for blanks in range(3 if len(state.turns) == 10 else 2):
                    start = time.perf_counter()
                    all_plays(Position.of(state), "?" * blanks + rack[blanks:], graph)
                    seconds[blanks].append(time.perf_counter() - start)
        scores += state.scores
    return {
        "all plays, no blank, median ms": statistics.median(seconds[0]) * 1000,
        "all plays, one blank, median ms": statistics.median(seconds[1]) * 1000,
        "all plays, two blanks, median ms": statistics.median(seconds[2]) * 1000,
        "hard against itself, mean score": statistics.mean(scores),
        "its standard error": statistics.stdev(scores) / len(scores) ** 0.5,
    }
