"""Files on disk: where a hall keeps them, reading text from them, and writing them safely.

A game may use the names in `__all__`.
"""

import os
import re
import shutil
import sys
import tempfile
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import platformdirs

__all__ = ["decode_text", "write_privately"]

DRAFT = ".gamenight-draft-"
"""How the name of anything begins that is still being written."""
LOCK = "hall.lock"
"""The file in its data folder that a running hall holds."""

_DRAFT_LOCK = ".lock"

LONGEST_NAME = 40
# What some file system can't have in a name.
_UNFIT = re.compile(r'[/\\:*?"<>|]|^\.|\.$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)

_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
# Those that people's programs save. Each rarer one would only win short files from these.
_CODE_PAGES = (
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("cp932", "euc_jis_2004", "cp949", "gb18030", "big5hkscs"),
    *("iso8859-9", "koi8-r", "cp866", "mac-roman"),
)
# DOS's end of file, and a terminal's escape. One of them makes chardet call a short file binary.
_HARMLESS_CONTROLS = bytes.maketrans(b"\x1a\x1b", b"  ")


def decode_text(
    content: bytes, stated: str | None = None, code_pages: Sequence[str] = _CODE_PAGES
) -> tuple[str, str]:
    """The text of a file that a person has saved, and Python's name for its encoding.

    Unless one is stated, the encoding is a form of Unicode or the likeliest of `code_pages`, which
    must include cp1252. Raises `ValueError` if the content is not text in it, and `LookupError` if
    there is no such encoding as the stated one.
    """
    encoding = stated
    if not encoding:
        import chardet

        guess = chardet.detect(
            content.translate(_HARMLESS_CONTROLS),
            max_bytes=len(content) + 1,  # The first letter that is not ASCII may be the last.
            include_encodings=[*_UNICODE, *code_pages],
            compat_names=False,
        )
        encoding = guess["encoding"] or "utf-8"  # It names none for what begins like a binary file.
    return content.decode(encoding).removeprefix("\ufeff"), encoding


def as_file_name(given: str) -> str | None:
    """Tidied, or None if it would not do for a file's on every system."""
    name = " ".join(unicodedata.normalize("NFC", given).split())
    is_fit = 0 < len(name) <= LONGEST_NAME and name.isprintable() and not _UNFIT.search(name)
    return name if is_fit else None


def usual_data_folder() -> Path:
    """Where a hall keeps its data when no other folder is named."""
    return platformdirs.user_data_path("gamenight") / "hall"


def folder_identity(folder: Path) -> str:
    """The same by whatever path the folder is reached, and another for a copy. Raises `OSError`."""
    status = folder.stat()
    return f"{status.st_dev}:{status.st_ino}"


def flush_to_disk(file: BinaryIO) -> None:
    """On macOS a plain fsync stops at the drive's cache, but not every volume can do more."""
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)


def write_privately(path: Path, content: bytes) -> None:
    """Whole or not at all, and for its owner's eyes alone. Raises `OSError`."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=DRAFT)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            flush_to_disk(file)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """A folder for work in progress. If its process is killed, `remove_drafts` can tell."""
    from filelock import FileLock

    with tempfile.TemporaryDirectory(prefix=DRAFT, dir=parent) as folder, ExitStack() as held:
        with suppress(OSError, NotImplementedError):  # Some network drives have no locks.
            held.enter_context(FileLock(Path(folder, _DRAFT_LOCK)))
        yield Path(folder)


def drafts_in(parent: Path, old_contents: str | None = None) -> list[Path]:
    """Its draft folders. One of an earlier version's holds a file that fits `old_contents`."""
    return [
        path
        for path in parent.glob(".*/")
        if path.name.startswith(DRAFT) or (old_contents and _is_old_draft(path, old_contents))
    ]


def _is_old_draft(path: Path, contents: str) -> bool:
    """Earlier versions named drafts as a person might name a folder, so all of this must fit."""
    return bool(
        re.fullmatch(r"\.[a-z0-9_]{8}", path.name)
        and any(path.glob(contents))
        and not path.stat().st_mode & 0o077
        and not (path / LOCK).exists()
    )


def is_abandoned(draft: Path) -> bool:
    from filelock import FileLock

    try:
        with FileLock(draft / _DRAFT_LOCK, timeout=0):
            return True
    except (OSError, NotImplementedError):
        return False


def remove_drafts(parent: Path, old_contents: str | None = None) -> None:
    """The draft folders that no process is working in."""
    for draft in filter(is_abandoned, drafts_in(parent, old_contents)):
        shutil.rmtree(draft, ignore_errors=True)
