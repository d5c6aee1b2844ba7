"""The hall's decks as players see them: listing, adding and removing them, and progress in each."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from gamenight.engine import Refusal
from gamenight.flashcards import storage
from gamenight.flashcards.deck_cache import StoredDeck, Upload, hashes_of
from gamenight.flashcards.decks import decks_in, each_deck_in, upload_folder
from gamenight.flashcards.model import Choices, DeckError, Flashcard, Languages
from gamenight.flashcards.reader import read_deck
from gamenight.flashcards.recall import Studied
from gamenight.flashcards.schedule import HardWord, Progress, progress_in
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.store import Player
from gamenight.hall.kernel.clock import Clock
from gamenight.hall.kernel.file_writer import FileWriter
from gamenight.hall.kernel.limits import AddressQueues
from gamenight.hall.media.library import MediaLibrary
from gamenight.hall.rpc.arguments import Caller, Count, Text, page
from gamenight.hall.rpc.methods import remote
from gamenight.hall.study.store import StudyStore, answers_in, studied_in
from gamenight.store.snapshot import Snapshot


class Deck(Struct):
    """A deck in a list of decks. `cards` is their number."""

    name: str
    cards: int
    added_by: str | None
    private: bool
    languages: Languages


class DeckProgress(Deck):
    """A deck, with how many of its cards one player has at each stage."""

    new: int
    learning: int
    known: int
    due: int
    hardest: list[HardWord]
    most_pairs: int
    """How many of its cards can be dealt with no face twice, counted up to 50."""
    mine: bool
    """The caller added it, and so may edit or remove it."""
    version: str
    """What `edit_deck` wants, if it is theirs."""


class _Listed(Struct):
    """A deck without its cards, and without the name of its uploader, which only the loop knows."""

    name: str
    count: int
    uploader: int | None
    private: bool
    most_pairs: int
    languages: Languages
    version: str


class DeckService:
    """Serves the decks of the data folder. They are files, and so no part of any change."""

    def __init__(
        self,
        folder: Path,
        store: StudyStore,
        players: Players,
        writer: FileWriter,
        media: MediaLibrary,
        clock: Clock,
    ) -> None:
        self._folder, self._store, self._players = folder, store, players
        self._writer, self._media, self._clock = writer, media, clock
        # Not the queues of `off_loop`, where opening a table would wait while large decks are read.
        self._queues = AddressQueues()
        storage.remove_leftovers(folder, players.deleted())

    @remote(read_only=True, off_loop=True)
    async def decks(
        self, limit: Count | None = None, offset: Count = 0, caller: Caller | None = None
    ) -> list[Deck]:
        """The hall's decks. A token adds the player's private ones."""
        found = await asyncio.to_thread(each_deck_in, self._folder, caller.id if caller else None)
        return [self._row(_listed(deck)) for deck in list(found)[page(limit, offset)]]

    @remote(read_only=True, timeout=90)
    async def deck(
        self,
        name: Text,
        limit: Count | None = None,
        offset: Count = 0,
        caller: Caller | None = None,
        *,
        address: str,
    ) -> list[Flashcard]:
        """A deck's cards. A private deck needs its owner's token."""

        def cards() -> list[Flashcard]:
            found = decks_in(self._folder, caller.id if caller else None)
            return storage.find_deck(found, name).cards[page(limit, offset)]

        async with self._queues.of(address):
            return await asyncio.to_thread(cards)

    @remote(read_only=True, timeout=90)
    async def progress(
        self, caller: Caller, limit: Count | None = None, offset: Count = 0, *, address: str
    ) -> list[DeckProgress]:
        """Each deck, with how many cards the caller knows, and the words that they find hardest."""
        async with self._queues.of(address):
            records, now = self._store.studied_by(caller.id), self._clock.wall()
            found = await asyncio.to_thread(_progress, self._folder, caller.id, records, now)
        return [
            DeckProgress(
                **asdict(self._row(deck)),
                **asdict(figures),
                most_pairs=deck.most_pairs,
                mine=deck.uploader == caller.id,
                version=deck.version if deck.uploader == caller.id else "",
            )
            for deck, figures in found[page(limit, offset)]
        ]

    @remote(off_loop=True)
    async def remove_deck(self, caller: Caller, name: Text) -> None:
        """Removes a deck that the caller added."""
        if paths := await self._writer.run(
            storage.remove_for_player, self._folder, caller.id, name
        ):
            self._media.release(caller.id, paths)

    async def add(
        self, caller: Caller, name: str, upload: Upload, private: bool, replace: bool
    ) -> Deck:
        # With no wait between these two, a deleted player's files are erased after any write.
        player = self._players.holder_of(caller.token).id
        deck = await self._writer.run(
            storage.add_for_player, self._folder, player, name, upload, private, replace
        )
        return self.row_of(deck)

    def row_of(self, deck: StoredDeck) -> Deck:
        return self._row(_listed(deck))

    def _row(self, deck: _Listed) -> Deck:
        uploader = deck.uploader
        name = self._players.name_of(uploader) if uploader and uploader in self._players else None
        return Deck(deck.name, deck.count, name, deck.private, deck.languages)


def export_study(stored: Snapshot, player: Player) -> dict[str, object]:
    """It goes round the caches, since a worker's would not learn of the account's deletion."""
    decks = []
    for private in (True, False):
        for path in upload_folder(stored.folder, player.id, private).glob("*.csv"):
            with suppress(DeckError):
                cards = read_deck(path, Choices(encoding="utf-8", guess=True)).cards
                decks.append({"name": path.stem, "private": private, "cards": cards})
    decks.sort(key=lambda deck: str(deck["name"]))
    flashcards, answers = studied_in(stored, player.id), answers_in(stored, player.id)
    return {"flashcards": flashcards, "answers": answers, "decks": decks}


def _listed(deck: StoredDeck) -> _Listed:
    return _Listed(
        deck.name,
        deck.count,
        deck.uploader,
        deck.is_private,
        deck.most_pairs,
        deck.languages,
        deck.version,
    )


def _progress(
    folder: Path, player: int, records: Iterable[Studied], now: float
) -> list[tuple[_Listed, Progress]]:
    """It reads only the decks of which the player may have studied something."""
    studied, found = list(records), []
    names, hashes = {one.deck for one in studied}, hashes_of((it.front, it.back) for it in studied)
    for deck in each_deck_in(folder, player):
        with suppress(Refusal):  # It has just been removed.
            if deck.name in names or deck.index.may_have_any(hashes):
                figures = progress_in(deck, studied, now)
            else:
                figures = Progress(len(deck.index.hashes), learning=0, known=0, due=0, hardest=[])
            found.append((_listed(deck), figures))
    return found
