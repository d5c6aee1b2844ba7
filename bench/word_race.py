"""Scripted players of Word Race, in the table's time: knowing against guessing, and a lesson."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, get_args

from gamenight.engine import Level
from tests.support.racing import bot, guesser, pupil, race

RUNS, GAMES, PUPILS = 1, 200, 28


def measure() -> dict[str, float]:
    figures: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def races(players: list[Callable[..., Any]], games: int, **options: object) -> list[Any]:
            return [race(folder, Random(seed), players, **options) for seed in range(games)]

        for answer in ("choose", "mixed"):
            for knows in (1, 0.5, 0):
                played = races([pupil(knows), guesser], GAMES, answer=answer)
                title = f"{answer}: a slow pupil who knows {knows:.0%}"
                wins = sum(one.outcome.results[0].won for one in played)
                figures[f"{title} beats a quick guesser, %"] = 100 * wins / GAMES
        for level in get_args(Level):
            results = [one.outcome.results[0] for one in races([bot(level)], GAMES, seconds=0)]
            figures[f"the {level} bot, s"] = median(it.details["seconds"] for it in results)
        lesson = [
            race(folder, Random(n), [pupil(0.8 * n / (PUPILS - 1))], words=20).state.racers[0]
            for n in range(PUPILS)
        ]
    unasked = [sum(not (a or b) for a, b in zip(it.runs, it.misses, strict=True)) for it in lesson]
    return figures | {
        "a round of 20 words: words not asked, median": median(unasked),
        "a round of 20 words: words not asked, most": max(unasked),
        "a round of 20 words: words mastered, median": median(it.mastered for it in lesson),
        "a round of 20 words: words mastered, fewest": min(it.mastered for it in lesson),
    }
