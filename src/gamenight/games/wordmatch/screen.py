"""Word Match in a terminal."""

from rich.text import Text

from gamenight.display import counted
from gamenight.games.memory.card_art import Look
from gamenight.games.memory.layout import Shape
from gamenight.games.memory.model import Card
from gamenight.games.memory.screen import MemoryGameView
from gamenight.messages import Update
from gamenight.tui.look import FADED, RED


class WordMatchView(MemoryGameView):
    # Forty cards of nine columns by three rows fill a window of 80 by 24.
    shape = Shape(least_width=10, least_height=4, most_width=28, most_height=8, width_per_row=3.7)

    def face_look(self, card: Card) -> Look:
        face = card.face or ""
        if card.state == "matched":
            return Look(face, "#12381f", "#a8dcb4", "#2f7d48", mark="✓")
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

    def summary(self, update: Update) -> str:
        game = self.game
        found, pairs = sum(game.scores), counted(len(game.cards) // 2, "pair")
        return f"{found} of {pairs} in {counted(game.attempts, 'attempt')}"
