"""A contest's rounds as they are typed: `wordrace seats=1 minutes=5 wordmatch seats=3`."""

import math
from typing import Any

import click

from gamenight.engine.options import typed_value

_MOST_TIMES = 50
# A round's own settings, with their least values. Any other name is an option of its game.
_LEAST = {"seats": 1, "minutes": 0, "turn_seconds": 0, "times": 1}


def read_rounds(
    context: click.Context, parameter: click.Parameter, words: tuple[str, ...]
) -> list[dict[str, Any]]:
    """A game's name begins a round, and each NAME=VALUE after it belongs to that round."""
    rounds: list[dict[str, Any]] = []
    for word in words:
        name, is_setting, text = word.partition("=")
        own = name.replace("-", "_").replace("table_size", "seats")
        if not is_setting:
            rounds.append({"game": word.lower(), "options": {}})
        elif not rounds:
            raise click.BadParameter(f"name a game before {word}, as in: pairs {word}.")
        elif own in _LEAST:
            rounds[-1][own.replace("seats", "table_size")] = _number(own, text)
        else:
            rounds[-1]["options"][name] = text if name == "deck" else typed_value(text)
    return [one for one in rounds for _ in range(min(one.pop("times", 1), _MOST_TIMES + 1))]


def _number(name: str, text: str) -> float:
    kind = float if name == "minutes" else int
    try:
        if _LEAST[name] <= (number := kind(text)) < math.inf:
            return number
    except ValueError:
        pass
    what = "a number" if kind is float else "a whole number"
    raise click.BadParameter(f"{name.replace('_', '-')} is {what}, {_LEAST[name]} or more.")
