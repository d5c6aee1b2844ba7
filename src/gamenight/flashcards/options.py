"""The options that games with flashcards share, and the part of a deck that they choose."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Mapping

from gamenight.engine import Choice, Context, Options, Refusal, Switch, Text, quoted
from gamenight.flashcards.deck import Deck, key_of
from gamenight.flashcards.model import Flashcard
from gamenight.flashcards.schedule import review_order

_LABELS = {"german": "German", "spanish": "Spanish", "thai": "Thai"}
_DASH = re.compile(r" *(?:[-\u2010-\u2015\u2212~\u301c]|\.\.+) *")


def deck_option(decks: Mapping[str, Deck], caps: dict[str, dict[str, int]]) -> Choice:
    return Choice(
        name="deck",
        label="Deck",
        help="The flashcards to play with.",
        summary="{}",
        default="german",
        choices=list(decks),
        labels=_LABELS,
        caps=caps,
        sizes={name: deck.count for name, deck in decks.items()},
        private=[name for name, deck in decks.items() if deck.is_private],
    )


def cards_option() -> Text:
    return Text(
        name="cards",
        label="Which cards",
        help="Such as 1-20 for the first twenty, or 21-40, 45. All of them if left out.",
        summary="cards {}",
        default=None,
        max_length=400,
        ranges_of="deck",
    )


def review_option() -> Switch:
    return Switch(
        name="review",
        label="Review",
        help="Deals your missed and due cards, then new ones. It enters no leaderboard.",
        summary="review",
        default=False,
        solo_only=True,
    )


def look_option(default: bool) -> Switch:
    return Switch(
        name="look",
        label="Look first",
        help="The words lie face up until the game starts.",
        default=default,
    )


def card_ranges(text: str | None) -> list[range]:
    """The places, from 0, that the option `cards` names. They are in order, and don't overlap."""
    pieces = re.findall(r"[^\s,;、]+", _DASH.sub("-", unicodedata.normalize("NFKC", text or "")))
    spans = []
    for piece in pieces or ["-"]:
        first, dash, last = piece.partition("-")
        is_number = all(end.isdecimal() for end in (first, last) if end)
        start = int(first or 1) if is_number else 0
        stop = int(last or sys.maxsize) if is_number and dash else start
        if not 1 <= start <= stop <= sys.maxsize:
            message = f"Name cards by their numbers, such as 1-20 or 3, 8-12, not {quoted(piece)}."
            raise Refusal("invalid", message, "bad_card_range", given=piece)
        spans.append((start - 1, stop))
    ranges: list[range] = []
    for start, stop in sorted(spans):
        covered = ranges[-1].stop if ranges else 0
        ranges.append(range(max(start, covered), max(stop, covered)))
    return ranges


def part_of(deck: Deck, options: Options) -> list[Flashcard]:
    """The cards that the option `cards` names. A range may run past the deck's end."""
    ranges = card_ranges(options.get("cards"))
    if cards := [card for one in ranges for card in deck.cards[one.start : one.stop]]:
        return cards
    message = f"The deck {deck.name} ends at card {len(deck.cards)}."
    raise Refusal("invalid", message, "cards_past_the_end", deck=deck.name, count=len(deck.cards))


def to_review(deck: Deck, options: Options, context: Context) -> Iterable[Flashcard]:
    """That part of the deck, in `review_order`."""
    order = review_order(deck, context.studied, context.now)
    if not options.get("cards"):
        return order
    wanted = set(map(key_of, part_of(deck, options)))
    return (card for card in order if key_of(card) in wanted)
