"""The learned values of kept tiles, with no looking ahead, against the released hard bot."""

from bench.scrabble_games import against_the_release, by_learned_values

RUNS, GAMES = 1, 1000


def measure() -> dict[str, float]:
    return {
        f"{name}: {figure}": value
        for name in ("en", "ru")
        for figure, value in against_the_release(by_learned_values, GAMES, language=name).items()
    }
