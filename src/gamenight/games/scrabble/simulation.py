"""Tries a turn's best few moves against likely racks, dropping each once it is clearly worse."""

from collections.abc import Callable, Hashable
from itertools import takewhile
from math import sqrt
from random import Random
from statistics import fmean

from gamenight.games.scrabble.generator import Candidate
from gamenight.games.scrabble.playouts import Playouts, Standing
from gamenight.games.scrabble.ranking import Choice, Ranking

_MOVES_TRIED = 16
# A move's own equity counts as this many deals, so that a few lucky ones can't outweigh it.
_HEAD_START = 20
# How much a move's result is expected to vary with the deal, as a share of a usual turn's score.
_NOISE, _NOISE_TO_THE_END = 0.4, 0.8
# A move is dropped when it is this many standard errors behind.
_DROPPED = 2
_MOST_DEALS = 2000


def worth_trying(ranking: Ranking) -> list[Choice]:
    return ranking.best(_MOVES_TRIED, _placing)


def simulated(
    ranking: Ranking,
    moves: list[Choice],
    standing: Standing,
    rng: Random,
    time_is_up: Callable[[], bool],
) -> list[Choice]:
    """The likeliest to win first. Each one's equity is corrected by what the deals showed."""
    equities = [move.equity for move in moves]
    playouts = Playouts(ranking, standing, max(equities))
    noise = playouts.pace.turn * (_NOISE_TO_THE_END if playouts.to_the_end else _NOISE)
    running, variance = list(range(len(moves))), noise**2
    for deals in range(_HEAD_START, _MOST_DEALS):
        cut = max(equities[it] for it in running) - _DROPPED * sqrt(2 * variance / deals)
        running = [it for it in running if equities[it] >= cut]
        deal, in_time = playouts.deal(rng), takewhile(lambda _: not time_is_up(), running)
        results = [playouts.result(moves[it], deal) for it in in_time if running[1:]]
        if len(results) < len(running):
            break
        surprises = [result - equities[it] for it, result in zip(running, results, strict=True)]
        # All had the same deal, so only the differences count.
        luck = fmean(surprises)
        for it, surprise in zip(running, surprises, strict=True):
            equities[it] += (surprise - luck) / (deals + 1)
        spread = sum((surprise - luck) ** 2 for surprise in surprises) / (len(running) - 1)
        variance += (spread - variance) / (deals + 1)
    corrected = (move._replace(equity=it) for move, it in zip(moves, equities, strict=True))
    return sorted(corrected, key=lambda move: -move.equity)


def _placing(play: Candidate) -> Hashable:
    """The same for plays that differ only in their blanks."""
    return play.word.lower(), play.start, play.across
