"""FormForm's widget: the clock above, the puzzle, and its buttons below."""

import time
from functools import partial
from math import ceil, inf
from typing import Any

import msgspec
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Offset
from textual.widgets import Static

from gamenight.display import duration
from gamenight.engine import Refusal
from gamenight.games.formform.model import FormView
from gamenight.games.formform.screen import art
from gamenight.games.formform.screen.canvas import Canvas, CanvasWidget
from gamenight.games.formform.screen.editor import PieceEditor
from gamenight.games.formform.screen.layout import Layout, arrange
from gamenight.games.formform.screen.pointer import Pointer
from gamenight.games.formform.solver import Placements
from gamenight.tui.game_view import (
    FADED,
    GOLD,
    GREEN,
    RED,
    STEPS,
    GameView,
    TableLink,
    Update,
    as_latin,
    button,
    chip,
    hints,
    put,
    safe_text,
    spread,
    start_work,
)

_OWN_MOVES = ("place", "remove", "clear", "hint")
_TURNS = {"r": "right", "space": "right", "e": "left", "f": "over"}
_COMMANDS = {"u": "undo", "c": "clear", "h": "hint", "g": "give_up"}
_WARNINGS = {
    "hint": "With a hint, this game won't count.",
    "give_up": "Giving up loses this puzzle, and shows a solution.",
}
_DAILY_WARNINGS = {
    "hint": "A hint spends your one ranked try at today's puzzle.",
    "give_up": "Giving up spends your one ranked try at today's puzzle.",
}
_HURRY_SECONDS = 10
_SOLVED_TUNE = [(67, 0.1), (72, 0.1), (76, 0.1), (79, 0.35)]


