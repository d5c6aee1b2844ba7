"""How many flashcards a player has to review."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from gamenight.engine import Refusal
from gamenight.flashcards.deck_cache import hashes_of
from gamenight.flashcards.decks import each_deck_in
from gamenight.flashcards.recall import Studied
from gamenight.flashcards.schedule import schedule_in
from gamenight.hall.kernel.clock import Clock
from gamenight.hall.kernel.limits import AddressQueues
from gamenight.hall.rpc.arguments import Caller
from gamenight.hall.rpc.methods import remote
from gamenight.hall.study.store import StudyStore


class DueCards:
    """Counts them for the lobby, and opens only the decks that they may be in."""

    def __init__(self, folder: Path, store: StudyStore, clock: Clock) -> None:
        self._folder, self._store, self._clock = folder, store, clock
        self._queues = AddressQueues()

    @remote(read_only=True, timeout=90)
    async def cards_due(self, caller: Caller, *, address: str) -> int:
        """How many of the caller's flashcards are due, in the decks that they can see now."""
        due = self._store.due_for(caller.id, self._clock.wall())
        if (first := next(due, None)) is None:
            return 0
        async with self._queues.of(address):
            return await asyncio.to_thread(_count, self._folder, caller.id, chain([first], due))


def _count(folder: Path, player: int, records: Iterable[Studied]) -> int:
    """A card that is in two decks counts once, since one review does for both."""
    left = {(one.front, one.back): one for one in records}
    count, names, hashes = len(left), {one.deck for one in left.values()}, hashes_of(left)
    for deck in sorted(each_deck_in(folder, player), key=lambda deck: deck.name not in names):
        with suppress(Refusal):  # It has just been removed.
            if left and (deck.name in names or deck.index.may_have_any(hashes)):
                for one in schedule_in(deck, left.values()).values():
                    del left[one.front, one.back]
    return count - len(left)
