"""Decks that a class is to learn, and how far a pupil is with each."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path

from gamenight import messages
from gamenight.engine import Refusal
from gamenight.flashcards.decks import decks_in
from gamenight.flashcards.recall import Studied
from gamenight.flashcards.schedule import is_known, is_missed, schedule_in
from gamenight.flashcards.storage import find_deck
from gamenight.hall.accounts.store import Player
from gamenight.hall.admin.host import host_command
from gamenight.hall.classes.records import AssignmentRecord, ClassRecord
from gamenight.hall.classes.registry import Classes, classes_in, require_not_archived
from gamenight.hall.classes.span import Day, checked_day
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.limits import AddressQueues
from gamenight.hall.rpc.arguments import Caller, Text
from gamenight.hall.rpc.methods import remote
from gamenight.hall.study.store import StudyStore
from gamenight.names import name_key
from gamenight.store.snapshot import Snapshot

MOST_ASSIGNMENTS = 20


class Assignments:
    """The host's `assign` and `unassign`, and a pupil's `assignments`."""

    def __init__(self, folder: Path, classes: Classes, store: StudyStore, changes: Changes) -> None:
        self._folder, self._classes, self._store, self._changes = folder, classes, store, changes
        self._queues = AddressQueues()

    @host_command()
    async def assign(
        self, class_name: Text, deck: Text, due: Day | None = None
    ) -> AssignmentRecord:
        """For a deck that is set already, it changes the date."""
        name = find_deck(await asyncio.to_thread(decks_in, self._folder), deck).name
        record = self._classes.named(class_name)
        require_not_archived(record)
        others = [one for one in record.assignments if one.deck != name]
        if len(others) >= MOST_ASSIGNMENTS:
            message = f"A class can have {MOST_ASSIGNMENTS} assignments. Take an old one away."
            raise Refusal("limit", message, "too_many_assignments", most=MOST_ASSIGNMENTS)
        new = AssignmentRecord(name, checked_day(due).isoformat() if due else None)
        soonest_first = sorted([new, *others], key=lambda one: one.due or date.max.isoformat())
        with self._changes.atomic():
            self._classes.change(record, assignments=tuple(soonest_first))
        return new

    @host_command()
    def unassign(self, class_name: Text, deck: Text) -> None:
        record = self._classes.named(class_name)
        kept = tuple(one for one in record.assignments if name_key(one.deck) != name_key(deck))
        if kept == record.assignments:
            message = f"The class {record.name} has not been set that deck."
            raise Refusal("not_found", message, "not_assigned", name=record.name)
        self._classes.change(record, assignments=kept)

    @remote(read_only=True, timeout=90)
    async def assignments(self, caller: Caller, *, address: str) -> list[messages.Assignment]:
        """The decks that the caller's class is to learn, the soonest due first."""
        record = self._classes.of(caller.id)
        if not (record and record.assignments):
            return []
        async with self._queues.of(address):
            studied = self._store.studied_by(caller.id)
            return await asyncio.to_thread(_with_progress, self._folder, caller.id, record, studied)


def _with_progress(
    folder: Path, player: int, record: ClassRecord, records: Iterable[Studied]
) -> list[messages.Assignment]:
    """One whose deck has been removed is left out until a deck has that name again."""
    halls, own, studied, found = decks_in(folder), decks_in(folder, player), list(records), []
    for one in record.assignments:
        with suppress(Refusal):
            deck = find_deck(halls, one.deck)
            schedule = schedule_in(deck, studied).values()
            found.append(
                messages.Assignment(
                    record.name,
                    deck.name,
                    one.due,
                    cards=len(deck.by_key),
                    known=sum(map(is_known, schedule)),
                    practised=len(schedule) - sum(map(is_missed, schedule)),
                    hidden_by_own=find_deck(own, deck.name).is_private,
                )
            )
    return found


def export_class(stored: Snapshot, player: Player) -> dict[str, object]:
    own = next((one for one in classes_in(stored) if player.id in one.pupils), None)
    return {"class": own and {"name": own.name, "assignments": own.assignments}}
