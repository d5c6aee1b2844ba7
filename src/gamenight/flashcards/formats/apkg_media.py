"""The files in a deck's zip, by the names that its cards call them."""

import json
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from zipfile import ZipFile

from gamenight.media.model import MOST_MB

_ZSTD = b"\x28\xb5\x2f\xfd"


class PackedFiles:
    """Anki numbers them, and lists their names in the member `media`. Our own zip names them."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive

    def read(self, name: str) -> bytes | None:
        """None if it is missing or damaged."""
        return self._member(self._members.get(name, name))

    def _member(self, name: str) -> bytes | None:
        """A byte past the limit at most, which is enough for the refusal."""
        import zstandard

        try:
            with self._archive.open(name) as member:
                content = member.read((MOST_MB << 20) + 1)
            if content.startswith(_ZSTD):
                return zstandard.ZstdDecompressor().stream_reader(content).read((MOST_MB << 20) + 1)
        except Exception:  # zipfile and its decompressors have many errors for a damaged file.
            return None
        return content

    @cached_property
    def _members(self) -> dict[str, str]:
        listing = self._member("media") or b"{}"
        try:
            if listing.startswith(b"{"):
                names = dict(json.loads(listing))
            else:
                names = {
                    str(n): next(_fields(it)).decode() for n, it in enumerate(_fields(listing))
                }
            return {unicodedata.normalize("NFC", name): member for member, name in names.items()}
        except (ValueError, TypeError, LookupError, StopIteration, RecursionError):
            return {}


def _fields(message: bytes) -> Iterator[bytes]:
    """The leading ones numbered 1, in Protocol Buffers: a list's entries, or an entry's name."""
    at = 0
    while message[at : at + 1] == b"\n":
        length = 0
        for shift in range(0, 35, 7):
            length |= (message[at := at + 1] & 0x7F) << shift
            if message[at] < 0x80:
                break
        yield message[at + 1 : at + 1 + length]
        at += 1 + length
