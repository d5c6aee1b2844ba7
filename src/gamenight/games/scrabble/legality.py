"""Whether a play is allowed, apart from whose turn it is. It needs only what the player sees."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence

from gamenight.engine import Refusal, quoted
from gamenight.games.scrabble.board import (
    CENTRE,
    is_empty,
    neighbours,
    on_board,
    run_through,
    square_name,
    with_tiles,
)
from gamenight.games.scrabble.language import BLANK
from gamenight.games.scrabble.model import EMPTY, RACK_SIZE, Board, Play, Position, Tile, Word


def rack_tile(letter: str) -> str:
    """The tile that a letter on the board came from."""
    return letter if letter == letter.lower() else BLANK


def tiles_on(board: Board) -> str:
    """As they were on the racks."""
    return "".join(map(rack_tile, "".join(board).replace(EMPTY, "")))


def as_meant(position: Position, play: Play) -> Play:
    """The play in the game's own letters, with every tile on a free square of its own."""
    if len(play.tiles) + len(play.exchange) > RACK_SIZE:
        raise Refusal(
            "illegal_move",
            f"A rack holds only {RACK_SIZE} tiles.",
            "more_than_a_rack",
            max=RACK_SIZE,
        )
    tiles: list[Tile] = []
    board = position.board
    for tile in play.tiles:
        square = (tile.row, tile.col)
        if not on_board(board, square):
            raise Refusal(
                "invalid",
                f"Row {tile.row}, column {tile.col} is off the board, "
                f"whose rows and columns go from 0 to {len(board) - 1}.",
                "off_the_board",
                row=tile.row,
                col=tile.col,
                last=len(board) - 1,
            )
        letter, name = _letter(position, tile.letter), square_name(square)
        if board[tile.row][tile.col] != EMPTY:
            raise Refusal(
                "illegal_move", f"The square {name} is taken.", "square_taken", square=name
            )
        if any((other.row, other.col) == square for other in tiles):
            raise Refusal(
                "illegal_move",
                f"Two tiles are on the square {name}.",
                "two_tiles_on_a_square",
                square=name,
            )
        tiles.append(Tile(*square, letter))
    exchange = position.alphabet.spelling(play.exchange)
    return Play(tiles, "".join(one if one == BLANK else _letter(position, one) for one in exchange))


def _letter(position: Position, given: str) -> str:
    alphabet = position.alphabet
    letter, classic = alphabet.spelling(given), position.rules == "classic"
    if letter == BLANK and classic:
        raise Refusal(
            "invalid",
            "Play a blank as the capital of the letter that it stands for.",
            "blank_needs_a_letter",
        )
    if len(letter) != 1:
        raise Refusal(
            "invalid", f"A tile has one letter, not {quoted(given)}.", "not_one_letter", given=given
        )
    if letter not in alphabet.values:
        raise Refusal(
            "invalid",
            f"{quoted(given)} is not in the {alphabet.title} alphabet.",
            "letter_not_in_alphabet",
            given=given,
            language=alphabet.title,
        )
    return letter.upper() if classic and given != given.lower() else letter


def rack_after(rack: str, play: Play) -> str:
    wanted = Counter([*(rack_tile(tile.letter) for tile in play.tiles), *play.exchange])
    for tile, count in wanted.items():
        name, held = "blank" if tile == BLANK else tile.upper(), rack.count(tile)
        if not held:
            raise Refusal(
                "illegal_move",
                f"There is no {name} on your rack.",
                "tile_not_on_rack",
                tile=tile.upper(),
            )
        if count > held:
            raise Refusal(
                "illegal_move",
                f"That takes {count} of {name}, and you have {held}.",
                "too_few_of_a_tile",
                tile=tile.upper(),
                needed=count,
                held=held,
            )
        rack = rack.replace(tile, "", count)
    return rack


def check_shape(position: Position, play: Play, bag: int) -> None:
    classic = position.rules == "classic"
    if not play.tiles and not play.exchange:
        raise Refusal("invalid", "Place or exchange some tiles, or else pass.", "empty_play")
    if classic and play.tiles and play.exchange:
        raise Refusal(
            "illegal_move",
            "In classic rules you place tiles or exchange, not both.",
            "play_and_exchange",
        )
    needed = RACK_SIZE if classic else len(play.exchange)
    if play.exchange and bag < needed:
        raise Refusal(
            "illegal_move",
            f"That exchange needs {needed} in the bag, which has {bag}.",
            "too_few_in_the_bag",
            needed=needed,
            bag=bag,
        )
    if classic and play.tiles:
        _check_one_line(position.board, play.tiles)
    if play.tiles and is_empty(position.board):
        _check_first(play.tiles)
    else:
        _check_joined(position.board, play.tiles)


def _check_one_line(board: Board, tiles: Sequence[Tile]) -> None:
    across = len({tile.row for tile in tiles}) == 1
    if not across and len({tile.col for tile in tiles}) > 1:
        raise Refusal(
            "illegal_move",
            "In classic rules your tiles go in one row or one column.",
            "tiles_not_in_line",
        )
    run = run_through(with_tiles(board, tiles), (tiles[0].row, tiles[0].col), across)
    if not {(tile.row, tile.col) for tile in tiles}.issubset(run.squares):
        raise Refusal("illegal_move", "There is a gap between your tiles.", "gap_between_tiles")


def _check_first(tiles: Sequence[Tile]) -> None:
    if not any((tile.row, tile.col) == CENTRE for tile in tiles):
        raise Refusal(
            "illegal_move",
            f"The first word must cover the star, {square_name(CENTRE)}.",
            "first_word_off_centre",
            square=square_name(CENTRE),
        )
    if len(tiles) < 2:
        raise Refusal(
            "illegal_move", "The first word needs at least two letters.", "first_word_too_short"
        )


def _check_joined(board: Board, tiles: Sequence[Tile]) -> None:
    loose = list(tiles)
    while loose:
        joined = [
            tile
            for tile in loose
            if any(board[row][col] != EMPTY for row, col in neighbours(board, (tile.row, tile.col)))
        ]
        if not joined:
            tile = loose[0]
            letter, square = tile.letter.upper(), square_name((tile.row, tile.col))
            raise Refusal(
                "illegal_move",
                f"The {letter} at {square} is not joined to the tiles on the board.",
                "tile_not_joined",
                letter=letter,
                square=square,
            )
        board, loose = with_tiles(board, joined), [tile for tile in loose if tile not in joined]


def check_words(words: Iterable[Word], known: Container[str]) -> None:
    spellings = dict.fromkeys(word.word.lower() for word in words)
    if unknown := [word for word in spellings if word not in known]:
        *others, last = (f'"{word}"' for word in unknown)
        named = f"{', '.join(others)} and {last} are" if others else f"{last} is"
        raise Refusal(
            "illegal_move", f"{named} not in the word list.", "not_in_word_list", words=unknown
        )
