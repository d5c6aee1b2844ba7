"""Scrabble's expert against the released hard bot. It takes over an hour of CPU."""

from bench.scrabble_games import against_the_release, expert

RUNS, GAMES = 1, 200


def measure() -> dict[str, float]:
    return against_the_release(expert, GAMES)
