"""Scrabble's state, moves, events and views."""

from typing import Literal, NamedTuple

from msgspec import Struct

from gamenight.engine import Event, State
from gamenight.games.scrabble.language import Alphabet

RACK_SIZE = 7
EMPTY = "."

Rules = Literal["house", "classic"]
Ending = Literal["target", "out", "scoreless", "abandoned"]

Square = tuple[int, int]
Board = list[str]
"""A string for each row. Tiles are lower case, and a blank is the capital that it stands for."""


class Tile(Struct, frozen=True):
    """A letter on a square."""

    row: int
    col: int
    letter: str


class Bonus(Struct, frozen=True):
    """A square that multiplies a word under house rules, until it has been covered."""

    row: int
    col: int
    multiplier: int


class Word(Struct, frozen=True):
    """A run of letters on the board, with where it starts and what it scored."""

    word: str
    row: int
    col: int
    across: bool
    score: int = 0

    @property
    def squares(self) -> list[Square]:
        return squares_from((self.row, self.col), self.across, len(self.word))


def squares_from(start: Square, across: bool, length: int) -> list[Square]:
    row, col = start
    return [(row, col + n) if across else (row + n, col) for n in range(length)]


class Play(
    Struct,
    frozen=True,
    tag="play",
    tag_field="type",
    omit_defaults=True,
    forbid_unknown_fields=True,
):
    """The move that lays or exchanges tiles. A misspelt key is refused, or it would cost a turn."""

    tiles: list[Tile] = []
    exchange: str = ""


class Pass(Struct, frozen=True, tag="pass", tag_field="type", forbid_unknown_fields=True):
    """The move that gives up a turn."""


class Turn(Struct, frozen=True, omit_defaults=True):
    """One turn with its secrets, which a view shows once the game is over."""

    seat: int
    rack: str
    bag: int
    tiles: list[Tile] = []
    exchange: str = ""
    score: int = 0


class Played(Event, frozen=True, tag="play"):
    """A seat has laid or exchanged tiles. Of an exchange, only the number is told."""

    seat: int
    tiles: list[Tile]
    words: list[Word]
    score: int
    exchanged: int


class Passed(Event, frozen=True, tag="pass"):
    """A seat has passed."""

    seat: int


class RackCounted(Event, frozen=True, tag="rack_counted"):
    """At the end of a classic game: tiles that cost their holder, or pay whoever went out."""

    seat: int
    tiles: str
    score: int


class Lists(Struct, frozen=True):
    """The keys of a table's word lists."""

    words: str
    common: str
    """What easy and medium bots play."""
    rude: str | None
    """What no bot plays or suggests."""


class Prepared(Struct, frozen=True):
    """What a table is given before its deal: letters, tiles, opening word and lists."""

    alphabet: Alphabet
    tiles: str
    opening_word: str
    lists: Lists


class ScrabbleState(State, kw_only=True):
    """The board, the bag, every rack and every turn so far."""

    logs = ("turns",)

    rules: Rules
    alphabet: Alphabet
    lists: Lists
    check_words: bool
    target: int | None
    board: Board
    bonuses: list[Bonus]
    bag: str
    """In alphabetical order. Each tile is chosen as it is drawn, so there is no order to leak."""
    racks: list[str]
    scores: list[int]
    turn: int = 0
    scoreless_turns: list[int]
    """For each seat, since anyone last scored."""
    turns: list[Turn] = []
    counted_racks: list[RackCounted] = []
    ending: Ending | None = None


class Record(Struct):
    """The turns and racks of a finished game, which are no longer secret."""

    turns: list[Turn]
    racks: list[str]
    counted_racks: list[RackCounted]


class ScrabbleView(Struct, omit_defaults=True):
    """What one seat sees: the board and its own rack, and at the end the record."""

    rules: Rules
    alphabet: Alphabet
    lists: Lists
    check_words: bool
    target: int | None
    board: Board
    bonuses: list[Bonus]
    scores: list[int]
    turn: int
    bag: int
    rack_sizes: list[int]
    unseen: dict[str, int]
    """The bag and the others' racks together, which anyone could work out from the board."""
    last_tiles: list[Tile]
    rounds_left: int
    """Without a score, before the game ends."""
    ending: Ending | None
    rack: str | None = None
    record: Record | None = None
    scoreless_turns: int = 0
    """Those of the seats still playing, since anyone last scored."""


class Position(NamedTuple):
    """All that a play's score depends on."""

    rules: Rules
    alphabet: Alphabet
    board: Board
    bonuses: list[Bonus]

    @classmethod
    def of(cls, game: ScrabbleState | ScrabbleView) -> "Position":
        return cls(game.rules, game.alphabet, game.board, game.bonuses)
