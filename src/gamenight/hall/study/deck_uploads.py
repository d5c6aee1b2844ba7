"""The ways of sending a deck: as cards, new or edited, or as a file for the hall to read."""

import asyncio
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from typing import Annotated, TypeVar, TypeVarTuple

import msgspec
from msgspec import Meta, Struct

from gamenight.engine import Job, Phrase, Refusal
from gamenight.flashcards.deck import key_of
from gamenight.flashcards.deck_cache import Upload
from gamenight.flashcards.edits import Origins
from gamenight.flashcards.export import checked_csv
from gamenight.flashcards.model import (
    LANGUAGE_TAG,
    MAX_CARDS,
    MAX_TEXT_MB,
    NO_LANGUAGES,
    Choices,
    Columns,
    Flashcard,
    Languages,
    Skipped,
    paths_in,
)
from gamenight.flashcards.reader import read_deck
from gamenight.flashcards.storage import deck_name, refusing_disk_errors
from gamenight.hall.kernel.workers import Queue, Workers
from gamenight.hall.media.library import MediaLibrary
from gamenight.hall.media.uploads import Kind, Parts, Uploads, incomplete, with_content
from gamenight.hall.rpc.arguments import Caller, Count, Data, Flag, Text
from gamenight.hall.rpc.methods import remote
from gamenight.hall.study.deck_edits import DeckEdits
from gamenight.hall.study.decks import Deck, DeckService
from gamenight.media.files import MediaFiles

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

Cards = Annotated[
    list[Flashcard], Meta(min_length=1, description='a list of {"front", "back"}, not empty')
]
_Tag = Annotated[str, Meta(pattern=rf"^(?:{LANGUAGE_TAG})?(?!\n)$")]
TwoLanguages = Annotated[
    tuple[_Tag, _Tag], Meta(description='two tags such as ["de", "pt-BR"], of which any may be ""')
]

_CARDS, _FILE = Kind("deck", patience_seconds=120), Kind("file", patience_seconds=600)
# A card is kept as a line of JSON, which is one byte longer than its line of CSV.
_MOST_BYTES_OF_CARDS = (MAX_TEXT_MB << 20) + MAX_CARDS
_BYTES_OF_ORIGINS = len(f",{MAX_CARDS}") * MAX_CARDS
_CARDS_SHOWN, _SKIPPED_SHOWN = 6, 1000
_MB_OF_A_PACKAGE = 100


class EditedCard(Flashcard, frozen=True):
    """A card of an edited deck."""

    was: Count | None = None
    """Its place in the deck before the edit, from 0. A new card has none."""


EditedCards = Annotated[
    list[EditedCard],
    Meta(min_length=1, description='a list of {"front", "back", "was"}, not empty'),
]


class DeckPreview(Struct):
    """How a file was read, with its first few cards or all, and the lines that were left out."""

    count: int
    cards: list[Flashcard]
    skipped_count: int
    skipped: list[Skipped]
    read_as: list[str]
    decisions: list[Phrase]
    """What `read_as` says, for a page to translate."""
    languages: Languages
    columns: Columns


