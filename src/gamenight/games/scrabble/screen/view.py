"""Scrabble's widget: it passes keys and clicks to the editor or the review, and draws them."""

import asyncio
from functools import partial
from typing import Any

import msgspec
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Static

from gamenight.engine import Refusal
from gamenight.games.scrabble.model import RACK_SIZE, ScrabbleView, Square
from gamenight.games.scrabble.questions import Verdict
from gamenight.games.scrabble.screen import board_art, keys, panel
from gamenight.games.scrabble.screen.board_art import Layout
from gamenight.games.scrabble.screen.draft import Draft
from gamenight.games.scrabble.screen.editor import HOW_TO_TYPE, Editor, Mode
from gamenight.games.scrabble.screen.review import Review
from gamenight.games.scrabble.screen.state import ScreenState
from gamenight.tui.game_view import (
    STEPS,
    GameView,
    TableLink,
    Update,
    as_latin,
    put,
    safe_text,
    save_here,
    seats_here,
    start_work,
)

_NARROWEST_SIDE, _WIDEST_SIDE = 30, 44
# The last verdict stays this long for the next, so that it does not flicker with each letter.
_STALE_SECONDS = 0.3
# A turn that is only stepped past is not searched.
_STEPPING_SECONDS = 0.15
_WHOLE_RACK_TUNE = [(72, 0.09), (76, 0.09), (79, 0.09), (84, 0.3)]
_REVIEW_KEYS = {"left": "earlier", "right": "later", "up": "above", "down": "below", "g": "save"}
_REVIEW_KEYS |= {"0": "overview", "w": "whose", "1": "1", "2": "2", "3": "3"}
_ON_ITS_WAY = "Your move is on its way, and can't be changed."
_ENDINGS = {
    "target": "The target has been reached.",
    "out": "The last tile has been played.",
    "scoreless": "Nobody scored for three rounds.",
}


