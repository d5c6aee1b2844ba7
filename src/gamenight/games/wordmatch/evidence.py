"""What the flips of a game show of who knows which words."""

from unicodedata import east_asian_width

from msgspec import Struct

from gamenight.flashcards.study import Recall
from gamenight.games.memory.model import MemoryState, MemoryView
from gamenight.media import Media


class Trial(Struct, frozen=True, array_like=True):
    """A seat turned a card whose partner had been shown, and found that partner or did not."""

    seat: int
    pair: int
    success: bool


class WordState(MemoryState, kw_only=True):
    """A memory game's state, with what it has shown of who knows which words."""

    deck: str = ""
    review: bool = False
    lone_faces: list[tuple[bool, bool]] = []
    """For each pair. It is empty in a game that was dealt before evidence was kept."""
    seen: list[int] = []
    trials: list[Trial] = []
    """At most one for each seat and pair: a lapse outweighs any success."""


class Word(Struct):
    """One of a finished game's flashcards, with who matched it and who missed it."""

    front: str
    back: str
    matched: bool
    missed_by: list[int]
    matched_by: int | None = None
    front_media: Media | None = None
    back_media: Media | None = None


class WordView(MemoryView):
    """A memory game's view, with the width of its longest face."""

    widest_face: int = 0
    """In a terminal's columns, so that a screen can keep room for it."""


def observe(state: WordState, seat: int, first: int | None, position: int) -> None:
    """`first` is the other card of the attempt, if this flip ends one."""
    if first is not None:
        pair = state.pair_of[first]
        partner = next(at for at, it in enumerate(state.pair_of) if it == pair and at != first)
        if partner in state.seen:
            others = [one for one in state.trials if (one.seat, one.pair) != (seat, pair)]
            success = position == partner and Trial(seat, pair, False) not in state.trials
            state.trials = [*others, Trial(seat, pair, success)]
    if position not in state.seen:
        state.seen.append(position)


def _faces(state: WordState, pair: int) -> list[str]:
    positions = [at for at, it in enumerate(state.pair_of) if it == pair]
    positions.sort(key=lambda at: bool(state.sides and state.sides[at] == "back"))
    return [state.faces[at] for at in positions]


def recalls(state: WordState) -> list[Recall]:
    return [
        Recall(one.seat, state.deck, front, back, one.success, state.lone_faces[one.pair])
        for one in (state.trials if state.lone_faces else ())
        for front, back in [_faces(state, one.pair)]
    ]


def words(state: WordState) -> list[Word]:
    """The missed ones first, then those never matched. Their order tells nothing of the board."""
    found = [
        Word(
            front,
            back,
            taker is not None,
            sorted(one.seat for one in state.trials if one.pair == pair and not one.success),
            taker,
            state.media.get(front),
            state.media.get(back),
        )
        for pair in range(state.pairs)
        for taker in [state.taken_by[state.pair_of.index(pair)]]
        for front, back in [_faces(state, pair)]
    ]
    return sorted(found, key=lambda word: (not word.missed_by, word.matched, word.front))


def width_of(face: str) -> int:
    if face.isascii():
        return len(face)
    return sum(1 + (east_asian_width(letter) in "WF") for letter in face)
