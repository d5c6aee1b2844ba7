"""A data folder as one zip file, made while its hall runs, and a folder made from one."""

import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from gamenight.engine import Refusal
from gamenight.engine.errors import SetupError
from gamenight.files import (
    DRAFT,
    LOCK,
    draft_folder,
    drafts_in,
    flush_to_disk,
    is_abandoned,
    remove_drafts,
)
from gamenight.store.database import FILE_NAME
from gamenight.store.snapshot import snapshot

FOLDER = "backups"

# A host may keep anything else in the folder, so these are named, and the rest is left out.
_FOLDERS = ("decks", "media", "pictures", "tls")
_LOOSE_DECKS = (".csv", ".tsv", ".txt", ".xlsx", ".apkg")
# A hall that is refused its start leaves these.
_NOT_DATA = ("hall.log", LOCK)
# Notes in a draft, for whoever finds it after a kill.
_OTHER_DRAFT_IN, _NAMES_MOVED = ".other-draft-in", ".names-moved"


def back_up(folder: Path, target: Path, game_folders: Iterable[str]) -> None:
    if os.path.lexists(target):
        message = f"{target} exists already, and a backup replaces nothing."
        raise Refusal("conflict", message, "backup_exists", path=target)
    try:
        if target.parent == folder / FOLDER:
            target.parent.mkdir(mode=0o700, exist_ok=True)
        remove_drafts(target.parent)
        with _noted(folder, target.parent), draft_folder(target.parent) as scratch:
            database, draft = scratch / FILE_NAME, scratch / "draft"
            with snapshot(folder) as stored:
                stored.copy_to(database)
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                with ZipFile(
                    file, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
                ) as archive:
                    archive.write(database, FILE_NAME)
                    # After the database, so that every word list that its tables use is there.
                    for path in _files(folder, sorted({*_FOLDERS, *game_folders})):
                        with suppress(FileNotFoundError):
                            archive.write(path, path.relative_to(folder))
                flush_to_disk(file)
            draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        why = getattr(error, "strerror", None) or error
        message = f"Can't write the backup {target}: {why}."
        raise Refusal("limit", message, "backup_failed", path=target, why=why) from None


@contextmanager
def _noted(folder: Path, elsewhere: Path) -> Iterator[None]:
    """A backup may go anywhere, so the hall's next start has to be told where to look."""
    with ExitStack() as held:
        with suppress(OSError):  # A hall whose disk is full is one to back up.
            note = held.enter_context(draft_folder(folder)) / _OTHER_DRAFT_IN
            note.write_bytes(os.fsencode(elsewhere.absolute()))
        yield


def remove_leftovers(folder: Path) -> None:
    """What a hall that was killed was writing. For its next start, once it has the folder."""
    for draft in drafts_in(folder):
        with suppress(OSError, ValueError):
            remove_drafts(Path(os.fsdecode((draft / _OTHER_DRAFT_IN).read_bytes())))
    remove_drafts(folder)
    remove_drafts(folder / FOLDER, FILE_NAME)
    for path in folder.glob(f"{DRAFT}*"):
        with suppress(OSError):
            path.unlink()


def check_restored(folder: Path) -> None:
    """A hall must not start empty where its host believes that there is a backup's."""
    if _restores_in(folder):
        raise SetupError(
            f"A backup has not been restored in full into {folder}. "
            "Run `gamenight restore` again, or choose another folder with --data."
        )


def _restores_in(folder: Path) -> list[Path]:
    """The database is moved in last, so with it there the folder is whole."""
    try:
        return [] if (folder / FILE_NAME).exists() else drafts_in(folder, FILE_NAME)
    except OSError:
        return []


def _undo_restore(draft: Path) -> None:
    """Takes what was moved into the folder back into the draft."""
    with suppress(FileNotFoundError):
        moved = (draft / _NAMES_MOVED).read_bytes().split(b"\0")
        for path in list(draft.parent.iterdir()):
            if os.fsencode(path.name) in moved:
                path.rename(draft / path.name)


def _files(folder: Path, subfolders: list[str]) -> Iterator[Path]:
    loose = (path for path in folder.iterdir() if path.suffix.lower() in _LOOSE_DECKS)
    for path in [*loose, *(path for name in subfolders for path in (folder / name).rglob("*"))]:
        if path.is_file() and not any(p.startswith(".") for p in path.relative_to(folder).parts):
            yield path


def restore(source: Path, folder: Path) -> None:
    """Into a folder that is new or empty, or that holds only what a killed restore has left."""
    try:
        killed = list(filter(is_abandoned, _restores_in(folder)))
        for draft in killed:
            _undo_restore(draft)
        if any(path not in killed and path.name not in _NOT_DATA for path in folder.glob("*")):
            message = f"{folder} is not empty. Name a new folder with --data."
            raise Refusal("conflict", message, "folder_not_empty", path=folder)
        with ZipFile(source) as archive:
            archive.getinfo(FILE_NAME)
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with draft_folder(folder) as draft:
                for old in killed:
                    shutil.rmtree(old)
                archive.extractall(scratch := draft / "hall")
                with closing(sqlite3.connect(scratch / FILE_NAME)) as database:
                    if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
                        raise BadZipFile
                for path in scratch.rglob("*"):
                    path.chmod(0o700 if path.is_dir() else 0o600)
                names = sorted((path.name for path in scratch.iterdir()), key=FILE_NAME.__eq__)
                (draft / _NAMES_MOVED).write_bytes(b"\0".join(map(os.fsencode, names)))
                try:
                    for name in names:
                        (scratch / name).rename(folder / name)
                except BaseException:
                    _undo_restore(draft)
                    raise
    except (BadZipFile, KeyError, EOFError, RuntimeError, zlib.error, sqlite3.Error):
        message = f"{source} is not a whole backup of a hall."
        raise Refusal("invalid", message, "backup_damaged", path=source) from None
    except OSError as error:
        message = f"Can't restore {source} into {folder}: {error.strerror}."
        raise Refusal("limit", message, "restore_failed", path=folder, why=error.strerror) from None
