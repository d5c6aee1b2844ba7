"""The Textual app: the way from choosing a hall to the lobby, and from there to each table."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from textual import events
from textual.app import App
from textual.await_complete import AwaitComplete
from textual.binding import Binding
from textual.widgets import Input

from gamenight.client import Hall, Refusal, Table, Unreachable
from gamenight.display import counted, table_title
from gamenight.engine.errors import SetupError
from gamenight.tui.alerts import Alerts
from gamenight.tui.app_messages import (
    CallToTable,
    ContestNews,
    EnterTable,
    NewSeat,
    ShowContest,
    ShowReplay,
    TableWantsPlayer,
    TakeSeat,
    WorkFailed,
)
from gamenight.tui.background_tables import BackgroundTables
from gamenight.tui.dialogs import Confirm, TextDialog
from gamenight.tui.escape_key import keep_escape_apart
from gamenight.tui.look import THEME
from gamenight.tui.page import BaseScreen, Page, reporting, set_look, start_work, tell
from gamenight.tui.replay_source import ReplaySource
from gamenight.tui.screens.contest import ContestScreen
from gamenight.tui.screens.halls import HallChoice
from gamenight.tui.screens.leaving import way_out
from gamenight.tui.screens.lobby import LobbyScreen
from gamenight.tui.screens.replay import ReplayScreen
from gamenight.tui.screens.sign_in import SignInScreen, sign_in
from gamenight.tui.screens.table import TableScreen
from gamenight.tui.screens.wall import WallScreen
from gamenight.tui.session import Halls, Session, in_thread, is_lasting
from gamenight.tui.sounds import Speaker

log = logging.getLogger(__name__)

_SETTLING_SECONDS = 0.1
# For someone who is called away as they type: the pause that ends it, and a slow one's password.
_TYPING_SECONDS, _PASSWORD_SECONDS = 1, 60


class GamenightApp(App[str]):
    """Builds the screens and moves between them. Its result is why it had to stop, if it had to."""

    TITLE = "Gamenight"
    CSS_PATH = "gamenight.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", "Quit", show=False, priority=True)]

    session: Session
    _background: BackgroundTables

    def __init__(
        self,
        halls: Halls,
        *,
        player_name: str | None = None,
        table: str | None = None,
        hosting_at: str | None = None,
        for_the_host: str = "",
        wall: Callable[[Hall], object] | None = None,
        replay: tuple[ReplaySource, int | None, int] | None = None,
    ) -> None:
        """`wall` gets a wall screen into its hall. `replay` is a source, a seat and a step."""
        super().__init__()
        self._halls, self._player_name, self._first_table = halls, player_name, table
        self._hosting_at, self._wall, self._replay = hosting_at, wall, replay
        self._for_the_host = for_the_host
        self._signed_out = asyncio.Event()
        self._trouble: Exception | None = None
        self._entering = False
        self._held_keys: list[events.Key] = []
        self._escaped_at = self._typing_until = self._password_until = 0.0
        keep_escape_apart()
        self._quit_question: Confirm | None = None
        self._lobby: LobbyScreen | None = None
        self._speaker = Speaker(lambda: self.call_from_thread(self.bell))
        self.register_theme(THEME)
        self.theme = THEME.name

    def on_mount(self) -> None:
        self._alerts = Alerts(
            self._write_to_terminal, lambda: None if self._speaker.muted else self.bell()
        )
        self.run_worker(self._visit())

    def exit(self, *args: Any, **kwargs: Any) -> None:
        self._alerts.close()
        super().exit(*args, **kwargs)

    def pop_screen(self) -> AwaitComplete:
        # Textual would let a screen's workers run on for a moment after its widgets have gone.
        self.workers.cancel_node(self.screen)
        return super().pop_screen()

    def _write_to_terminal(self, sequence: str) -> None:
        if self._driver and not self.is_headless:  # Textual has no call for the window's title.
            self._driver.write(sequence)

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key) or event.is_forwarded:
            await super().on_event(event)
        elif time.monotonic() < self._typing_until and (
            event.is_printable or event.key in ("enter", "tab", "backspace")
        ):
            if event.is_printable:
                self._typing_until = time.monotonic() + _TYPING_SECONDS
        elif self._held_keys or 0 < event.time - self._escaped_at < _SETTLING_SECONDS:
            # Keys just behind an Esc wait, in order, for the screen that it may bring back.
            if not self._held_keys:
                self.set_timer(_SETTLING_SECONDS, self._release_keys)
            self._held_keys.append(event)
        else:
            if event.key == "escape":
                self._escaped_at = event.time
            if log.isEnabledFor(logging.DEBUG) and time.monotonic() > self._password_until:
                screen = self.screen
                if isinstance(screen, BaseScreen) and not screen.takes_passwords:
                    log.debug("Key %s on %s", event.key, type(screen).__name__)
            await super().on_event(event)

    async def _release_keys(self) -> None:
        held, self._held_keys = self._held_keys, []
        self._escaped_at = 0.0
        for key in held:
            await self.on_event(key)

    # When something fails

    def on_work_failed(self, failure: WorkFailed) -> None:
        error = failure.error
        if is_lasting(error):
            self.exit(str(error))
        elif not isinstance(error, Refusal | Unreachable):
            self._could_not_show(error)
        elif not isinstance(error, Refusal) or error.code != "unauthorized":
            tell(self, str(error))
        elif self._wall:
            self.exit(str(error))
        elif not self._signed_out.is_set():
            self._trouble = error
            self._signed_out.set()

    def _could_not_show(self, error: Exception) -> None:
        """A hall may send anything, and a screen can't foresee it all. The lobby outlives it."""
        log.error("Something could not be shown", exc_info=error)
        tell(self, "What the hall sent could not be shown. The client's log has more.")
        if self._lobby:
            self.call_later(self._lobby.uncover)

    def _handle_exception(self, error: Exception) -> None:
        """Textual's own prints every frame's variables, among which are tokens and passwords."""
        if self._lobby and self.screen_stack[-1:] != [self._lobby]:
            self._could_not_show(error)
        else:
            log.error("The client stopped", exc_info=error)
            self.exit(
                "The client hit a fault, and has stopped. Your games are safe; its log has more."
            )

    # What screens ask for

    def on_sign_out(self) -> None:
        self._trouble = None
        self._signed_out.set()

    def on_enter_table(self, request: EnterTable) -> None:
        self._enter(request.find, request.failed)

    def on_take_seat(self, request: TakeSeat) -> None:
        self.take_seat(request.code)

    def on_back_to_lobby(self) -> None:
        self.back_to_lobby()

    def on_call_to_table(self, call: CallToTable) -> None:
        if all(screen.code != call.code for screen in self._open_tables()):
            self._alerts.ring()
            self._open_unasked(call.code)

    def on_show_contest(self, request: ShowContest) -> None:
        self.open_contest(request.code)

    def on_contest_news(self, news: ContestNews) -> None:
        """It interrupts no game. Only the first news takes the player from any other page."""
        contest, tables = news.contest, self._open_tables()
        if any(isinstance(it, ContestScreen) and it.code == contest.id for it in self.screen_stack):
            return
        if tables and tables[0].code == contest.your_table:
            if not contest.in_play:
                tables[0].lead_on_soon()
        elif self._entering or any(not (it.latest and it.latest.table.results) for it in tables):
            if news.is_first:
                tell(self, f"You are in {contest.title}. Its tables will open by themselves.")
        elif news.is_first or (self.screen is self._lobby and not isinstance(self.focused, Input)):
            self._drop_what_is_typed()
            self.open_contest(contest.id)

    def on_new_seat(self, seat: NewSeat) -> None:
        if not self._entering and all(screen.code != seat.code for screen in self._open_tables()):
            self._background.follow(seat.code)

    def on_table_wants_player(self, news: TableWantsPlayer) -> None:
        table, busy = news.table, any(screen.in_play for screen in self._open_tables())
        if news.just_started and (table.hosted or not busy):
            self._open_unasked(table.id)
        else:
            tell(self, f"Your game of {table_title(self.session.games, table)} wants you.")

    def on_show_replay(self, request: ShowReplay) -> None:
        if self.screen is request.over:
            self.push_screen(ReplayScreen(request.source, self._speaker, request.seat))

    # Between the lobby and the tables

    def open_table(self, code: str) -> None:
        self.back_to_lobby()
        self._background.unfollow(code)
        self.push_screen(
            TableScreen(self.session, code, self._speaker, self._alerts, self._background)
        )

    def open_contest(self, code: str) -> None:
        if self._lobby:
            self.back_to_lobby()
            self.push_screen(ContestScreen(self.session, code))

    def back_to_lobby(self) -> None:
        for screen in self._open_tables():
            screen.step_away()
        if self._lobby:
            self._lobby.uncover()

    def take_seat(self, code: str) -> None:
        """Sits where that is possible, and watches where it is not."""

        def sit_or_watch() -> Table:
            try:
                return self.session.me.sit(code)
            except Refusal as refusal:
                if refusal.code != "conflict":
                    raise
                table = self.session.me.watch(code)
                if table.status == "waiting":
                    tell(self, str(refusal))
                return table

        self._enter(sit_or_watch)

    def _enter(
        self, find: Callable[[], Table], failed: Callable[[str], object] | None = None
    ) -> None:
        async def go() -> None:
            try:
                self.open_table((await self.session.once(find)).id)
            except (Refusal, Unreachable) as error:
                if failed is None:
                    raise
                failed(str(error))
            finally:
                self._entering = False

        if not self._entering:
            self._entering = True
            start_work(self, reporting(self, go))

    def _open_unasked(self, code: str) -> None:
        self._drop_what_is_typed()
        self.open_table(code)

    def _drop_what_is_typed(self) -> None:
        """The rest of what was being typed must not be taken for moves, or logged."""
        if isinstance(self.focused, Input):
            self._typing_until = time.monotonic() + _TYPING_SECONDS
        if isinstance(self.screen, BaseScreen) and self.screen.takes_passwords:
            self._password_until = time.monotonic() + _PASSWORD_SECONDS

    def _open_tables(self) -> list[TableScreen]:
        return [screen for screen in self.screen_stack if isinstance(screen, TableScreen)]

    # Keys that work everywhere

    def action_help(self) -> None:
        if isinstance(self.screen, Page):
            self.push_screen(TextDialog.of_help(*self.screen.help_text()))

    async def action_quit(self) -> None:
        others = self._lobby.others_online if self._lobby and self._hosting_at else 0
        if not others or self.screen is self._quit_question:
            self.exit()
            return
        question = (
            f"Quitting closes the hall for {counted(others, 'other player')}. "
            "Every game is saved, and goes on when you open the hall again."
        )
        self._quit_question = Confirm(question, "Close the hall")
        self.push_screen(self._quit_question, lambda yes: self.exit() if yes else None)

    # The way in

    async def _visit(self) -> None:
        try:
            if self._replay:
                source, seat, step = self._replay
                await self.push_screen_wait(ReplayScreen(source, self._speaker, seat, step))
                self.exit()
            else:
                await self._visit_a_hall()
        except (Refusal, Unreachable, SetupError) as error:
            self.exit(str(error))

    async def _visit_a_hall(self) -> None:
        if len(self._halls) > 1:
            hall, info = await self.push_screen_wait(HallChoice(self._halls))
        else:
            hall = self._halls[0][1]
            info = await in_thread(hall.info)
        self.session = session = Session(
            hall, info, lambda connected: set_look(self, "disconnected", not connected)
        )
        self._background = BackgroundTables(self, session, self._alerts)
        while True:
            log.info("At the hall %s, %s", session.info.name, hall.address)
            if self._wall:
                await session.once(self._wall, hall)
                await self.push_screen(WallScreen(session))
                return
            await self._sign_in()
            await self._stay_until_signed_out()
            await session.refresh_info()

    async def _sign_in(self) -> None:
        name, self._player_name = self._player_name, None
        trouble, self._trouble = self._trouble, None
        if name is not None:
            try:
                self.session.me = await sign_in(self, self.session, name, None)
                return
            except (Refusal, Unreachable) as error:
                trouble = error
        self.session.me = await self.push_screen_wait(
            SignInScreen(self.session, name or "", trouble)
        )

    async def _stay_until_signed_out(self) -> None:
        self._signed_out.clear()
        self._lobby = LobbyScreen(
            self.session, self._background, self._hosting_at, self._for_the_host
        )
        await self.push_screen(self._lobby)
        code, self._first_table = self._first_table, None
        await reporting(self, partial(self._return_to_seat, code))()
        await self._signed_out.wait()
        self.back_to_lobby()
        self._background.close()
        self._lobby = self.session.class_name = None
        await self.pop_screen()

    async def _return_to_seat(self, code: str | None) -> None:
        """To the table asked for, else to one where others are waiting. Solo games can wait."""
        tables = await self.session.call(self.session.me.my_games, active=True)
        is_called = any(table.contest and way_out(table, table.seat) for table in tables)
        tables = [table for table in tables if not table.contest]  # `OwnContests` opens those.
        shared = [table for table in tables if table.max_seats > 1 and table.status == "waiting"]
        shared[:0] = [
            table for table in tables if len(table.seats) > 1 and table.status == "playing"
        ]
        code = code or (shared[0].id if shared and not is_called else None)
        for table in shared:
            if table.id != (code or "").upper():
                self._background.follow(table.id)
        if code:
            self.take_seat(code)
