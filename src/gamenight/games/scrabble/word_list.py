"""Word lists as tables use them: sorted text, which is ready as soon as it is read."""

from collections.abc import Iterable
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from gamenight.engine import Refusal
from gamenight.games.scrabble.model import Lists

SHIPPED = Path(__file__).with_name("words")
LONGEST_WORD = 25
_KEPT = "kept/"
_BYTES_LOADED = 64 << 20


class WordList:
    """A word on each line, in lower case and code-point order, which is also UTF-8's byte order."""

    def __init__(self, path: Path) -> None:
        # Git on Windows may have changed the line ends.
        self._lines = path.read_bytes().replace(b"\r", b"")

    def __contains__(self, word: object) -> bool:
        return self._line_of(str(word)) is not None

    def text_without(self, words: Iterable[str]) -> str:
        parts, start = [], 0
        for line in sorted(filter(None, map(self._line_of, words))):
            parts.append(self._lines[start : line[0]])
            start = line[1]
        return b"".join([*parts, self._lines[start:]]).decode()

    def _line_of(self, word: str) -> tuple[int, int] | None:
        lines, wanted = self._lines, word.encode()
        low, high = 0, len(lines)
        while low < high:
            start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
            end = lines.index(b"\n", start)
            if lines[start:end] == wanted:
                return start, end + 1
            low, high = (end + 1, high) if lines[start:end] < wanted else (low, start)
        return None


def kept_key(digest: str) -> str:
    return _KEPT + digest


def path_of(key: str, data_folder: Path) -> Path:
    """A key is the name of a shipped list, or names the copy that is kept of a host's."""
    return (data_folder / "words" if key.startswith(_KEPT) else SHIPPED) / f"{key}.txt"


class ListFiles(NamedTuple):
    """Where a job finds a table's lists."""

    words: Path
    common: Path
    rude: Path | None

    @classmethod
    def of(cls, lists: Lists, data_folder: Path) -> "ListFiles":
        rude = path_of(lists.rude, data_folder) if lists.rude else None
        return cls(path_of(lists.words, data_folder), path_of(lists.common, data_folder), rude)

    @classmethod
    def shipped(cls, language: str) -> "ListFiles":
        return cls(*(SHIPPED / f"{language}{kind}.txt" for kind in ("", ".common", ".rude")))

    def rude_words(self) -> set[str]:
        return set(self.rude.read_text("utf-8").split()) if self.rude else set()


class LoadedLists:
    """The word lists of the tables in play, found by their keys. The latest stay in memory."""

    def __init__(self) -> None:
        self.files: dict[Lists, ListFiles] = {}
        self._paths: dict[str, Path] = {}
        latest = LRUCache[object, WordList](_BYTES_LOADED, lambda words: len(words._lines))
        self._read = cached(latest, lock=Lock())(lambda path: WordList(path))

    def load(self, lists: Lists, data_folder: Path) -> None:
        """The rules need only the one list. Searches run elsewhere, and read their own."""
        files = self.files[lists] = ListFiles.of(lists, data_folder)
        self._paths[lists.words] = files.words
        self[lists.words]

    def __getitem__(self, key: str) -> WordList:
        try:
            return self._read(self._paths[key])
        except (KeyError, OSError):
            raise _missing(key) from None


def _missing(key: str) -> Refusal:
    return Refusal(
        "conflict",
        f"The hall can't read this table's word list, words/{key}.txt.",
        "word_list_missing",
        file=f"words/{key}.txt",
    )
