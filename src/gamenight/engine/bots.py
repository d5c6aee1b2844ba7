"""The interface of a game's computer players."""

from abc import ABC, abstractmethod
from typing import Any, Literal

from msgspec import Struct

from gamenight.engine.jobs import Job

Level = Literal["easy", "medium", "hard"]
SeatLevel = Literal[Level, "expert"]
"""What a player may ask for. `Game.bot` is only ever given a `Level`."""


class Plan(Struct, frozen=True):
    """What a bot means to do next, and when."""

    action: dict[str, Any] | Job
    """A move, or a job whose result is one."""
    at: int
    """The table's time at which to send it, so that the bot keeps a human pace."""
    slow: bool = False
    """Its job takes seconds, so it is done where no other kind of job waits behind it."""


class Bot(ABC):
    """Plays one seat, knowing only that seat's views and the public events.

    A bot is not stored. After a restart a new one is shown all the events so far.
    """

    only_bots_expected = False
    """The game waits on no person, so in a race there is nobody left to keep company."""

    def observe(self, event: dict[str, Any]) -> None:  # noqa: B027
        """Is shown each event, in order."""

    @abstractmethod
    def plan(self, view: dict[str, Any], expected: bool, now: int) -> Plan | None:
        """Is asked after every step, and replaces its last answer, unless it gives that again.

        `expected` says that the game is waiting on this seat.
        """
