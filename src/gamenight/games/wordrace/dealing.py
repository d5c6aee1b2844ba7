"""Drawing a race's words from a deck, each with its other right answers and some wrong ones."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice, pairwise
from random import Random
from typing import NamedTuple

from gamenight.engine import Context, Options
from gamenight.flashcards.study import Deck, Flashcard, face_key, part_of, to_review
from gamenight.games.wordrace.marking import forms_of, senses_of
from gamenight.games.wordrace.model import Deal, Face, Word
from gamenight.media import Media

WRONG_CHOICES = 3

# More than are shown, so that a word is not learned by its neighbours.
_WRONG_KEPT = 5
_CARDS_COMPARED, _MOST_SYNONYMS, _MOST_KEYS = 100, 30, 72


class _Look(NamedTuple):
    """What a player who does not know a face can still tell from it."""

    senses: set[str]
    shape: tuple[bool, ...]
    length: int
    pairs: set[tuple[str, str]]


def deal(deck: Deck, options: Options, context: Context, rng: Random) -> Deal:
    part = part_of(deck, options)
    order = to_review(deck, options, context) if options["review"] else _shuffled(part, rng)
    cards = list(islice(_once_each(order), options["words"]))
    dealt, others = set(cards), rng.sample(deck.cards, min(_CARDS_COMPARED, len(deck.cards)))
    others = [card for card in others if card not in dealt]
    numbers = {card: number for number, card in enumerate(deck.cards, 1) if card in dealt}
    faces = _Faces(deck, cards, others, options["direction"] == "both", rng)
    cards.sort(key=numbers.__getitem__)
    words = [Word(numbers[card], (faces.of(card, 0), faces.of(card, 1))) for card in cards]
    # From more than the dealt words, or the keys would hint at the answers.
    shown = [] if deck.is_private else others
    front, back = (_keys(_column(cards, side), _column(shown, side)) for side in (0, 1))
    media = [_media(words, [*others, *cards], side) for side in (0, 1)]
    return Deal(words, deck.languages, (front, back), tuple(media) if any(media) else ())


def _media(words: list[Word], cards: list[Flashcard], side: int) -> dict[str, Media]:
    """Of two cards with one text, the later counts."""
    used = {text for word in words for text in word.faces[side].wrong}
    found = ((_text(card, side), card.media(side)) for card in cards)
    return {text: media for text, media in found if media and text in used}


def _shuffled(cards: list[Flashcard], rng: Random) -> list[Flashcard]:
    return rng.sample(cards, min(len(cards), 10 * _CARDS_COMPARED))


def _once_each(cards: Iterable[Flashcard]) -> Iterable[Flashcard]:
    seen = set()
    for card in cards:
        if (key := (face_key(card.front), face_key(card.back))) not in seen:
            seen.add(key)
            yield card


def _text(card: Flashcard, side: int) -> str:
    return card.back if side else card.front


def _column(cards: Iterable[Flashcard], side: int) -> list[str]:
    return [_text(card, side) for card in cards]


def _keys(dealt: list[str], others: list[str]) -> list[str]:
    """None for a script such as Chinese, where the keys would be a list of the answers."""
    for faces in (dealt + others, dealt):
        found = {one for one in "".join(faces).lower() if not one.isascii() and _is_typed(one)}
        if len(found) <= _MOST_KEYS:
            return sorted(found)
    return []


def _is_typed(letter: str) -> bool:
    is_ideograph = unicodedata.east_asian_width(letter) == "W" and not "ぁ" <= letter <= "ー"
    return unicodedata.category(letter)[0] in "LM" and not is_ideograph


class _Faces:
    """Works out, for one side of a dealt card, what else is right and what is plausibly wrong."""

    def __init__(
        self,
        deck: Deck,
        dealt: Sequence[Flashcard],
        others: Sequence[Flashcard],
        both_ways: bool,
        rng: Random,
    ) -> None:
        self._deck, self._dealt, self._others, self._rng = deck, dealt, others, rng
        self._both_ways, self._look = both_ways, cache(self._look_of)
        prompts = {face_key(_text(card, side)) for card in dealt for side in (0, 1)}
        self._answers: dict[tuple[str, int], list[str]] = defaultdict(list)
        """By a prompt's key, and the side that answers it."""
        for (front, back), card in deck.by_key.items():
            if front in prompts:
                self._answers[front, 1].append(card.back)
            if back in prompts:
                self._answers[back, 0].append(card.front)

    def of(self, card: Flashcard, side: int) -> Face:
        text, prompt = _text(card, side), face_key(_text(card, 1 - side))
        # Asked both ways, a player can't tell the German "Gift" from the English one.
        right = self._answers[prompt, side] + self._answers[prompt, 1 - side] * self._both_ways
        also = [one for one in dict.fromkeys(right) if one != text][:_MOST_SYNONYMS]
        is_lone = face_key(text) in self._deck.by_lone_face[side]
        return Face(text, also, self._wrong(card, side, also), is_lone, card.media(side))

    def _wrong(self, card: Flashcard, side: int, also: list[str]) -> list[str]:
        answer, prompt = (self._look(_text(card, one), one) for one in (side, 1 - side))
        taken = answer.senses.union(*(self._look(one, side).senses for one in also))
        same_prompt = set(map(face_key, self._answers[face_key(_text(card, 1 - side)), side]))

        def likeliest(cards: Sequence[Flashcard], bonus: float) -> list[tuple[float, Flashcard]]:
            looks = ((self._look(_text(one, side), side), one) for one in cards)
            return [(_likeness(answer, it) + bonus + self._rng.random(), one) for it, one in looks]

        # A word that was not in the waiting room is easy to rule out. Of a private deck, no more is
        # shown than four choices need.
        is_private = self._deck.is_private
        ranked = likeliest(self._dealt, 100 if is_private else 1.5) + likeliest(self._others, 0)
        wrong: list[str] = []
        for _, other in sorted(ranked, key=lambda it: -it[0]):
            enough = WRONG_CHOICES if is_private and other not in self._dealt else _WRONG_KEPT
            if len(wrong) >= enough:
                break
            text, meaning = _text(other, side), self._look(_text(other, 1 - side), 1 - side)
            senses = self._look(text, side).senses
            is_right = face_key(text) in same_prompt or prompt.senses & meaning.senses
            if not is_right and taken.isdisjoint(senses):
                taken |= senses
                wrong.append(text)
        return wrong

    def _look_of(self, face: str, side: int) -> _Look:
        language = self._deck.languages[side]
        article, letters = forms_of(face, language)[0]
        shape = (
            bool(article),
            article == "to",
            face.split()[-1][0].isupper(),
            any(map(str.isdigit, face)),
            len(face.split()) > 2,
            face.endswith("?"),
        )
        return _Look(senses_of(face, language), shape, len(face), set(pairwise(f" {letters} ")))


def _likeness(one: _Look, other: _Look) -> float:
    """A noun goes with nouns and a number with numbers. Then length counts, and spelling."""
    shape = sum(a == b for a, b in zip(one.shape, other.shape, strict=True))
    length = min(one.length, other.length) / max(one.length, other.length)
    return 3 * shape + length + 3 * len(one.pairs & other.pairs) / len(one.pairs | other.pairs)
