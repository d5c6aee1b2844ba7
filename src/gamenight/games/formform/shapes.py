"""The twelve pieces, and turning them."""

from collections.abc import Iterable
from functools import cache

Cell = tuple[int, int]
"""A row and a column."""
Shape = tuple[Cell, ...]
"""Cells in order, moved to the origin."""


def at_origin(cells: Iterable[Cell]) -> Shape:
    ordered = sorted(cells)
    top, left = ordered[0][0], min(col for _, col in ordered)
    return tuple((row - top, col - left) for row, col in ordered)


def drawn(rows: str) -> Shape:
    """From rows of `#` and `.`, split by `/`."""
    lines = enumerate(rows.split("/"))
    return at_origin((row, col) for row, line in lines for col, it in enumerate(line) if it == "#")


def turned(cells: Iterable[Cell]) -> list[Cell]:
    """A quarter turn clockwise about (0, 0)."""
    return [(col, -row) for row, col in cells]


def flipped(cells: Iterable[Cell]) -> list[Cell]:
    return [(row, -col) for row, col in cells]


def extent(cells: Iterable[Cell]) -> tuple[int, int]:
    """The rows and columns that cells at the origin take up."""
    rows, cols = zip(*cells, strict=True)
    return max(rows) + 1, max(cols) + 1


@cache
def orientations(shape: Shape) -> tuple[Shape, ...]:
    """In order, so the first is the same for every turn and flip of a piece."""
    found, cells = set(), list(shape)
    for _ in range(4):
        cells = turned(cells)
        found |= {at_origin(cells), at_origin(flipped(cells))}
    return tuple(sorted(found))


PIECES = [
    drawn(rows)
    for rows in (
        *("##", "###", "##/#.", "####", "##/##", "###/.#.", "###/#..", "##./.##"),
        *("###/##.", "#../###/..#", "####/.#..", "####/#..."),
    )
]
