"""What other parts of the hall are told about tables."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gamenight.engine import Outcome
from gamenight.hall.tables.records import TableRecord
from gamenight.hall.tables.table import Table


class TableChanged(NamedTuple):
    """An open table has been made, altered, finished or removed. A move alone is not told."""

    table: Table
    players: set[int]
    """Those who sat or watched there, before the change or after it."""
    before: TableRecord


class TurnPassed(NamedTuple):
    """A step has made it these seats' turn, or ended it, in a game with turns."""

    table: Table
    seats: set[int]


class Recalled(NamedTuple):
    """A person's move has shown what they know. It has the game's `recalls_of_move`."""

    table: TableRecord
    recalls: Sequence[Any]


class ListingChanged:
    """Published from above, when what the lobby says of the contests has changed."""


class GameCancelled(NamedTuple):
    """The only person in a game is throwing it away, by their own choice."""

    table: Table


class TableRemoved(NamedTuple):
    """A table has been thrown away before its end, and leaves no record."""

    table: Table


class GameFinished(NamedTuple):
    """A game has ended. It is published once, in the change that ends it."""

    table: TableRecord
    outcome: Outcome
