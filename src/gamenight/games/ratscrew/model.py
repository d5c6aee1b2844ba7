"""Rat Screw's state, actions, events and view."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from gamenight.engine import Event, Phrase, State

LONGEST_REACTION_MS = 10_000

Phase = Literal["between", "open", "over"]
"""`open` lasts from a card's turning until its flip is settled."""


class Time(Struct, frozen=True):
    """How many milliseconds one seat's slap counted for."""

    seat: int
    ms: int


class Haul(Struct, frozen=True):
    """A pile as it was when it was won."""

    seat: int
    by: Literal["slap", "face"]
    rule: str | None
    flip: int
    top: list[str]
    bottom: str
    cards: int
    times: list[Time]


class RatState(State, kw_only=True):
    """The hands, the pile, and the answers so far to the card that was last turned."""

    rules: str
    lockstep: bool
    flip_ms: int
    max_flips: int
    hands: list[list[str]]
    """The next card to be turned is the last."""
    pile: list[str] = []
    """The bottom card is the first."""
    phase: Phase = "between"
    next_card_at: int
    turn: int = 0
    """Turns the next card, or else the first after them who has one."""
    flip: int = 0
    turned_by: int = 0
    turned_at: int = 0
    slappable: str | None = None
    why_not: str = ""
    """With `slappable`, the verdict on the pile as it stood when the card was turned."""
    challenger: int | None = None
    chances: int = 0
    answered: list[int] = []
    slaps: list[Time] = []
    """The good ones on this flip, in the order in which they came."""
    owing: list[int] = []
    """The seats that slapped this flip falsely."""
    came_late: list[int] = []
    reactions: list[list[int]]
    last_haul: Haul | None = None

    @property
    def unanswered(self) -> list[int]:
        return [seat for seat in self.remaining if seat not in self.answered]

    @property
    def turner(self) -> int | None:
        order = (seat % self.seats for seat in range(self.turn, self.turn + self.seats))
        return next((seat for seat in order if self.hands[seat]), None)


class _Answer(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """A move in answer to one turned card, which `flip` numbers."""

    flip: Annotated[int, Meta(ge=0)]


class Slap(_Answer, frozen=True, tag="slap"):
    """The move that slaps the pile, with the reaction time that the client measured."""

    reaction_ms: Annotated[float, Meta(ge=0, le=LONGEST_REACTION_MS)]


class Pass(_Answer, frozen=True, tag="pass"):
    """The move that lets a card go by."""


class Turned(Event, frozen=True, tag="card"):
    """A seat's next card has been turned onto the pile."""

    seat: int
    flip: int
    card: str


class Slapped(Event, frozen=True, tag="slap"):
    """A seat has made a good slap."""

    seat: int
    flip: int
    ms: int


class TooLate(Event, frozen=True, tag="too_late"):
    """A seat has slapped after the chance had gone, at no cost."""

    seat: int
    flip: int


class FalseSlap(Event, frozen=True, tag="false_slap"):
    """A seat has slapped a pile that no rule allows, and will pay cards for it."""

    seat: int
    flip: int
    cards: int
    reason: str
    why: Phrase
    """The reason, for a page to translate."""


class Paid(Event, frozen=True, tag="penalty"):
    """The cards for a false slap have gone under the pile."""

    seat: int
    cards: list[str]


class PileWon(Event, frozen=True, tag="pile_won"):
    """A seat has taken the pile, by a slap or on a face card."""

    seat: int
    by: Literal["slap", "face"]
    flip: int
    rule: str | None
    cards: int
    times: list[Time]


class RatView(Struct):
    """What players see: the top and bottom of the pile, and only the size of each hand."""

    flip: int
    top: list[str]
    bottom: str | None
    pile: int
    hands: list[int]
    phase: Phase
    turn: int | None
    turned_at: int
    next_card_at: int
    flips_left: int | None
    challenger: int | None
    chances: int
    answered: list[int]
    last_haul: Haul | None
