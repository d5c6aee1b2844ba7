"""Reads a classic English position in CGP: the rows, the racks, the scores, the scoreless turns."""

import re

from gamenight.engine import quoted
from gamenight.games.scrabble.analysis import BadPosition, Problem, unseen_tiles
from gamenight.games.scrabble.board import CLASSIC_SIZE
from gamenight.games.scrabble.language import shipped_languages
from gamenight.games.scrabble.model import EMPTY, RACK_SIZE, Position
from gamenight.games.scrabble.playouts import Standing
from gamenight.games.scrabble.ranking import Situation

LONGEST = 2000

_FIELDS = {
    r"([A-Za-z?]+)/([A-Za-z?]*)": "the mover's rack and the other's, such as AEINRS?/",
    r"(-?\d{1,4})/(-?\d{1,4})": "two scores, such as 120/85",
    r"[0-5]": "a count of scoreless turns, from 0 to 5",
}


def read_cgp(text: str) -> Problem:
    """Whatever follows the four fields, such as `lex CSW21;`, is ignored."""
    if len(text) > LONGEST:
        raise BadPosition(f"it is over {LONGEST:,} characters long")
    rows, *fields = text.split() or [""]
    board = [_row(number, row) for number, row in enumerate(rows.split("/"), 1)]
    if len(board) != CLASSIC_SIZE:
        raise BadPosition(f"it needs {CLASSIC_SIZE} rows, parted by /, and has {len(board)}")
    for (form, wanted), field in zip(_FIELDS.items(), [*fields, "", "", ""], strict=False):
        if not re.fullmatch(form, field, re.ASCII):
            raise BadPosition(f"{quoted(field)} is not {wanted}" if field else f"it lacks {wanted}")
    (rack, known), scores = fields[0].lower().split("/"), [*map(int, fields[1].split("/"))]
    position = Position("classic", shipped_languages()["en"].alphabet("en", True), board, [])
    unseen = unseen_tiles(position, rack, known)
    if not unseen:
        raise BadPosition("no tile is left for the other player, so the game is over")
    theirs = min(RACK_SIZE, len(unseen))
    situation = Situation(position, rack, len(unseen) - theirs, unseen, None, 2, int(fields[2]))
    return Problem(situation, Standing(scores, [len(rack), theirs], known))


def _row(number: int, row: str) -> str:
    """CGP writes tiles in capitals and blanks in lower case; our board does the reverse."""
    if other := re.search(r"[^A-Za-z0-9]|\d{3}", row):
        raise BadPosition(f"row {number} has {quoted(other[0])}, which is no tile or gap")
    squares = re.sub(r"\d+", lambda run: EMPTY * int(run[0]), row).swapcase()
    if len(squares) != CLASSIC_SIZE:
        raise BadPosition(f"row {number} needs {CLASSIC_SIZE} squares, and has {len(squares)}")
    return squares
