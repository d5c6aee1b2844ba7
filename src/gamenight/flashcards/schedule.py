"""When each player should next see each flashcard, by FSRS."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

import fsrs
from msgspec import Struct

from gamenight.flashcards.decks import Deck, Key
from gamenight.flashcards.model import Flashcard
from gamenight.flashcards.recall import Studied

KNOWN_DAYS = 7
_HARDEST = 10

# With no random spread of due dates, the same play always gives the same schedule.
_scheduler = fsrs.Scheduler(enable_fuzzing=False)


class HardWord(Struct):
    """A card that a player has missed, with how often."""

    front: str
    back: str
    lapses: int
    reviews: int


class Progress(Struct):
    """How many cards of one deck a player has at each stage, and the hardest of them."""

    new: int
    learning: int
    known: int
    due: int
    hardest: list[HardWord]


def reviewed(
    before: Studied | None, deck: str, key: Key, success: bool, now: float, typed: bool = False
) -> Studied:
    # A wall clock that has been set back must not put a review before the last one.
    at = datetime.fromtimestamp(max(now, before.reviewed if before else 0), UTC)
    card = fsrs.Card(card_id=0, due=at)
    if before:
        card.state, card.step = fsrs.State(before.state), before.step
        card.stability, card.difficulty = before.stability, before.difficulty
        card.last_review = datetime.fromtimestamp(before.reviewed, UTC)
    # Writing a word shows more than recognising it among a few.
    rating = (fsrs.Rating.Easy if typed else fsrs.Rating.Good) if success else fsrs.Rating.Again
    card, _ = _scheduler.review_card(card, rating, at)
    assert card.stability and card.difficulty
    return Studied(
        deck=deck,
        front=key[0],
        back=key[1],
        state=card.state.value,
        step=card.step,
        stability=card.stability,
        difficulty=card.difficulty,
        reviewed=at.timestamp(),
        # FSRS would rest a missed card for some minutes, which is when people turn to review it.
        due=(card.due if success else at).timestamp(),
        reviews=1 + (before.reviews if before else 0),
        lapses=(not success) + (before.lapses if before else 0),
    )


def is_known(one: Studied) -> bool:
    return one.state == fsrs.State.Review and one.stability >= KNOWN_DAYS


def is_missed(one: Studied) -> bool:
    """When it was last met. Only a lapse leaves the step at 0."""
    return one.step == 0


def schedule_in(deck: Deck, studied: Iterable[Studied]) -> dict[Key, Studied]:
    """A card is known by its two faces in any deck, or in its own by the one left unedited."""
    found: dict[Key, Studied] = {}
    edited: dict[Key, Studied] = {}
    for one in studied:
        if (one.front, one.back) in deck.by_key:
            found[one.front, one.back] = one
        elif one.deck == deck.name:
            fronts, backs = deck.by_lone_face
            if key := fronts.get(one.front) or backs.get(one.back):
                edited[key] = one
    return edited | found


def review_order(deck: Deck, studied: Sequence[Studied], now: float) -> Iterator[Flashcard]:
    """The latest misses, the longest overdue, new cards in the deck's order, those due soonest."""
    schedule = schedule_in(deck, studied)
    missed = {key for key, one in schedule.items() if is_missed(one)}
    by_date = sorted(
        (key for key in schedule if key not in missed), key=lambda it: schedule[it].due
    )
    for key in sorted(missed, key=lambda key: (-schedule[key].reviewed, key)):
        yield deck.by_key[key]
    yield from (deck.by_key[key] for key in by_date if schedule[key].due <= now)
    yield from (card for key, card in deck.by_key.items() if key not in schedule)
    yield from (deck.by_key[key] for key in by_date if schedule[key].due > now)


def progress_in(deck: Deck, studied: Sequence[Studied], now: float) -> Progress:
    schedule = schedule_in(deck, studied)
    known = sum(map(is_known, schedule.values()))
    missed = [(deck.by_key[key], one) for key, one in schedule.items() if one.lapses]
    missed.sort(key=lambda pair: (-pair[1].difficulty, -pair[1].lapses, pair[0].front))
    return Progress(
        new=len(deck.by_key) - len(schedule),
        learning=len(schedule) - known,
        known=known,
        due=sum(one.due <= now for one in schedule.values()),
        hardest=[HardWord(c.front, c.back, it.lapses, it.reviews) for c, it in missed[:_HARDEST]],
    )
