"""The folder in which a hall keeps each picture and sound once, under a name from its content."""

import hmac
import os
import secrets
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile, is_zipfile

from gamenight.engine import Refusal
from gamenight.files import write_privately
from gamenight.media.encoding import encoded
from gamenight.media.model import FOLDER, MB_PER_PLAYER, PATH

_LARGEST_PART = 100 << 20


class MediaFiles:
    """The hall, its workers and the commands may all use it at once."""

    is_scratch = False
    """It is no hall's, and holds files only until they have been sent to one."""

    def __init__(self, data_folder: Path, has_room: bool = True) -> None:
        self._data, self._folder, self._has_room = data_folder, data_folder / FOLDER, has_room

    def require_room(self) -> None:
        if not self._has_room:
            message = (
                f"A player may keep {MB_PER_PLAYER} MB of pictures and sounds. Remove some first."
            )
            raise Refusal("limit", message, "no_room_for_media", most_mb=MB_PER_PLAYER)

    def add(self, content: bytes) -> str:
        """Stores it as it is once re-encoded, and gives its path."""
        self.require_room()
        small, ending = encoded(content)
        with refusing_disk_errors():
            path = f"/{FOLDER}/{hmac.digest(self._key(), small, 'sha256')[:16].hex()}.{ending}"
            try:
                os.utime(self.file_of(path))  # It is new again, and so is not cleared away.
            except FileNotFoundError:
                write_privately(self.file_of(path), small)
        return path

    def file_of(self, path: str) -> Path:
        if not PATH.fullmatch(path):
            raise missing_media()
        return self._data / path.removeprefix("/")

    def has(self, path: str) -> bool:
        return bool(PATH.fullmatch(path)) and self.file_of(path).is_file()

    def sizes_and_times(self) -> dict[str, tuple[int, float]]:
        found = {}
        for file in self._folder.glob("*"):
            if PATH.fullmatch(path := f"/{FOLDER}/{file.name}"):
                with suppress(OSError):
                    found[path] = ((status := file.stat()).st_size, status.st_mtime)
        return found

    def remove(self, path: str) -> None:
        with suppress(OSError):  # Windows refuses while it is being sent. The next sweep has it.
            self.file_of(path).unlink()

    def _key(self) -> bytes:
        """With it in each name, even someone who has the same photo can't work out its address."""
        key = self._folder / "key"
        if not key.exists():
            from filelock import FileLock

            self._data.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder.mkdir(mode=0o700, exist_ok=True)
            with FileLock(self._folder / ".lock"):
                if not key.exists():
                    write_privately(key, secrets.token_bytes(32))
        return key.read_bytes()


def paths_named_in(file: Path) -> set[str]:
    """From its bytes, so that a deck or a set keeps its files while it has a mistake in it."""
    try:
        if not is_zipfile(file):
            return set(PATH.findall(file.read_bytes().replace(b"\0", b"").decode("latin-1")))
        with ZipFile(file) as book:
            parts = (it for it in book.infolist() if it.file_size < _LARGEST_PART)
            return {path for it in parts for path in PATH.findall(book.read(it).decode("latin-1"))}
    except (FileNotFoundError, IsADirectoryError, BadZipFile, RuntimeError, zlib.error):
        return set()


def missing_media() -> Refusal:
    message = "The hall does not have one of those pictures or sounds. Add it again."
    return Refusal("not_found", message, "media_missing")


@contextmanager
def refusing_disk_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"The hall's pictures and sounds can't be changed: {error.strerror}."
        raise Refusal("limit", message, "media_unwritable", detail=error.strerror) from None
