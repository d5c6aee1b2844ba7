"""The pictures and sounds of a file's rows: finding them in the cells, and having them stored."""

import html
import re
import time
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from urllib.parse import unquote

from msgspec.structs import replace

from gamenight.engine import Phrase, Refusal, phrase
from gamenight.flashcards.model import Flashcard, text_of_face
from gamenight.media.files import MediaFiles
from gamenight.media.model import is_picture, is_sound

COLUMNS = ("front picture", "front sound", "back picture", "back sound")
"""Where a deck that the hall has written keeps them."""
MOST_FILES = 1000

_SECONDS = 40  # A worker has a minute.
_PICTURE = re.compile(r"""<img\b[^<>]*?\bsrc=(?:"([^"]*)"|'([^']*)'|([^\s<>]+))""", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:([^\[\]]*)\]")
_KINDS = ((_PICTURE, is_picture), (_SOUND, is_sound))

Paths = list[str | None]
"""For one card, in the order of `COLUMNS`."""


def without_common_question(cards: list[Flashcard]) -> list[Flashcard]:
    """Where most fronts say "What is this?" beside their pictures, those words tell none apart."""
    asking = Counter(card.front for card in cards if card.front_picture or card.front_sound)
    [(question, count)] = asking.most_common(1) or [("", 0)]
    if count < 3 or 2 * count <= len(cards):
        return cards
    return [
        replace(card, front=text_of_face("", *card.paths[:2]) or question)
        if card.front == question
        else card
        for card in cards
    ]


class Attachments:
    """Gives each row's paths. With no `files` it stores nothing, and trusts a hall's own."""

    def __init__(
        self, files: MediaFiles | None = None, read: Callable[[str], bytes | None] | None = None
    ) -> None:
        """`read` gives the file of that name in the deck's package, if it has one."""
        self._files, self._read = files, read
        self._stored: dict[str, str | None] = {}
        self._tried, self._until = 0, time.monotonic() + _SECONDS
        self._unusable: list[str] = []
        self._too_many = 0

    def of_own_row(self, cells: Mapping[str, str]) -> Paths:
        """By the names of their columns."""
        found: Paths = []
        for column, (_, is_kind) in zip(COLUMNS, _KINDS * 2, strict=True):
            cell, files = str(cells.get(column, "")).strip(), self._files
            if not is_kind(cell) or files is None or files.has(cell):
                found.append(cell if is_kind(cell) else None)
            elif (
                self._read is None and files.is_scratch
            ):  # The hall that it is sent to may have it.
                found.append(cell)
            else:
                found.append(self._path_of(cell.removeprefix("/"), is_kind))
        return found

    def of_note(self, faces: Sequence[str], cells: Sequence[str]) -> Paths:
        """In a field of its own, a picture is taken for the back, and a sound for the front."""
        if self._read is None or self._files is None:
            return [None] * len(COLUMNS)
        found = [self._first(face, kind) for face in faces for kind in (0, 1)]
        others = " ".join(cell for cell in cells if cell not in faces)
        if not (found[0] or found[2]):
            found[2] = self._first(others, 0)
        if not (found[1] or found[3]):
            found[1] = self._first(others, 1)
        return found

    def decisions(self) -> list[Phrase]:
        kept, unusable = len(set(filter(None, self._stored.values()))), len(self._unusable)
        said = [
            phrase("{count} picture or sound", "{count} pictures and sounds", count=kept),
            phrase(
                "{count} picture or sound can't be used: {name}",
                "{count} pictures and sounds can't be used, such as {name}",
                count=unusable,
                name=self._unusable[0][:60] if unusable else "",
            ),
            phrase(
                "{count} picture or sound is past the limit; split the deck to keep it",
                "{count} pictures and sounds are past the limit; split the deck to keep them",
                count=self._too_many,
            ),
        ]
        return [
            it for it, count in zip(said, (kept, unusable, self._too_many), strict=True) if count
        ]

    def _first(self, text: str, kind: int) -> str | None:
        pattern, is_kind = _KINDS[kind]
        found = pattern.search(text)
        return found and self._path_of(html.unescape("".join(found.groups(""))), is_kind)

    def _path_of(self, name: str, is_kind: Callable[[str], bool]) -> str | None:
        if name not in self._stored:
            self._stored[name] = self._store(unicodedata.normalize("NFC", name)) if name else None
        path = self._stored[name]
        return path if path and is_kind(path) else None

    def _store(self, name: str) -> str | None:
        if self._read is None or self._files is None:
            self._unusable.append(name)
            return None
        if self._tried >= MOST_FILES or time.monotonic() > self._until:
            self._too_many += 1
            return None
        try:
            if content := self._read(name) or self._read(unquote(name)):
                self._tried += 1
                return self._files.add(content)
        except Refusal as refusal:
            if refusal.reason in ("media_unwritable", "no_room_for_media"):
                raise
        self._unusable.append(name)
        return None
