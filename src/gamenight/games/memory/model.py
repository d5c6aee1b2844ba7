"""The memory game's state, its one action, its events and its view."""

from typing import Literal

from msgspec import Struct

from gamenight.engine import Event, State
from gamenight.media import Media

Side = Literal["front", "back"]


class MemoryState(State, kw_only=True):
    """Every card's face and partner, which cards are up or taken, and whose turn it is."""

    faces: list[str]
    pair_of: list[int]
    """Two positions match when they hold the same number."""
    sides: list[Side] | None = None
    """Which face of its flashcard each card is, where the two differ."""
    card_back: str | None = None
    max_attempts: int | None = None
    reveal_ms: int
    taken_by: list[int | None]
    up: list[int] = []
    """The attempt's first card, or both cards of a miss that is still showing."""
    turn_back_at: int | None = None
    turn: int = 0
    attempts: int = 0
    scores: list[int]
    first_flip_at: int | None = None
    last_flip_at: int | None = None
    media: dict[str, Media] = {}
    """By face."""
    back_picture: str | None = None
    columns: int | None = None
    helped: int | None = None
    """The seat that has a second try in each turn."""
    second_try: bool = False
    """It has missed once in this turn."""

    @property
    def pairs(self) -> int:
        return len(self.faces) // 2

    @property
    def cleared(self) -> bool:
        return sum(self.scores) == self.pairs

    @property
    def over(self) -> bool:
        is_cut_off = self.abandoned or self.ended_early or self.attempts == self.max_attempts
        return self.cleared or is_cut_off


class Flip(Struct, frozen=True, tag="flip", tag_field="type", forbid_unknown_fields=True):
    """The move that turns a card up."""

    position: int


class Flipped(Event, frozen=True, tag="flip", omit_defaults=True):
    """A seat has turned a card, whose face everyone now knows."""

    seat: int
    position: int
    face: str
    picture: str | None = None
    sound: str | None = None
    wordless: bool = False


class Matched(Event, frozen=True, tag="match"):
    """A seat's two cards were a pair."""

    seat: int
    positions: list[int]


class Missed(Event, frozen=True, tag="miss"):
    """A seat's two cards were not a pair."""

    seat: int
    positions: list[int]


class TurnedBack(Event, frozen=True, tag="turn_back"):
    """The two cards of a miss are face down again."""

    positions: list[int]


class Card(Struct, frozen=True, omit_defaults=True, gc=False):
    """One card as players see it. One that is down has no face."""

    state: Literal["down", "up", "matched"]
    face: str | None = None
    side: Side | None = None
    seat: int | None = None
    """Who matched it."""
    picture: str | None = None
    sound: str | None = None
    wordless: bool = False


class MemoryView(Struct, omit_defaults=True):
    """What everyone sees: the cards, the scores and whose turn it is."""

    cards: list[Card]
    turn: int
    attempts: int
    scores: list[int]
    max_attempts: int | None
    card_back: str | None
    first_flip_at: int | None
    last_flip_at: int | None
    back_picture: str | None = None
    columns: int | None = None
    helped: int | None = None
    second_try: bool = False
