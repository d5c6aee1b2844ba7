"""The hall's contests, finished ones too."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import DataTable, Static

from gamenight import display
from gamenight.client import Refusal
from gamenight.messages import ListedContest
from gamenight.tui.look import fill, put, safe_text
from gamenight.tui.page import HallPage
from gamenight.tui.screens.contest import ContestScreen

_PAGE = 50
_BESIDE_THE_TITLE = 54


class Contests(HallPage[None]):
    """Lists contests, the newest first, to open one."""

    heading = "Contests"
    keys_help = "↑ ↓\tChoose a contest\nEnter, click twice\tOpen it\no\tList older ones too"
    BINDINGS = [
        Binding("enter", "open", "Open", priority=True),
        Binding("o", "older", "Older"),
        Binding("escape", "close", "Back"),
    ]

    _contests: list[ListedContest] = []
    _has_more = False

    def body(self) -> ComposeResult:
        yield DataTable[Text](cursor_type="row")
        yield Static(id="note")

    def on_mount(self) -> None:
        self.action_older()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "older" or self._has_more

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        if self._contests:
            chosen = self._contests[self.query_one(DataTable).cursor_row]
            self.open(ContestScreen(self.session, chosen.id))

    def action_older(self) -> None:
        self.attempt(self._load, "load")

    async def _load(self) -> None:
        session, had = self.session, len(self._contests)
        try:
            more = await session.call(session.me.typed, "contests", list[ListedContest], offset=had)
        except Refusal as refusal:
            if refusal.code not in ("invalid", "not_found"):
                raise
            more = []  # A hall of an earlier release has no such method.
        self._contests, self._has_more = self._contests + more, len(more) == _PAGE
        heading, *rows = display.contest_rows(self._contests)
        width, grid = max(20, self.size.width - _BESIDE_THE_TITLE), self.query_one(DataTable)
        fill(grid, heading, [[safe_text(cell, width=width) for cell in row] for row in rows])
        grid.move_cursor(row=had)
        put(self, "#note", "" if rows else "This hall has had no contests.")
        self.refresh_bindings()
