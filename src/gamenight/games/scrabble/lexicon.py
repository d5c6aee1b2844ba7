"""A word list as the move generator searches it: sets of words, with one bit for each word.

The words of one length are numbered, so a Python integer is a set of them. One `&` then applies a
letter on the board, a cross-check or a rack to tens of thousands of words at once. Each set is
worked out when it is first wanted, so nothing has to be compiled.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial, reduce
from math import inf
from operator import attrgetter, or_
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache, cached

from gamenight.games.scrabble.word_list import LONGEST_WORD, ListFiles, WordList

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

# With all of its sets, a list comes to about 10 bytes for each of its letters.
LETTERS_KEPT = 8_000_000
_CROSS_CHECKS_KEPT = 150


class Memo(dict[Key, Value], Generic[Key, Value]):
    """A dictionary that works out what it lacks. In a hot loop it is quicker than a cached call."""

    def __init__(self, work_out: Callable[[Key], Value], most: float = inf) -> None:
        """With more than `most` entries it starts afresh."""
        self._work_out, self._most = work_out, most

    def __missing__(self, key: Key) -> Value:
        if len(self) > self._most:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


class SameLength:
    """The words of one length, and the sets of them that a search asks for."""

    def __init__(self, words: list[str], length: int, codes: dict[int, int]) -> None:
        """`codes` gives each letter a byte."""
        self._text, self._length, self._codes = "".join(words), length, codes
        # The first digit of a binary number is its highest bit.
        self._coded = self._text.translate(codes).encode("latin-1")[::-1]
        self.all = (1 << len(words)) - 1
        self._with_at = [Memo(partial(self._with_letter_at, place)) for place in range(length)]
        self.at = [Memo(partial(_union, words), _CROSS_CHECKS_KEPT) for words in self._with_at]
        """For each place in a word, the words that have one of some letters there."""
        self.having = Memo(self._having)
        """For a letter, the words that have it at least no times, once, twice and so on."""

    def spelled(self, words: int) -> Iterator[str]:
        text, length = self._text, self._length
        while words:
            number = words.bit_length()
            words ^= 1 << number - 1
            yield text[(number - 1) * length : number * length]

    def _with_letter_at(self, place: int, letter: str) -> int:
        digits = bytearray(b"0" * 256)
        digits[self._codes.get(ord(letter), 0)] = ord("1")
        column = self._coded[self._length - 1 - place :: self._length]
        return int(b"0" + column.translate(digits), 2)

    def _having(self, letter: str) -> list[int]:
        at_least = [self.all] + [0] * (2 * LONGEST_WORD)
        for place, words in enumerate(self._with_at):
            for times in range(place + 1, 0, -1):
                at_least[times] |= at_least[times - 1] & words[letter]
        return at_least


def _union(by_letter: dict[str, int], letters: str) -> int:
    return reduce(or_, (by_letter[letter] for letter in letters))


class Lexicon:
    """The words that a search may play, by their length."""

    def __init__(self, words: Iterable[str]) -> None:
        by_length: list[list[str]] = [[] for _ in range(LONGEST_WORD + 1)]
        for word in words:
            if 2 <= len(word) <= LONGEST_WORD:
                by_length[len(word)].append(word)
        text = "".join(map("".join, by_length))
        codes = {ord(letter): code for code, letter in enumerate(sorted(set(text)), 1)}
        self.size = min(len(text), LETTERS_KEPT)
        """Its letters, as a cache counts them. The very largest list is kept, alone."""
        self.of_length = [SameLength(some, length, codes) for length, some in enumerate(by_length)]

    def fitting(self, before: str, after: str) -> str:
        """The letters that make a word between these two."""
        same = self.of_length[len(before) + 1 + len(after)]
        words = same.all
        for place, letter in [*enumerate(before), *enumerate(after, len(before) + 1)]:
            words &= same.at[place][letter]
        return "".join(word[len(before)] for word in same.spelled(words))


@cached(LRUCache(LETTERS_KEPT, attrgetter("size")), lock=Lock())
def polite_words(files: ListFiles) -> Lexicon:
    """The whole list, less its rude words."""
    return Lexicon(WordList(files.words).text_without(files.rude_words()).split())


@cached(LRUCache(LETTERS_KEPT, attrgetter("size")), lock=Lock())
def common_words(files: ListFiles) -> Lexicon:
    """The common words that the list has. Without any of those, all of its polite ones."""
    common = set(files.common.read_text("utf-8").split())
    shared = [word for word in files.words.read_text("utf-8").split() if word in common]
    return Lexicon(shared) if shared and files.common != files.words else polite_words(files)
