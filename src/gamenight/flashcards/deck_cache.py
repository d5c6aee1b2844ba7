"""Keeps the cards of the decks that were used last in memory, and reads any other when asked.

A list of decks needs only their names and sizes, so a hall may offer more than it could hold.
"""

import csv
import hashlib
import io
import logging
import os
import re
import zlib
from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from threading import Lock, RLock
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from gamenight.engine import Refusal, quoted
from gamenight.flashcards.dealing import largest_deal
from gamenight.flashcards.deck import Deck, Key
from gamenight.flashcards.formulas import from_text_cell
from gamenight.flashcards.model import (
    NO_LANGUAGES,
    Choices,
    DeckError,
    Flashcard,
    Languages,
    Reading,
    languages_in,
    paths_in,
)
from gamenight.flashcards.reader import read_deck

log = logging.getLogger(__name__)

T = TypeVar("T")

SHIPPED = Path(str(files("gamenight.decks")))

_BYTES_OF_CARDS, _BYTES_OF_INDEXES = 48 << 20, 16 << 20
# Measured, with the keys that a `Deck` works out.
_BYTES_OF_A_CARD, _BYTES_OF_A_LETTER, _BYTES_OF_AN_ENTRY = 500, 3, 1000
_WARNINGS_FOR_A_FILE = 20
_UPLOAD_HEADING = re.compile(
    rb"\xef\xbb\xbf(?:#html:false\r\n)?(?:#languages:([\w-]+ [\w-]+)\r\n)?"
    rb'front,back(?:,front picture,front sound,back picture,back sound)?\r\n(?=")'
)
_LANGUAGES_OF_SHIPPED = {"german": ("de", "en"), "spanish": ("es", "en"), "thai": ("th", "en")}


class Index(NamedTuple):
    """Four bytes for each distinct card of a deck, which rule out nearly any card not in it."""

    hashes: "array[int]"

    @classmethod
    def of(cls, deck: Deck) -> "Index":
        return cls(array("I", sorted(hashes_of(deck.by_key))))

    def may_have_any(self, wanted: Iterable[int]) -> bool:
        own, last = self.hashes, len(self.hashes) - 1
        return any(own[bisect_left(own, one, hi=last)] == one for one in wanted)


def hashes_of(keys: Iterable[Key]) -> list[int]:
    return [zlib.crc32(f"{front}\n{back}".encode(errors="replace")) for front, back in keys]


class Upload(NamedTuple):
    """A player's deck as a file, with what a worker has found out so that the hall need not."""

    content: bytes
    digest: bytes
    deck_index: Index
    is_plain: bool
    most_pairs: int
    paths: frozenset[str]
    """Of its pictures and sounds."""

    @classmethod
    def of(cls, content: bytes, cards: list[Flashcard]) -> "Upload":
        deck, is_plain = Deck(Path(), cards), _plain_cards(content) == cards
        paths = paths_in(cards)
        return cls(content, _digest(content), Index.of(deck), is_plain, deck.most_pairs, paths)


class Contents:
    """What is always known of a file. Uploads with the same bytes share one."""

    def __init__(self, key: object, count: int, most_pairs: int, languages: Languages) -> None:
        self.key, self.count, self.most_pairs = key, count, most_pairs
        self.languages = languages
        self.stamp = key if isinstance(key, bytes) else os.urandom(8)
        """No other contents have it."""
        self.is_plain = False
        """Its rows are known to be its cards, so it can be read many times as quickly."""
        self.reading = RLock()


def _size_of(deck: Deck) -> int:
    letters = sum(len(card.front) + len(card.back) for card in deck.cards)
    size = _BYTES_OF_AN_ENTRY + len(deck.cards) * _BYTES_OF_A_CARD + letters * _BYTES_OF_A_LETTER
    return min(size, _BYTES_OF_CARDS)  # The very largest is kept, alone.


_lock = Lock()
_contents: WeakValueDictionary[object, Contents] = WeakValueDictionary()
_decks: LRUCache[object, Deck] = LRUCache(_BYTES_OF_CARDS, _size_of)
_indexes: LRUCache[object, Index] = LRUCache(
    _BYTES_OF_INDEXES, lambda index: _BYTES_OF_AN_ENTRY + 4 * len(index.hashes)
)


