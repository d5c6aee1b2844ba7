"""What a game that teaches tells the hall of its players, and is told of them."""

from msgspec import Struct


class Answer(Struct, frozen=True):
    """What a player said when they were asked a card."""

    text: str
    typed: bool
    """They wrote it, and did not pick it from several."""
    reversed: bool = False
    """They were shown the back."""
    is_review: bool = True
    """False if it shows nothing new, as when they have just been told. It is still kept."""


class Recall(Struct, frozen=True):
    """What one game showed of one player's knowing one flashcard."""

    seat: int
    deck: str
    front: str
    back: str
    success: bool
    lone_faces: tuple[bool, bool]
    """Whether no other card of the deck has that front; that back."""
    answer: Answer | None = None
    """None if they were not asked, as in a memory game."""


class Studied(Struct, frozen=True, kw_only=True, gc=False):
    """One player's schedule for one flashcard. A field added later needs a default."""

    deck: str
    """Where it was last met."""
    front: str
    back: str
    state: int
    step: int | None
    stability: float
    difficulty: float
    reviewed: float
    due: float
    reviews: int
    lapses: int
