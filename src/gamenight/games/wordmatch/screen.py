"""Word Match in a terminal."""

from typing import Any

import msgspec
from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from gamenight.engine import Options
from gamenight.games.memory.card_art import Look
from gamenight.games.memory.layout import Shape
from gamenight.games.memory.model import Card
from gamenight.games.memory.screen import MemoryGameView
from gamenight.games.wordmatch.evidence import Word, WordView
from gamenight.tui.game_view import (
    FADED,
    GOLD,
    GREEN,
    RED,
    TableLink,
    TextDialog,
    Update,
    put,
    safe_text,
)

# What the status line needs besides two faces: whose turn it is, and the attempts.
_STATUS_WIDTH = 40
_MORE = " (d: more)"
_PAIRS_FROM_A_DECK = 8
# A review is for learning, so it should not end before every word has been found.
_ATTEMPTS_FOR_A_PAIR = 10


class WordMatchView(MemoryGameView):
    """Draws Word Match, with room below the cards for faces too long to fit on them."""

    # Forty cards of nine columns by three rows fill a window of 80 by 24.
    shape = Shape(least_width=10, least_height=4, most_width=28, most_height=8, width_per_row=3.7)

    BINDINGS = [Binding("d", "read", "Whole text")]
    keys_help = MemoryGameView.keys_help + "\nd\tRead a very long face to its end"

    _widest = 0
    _faces_up: list[str] = []

    @classmethod
    def deck_options(cls, deck: str, cards: int, review: bool) -> Options:
        pairs = min(_PAIRS_FROM_A_DECK, cards)
        for_review = {"review": True, "max_attempts": _ATTEMPTS_FOR_A_PAIR * pairs}
        return {"deck": deck, "pairs": pairs, **(for_review if review else {})}

    @classmethod
    async def pregame(cls, link: TableLink) -> RenderableType:
        words = msgspec.convert(await link.ask({"type": "words"}), list[Word])
        await link.pictures.load()
        return link.pictures.word_list(words)

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Static(id="in-full")

    def show(self, update: Update, news: list[dict[str, Any]]) -> None:
        self._widest = msgspec.convert(update.view, WordView).widest_face
        super().show(update, news)

    def show_in_full(self, faces: list[str], sign: str) -> bool:
        """The room is kept all through the game, so that no card moves."""
        (width, height), console = self.size, self.app.console
        room, self._faces_up = max(10, width - 4), faces
        if 2 * self._widest + _STATUS_WIDTH <= width:
            lines = 0
        elif 2 * self._widest + len("  ≠  ") <= room:
            lines, faces = 1, [f"  {sign}  ".join(faces)]
        else:
            lines = 2 * min(-(-self._widest * 9 // (8 * room)), max(1, height // 7))
        shown: list[Text] = []
        for number, face in enumerate(faces if lines else ()):
            wrapped, most = list(safe_text(face, "bold").wrap(console, room)), lines // len(faces)
            if len(wrapped) > most:
                wrapped[most - 1].truncate(room - len(_MORE), overflow="ellipsis")
                wrapped[most - 1].append(_MORE, GOLD)
            marks = [f"{sign} " if number else "  ", *["  "] * (most - 1)]
            shown += [Text(mark) + line for mark, line in zip(marks, wrapped, strict=False)]
        for part in self.query("#in-full"):
            part.display, part.styles.height = bool(lines), lines
        put(self, "#in-full", Text("\n").join(shown))
        return bool(lines)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return 2 * self._widest + _STATUS_WIDTH > self.size.width

    def action_read(self) -> None:
        if any(self._faces_up):
            text = Text("\n\n").join(safe_text(face) for face in self._faces_up)
            self.app.push_screen(TextDialog("Whole text", text))

    async def details(self, update: Update) -> RenderableType:
        def mark(word: Word) -> tuple[int, Text]:
            tick = self.tick(word.matched_by) + " " if word.matched else ""
            found = safe_text(tick, FADED if self.is_anothers(word.matched_by) else GREEN)
            if update.seat in word.missed_by or (update.seat is None and word.missed_by):
                return 0, Text("✕ missed ", RED) + (found if len(update.table.seats) > 1 else "")
            return (2, found) if word.matched else (1, Text("· not found ", FADED))

        words = msgspec.convert(await self.link.ask({"type": "words"}), list[Word])
        words.sort(key=lambda word: mark(word)[0])
        await self.link.pictures.load()
        return self.link.pictures.word_list(words, [mark(word)[1] for word in words])

    def is_ranked(self, update: Update) -> bool:
        return not update.table.options.get("review")

    def face_look(self, card: Card) -> Look:
        face = card.face or ""
        if card.state == "matched":
            paper, frame = (
                ("#c5d0e4", "#43547a") if self.is_anothers(card.seat) else ("#a8dcb4", "#2f7d48")
            )
            return Look(face, "#12381f", paper, frame, mark=self.tick(card.seat))
        return Look(face, "#1c2f6b" if card.side == "front" else "#20201c", "#fdf8e8", "#a89f85")

    def caption(self, card: Card) -> str:
        return card.face or ""

    def progress(self) -> Text:
        game = self.game
        if game.max_attempts is None:
            return super().progress()
        left = game.max_attempts - game.attempts
        tight = left <= len(game.cards) // 2 - sum(game.scores)
        return Text.assemble(
            ("Attempts left ", FADED), (str(left), f"bold {RED}" if tight else "bold")
        )
