"""FormForm's state, moves, events and view. Not even the state holds a solution."""

from typing import Literal

from msgspec import Struct

from gamenight.engine import Event, State
from gamenight.games.formform.shapes import Cell
from gamenight.games.formform.solver import Placements

Phase = Literal["countdown", "open", "solved", "time_up", "abandoned"]


class Place(Struct, frozen=True, tag="place", tag_field="type"):
    piece: int
    cells: list[Cell]


class Remove(Struct, frozen=True, tag="remove", tag_field="type"):
    piece: int


class Clear(Struct, frozen=True, tag="clear", tag_field="type"):
    pass


class Hint(Struct, frozen=True, tag="hint", tag_field="type"):
    pass


class GiveUp(Struct, frozen=True, tag="give_up", tag_field="type"):
    pass


Action = Place | Remove | Clear | Hint


class Revealed(Event, frozen=True, tag="reveal"):
    pass


class Placed(Event, frozen=True, tag="place"):
    seat: int
    piece: int
    cells: list[Cell]


class Removed(Event, frozen=True, tag="remove"):
    seat: int
    piece: int


class Cleared(Event, frozen=True, tag="clear"):
    seat: int


class Hinted(Event, frozen=True, tag="hint"):
    seat: int
    piece: int
    cells: list[Cell]
    removed: list[int]
    """The misplaced pieces that were in its way."""


class Solved(Event, frozen=True, tag="solved"):
    seat: int
    ms: int


class GaveUp(Event, frozen=True, tag="give_up"):
    seat: int


class TimeUp(Event, frozen=True, tag="time_up"):
    pass


class FormState(State, kw_only=True):
    level: str
    target: list[Cell]
    pieces: list[list[Cell]]
    placed: list[Placements]
    phase: Phase
    starts_at: int
    limit_ms: int | None
    ended_at: int | None = None
    winner: int | None = None
    hints: int = 0

    @property
    def ends_at(self) -> int | None:
        return self.starts_at + self.limit_ms if self.limit_ms else None


class FormView(Struct):
    phase: Phase
    target: list[Cell]
    pieces: list[list[Cell]]
    covered: list[list[Cell]]
    placed: list[Placements]
    starts_at: int
    ends_at: int | None
    ended_at: int | None
    winner: int | None
    hints: int


def covered_by(placed: Placements) -> list[Cell]:
    return sorted(cell for cells in placed for cell in cells or ())