class DeckUploads:
    """Takes the parts of decks, and has workers read the whole ones in turn."""

    def __init__(
        self,
        decks: DeckService,
        edits: DeckEdits,
        uploads: Uploads,
        media: MediaLibrary,
        workers: Workers,
    ) -> None:
        self._decks, self._edits, self._uploads, self._workers = decks, edits, uploads, workers
        self._media = media

    @remote(timeout=600)
    async def upload_deck(
        self,
        caller: Caller,
        name: Text,
        cards: Cards,
        private: Flag = False,
        replace: Flag = False,
        offset: Count = 0,
        more: Flag = False,
        languages: TwoLanguages = NO_LANGUAGES,
        *,
        address: str,
    ) -> Deck | None:
        """Adds a deck. If it comes in parts, all but the last have `more`, and give null."""
        name, rows = deck_name(name), list(map(_row, cards))
        parts = await self._take(caller, address, name, rows, offset, more)
        if more:
            return None
        with self._uploads.reading(parts):
            self._uploads.drop(parts)
            upload = await self._in_turn(address, parts, _from_lines, languages)
        await self._media.require(upload.paths)
        return await self._decks.add(caller, name, upload, private, replace)

    @remote(timeout=600)
    async def edit_deck(
        self,
        caller: Caller,
        name: Text,
        version: Text,
        cards: EditedCards,
        private: Flag | None = None,
        languages: TwoLanguages | None = None,
        swapped: Flag = False,
        offset: Count = 0,
        more: Flag = False,
        *,
        address: str,
    ) -> Deck | None:
        """Changes a deck of the caller's, in parts as for `upload_deck`. Schedules follow `was`."""
        rows = [(card.was, *_row(card)) for card in cards]
        label = name, version, caller.token  # Two devices' edits are never joined into one.
        parts = await self._take(caller, address, label, rows, offset, more)
        if more:
            return None
        with self._uploads.reading(parts):
            self._uploads.drop(parts)
            old = await self._edits.find(caller, name)
            languages = languages or (old.languages[::-1] if swapped else old.languages)
            upload, origins = await self._in_turn(address, parts, _from_edit, languages)
        if upload.paths:  # One that the host has erased must not keep the deck from being edited.
            had = await asyncio.to_thread(lambda: paths_in(old.cards))
            await self._media.require(upload.paths - had)
        private = old.is_private if private is None else private
        deck = await self._edits.save(caller, name, version, upload, private, origins, swapped)
        self._media.sweep_soon()
        return self._decks.row_of(deck)

    @remote(repeatable=True)
    async def send_deck_file(
        self,
        caller: Caller,
        file_name: Text,
        data: Text,
        size: Count,
        offset: Count = 0,
        *,
        address: str,
    ) -> None:
        """Sends a part of a deck's file, in base64. `size` and `offset` count its bytes."""
        most = _MB_OF_A_PACKAGE if file_name.lower().endswith((".apkg", ".zip")) else MAX_TEXT_MB
        if size > most << 20:
            message = f"That file is over {most} MB. Export it without media."
            raise Refusal("limit", message, "deck_file_too_large", mb=most)
        label = size, file_name.lower().endswith(".csv")
        await self._uploads.take(caller.id, _FILE, label, data, offset, address)

    @remote(read_only=True, timeout=600)
    async def read_deck_file(
        self, caller: Caller, choices: Data | None = None, all_cards: Flag = False, *, address: str
    ) -> DeckPreview:
        """Shows how the file that was sent would be read. `choices` overrule the hall's guesses."""
        chosen, parts = _checked(choices or {}), self._whole_file(caller)
        with self._uploads.reading(parts):
            how = chosen, parts.label[1], self._media.files_for(caller.id)
            preview, paths = await self._in_turn(address, parts, _preview, *how, all_cards)
        await self._media.note_sent(caller, paths)
        return preview

    @remote(timeout=600)
    async def keep_deck_file(
        self,
        caller: Caller,
        name: Text,
        choices: Data | None = None,
        private: Flag = False,
        replace: Flag = False,
        *,
        address: str,
    ) -> Deck:
        """Makes a deck of the file that was sent."""
        chosen, parts, name = _checked(choices or {}), self._whole_file(caller), deck_name(name)
        with self._uploads.reading(parts):
            how = chosen, parts.label[1], self._media.files_for(caller.id)
            upload = await self._in_turn(address, parts, _from_file, *how)
        await self._media.note_sent(caller, upload.paths)
        deck = await self._decks.add(caller, name, upload, private, replace)
        self._uploads.drop(parts)
        return deck

    async def _take(
        self,
        caller: Caller,
        address: str,
        label: object,
        rows: Sequence[tuple[object, ...]],
        offset: int,
        more: bool,
    ) -> Parts:
        """Adds a part's cards to the earlier ones."""
        uploads = self._uploads
        parts = uploads.of(caller.id, _CARDS) if offset else uploads.begin(caller.id, _CARDS, label)
        if parts is None or parts.label != label or offset > parts.cards:
            raise incomplete(_CARDS.noun)
        lines = msgspec.json.Encoder().encode_lines(rows)
        start = parts.size if offset == parts.cards else _start_of_line(parts.path, offset)
        most_bytes = _MOST_BYTES_OF_CARDS + (_BYTES_OF_ORIGINS if len(rows[0]) % 2 else 0)
        if offset + len(rows) > MAX_CARDS or start + len(lines) > most_bytes:
            uploads.drop(parts)
            message = f"A deck may have {MAX_CARDS:,} cards, in {MAX_TEXT_MB} MB."
            raise Refusal("limit", message, "upload_too_large", cards=MAX_CARDS, mb=MAX_TEXT_MB)
        uploads.write(parts, lines, start)
        parts.cards = offset + len(rows)
        if more:
            await uploads.line_of(address).hold(parts.is_large, parts.order, len(lines))
        return parts

    def _whole_file(self, caller: Caller) -> Parts:
        parts = self._uploads.of(caller.id, _FILE)
        if parts is None or parts.size < parts.label[0]:
            message = "The hall does not have all of that file. Send it again."
            raise Refusal("conflict", message, "upload_incomplete")
        return parts

    async def _in_turn(
        self,
        address: str,
        parts: Parts,
        read: Callable[[bytes, *Arguments], T],
        *arguments: *Arguments,
    ) -> T:
        queue = Queue.LARGE_FILES if parts.is_large else Queue.SMALL_FILES
        job = Job(with_content, parts.path, parts.kind.noun, read, *arguments)
        async with self._uploads.line_of(address).reading(parts.is_large):
            result: T = await self._workers.start(job, queue)
        return result


