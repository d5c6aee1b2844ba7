"""The SQL of a pupil's answers, as the host may see them: never those from a private deck."""

import json
from collections import Counter
from collections.abc import Iterable

from gamenight.flashcards.deck import Key
from gamenight.hall.classes.span import WEEK_SECONDS, Span, start_of_weeks
from gamenight.store.snapshot import Snapshot

# The index holds all that `trails_of` reads, in the order of the answers' times.
_OF_PUPIL = (
    "FROM answers INDEXED BY answers_by_player"
    " WHERE player = ?1 AND on_shared_deck AND at >= ?2 AND at < ?3"
)
_FIRST_LETTER, _LAST_WEEK = 0x100, 20_000  # So every letter is below the surrogates.

Trail = str
"""One pupil's answers to one card, the oldest first, with a letter for each.

A year has hundreds of thousands of answers. As letters, they are counted with no loop in Python.
"""


def meaning_of(letter: str) -> tuple[int, bool]:
    """An answer's week, and whether it was right."""
    week, is_right = divmod(ord(letter) - _FIRST_LETTER, 2)
    return week, bool(is_right)


def trails_of(stored: Snapshot, player: int, span: Span) -> dict[Key, Trail]:
    week = f"min(max(CAST((at - ?4) / {WEEK_SECONDS} AS INTEGER), 0), {_LAST_WEEK})"
    letter = f"char({_FIRST_LETTER} + 2 * {week} + is_right)"
    query = f"SELECT front, back, group_concat({letter}, '') {_OF_PUPIL} GROUP BY front, back"
    rows = stored.read(query, player, *span, start_of_weeks())
    return {(front, back): trail for front, back, trail in rows}


def wrong_answers(stored: Snapshot, players: Iterable[int], card: Key, span: Span) -> Counter[str]:
    """How often each was given. An empty one is "I don't know"."""
    query = f"SELECT given {_OF_PUPIL} AND front = ?4 AND back = ?5 AND NOT is_right"
    return Counter(it for one in players for (it,) in stored.read(query, one, *span, *card))


def latest_deck(stored: Snapshot, players: Iterable[int]) -> str | None:
    query = (
        "SELECT deck FROM answers WHERE id = (SELECT max(id) FROM answers"
        " WHERE on_shared_deck AND player IN (SELECT value FROM json_each(?)))"
    )
    return next((deck for (deck,) in stored.read(query, json.dumps(list(players)))), None)


def totals_of(stored: Snapshot, player: int) -> Iterable[tuple[str, str, str, int, int, float]]:
    """For each deck and card: its faces' keys, the answers, the right ones, and the last's time."""
    query = (
        f"SELECT deck, front, back, count(*), sum(is_right), max(at) {_OF_PUPIL} GROUP BY 1, 2, 3"
    )
    return stored.read(query, player, *Span())
