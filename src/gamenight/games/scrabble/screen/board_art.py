"""Draws the board. Every kind of square and tile differs by more than its colour."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rich.cells import set_cell_size
from rich.text import Text

from gamenight.display import showable
from gamenight.games.scrabble.board import CENTRE, LETTER_PREMIUMS, WORD_PREMIUMS, column_name
from gamenight.games.scrabble.model import EMPTY, Position, Square
from gamenight.tui.game_view import CHALK, FADED, GOLD, GREEN, INK

GUTTER = 3

TILE = ("#f3e3bd", "#e9d6a8")
DRAFT, WRONG = "#2563c9", "#b3261e"
_FELT = ("#1d4032", "#19382b")
_PREMIUMS = {"2L": "#2b5f73", "3L": "#27477f", "2W": "#7a4655", "3W": "#8c2f2a"}
_BONUSES = {2: "#2b5f73", 3: "#5b4590", 4: "#8c2f2a"}
_SMALL_DIGITS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Layout(NamedTuple):
    """The size of a square, and the part of the board that shows."""

    width: int
    height: int
    rows: range
    cols: range
    header: bool

    @property
    def outer_width(self) -> int:
        return GUTTER + self.width * len(self.cols)

    def square_at(self, x: int, y: int) -> Square | None:
        row = self.rows.start + (y - self.header) // self.height
        col = self.cols.start + (x - GUTTER) // self.width
        return (row, col) if row in self.rows and col in self.cols else None


@dataclass
class Scene:
    """What to draw on the board: its tiles, the last play, the draft and the cursor."""

    position: Position
    last: Collection[Square] = ()
    draft: Mapping[Square, str] = field(default_factory=dict)
    wrong: Collection[Square] = ()
    cursor: Square | None = None
    arrow: str = ""


def fit(size: int, width: int, height: int, keep: Square, before: Layout | None) -> Layout:
    """The largest squares that fit. Failing that, it scrolls as little as shows `keep`."""
    for wide, high in ((6, 3), (4, 2), (3, 1), (2, 1)):
        if GUTTER + wide * size <= width and high * size + (high > 1) <= height:
            return Layout(wide, high, range(size), range(size), high * size < height)
    header = height != size
    rows = _window(size, height - header, keep[0], before and before.rows)
    cols = _window(size, (width - GUTTER) // 2, keep[1], before and before.cols)
    return Layout(2, 1, rows, cols, header)


def _window(size: int, room: int, keep: int, before: range | None) -> range:
    room = max(1, min(size, room))
    start = before.start if before else (size - room) // 2
    margin = min(2, (room - 1) // 2)
    start = min(max(start, keep + margin + 1 - room), keep - margin)
    start = max(0, min(start, size - room))
    return range(start, start + room)


def small(number: int) -> str:
    return str(number).translate(_SMALL_DIGITS)


def draw(scene: Scene, layout: Layout) -> Text:
    row_at, col_at = scene.cursor or (-1, -1)
    size, lines, indent = len(scene.position.board), [], " " * ((layout.width - 1) // 2)
    if layout.header:
        hidden = "◂" * (layout.cols[0] > 0) + "▸" * (layout.cols[-1] < size - 1)
        lines.append(Text(hidden.ljust(GUTTER)))
        for col in layout.cols:
            name = (indent + column_name(col)).ljust(layout.width)
            lines[0].append(name, f"bold {GOLD}" if col == col_at else FADED)
    for row in layout.rows:
        above, below = row == layout.rows[0] > 0, row == layout.rows[-1] < size - 1
        number = f"{row + 1:2}{'▴' if above else '▾' if below else ' '}"
        cells = [_cell(scene, (row, col), layout) for col in layout.cols]
        for part in range(layout.height):
            label = number if part == (layout.height - 1) // 2 else " " * GUTTER
            parts = (piece for cell in cells for piece in cell[part])
            lines.append(Text.assemble((label, f"bold {GOLD}" if row == row_at else FADED), *parts))
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def _cell(scene: Scene, square: Square, layout: Layout) -> list[list[tuple[str, str]]]:
    """For each of its lines, pieces of text with their styles."""
    position, shade = scene.position, sum(square) % 2
    tile = scene.draft.get(square) or position.board[square[0]][square[1]]
    value = line_on_face = ""
    if tile == EMPTY:
        face, paper = _premium(position, square)
        if layout.width == 2 and len(face) == 2:  # Or it would run into the next square.
            face = small(int(face[0])) if face[1] == "L" else face.strip("×W")
        style = f"{CHALK} on {paper}" if paper else f"#4f7d68 on {_FELT[shade]}"
    else:
        face, style = showable(tile.swapcase()), _tile_style(scene, square, tile, shade)
        if square in scene.draft and square in scene.wrong:
            line_on_face = " strike"
        elif square in scene.last:
            line_on_face = " underline"
        if position.rules == "classic":
            value = small(position.alphabet.value_of(tile))
    if square == scene.cursor:
        style = f"bold {INK} on {GREEN}"
        if tile != EMPTY:
            face += scene.arrow or "◂"
        else:
            face = scene.arrow or ("+" if face == "·" else f"{face.lstrip('×')[0]}◂")
    indent, face = (layout.width - 1) // 2, set_cell_size(face, layout.width // 2 + 1)
    lines = [[(" " * layout.width, style)] for _ in range(layout.height)]
    lines[-1] = [(value.rjust(layout.width - 1) + " ", style)]
    pieces = [(" " * indent, style), (face[0], style + line_on_face), (face[1:], style)]
    lines[(layout.height - 1) // 2] = pieces
    return lines


def _premium(position: Position, square: Square) -> tuple[str, str]:
    for bonus in position.bonuses:
        if (bonus.row, bonus.col) == square:
            return f"×{bonus.multiplier}", _BONUSES.get(bonus.multiplier, WRONG)
    if position.rules == "classic":
        for premiums, kind in ((WORD_PREMIUMS, "W"), (LETTER_PREMIUMS, "L")):
            if square in premiums:
                name = f"{premiums[square]}{kind}"
                return "★" if square == CENTRE else name, _PREMIUMS[name]
    return "·", ""


def _tile_style(scene: Scene, square: Square, tile: str, shade: int) -> str:
    if square in scene.draft:
        return f"bold #ffffff on {WRONG if square in scene.wrong else DRAFT}"
    ink = INK if tile == tile.lower() else "italic #8a3b12"
    return f"bold {ink} on {GOLD if square in scene.last else TILE[shade]}"
