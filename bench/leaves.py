"""The learned values of kept tiles, with no looking ahead, against the released hard bot."""

from bench.scrabble_games import against_the_release, by_learned_values

RUNS, GAMES = 1, 1000


def measure() -> dict[str, float]:
    figures = {}
    for language, rules in [("en", "classic"), ("ru", "classic"), ("en", "house")]:
        found = against_the_release(by_learned_values, GAMES, language=language, rules=rules)
        figures |= {f"{language}, {rules}: {name}": value for name, value in found.items()}
    return figures