class ScrabbleScreen(GameView, can_focus=True):
    """Draws Scrabble, and asks the hall about each draft as it changes."""

    DEFAULT_CSS = """
    ScrabbleScreen {
        #table { height: 1fr; align: center middle; }
        #squares { width: auto; height: auto; margin-right: 1; }
        #beside { height: 100%; }
        #mode { height: 1; background: $surface; }
        Static { text-wrap: nowrap; text-overflow: clip; }
    }
    """
    BINDINGS = [
        Binding("q", "back", "Back"),
        Binding("q", "leave_quietly", show=False),
        Binding("escape", "view_mode", "View"),
        Binding("escape", "stay", show=False),
    ]
    keys_help = keys.HELP
    celebrates = True
    board_button = "Review"

    state: ScreenState

    def __init__(self, link: TableLink) -> None:
        super().__init__(link)
        self._asked: object = None
        self._keys_for: object = None
        self._fitted: Layout | None = None
        self._shown = self._sent = False

    def compose(self) -> ComposeResult:
        with Horizontal(id="table"):
            yield Static(id="squares")
            yield Static(id="beside")
        yield Static(id="mode")

    @property
    def _playing(self) -> bool:
        return self._shown and self.state.playing

    @property
    def _locked(self) -> bool:
        return self._playing and self._sent

    @property
    def editor(self) -> Editor:
        return self.state.editor

    # What the table tells it

    def show(self, update: Update, news: list[dict[str, Any]]) -> None:
        game = msgspec.convert(update.view, ScrabbleView)
        if not self._shown:
            draft = self.link.notes.setdefault("draft", Draft())
            self.state, self._shown = ScreenState(update, Editor(game, draft, self._send)), True
        state = self.state
        state.update, state.playing = update, self.can_move(update)
        state.events += [event for event in update.events if panel.told(event)]
        if news:
            state.moves_back, self._sent, self.editor.note = 0, False, ""
        plays = (event["seat"] for event in state.events if event["type"] == "play")
        self.editor.follow(game, own_plays=sum(seat == update.seat for seat in plays))
        if not state.playing:
            self.editor.enter(Mode.VIEW)
        if any(event["type"] == "play" and len(event["tiles"]) == RACK_SIZE for event in news):
            self.link.sound("whole-rack", _WHOLE_RACK_TUNE)
        if game.record and not (state.review or self.read_only):  # A replay has the arrows.
            is_own = len(seats_here(update)) == 1
            state.review = Review(game, game.record, update.seat if is_own else None)
        self._changed()

    def refused(self, reason: str) -> None:
        self.editor.note, self._sent = reason, False
        self._changed()

    def summary(self, update: Update) -> str:
        return _ENDINGS.get(self.state.game.ending or "", "")

    def describe(self, event: dict[str, Any]) -> str | None:
        what, score = panel.told(event) or (None, None)
        return what if score is None else f"{what}  {score:+}"

    # Keys and clicks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not self._playing:
            return action == "leave_quietly"
        return (action == "view_mode") != (self.editor.mode is Mode.VIEW)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Keeps the table's keys out of the footer while they would be taken for letters."""
        return (
            self._playing and self.editor.mode is not Mode.VIEW and key.isalpha() and len(key) == 1
        )

    async def action_back(self) -> None:
        await self.run_action("screen.back")

    action_leave_quietly = action_back  # Then the footer has Esc for it.

    def action_view_mode(self) -> None:
        self.editor.enter(Mode.VIEW)
        self._changed()

    action_stay = action_view_mode  # One Esc too many must not leave the table.

    def on_key(self, event: events.Key) -> None:
        if not self._shown or event.key in ("tab", "shift+tab", "f1"):
            return
        character = (event.character or "") if event.is_printable else ""
        latin = as_latin(character.lower()) or event.key
        way = keys.VIM_STEPS.get(latin, latin)
        edits = character or event.key in ("enter", "backspace", "delete")
        if self._locked and edits and (self.editor.mode, latin) != (Mode.VIEW, "q"):
            self.editor.note = _ON_ITS_WAY
        elif self._playing and self.editor.press(event.key, character):
            pass
        elif self.state.review and way in _REVIEW_KEYS:
            self._obey(_REVIEW_KEYS[way])
        elif way in STEPS:
            self.editor.move(STEPS[way])  # A spectator's way to scroll.
        elif latin == "v":
            self.state.showing_unseen = not self.state.showing_unseen
        elif latin in ("pageup", "pagedown"):
            self.state.moves_back += 5 if latin == "pageup" else -5
        elif latin in self.screen.active_bindings:
            if latin == event.key:
                return
            self.app.simulate_key(latin)  # The table's own keys, from another layout.
        elif self._playing and character.isalpha():
            self.editor.note = HOW_TO_TYPE
        else:
            return
        event.stop()
        event.prevent_default()
        self._changed()

    def on_click(self, event: events.Click) -> None:
        if not self._shown:
            return
        meta, editor = event.style.meta, self.editor
        if self._locked:
            editor.note = _ON_ITS_WAY
        elif "command" in meta:
            self._obey(meta["command"])
        elif "choice" in meta and self.state.review:
            self.state.review.choice = meta["choice"]
        elif "turn" in meta and self.state.review:
            self.state.review.go_to(meta["turn"])
        elif not self._playing:
            editor.cursor = self._square_under(event) or editor.cursor
        elif "letter" in meta:
            editor.press("", meta["letter"])
        elif "tile" in meta and meta["tile"] < len(editor.draft.rack):
            editor.click_tile(editor.draft.rack[meta["tile"]])
        elif square := self._square_under(event):
            editor.click_square(square)
        self._changed()

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self._wheel(event, "up")

    def on_mouse_scroll_down(self, event: events.MouseEvent) -> None:
        self._wheel(event, "down")

    def on_resize(self) -> None:
        if self._shown:
            self._draw()

    def _wheel(self, event: events.MouseEvent, way: str) -> None:
        if not self._square_under(event):
            self.state.moves_back += 1 if way == "up" else -1
        elif self._fitted and len(self._fitted.rows) < len(self.state.game.board):
            self.editor.move(STEPS[way])
        self.on_resize()

    def _square_under(self, event: events.MouseEvent) -> Square | None:
        x, y = event.screen_offset - self.query_one("#squares").region.offset
        return self._fitted and self._fitted.square_at(x, y)

    def _obey(self, command: str) -> None:
        review = self.state.review
        if command in ("moves", "unseen"):
            self.state.showing_unseen = command == "unseen"
        elif command == "save":
            start_work(self, self._save_record, "save")
        elif review:
            review.obey(command)
        elif self._playing:
            self.editor.obey(command)

    # Asking the hall

    def _send(self, action: dict[str, Any]) -> None:
        if self.state.update.seat not in self.state.update.waiting_on:
            self.editor.note = "It is not your turn yet. Your draft will wait."
        elif not self._sent:  # A doubled key must not spend the next turn too.
            self._sent = self.link.send(action)
            self.editor.note = "" if self._sent else "Not sent: the hall is away. Try again soon."

    def _changed(self) -> None:
        draft, review = self.editor.draft, self.state.review
        if review and review.question:
            question: object = review.question
            work = partial(self._ask_for_review, review, review.question)
        else:
            question = (draft.action, self.state.game.board, self.state.game.bag)
            work = partial(self._check_draft, draft.action)
        if draft.is_empty:
            self.state.verdict = None
        if question != self._asked:
            self._asked = question
            start_work(self, work, "ask")
        if self._keys_for != (keys_for := (self._playing, self.editor.mode)):
            self._keys_for = keys_for
            self.refresh_bindings()  # It builds the footer anew, which is too slow for each key.
        self._draw()

    async def _check_draft(self, action: dict[str, Any]) -> None:
        if self._playing and action["type"] == "play":
            stale = self.set_timer(_STALE_SECONDS, self._forget_verdict)
            try:
                self.state.verdict = msgspec.convert(await self.link.ask(action), Verdict)
            except Refusal as refusal:
                self.state.verdict = Verdict([], 0, str(refusal))
            finally:
                stale.stop()
            self._draw()

    def _forget_verdict(self) -> None:
        self.state.verdict = None
        self._draw()

    async def _ask_for_review(self, review: Review, question: dict[str, Any]) -> None:
        await asyncio.sleep(_STEPPING_SECONDS)
        try:
            review.learn(question, await self.link.ask(question))
        except Refusal as refusal:
            review.trouble = str(refusal)
        self._draw()

    async def _save_record(self) -> None:
        table = self.state.update.table
        try:
            text = await self.link.ask({"type": "gcg", "names": [s.name for s in table.seats]})
            news = save_here(f"scrabble-{table.id}", ".gcg", text.encode())
        except Refusal as refusal:
            news = str(refusal)
        self.notify(safe_text(news).plain, markup=False)

    # Drawing

    def _draw(self) -> None:
        (width, height), scene = self.size, self.state.scene()
        if not width:
            return
        keep = scene.cursor or next(iter(scene.draft), self.editor.cursor)
        room = width - _NARROWEST_SIDE - 1
        layout = board_art.fit(len(self.state.game.board), room, height - 1, keep, self._fitted)
        self._fitted, side = layout, min(_WIDEST_SIDE, width - layout.outer_width - 1)
        tall = min(height - 1, max(21, layout.header + layout.height * len(layout.rows)))
        for part in self.query("#beside"):
            part.styles.width, part.styles.height = max(side, 1), tall
        put(self, "#squares", board_art.draw(scene, layout))
        put(
            self,
            "#beside",
            Text("\n").join(self.state.beside(max(side, _NARROWEST_SIDE), tall, self.app.console)),
        )
        put(self, "#mode", self.state.mode_line(width))
