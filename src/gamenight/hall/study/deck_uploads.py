"""The two ways of sending a deck: as cards, or as a file for the hall to read."""

from base64 import b64decode
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Annotated, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

import msgspec
from msgspec import Meta, Struct

from gamenight.engine import Job, Phrase, Refusal
from gamenight.flashcards.deck_cache import Upload
from gamenight.flashcards.export import checked_csv
from gamenight.flashcards.model import MAX_CARDS, MAX_TEXT_MB, Choices, Flashcard, Skipped
from gamenight.flashcards.reader import read_deck
from gamenight.flashcards.storage import deck_name, refusing_disk_errors
from gamenight.hall.kernel.workers import Queue, Workers
from gamenight.hall.rpc.arguments import Caller, Count, Data, Flag, Text
from gamenight.hall.rpc.methods import remote
from gamenight.hall.study.decks import Deck, DeckService
from gamenight.hall.study.upload_line import UploadLine
from gamenight.hall.study.uploads import Kind, Parts, Uploads, incomplete

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

Cards = Annotated[
    list[Flashcard], Meta(min_length=1, description='a list of {"front", "back"}, not empty')
]

_CARDS, _FILE = Kind("deck", patience_seconds=120), Kind("file", patience_seconds=600)
# A card is kept as a line of JSON, which is one byte longer than its line of CSV.
_MOST_BYTES_OF_CARDS = (MAX_TEXT_MB << 20) + MAX_CARDS
_CARDS_SHOWN, _SKIPPED_SHOWN = 6, 1000


class DeckPreview(Struct):
    """How a file was read, with its first few cards and the lines that were left out."""

    count: int
    cards: list[Flashcard]
    skipped_count: int
    skipped: list[Skipped]
    read_as: list[str]
    decisions: list[Phrase]
    """What `read_as` says, for a page to translate."""


class DeckUploads:
    """Takes the parts of decks, and has workers read the whole ones in turn."""

    def __init__(self, decks: DeckService, uploads: Uploads, workers: Workers) -> None:
        self._decks, self._uploads, self._workers = decks, uploads, workers
        self._lines: WeakValueDictionary[str, UploadLine] = WeakValueDictionary()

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
        *,
        address: str,
    ) -> Deck | None:
        """Adds a deck. If it comes in parts, all but the last have `more`, and give null."""
        name, uploads = deck_name(name), self._uploads
        parts = uploads.of(caller.id, _CARDS) if offset else uploads.begin(caller.id, _CARDS, name)
        if parts is None or parts.label != name or offset > parts.cards:
            raise incomplete(_CARDS.noun)
        lines = msgspec.json.Encoder().encode_lines([(card.front, card.back) for card in cards])
        start = parts.size if offset == parts.cards else _start_of_line(parts.path, offset)
        if offset + len(cards) > MAX_CARDS or start + len(lines) > _MOST_BYTES_OF_CARDS:
            uploads.drop(parts)
            message = f"A deck may have {MAX_CARDS:,} cards, in {MAX_TEXT_MB} MB."
            raise Refusal("limit", message, "upload_too_large", cards=MAX_CARDS, mb=MAX_TEXT_MB)
        uploads.write(parts, lines, start)
        parts.cards = offset + len(cards)
        if more:
            await self._line_of(address).hold(parts.is_large, parts.order, len(lines))
            return None
        with uploads.reading(parts):
            uploads.drop(parts)
            upload = await self._in_turn(address, parts, _from_lines)
        return await self._decks.add(caller, name, upload, private, replace)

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
        if size > MAX_TEXT_MB << 20:
            message = f"That file is over {MAX_TEXT_MB} MB. Export it without media."
            raise Refusal("limit", message, "deck_file_too_large", mb=MAX_TEXT_MB)
        try:
            part = b64decode(data, validate=True)
        except ValueError:
            raise Refusal("invalid", "The data must be base64.", "not_base64") from None
        if offset + len(part) > size:
            raise Refusal("invalid", "That is more than the file's size.", "part_past_the_end")
        uploads, label = self._uploads, (size, file_name.lower().endswith(".csv"))
        parts = uploads.of(caller.id, _FILE) if offset else uploads.begin(caller.id, _FILE, label)
        if parts is None or parts.label[0] != size or offset > parts.size:
            raise incomplete(_FILE.noun)
        uploads.write(parts, part, offset)
        await self._line_of(address).hold(parts.is_large, parts.order, len(part))

    @remote(read_only=True, timeout=600)
    async def read_deck_file(
        self, caller: Caller, choices: Data | None = None, *, address: str
    ) -> DeckPreview:
        """Shows how the file that was sent would be read. `choices` overrule the hall's guesses."""
        chosen, parts = _checked(choices or {}), self._whole_file(caller)
        with self._uploads.reading(parts):
            return await self._in_turn(address, parts, _preview, chosen, parts.label[1])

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
            upload = await self._in_turn(address, parts, _from_file, chosen, parts.label[1])
        deck = await self._decks.add(caller, name, upload, private, replace)
        self._uploads.drop(parts)
        return deck

    def _line_of(self, address: str) -> UploadLine:
        return self._lines.setdefault(address, UploadLine())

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
        job = Job(_with_content, parts.path, parts.kind.noun, read, *arguments)
        async with self._line_of(address).reading(parts.is_large):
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


def _with_content(path: Path, noun: str, read: Callable[..., object], *arguments: object) -> object:
    try:
        content = path.read_bytes()
    except OSError:  # Its player has deleted their account.
        raise incomplete(noun) from None
    return read(content, *arguments)


def _preview(content: bytes, choices: Choices, named_csv: bool) -> DeckPreview:
    reading = read_deck(content, choices, named_csv)
    cards, skipped = reading.cards, reading.skipped
    return DeckPreview(
        len(cards),
        cards[:_CARDS_SHOWN],
        len(skipped),
        skipped[:_SKIPPED_SHOWN],
        reading.read_as,
        reading.decisions,
    )


def _from_file(content: bytes, choices: Choices, named_csv: bool) -> Upload:
    return Upload.of(*checked_csv(read_deck(content, choices, named_csv).cards))


def _from_lines(content: bytes) -> Upload:
    faces = msgspec.json.Decoder(tuple[str, str]).decode_lines(content)
    return Upload.of(*checked_csv([Flashcard(*pair) for pair in faces]))
