"""Deals puzzles: a target is built from the pieces, then solved afresh, and graded."""

from functools import cache
from itertools import product
from math import inf
from random import Random
from typing import NamedTuple

from msgspec import Struct

from gamenight.games.formform.shapes import (
    PIECES,
    Cell,
    Shape,
    at_origin,
    drawn,
    extent,
    orientations,
)
from gamenight.games.formform.solver import Solver

GRID = 8
# A spare column keeps a cell at the end of one row from touching the start of the next.
_STRIDE = GRID + 1


class Grade(NamedTuple):
    """What one level asks of a puzzle: its pieces, its time limit and its difficulty."""

    pieces: int
    seconds: int | None
    difficulty: tuple[float, float] | None
    """The range of `SolutionCount.difficulty`. None takes any puzzle that has a solution."""
    shapes: list[Shape] | None = None
    """Its pieces are different ones of these. With None they are any, and may repeat."""
    span: int = GRID
    """The most rows or columns of the target. The fewer they are, the larger it is drawn."""


# None of them has to be flipped.
_PLAIN_SHAPES = [drawn(rows) for rows in ("###", "##/#.", "##/##", "###/.#.")]


GRADES = {
    "easy": Grade(4, 60, (0, 12)),
    "medium": Grade(5, 120, (16, 45)),
    "hard": Grade(6, 180, (70, inf)),
    "battle": Grade(8, None, None),
    "daily": Grade(6, 300, (35, 120)),
    # High scores are stored with their level's place here, so a new level goes last.
    "little": Grade(3, None, (0, 6), _PLAIN_SHAPES, span=4),
}


class Puzzle(Struct, frozen=True):
    """A shape to fill, and the pieces that fill it."""

    target: list[Cell]
    pieces: list[list[Cell]]


def deal(level: str, seed: float) -> Puzzle:
    grade, rng = GRADES[level], Random(seed)
    while True:
        draw = rng.sample if grade.shapes else rng.choices
        shapes = draw(grade.shapes or PIECES, k=grade.pieces)
        target = _build(shapes, rng)
        if not target or max(extent(target)) > grade.span:
            continue
        if _makes_the_grade(Solver(target, shapes), grade):
            # Drawn afresh, so that neither their order nor their turn tells how it was built.
            pieces = [list(rng.choice(orientations(shape))) for shape in shapes]
            return Puzzle(list(target), rng.sample(pieces, len(pieces)))


def _makes_the_grade(solver: Solver, grade: Grade) -> bool:
    if grade.difficulty is None:
        return solver.complete() is not None
    count = solver.count_solutions()
    return count.solutions > 0 and grade.difficulty[0] <= count.difficulty <= grade.difficulty[1]


def _build(shapes: list[Shape], rng: Random) -> Shape | None:
    """Each piece goes where it shares the longest border with those before, if there is room."""
    first = rng.choice(orientations(shapes[0]))
    rows, cols = extent(first)
    covered = _mask(first, (GRID - rows) // 2, (GRID - cols) // 2)
    for shape in shapes[1:]:
        left, right, above, below = (
            covered >> 1,
            covered << 1,
            covered >> _STRIDE,
            covered << _STRIDE,
        )
        by_border: dict[int, list[int]] = {}
        for mask in _placements(shape):
            if not mask & covered:
                sides = (mask & left, mask & right, mask & above, mask & below)
                by_border.setdefault(sum(map(int.bit_count, sides)), []).append(mask)
        if not (longest := max(by_border, default=0)):
            return None
        covered |= rng.choice(by_border[longest])
    return at_origin(divmod(bit, _STRIDE) for bit in range(GRID * _STRIDE) if covered >> bit & 1)


@cache
def _placements(shape: Shape) -> list[int]:
    return [
        _mask(turn, top, left)
        for turn in orientations(shape)
        for rows, cols in [extent(turn)]
        for top, left in product(range(GRID - rows + 1), range(GRID - cols + 1))
    ]


def _mask(shape: Shape, top: int, left: int) -> int:
    return sum(1 << ((top + row) * _STRIDE + left + col) for row, col in shape)
