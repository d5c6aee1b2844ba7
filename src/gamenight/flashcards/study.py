"""What a game that teaches words may use. docs/writing-a-game.md describes it."""

from gamenight.flashcards.dealing import distinct, largest_deal
from gamenight.flashcards.decks import Deck, decks_in
from gamenight.flashcards.model import Flashcard, face_key
from gamenight.flashcards.options import (
    card_ranges,
    cards_option,
    deck_option,
    look_option,
    part_of,
    review_option,
    to_review,
)
from gamenight.flashcards.recall import Answer, Recall, Studied
from gamenight.flashcards.schedule import review_order
from gamenight.flashcards.storage import find_deck

__all__ = [
    "Answer",
    "Deck",
    "Flashcard",
    "Recall",
    "Studied",
    "card_ranges",
    "cards_option",
    "deck_option",
    "decks_in",
    "distinct",
    "face_key",
    "find_deck",
    "largest_deal",
    "look_option",
    "part_of",
    "review_option",
    "review_order",
    "to_review",
]
