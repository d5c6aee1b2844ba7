"""What a game is, apart from any network, store or screen."""

from importlib import import_module
from typing import TYPE_CHECKING

from gamenight.engine.bots import Bot, Level, Plan
from gamenight.engine.errors import Code, Refusal, SetupError, quoted
from gamenight.engine.file_cache import FileCache
from gamenight.engine.game import Context, Event, Game, Move, State, TimedOut
from gamenight.engine.jobs import Job
from gamenight.engine.options import Choice, Number, Option, Options, Switch, Text
from gamenight.engine.phrases import Phrase, phrase
from gamenight.engine.results import (
    Column,
    Outcome,
    Result,
    SeatProgress,
    Standing,
    Tally,
    place_by_score,
)

# Two names that were released here, and now belong to the flashcards.
if TYPE_CHECKING:
    from gamenight.flashcards.recall import Recall, Studied
else:

    def __getattr__(name):
        if name not in ("Recall", "Studied"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("gamenight.flashcards.recall"), name)


__all__ = [
    "Bot",
    "Choice",
    "Code",
    "Column",
    "Context",
    "Event",
    "FileCache",
    "Game",
    "Job",
    "Level",
    "Move",
    "Number",
    "Option",
    "Options",
    "Outcome",
    "Phrase",
    "Plan",
    "Recall",
    "Refusal",
    "Result",
    "SeatProgress",
    "SetupError",
    "Standing",
    "State",
    "Studied",
    "Switch",
    "Tally",
    "Text",
    "TimedOut",
    "phrase",
    "place_by_score",
    "quoted",
]
