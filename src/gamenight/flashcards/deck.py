"""A deck of flashcards, and ways of finding a card in it."""

from collections import Counter
from functools import cached_property
from pathlib import Path

from gamenight.flashcards.dealing import largest_deal
from gamenight.flashcards.model import NO_LANGUAGES, Flashcard, Languages, face_key

FOLDER = "decks"

Key = tuple[str, str]
"""The `face_key` of a card's front and back."""


def key_of(card: Flashcard) -> Key:
    return face_key(card.front), face_key(card.back)


class Deck:
    """The cards of one file. Its name is the file's, and its folder says who uploaded it."""

    def __init__(
        self, path: Path, cards: list[Flashcard], languages: Languages = NO_LANGUAGES
    ) -> None:
        self.name, self.path, self.cards = path.stem, path, cards
        self.count, self.languages = len(cards), languages

    @cached_property
    def by_key(self) -> dict[Key, Flashcard]:
        """In the deck's order, with a card that is there twice only once."""
        return {key_of(card): card for card in self.cards}

    @cached_property
    def by_lone_face(self) -> tuple[dict[str, Key], ...]:
        """For the fronts and for the backs: the faces that only one card has."""
        counts = [Counter(key[side] for key in self.by_key) for side in (0, 1)]
        return tuple(
            {key[side]: key for key in self.by_key if counts[side][key[side]] == 1}
            for side in (0, 1)
        )

    @property
    def most_pairs(self) -> int:
        """How many of its cards can be dealt with no face twice, counted up to 50."""
        return len(largest_deal(self.cards))

    @property
    def uploader(self) -> int | None:
        folder = self.path.parent
        uploaded = folder.parent.name in ("shared", "private") and folder.name.isdecimal()
        return int(folder.name) if uploaded and folder.parents[1].name == FOLDER else None

    @property
    def is_private(self) -> bool:
        return self.uploader is not None and self.path.parents[1].name == "private"
