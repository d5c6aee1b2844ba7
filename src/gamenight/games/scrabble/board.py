"""The board's geometry: its special squares, and the words that tiles make on it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from gamenight.games.scrabble.model import EMPTY, Board, Bonus, Square, Tile, Word, squares_from

CLASSIC_SIZE = 15
CENTRE = (CLASSIC_SIZE // 2, CLASSIC_SIZE // 2)

# Each multiplier's distance from the centre of a board of 20.
_HOUSE_BONUSES = {2: 3, 3: 5, 4: 8}


def _mirrored(*corner: Square) -> list[Square]:
    """The classic board is the same under every turn and reflection."""
    last = CLASSIC_SIZE - 1
    return [
        square
        for one, other in corner
        for row, col in product((one, last - one), (other, last - other))
        for square in ((row, col), (col, row))
    ]


WORD_PREMIUMS = dict.fromkeys(_mirrored((0, 0), (0, 7)), 3) | dict.fromkeys(
    _mirrored((1, 1), (2, 2), (3, 3), (4, 4), CENTRE), 2
)
LETTER_PREMIUMS = dict.fromkeys(_mirrored((1, 5), (5, 5)), 3) | dict.fromkeys(
    _mirrored((0, 3), (2, 6), (3, 7), (6, 6)), 2
)


def empty_board(size: int) -> Board:
    return [EMPTY * size] * size


def is_empty(board: Board) -> bool:
    return not any(row.strip(EMPTY) for row in board)


def house_bonuses(size: int) -> list[Bonus]:
    centre = size // 2
    return [
        Bonus(row, col, multiplier)
        for multiplier, at_twenty in _HOUSE_BONUSES.items()
        for away in [(at_twenty * size + 10) // 20]
        for row, col in product((centre - away, centre + away), repeat=2)
    ]


def unspent(bonuses: Iterable[Bonus], board: Board) -> list[Bonus]:
    return [bonus for bonus in bonuses if board[bonus.row][bonus.col] == EMPTY]


def opening_tiles(word: str, size: int) -> list[Tile]:
    squares = squares_from((size // 2, (size + 1 - len(word)) // 2), True, len(word))
    return [Tile(*square, letter) for square, letter in zip(squares, word, strict=True)]


def with_tiles(board: Board, tiles: Iterable[Tile]) -> Board:
    rows = list(board)
    for tile in tiles:
        row = rows[tile.row]
        rows[tile.row] = row[: tile.col] + tile.letter + row[tile.col + 1 :]
    return rows


def without_tiles(board: Board, tiles: Iterable[Tile]) -> Board:
    return with_tiles(board, (Tile(tile.row, tile.col, EMPTY) for tile in tiles))


def on_board(board: Board, square: Square) -> bool:
    return 0 <= square[0] < len(board) and 0 <= square[1] < len(board)


def neighbours(board: Board, square: Square) -> Iterator[Square]:
    row, col = square
    beside = ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
    return (other for other in beside if on_board(board, other))


def run_through(board: Board, square: Square, across: bool) -> Word:
    """The unbroken tiles through a taken square."""
    row, col = square
    line, at = (board[row], col) if across else ("".join(one[col] for one in board), row)
    start = line.rfind(EMPTY, 0, at) + 1
    text = line[start:].partition(EMPTY)[0]
    return Word(text, row, start, True) if across else Word(text, start, col, False)


def words_through(board: Board, tiles: Sequence[Tile]) -> list[Word]:
    """The words that hold these laid tiles: those with most of them first, then the longest."""
    new = {(tile.row, tile.col) for tile in tiles}
    runs = {run_through(board, square, across) for square in new for across in (True, False)}
    return sorted(
        (run for run in runs if len(run.word) > 1),
        key=lambda w: (-len(new.intersection(w.squares)), -len(w.word), not w.across, w.row, w.col),
    )


def column_name(col: int) -> str:
    return chr(ord("A") + col)


def square_name(square: Square) -> str:
    return f"{column_name(square[1])}{square[0] + 1}"


def place_name(word: Word) -> str:
    """As players write it: the row first for a word across, the column first for one down."""
    row, col = word.row + 1, column_name(word.col)
    return f"{row}{col}" if word.across else f"{col}{row}"