class FormFormScreen(GameView):
    """Draws FormForm, and passes keys and the mouse to the player's `PieceEditor`."""

    DEFAULT_CSS = """
    FormFormScreen {
        Static { height: 1; padding: 0 1; text-wrap: nowrap; text-overflow: clip; }
        CanvasWidget { height: 1fr; }
    }
    """
    keys_help = (
        "Drag\tBring a piece to the shape, or off it. Two clicks do as well\n"
        "Wheel, right click\tTurn the piece; flip it\n"
        "Click\tTake a piece off the shape\n"
        "1 to 8\tPick up that piece, from the tray or the shape\n"
        "Arrows, n\tMove it; jump to the next place where it fits\n"
        "r or Space, e, f\tTurn it right; left; flip it\n"
        "Enter\tSet it down, and pick up the next\n"
        "Backspace\tPut it in the tray\n"
        "u, c\tUndo; clear the shape\nh, g\tAlone: a hint; give up and see a solution"
    )
    BINDINGS = [Binding("escape", "let_go", "Let go")]
    celebrates = shows_run = True

    latest: Update
    game: FormView

    def __init__(self, link: TableLink) -> None:
        super().__init__(link)
        self._canvas = CanvasWidget()
        self._editor: PieceEditor | None = None
        self._pointer: Pointer | None = None
        self._solution: Placements | None = None
        self._offered = ""
        """The command that waits for a yes."""
        self._playing_until = -inf
        self._was_holding = False

    def compose(self) -> ComposeResult:
        yield Static(id="clock")
        yield self._canvas
        yield Static(id="advice")

    def on_mount(self) -> None:
        self.set_interval(0.1, self._tick)

    # What the table tells it

    def show(self, update: Update, news: list[dict[str, Any]]) -> None:
        self.latest, self.game = update, (game := msgspec.convert(update.view, FormView))
        seat = update.seat
        self.again_button = "Try again" if "day" in update.table.options else "Next puzzle"
        if seat is None or game.phase != "open" or not self.can_move(update):
            if self._editor:
                self._playing_until = time.monotonic()
            self._editor = self._pointer = None
            self._canvas.release_mouse()
        elif self._editor is None:
            self._editor = PieceEditor(game, seat, self.link.send)
            self._pointer = Pointer(self._editor)
        else:
            own = [event for event in news if event["type"] in _OWN_MOVES and event["seat"] == seat]
            self._editor.answered(len(own), game.placed[seat])
        if any(event["type"] == "solved" and event["seat"] == seat for event in news):
            self.link.sound("solved", _SOLVED_TUNE)
        if game.ended_at is not None and game.winner is None and self._solution is None:
            start_work(self, partial(self._fetch_solution, seat or 0), "solution")
        if game.ended_at is not None and (game.winner is None or game.winner != seat):
            self.board_button, self.final_seconds = "Solution", 3
        self._draw()

    def refused(self, reason: str) -> None:
        if self._editor:
            self._editor.answered(1)
            self._editor.note = reason
            self._draw()

    def is_ranked(self, update: Update) -> bool:
        return not self.game.hints

    def describe(self, event: dict[str, Any]) -> str | None:
        piece = f"piece {event.get('piece', 0) + 1}"
        return {
            "place": f"set down {piece}",
            "remove": f"took off {piece}",
            "hint": f"had a hint for {piece}",
            "clear": "cleared the shape",
            "give_up": "gave up",
            "solved": "✓ solved it",
        }.get(event["type"])

    async def _fetch_solution(self, seat: int) -> None:
        try:
            found = await self.link.ask({"type": "solution", "seat": seat})
            self._solution = msgspec.convert(found, Placements)
        except Refusal as refusal:
            super().refused(str(refusal))
        self._draw()

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._editor and self._editor.held)

    def action_let_go(self) -> None:
        if self._editor:
            self._editor.held = None
            self._draw()

    def on_key(self, event: events.Key) -> None:
        editor, pointer = self._editor, self._pointer
        key = as_latin(event.key.lower())
        if not (editor and pointer):
            # A key that was meant for a piece must not ask for a rematch.
            if key in _TURNS and time.monotonic() < self._playing_until + self.final_seconds:
                event.stop()
            return
        held, numbers = editor.held, map(str, range(1, len(editor.shapes) + 1))
        if key in _COMMANDS or (key == "y" and self._offered):
            self._obey(editor, _COMMANDS.get(key, "yes"))
        elif key in (*STEPS, *_TURNS, *"n123456789", "enter", "backspace", "delete"):
            editor.note = self._offered = ""
            if key in numbers:
                editor.pick(int(key) - 1)
            elif key.isdigit():
                editor.note = f"There is no piece {key}."
            elif key in _TURNS:
                editor.turn_last(_TURNS[key])
            elif held is None:
                editor.pick_next()
            else:
                held.by_mouse = False
                self._handle(editor, held.piece, key)
        else:
            return
        event.stop()
        self._draw()

    def _handle(self, editor: PieceEditor, piece: int, key: str) -> None:
        if key in STEPS:
            editor.nudge(*STEPS[key])
        elif key == "n":
            editor.jump()
        elif key != "enter":
            editor.put_away()
        elif editor.drop():
            editor.pick_next(piece)

    def _obey(self, editor: PieceEditor, command: str) -> None:
        editor.note, offered, self._offered = "", self._offered, ""
        counts = self.latest.table.counts and not self.game.hints
        if command == "undo":
            editor.undo()
        elif command == "clear":
            editor.clear()
        elif len(self.game.placed) > 1:
            editor.note = "That is only for playing alone."
        elif command == "give_up" or (command == "hint" and counts):
            self._offered = command
        elif "hint" in (command, offered):
            editor.hint()
        elif offered:
            editor.give_up()

    # The mouse

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if not (self._editor and self._pointer):
            return
        if command := event.style.meta.get("command"):
            self._obey(self._editor, command)
        elif event.button == 1:
            self._pointer.press(self._layout_now(), self._on_canvas(event))
            self._offered = ""
            self._canvas.capture_mouse()
        else:
            self._pointer.turn(self._layout_now(), self._on_canvas(event), "over")
        self._draw()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._pointer and self._editor and (held := self._editor.held):
            before = held.at
            self._pointer.move(self._layout_now(), self._on_canvas(event))
            if held.at != before:
                self._draw()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if self._pointer and event.button in (0, 1):
            self._canvas.release_mouse()
            self._pointer.release(self._layout_now(), self._on_canvas(event))
            self._draw()

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self._wheel(event, "left")

    def on_mouse_scroll_down(self, event: events.MouseEvent) -> None:
        self._wheel(event, "right")

    def _wheel(self, event: events.MouseEvent, how: str) -> None:
        if self._pointer:
            self._pointer.turn(self._layout_now(), self._on_canvas(event), how)
            self._draw()

    def _on_canvas(self, event: events.MouseEvent) -> Offset:
        return event.screen_offset - self._canvas.region.offset

    # Drawing

    def on_resize(self) -> None:
        self.call_after_refresh(self._draw)

    def _layout_now(self) -> Layout:
        return arrange(self._canvas.size.region, self.game, len(self.game.placed) - 1)

    def _tick(self) -> None:
        if hasattr(self, "game"):
            self._draw() if self.game.phase == "countdown" else self._draw_clock()

    def _draw(self) -> None:
        if not hasattr(self, "game"):
            return
        game, seats, room = self.game, self.latest.table.seats, self._canvas.size.region
        canvas = Canvas(room.size)
        if game.phase == "countdown":
            art.countdown(canvas, room, ceil((game.starts_at - self.link.table_time()) / 1000))
        elif editor := self._editor or self._editor_in_a_replay():
            layout = self._layout_now()
            others = [(n, seat) for n, seat in enumerate(seats) if n != self.latest.seat]
            art.rivals(canvas, layout.rivals, game, others)
            art.board_and_tray(canvas, layout, editor)
        else:
            art.side_by_side(canvas, room, game, seats, self._solution)
        self._canvas.show(canvas)
        self._draw_clock()
        put(self, "#advice", self._advice())
        if self._was_holding != (holding := bool(self._editor and self._editor.held)):
            self._was_holding = holding
            self.refresh_bindings()  # It builds the footer anew, which is too slow for each step.

    def _editor_in_a_replay(self) -> PieceEditor | None:
        """What that player had before them, with their tray. It is only looked at."""
        seat = self.latest.seat
        if not self.read_only or seat is None or self.game.phase != "open":
            return None
        if self.latest.table.seats[seat].left:
            return None
        return PieceEditor(self.game, seat, self.link.send)

    def _draw_clock(self) -> None:
        game, table = self.game, self.latest.table
        now = self.link.table_time() if game.ended_at is None else game.ended_at
        if game.phase == "countdown":
            clock = chip("Get ready", GOLD)
        elif table.options["level"] == "little":
            clock = Text()
        elif game.ends_at is None or game.phase == "solved":
            clock = chip(duration(max(0, now - game.starts_at) // 1000), GREEN)
        else:
            seconds = max(0, ceil((game.ends_at - now) / 1000))
            clock = chip(f"{duration(seconds)} left", RED if seconds <= _HURRY_SECONDS else GREEN)
        if game.hints or not table.counts:
            clock += Text("  Not counted", FADED)
        offered = list(_COMMANDS.items())[: None if len(table.seats) == 1 else 2]
        buttons = Text(" ").join(
            button(f"{command.capitalize().replace('_', ' ')} ({key})", command)
            for key, command in (offered if self._editor else ())
        )
        put(self, "#clock", spread(clock, buttons, self.size.width - 2))

    def _advice(self) -> Text:
        editor = self._editor
        if editor is None:
            waiting = self.game.phase == "countdown"
            return Text("The first to fill the shape wins." * waiting, FADED)
        if self._offered:
            daily = "day" in self.latest.table.options and self.latest.table.counts
            warning = (_DAILY_WARNINGS if daily else _WARNINGS)[self._offered]
            return Text.assemble((warning, f"bold {RED}"), " ", button("Go ahead (y)", "yes"))
        if editor.note:
            return safe_text(editor.note, f"bold {RED}")
        if editor.held is None:
            return hints(
                ("Drag", "a piece onto the shape"), (f"1-{len(editor.shapes)}", "pick one up")
            )
        if self._pointer and self._pointer.carrying:
            return hints(("Wheel or r", "turn"), ("Right click or f", "flip"))
        keys = [("Arrows", "move"), ("n", "next fit"), ("r", "turn"), ("f", "flip")]
        return hints(*keys, ("Enter", "set down"), ("Bksp", "to tray"))
