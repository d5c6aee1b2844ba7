"""Keeps the players' flashcard schedules up to date with what their games have shown."""

from collections.abc import Iterable

from gamenight.flashcards.model import face_key
from gamenight.flashcards.recall import Recall, Studied
from gamenight.flashcards.schedule import reviewed
from gamenight.hall.accounts.events import PlayerDeleted
from gamenight.hall.accounts.players import Players
from gamenight.hall.kernel.clock import Clock
from gamenight.hall.kernel.events import Events
from gamenight.hall.study.store import StudyStore
from gamenight.hall.tables.events import GameFinished, Recalled
from gamenight.hall.tables.records import TableRecord


class Reviews:
    """Counts each `Recall` as a review of that card, and keeps its answer."""

    def __init__(self, store: StudyStore, players: Players, events: Events, clock: Clock) -> None:
        self._store, self._players, self._clock = store, players, clock
        events.subscribe(GameFinished, lambda it: self._review(it.table, it.outcome.recalls))
        events.subscribe(Recalled, lambda it: self._review(it.table, it.recalls))
        events.subscribe(PlayerDeleted, lambda event: store.erase(event.player))

    def _review(self, table: TableRecord, recalls: Iterable[Recall]) -> None:
        for recall in recalls:
            if recall.seat not in range(len(table.seats)):
                raise ValueError(f"{table.game} gave a recall for seat {recall.seat!r}")
            seat = table.seats[recall.seat]
            # A schedule holds the words, so a private deck goes into none but its owner's.
            may_keep = table.deck_owner in (None, seat.player)
            if seat.player and seat.player in self._players and not seat.bot and may_keep:
                self._keep(seat.player, recall, shared=table.deck_owner is None)

    def _keep(self, player: int, recall: Recall, shared: bool) -> None:
        key, now = (face_key(recall.front), face_key(recall.back)), self._clock.wall()
        if answer := recall.answer:
            self._store.add_answer(player, now, key, recall, answer, shared)
        if not answer or answer.is_review:
            old = _same_card(recall, key, self._store.with_either_face(player, *key))
            new = reviewed(
                old, recall.deck, key, recall.success, now, bool(answer and answer.typed)
            )
            self._store.replace(player, old, new)


def _same_card(recall: Recall, key: tuple[str, str], alike: list[Studied]) -> Studied | None:
    """By the rule of `schedule_in`, without the deck, which may have changed or gone by now."""
    same = [one for one in alike if (one.front, one.back) == key]
    edited = [
        one
        for side in (0, 1)
        for one in alike
        if recall.lone_faces[side]
        and one.deck == recall.deck
        and (one.front, one.back)[side] == key[side]
    ]
    return next(iter(same + edited), None)
