"""Playing on from a step of a replay. No hall hears of it."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from gamenight.client import Refusal, Table
from gamenight.display import showable
from gamenight.replay.frames import Frame
from gamenight.replay.local_copy import LocalCopy
from gamenight.tui.game_view import view_class
from gamenight.tui.look import FADED, GOLD, safe_text
from gamenight.tui.page import Page
from gamenight.tui.replay_source import ReplaySource
from gamenight.tui.screens.result import headline
from gamenight.tui.session import in_thread
from gamenight.tui.sounds import Speaker, Tune


def unfinished(table: Table) -> Table:
    return replace(table, status="playing", results=None)


class PlayOn(Page[None]):
    """Plays a local copy of a game against bots. It is its view's `TableLink`."""

    AUTO_FOCUS = ""
    BINDINGS = [Binding("escape", "back", "Replay")]

    def __init__(
        self, source: ReplaySource, copy: LocalCopy, so_far: list[Frame], speaker: Speaker
    ) -> None:
        super().__init__()
        self._source, self._copy, self._so_far = source, copy, so_far
        self._speaker, self.pictures = speaker, source.pictures
        self.notes: dict[str, Any] = {}
        self._outbox: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self._turns = asyncio.Lock()
        self._origin = time.monotonic() - so_far[-1].at / 1000
        kind = view_class(source.table.game)
        assert kind  # The replay was showing it.
        self._view = kind(self)

    def body(self) -> ComposeResult:
        yield Container(self._view, id="stage")

    def on_mount(self) -> None:
        self.set_heading(f"Playing on from step {len(self._so_far) - 1}")
        self.set_status(Text("A copy: it changes no record", FADED))
        self.attempt(self._run_the_table)

    def help_text(self) -> tuple[str, str]:
        return self._source.game.rules, self._view.keys_help

    def action_back(self) -> None:
        self.close()

    def send(self, action: dict[str, Any], seat: int | None = None) -> bool:
        self._outbox.put_nowait(action)
        return True

    async def ask(self, query: dict[str, Any]) -> Any:
        async def in_turn() -> Any:
            async with self._turns:
                return await in_thread(partial(self._copy.ask, query))

        return await asyncio.shield(in_turn())  # Its thread would run on without the lock.

    def table_time(self) -> int:
        return int((time.monotonic() - self._origin) * 1000)

    def sound(self, name: str, tune: Tune) -> None:
        self._speaker.play(name, tune)

    async def _run_the_table(self) -> None:
        copy = self._copy
        self._show(self._so_far[-1], [event for one in self._so_far for event in one.events], [])
        self.focus_next("#stage *")
        while True:
            action, due = None, copy.due
            with suppress(TimeoutError):
                wait = None if due is None else max(0.01, (due - self.table_time()) / 1000)
                action = await asyncio.wait_for(self._outbox.get(), wait)
            now = self.table_time()
            work = partial(copy.play, action, now) if action else partial(copy.advance, now)
            try:
                async with self._turns:
                    frame = await in_thread(work)
            except Refusal as refusal:
                self._view.refused(showable(str(refusal)))
                continue
            if frame:
                self._show(frame, frame.events, frame.events)

    def _show(self, frame: Frame, events: list[dict[str, Any]], news: list[dict[str, Any]]) -> None:
        table, outcome = (
            replace(unfinished(self._source.table), counts=False),
            self._copy.match.outcome,
        )
        if outcome:
            table = replace(table, status="finished", results=outcome.results)
        update = frame.as_update(table, self._copy.seat, events)
        self._view.show(update, news)
        if outcome:
            self.set_status(safe_text(f"{headline(update)}  Esc goes back", f"bold {GOLD}"))
