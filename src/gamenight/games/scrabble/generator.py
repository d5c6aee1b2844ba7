"""Finds the plays that a rack can make in one line, the most promising slots first.

Each slot has a bound: the most that any part of the rack could gain there. A search for the best
play stops at the first slot whose bound is no better than what it has found. A word is found once,
and only then are its blanks placed.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, product, repeat
from math import inf
from operator import itemgetter, mul
from typing import NamedTuple

from gamenight.games.scrabble.language import BLANK
from gamenight.games.scrabble.lexicon import Lexicon, Memo
from gamenight.games.scrabble.model import (
    EMPTY,
    RACK_SIZE,
    Board,
    Position,
    Square,
    Tile,
    squares_from,
)
from gamenight.games.scrabble.slots import Slot, SlotFinder, finder_for


class Candidate(NamedTuple):
    """One legal play that the search has found."""

    equity: float
    """Its score, plus the worth of what it keeps."""
    score: int
    word: str
    """The whole of the main word, as it would be on the board."""
    start: Square
    across: bool
    kept: str
    """What stays on the rack, sorted."""

    def tiles(self, board: Board) -> list[Tile]:
        squares = squares_from(self.start, self.across, len(self.word))
        return [
            Tile(row, col, letter)
            for (row, col), letter in zip(squares, self.word, strict=True)
            if board[row][col] == EMPTY
        ]


def parts(rack: str) -> list[str]:
    """Every choice of its tiles. The bits of each one's index say which it has."""
    found = [""]
    for tile in rack:
        found += [part + tile for part in found]
    return found


def all_plays(position: Position, rack: str, lexicon: Lexicon) -> list[Candidate]:
    finder = finder_for(position, lexicon)
    return list(Search(finder, rack).plays(finder.slots(position.board, position.bonuses)))


