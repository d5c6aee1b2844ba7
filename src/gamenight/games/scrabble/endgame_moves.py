"""The moves of an endgame's positions, each with what is known of it before it is searched."""

from functools import partial
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from gamenight.games.scrabble.board import CLASSIC_SIZE, with_tiles
from gamenight.games.scrabble.generator import Candidate, Search, parts
from gamenight.games.scrabble.lexicon import Memo
from gamenight.games.scrabble.model import EMPTY, Tile
from gamenight.games.scrabble.rules import SCORELESS_ROUNDS
from gamenight.games.scrabble.slots import Line, SlotFinder

SCORELESS_TURNS = 2 * SCORELESS_ROUNDS
HUGE = 1 << 20
"""More than any gain."""

# A set of squares is an integer, with a border so that a square's neighbours always have a bit.
_ROW = CLASSIC_SIZE + 2
_THREATS_WEIGHED = 20


class Endgame(NamedTuple):
    """A position with an empty bag. Its gains are those of the player on turn."""

    board: tuple[str, ...]
    mine: str
    theirs: str
    turns_left: int = SCORELESS_TURNS
    """Without a score, before the game ends."""
    passed: bool = False
    """The other has just chosen to pass. They would again, so a pass now ends the game."""

    def after(self, tiles: list[Tile], score: int, kept: str) -> "Endgame":
        board = tuple(with_tiles(list(self.board), tiles))
        left = SCORELESS_TURNS if score else self.turns_left - 1
        return Endgame(board, self.theirs, kept, left, not tiles)


class Move(Struct, gc=False):
    """A play, or with no play a pass."""

    score: int
    kept: str
    play: Candidate | None = None
    covers: int = 0
    needs_free: int = 0
    """While these squares are free, it stays legal and scores the same."""

    def tiles(self, game: Endgame) -> list[Tile]:
        return self.play.tiles(list(game.board)) if self.play else []

    def leads_to(self, game: Endgame) -> Endgame:
        return game.after(self.tiles(game), self.score, self.kept)


class Prospect(Struct, gc=False):
    """A move, and what it could gain."""

    move: Move
    likely: int
    most: int
    ends: bool = False
    """It ends the game, so it gains just that."""


class EndgameMoves:
    """Finds the moves of one endgame, and of the positions that follow from it."""

    def __init__(self, finder: SlotFinder, start: Endgame) -> None:
        self._finder = finder
        self._along = Memo[str, Memo[Line, list[Move]]](
            lambda rack: Memo(partial(self._moves_along, rack, Search(finder, rack)))
        )
        self._value = Memo[str, int](lambda rack: sum(finder.values.get(it, 0) for it in rack))
        # The most that each choice of tiles scores at the start, whoever holds them.
        self._best_scores: dict[str, int] = {}
        for rack in (start.mine, start.theirs):
            laid, moves = _complements(rack), self._moves(finder.lines(start.board), rack)
            moves.sort(key=attrgetter("score"))
            self._best_scores |= {laid[move.kept]: move.score for move in moves}
        self._options, self._guess = Memo(self._options_of), Memo(self._guessed)

    def prospects(self, game: Endgame) -> list[Prospect]:
        lines, value, guess = self._finder.lines(game.board), self._value, self._guess
        mine, theirs = game.mine, game.theirs
        replies = self._moves(lines, theirs)
        outs = sorted([(it.score, it.needs_free) for it in replies if not it.kept], reverse=True)
        threats = [(it.score - guess[mine, it.kept], it.needs_free) for it in replies]
        threats = sorted(threats, reverse=True)[:_THREATS_WEIGHED] or [(0, 0)]
        found = []
        for move in [*self._moves(lines, mine), Move(0, mine)]:
            score, kept, covers = move.score, move.kept, move.covers
            if not (kept and score) and (gain := self.final_gain(game, score, kept)) is not None:
                found.append(Prospect(move, gain, gain, ends=True))
                continue
            # A way out that the move does not block limits its gain, with no search at all.
            most = HUGE
            for reply, needs_free in outs:
                if not covers & needs_free:
                    most = score - reply - 2 * value[kept]
                    break
            for threat, needs_free in threats:  # noqa: B007
                if not covers & needs_free:
                    break
            likely = score - guess[theirs, kept] + threats[0][0] - threat
            found.append(Prospect(move, min(likely, most), most))
        return found

    def final_gain(self, game: Endgame, score: int, kept: str) -> int | None:
        """Of a move that ends the game. None for any other."""
        if not kept:
            return score + 2 * self._value[game.theirs]
        if not score and (game.turns_left == 1 or (game.passed and kept == game.mine)):
            return self._value[game.theirs] - self._value[kept]
        return None

    def _moves(self, lines: list[Line], rack: str) -> list[Move]:
        along = self._along[rack]
        return [move for line in lines for move in along[line]]

    def _moves_along(self, rack: str, search: Search, line: Line) -> list[Move]:
        step, aside = (1, _ROW) if line.across else (_ROW, 1)
        moves = []
        for play in search.plays(self._finder.along(line, len(rack))):
            row, col = play.start
            bit, start = (row + 1) * _ROW + col + 1, col if line.across else row
            covers, ends = 0, 1 << bit - step
            for square in line.squares[start : start + len(play.word)]:
                before, free, after = square.partition(EMPTY)
                if free:
                    covers |= 1 << bit
                    ends |= 1 << bit - aside * (len(before) + 1)
                    ends |= 1 << bit + aside * (len(after) + 1)
                bit += step
            moves.append(Move(play.score, play.kept, play, covers, covers | ends | 1 << bit))
        return moves

    def _options_of(self, rack: str) -> list[tuple[int, str]]:
        best = self._best_scores
        return [(best[laid], kept) for laid, kept in _complements(rack).items() if laid in best]

    def _guessed(self, racks: tuple[str, str]) -> int:
        """The gain if the board stayed as it is at the start. It only puts the moves in order."""
        (mine, theirs), value, guess = racks, self._value, self._guess
        if not theirs:
            return -2 * value[mine]
        if options := self._options[mine]:
            return max([score - guess[theirs, kept] for score, kept in options])
        return -guess[theirs, mine] if self._options[theirs] else value[theirs] - value[mine]


def _complements(rack: str) -> dict[str, str]:
    some = parts(rack)
    return dict(zip(some, reversed(some), strict=True))
