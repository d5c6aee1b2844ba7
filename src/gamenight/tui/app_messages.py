"""What a screen may ask of the app, which alone moves the player between the lobby and a table.

Post them to `self.app`: one posted to a screen is lost if that screen closes first.
"""

from collections.abc import Callable
from dataclasses import dataclass

from textual.message import Message
from textual.screen import Screen

from gamenight.client import Table
from gamenight.messages import Contest
from gamenight.tui.replay_source import ReplaySource


@dataclass
class EnterTable(Message):
    """Opens the table that `find` gets from the hall. A doubled key or click does it once."""

    find: Callable[[], Table]
    failed: Callable[[str], object] | None = None
    """Shows a refusal in the screen's own way."""


@dataclass
class TakeSeat(Message):
    """Sits at a table where that is possible, and watches where it is not."""

    code: str


@dataclass
class CallToTable(Message):
    """The host or a contest has seated the player at a table, which opens unasked."""

    code: str


@dataclass
class NewSeat(Message):
    """The player has a seat that this client may not know of, as one taken on their phone."""

    code: str


@dataclass
class TableWantsPlayer(Message):
    """A game that the player is not looking at has started, or has come round to their turn."""

    table: Table
    just_started: bool


@dataclass
class ShowContest(Message):
    """Opens a contest's screen in place of all that is over the lobby."""

    code: str


@dataclass
class ContestNews(Message):
    """A contest of the player's has moved on, and has no game for them to go to."""

    contest: Contest
    is_first: bool
    """They have just joined it, been enrolled, or signed in."""


@dataclass
class ShowReplay(Message):
    """Opens a replay over the screen that asks, unless that has been covered meanwhile."""

    over: Screen[None]
    source: ReplaySource
    seat: int | None


class BackToLobby(Message):
    """Closes every screen over the lobby. The player keeps their seat."""


class SignOut(Message):
    """Goes back to the sign-in screen."""


@dataclass
class WorkFailed(Message):
    """Something that a screen was doing in the background has raised."""

    error: Exception
