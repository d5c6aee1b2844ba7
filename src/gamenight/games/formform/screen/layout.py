"""Where the board, the tray and the rivals go. A cell is two columns to a row, to look square."""

from itertools import product
from math import ceil
from typing import NamedTuple

from textual.geometry import Offset, Region

from gamenight.games.formform.model import FormView
from gamenight.games.formform.shapes import Cell, extent

RIVAL_WIDTH = 14
_GAP = 3
# The scales of the board and the tray, best first.
_SCALES = [(4, 2), (3, 2), (2, 2), (3, 1), (2, 1), (1, 1)]
_SCALES_FOR_THREE = [(6, 4), (5, 3), *_SCALES]


class Grid(NamedTuple):
    """Converts between a puzzle's cells and the terminal's, at one place and scale."""

    origin: Offset
    scale: int

    def cell_at(self, point: Offset) -> Cell:
        x, y = point - self.origin
        return y // self.scale, x // (2 * self.scale)

    def region_of(self, cell: Cell) -> Region:
        corner = self.origin + Offset(2 * cell[1], cell[0]) * self.scale
        return Region(*corner, 2 * self.scale, self.scale)


class Layout(NamedTuple):
    """The places of the board, each piece's slot in the tray and the rivals' boards."""

    board: Grid
    slots: list[Region]
    tray_scale: int
    rivals: list[Offset]

    def slot_at(self, point: Offset) -> int | None:
        return next((n for n, slot in enumerate(self.slots) if slot.contains_point(point)), None)

    def tray_grid(self, piece: int, shape: list[Cell]) -> Grid:
        return centred(self.slots[piece], shape, self.tray_scale)


def centred(room: Region, cells: list[Cell], scale: int) -> Grid:
    rows, cols = extent(cells)
    spare = Offset((room.width - 2 * cols * scale) // 2, (room.height - rows * scale) // 2)
    return Grid(room.offset + spare, scale)


def arrange(room: Region, view: FormView, rivals: int) -> Layout:
    """The largest that fits, or failing that the one that comes nearest."""
    rows, cols = extent(view.target)
    count, side = len(view.pieces), max(max(extent(piece)) for piece in view.pieces)
    below = ceil(rows / 2) + 2 if rivals else 0

    def plan(big: int, small: int, lines: int) -> tuple[int, int, tuple[int, int], int, int]:
        across, slot = ceil(count / lines), (2 * side * small + 2, side * small + 1)
        width = 2 * cols * big + _GAP + max(across * slot[0], rivals * RIVAL_WIDTH)
        height = ceil(count / across) * slot[1]
        over = max(0, width - room.width) + 2 * max(
            0, max(rows * big, height + below) - room.height
        )
        return over, across, slot, width, height

    sizes = _SCALES_FOR_THREE if count == 3 else _SCALES
    choices = [(*scales, lines) for scales, lines in product(sizes, (2, 3, 1, 4))]
    big, small, lines = min(choices, key=lambda choice: plan(*choice)[0])
    _, across, slot, width, height = plan(big, small, lines)
    gap = _GAP + max(0, min(6, (room.width - width) // 3))
    left = room.x + max(0, (room.width - width - gap + _GAP) // 2)
    board = Region(left, room.y, 2 * cols * big, room.height)
    x, y = board.right + gap, room.y + max(0, (room.height - height - below) // 2)
    slots = [
        Region(x + n % across * slot[0], y + n // across * slot[1], *slot) for n in range(count)
    ]
    corners = [Offset(x + 1 + n * RIVAL_WIDTH, y + height + 1) for n in range(rivals)]
    return Layout(centred(board, view.target, big), slots, small, corners)
