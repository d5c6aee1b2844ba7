"""What is too large for one call, and so comes in parts. They are joined on disk."""

import shutil
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from gamenight.engine import Refusal
from gamenight.flashcards.deck import FOLDER
from gamenight.flashcards.storage import refusing_disk_errors
from gamenight.hall.accounts.events import PlayerDeleted
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.clock import Clock
from gamenight.hall.kernel.events import Events, Tick
from gamenight.hall.kernel.file_writer import FileWriter
from gamenight.hall.media.upload_line import UploadLine

BYTES_OF_ALL = 1 << 30
SMALL_BYTES = 300_000


class Kind(NamedTuple):
    """A player may be sending one thing of each kind."""

    noun: str
    patience_seconds: float


@dataclass(eq=False)
class Parts:
    """What has come so far of one thing."""

    player: int
    kind: Kind
    label: Any
    """Each part repeats it, so that the parts of two uploads are never joined."""
    order: int
    path: Path
    size: int = 0
    cards: int = 0
    expires: float = 0
    readers: int = 0

    @property
    def is_large(self) -> bool:
        return self.size > SMALL_BYTES


def incomplete(noun: str) -> Refusal:
    message = f"The earlier parts of that {noun} are missing. Send it again."
    return Refusal("conflict", message, "upload_incomplete")


def with_content(path: Path, noun: str, read: Callable[..., object], *arguments: object) -> object:
    """A worker's job."""
    try:
        content = path.read_bytes()
    except OSError:  # Its player has deleted their account.
        raise incomplete(noun) from None
    return read(content, *arguments)


class Uploads:
    """Keeps each player's parts in a file, and removes those that are refused or left lying."""

    def __init__(
        self, folder: Path, writer: FileWriter, changes: Changes, events: Events, clock: Clock
    ) -> None:
        self._folder, self._writer, self._clock = folder / FOLDER / ".incoming", writer, clock
        self._latest: dict[tuple[int, Kind], Parts] = {}
        self._order = count()
        self._lines: WeakValueDictionary[str, UploadLine] = WeakValueDictionary()
        self._on_disk: set[Parts] = set()
        """Also those that have been dropped while a reader waits for its turn."""
        shutil.rmtree(self._folder, ignore_errors=True)
        events.subscribe(Tick, self._drop_expired)
        events.subscribe(PlayerDeleted, lambda it: changes.after_commit(self._erase, it.player))

    def line_of(self, address: str) -> UploadLine:
        return self._lines.setdefault(address, UploadLine())

    async def take(
        self, player: int, kind: Kind, label: tuple[Any, ...], data: str, offset: int, address: str
    ) -> Parts:
        """A part of a file, in base64. The label begins with the whole file's size."""
        try:
            part = b64decode(data, validate=True)
        except ValueError:
            raise Refusal("invalid", "The data must be base64.", "not_base64") from None
        if offset + len(part) > label[0]:
            raise Refusal("invalid", "That is more than the file's size.", "part_past_the_end")
        parts = self.of(player, kind) if offset else self.begin(player, kind, label)
        if parts is None or parts.label[0] != label[0] or offset > parts.size:
            raise incomplete(kind.noun)
        self.write(parts, part, offset)
        await self.line_of(address).hold(parts.is_large, parts.order, len(part))
        return parts

    def begin(self, player: int, kind: Kind, label: object) -> Parts:
        if earlier := self.of(player, kind):
            self.drop(earlier)
        order = next(self._order)
        parts = Parts(player, kind, label, order, self._folder / str(order))
        self._latest[player, kind] = parts
        self._on_disk.add(parts)
        return parts

    def of(self, player: int, kind: Kind) -> Parts | None:
        return self._latest.get((player, kind))

    def write(self, parts: Parts, part: bytes, offset: int) -> None:
        """A part that comes twice replaces itself. If one is refused, all of them are dropped."""
        size = offset + len(part)
        try:
            if size - parts.size + sum(one.size for one in self._on_disk) > BYTES_OF_ALL:
                message = "Too many decks are on their way. Send it again in a few minutes."
                raise Refusal("limit", message, "uploads_busy")
            # On the loop, since with no `fsync` it costs less than handing it to a thread.
            with refusing_disk_errors():
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                with parts.path.open("r+b" if offset else "wb") as file:
                    file.seek(offset)
                    file.write(part)
                    file.truncate()
        except Refusal:
            self.drop(parts)
            raise
        parts.size, parts.expires = size, self._clock.now() + parts.kind.patience_seconds

    @contextmanager
    def reading(self, parts: Parts) -> Iterator[None]:
        """Keeps the file for as long as its reader has to wait."""
        parts.readers += 1
        try:
            yield
        finally:
            parts.readers -= 1
            parts.expires = self._clock.now() + parts.kind.patience_seconds
            if self.of(parts.player, parts.kind) is not parts:
                self.drop(parts)

    def drop(self, parts: Parts) -> None:
        if self.of(parts.player, parts.kind) is parts:
            del self._latest[parts.player, parts.kind]
        if not parts.readers:
            self._on_disk.discard(parts)
            self._remove(parts.path)

    def _erase(self, player: int) -> None:
        for parts in [one for one in self._on_disk if one.player == player]:
            self.drop(parts)
            self._remove(parts.path)  # Even from under a reader.

    def _drop_expired(self, tick: Tick) -> None:
        now = self._clock.now()
        for parts in [one for one in self._on_disk if one.expires <= now and not one.readers]:
            self.drop(parts)

    def _remove(self, path: Path) -> None:
        def remove() -> None:
            with suppress(OSError):
                path.unlink()

        with suppress(RuntimeError):  # The hall has closed, and its next start removes it.
            self._writer.run(remove)
