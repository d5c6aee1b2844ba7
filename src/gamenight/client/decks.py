"""Sending a deck that was read from a file on this machine, with its pictures and sounds."""

import hashlib
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from gamenight.client.player import Player
from gamenight.flashcards.model import Flashcard
from gamenight.media.files import MediaFiles


class _Scratch(MediaFiles):
    """A preview reads its file again at each change, in threads that it can't stop."""

    is_scratch = True

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._turn = threading.Lock()  # The cap on memory is the whole process's.
        self._paths: dict[bytes, str] = {}
        self._is_closed = False

    def add(self, content: bytes) -> str:
        with self._turn:
            if self._is_closed:
                raise CancelledError
            if (key := hashlib.sha256(content).digest()) not in self._paths:
                self._paths[key] = super().add(content)
            return self._paths[key]

    def close(self) -> None:
        self._is_closed = True
        with self._turn:
            self._paths.clear()


@contextmanager
def scratch_media() -> Iterator[MediaFiles]:
    """For `read_deck` to keep a package's pictures and sounds in, until they have been sent."""
    with TemporaryDirectory() as folder, closing(_Scratch(Path(folder))) as files:
        yield files


def with_media_sent(me: Player, cards: list[Flashcard], files: MediaFiles) -> list[dict[str, str]]:
    """The cards as `upload_deck` takes them."""

    @cache
    def sent(path: str) -> str:
        return me.send_media(files.file_of(path).read_bytes()) if files.has(path) else path

    kinds = Flashcard.__struct_fields__[2:]
    rows = []
    for card in cards:
        # The hall makes its own stand-ins, which are the same each time that the deck is sent.
        front, back = (bool(it and it.wordless) for it in map(card.media, (0, 1)))
        rows.append(
            {"front": "" if front else card.front, "back": "" if back else card.back}
            | {kind: sent(path) for kind, path in zip(kinds, card.paths, strict=True) if path}
        )
    return rows
