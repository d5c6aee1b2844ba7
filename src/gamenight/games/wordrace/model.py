"""Word Race's state, actions, events and view."""

from typing import ClassVar, Literal

from msgspec import UNSET, Struct, UnsetType

from gamenight.engine import Event, State
from gamenight.media import Media

Side = Literal["front", "back"]
SIDES: tuple[Side, Side] = ("front", "back")
TO_MASTER = 2
"""Right answers running."""


class Face(Struct, frozen=True, omit_defaults=True):
    """One side of a word, with what is needed when it is the answer."""

    text: str
    also: list[str] = []
    """What the deck's other cards answer to the same prompt."""
    wrong: list[str] = []
    """The wrong choices that may be offered beside it."""
    lone: bool = True
    """No other card of the deck has it."""
    media: Media | None = None


class Word(Struct, frozen=True):
    """A flashcard in a race."""

    card: int
    """Its number in the deck, from 1."""
    faces: tuple[Face, Face]


class Deal(Struct, frozen=True, omit_defaults=True):
    """The words of a race, and what is known of their deck. Each pair is of fronts and backs."""

    words: list[Word]
    languages: tuple[str, str]
    letters: tuple[list[str], list[str]]
    """Those that an English keyboard lacks."""
    media: tuple[dict[str, Media], ...] = ()
    """By text, for the wrong choices. It is empty if none has any."""

    def media_of(self, text: str, side: int) -> Media | None:
        return self.media[side].get(text) if self.media else None


class Question(Struct, frozen=True, omit_defaults=True):
    """What one seat is being asked."""

    number: int
    prompt: str
    choices: list[str] | None
    """None when the answer is to be typed."""
    side: Side
    """The one that `prompt` is."""
    prompt_media: Media | None = None
    choice_media: list[Media | None] | None = None
    """For each choice. None if none has any."""


class Last(Struct, frozen=True, omit_defaults=True):
    """One seat's latest answer, beside the right one."""

    prompt: str
    given: str
    answer: str
    right: bool
    misspelt: bool
    """It was taken as right though it lacked an accent or an article."""
    side: Side
    prompt_media: Media | None = None
    given_media: Media | None = None
    answer_media: Media | None = None


class Asked(Struct, frozen=True, array_like=True):
    """An answer in the log."""

    seat: int
    word: int
    side: Side
    typed: bool
    given: str
    right: bool
    is_review: bool


class Racer(Struct):
    """How far one seat has got."""

    queue: list[int]
    """The words that are not mastered yet, in the order in which they will be asked."""
    runs: list[int]
    """For each word, the right answers since the last wrong one."""
    misses: list[int]
    answers: int = 0
    question: Question | None = None
    last: Last | None = None
    resumes_at: int | None = None
    """The end of a correction."""
    finished_at: int | None = None
    stopped: bool = False

    @property
    def mastered(self) -> int:
        return len(self.runs) - len(self.queue)

    @property
    def is_done(self) -> bool:
        return self.stopped or not self.queue


class RaceState(State, kw_only=True):
    """A race. Only the counts of a `Racer` are public."""

    logs: ClassVar[tuple[str, ...]] = ("asked",)

    deck: str
    deal: Deal
    answer: Literal["choose", "type", "mixed"]
    direction: Literal["front", "back", "both"]
    correction_ms: int
    ends_at: int | None
    review: bool
    racers: list[Racer]
    finishers: list[int] = []
    asked: list[Asked] = []
    time_up: bool = False

    @property
    def racing(self) -> list[int]:
        """The seats that have questions to come."""
        if self.time_up or self.abandoned:
            return []
        return [seat for seat in self.remaining if not self.racers[seat].is_done]


class Reply(Struct, frozen=True, tag_field="type", tag="answer"):
    """The text that was typed or chosen for a question. An empty one is "I don't know"."""

    question: int
    text: str


class Stop(Struct, frozen=True, tag_field="type", tag="stop"):
    """Takes no more questions, and keeps the words that are mastered."""


class Mastered(Event, frozen=True, tag="mastered"):
    """A seat has mastered one more word. Which one is its secret."""

    seat: int
    count: int


class Finished(Event, frozen=True, tag="finished"):
    """A seat has mastered every word."""

    seat: int
    ms: int


class Stopped(Event, frozen=True, tag="stopped"):
    """A seat takes no more questions."""

    seat: int


class TimeUp(Event, frozen=True, tag="time_up"):
    """The race has reached its time limit."""


class Listed(Struct, frozen=True):
    """A word in a list: before the race, or afterwards with how one seat did on it."""

    card: int
    front: str
    back: str
    mastered: bool = False
    answers: int = 0
    wrong: list[str] = []
    """The wrong answers that the seat gave."""
    front_media: Media | None = None
    back_media: Media | None = None
    wrong_media: dict[str, Media] | UnsetType = UNSET
    """By text, if any of the wrong answers has some."""


class RaceView(Struct):
    """Everyone's progress, and one seat's own question."""

    question: Question | None
    last: Last | None
    mastered: list[int]
    halfway: list[int]
    """For each seat, the words that need one more right answer."""
    finished_at: list[int | None]
    racing: list[int]
    total: int
    ends_at: int | None
    resumes_at: int | None
    mistakes: int
    languages: tuple[str, str]
    letters: tuple[list[str], list[str]]
    words: list[Listed] | None
    """The missed ones first, once the seat has no more questions."""
