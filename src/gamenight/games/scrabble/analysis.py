"""The best moves of one classic position, as `gamenight analyse` gives them."""

import time
from collections import Counter
from collections.abc import Callable
from itertools import chain, takewhile
from random import Random
from typing import NamedTuple

from msgspec import Struct

from gamenight.games.scrabble.board import CENTRE, is_empty, place_name, with_tiles, words_through
from gamenight.games.scrabble.expert import solver_for
from gamenight.games.scrabble.generator import all_plays
from gamenight.games.scrabble.language import BLANK, shipped_languages
from gamenight.games.scrabble.legality import tiles_on
from gamenight.games.scrabble.model import EMPTY, RACK_SIZE, Board, Play, Position
from gamenight.games.scrabble.playouts import Standing
from gamenight.games.scrabble.ranking import Ranking, Situation
from gamenight.games.scrabble.simulation import simulated, worth_trying
from gamenight.games.scrabble.word_list import ListFiles

LISTED = 10
# Of an endgame's time. The other moves are deepened only if the best was soon proved.
_SHARE_FOR_THE_BEST, _SHARE_FOR_THE_OTHERS = 0.9, 0.5


class BadPosition(ValueError):
    """A position that can't be read, or that no game could come to."""


class Problem(NamedTuple):
    """A position to analyse."""

    situation: Situation
    standing: Standing


class Listed(Struct):
    """One move, written as players write it."""

    move: str
    score: int
    equity: float


class EndgameLine(Struct):
    """The best play by both, from an empty bag to the end."""

    gain: int
    exact: bool
    line: list[str]


class Analysis(Struct):
    """What was found in one position."""

    count: int
    """Of the plays that lay tiles."""
    best_score: int
    plays: list[Listed]
    endgame: EndgameLine | None


def unseen_tiles(position: Position, rack: str, known: str = "") -> str:
    """The tiles that are not on the board or the rack. `known` must be among them."""
    board, alphabet = position.board, position.alphabet
    if not is_empty(board) and board[CENTRE[0]][CENTRE[1]] == EMPTY:
        raise BadPosition("the board has tiles, but none on the centre square")
    if max(len(rack), len(known)) > RACK_SIZE:
        raise BadPosition(f"a rack holds only {RACK_SIZE} tiles")
    whole = Counter(shipped_languages()[alphabet.language].classic_tiles())
    seen = Counter(tiles_on(board) + rack)
    for tile, count in (seen + Counter(known)).items():
        if count > whole[tile]:
            name = "blanks" if tile == BLANK else f"of the tile {tile.upper()}"
            raise BadPosition(f"it has {count} {name}, and the game has {whole[tile]}")
    return "".join((whole - seen).elements())


def analyse(
    problem: Problem, seconds: float, made: Play | None = None
) -> tuple[Analysis, Listed | None]:
    """With it comes the move that was `made`, by the same measure."""
    situation, standing = problem
    position, board = situation.position, situation.position.board
    began = time.monotonic()

    def past(share: float) -> Callable[[], bool]:
        return lambda: time.monotonic() >= began + share * seconds

    ranking = Ranking(situation, ListFiles.shipped(position.alphabet.language))
    scores = [it.score for it in all_plays(position, situation.rack, ranking.finder.lexicon)]
    legal, own, endgame = worth_trying(ranking), ranking.judged(made) if made else None, None
    moves = list({move.identity: move for move in filter(None, [own, *legal])}.values())
    if solver := solver_for(ranking):
        solution = solver.solve(past(_SHARE_FOR_THE_BEST))
        endgame = EndgameLine(solution.gain, solution.exact, _written_line(board, solution.line))
        if seconds:
            legal.append(best := ranking.judged(solution.line[0]))
            others = chain(moves[:1], takewhile(lambda _: not past(1)(), moves[1:LISTED]))
            moves = solver.by_gain(best, solution.gain, others, past(_SHARE_FOR_THE_OTHERS))
    elif seconds:
        moves = simulated(ranking, moves, standing, Random(), past(1))
    found = {
        move.identity: Listed(written(board, move.play), move.score, round(move.equity, 1))
        for move in sorted(moves, key=lambda move: -move.equity)
    }
    # The move that was made need not be a word.
    allowed = {move.identity for move in legal}
    plays = [move for identity, move in found.items() if identity in allowed][:LISTED]
    analysis = Analysis(len(scores), max(scores, default=0), plays, endgame)
    return analysis, found[own.identity] if own else None


def written(board: Board, play: Play) -> str:
    """`8D WORD`, with a blank as a small letter. An exchange is `-ABC`, and a pass is `-`."""
    if not play.tiles:
        return "-" + "".join(sorted(play.exchange)).upper()
    main = words_through(with_tiles(board, play.tiles), play.tiles)[0]
    return f"{place_name(main)} {main.word.swapcase()}"


def _written_line(board: Board, line: list[Play]) -> list[str]:
    moves = []
    for play in line:
        moves.append(written(board, play))
        board = with_tiles(board, play.tiles)
    return moves