class Search:
    """One rack, with what has been worked out about it. It may be tried on many boards."""

    def __init__(self, finder: SlotFinder, rack: str, worth: Sequence[float] = ()) -> None:
        """`worth` is that of keeping each of the `parts` of the sorted rack."""
        rack = "".join(sorted(rack))
        self.floor = -inf
        """Only plays above it are wanted. Whoever reads them may raise it meanwhile."""
        self._of_length, self._values = finder.lexicon.of_length, finder.values
        self._letters, self._blanks = rack.replace(BLANK, ""), rack.count(BLANK)
        values = [self._values.get(tile, 0) for tile in rack]
        self._largest, worth = sorted(values, reverse=True), worth or [0] * 2 ** len(rack)
        self._worth = dict(zip(parts(rack), worth, strict=True))
        laid = [sum(values)]
        for value in values:
            laid += [points - value for points in laid]
        # For each number of tiles, every way to lay that many: their value, and the rest's worth.
        self._laying = [
            [(laid[part], worth[part]) for part in some] for some in _parts_leaving(len(rack))
        ]
        self._keeping_bounds, self._bounds = Memo(self._keeping_bound), Memo(self._bound)
        self._best_spending = Memo(self._best_worth_spending)
        self._words_using, self._ways = Memo(self._words_that_use), Memo(self._ways_to_lay)

    def best(self, slots: Iterable[Slot], floor: float = -inf) -> Candidate | None:
        best = None
        for best in self.plays(slots, floor):
            self.floor = best.equity
        return best

    def plays(self, slots: Iterable[Slot], floor: float = -inf) -> Iterator[Candidate]:
        self.floor, bounds, words_using = floor, self._bounds, self._words_using
        bounded = [(slot.base + bounds[slot.best_times], slot) for slot in slots]
        for bound, slot in sorted(bounded, key=itemgetter(0), reverse=True):
            if bound <= self.floor:
                return
            letters = len(slot.best_times) - (self._blanks and self._blanks_worth_spending(slot))
            # This first sifting serves every slot of a size, and leaves nothing for most.
            words = slot.words & words_using[len(slot.cells), letters, ""]
            if words:
                shared = "".join([it for it in slot.cells.lower() if it in self._letters])
                words &= words_using[len(slot.cells), letters, shared]
            if words:
                yield from self._plays_of(slot, words)

    def _plays_of(self, slot: Slot, words: int) -> Iterator[Candidate]:
        free = [place for place, cell in enumerate(slot.cells) if cell == EMPTY]
        value, times, line = self._values.get, slot.times, slot.line
        start = (line.number, slot.start) if line.across else (slot.start, line.number)
        for word in self._of_length[len(slot.cells)].spelled(words):
            most = slot.base + sum(map(mul, times, map(value, word, repeat(0))))
            for worth, kept, blanked in self._ways["".join(sorted([word[at] for at in free]))]:
                if most + worth <= self.floor:
                    break
                for blanks in _blank_places(word, free, blanked):
                    letters, score = list(slot.cells), most
                    for place in free:
                        letters[place] = word[place]
                    for place in blanks:
                        letters[place] = word[place].upper()
                        score -= times[place] * value(word[place], 0)
                    if (equity := score + worth) > self.floor:
                        yield Candidate(equity, score, "".join(letters), start, line.across, kept)

    def _bound(self, best_times: tuple[int, ...]) -> float:
        """The most that a slot's tiles could score, with the worth of those kept."""
        highest: int = sum(map(mul, best_times, self._largest))
        return highest + self._keeping_bounds[len(best_times), best_times[-1]]

    def _keeping_bound(self, key: tuple[int, int]) -> float:
        """What keeping could add to laying the highest tiles, which each count so often or more."""
        tiles, times = key
        best = max([times * value + worth for value, worth in self._laying[tiles]], default=-inf)
        return best - times * sum(self._largest[:tiles])

    def _blanks_worth_spending(self, slot: Slot) -> int:
        short = self.floor - slot.base - sum(map(mul, slot.best_times, self._largest))
        blanks = self._blanks
        while blanks and self._best_spending[len(slot.best_times), blanks] <= short:
            blanks -= 1
        return blanks

    def _best_worth_spending(self, key: tuple[int, int]) -> float:
        tiles, blanks = key
        left = len(self._largest) - tiles, self._blanks - blanks
        alike = (it for kept, it in self._worth.items() if (len(kept), kept.count(BLANK)) == left)
        return max(alike, default=-inf)

    def _words_that_use(self, key: tuple[int, int, str]) -> int:
        """Those of a length with so many of the rack's letters, beside some that they hold."""
        length, wanted, through = key
        same, letters, wanted = self._of_length[length], self._letters, max(0, wanted)
        at_least, spare = [same.all] + [0] * wanted, len(letters) - wanted
        for seen, letter in enumerate(letters):
            using = same.having[letter][seen + 1 - letters.index(letter) + through.count(letter)]
            for used in range(min(wanted, seen + 1), max(0, seen - spare), -1):
                at_least[used] |= at_least[used - 1] & using
        return at_least[wanted]

    def _ways_to_lay(self, letters: str) -> list[tuple[float, str, str]]:
        """For each, the best first: its worth, what it keeps, and the letters that are blanks."""
        left, held, lacking = self._letters, "", ""
        for letter in letters:
            if letter in left:
                left, held = left.replace(letter, "", 1), held + letter
            elif letter in self._values:
                lacking += letter
            else:
                return []  # Not even a blank stands for a letter that the alphabet lacks.
        if not (spare := self._blanks - len(lacking)):
            return [(self._worth[left], left, lacking)]
        ways = []
        for more in range(spare + 1):
            for saved in dict.fromkeys(map("".join, combinations(held, more))):
                kept = "".join(sorted(left + saved + BLANK * (spare - more)))
                ways.append((self._worth[kept], kept, lacking + saved))
        return sorted(ways, reverse=True)


@cache
def _parts_leaving(size: int) -> list[list[int]]:
    """For each number of tiles laid from a rack of this size, the parts that may be kept."""
    indexes = range(2**size)
    return [[it for it in indexes if it.bit_count() == size - n] for n in range(RACK_SIZE + 1)]


def _blank_places(word: str, free: list[int], blanked: str) -> Iterable[Iterable[int]]:
    if not blanked:
        return [()]
    choices = product(*([place for place in free if word[place] == it] for it in blanked))
    return dict.fromkeys(it for it in map(frozenset, choices) if len(it) == len(blanked))
