"""What a game brings to the terminal client, through the entry point `gamenight.screens`.

The names in `__all__` are all of the terminal client that a game may use.
"""

from collections.abc import Callable
from importlib.metadata import entry_points
from typing import Any, ClassVar, Protocol

from rich.console import RenderableType
from rich.text import Text
from textual.widget import Widget

from gamenight.display import seats_here
from gamenight.engine import Options
from gamenight.messages import Seat, Update
from gamenight.tui.controls import button, chip, clickable, hints, spread
from gamenight.tui.dialogs import TextDialog
from gamenight.tui.keyboard import STEPS, as_latin
from gamenight.tui.look import (
    CHALK,
    FADED,
    GOLD,
    GREEN,
    INK,
    PANEL,
    RED,
    RIM,
    flowed,
    person,
    put,
    safe_text,
    seat_colour,
    word_columns,
    word_list,
)
from gamenight.tui.page import start_work
from gamenight.tui.pictures import Picture, Pictures
from gamenight.tui.saving import save_here
from gamenight.tui.sounds import Tune

__all__ = [
    "CHALK",
    "FADED",
    "GOLD",
    "GREEN",
    "INK",
    "PANEL",
    "RED",
    "RIM",
    "STEPS",
    "GameView",
    "Picture",
    "Pictures",
    "Seat",
    "TableLink",
    "TextDialog",
    "Tune",
    "Update",
    "as_latin",
    "button",
    "chip",
    "clickable",
    "flowed",
    "hints",
    "outside",
    "person",
    "put",
    "safe_text",
    "save_here",
    "scoreboard",
    "seat_colour",
    "seats_here",
    "spread",
    "start_work",
    "word_columns",
    "word_list",
]

outside = safe_text
"""The earlier name of `safe_text`."""


class TableLink(Protocol):
    """What a game's view may ask of its table, whether that is in a hall or in a replay."""

    notes: dict[str, Any]
    """What a view keeps while its player is away from the table, such as a draft."""
    pictures: Pictures
    """The table's, once a view has had them loaded."""

    def send(self, action: dict[str, Any], seat: int | None = None) -> bool:
        """Makes a move, unless the hall is away. A refusal comes back to `GameView.refused`.

        `seat` is one of `seats_here`, for a game without turns on a shared device.
        """

    async def ask(self, query: dict[str, Any]) -> Any:
        """The game's answer to a question. It waits out an outage, and may raise `Refusal`."""

    def table_time(self) -> int:
        """The table's time, in milliseconds."""

    def sound(self, name: str, tune: Tune) -> None: ...


class GameView(Widget):
    """The widget that draws one game and takes its moves. Each game subclasses it."""

    keys_help: ClassVar[str] = ""
    """A line for each key: its name, a tab, and what it does."""
    celebrates: ClassVar[bool] = False
    """A win is shown with confetti."""
    shows_run: ClassVar[bool] = False
    """The result tells of the player's run of wins."""
    again_button = "Play again"
    """The result's button for another game alone."""
    board_button = "Board"
    """The result's button that goes back to this view."""
    final_seconds = 1.2
    """How long the end stays in sight before the result covers it."""

    first_for_decks: ClassVar[bool] = False
    """The decks screen offers it before the other games that have `deck_options`."""

    read_only = False
    """It is showing a replay."""

    def __init__(self, link: TableLink) -> None:
        super().__init__()
        self.link = link

    def show(self, update: Update, news: list[dict[str, Any]]) -> None:
        """Draws the table as it now is. `news` are the events that have just happened."""
        raise NotImplementedError

    def can_move(self, update: Update) -> bool:
        seat = None if update.seat is None else update.table.seats[update.seat]
        return bool(seat and not (seat.left or seat.bot or update.table.results or self.read_only))

    def load_pictures(self, redraw: Callable[[], None]) -> None:
        """For `on_mount`. Until they have come, `link.pictures` has none."""

        async def load() -> None:
            await self.link.pictures.load()
            redraw()

        start_work(self, load, "pictures")

    def refused(self, reason: str) -> None:
        self.notify(reason, severity="warning", markup=False)

    def summary(self, update: Update) -> str:
        """One line for the result screen, under the hall's own sentence."""
        return ""

    async def details(self, update: Update) -> RenderableType | None:
        """More for the result screen, which scrolls it if it is long."""
        return None

    def follow_up(self, update: Update) -> tuple[str, Options] | None:
        """A game alone that the result offers: what to call it, and its options."""
        return None

    @classmethod
    async def pregame(cls, link: TableLink) -> RenderableType | None:
        """What the waiting room shows, at a table whose game `has_pregame`."""
        return None

    def is_ranked(self, update: Update) -> bool:
        """False where the game's own rules keep it off the leaderboards."""
        return True

    @classmethod
    def deck_options(cls, deck: str, cards: int, review: bool) -> Options | None:
        """For a game with the option `deck`: what the decks screen starts it with, if it may.

        `cards` is how many can be dealt, counted up to 50.
        A `review` starts at once, for one player. Otherwise they fill in the form for a new table.
        """
        return None

    def describe(self, event: dict[str, Any]) -> str | None:
        """An event as a line in a finished game's list of moves, or None to leave it out."""
        return None


def view_class(game: str) -> type[GameView] | None:
    for entry in entry_points(group="gamenight.screens", name=game):
        found: type[GameView] = entry.load()
        return found
    return None


def scoreboard(update: Update, scores: list[int], turn: int | None, width: int) -> Text:
    """All seats on one line, with presence, score and whose turn it is."""
    seats, line = update.table.seats, Text(no_wrap=True)
    for number, (seat, score) in enumerate(zip(seats, scores, strict=True)):
        you = " (you)" if [number] == seats_here(update) and 1 < len(seats) <= width // 20 else ""
        points = " left " if seat.left else f" {score} "
        name = person(seat.name, seat.online, width // len(seats) - len(you + points) - 4)
        chip = Text.assemble(" ", name, (you, FADED), (points, FADED if seat.left else "bold"))
        if number == turn:
            chip = Text.assemble(("▸", GOLD), chip[1:], style=f"bold on {RIM}")
            chip.stylize(GOLD, 3)
        line.append_text(chip).append(" ")
    return line
