"""One table from start to end: the waiting room, then the game's own view, then the result."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal
from textual.widgets import Input, Static

from gamenight import display
from gamenight.client import Refusal, Update
from gamenight.tui.alerts import Alerts
from gamenight.tui.app_messages import EnterTable, ShowContest
from gamenight.tui.background_tables import BackgroundTables
from gamenight.tui.chat_panel import ChatPanel, remark_line
from gamenight.tui.game_view import GameView, view_class
from gamenight.tui.look import GOLD, INK, put, safe_text
from gamenight.tui.one_device import Device, Hand, PassTo, ToMove
from gamenight.tui.page import HallPage, tell
from gamenight.tui.screens.absent import Absent, absent_seat
from gamenight.tui.screens.guests import AddGuest, guest_to_remove, remove_guest
from gamenight.tui.screens.leaving import give_up, holds_others_up, way_out
from gamenight.tui.screens.result import Result, rematch
from gamenight.tui.screens.table_bar import banner, status
from gamenight.tui.session import Session
from gamenight.tui.sounds import Speaker
from gamenight.tui.table_link import HallTableLink
from gamenight.tui.waiting_room import QrCode, WaitingRoom, may_add_guest

_REMARK_SECONDS = 6
_RESULT_SECONDS = 8
_WIDE, _TALL = 108, 26
# What a QR code must leave: columns for the seats, and rows for the bars and the chat.
_BESIDE_QR, _AROUND_QR = 47, 7

_WAITING_KEYS = (
    "r\tSay that you are ready, or take it back\nb, B\tAdd a bot; take one away\n"
    "g, G\tAdd a player on this device; take one away\n"
    "s\tStop waiting for more players\no\tGo on without someone who does not get ready"
)
_TABLE_KEYS = "t\tChat\nm\tSounds and the bell, off or on\nx\tLeave or cancel. Esc keeps your seat"


class TableScreen(HallPage[None]):
    """Follows one table, shows its waiting room or its game, and has the table's keys."""

    AUTO_FOCUS = ""
    shows_announcement = True
    BINDINGS = [
        Binding("r", "ready", "Ready"),
        Binding("r", "take_over", "Take your seat back"),
        Binding("r", "rematch", "Play again"),
        Binding("e", "result", "Result"),
        Binding("b", "add_bot", "Bot"),
        Binding("B", "remove_bot", "No bot"),
        Binding("g", "add_guest", show=False),
        Binding("G", "remove_guest", "No guest"),
        Binding("s", "stop_waiting", "Start now"),
        Binding("o", "absent", "Go on"),
        Binding("t", "chat", "Chat"),
        Binding("m", "mute", "Mute"),
        Binding("m", "unmute", "Sound on"),
        Binding("x", "give_up", "Leave"),
        Binding("x", "cancel", "Cancel"),
        Binding("escape", "contest", "Contest"),
        Binding("escape", "back", "Lobby"),
        Binding("up,left", "app.focus_previous", show=False),
        Binding("down,right", "app.focus_next", show=False),
    ]

    def __init__(
        self,
        session: Session,
        code: str,
        speaker: Speaker,
        alerts: Alerts,
        background: BackgroundTables,
    ) -> None:
        super().__init__(session)
        self.code = code
        self._speaker, self._alerts, self._background = speaker, alerts, background
        self.latest: Update | None = None
        self.view: GameView | None = None
        self._link = HallTableLink(session, speaker, code)
        self._device, self._drawing = Device(session), asyncio.Lock()
        self._shown_for: object = None
        self._events: list[dict[str, Any]] = []
        self._remarks: list[tuple[str, str]] = []
        self._reconnections = self.session.reconnections
        self._giving_up = self._result_due = False
        self._ticked_at = time.monotonic()
        self._announced = self._banner = ""

    def body(self) -> ComposeResult:
        with Horizontal(id="room"):
            yield Container(id="stage")
            yield QrCode()
            yield ChatPanel()
            yield PassTo()

    def on_mount(self) -> None:
        self.mount(ToMove(), before="#heading")
        self.attempt(self._follow)
        self.attempt(partial(self._link.send_moves, self._refused))
        self.set_interval(0.25, self._tick)

    def on_resize(self) -> None:
        self.set_class(self.size.width >= _WIDE, "wide")
        self.set_class(self.size.height >= _TALL, "tall")
        self._fit_qr_code()

    @property
    def _url(self) -> str | None:
        hall = self.session.info.url
        return f"{hall.rstrip('/')}/t/{self.code}" if hall else None

    def _fit_qr_code(self) -> None:
        url, (width, height) = self._url if self.has_class("waiting") else None, self.size
        for code in self.query(QrCode):
            taken = code.fit(url, width - _BESIDE_QR, height - _AROUND_QR)
            self.set_class(bool(taken), "with-qr")
            self.query_one("#room").styles.grid_columns = f"1fr {taken.width}"

    @property
    def in_play(self) -> bool:
        """The player has a seat here, in a game that is going on."""
        update = self.latest
        return bool(update and update.seat is not None and update.table.status == "playing")

    def help_text(self) -> tuple[str, str]:
        game = self.session.games.get(self.latest.table.game) if self.latest else None
        keys = self.view.keys_help if self.view else _WAITING_KEYS
        texts = [self._announced, game.rules if game else ""]
        return "\n\n".join(filter(None, texts)), f"{keys}\n{_TABLE_KEYS}".strip()

    def heading_line(self) -> Text:
        if self._announced:  # A game has no row to spare for it.
            return safe_text(f" {self._announced} ", f"bold {INK} on {GOLD}")
        return super().heading_line()

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        update, muted = self.latest, self._speaker.muted
        if update is None or (self.view and self.view.disabled):
            return action == "back"
        table, game = update.table, self.session.games[update.table.game]
        way = way_out(table, update.seat)
        waiting, in_play = way == "stand up", update.view is not None
        return {
            "ready": waiting,
            "add_bot": waiting and game.has_bots and len(table.seats) < table.max_seats,
            "remove_bot": waiting and any(seat.bot for seat in table.seats),
            "add_guest": may_add_guest(update, game),
            "remove_guest": guest_to_remove(update) is not None,
            "stop_waiting": waiting
            and not table.hosted
            and max(2, game.min_seats) <= len(table.seats) < table.min_seats,
            "take_over": bool(way) and any(table.seats[n].bot for n in display.seats_here(update)),
            "absent": absent_seat(update) is not None,
            "rematch": bool(table.results) and update.seat is not None and not table.contest,
            "contest": bool(table.contest) and not way,
            "result": bool(table.results),
            "mute": in_play and not muted,
            "unmute": in_play and muted,
            "give_up": way in ("stand up", "resign"),
            "cancel": way == "cancel",
        }.get(action, True)

    def action_ready(self) -> None:
        if self.latest and self.latest.seat is not None:
            self._ask("ready", ready=not self.latest.table.seats[self.latest.seat].ready)

    def action_sit(self) -> None:
        self._ask("sit")

    action_take_over = action_sit

    def action_add_bot(self) -> None:
        if self.latest:
            self._ask("add_bot", level=self.session.level_in(self.latest.table.game))

    def action_remove_bot(self) -> None:
        seats = self.latest.table.seats if self.latest else []
        if bots := [number for number, seat in enumerate(seats) if seat.bot]:
            self._ask("remove_bot", seat=bots[-1])

    def action_add_guest(self) -> None:
        if self.latest:
            self.open(AddGuest(self.session, self.latest.table))

    def action_remove_guest(self) -> None:
        if self.latest:
            self.attempt(partial(remove_guest, self, self.latest))

    def action_stop_waiting(self) -> None:
        async def start() -> None:
            await self.session.once(self.session.me.call, "stop_waiting", table=self.code)
            await self.session.once(self.session.me.ready, self.code)

        self.attempt(start)

    def action_rematch(self) -> None:
        if self.latest:
            self.app.post_message(EnterTable(partial(rematch, self.session.me, self.latest.table)))

    def action_absent(self) -> None:
        if self.latest and (seat := absent_seat(self.latest)) is not None:
            self.open(Absent(self.session, self.latest, seat))

    def action_mute(self) -> None:
        self._speaker.toggle()
        self.refresh_bindings()

    action_unmute = action_mute

    def action_give_up(self) -> None:
        async def ask() -> None:
            try:
                if self.latest and await give_up(self, self.latest.table, self.latest.seat):
                    self._alerts.forget(self.code)
                    if self.latest.table.contest:
                        self.action_contest()
                    else:
                        self.close()
            finally:
                self._giving_up = False

        if not self._giving_up:
            self._giving_up = True
            self.attempt(ask)

    action_cancel = action_give_up

    def action_back(self) -> None:
        if self.latest and holds_others_up(self.latest):
            self._background.stand_up(self.code)
        else:
            self.step_away()
        self.close()

    def action_contest(self) -> None:
        if self.latest and self.latest.table.contest:
            self.app.post_message(ShowContest(self.latest.table.contest))

    def lead_on_soon(self) -> None:
        """The round is over. Whoever has gone on to the board or the moves is left to read them."""

        def lead_on() -> None:
            if isinstance(self.app.screen, Result):
                self.action_contest()

        self.set_timer(_RESULT_SECONDS, lead_on)

    def step_away(self) -> None:
        if self._link.unanswered and not self.session.connected:
            tell(self.app, "Your last move may not have been sent.")
        if self.latest and self.latest.seat is None:
            self._background.stop_watching(self.code)
        else:
            self._background.follow(self.code)

    def action_result(self, fresh: bool = False) -> None:
        if self.latest:
            self.open(Result(self.session, self.latest, self.view, self._events, fresh))

    def _ask(self, method: str, **more: object) -> None:
        self.attempt(
            partial(self.session.once, self.session.me.call, method, table=self.code, **more)
        )

    # Chat

    def action_chat(self) -> None:
        self.set_class(self.query_one(ChatPanel).start_typing(), "chatting")

    def on_chat_panel_said(self, said: ChatPanel.Said) -> None:
        self.attempt(partial(self.query_one(ChatPanel).send, self.session, self.code, said.text))

    def on_chat_panel_done(self) -> None:
        self._focus_stage()
        if self._result_due:
            self._show_the_end()

    def on_descendant_focus(self) -> None:
        self.set_class(self._typing, "chatting")

    @property
    def _typing(self) -> bool:
        return isinstance(self.focused, Input)

    def _focus_stage(self) -> None:
        self.remove_class("chatting")
        self.set_focus(None)
        self.focus_next("PassTo" if self.query_one(PassTo).display else "#stage *")

    def _hear(self, update: Update, fresh: bool) -> None:
        heard = [(one["name"], one["text"]) for one in update.events if one["type"] == "chat"]
        self._remarks = [*self._remarks, *heard]
        if update.chat is not None:
            self._remarks = [(remark.name, remark.text) for remark in update.chat]
        panel = self.query_one(ChatPanel)
        panel.show(self._remarks)
        if heard and fresh and not panel.display:
            self.flash(remark_line(*heard[-1]), _REMARK_SECONDS)

    # Following the table

    async def _follow(self) -> None:
        try:
            async for update in self.session.follow(self.code):
                async with self._drawing:
                    await self._show(update)
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
            if not self._giving_up:
                tell(self.app, "That table has been closed.")
            self._alerts.forget(self.code)
            self.close()

    async def _show(self, update: Update) -> None:
        hand = await self._device.hand(update)
        before, self.latest = self.latest, update
        table = update.table
        moves = [event for event in update.events if event["type"] != "chat"]
        self._events += moves
        if before and before.view and before.table.options != table.options:  # Its deck is erased.
            self._events.clear()
            self.set_heading(display.table_title(self.session.games, table))
        if before is None or (before.view is None) != (update.view is None):
            await self._link.set_clock()
            with self.app.batch_update():  # Or buttons would show first, then jump under the mouse.
                await self._set_stage(update)
                await self._draw(hand, moves if before else [])
        else:
            await self._draw(hand, moves)
        self.set_class(self._device.passes_turns(update), "passing-turns")
        self._hear(update, fresh=before is not None)
        self._alerts.note(update, self.session.games.get(table.game))
        if before is None or (before.table, before.seat) != (table, update.seat):
            self.refresh_bindings()
        self._tick()
        self._announce(before, update)

    async def _set_stage(self, update: Update) -> None:
        table, stage = update.table, self.query_one("#stage")
        self.set_heading(display.table_title(self.session.games, table))
        self.set_class(update.view is None, "waiting")
        self._fit_qr_code()
        await stage.remove_children()
        await stage.mount(
            WaitingRoom(self.session, table.game, self._url)
            if update.view is None
            else self._new_view(table.game)
        )
        if update.view is None and table.pregame:
            self.attempt(partial(self._show_pregame, table.game))
        if self._typing:  # The rest of a sentence must not turn into slaps and commands.
            self.add_class("chatting")
            self.flash(Text("The game has begun! Enter or Esc ends your message.", GOLD), 6)
        elif self.view:
            self._focus_stage()

    async def _show_pregame(self, game: str) -> None:
        with suppress(Refusal):  # The game has begun.
            if (kind := view_class(game)) and (content := await kind.pregame(self._link)):
                for room in self.query(WaitingRoom):
                    room.show_pregame(content)

    async def _draw(self, hand: Hand, news: list[dict[str, Any]]) -> None:
        update = hand.update
        if update.view is None:
            self.query_one(WaitingRoom).show(update, self.session.games[update.table.game])
        elif self.view and self.latest and len(display.seats_here(self.latest)) > 1:
            with self.app.batch_update():
                update = await self._hand_over(hand)
                self.view.show(update, news)
        elif self.view:
            self.view.show(update, news)

    # A shared device

    async def _hand_over(self, hand: Hand) -> Update:
        """With secrets, each seat gets a new view, so that nothing of the last one's stays."""
        update, game = hand.update, hand.update.table.game
        before, self._shown_for = self._shown_for, (update.seat, hand.pass_to)
        self._link.hand_to(update.seat)
        self.query_one(ToMove).show(update)
        self.query_one(PassTo).show(update.table, hand.pass_to)
        if before == self._shown_for or self.session.games[game].everyone_sees_the_same:
            return update
        stage = self.query_one("#stage")
        await stage.remove_children()
        await stage.mount(self._new_view(game))
        if not self._typing:
            self._focus_stage()
        return replace(update, events=[*self._events])

    def on_pass_to_taken(self, taken: PassTo.Taken) -> None:
        async def uncover() -> None:
            async with self._drawing:
                if self.latest:
                    self._device.uncovered = taken.seat
                    await self._draw(await self._device.hand(replace(self.latest, events=[])), [])

        self.attempt(uncover)

    def _announce(self, before: Update | None, update: Update) -> None:
        table = update.table
        for event in update.events if before else ():
            if event["type"] in ("left", "timeout"):
                what = "has left the game" if event["type"] == "left" else "ran out of time"
                self.flash(safe_text(f"{table.seats[event['seat']].name} {what}.", GOLD), 4)
        if before and before.seat is not None and update.seat is None and not self._giving_up:
            tell(self.app, "You have lost your seat at this table.")
        if table.results and before is None:
            self.call_after_refresh(self.action_result)
        elif table.results and before and not before.table.results:
            self.set_timer(self.view.final_seconds if self.view else 1, self._show_the_end)
        for screen in self.app.screen_stack:
            if isinstance(screen, Result) and screen.is_mounted:
                screen.follow(update)

    def _show_the_end(self) -> None:
        """Whatever dialog is open is out of date now."""
        self._result_due = self._typing
        if not self._typing and not isinstance(self.app.screen, Result):
            self.uncover()
            self.action_result(fresh=True)

    def _new_view(self, game: str) -> GameView | Static:
        kind = view_class(game)
        if kind is None:
            return Static("This game is not installed on this machine.", classes="prompt")
        self.view = kind(self._link)
        return self.view

    def _refused(self, reason: str) -> None:
        if self.view:
            self.view.refused(display.showable(reason))

    def _show_announcement(self) -> None:
        if self.session.announcement != self._announced:
            self._announced = self.session.announcement
            self.set_heading(self.heading)
            room = sum(part.size.width for part in self.query("#heading"))
            if self._announced and (self.heading_line().cell_len > room or not self.is_active):
                self.notify(display.showable(self._announced), timeout=15, markup=False)

    def _show_unsent_moves(self) -> None:
        """A move that is waiting locks the game, so that what is sent is what was seen."""
        link, connected = self._link, self.session.connected
        if link.dropped_a_move and connected:
            link.dropped_a_move = False
            self.flash(Text("Back again. Your last move was not sent.", GOLD), _REMARK_SECONDS)
        if (words := banner(link)) != self._banner:
            self._banner = words
            put(self, "#banner", words)
        if self.view and self.view.disabled != (locked := bool(link.unanswered) and not connected):
            self.view.disabled = locked
            self.refresh_bindings()
            if not self._typing:
                self._focus_stage()

    def _tick(self) -> None:
        if self.latest is None:
            return
        self.set_status(status(self.latest, self._link.table_time(), self.session.connected))
        self._show_announcement()
        self._show_unsent_moves()
        was_frozen, self._ticked_at = time.monotonic() - self._ticked_at > 3, time.monotonic()
        if was_frozen or self._reconnections != self.session.reconnections:
            self._reconnections = self.session.reconnections
            self.attempt(self._link.set_clock)  # A hall that is down stops time.
            if self.latest.seat is None:  # The hall stops counting a spectator who goes offline.
                self._ask("watch")
