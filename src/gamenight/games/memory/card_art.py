"""Draws one card as lines of text."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.console import Console
from rich.segment import Segment
from rich.style import Style

from gamenight.display import showable
from gamenight.tui.game_view import GOLD, Picture

_CONSOLE = Console()
_FRAMED_WIDTH = 13
_FRAME, _CURSOR_FRAME = tuple("╭─╮│╰╯"), tuple("╔═╗║╚╝")


@dataclass(frozen=True)
class Look:
    """What one card shows, and in which colours."""

    text: str
    ink: str
    paper: str
    frame: str
    pattern: bool = False
    """The text is repeated all over, as on a card's back."""
    pips: bool = False
    """A picture is repeated in the corners, where there is room."""
    mark: str = ""
    picture: Picture | None = None
    wordless: bool = False
    """Where the picture has room, the text is left out."""


def wrapped(text: str, width: int) -> list[str]:
    """Lines of at most `width` cells. A longer word is cut evenly, and never inside a letter."""
    lines: list[str] = []
    for word in text.split():
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        elif cell_len(word) <= width:
            lines.append(word)
        else:
            pieces = ceil(cell_len(word) / max(1, width - 1))
            *heads, tail = chop_cells(word, max(2, ceil(cell_len(word) / pieces)))
            lines += [*(head + "-" for head in heads), tail]
    return lines


@lru_cache(maxsize=1024)
def draw(look: Look, cell_width: int, cell_height: int, cursor: bool) -> list[list[Segment]]:
    """A column of gap, which points at the card under the cursor, and then the card."""
    # The body always has a middle row. Half blocks make up a cell of odd height.
    width = cell_width - 1
    pictured = _pictured(look, width, cell_height - 1)
    capped = cell_height % 2 == 1 and not pictured
    body = pictured or _body(look, width, cell_height - (2 if capped else 1), cursor)
    lines = [[Segment(" "), *line] for line in body]
    if cursor:
        lines[len(lines) // 2][0] = Segment("▸", Style(color=GOLD, bold=True))
    if not capped:
        return [*lines, [Segment(" " * cell_width)]]
    edge = Style(color=look.paper)
    return [[Segment(" " + "▄" * width, edge)], *lines, [Segment(" " + "▀" * width, edge)]]


def _pictured(look: Look, width: int, height: int) -> list[list[Segment]]:
    """The picture between two edges of the card's colour. It is empty if there is no room."""
    if not (look.picture and has_room_for_a_picture(width + 1, height + 1)):
        return []
    ink = Style(color=look.ink, bgcolor=look.paper, bold=True)
    caption = "" if look.wordless else f"{look.mark[:1]} {showable(look.text)}".strip()
    if cell_len(caption) > width:
        caption = _cut(caption, width - 1) + "…"
    rows = look.picture.lines(width - 2, height - bool(caption), look.paper)
    edge = Segment(" ", ink)
    lines = [[edge, *row.render(_CONSOLE), edge] for row in rows]
    if caption:
        lines.append([Segment(_centred(caption, width), ink)])
    elif look.mark:
        lines[0][-1] = Segment(look.mark[0], ink)
    return lines


def has_room_for_a_picture(cell_width: int, cell_height: int) -> bool:
    return Picture.fits(cell_width - 3, cell_height - 1)


def _body(look: Look, width: int, height: int, cursor: bool) -> list[list[Segment]]:
    ink = Style(color=look.ink, bgcolor=look.paper, bold=not look.pattern)
    text = showable(look.text)
    fits = max(map(cell_len, text.split()), default=0) <= width - 2
    # Narrow cards all go without a frame around their words, not just those that must.
    cramped = height < 3 or (
        width < _FRAMED_WIDTH and not (look.pattern or look.pips) and len(text) > 1
    )
    if cramped or not fits or len(wrapped(text, width - 2)) > height - 2:
        rows = _filling(look, text, width, height)
        if look.mark and not rows[-1].strip():
            rows[-1] = _centred(_cut(look.mark, width), width)
        elif look.mark and text == "✓":
            rows[-1] = _centred(_cut(text + look.mark, width), width)
        return [[Segment(row, ink)] for row in rows]
    frame = Style(color=look.frame, bgcolor=look.paper)
    top_left, across, top_right, side, bottom_left, bottom_right = (
        _CURSOR_FRAME if cursor else _FRAME
    )
    mark = _cut(look.mark, width - 2)
    top = top_left + across * (width - 2 - cell_len(mark)) + mark + top_right
    inside = _filling(look, text, width - 2, height - 2)
    return [
        [Segment(top, frame)],
        *([Segment(side, frame), Segment(row, ink), Segment(side, frame)] for row in inside),
        [Segment(bottom_left + across * (width - 2) + bottom_right, frame)],
    ]


def _filling(look: Look, text: str, width: int, height: int) -> list[str]:
    size = cell_len(text)
    if look.pattern and size:
        count = max(1, (width - 1) // (size + 1))
        counts = [count - (row % 2 and count > 1) for row in range(height)]
        return [_centred(" ".join([text] * each), width) for each in counts]
    lines = wrapped(text, width)
    if len(lines) > height:  # The line below the board has it whole.
        lines[height - 1 :] = [set_cell_size(lines[height - 1], width - 1).rstrip() + "…"]
    above = (height - len(lines)) // 2
    rows = [""] * above + lines + [""] * (height - above - len(lines))
    rows = [_centred(row, width) for row in rows]
    if look.pips and height >= 3 and len(lines) == 1 and width >= 3 * size + 2:
        rows[0] = rows[-1] = f" {text}{' ' * (width - 2 * size - 2)}{text} "
    return rows


def _cut(mark: str, width: int) -> str:
    return set_cell_size(showable(mark), width).rstrip()


def _centred(text: str, width: int) -> str:
    return set_cell_size(" " * ((width - cell_len(text)) // 2) + text, width)
