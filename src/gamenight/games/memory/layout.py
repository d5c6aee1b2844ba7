"""Where each card goes in a window of a given size."""

from dataclasses import dataclass
from math import ceil


@dataclass(frozen=True)
class Shape:
    """The room that one card wants, in cells, with the gap around it."""

    least_width: int
    least_height: int
    most_width: int
    most_height: int
    width_per_row: float
    """The card is never wider than this many columns for each of its rows."""


@dataclass(frozen=True)
class Grid:
    """Cards in rows and columns of one size, with the way from a point or a card to another."""

    count: int
    columns: int
    cell_width: int
    cell_height: int

    @property
    def rows(self) -> int:
        return ceil(self.count / self.columns)

    @property
    def width(self) -> int:
        return self.columns * self.cell_width

    @property
    def height(self) -> int:
        # A cell of even height ends in a blank row, which the last row of cards can do without.
        return self.rows * self.cell_height - (self.cell_height % 2 == 0)

    def position_at(self, x: int, y: int) -> int | None:
        position = y // self.cell_height * self.columns + x // self.cell_width
        return position if 0 <= x < self.width and y >= 0 and position < self.count else None

    def neighbour(self, position: int, across: int, down: int) -> int:
        """The next card that way, wrapping round at the edge."""
        row, column = divmod(position, self.columns)
        while True:
            row, column = (row + down) % self.rows, (column + across) % self.columns
            if row * self.columns + column < self.count:
                return row * self.columns + column


def arrange(count: int, width: int, height: int, shape: Shape, columns: int | None = None) -> Grid:
    """As near square and as full as fits. In too small a window it is too tall, and scrolls."""
    most_columns = max(1, min(count, width // shape.least_width))
    if columns and min(columns, count) <= most_columns:
        return _largest(count, min(columns, count), width, height, shape)
    grids = [_largest(count, n, width, height, shape) for n in range(1, most_columns + 1)]
    return min((grid for grid in grids if grid.height <= height), key=_awkward, default=grids[-1])


def _largest(count: int, columns: int, width: int, height: int, shape: Shape) -> Grid:
    for cell_height in range(shape.most_height, shape.least_height - 1, -1):
        widest = min(shape.most_width, int(cell_height * shape.width_per_row), width // columns)
        grid = Grid(count, columns, max(shape.least_width, widest), cell_height)
        if grid.height <= height:
            break
    return grid


def _awkward(grid: Grid) -> float:
    gaps = grid.rows * grid.columns - grid.count
    return abs(grid.columns - grid.rows) + 0.75 * gaps + 0.5 * (grid.rows > grid.columns)
