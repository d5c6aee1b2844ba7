"""What a game is, apart from any network, store or screen."""

from gamenight.engine.bots import Bot, Level, Plan
from gamenight.engine.errors import Code, Refusal
from gamenight.engine.game import Context, Event, Game, Move, State, TimedOut
from gamenight.engine.jobs import Job
from gamenight.engine.options import Choice, Number, Option, Options, Switch, Text
from gamenight.engine.results import Column, Outcome, Result, Standing, Tally, place_by_score
from gamenight.engine.study import Recall, Studied

__all__ = [
    "Bot",
    "Choice",
    "Code",
    "Column",
    "Context",
    "Event",
    "Game",
    "Job",
    "Level",
    "Move",
    "Number",
    "Option",
    "Options",
    "Outcome",
    "Plan",
    "Recall",
    "Refusal",
    "Result",
    "Standing",
    "State",
    "Studied",
    "Switch",
    "Tally",
    "Text",
    "TimedOut",
    "place_by_score",
]
