"""A player's open and finished games."""

from msgspec.structs import replace
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import DataTable, Static

from gamenight import display
from gamenight.files import usual_data_folder
from gamenight.messages import Table
from gamenight.tui.app_messages import ShowReplay, TakeSeat
from gamenight.tui.look import FADED, GOLD, GREEN, fill, put, safe_text
from gamenight.tui.page import HallPage, tell
from gamenight.tui.replay_source import ReplaySource
from gamenight.tui.screens.contests import Contests
from gamenight.tui.screens.leaving import give_up, way_out

_VERDICTS = {
    "won": ("★ won", GREEN),
    "drew": ("draw", ""),
    "lost": ("lost", ""),
    "resigned": ("left", FADED),
    "stood_in": ("left", FADED),
}


class MyGames(HallPage[None]):
    """Lists the player's games, to open, replay or give up one."""

    heading = "My games"
    keys_help = (
        "↑ ↓\tChoose a game\nEnter, click twice\tOpen it\nr\tReplay a finished one, step by step\n"
        "x\tCancel or leave it\nk\tContests, finished ones too"
    )
    BINDINGS = [
        Binding("enter", "open", "Open", priority=True),
        Binding("r", "replay", "Replay"),
        Binding("x,delete", "give_up", "Cancel or leave"),
        Binding("k", "contests", "Contests"),
        Binding("escape", "close", "Back"),
    ]

    _tables: list[Table] = []

    def body(self) -> ComposeResult:
        yield DataTable[Text](cursor_type="row")
        yield Static(id="note")

    def on_mount(self) -> None:
        self.attempt(self._load)

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def on_data_table_row_highlighted(self) -> None:
        if table := self._chosen():
            told = " ".join(one.text for one in (table.summary, table.not_counted) if one)
            put(self, "#note", safe_text(told))

    def action_open(self) -> None:
        if table := self._chosen():
            self.app.post_message(TakeSeat(table.id))

    def action_contests(self) -> None:
        self.open(Contests(self.session))

    def action_replay(self) -> None:
        table = self._chosen()
        if table is None or table.status != "finished":
            tell(self.app, "Choose a game that is over.")
            return

        async def show() -> None:
            me = self.session.me
            source = await self.session.call(
                ReplaySource.of_table, me, table.id, usual_data_folder()
            )
            self.app.post_message(ShowReplay(self, source, table.seat))

        self.attempt(show, "replay")

    def action_give_up(self) -> None:
        table = self._chosen()
        if table is None:
            return

        async def ask() -> None:
            now = await self.session.call(self.session.me.poll, table.id)
            if await give_up(self, now.table, now.seat) or now.table != replace(table, seat=None):
                await self._load()

        if way_out(table, table.seat):
            self.attempt(ask, "give up")
        else:
            tell(self.app, "That game is over for you, and stays on your record.")

    def _chosen(self) -> Table | None:
        return self._tables[self.query_one(DataTable).cursor_row] if self._tables else None

    async def _load(self) -> None:
        found, rows = await self.session.call(self.session.me.my_games), []
        for table in found:
            if table.seat is None:  # An earlier release's hall does not say.
                table.seat = display.people_at(table).get(self.session.me.name)
        self._tables = [table for table in found if table.seat is not None]
        wide = max(0, self.size.width - 80) // 2
        for table in self._tables:
            mine = table.seat or 0
            others = ", ".join(seat.name for n, seat in enumerate(table.seats) if n != mine)
            rows.append(
                [
                    safe_text(table.id, "bold"),
                    safe_text(display.table_title(self.session.games, table), width=30 + wide),
                    safe_text(others, width=12 + wide) if others else Text("alone", style=FADED),
                    _state(table, mine),
                    safe_text(table.created[:10], FADED),
                ]
            )
        fill(self.query_one(DataTable), ["Code", "Game", "With", "State", "Date"], rows)
        note = "" if self._tables else "You have no games yet. Start one from the lobby."
        put(self, "#note", note)
        self.on_data_table_row_highlighted()


def _state(table: Table, seat: int) -> Text:
    if table.seats[seat].left:
        return Text(*_VERDICTS["resigned"])
    if not table.results:
        return Text(f"▸ {table.status}", style=GOLD)
    if display.is_race(table):
        return Text("raced")
    if table.verdicts and table.verdicts[seat] in _VERDICTS:
        return Text(*_VERDICTS[table.verdicts[seat]])
    mine = table.results[seat]
    if table.verdicts:
        return Text(display.ordinal(mine.place))
    return Text(*_VERDICTS["won"]) if mine.won and not table.seats[seat].bot else Text("over")
