"""The lobby, live: for a player, and for a screen on the wall."""

import asyncio
from contextlib import suppress
from math import ceil

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import Button, Static

from gamenight.client import Hall, Lobby, Player
from gamenight.tui.look import FADED, GOLD, LOGO, outside, person
from gamenight.tui.page import Page
from gamenight.tui.screens.account import Account
from gamenight.tui.screens.dialogs import CodeEntry
from gamenight.tui.screens.my_games import MyGames
from gamenight.tui.screens.new_table import NewTable
from gamenight.tui.screens.scores import Scores
from gamenight.tui.session import POLL_SECONDS
from gamenight.tui.table_tile import TableTile

_MOST_TILES = 60
_TILE_WIDTH = 48
_ROOMY_TILE_HEIGHT = 9
_PEOPLE_WIDTH = 22


class _LiveLobby(Page[None]):
    heading = "Lobby"

    def __init__(self) -> None:
        super().__init__()
        self.others_online = 0
        self._tiles: dict[str, TableTile] = {}
        self._in_sight = asyncio.Event()

    def viewer(self) -> Player | None:
        return None

    def actions(self) -> ComposeResult:
        return ()

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="floor"):
                yield from self.actions()
                with VerticalScroll(id="scroller", can_focus=False):
                    yield Container(id="tables")
                    yield Static(id="more")
                with Vertical(id="empty"):
                    yield Static(LOGO, classes="logo")
                    yield Static("No tables yet. Be the first!", classes="prompt")
            with VerticalScroll(id="people", can_focus=False):
                yield Static(id="names")
        command = outside(f"gamenight play --server {self.client.address_to_share}", GOLD)
        yield Static(Text.assemble(("To join: ", FADED), command), id="how-to-join")

    def on_mount(self) -> None:
        self.attempt(self._follow)

    def on_screen_resume(self) -> None:
        self._in_sight.set()

    def on_screen_suspend(self) -> None:
        self._in_sight.clear()

    def on_resize(self) -> None:
        columns = max(1, (self.size.width - _PEOPLE_WIDTH) // _TILE_WIDTH)
        self.query_one("#tables").styles.grid_size_columns = columns
        rows = ceil(len(self._tiles) / columns)
        for tile in self._tiles.values():
            tile.roomy = columns > 1 and rows * _ROOMY_TILE_HEIGHT <= self.size.height - 6

    async def _follow(self) -> None:
        """Goes on under other screens too: its waiting poll is what keeps the player online."""
        source: Hall | Player = self.viewer() or self.session.hall
        seq = 0
        while True:
            lobby = await self.session.call(source.lobby, seq, POLL_SECONDS)
            if lobby.seq != seq:
                seq = lobby.seq
                self._show_people(lobby)
                await self._show_tables(lobby)
            await asyncio.sleep(0.05)  # Lets a burst of changes come as one.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._in_sight.wait(), 2)

    def _my_name(self) -> str | None:
        viewer = self.viewer()
        return viewer.name if viewer else None

    def _show_people(self, lobby: Lobby) -> None:
        me, online = self._my_name(), [one.name for one in lobby.players if one.online]
        self.others_online = sum(name != me for name in online)
        self.query_one("#people").border_title = f"{len(online)} online"
        names = [
            person(one.name, one.online, _PEOPLE_WIDTH - 7, "bold" if one.name == me else "")
            for one in lobby.players
        ]
        self.query_one("#names", Static).update(Text("\n").join(names))

    async def _show_tables(self, lobby: Lobby) -> None:
        holder, shown = self.query_one("#tables"), lobby.tables[:_MOST_TILES]
        for code in self._tiles.keys() - {table.id for table in shown}:
            await self._tiles.pop(code).remove()
        for table in shown:
            if table.id not in self._tiles:
                self._tiles[table.id] = TableTile(table, self.session.games, self._my_name())
                await holder.mount(self._tiles[table.id])
            elif self._tiles[table.id].table != table:
                self._tiles[table.id].show(table)
        places: dict[Widget, int] = {self._tiles[t.id]: place for place, t in enumerate(shown)}
        holder.sort_children(key=places.__getitem__)
        hidden = len(lobby.tables) - len(shown)
        self.query_one("#more", Static).update(f"and {hidden} more" if hidden else "")
        self.set_class(not shown, "no-tables")
        self.on_resize()


class WallScreen(_LiveLobby):
    BINDINGS = [Binding("q,escape", "app.quit", "Quit")]


class LobbyScreen(_LiveLobby):
    AUTO_FOCUS = "#new"
    keys_help = (
        "↑ ↓\tChoose a table\nEnter, click\tSit down at it, or go back to your seat\n"
        "w, right click\tWatch it\nn\tStart a game, alone or with others\n"
        "j\tJoin a private table by its code\ng\tYour games, open and finished\n"
        "s\tThe leaderboards\na\tYour password, or a code for another device"
    )
    BINDINGS = [
        Binding("n", "new", "New"),
        Binding("j", "join", "Join by code"),
        Binding("g", "games", "My games"),
        Binding("s", "scores", "Scores"),
        Binding("a", "account", "Account"),
        Binding("q", "app.quit", "Quit"),
        Binding("up,left", "app.focus_previous", show=False, priority=True),
        Binding("down,right", "app.focus_next", show=False, priority=True),
    ]

    def viewer(self) -> Player:
        return self.session.me

    def actions(self) -> ComposeResult:
        yield Button("+ Start a game", id="new", action="screen.new")

    def help_text(self) -> tuple[str, str]:
        games = "\n\n".join(f"{game.title}: {game.tagline}." for game in self.session.info.games)
        return games, self.keys_help

    def on_table_tile_chosen(self, chosen: TableTile.Chosen) -> None:
        code = chosen.table.id

        async def watch() -> None:
            await self.session.call(self.session.me.watch, code)
            self.client.open_table(code)

        self.attempt(watch if chosen.to_watch else lambda: self.client.take_seat(code), "enter")

    def action_new(self) -> None:
        async def open_form() -> None:
            await self.session.refresh_info()  # The host may have added a deck.
            await self.app.push_screen(NewTable())

        self.attempt(open_form, "enter")

    def action_join(self) -> None:
        self.app.push_screen(CodeEntry())

    def action_games(self) -> None:
        self.app.push_screen(MyGames())

    def action_scores(self) -> None:
        self.app.push_screen(Scores())

    def action_account(self) -> None:
        self.app.push_screen(Account())
