"""What an edit of a deck does to the schedules of its cards."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from gamenight.engine import Refusal
from gamenight.flashcards.deck import Deck, Key, key_of
from gamenight.flashcards.recall import Studied
from gamenight.flashcards.schedule import schedule_in

_LETTERS_COMPARED, _LEAST_LIKENESS = 40, 0.65

Origins = Sequence[tuple[int, Key]]
"""For the cards that a deck had before an edit: the place of each, from 0, and its key now."""


class Edit(NamedTuple):
    """Which card of a deck became which."""

    before: Deck
    became: dict[Key, Key]
    """Only the cards that have changed."""
    swapped: bool
    """The fronts are now the backs."""

    @classmethod
    def of(cls, before: Deck, origins: Origins, swapped: bool) -> "Edit":
        became: dict[Key, Key] = {}
        for place, new in origins:
            if place >= before.count:
                message = f"The deck had no card {place}."
                raise Refusal("invalid", message, "card_origin_unknown", number=place)
            old = key_of(before.cards[place])
            if old not in became or old == new:  # Of two alike, one left alone keeps the schedule.
                became[old] = new
        changed = {old: new for old, new in became.items() if swapped or old != new}
        return cls(before, changed, swapped)

    def has_mended(self, old: Key) -> bool:
        """False too where another word was typed over it, which nobody has learned yet."""
        return old in self.became and _is_mended(old, self.became[old])


@lru_cache(maxsize=4096)  # A class has studied the same cards.
def _is_mended(old: Key, new: Key) -> bool:
    pairs = product(*([face[:_LETTERS_COMPARED] for face in card] for card in (old, new)))
    return any(SequenceMatcher(None, a, b).ratio() >= _LEAST_LIKENESS for a, b in pairs)


class Moves(NamedTuple):
    """What is to be done to one player's records."""

    keys: dict[Key, Key]
    dropped: list[Studied]
    added: list[Studied]


def moves_for(
    edit: Edit, studied: Sequence[Studied], answered: Iterable[Key], elsewhere: set[Key]
) -> Moves:
    """`answered` are the cards that they were asked in this deck, and `elsewhere` in their others.

    One schedule serves every deck that has the card, and the editor may be anyone. So only what
    was studied in this deck follows, another deck's card keeps its own, and none is written over.
    """
    asked = set(answered)
    keys = {old: edit.became[old] for old in asked if edit.has_mended(old)}
    following = []
    for old, one in schedule_in(edit.before, studied).items():
        if (one.deck == edit.before.name or old in asked) and edit.has_mended(old):
            # Its key is older still if the deck's file has been replaced since it was studied.
            keys[one.front, one.back] = edit.became[old]
            following.append((one, edit.became[old]))
    dropped = [one for one, _ in following if (one.front, one.back) not in elsewhere]
    taken = {(one.front, one.back) for one in studied} - {(it.front, it.back) for it in dropped}
    following.sort(key=lambda pair: pair[0].reviewed)  # Of two that became one, the later counts.
    added = {new: replace(one, front=new[0], back=new[1]) for one, new in following}
    return Moves(keys, dropped, [one for new, one in added.items() if new not in taken])
