"""What a game is, apart from any network, store or screen."""

from gamenight.engine.errors import Code, Refusal
from gamenight.engine.game import Context, Event, Game, Move, State
from gamenight.engine.options import Choice, Number, Option, Options, Switch, Text
from gamenight.engine.results import Column, Outcome, Result, Standing, Tally, place_by_score

__all__ = [
    "Choice",
    "Code",
    "Column",
    "Context",
    "Event",
    "Game",
    "Move",
    "Number",
    "Option",
    "Options",
    "Outcome",
    "Refusal",
    "Result",
    "Standing",
    "State",
    "Switch",
    "Tally",
    "Text",
    "place_by_score",
]