def _checked(choices: Data) -> Choices:
    known = [name for name in Choices._fields if name != "guess"]
    if not all(name in known and type(value) is str for name, value in choices.items()):
        message = f"The choices are texts, of these: {', '.join(known)}."
        raise Refusal("invalid", message, "bad_reading_choices", choices=known)
    return Choices(**choices)


def _start_of_line(path: Path, number: int) -> int:
    with refusing_disk_errors(), path.open("rb") as file:
        return sum(map(len, islice(file, number)))


def _row(card: Flashcard) -> tuple[str | None, ...]:
    return (card.front, card.back, *(card.paths if any(card.paths) else ()))


def _preview(
    content: bytes, choices: Choices, named_csv: bool, media: MediaFiles, all_cards: bool
) -> tuple[DeckPreview, frozenset[str]]:
    reading = read_deck(content, choices, named_csv, media)
    cards, skipped = reading.cards, reading.skipped
    preview = DeckPreview(
        len(cards),
        cards if all_cards else cards[:_CARDS_SHOWN],
        len(skipped),
        skipped[:_SKIPPED_SHOWN],
        reading.read_as,
        reading.decisions,
        reading.languages,
        reading.columns,
    )
    return preview, paths_in(cards)


def _from_file(content: bytes, choices: Choices, named_csv: bool, media: MediaFiles) -> Upload:
    reading = read_deck(content, choices, named_csv, media)
    return Upload.of(*checked_csv(reading.cards, reading.languages))


def _from_lines(content: bytes, languages: Languages) -> Upload:
    rows = msgspec.json.Decoder().decode_lines(content)
    return Upload.of(*checked_csv([Flashcard(*row) for row in rows], languages))


def _from_edit(content: bytes, languages: Languages) -> tuple[Upload, Origins]:
    rows = msgspec.json.Decoder().decode_lines(content)
    content, cards = checked_csv([Flashcard(*row[1:]) for row in rows], languages)
    places = zip((row[0] for row in rows), cards, strict=True)
    return Upload.of(content, cards), [(was, key_of(it)) for was, it in places if was is not None]
