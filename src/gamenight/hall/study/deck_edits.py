"""Saves an edited deck, and has each player's schedules and answers follow its cards."""

import asyncio
from contextlib import suppress
from pathlib import Path

from gamenight.engine import Refusal
from gamenight.flashcards import storage
from gamenight.flashcards.deck import Key
from gamenight.flashcards.deck_cache import StoredDeck, Upload, hashes_of
from gamenight.flashcards.decks import each_deck_in
from gamenight.flashcards.edits import Edit, Origins, moves_for
from gamenight.hall.accounts.players import Players
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.file_writer import FileWriter
from gamenight.hall.rpc.arguments import Caller
from gamenight.hall.study.store import StudyStore


class DeckEdits:
    """Takes one edit at a time, so that schedules follow the edits in their order."""

    def __init__(
        self,
        folder: Path,
        store: StudyStore,
        players: Players,
        changes: Changes,
        writer: FileWriter,
    ) -> None:
        self._folder, self._store, self._players = folder, store, players
        self._changes, self._writer = changes, writer
        self._turn = asyncio.Lock()

    async def find(self, caller: Caller, name: str) -> StoredDeck:
        return await self._writer.run(storage.own_deck, self._folder, caller.id, name)

    async def save(
        self,
        caller: Caller,
        name: str,
        version: str,
        upload: Upload,
        private: bool,
        origins: Origins,
        swapped: bool,
    ) -> StoredDeck:
        def write(player: int) -> tuple[StoredDeck, Edit | None]:
            old = storage.own_deck(self._folder, player, name)
            if old.version != version:
                if old.holds(upload) and old.is_private == private:
                    return old, None  # The same edit again, whose reply was lost.
                message = f"The deck {old.name} has changed since it was read. Read it again."
                raise Refusal("conflict", message, "deck_changed", name=old.name)
            edit = Edit.of(old, origins, swapped)
            new = storage.add_for_player(self._folder, player, old.name, upload, private, True)
            return new, edit

        async def whole() -> StoredDeck:
            async with self._turn:
                # With no wait between these, a deleted player's files are erased after the write.
                player = self._players.holder_of(caller.token).id
                deck, edit = await self._writer.run(write, player)
                if edit and edit.became:
                    await self._follow(edit, deck.path)
                return deck

        # A caller who hangs up must not leave the file changed and the schedules behind.
        return await asyncio.shield(whole())

    async def _follow(self, edit: Edit, path: Path) -> None:
        """A change for each player, so that a class's schedules don't hold the loop all at once."""
        name, store = edit.before.name, self._store
        for player in store.students_of(name):
            known = {(one.front, one.back) for one in store.studied_by(player)}
            elsewhere = await asyncio.to_thread(_in_other_decks, self._folder, player, path, known)
            if elsewhere is not None:
                with self._changes.atomic():
                    studied, answers = list(store.studied_by(player)), store.asked(player, name)
                    moves = moves_for(edit, studied, answers.values(), elsewhere)
                    store.move(player, moves, answers, edit.swapped)


def _in_other_decks(folder: Path, player: int, edited: Path, keys: set[Key]) -> set[Key] | None:
    """None if the edited deck is not one of theirs: it is private, or one of their own hides it."""
    found: set[Key] = set()
    hashes, is_theirs = hashes_of(keys), False
    for deck in each_deck_in(folder, player):
        with suppress(Refusal):  # It has just been removed.
            if deck.path == edited:
                is_theirs = True
            elif deck.index.may_have_any(hashes):
                found |= keys & deck.by_key.keys()
    return found if is_theirs else None
