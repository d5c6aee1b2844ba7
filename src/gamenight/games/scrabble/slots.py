"""The places on a board where a word could go, whatever the rack.

A slot is a run of squares in one line that joins the tiles on the board. It knows which words fit
those tiles and its cross-checks, and how they would score. A move changes few lines, so each line's
slots are kept, by what the line holds. The scores agree with `scoring.py`, which the rules use.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, repeat
from math import prod

from msgspec import Struct

from gamenight.games.scrabble.board import CENTRE, CLASSIC_SIZE, LETTER_PREMIUMS, WORD_PREMIUMS
from gamenight.games.scrabble.lexicon import Lexicon
from gamenight.games.scrabble.model import EMPTY, RACK_SIZE, Bonus, Position, Rules, squares_from
from gamenight.games.scrabble.scoring import WHOLE_RACK_BONUS

# A line's slots come to about 20 kB.
_LINES_KEPT = 600
_GAP = re.compile(r"(?<=[^.])\.|\.(?=[^.])")
# The classic board is its own mirror image, so these serve its columns too.
_PREMIUMS = [
    [
        (LETTER_PREMIUMS.get(square, 1), WORD_PREMIUMS.get(square, 1))
        for square in squares_from((row, 0), True, CLASSIC_SIZE)
    ]
    for row in range(CLASSIC_SIZE)
]


class Line(Struct, frozen=True, gc=False):
    """One row or column, with all that the plays along it depend on."""

    number: int
    across: bool
    squares: tuple[str, ...]
    """A tile, or a free square as its crossing word would be with a dot in it, such as `ca.s`."""
    bonuses: tuple[Bonus, ...]


class Slot(Struct, gc=False):
    """Where one word could go."""

    line: Line
    start: int
    cells: str
    through: str
    """The letters that it holds already."""
    words: int
    """The set of those that fit, among the words of its length."""
    base: int
    """What it scores whatever the tiles."""
    times: list[int]
    """How often the value of a new tile would count, on each square."""
    best_times: tuple[int, ...]
    """Those of the free squares, the largest first."""


class _Square(Struct, gc=False):
    """What one square asks of a word, and adds to its score."""

    free: bool
    letters: str | None
    """Those that it allows, unless that is any."""
    points: int
    """Of its tile, or else of the tiles in its crossing word."""
    letter_times: int = 0
    word_times: int = 1
    cross_times: int = 0


class SlotFinder:
    """Finds the slots of any board, for one word list and one way of scoring."""

    def __init__(self, lexicon: Lexicon, rules: Rules, values: dict[str, int]) -> None:
        self.lexicon, self.values, self._rules = lexicon, values, rules
        self._crossings = lru_cache(_LINES_KEPT)(_crossings)
        self._square = lru_cache(8 * _LINES_KEPT)(self._described)
        self.along = lru_cache(_LINES_KEPT)(self._along)

    def slots(self, board: Sequence[str], bonuses: Sequence[Bonus] = ()) -> list[Slot]:
        return list(chain.from_iterable(map(self.along, self.lines(board, bonuses))))

    def lines(self, board: Sequence[str], bonuses: Sequence[Bonus] = ()) -> list[Line]:
        columns = map("".join, zip(*board, strict=True))
        return [
            Line(number, across, squares, _bonuses_in(bonuses, number, across) if bonuses else ())
            for across, others in ((True, columns), (False, board))
            for number, squares in enumerate(zip(*map(self._crossings, others), strict=True))
        ]

    def _described(self, square: str, premiums: tuple[int, int]) -> _Square:
        points = sum(self.values.get(tile, 0) for tile in square)
        before, free, after = square.lower().partition(EMPTY)
        if not free:
            return _Square(False, before, points)
        if not (before or after):
            return _Square(True, None, 0, *premiums)
        return _Square(True, self.lexicon.fitting(before, after), points, *premiums, prod(premiums))

    def _along(self, line: Line, most: int = RACK_SIZE) -> list[Slot]:
        """Those that take no more than `most` tiles."""
        size, slots = len(line.squares), list[Slot]()
        star = CENTRE[1] if self._rules == "classic" and line.number == CENTRE[0] else None
        if star is None and line.squares.count(EMPTY) == size:
            return slots
        premiums = _PREMIUMS[line.number] if self._rules == "classic" else repeat((1, 1))
        squares = list(map(self._square, line.squares, premiums))
        # The dot at the end stands for both edges of the board.
        cells = "".join([EMPTY if EMPTY in square else square for square in line.squares]) + EMPTY
        for start in range(size - 1):
            if cells[start - 1] != EMPTY:
                continue
            needs, tiles = list[tuple[int, str]](), 0
            for end, square in enumerate(squares[start:], start + 1):
                tiles += square.free
                if square.letters == "" or tiles > most:
                    break
                length = end - start
                if square.letters:
                    needs.append((length - 1, square.letters))
                joins = needs or (star and start <= star < end)
                if not (joins and tiles and cells[end] == EMPTY):
                    continue
                same = self.lexicon.of_length[length]
                words = same.all
                for place, letters in needs:
                    if not (words := words & same.at[place][letters]):
                        break
                # One tile that makes a word both ways is found across.
                if words and (line.across or tiles > 1 or len(needs) < length):
                    slots.append(self._slot(line, start, cells[start:end], squares, words))
        return slots

    def _slot(self, line: Line, start: int, cells: str, squares: list[_Square], words: int) -> Slot:
        squares, through = squares[start : start + len(cells)], cells.replace(EMPTY, "").lower()
        tiles = len(cells) - len(through)
        if self._rules == "house":
            base, times = _house_score(line, start, len(cells)), [0] * len(cells)
        else:
            held, crosses, word_times = 0, 0, 1
            for square in squares:
                if square.free:
                    crosses += square.points * square.word_times
                    word_times *= square.word_times
                else:
                    held += square.points
            base = held * word_times + crosses
            times = [it.letter_times * word_times + it.cross_times for it in squares]
        if tiles == RACK_SIZE:
            base += WHOLE_RACK_BONUS[self._rules]
        best_times = tuple(sorted(times, reverse=True)[:tiles])
        return Slot(line, start, cells, through, words, base, times, best_times)


def _crossings(cells: str) -> list[str]:
    """A line's squares, as the lines that cross it see them."""
    squares = list(cells)
    for gap in _GAP.finditer(cells):
        before, after = cells[: gap.start()], cells[gap.end() :]
        squares[gap.start()] = before.rpartition(EMPTY)[2] + EMPTY + after.partition(EMPTY)[0]
    return squares


def _bonuses_in(bonuses: Sequence[Bonus], number: int, across: bool) -> tuple[Bonus, ...]:
    return tuple(bonus for bonus in bonuses if number == (bonus.row if across else bonus.col))


def _house_score(line: Line, start: int, length: int) -> int:
    """It does not depend on the letters."""
    times, crosses = 0, 0
    multipliers = {it.col if line.across else it.row: it.multiplier for it in line.bonuses}
    for at, square in enumerate(line.squares[start : start + length], start):
        bonus, cross_length = multipliers.get(at, 0), len(square) if len(square) > 1 else 0
        if bonus and (cross_length, not line.across) > (length, line.across):
            crosses += cross_length * bonus
        else:
            times += bonus
            crosses += cross_length
    return length * (times or 1) + crosses


def finder_for(position: Position, lexicon: Lexicon) -> SlotFinder:
    return _finder(lexicon, position.rules, tuple(position.alphabet.values.items()))


@lru_cache(maxsize=4)
def _finder(lexicon: Lexicon, rules: Rules, values: tuple[tuple[str, int], ...]) -> SlotFinder:
    return SlotFinder(lexicon, rules, dict(values))
