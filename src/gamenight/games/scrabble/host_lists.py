"""The host's own word lists, as people save them.

Tables use a tidied copy that is named after its contents, so the original can change or go.
"""

import codecs
import hashlib
import os
import re
import tempfile
import unicodedata
from functools import lru_cache
from pathlib import Path

from gamenight.engine import Refusal
from gamenight.engine.shelf import Shelf
from gamenight.games.scrabble.language import Language
from gamenight.games.scrabble.word_list import LONGEST_WORD, kept_key, path_of

_shelf = Shelf[Path]((".txt",), lambda path: path, most_mb=32)
# What may follow a word on its line: a definition, a count, a spelling checker's flags.
_AFTER_WORD = re.compile(r"[\s,;:/|]+")
_NOT_ONLY_WORDS = re.compile(r'[ \t,;:/|"#]')


def host_lists(data_folder: Path) -> dict[str, Path]:
    return _shelf.items(data_folder / "words")


def keep_copy(source: Path, language: Language, data_folder: Path) -> str:
    """Returns the copy's key. It is slow the first time, so it belongs in a job."""
    try:
        letters, read_as = "".join(language.letters), tuple(language.read_as.items())
        tidy = _tidy(source.read_bytes(), letters, read_as)
        if not tidy:
            raise Refusal("invalid", f"{source.name} is not a list of {language.title} words.")
        key = kept_key(hashlib.sha256(tidy).hexdigest()[:20])
        _write_once(path_of(key, data_folder), tidy)
    except OSError as error:
        raise Refusal("limit", f"The hall can't copy {source.name}: {error.strerror}.") from None
    return key


def _write_once(path: Path, content: bytes) -> None:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            with (draft := Path(folder, path.name)).open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)


@lru_cache(maxsize=2)
def _tidy(content: bytes, letters: str, read_as: tuple[tuple[str, str], ...]) -> bytes:
    """Empty if most of it is not words of these letters."""
    entries = _entries(unicodedata.normalize("NFC", _decoded(content, letters)))
    is_word = re.compile(f"[{letters}]{{2,{LONGEST_WORD}}}").fullmatch
    words = [word for word in map(str.lower, entries) if is_word(word)]
    if 2 * len(words) <= len(entries):
        return b""
    for letter, plain in read_as:
        words += [word.replace(letter, plain) for word in words if letter in word]
    return "".join(word + "\n" for word in dict.fromkeys(sorted(words))).encode()


def _decoded(content: bytes, letters: str) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        codes = ("utf-8-sig", "cp1252", "cp1251", "cp1250")
        readings = (content.decode(code, "replace") for code in codes)
        return max(readings, key=lambda text: sum(map(text[:100_000].lower().count, letters)))


def _entries(text: str) -> list[str]:
    entries = _first_words(text) if _NOT_ONLY_WORDS.search(text) else text.split()
    lower_case = list(filter(str.islower, entries))
    # Among lower-case words, capitals mark names and abbreviations.
    return lower_case if 2 * len(lower_case) > len(entries) else entries


def _first_words(text: str) -> list[str]:
    lines = [line.strip(' \t,;"') for line in text.splitlines()]
    lines = [line for line in lines if line and not line.startswith("#")]
    parts = [_AFTER_WORD.split(line, maxsplit=1) for line in lines]
    if 2 * sum(len(one) > 1 for one in parts) <= len(parts):
        # Here a line of several words is a title or a phrase, and its first word means nothing.
        parts = [one for one, line in zip(parts, lines, strict=True) if " " not in line]
    return [one[0].strip('"') for one in parts]
