"""The cards, and what may be slapped. A new slap is a predicate, a name and a rule set's line."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from gamenight.engine import Phrase, phrase

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
DECK = tuple(rank + suit for suit in "SHDC" for rank in RANKS)

_PIPS = {"A": 1} | {rank: int(rank) for rank in RANKS if rank.isdigit()}


def rank_of(card: str) -> str:
    return card[:-1]


class Pile(NamedTuple):
    """What a player can see of the pile, as ranks."""

    top: list[str]
    """The last four, oldest first."""
    bottom: str
    size: int

    @classmethod
    def showing(cls, top: Sequence[str], bottom: str, size: int) -> "Pile":
        return cls([rank_of(card) for card in top], rank_of(bottom), size)


def double(pile: Pile) -> bool:
    return pile.size >= 2 and pile.top[-1] == pile.top[-2]


def sandwich(pile: Pile) -> bool:
    return pile.size >= 3 and pile.top[-1] == pile.top[-3]


def top_bottom(pile: Pile) -> bool:
    return pile.size >= 2 and pile.top[-1] == pile.bottom


def four_in_a_row(pile: Pile) -> bool:
    return _steps(pile) in ([1, 1, 1], [-1, -1, -1])


def wrapped_run(pile: Pile) -> bool:
    return [step % len(RANKS) for step in _steps(pile)] in ([1, 1, 1], [12, 12, 12])


def tens(pile: Pile) -> bool:
    return pile.size >= 2 and sum(_PIPS.get(rank, 99) for rank in pile.top[-2:]) == 10


def marriage(pile: Pile) -> bool:
    return set(pile.top[-2:]) == {"K", "Q"}


def _steps(pile: Pile) -> list[int]:
    return [RANKS.index(later) - RANKS.index(earlier) for earlier, later in pairwise(pile.top)]


class RuleSet(NamedTuple):
    """The slaps that one way of playing allows, and what its face cards demand."""

    slaps: Sequence[Callable[[Pile], bool]]
    chances: dict[str, int]
    """How many cards the next player may turn to answer each face card."""

    def slap_for(self, pile: Pile) -> str | None:
        """The name of the first rule by which the pile may be slapped."""
        return next((slap.__name__ for slap in self.slaps if slap(pile)), None)


_STANDARD = (double, sandwich, top_bottom, four_in_a_row)

RULE_SETS = {
    "standard": RuleSet(_STANDARD, {"J": 1, "Q": 1, "K": 1, "A": 1}),
    "party": RuleSet((*_STANDARD, tens, marriage, wrapped_run), {"J": 1, "Q": 2, "K": 3, "A": 4}),
}

SLAP_NAMES = {
    "double": phrase("double"),
    "sandwich": phrase("sandwich"),
    "top_bottom": phrase("top-bottom"),
    "four_in_a_row": phrase("four in a row"),
    "tens": phrase("tens"),
    "marriage": phrase("marriage"),
    "wrapped_run": phrase("wrapped run"),
}


def why_not(pile: Pile, rules: str) -> Phrase:
    """Why a slap was false, naming the near miss if there was one."""
    if pile.size == 1:
        return phrase("there was only one card")
    if near := RULE_SETS["party"].slap_for(pile):
        return phrase("only party rules have the {slap_name} slap", slap_name=SLAP_NAMES[near])
    before = Pile(pile.top[:-1], pile.bottom, pile.size - 1)
    if gone := RULE_SETS[rules].slap_for(before):
        return phrase("the {slap_name} had been covered", slap_name=SLAP_NAMES[gone])
    return phrase(
        "{top_card} is not {cards_under_it} or the bottom {bottom_card}; no run",
        top_card=pile.top[-1],
        cards_under_it=", ".join(reversed(pile.top[-3:-1])),
        bottom_card=pile.bottom,
    )
