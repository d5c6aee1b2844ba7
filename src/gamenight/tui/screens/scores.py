"""The leaderboards, one game and size at a time."""

from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import DataTable, Static

from gamenight import display
from gamenight.engine import Options
from gamenight.messages import ORDERS, GameInfo
from gamenight.tui.fields import Field, GamePicker, Picker
from gamenight.tui.look import FADED, GOLD, fill, put, safe_text
from gamenight.tui.page import HallPage
from gamenight.tui.session import Session

_ROWS = 200
# The keys are those of the hall's `standing`.
_LISTS = [
    ("high_score", "High scores"),
    ("ranking", "Rankings"),
    ("by_rating", "By rating"),
    ("by_wins", "Most wins"),
]


def rank_on(standing: dict[str, Any], which: str) -> int | None:
    rank: int | None = (
        standing["high_score_rank"]
        if which == "high_score"
        else (standing[which] or {}).get("rank")
    )
    return rank


class Scores(HallPage[None]):
    """Shows one leaderboard, under fields for its game, size, order and period."""

    heading = "Scores"
    AUTO_FOCUS = "Field"
    keys_help = "↑ ↓\tChoose a line\n← →\tChange it\nPgUp PgDn\tScroll the list"
    BINDINGS = [
        Binding("escape", "close", "Back"),
        Binding("pageup", "scroll_list(-1)", show=False, priority=True),
        Binding("pagedown", "scroll_list(1)", show=False, priority=True),
    ]

    def __init__(
        self, session: Session, game: str = "", size: Options | None = None, which: str = ""
    ) -> None:
        """With no list, it opens on the player's last game if there is one."""
        super().__init__(session)
        self._opening = game, size, which

    def body(self) -> ComposeResult:
        game, size, which = self._opening
        self._game = GamePicker(self.session.info.every_game, game)
        self._board = Picker("size", "Board", [(size, "…")], size)
        self._list = Picker("list", "List", _LISTS, which)
        self._period = Picker("period", "When", [("all", "All time"), ("week", "This week")], "all")
        yield Vertical(self._game, self._board, self._list, self._period, id="filters")
        grid = DataTable[Text](show_cursor=False, zebra_stripes=True)
        grid.can_focus = False
        yield grid
        yield Static(id="note")

    def on_mount(self) -> None:
        self.attempt(self._open, "load")

    def renamed(self) -> None:
        super().renamed()
        self.attempt(lambda: self._load(any_list=False), "load")

    def on_field_changed(self, changed: Field.Changed) -> None:
        self.attempt(lambda: self._load(any_list=changed.field is self._game), "load")

    def action_scroll_list(self, pages: int) -> None:
        grid = self.query_one(DataTable)
        grid.scroll_relative(y=pages * (grid.size.height - 2), animate=False)

    async def _open(self) -> None:
        session = self.session
        if not self._opening[2] and await session.knows_mine():
            last = await session.call(session.me.last_played)
            if last and last.game in session.games:
                which = next((key for key, by in ORDERS.items() if by == last.list), "high_score")
                self._opening = last.game, last.options, which
                self._game.start_at(last.game)
                self._game.refresh()
                self._board.offer([(last.options, "…")], last.options)
                self._list.offer(_LISTS, which)
        await self._load(any_list=not self._opening[2])

    async def _load(self, any_list: bool) -> None:
        """With `any_list`, an empty list gives way to one that has someone on it."""
        session, game = self.session, self.session.games[self._game.value]
        self.show_class()
        sizes = await session.call(session.me.call, "board_sizes", game=game.id)
        opening_game, opening_size, _ = self._opening
        if game.id == opening_game and opening_size and opening_size not in sizes:
            sizes.append(opening_size)  # The game just played may not have counted.
        named = [(size, " · ".join(display.options_summary(game, size)) or "all") for size in sizes]
        self._board.offer(named, self._board.value)
        rows = await self._rows(game, self._list.value)
        if any_list and not rows[1:] and (rated := await self._rows(game, "by_rating"))[1:]:
            self._list.offer(_LISTS, "by_rating")
            rows = rated
        standing = await session.call(
            session.me.call,
            "standing",
            name=session.me.name,
            game=game.id,
            period=self._period.value,
            options=self._board.value,
        )
        counted = "attempts" in game.averages
        mean = await session.call(session.me.call, "average_attempts") if counted else None
        self._show(rows, rank_on(standing, self._list.value), mean)

    async def _rows(self, game: GameInfo, which: str) -> list[list[str]]:
        session, board = self.session, (game.id, _ROWS, self._period.value, self._board.value)
        if which == "high_score":
            scores = await session.call(session.hall.high_scores, *board, viewer=session.me)
            return display.score_rows(game, scores)
        rankings = await session.call(
            session.hall.rankings, *board, by=ORDERS[which], viewer=session.me
        )
        if which == "by_wins":
            return display.win_rows(rankings)
        return display.ranking_rows(game.ranking_columns if which == "ranking" else [], rankings)

    def _show(self, rows: list[list[str]], my_rank: int | None, attempts: float | None) -> None:
        me, lines = display.showable(self.session.me.name), []
        for row in rows[1:]:
            mark, style = ("▸", f"bold {GOLD}") if row[1] == me else (" ", "")
            lines.append([safe_text(cell, style, 24) for cell in [mark, *row]])
        fill(self.query_one(DataTable), ["", *rows[0]], lines)
        if my_rank:
            note = Text(f"You are {display.ordinal(my_rank)} on this list.", style=GOLD)
        else:
            note = Text("You are not on this list yet." if rows[1:] else "No games yet.", FADED)
        if attempts is not None:
            note.append(f"  The hall averages {attempts:.1f} attempts.", FADED)
        put(self, "#note", note)
