"""Choosing flashcards among which no face appears twice."""

from collections import Counter
from collections.abc import Iterable
from itertools import tee

from gamenight.flashcards.model import Flashcard, face_key

MOST_COUNTED = 50
"""More than any game deals, and few enough that a large deck's first cards nearly always do."""


def distinct(order: Iterable[Flashcard], wanted: int) -> list[Flashcard]:
    """Up to `wanted`, taken in that order."""
    drawn: list[Flashcard] = []
    taken: set[str] = set()
    for card in order:
        faces = {face_key(card.front), face_key(card.back)}
        if len(faces) == 2 and taken.isdisjoint(faces):
            taken |= faces
            drawn.append(card)
            if len(drawn) == wanted:
                break
    return drawn


def largest_deal(cards: Iterable[Flashcard]) -> list[Flashcard]:
    """The same each time, so that a size which was offered can always be dealt."""
    first, again = tee(cards)
    found = distinct(first, MOST_COUNTED)
    if len(found) == MOST_COUNTED:
        return found
    return max(found, distinct(_rarest_first(list(again)), MOST_COUNTED), key=len)


def _rarest_first(cards: list[Flashcard]) -> list[Flashcard]:
    """Those rule out the fewest others."""
    keys = {card: (face_key(card.front), face_key(card.back)) for card in cards}
    uses = Counter(face for pair in keys.values() for face in pair)
    return sorted(keys, key=lambda card: sum(uses[face] for face in keys[card]))
