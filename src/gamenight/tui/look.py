"""The colours and small marks that every screen shares. No state is told by colour alone."""

from collections.abc import Iterable, Sequence

from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Table as Grid
from rich.text import Text
from textual.theme import Theme
from textual.widget import Widget
from textual.widgets import DataTable, Static

from gamenight.display import presence_mark, seat_state, showable
from gamenight.messages import Seat, Table

FELT = "#10241c"
PANEL = "#1b3a2d"
CHALK = "#f2efe4"
FADED = "#93aa9d"
GOLD = "#f5c451"
GREEN = "#6fdc8c"
RED = "#ff7b72"
RIM = "#3c6652"
INK = "#14201b"

_METER = 12
_SEAT_COLOURS = (RED, GOLD, "#7ab8ff", GREEN, "#c9a0ff", "#ff9f5a", "#5fd4e0", "#ffb3d1")

THEME = Theme(
    name="gamenight",
    primary=GOLD,
    secondary="#7ab8ff",
    accent=GOLD,
    foreground=CHALK,
    background=FELT,
    surface="#162f25",
    panel=PANEL,
    success=GREEN,
    warning=GOLD,
    error=RED,
    dark=True,
    variables={"faded": FADED, "rim": RIM, "ink": INK, "footer-key-foreground": GOLD},
)

LOGO = Text(
    "┏━╸┏━┓┏┳┓┏━╸┏┓╻╻┏━╸╻ ╻╺┳╸\n┃╺┓┣━┫┃┃┃┣╸ ┃┗┫┃┃╺┓┣━┫ ┃ \n┗━┛╹ ╹╹ ╹┗━╸╹ ╹╹┗━┛╹ ╹ ╹ ",
    style=f"bold {GOLD}",
)


def safe_text(text: str, style: str = "", width: int | None = None) -> Text:
    """Text from a player, a deck or a hall, with no markup or control characters."""
    shown = Text(showable(text), style=style, end="")
    if width is not None:
        shown.truncate(max(width, 2), overflow="ellipsis")
    return shown


def seat_colour(seat: int) -> str:
    """For those who share a device. `INK` can be read on each."""
    return _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]


def person(name: str, online: bool, width: int | None = None, style: str = "") -> Text:
    mark = (presence_mark(online) + " ", GREEN if online else RED)
    return Text.assemble(mark, safe_text(name, style or (CHALK if online else FADED), width))


def readiness(table: Table, seat: Seat) -> Text:
    ready = table.status == "waiting" and seat.ready
    return Text(seat_state(table, seat), style=f"bold {GREEN}" if ready else FADED)


def meter(known: int, begun: int, total: int) -> Text:
    """How far a player is with a deck. The cards that are begun include the known."""
    full, half = (min(_METER, -(-_METER * n // max(1, total))) for n in (known, begun))
    return Text.assemble(
        ("█" * full, GREEN), ("▒" * (half - full), GOLD), ("·" * (_METER - half), RIM)
    )


def flowed(pieces: Iterable[Text], width: int, gap: str = " ") -> Text:
    """The pieces side by side, going on to a new line rather than break one."""
    lines = [Text()]
    for piece in pieces:
        if lines[-1] and lines[-1].cell_len + len(gap) + piece.cell_len > width:
            lines.append(Text())
        lines[-1] += Text(gap) + piece if lines[-1] else piece
    return Text("\n").join(lines)


def word_list(rows: Iterable[tuple[Text | str, str, str]]) -> Grid:
    """A mark, a front and a back on each row. Long faces wrap, and nothing is cut off."""
    grid = Grid.grid(padding=(0, 1))
    for _ in range(3):
        grid.add_column(overflow="fold")
    for mark, front, back in rows:
        grid.add_row(mark, safe_text(front + " ", "bold"), safe_text(back))
    return grid


def word_columns(cards: Iterable[tuple[str, str]]) -> Columns:
    """Fronts with their backs, in as many columns as fit."""
    lines = (
        Text.assemble(safe_text(front, "bold"), "  ", safe_text(back)) for front, back in cards
    )
    return Columns(lines, padding=(0, 3), column_first=True, expand=True)


def put(parent: Widget, selector: str, content: RenderableType) -> None:
    """Updates a `Static`, if it is still there: a timer can ring while its screen is closing."""
    for part in parent.query(selector).results(Static):
        part.update(content)


def fill(grid: DataTable[Text], heading: Sequence[str], rows: Sequence[Sequence[Text]]) -> None:
    """With widths of its own making, a `DataTable` can draw first, and keep the cut-off cells."""
    grid.clear(columns=True)
    for title, *cells in zip(map(safe_text, heading), *rows, strict=True):
        grid.add_column(title, width=max(cell.cell_len for cell in [title, *cells]))
    grid.add_rows(rows)
