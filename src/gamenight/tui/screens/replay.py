"""A game step by step, in its own view."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from gamenight.client import Refusal, Unreachable
from gamenight.replay.frames import Frame
from gamenight.tui.game_view import GameView, view_class
from gamenight.tui.look import FADED, GOLD, safe_text
from gamenight.tui.page import Page, tell
from gamenight.tui.replay_source import ReplaySource
from gamenight.tui.saving import save_here
from gamenight.tui.screens.play_on import PlayOn, unfinished
from gamenight.tui.session import in_thread
from gamenight.tui.sounds import Speaker, Tune

_SPEEDS = (0.5, 1, 2, 4, 8)
# Autoplay keeps the game's own pace, between these.
_SHORTEST_SECONDS, _LONGEST_SECONDS = 0.4, 1.6
_TIMELINE = 16


class ReplayScreen(Page[None]):
    """Steps through a game's frames, by key or by itself. It is its view's `TableLink`."""

    AUTO_FOCUS = ""
    keys_help = (
        "← →, h l\tA step back, or on\nPgUp PgDn\tTen steps\nHome, End\tThe deal; the last step\n"
        "A number, Enter\tThat step. A click on the line at the top does it too\n"
        "Space\tPlay by itself, or pause\n+ -\tQuicker, slower\nv\tSee it as another player did\n"
        "p\tPlay on from here as that player, against bots. It changes no record\n"
        "s\tSave the record in this folder"
    )
    BINDINGS = [
        Binding("left,h", "by(-1)", "Back", key_display="←", priority=True),
        Binding("right,l", "by(1)", "On", key_display="→", priority=True),
        Binding("pageup", "by(-10)", show=False, priority=True),
        Binding("pagedown", "by(10)", show=False, priority=True),
        Binding("home", "to(0)", show=False, priority=True),
        Binding("end", "to(-1)", show=False, priority=True),
        Binding("space", "autoplay", "Play", priority=True),
        Binding("plus,equals_sign", "speed(1)", show=False),
        Binding("minus", "speed(-1)", show=False),
        Binding("v", "next_seat", "View", priority=True),
        Binding("p", "play_on", "Play on", priority=True),
        Binding("s", "save", "Save", priority=True),
        Binding("escape,q", "close", "Close", priority=True),
    ]

    def __init__(
        self, source: ReplaySource, speaker: Speaker, seat: int | None, step: int = 0
    ) -> None:
        super().__init__()
        self._source, self._seat, self.step = source, seat, step
        self._speaker, self.pictures = speaker, source.pictures
        self._frames: list[Frame] = []
        self._view: GameView | None = None
        self._drawn: tuple[int | None, int] | None = None
        self._wanted = asyncio.Event()
        self._autoplay, self._speed, self._typed = False, 1, ""
        self.notes: dict[str, Any] = {}

    def body(self) -> ComposeResult:
        yield Container(id="stage")

    def on_mount(self) -> None:
        self.set_heading(f"Replay of {self._source.game.title}")
        self.attempt(self._follow)

    def help_text(self) -> tuple[str, str]:
        return self._source.game.rules, self.keys_help

    # What the game's view asks of its table

    def send(self, action: dict[str, Any], seat: int | None = None) -> bool:
        return False

    async def ask(self, query: dict[str, Any]) -> Any:
        return await in_thread(lambda: self._source.copy_at(self.step, self._seat).ask(query))

    def table_time(self) -> int:
        return self._frames[self.step].at

    def sound(self, name: str, tune: Tune) -> None:
        if self._autoplay:
            self._speaker.play(name, tune)

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        source = self._source
        possible = {
            "next_seat": source.open_seats,
            "play_on": source.is_finished,
            "save": source.record,
        }
        return bool(possible.get(action, True))

    def action_by(self, steps: int) -> None:
        self.action_to(max(0, self.step + steps))

    def action_to(self, step: int) -> None:
        last = len(self._frames) - 1
        if self._frames:
            self.step, self._autoplay, self._typed = (
                last if step < 0 else min(step, last),
                False,
                "",
            )
            self._wanted.set()

    def action_autoplay(self) -> None:
        self._autoplay = not self._autoplay
        if self._autoplay and self.step == len(self._frames) - 1:
            self.step = 0
        self._wanted.set()

    def action_speed(self, by: int) -> None:
        self._speed = max(0, min(self._speed + by, len(_SPEEDS) - 1))
        self.flash(Text(f"Speed ×{_SPEEDS[self._speed]}", GOLD), 1.5)

    def action_next_seat(self) -> None:
        seats = [None, *self._source.open_seats]
        self._seat = seats[(seats.index(self._seat) + 1) % len(seats)]
        self._wanted.set()

    def action_play_on(self) -> None:
        source, step = self._source, self.step
        seat = 0 if len(source.table.seats) == 1 else self._seat
        self.action_to(step)

        async def begin() -> None:
            if seat is None:
                raise Refusal("invalid", "Choose whom to play as first, with v.", "no_seat_chosen")
            copy = await in_thread(partial(source.copy_at, step, seat))
            await in_thread(copy.seat_bots)
            frames = await in_thread(partial(source.frames, seat))
            self.open(PlayOn(source, copy, frames[: step + 1], self._speaker))

        self.attempt(begin, "play on")

    def action_save(self) -> None:
        name, content = f"{self._source.table.game}-{self._source.table.id}", self._source.record
        self.notify(save_here(name, ".json", msgspec.json.encode(content) + b"\n"), markup=False)

    def on_key(self, event: events.Key) -> None:
        if event.key.isdecimal() or event.key == "backspace":
            self._typed = (
                self._typed[:-1] if event.key == "backspace" else self._typed[:6] + event.key
            )
            self._show_place()
        elif event.key == "enter" and self._typed:
            self.action_to(int(self._typed))

    # Drawing

    async def _follow(self) -> None:
        """Draws only the last of the steps that a held key has asked for."""
        while True:
            self._wanted.clear()
            seat = self._seat
            if self._drawn is None or self._drawn[0] != seat:
                try:
                    self._frames = await in_thread(partial(self._source.frames, seat))
                except (Refusal, Unreachable) as error:
                    if self._drawn is None:
                        raise
                    tell(self.app, str(error))  # The view that it has goes on working.
                    self._seat = seat = self._drawn[0]
            self.step = min(self.step, len(self._frames) - 1)
            self._autoplay &= self.step < len(self._frames) - 1
            await self._draw(seat, self.step)
            self._show_place()
            try:
                await asyncio.wait_for(self._wanted.wait(), self._pause())
            except TimeoutError:
                self.step += 1

    def _pause(self) -> float | None:
        if not self._autoplay or self.step + 1 >= len(self._frames):
            return None
        seconds = (self._frames[self.step + 1].at - self._frames[self.step].at) / 1000
        return max(_SHORTEST_SECONDS, min(seconds, _LONGEST_SECONDS)) / _SPEEDS[self._speed]

    async def _draw(self, seat: int | None, step: int) -> None:
        frames, drawn, self._drawn = self._frames, self._drawn, (seat, step)
        if self._view and drawn == (seat, step - 1):
            self._show(self._view, seat, step)
        elif drawn != (seat, step) and (kind := view_class(self._source.table.game)):
            # A view may remember what it was shown, so going back takes a new one.
            stage, self.notes = self.query_one("#stage"), {}
            with self.app.batch_update():
                await stage.remove_children()
                self._view = kind(self)
                self._view.read_only = True
                await stage.mount(self._view)
                if step:  # Only news tells of a false slap, or of two cards that missed at once.
                    earlier = [event for one in frames[: step - 1] for event in one.events]
                    self._show(self._view, seat, step - 1, earlier)
                self._show(self._view, seat, step)

    def _show(
        self, view: GameView, seat: int | None, step: int, earlier: Sequence[dict[str, Any]] = ()
    ) -> None:
        frame, table = self._frames[step], self._source.table
        table = table if step == len(self._frames) - 1 else unfinished(table)
        view.show(frame.as_update(table, seat, [*earlier, *frame.events]), frame.events)

    def _show_place(self) -> None:
        last, line = max(1, len(self._frames) - 1), Text()
        here = round(self.step / last * (_TIMELINE - 1))
        for cell in range(_TIMELINE):
            mark = Text(
                "●" if cell == here else "━" if cell < here else "─",
                GOLD if cell <= here else FADED,
            )
            mark.apply_meta({"step": round(cell * last / (_TIMELINE - 1))})
            line += mark
        place = f"Step {self._typed}_" if self._typed else f"{self.step}/{len(self._frames) - 1}"
        who = "anyone" if self._seat is None else self._source.table.seats[self._seat].name
        state = "▸ " if self._autoplay else ""
        self.set_status(
            Text.assemble(
                ("as ", FADED), safe_text(who, "bold", 10), "  ", line, f" {state}{place}"
            )
        )

    def on_click(self, event: events.Click) -> None:
        if "step" in event.style.meta:
            self.action_to(event.style.meta["step"])
