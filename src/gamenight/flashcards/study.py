"""What a game that teaches words may use. docs/writing-a-game.md describes it."""

from gamenight.flashcards.dealing import distinct, largest_deal
from gamenight.flashcards.decks import Deck, decks_in
from gamenight.flashcards.model import Flashcard, face_key
from gamenight.flashcards.recall import Recall, Studied
from gamenight.flashcards.schedule import review_order
from gamenight.flashcards.storage import find_deck

__all__ = [
    "Deck",
    "Flashcard",
    "Recall",
    "Studied",
    "decks_in",
    "distinct",
    "face_key",
    "find_deck",
    "largest_deal",
    "review_order",
]
