"""All that the screen knows, and how that is set out: the board, the column beside it, the mode."""

from dataclasses import dataclass, field
from typing import Any

from rich.console import Console
from rich.text import Text

from gamenight.games.scrabble.model import Position, ScrabbleView
from gamenight.games.scrabble.questions import Verdict
from gamenight.games.scrabble.screen import panel, prompts
from gamenight.games.scrabble.screen.board_art import Scene
from gamenight.games.scrabble.screen.editor import Editor, Mode
from gamenight.games.scrabble.screen.review import Review
from gamenight.tui.game_view import FADED, GOLD, GREEN, Update, chip, safe_text, spread


@dataclass
class ScreenState:
    """The latest update with the editor, the review and the side column's settings."""

    update: Update
    editor: Editor
    playing: bool = False
    review: Review | None = None
    verdict: Verdict | None = None
    """The hall's last word on the draft."""
    events: list[dict[str, Any]] = field(default_factory=list)
    showing_unseen: bool = False
    moves_back: int = 0
    """How far the list of moves is scrolled from its end."""

    @property
    def game(self) -> ScrabbleView:
        return self.editor.view

    def scene(self) -> Scene:
        if earlier := self.review and self.review.scene():
            return earlier
        editor = self.editor
        scene = Scene(Position.of(self.game), {(one.row, one.col) for one in self.game.last_tiles})
        if self.playing:
            words = self.verdict.words if self.verdict else []
            scene.draft = {square: one.letter for square, one in editor.draft.placed.items()}
            scene.wrong = {square for word in words if not word.known for square in word.squares}
            scene.cursor = editor.cursor
            if editor.mode in (Mode.INSERT, Mode.BLANK):
                scene.arrow = "→" if editor.across else "↓"
        return scene

    def beside(self, width: int, height: int, console: Console) -> list[Text]:
        update, game, editor, review = self.update, self.game, self.editor, self.review
        if review and review.number is not None:
            return review.lines(review.number, update, width, height)
        lines = [*panel.seats(update, game, width), panel.progress(game, width)]
        if review:
            lines += [Text(), review.buttons(), Text()]
        elif self.playing:
            ready = bool(self.verdict and not self.verdict.problem)
            lines += [*panel.rack(game, editor.draft.rack), prompts.buttons(editor, ready)]
            lines += prompts.about_draft(editor, self.verdict, width, console)
        else:  # A replay shows the rack of the player whose view it is.
            lines += panel.rack(game, editor.draft.rack) if game.rack else [Text()]
        if self.showing_unseen:  # With many seats, the count takes the lines above it too.
            rest = [panel.tabs(game, True), *panel.unseen(game, width)]
            return lines[: height - len(rest)] + rest
        moves, room = panel.moves(update, self.events, width), max(1, height - len(lines) - 1)
        self.moves_back = max(0, min(self.moves_back, len(moves) - room))
        return [*lines, panel.tabs(game, False), *moves[: len(moves) - self.moves_back][-room:]]

    def mode_line(self, width: int) -> Text:
        if self.review:
            return self.review.mode_line()
        if self.update.table.results:
            turn = Text("Game over ", FADED)
        elif self.playing and self.game.turn == self.update.seat:
            turn = chip("Your turn", GREEN)
        else:
            name = safe_text(self.update.table.seats[self.game.turn].name, GOLD, 10)
            turn = Text.assemble(name, ("'s turn ", FADED))
        if self.playing:
            return spread(prompts.mode_line(self.editor, self.verdict), turn, width)
        return spread(chip("WATCHING", FADED), turn, width)
