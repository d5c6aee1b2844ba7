"""What the tiles left on a rack are worth, in points, for the turns to come.

The worth of some tiles is a sum of terms: one for each tile, one for each pair of them, and so on.
So `qu` has a term that makes up for what `q` and `u` cost apart.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from math import log
from operator import add
from pathlib import Path

from gamenight.games.scrabble.generator import parts
from gamenight.games.scrabble.language import BLANK, Alphabet, shipped_languages
from gamenight.games.scrabble.lexicon import Memo
from gamenight.games.scrabble.model import RACK_SIZE, Rules

Values = Callable[[str], list[float]]
"""Gives the worth of each of the `parts` of a sorted rack."""
_Letters = tuple[tuple[str, int], ...]

_BLANK_WORTH = 25.0
_PER_DOUBLING = 4.5
_PER_FACE_POINT = 0.4
_PER_REPEAT = 3.0
_PER_IMBALANCE = 2.2
_VOWEL_SHARE = 0.41
# A turn under house rules scores about this share of a classic one.
_HOUSE_SCALE = 0.15


class Leaves:
    """Values the tiles that a play would leave on the rack."""

    def __init__(self, terms: Mapping[str, float], vowels: str) -> None:
        """A term's name is its tiles, sorted, or else their `kinds`."""
        self._terms, self._vowels = terms, vowels
        self._of_kinds, self._small_terms = Memo(self._kinds_terms), Memo(self._term)

    def __call__(self, rack: str) -> list[float]:
        term, of_kinds = self._terms.get, self._of_kinds[kinds(rack, self._vowels)]
        sums = [term(part, 0) + more for part, more in zip(parts(rack), of_kinds, strict=True)]
        # Each round adds to the parts that have one tile the sums of the same parts without it.
        for _ in rack:
            without = sums[::2]
            sums = without + list(map(add, without, sums[1::2]))
        return sums

    def facing(self, unseen: str) -> Values:
        """The same, corrected for what is left to draw. Only learned terms can tell that.

        On average a drawn tile adds nothing to them. From other tiles than the usual it does: a `u`
        still to come makes a `q` better, and a blank makes it better to keep less.
        """
        shares = {tile: count / len(unseen) for tile, count in Counter(unseen).items()}
        terms = self._small_terms
        with_a_draw = Memo[str, float](
            lambda kept: sum([share * terms[kept + tile] for tile, share in shares.items()])
        )

        def worths(rack: str) -> list[float]:
            # For each part, how many tiles it has, and what each draw adds to them.
            sizes, pairs = [0], [0.0]
            for tile in rack:
                sizes += [size + 1 for size in sizes]
                pairs += [points + with_a_draw[tile] for points in pairs]
            return [
                worth + (RACK_SIZE - size) * points - size * with_a_draw[""]
                for worth, size, points in zip(self(rack), sizes, pairs, strict=True)
            ]

        return worths

    def _term(self, tiles: str) -> float:
        of_kinds = "".join(sorted(kinds(tiles, self._vowels)))
        return self._terms.get("".join(sorted(tiles)), 0) + self._terms.get(of_kinds, 0)

    def _kinds_terms(self, rack: str) -> list[float]:
        return [self._terms.get("".join(sorted(part)), 0) for part in parts(rack)]


def kinds(tiles: str, vowels: str) -> str:
    """`V` for a vowel, `B` for a blank and `C` for any other."""
    return "".join(["V" if tile in vowels else "B" if tile == BLANK else "C" for tile in tiles])


def learned(alphabet: Alphabet, rules: Rules) -> Leaves | None:
    """From self-play, for the shipped languages, unless a host has given one other letters."""
    return _learned(alphabet.language, rules, tuple(alphabet.values.items()))


def learned_file(language: str, rules: Rules) -> Path:
    return Path(__file__).with_name("learned") / f"{language}-{rules}.txt"


@lru_cache(maxsize=16)
def _learned(name: str, rules: Rules, values: _Letters) -> Leaves | None:
    language = shipped_languages().get(name)
    if not language or language.alphabet(name, rules == "classic").values != dict(values):
        return None
    lines = learned_file(name, rules).read_text("utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return Leaves({tiles: float(points) for tiles, points in rows}, language.vowels)


def estimated(alphabet: Alphabet, rules: Rules, words: Path, in_play: str) -> Leaves:
    """From the word list and all of the game's tiles, so that it serves any language untuned."""
    values = tuple(alphabet.values.items())
    return _estimated(values, alphabet.vowels, rules, words, "".join(sorted(in_play)))


@lru_cache(maxsize=16)
def _estimated(values: _Letters, vowels: str, rules: Rules, words: Path, in_play: str) -> Leaves:
    """A letter is worth keeping if words want it more often than the tiles supply it."""
    in_words, terms = _letter_counts(words), {BLANK: _BLANK_WORTH}
    for letter, value in values:
        supply = (in_play.count(letter) or 1) / len(in_play)
        demand = (in_words[letter] + 1) / (in_words.total() + 1) / supply
        terms[letter] = _PER_DOUBLING * log(demand, 2) + _PER_FACE_POINT * (value - 2)
        terms[letter * 2] = -_PER_REPEAT
    # These add up to the square of how many vowels there are too many, or too few.
    excess = {"C": -_VOWEL_SHARE, "V": 1 - _VOWEL_SHARE}
    for one, other in combinations_with_replacement(excess, 2):
        terms[one] = -_PER_IMBALANCE * excess[one] ** 2
        terms[one + other] = -2 * _PER_IMBALANCE * excess[one] * excess[other]
    scale = _HOUSE_SCALE if rules == "house" else 1
    return Leaves({name: scale * points for name, points in terms.items()}, vowels)


@lru_cache(maxsize=4)
def _letter_counts(words: Path) -> Counter[str]:
    """Over the words that a rack can make."""
    with words.open(encoding="utf-8") as lines:
        return Counter("".join(line[:-1] for line in lines if len(line) <= RACK_SIZE + 2))