class StoredDeck(Deck):
    """A deck that fetches its cards when they are first wanted, which belongs off the loop."""

    def __init__(self, path: Path, contents: Contents) -> None:
        self.name, self.path, self._contents = path.stem, path, contents
        self.count, self.languages = contents.count, contents.languages
        self._deck: Deck | None = None

    @property
    def cards(self) -> list[Flashcard]:  # type: ignore[override]
        return self._opened.cards

    @property
    def by_key(self) -> dict[Key, Flashcard]:
        return self._opened.by_key

    @property
    def by_lone_face(self) -> tuple[dict[str, Key], ...]:
        return self._opened.by_lone_face

    @property
    def most_pairs(self) -> int:
        return self._contents.most_pairs

    @property
    def version(self) -> str:
        """Of an upload: it changes with its cards, its languages, and whom it is for."""
        return _digest(self._contents.stamp + bytes([self.is_private])).hex()[:16]

    def holds(self, upload: Upload) -> bool:
        return self._contents.key == upload.digest

    @property
    def index(self) -> Index:
        return self._cached(_indexes, lambda: Index.of(self._opened))

    @property
    def _opened(self) -> Deck:
        # Not a `cached_property`, which in Python 3.11 would hold one lock for all decks meanwhile.
        self._deck = self._deck or self._cached(_decks, self._read_again)
        return self._deck

    def _cached(self, cache: LRUCache[object, T], make: Callable[[], T]) -> T:
        contents = self._contents
        with contents.reading:
            with _lock:
                found = cache.get(contents.key)
            if found is None:
                found = make()
                # If the file has been replaced since it was listed, that is another's key.
                if self._contents is contents:
                    with _lock:
                        cache[contents.key] = found
            return found

    def _read_again(self) -> Deck:
        try:
            if not isinstance(self._contents.key, bytes):
                return Deck(self.path, _read(self.path).cards)
            content = self.path.read_bytes()
            if _digest(content) != self._contents.key:
                self._contents = Contents(object(), self.count, self.most_pairs, self.languages)
            if self._contents.is_plain:
                return Deck(Path(), _plain_cards(content))
            cards = read_deck(content, Choices(encoding="utf-8", guess=True), True).cards
        except (OSError, DeckError):
            raise no_such_deck(self.name) from None
        self._contents.is_plain = _plain_cards(content) == cards
        return Deck(Path(), cards)


def no_such_deck(name: str) -> Refusal:
    return Refusal("not_found", f"There is no deck {quoted(name)}.", "deck_not_found", name=name)


def contents_of(path: Path) -> Contents:
    """Raises `ValueError` with the reason why the file is no deck."""
    is_upload = Deck(path, []).uploader is not None and path.suffix == ".csv"
    if is_upload and _UPLOAD_HEADING.match(content := path.read_bytes()):
        digest = _digest(content)
        with _lock:
            known = _contents.get(digest)
        return known or _shared(digest, content, len(largest_deal(_plain_rows(content))))
    try:
        reading = _read(path)
    except DeckError as error:
        raise ValueError(error.why) from None  # The warning names the file.
    for skipped in reading.skipped[:_WARNINGS_FOR_A_FILE]:
        log.warning("%s, line %d, is left out: %s", path, skipped.line, skipped.reason)
    if (more := len(reading.skipped) - _WARNINGS_FOR_A_FILE) > 0:
        log.warning("%s: %d more are left out, which `gamenight deck show` lists", path, more)
    if path.parent == SHIPPED:
        reading.languages = _LANGUAGES_OF_SHIPPED.get(path.stem, NO_LANGUAGES)
    most_pairs = len(largest_deal(reading.cards))
    contents = Contents(object(), len(reading.cards), most_pairs, reading.languages)
    with _lock:
        _contents[contents.key], _decks[contents.key] = contents, Deck(path, reading.cards)
    return contents


def expect(upload: Upload) -> Contents:
    """Notes what is known of a file that is to come. Hold the result until it has been listed."""
    contents = _shared(upload.digest, upload.content, upload.most_pairs)
    with _lock:
        contents.is_plain, _indexes[contents.key] = upload.is_plain, upload.deck_index
    return contents


def drop_unlisted() -> None:
    """Forgets the cards of the files that have gone."""
    with _lock:
        for cache in (_decks, _indexes):
            for key in [key for key in cache if key not in _contents]:
                del cache[key]


def _shared(digest: bytes, content: bytes, most_pairs: int) -> Contents:
    # An upload was checked before it was written, and has one card on each line.
    count = content.count(b"\n", content.index(b'"'))
    heading = _UPLOAD_HEADING.match(content)
    languages = languages_in(heading[1].decode()) if heading and heading[1] else NO_LANGUAGES
    with _lock:
        return _contents.setdefault(digest, Contents(digest, count, most_pairs, languages))


def _read(path: Path) -> Reading:
    # Guessing an encoding loads 25 MB of chardet's models, which a hall's own files don't need.
    is_ours = path.parent == SHIPPED or Deck(path, []).uploader is not None
    return read_deck(path, Choices(encoding="utf-8" if is_ours else None, guess=True))


def _plain_cards(content: bytes) -> list[Flashcard]:
    return list(_plain_rows(content))


def _plain_rows(content: bytes) -> Iterator[Flashcard]:
    """Undoes `as_csv`, without looking for markup. It ends at a row that is not of that kind."""
    lines = io.TextIOWrapper(io.BytesIO(content[content.index(b'"') :]), "utf-8", newline="")
    with suppress(ValueError, csv.Error):
        for front, back, *paths in csv.reader(lines):
            faces = from_text_cell(front), from_text_cell(back)
            yield (
                Flashcard(*faces, *(it or None for it in paths[:4])) if paths else Flashcard(*faces)
            )


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()
