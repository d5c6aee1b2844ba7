"""One table from start to end: the waiting room, then the game's own view, then the result."""

import asyncio
import secrets
import time
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.widgets import Static

from gamenight import display
from gamenight.client import Refusal, Update
from gamenight.tui.game_view import GameView, view_class
from gamenight.tui.page import Page
from gamenight.tui.screens.leaving import give_up, way_out
from gamenight.tui.screens.result import Result
from gamenight.tui.sounds import Tune
from gamenight.tui.waiting_room import WaitingRoom

# Long enough to see the move that ended the game.
RESULT_DELAY = 1.2


class TableScreen(Page[None]):
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("r", "ready", "Ready"),
        Binding("r", "result", "Result"),
        Binding("m", "mute", "Mute"),
        Binding("m", "unmute", "Sound on"),
        Binding("x", "give_up", "Leave"),
        Binding("x", "cancel", "Cancel game"),
        Binding("escape", "back", "Lobby"),
        Binding("up,left", "app.focus_previous", show=False),
        Binding("down,right", "app.focus_next", show=False),
    ]

    def __init__(self, code: str) -> None:
        super().__init__()
        self.code = code
        self.latest: Update | None = None
        self.view: GameView | None = None
        self._events: list[dict[str, Any]] = []
        self._outbox: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self._time_origin = time.monotonic()
        self._timed_at = -1
        self._giving_up = False

    def body(self) -> ComposeResult:
        yield Container(id="stage")

    def on_mount(self) -> None:
        self.attempt(self._follow)
        self.attempt(self._send_moves)
        self.set_interval(0.5, lambda: self.attempt(self._set_clock))

    def help_text(self) -> tuple[str, str]:
        game = self.session.games.get(self.latest.table.game) if self.latest else None
        keys = self.view.keys_help if self.view else "r\tSay that you are ready, or take it back"
        keys += "\nx\tLeave or cancel. Going back to the lobby keeps your seat"
        return game.rules if game else "", keys.strip()

    # What the game's view may ask for

    def send(self, action: dict[str, Any]) -> None:
        if self.session.connected:
            self._outbox.put_nowait(action)
        elif self.view:
            self.view.refused("Wait until the hall is back.")

    def table_time(self) -> int:
        return int((time.monotonic() - self._time_origin) * 1000)

    def sound(self, name: str, tune: Tune) -> None:
        self.client.speaker.play(name, tune)

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        table = self.latest.table if self.latest else None
        way = way_out(table, self.session.me.name) if table else None
        sounds, muted = bool(self.view and self.view.has_sound), self.client.speaker.muted
        return {
            "ready": way == "stand up",
            "result": bool(table and table.results),
            "mute": sounds and not muted,
            "unmute": sounds and muted,
            "give_up": way in ("stand up", "resign"),
            "cancel": way == "cancel",
        }.get(action, True)

    def action_ready(self) -> None:
        if self.latest and self.latest.seat is not None:
            ready = not self.latest.table.seats[self.latest.seat].ready
            self.attempt(lambda: self.session.call(self.session.me.ready, self.code, ready))

    def action_sit(self) -> None:
        self.attempt(lambda: self.session.call(self.session.me.sit, self.code))

    def action_mute(self) -> None:
        self.client.speaker.toggle()
        self.refresh_bindings()

    action_unmute = action_mute

    def action_give_up(self) -> None:
        async def ask() -> None:
            self._giving_up = True
            try:
                if self.latest and await give_up(self.client, self.latest.table):
                    self.close()
            finally:
                self._giving_up = False

        self.attempt(ask)

    action_cancel = action_give_up

    def action_back(self) -> None:
        client = self.client
        if self.latest and self.latest.seat is None:
            client.stop_watching(self.code)
        elif self.latest and self.latest.table.status == "waiting":
            client.call_back_when_started(self.code)
        self.close()

    def action_result(self, fresh: bool = False) -> None:
        if self.latest and self.is_active:
            self.app.push_screen(Result(self.latest, self.view, self._events, fresh))

    # Following the table

    async def _follow(self) -> None:
        try:
            async for update in self.session.follow(self.code):
                await self._show(update)
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
            if not self._giving_up:
                self.client.tell("That table has been closed.")
            self.close()

    async def _show(self, update: Update) -> None:
        before, self.latest = self.latest, update
        self._events += update.events
        table, stage = update.table, self.query_one("#stage")
        self.set_heading(display.table_title(self.session.games, table))
        if before is None or (before.view is None) != (update.view is None):
            await self._set_clock()
            await stage.remove_children()
            await stage.mount(WaitingRoom() if update.view is None else self._new_view(table.game))
        if update.view is None:
            stage.query_one(WaitingRoom).show(update)
        elif self.view:
            self.view.show(update, update.events if before else [])
        if before is None or (before.table, before.seat) != (table, update.seat):
            self.refresh_bindings()
        if table.results and not self._giving_up:
            await asyncio.sleep(RESULT_DELAY if before else 0)
            self.action_result(fresh=before is not None)

    def _new_view(self, game: str) -> GameView | Static:
        kind = view_class(game)
        if kind is None:
            return Static("This game is not installed on this machine.", classes="prompt")
        self.view = kind(self)
        return self.view

    async def _set_clock(self) -> None:
        """Once at the start, and again after an outage, since a hall that is down stops time."""
        session = self.session
        playing = self.latest is not None and self.latest.table.status == "playing"
        if playing and self._timed_at != session.reconnections:
            self._timed_at = session.reconnections
            elapsed_ms = await session.call(session.me.call, "table_time", table=self.code)
            self._time_origin = time.monotonic() - elapsed_ms / 1000

    async def _send_moves(self) -> None:
        while True:
            action = await self._outbox.get()
            try:
                # One id for all tries, so that a move whose answer was lost is not made twice.
                await self.session.call(
                    self.session.me.move, self.code, action, secrets.token_hex(8)
                )
            except Refusal as refusal:
                if self.view:
                    self.view.refused(display.showable(str(refusal)))
