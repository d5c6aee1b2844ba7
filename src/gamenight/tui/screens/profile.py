"""One player's standing in each game."""

from typing import Any

from rich.table import Table as Grid
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from gamenight import display
from gamenight.client import Ranking, Score
from gamenight.client.hall import typed_row
from gamenight.messages import GameInfo
from gamenight.tui.fields import GamePicker
from gamenight.tui.look import FADED, GOLD, GREEN, RED, put, safe_text
from gamenight.tui.page import HallPage
from gamenight.tui.session import Session

_BARS = "▁▂▃▄▅▆▇█"
_NEIGHBOURS = 2


class Profile(HallPage[None]):
    """Shows the player's rating, games, rank and best scores in the chosen game."""

    heading = "Profile"
    AUTO_FOCUS = "Field"
    keys_help = "← →\tAnother game"
    BINDINGS = [Binding("escape", "close", "Back")]

    def __init__(self, session: Session, game: str) -> None:
        super().__init__(session)
        self._opening = game

    def body(self) -> ComposeResult:
        self._game = GamePicker(self.session.info.every_game, self._opening)
        yield Vertical(self._game, id="filters")
        with VerticalScroll(id="career"):
            with Horizontal():
                yield self._box("rating", "Rating")
                yield self._box("games", "Games")
            yield self._box("neighbours", "Rank")
            yield self._box("best", "Best scores")

    def on_mount(self) -> None:
        self.attempt(self._load, "load")

    def renamed(self) -> None:
        super().renamed()
        self.attempt(self._load, "load")

    def on_field_changed(self) -> None:
        self.attempt(self._load, "load")

    def _box(self, name: str, title: str) -> Static:
        box = Static(id=name, classes="box")
        box.border_title = title
        return box

    async def _load(self) -> None:
        session, game = self.session, self.session.games[self._game.value]
        profile = await session.call(session.me.call, "profile", name=session.me.name)
        career, near = profile["games"][game.id], []
        if career["ranking"]:
            own = typed_row(Ranking, career["ranking"])
            first = max(0, own.rank - 1 - _NEIGHBOURS)
            near = await session.call(
                session.hall.rankings, game.id, 2 * _NEIGHBOURS + 1, offset=first, viewer=session.me
            )
            if own.name not in [row.name for row in near]:  # Many share the player's rank.
                near = sorted([own, *near[:-1]], key=lambda row: row.rank)
        boxes = {
            "rating": _rating(career["rating"], career["recent_ratings"]),
            "games": _games(career),
            "neighbours": _neighbours(game, near, session.me.name),
            "best": _best(game, [typed_row(Score, row) for row in career["best_scores"]]),
        }
        for name, content in boxes.items():
            put(self, f"#{name}", content)


def _rating(rating: float, recent: list[float]) -> Text:
    now = Text(f"{rating:.0f}  ", style="bold")
    if not recent:
        return now + Text("\nGames with other people move it.", style=FADED)
    low, span = min(recent), (max(recent) - min(recent)) or 1
    bars = "".join(_BARS[round((one - low) / span * (len(_BARS) - 1))] for one in recent)
    change = recent[-1] - recent[0]
    trend = (f"▲ up {change:.0f}", GREEN) if change >= 0 else (f"▼ down {-change:.0f}", RED)
    over = f" over {display.counted(len(recent) - 1, 'game')}"
    return Text.assemble(now, (bars, GOLD), "\n", trend, (over, FADED))


def _games(career: dict[str, Any]) -> Text:
    return Text.assemble(
        (f"{career['games']} played, {career['wins']} won\n", "bold"),
        (f"and {career['practice_games']} against the computer", FADED),
    )


def _neighbours(game: GameInfo, near: list[Ranking], me: str) -> Grid | Text:
    if not near:
        return Text("You are not in the rankings yet.", style=FADED)
    marks = [row.name == me for row in near]
    return _grid(display.ranking_rows(game.ranking_columns, near), marks)


def _best(game: GameInfo, scores: list[Score]) -> Grid | Text:
    if not scores:
        return Text("You have no high score yet.", style=FADED)
    heading, *rows = (row[2:] for row in display.score_rows(game, scores))
    boards = (" · ".join(display.options_summary(game, score.options)) for score in scores)
    named = [[board, *row] for board, row in zip(boards, rows, strict=True)]
    return _grid([["", *heading], *named], [False] * len(rows))


def _grid(rows: list[list[str]], marks: list[bool]) -> Grid:
    grid = Grid.grid(padding=(0, 2))
    grid.add_row("", *(safe_text(cell, FADED) for cell in rows[0]))
    for row, marked in zip(rows[1:], marks, strict=True):
        style = f"bold {GOLD}" if marked else ""
        grid.add_row(Text("▸" * marked, style), *(safe_text(cell, style) for cell in row))
    return grid
