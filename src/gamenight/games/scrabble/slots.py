"""The places on a board where a word could go, whatever the rack.

A slot is a run of squares in one line that joins the tiles on the board. It knows which words fit
those tiles and its cross-checks, and how they would score. A move changes few lines, so each line's
slots are kept, by what the line holds. The scores agree with `scoring.py`, which the rules use.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain, repeat
from math import prod
from operator import attrgetter
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from msgspec import Struct

from gamenight.games.scrabble.board import CENTRE, CLASSIC_SIZE, LETTER_PREMIUMS, WORD_PREMIUMS
from gamenight.games.scrabble.lexicon import LETTERS_KEPT, Lexicon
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
_PLAIN = repeat((1, 1))

_Times = tuple[int, ...]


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
    words: int
    """The set of those that fit, among the words of its length."""
    base: int
    """What it scores whatever the tiles."""
    times: _Times
    """How often the value of a new tile would count, on each square."""
    best_times: _Times
    """Those of the free squares, the largest first."""


class _Square(NamedTuple):
    """What one square asks of a word, and adds to its score."""

    cell: str
    letters: str | None
    """Those that it allows, unless that is any."""
    multipliers: bytes
    """How often it counts a new tile, the word, and the new tile in a crossing word."""
    held: int
    """The value of its tile."""
    crossing: int
    """What the other tiles of its crossing word would score."""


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
            return _Square(square, before, bytes([0, 1, 0]), points, 0)
        if not (before or after):
            return _Square(EMPTY, None, bytes([*premiums, 0]), 0, 0)
        letters, multipliers = self.lexicon.fitting(before, after), [*premiums, prod(premiums)]
        return _Square(EMPTY, letters, bytes(multipliers), 0, points * premiums[1])

    def _along(self, line: Line, most: int = RACK_SIZE) -> list[Slot]:
        """Those that take no more than `most` tiles."""
        size, classic, slots = len(line.squares), self._rules == "classic", list[Slot]()
        has_star = classic and line.number == CENTRE[0]
        if line.squares.count(EMPTY) == size and not has_star:
            return slots
        squares = map(self._square, line.squares, _PREMIUMS[line.number] if classic else _PLAIN)
        tiles, allowed, multipliers, held, crosses = zip(*squares, strict=True)
        cells, of_length = "".join(tiles), self.lexicon.of_length
        needs = [(at, letters) for at, letters in enumerate(allowed) if letters is not None]
        needs = needs or [(CENTRE[1], "".join(self.values))]
        anchors, codes = [at for at, _ in needs], b"".join(multipliers)
        # A word begins after a free square or the edge, and ends before one.
        ends = [at for at, cell in enumerate(cells) if cell == EMPTY] + [size]
        free, walls = ends + [size] * most, [at for at, letters in needs if not letters] + [size]
        held, crosses = (0, *accumulate(held)), (0, *accumulate(crosses))
        for first_free, start in enumerate([0, *(at + 1 for at in ends[:-1])]):
            if (first_need := bisect_left(anchors, start)) == len(anchors):
                break
            # It covers an anchor and a free square, but no square that allows no letter.
            shortest = max(anchors[first_need], free[first_free])
            longest = min(free[first_free + most], walls[bisect_left(walls, start)])
            if shortest >= longest:
                continue
            (first_at, first_letters), *more_needs = needs[first_need:]
            for end in ends[bisect_right(ends, shortest) : bisect_right(ends, longest)]:
                at_place = of_length[end - start].at
                words = at_place[first_at - start][first_letters]
                for at, letters in more_needs:
                    if at >= end or not words:
                        break
                    words &= at_place[at - start][letters]
                if not words:
                    continue
                word_times, times, best_times = _counted(codes[3 * start : 3 * end])
                if len(best_times) == 1 and not line.across and allowed[free[first_free]]:
                    continue  # One tile that makes a word both ways is found across.
                base = (held[end] - held[start]) * word_times + crosses[end] - crosses[start]
                if not classic:
                    base = _house_score(line, start, end - start)
                    times, best_times = (0,) * len(times), (0,) * len(best_times)
                if len(best_times) == RACK_SIZE:
                    base += WHOLE_RACK_BONUS[self._rules]
                slots.append(Slot(line, start, cells[start:end], words, base, times, best_times))
        return slots


@lru_cache(maxsize=20_000)
def _counted(multipliers: bytes) -> tuple[int, _Times, _Times]:
    """How often a word over some squares counts; and its `times` and `best_times`."""
    word_times, pairs = (
        prod(multipliers[1::3]),
        zip(multipliers[::3], multipliers[2::3], strict=True),
    )
    times = tuple(letter * word_times + crossing for letter, crossing in pairs)
    return word_times, times, tuple(sorted(filter(None, times), reverse=True))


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
    """The same one from turn to turn, with the lines that it has seen."""
    return _finder(lexicon, position.rules, tuple(position.alphabet.values.items()))


@cached(LRUCache(LETTERS_KEPT, attrgetter("lexicon.size")), lock=Lock())
def _finder(lexicon: Lexicon, rules: Rules, values: tuple[tuple[str, int], ...]) -> SlotFinder:
    return SlotFinder(lexicon, rules, dict(values))
