"""The Textual app: the way from choosing a hall to the lobby, and what every screen can ask for."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from functools import partial

from rich.text import Text
from textual import events
from textual.app import App
from textual.binding import Binding

from gamenight.client import Refusal, Unreachable
from gamenight.display import counted, showable
from gamenight.engine import Options
from gamenight.tui.launch import Halls
from gamenight.tui.look import FADED, THEME, outside
from gamenight.tui.page import Page
from gamenight.tui.screens.dialogs import Confirm, Reading
from gamenight.tui.screens.halls import HallChoice
from gamenight.tui.screens.lobby import LobbyScreen, WallScreen
from gamenight.tui.screens.sign_in import SignInScreen, sign_in
from gamenight.tui.screens.table import TableScreen
from gamenight.tui.session import Session, in_thread
from gamenight.tui.sounds import Speaker


class GamenightApp(App[None]):
    TITLE = "Gamenight"
    CSS_PATH = "gamenight.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", "Quit", show=False, priority=True)]

    session: Session

    def __init__(
        self,
        halls: Halls,
        *,
        player_name: str | None = None,
        table: str | None = None,
        hosting_at: str | None = None,
        wall: bool = False,
    ) -> None:
        super().__init__()
        self._halls, self._player_name, self._first_table = halls, player_name, table
        self._hosting_at, self._wall = hosting_at, wall
        self._signed_out = asyncio.Event()
        self._lobby: LobbyScreen | None = None
        self.speaker = Speaker(lambda: self.call_from_thread(self.bell))
        self.register_theme(THEME)
        self.theme = THEME.name

    def on_mount(self) -> None:
        self.run_worker(self._visit())

    async def on_event(self, event: events.Event) -> None:
        # A key typed just after Esc arrives as alt+key. Nothing here uses Alt, so undo that.
        if isinstance(event, events.Key) and not event.is_forwarded and event.key[:4] == "alt+":
            key = event.key.removeprefix("alt+")
            self.set_timer(0.1, partial(self.simulate_key, key))
            event = events.Key("escape", None)
        await super().on_event(event)

    @property
    def address_to_share(self) -> str:
        return self._hosting_at or self.session.hall.address

    def whereabouts(self) -> Text:
        if not hasattr(self, "session"):
            return Text()
        place = outside(self.session.info.name, FADED, 16)
        if self._lobby is None:
            return place
        return Text.assemble(outside(self.session.me.name, "bold", 16), (" in ", FADED), place)

    async def guarded(self, work: Callable[[], Awaitable[object]]) -> None:
        try:
            await work()
        except (Refusal, Unreachable) as error:
            self.tell(str(error))
            if isinstance(error, Refusal) and error.code == "unauthorized":
                self.sign_out()

    def tell(self, message: str) -> None:
        self.notify(showable(message), severity="warning", markup=False)

    def sign_out(self) -> None:
        self._signed_out.set()

    def open_table(self, code: str) -> None:
        self.workers.cancel_group(self, f"start of {code}")
        self.back_to_lobby()
        self.push_screen(TableScreen(code))

    def back_to_lobby(self) -> None:
        while self._lobby in self.screen_stack[:-1]:
            self.pop_screen()

    async def take_seat(self, code: str) -> None:
        """Sits where that is possible, and watches where it is not."""
        session = self.session
        try:
            table = await session.call(session.me.sit, code)
        except Refusal as refusal:
            if refusal.code != "conflict":
                raise
            table = await session.call(session.me.watch, code)
            if table.status == "waiting":
                self.tell(str(refusal))
        self.open_table(table.id)

    async def play_alone(self, game: str, options: Options) -> None:
        me = self.session.me
        table = await in_thread(partial(me.create_table, game, options, max_seats=1))
        await self.session.call(me.ready, table.id)
        self.open_table(table.id)

    def stop_watching(self, code: str) -> None:
        async def stop() -> None:
            # Tried once only: by a later try the player might have sat down there.
            with suppress(Refusal, Unreachable):
                await in_thread(partial(self.session.me.leave, code))

        self.run_worker(stop())

    def call_back_when_started(self, code: str) -> None:
        """For a player who keeps a seat but goes back to the lobby."""

        async def wait() -> None:
            with suppress(Refusal):
                async with aclosing(self.session.follow(code)) as updates:
                    async for update in updates:
                        if update.seat is None:
                            return
                        if update.table.status != "waiting":
                            break
                self.bell()
                if self.screen is self._lobby:
                    self.push_screen(TableScreen(code))
                else:
                    self.tell(f"Your game at table {code} has started.")

        self.run_worker(wait(), group=f"start of {code}", exclusive=True)

    def action_help(self) -> None:
        if isinstance(self.screen, Page):
            self.push_screen(Reading.of_help(*self.screen.help_text()))

    async def action_quit(self) -> None:
        others = self._lobby.others_online if self._lobby and self._hosting_at else 0
        if not others or isinstance(self.screen, Confirm):
            self.exit()
            return
        question = (
            f"Quitting closes the hall for {counted(others, 'other player')}. "
            "Every game is saved, and goes on when you open the hall again."
        )
        self.push_screen(
            Confirm(question, "Close the hall"), lambda yes: self.exit() if yes else None
        )

    async def _visit(self) -> None:
        several = len(self._halls) > 1
        hall = (
            await self.push_screen_wait(HallChoice(self._halls)) if several else self._halls[0][1]
        )
        session = Session(hall, lambda connected: self.set_class(not connected, "disconnected"))
        while True:
            await session.refresh_info()
            self.session = session
            if self._wall:
                await self.push_screen(WallScreen())
                return
            await self._sign_in()
            await self._stay_until_signed_out()

    async def _sign_in(self) -> None:
        name, self._player_name = self._player_name, None
        trouble = None
        if name is not None:
            try:
                self.session.me = await sign_in(self, name, None)
                return
            except (Refusal, Unreachable) as error:
                trouble = error
        self.session.me = await self.push_screen_wait(SignInScreen(name or "", trouble))

    async def _stay_until_signed_out(self) -> None:
        self._signed_out.clear()
        self._lobby = LobbyScreen()
        await self.push_screen(self._lobby)
        code, self._first_table = self._first_table, None
        if code:
            await self.guarded(partial(self.take_seat, code))
        await self._signed_out.wait()
        for worker in list(self.workers):
            if worker.group.startswith("start of"):
                worker.cancel()
        self.back_to_lobby()
        self._lobby = None
        await self.pop_screen()
