"""What the lobby and the wall both show: the tables, the people and the chat, as they change."""

import asyncio
from contextlib import suppress
from math import ceil

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from gamenight.client import Lobby
from gamenight.display import showable
from gamenight.messages import Announcement
from gamenight.tui.chat_panel import ChatPanel
from gamenight.tui.contest_tile import ContestTile
from gamenight.tui.look import FADED, GOLD, LOGO, person, put, safe_text
from gamenight.tui.page import HallPage, Page, set_look
from gamenight.tui.session import Session
from gamenight.tui.table_tile import TableTile

_MOST_TILES = 60
_ROOMY_TILE_HEIGHT = 9
TILE_WIDTH = 48
PEOPLE_WIDTH = 26


class LiveLobby(HallPage[None]):
    """A page that polls the hall's lobby and keeps its tables, people and chat drawn."""

    heading = "Lobby"
    BINDINGS = [
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
    ]

    def __init__(self, session: Session, hosting_at: str | None = None) -> None:
        """`hosting_at` is the address to tell others, where this client runs the hall."""
        super().__init__(session)
        self._hosting_at = hosting_at
        self.others_online = 0
        self._announced: Announcement | None = None
        self._tiles: dict[str, TableTile] = {}
        self._holder = Container(id="tables")
        self._in_sight = asyncio.Event()

    def actions(self) -> ComposeResult:
        return ()

    def invitation(self) -> ComposeResult:
        return ()

    def fit_invitation(self) -> int:
        """Tells of the hall's URL as room allows. Returns the width of the side column."""
        return PEOPLE_WIDTH

    async def next_lobby(self, since: int) -> Lobby:
        return await self.session.poll(self.session.hall.lobby, since)

    async def take_in(self, lobby: Lobby) -> None:
        """What concerns the viewer alone."""

    def body(self) -> ComposeResult:
        yield Static(id="announcement")
        with Horizontal():
            with Vertical(id="floor"):
                yield from self.actions()
                with VerticalScroll(id="scroller", can_focus=False):
                    yield Container(id="contests")
                    yield self._holder
                    yield Static(id="more")
                with Vertical(id="empty"):
                    yield Static(LOGO, classes="logo")
                    yield Static("No tables yet. Be the first!", classes="prompt")
            with Vertical(id="side"):
                yield from self.invitation()
                with VerticalScroll(id="people", can_focus=False):
                    yield Static(id="names")
                yield ChatPanel()
        with Horizontal(id="foot"):
            yield Static(self._how_to_join(), id="how-to-join")
            yield Static(id="due")

    def _how_to_join(self) -> Text:
        address = self._hosting_at or self.session.hall.address
        command = safe_text(f"gamenight play --server {address}", GOLD)
        return Text.assemble(("To join: ", FADED), command)

    def on_mount(self) -> None:
        self.attempt(self._follow)

    def action_page(self, pages: int) -> None:
        for part in self.query(VerticalScroll):
            part.scroll_relative(y=pages * (part.size.height - 1), animate=False)

    def on_screen_resume(self) -> None:
        self._in_sight.set()

    def on_screen_suspend(self) -> None:
        self._in_sight.clear()

    def on_resize(self) -> None:
        columns = max(1, (self.size.width - self.fit_invitation()) // TILE_WIDTH)
        self._holder.styles.grid_size_columns = columns
        rows = ceil(len(self._tiles) / columns)
        for tile in self._tiles.values():
            tile.roomy = columns > 1 and rows * _ROOMY_TILE_HEIGHT <= self.size.height - 6

    async def _follow(self) -> None:
        """Goes on under other screens too: its waiting poll is what keeps the player online."""
        seq = 0
        while True:
            lobby = await self.next_lobby(seq)
            if lobby.seq != seq:
                seq = lobby.seq
                await self.take_in(lobby)
                self._show_house_rules(lobby)
                self._show_people(lobby)
                self.query_one(ChatPanel).show([(one.name, one.text) for one in lobby.chat])
                await self.show_tables(lobby)
            await asyncio.sleep(0.05)  # Lets a burst of changes come as one.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._in_sight.wait(), 2)

    def _show_house_rules(self, lobby: Lobby) -> None:
        set_look(self.app, "no-chat", not lobby.chat_on)
        self.query_one(ChatPanel).border_title = "Chat" if lobby.chat_on else "Chat is off"
        if (news := lobby.announcement) != self._announced:
            self._announced = news
            self.query_one("#announcement").display = news is not None
            self.session.announcement = f"From the host: {news.text}" if news else ""
            put(self, "#announcement", safe_text(self.session.announcement))
            pages = [screen for screen in self.app.screen_stack if isinstance(screen, Page)]
            if news and not self.is_active and not any(one.shows_announcement for one in pages):
                self.notify(showable(news.text), title="From the host", timeout=15, markup=False)

    def _show_people(self, lobby: Lobby) -> None:
        me = lobby.you.name if lobby.you else None
        online = [one.name for one in lobby.players if one.online]
        self.others_online = sum(name != me for name in online)
        self.query_one("#people").border_title = f"{len(online)} online"
        names = [
            person(one.name, one.online, PEOPLE_WIDTH - 7, "bold" if one.name == me else "")
            for one in lobby.players
        ]
        put(self, "#names", Text("\n").join(names))

    async def _show_contests(self, lobby: Lobby) -> None:
        holder = self.query_one("#contests")
        tiles = {tile.contest.id: tile for tile in holder.query(ContestTile)}
        for code in tiles.keys() - {one.id for one in lobby.contests}:
            await tiles.pop(code).remove()
        for contest in lobby.contests:
            tile = tiles.get(contest.id) or ContestTile()
            tile.can_focus = bool(lobby.you)
            tile.show(contest, bool(lobby.you and contest.id in lobby.you.contests))
            if contest.id not in tiles:
                await holder.mount(tile, before=0 if tiles else None)

    async def show_tables(self, lobby: Lobby) -> None:
        await self._show_contests(lobby)
        holder, shown = self._holder, lobby.tables[:_MOST_TILES]
        for code in self._tiles.keys() - {table.id for table in shown}:
            await self._tiles.pop(code).remove()
        mine = {one.table: one for one in lobby.you.seats} if lobby.you else {}
        for table in shown:
            own = mine.get(table.id)
            if table.id not in self._tiles:
                self._tiles[table.id] = TableTile(table, own, self.session.games, not lobby.you)
                await holder.mount(self._tiles[table.id])
            elif (self._tiles[table.id].table, self._tiles[table.id].own) != (table, own):
                self._tiles[table.id].show(table, own)
        places: dict[Widget, int] = {self._tiles[t.id]: place for place, t in enumerate(shown)}
        holder.sort_children(key=places.__getitem__)
        hidden = len(lobby.tables) - len(shown)
        put(self, "#more", f"and {hidden} more" if hidden else "")
        self.set_class(not (shown or lobby.contests), "no-tables")
        self.on_resize()
