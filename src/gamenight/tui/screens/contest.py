"""A contest between its games: the words to look at, the standings, and what is next."""

import time
from contextlib import suppress
from functools import partial
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from gamenight.client import Refusal
from gamenight.messages import Contest
from gamenight.tui.app_messages import TakeSeat
from gamenight.tui.game_view import view_class
from gamenight.tui.look import GOLD, put, safe_text
from gamenight.tui.own_contests import is_in
from gamenight.tui.page import HallPage, tell
from gamenight.tui.pictures import Pictures
from gamenight.tui.screens import contest_words as words
from gamenight.tui.screens.leaving import leave_contest
from gamenight.tui.screens.table_bar import time_left
from gamenight.tui.session import Session
from gamenight.tui.sounds import Tune

_RULES = (
    "A round gives you the share of your table whom you beat, from 0 to 1 point, with a tie as "
    "half. In a race everyone plays alone, and all are placed as one table. A bye gives 1.\n\n"
    "Equal points are parted by the points of your opponents."
)


class _NextRound:
    """The `TableLink` of a round that has no tables yet, and so can only be asked."""

    def __init__(self, session: Session, code: str) -> None:
        self._session, self._code = session, code
        self.notes: dict[str, Any] = {}
        self.pictures = Pictures()

    async def ask(self, query: dict[str, Any]) -> Any:
        session = self._session
        return await session.call(session.me.call, "ask_contest", contest=self._code, query=query)

    def send(self, action: dict[str, Any], seat: int | None = None) -> bool:
        return False

    def table_time(self) -> int:
        return 0

    def sound(self, name: str, tune: Tune) -> None:
        pass


class ContestScreen(HallPage[None]):
    """Follows one contest, for its players and for anyone who looks on."""

    AUTO_FOCUS = ""
    keys_help = (
        "j\tJoin\nx\tLeave the contest. Esc keeps you in it\ng\tYour latest game, or its result\n"
        "↑ ↓ PgUp PgDn\tScroll"
    )
    BINDINGS = [
        Binding("j", "join", "Join"),
        Binding("g", "table", "Your game"),
        Binding("x", "leave", "Leave"),
        Binding("escape", "close", "Back"),
        Binding("up", "scroll_boxes(-1)", show=False),
        Binding("down", "scroll_boxes(1)", show=False),
        Binding("pageup", "scroll_boxes(-10)", show=False),
        Binding("pagedown", "scroll_boxes(10)", show=False),
    ]

    def __init__(self, session: Session, code: str) -> None:
        super().__init__(session)
        self.code = code
        self._contest: Contest | None = None
        self._heard_at = 0.0
        self._looking_at: object = None

    def body(self) -> ComposeResult:
        yield Static(id="headline")
        yield Static(id="own-news")
        yield Static(id="rounds")
        with Horizontal(id="boxes"):
            yield VerticalScroll(Static(), id="standings", can_focus=False)
            yield VerticalScroll(Static(), id="pregame", can_focus=False)
        yield Static(id="note")

    def on_mount(self) -> None:
        self.query_one("#standings").border_title = "Standings"
        self.query_one("#pregame").border_title = "Look at these first"
        self.attempt(self._follow)
        self.set_interval(0.25, self._tick)

    def help_text(self) -> tuple[str, str]:
        plan = self._contest and self._contest.next
        game = self.session.games.get(plan.game) if plan else None
        return _RULES + (f"\n\nNext is {game.title}. {game.rules}" if game else ""), self.keys_help

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        contest = self._contest
        if contest is None:
            return action not in ("join", "leave", "table")
        is_open = contest.status != "finished"
        return {
            "join": is_open and not is_in(contest),
            "leave": is_open and is_in(contest),
            "table": bool(contest.your_table),
        }.get(action, True)

    def action_join(self) -> None:
        self.attempt(partial(self.session.join_contest, self.code))

    def action_leave(self) -> None:
        if self._contest and self.app.screen is self:
            self.attempt(partial(leave_contest, self, self._contest))

    def action_table(self) -> None:
        if self._contest and self._contest.your_table:
            self.app.post_message(TakeSeat(self._contest.your_table))

    def action_scroll_boxes(self, lines: int) -> None:
        for box in self.query(VerticalScroll):
            box.scroll_relative(y=lines, animate=False)

    async def _follow(self) -> None:
        session = self.session
        try:
            async for contest in session.follow_contest(self.code):
                self._heard_at = time.monotonic()
                if self._contest and contest.seq == self._contest.seq:
                    self._contest.ms_left = contest.ms_left  # A hall that is down stops time.
                    continue
                if contest.status == "finished":  # In brief it has only the first places.
                    contest = await session.call(session.me.contest, self.code)
                self._show(contest)
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
            tell(self.app, "That contest has been called off.")
            self.close()

    def _show(self, contest: Contest) -> None:
        self._contest = contest
        self.set_heading(contest.title)
        put(self, "#headline", safe_text(words.headline(contest), f"bold {GOLD}"))
        put(self, "#own-news", safe_text(words.own_news(contest)))
        rounds = words.rounds(contest, self.session.games)
        put(self, "#rounds", Text("\n").join(map(safe_text, rounds)))
        put(self, "#standings Static", words.standings(contest))
        put(self, "#note", safe_text(words.about(contest)))
        self.query_one("#standings").display = words.has_standings(contest)
        self.refresh_bindings()
        plan = contest.next if contest.next_has_pregame and not contest.in_play else None
        if (contest.round, plan) != self._looking_at:
            self._looking_at = contest.round, plan
            self.remove_class("with-pregame")
            self.attempt(partial(self._show_pregame, plan.game if plan else None), "pregame")

    async def _show_pregame(self, game: str | None) -> None:
        with suppress(Refusal):  # The round has begun.
            kind = view_class(game) if game else None
            if kind and (content := await kind.pregame(_NextRound(self.session, self.code))):
                put(self, "#pregame Static", content)
                self.add_class("with-pregame")

    def _tick(self) -> None:
        ms = self._contest.ms_left if self._contest and self.session.connected else None
        gone = 1000 * (time.monotonic() - self._heard_at)
        self.set_status(Text() if ms is None else time_left("Round", ms - gone))
        for box in self.query(VerticalScroll):
            if (box.border_subtitle or "") != (keys := "PgUp PgDn" if box.max_scroll_y else ""):
                box.border_subtitle = keys
