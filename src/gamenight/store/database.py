"""Opens the data folder for one hall alone, and gathers writes into transactions."""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from gamenight.engine.errors import SetupError
from gamenight.store.schema import APPLICATION_ID, MIGRATIONS

FILE_NAME = "hall.sqlite3"

DatabaseError = sqlite3.Error

_BUSY_SECONDS = 1
_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")


class CommitFailed(Exception):
    """Every write since the last commit has been undone."""


class Database:
    """Reads see the writes before them at once. The disk has them only after `commit`."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.on_first_write: Callable[[], object] = lambda: None
        self.dirty = False
        self._failure: sqlite3.Error | None = None
        with ExitStack() as opened:
            try:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                opened.enter_context(FileLock(folder / "hall.lock", timeout=0))
                self.path.touch(mode=0o600)
                self._sql = sqlite3.connect(self.path, isolation_level=None, timeout=_BUSY_SECONDS)
                opened.callback(self._sql.close)
                self._migrate()
            except Timeout:
                raise SetupError(
                    f"Another hall is already using the data folder {folder}. "
                    "Join it with `gamenight play`, or choose another folder with --data."
                ) from None
            except OSError as error:
                raise SetupError(
                    f"Can't write to the data folder {folder}: {error.strerror}. "
                    "Choose another with --data."
                ) from None
            except sqlite3.Error as error:
                raise SetupError(f"Can't open the hall's database {self.path}: {error}.") from None
            self.close = opened.pop_all().close

    def read(self, statement: str, *values: object) -> list[Any]:
        return self._sql.execute(statement, values).fetchall()

    def write(self, statement: str, *values: object) -> None:
        """A failure is kept for `commit`, so that no caller has to undo half a change."""
        first, self.dirty = not self.dirty, True
        if first:
            self.on_first_write()
        if self._failure is None:
            try:
                if first:
                    self._sql.execute("BEGIN IMMEDIATE")
                self._sql.execute(statement, values)
            except sqlite3.Error as error:
                self._failure = error

    def commit(self) -> None:
        failure, self._failure, self.dirty = self._failure, None, False
        if failure is None:
            try:
                self._sql.commit()
                return
            except sqlite3.Error as error:
                failure = error
        self._sql.rollback()
        raise CommitFailed(str(failure))

    def empty_the_journal(self) -> None:
        """It still holds what has been deleted. If a backup is reading it, that stays for now."""
        with suppress(sqlite3.Error):
            self._sql.execute("PRAGMA busy_timeout = 0")
            try:
                self._sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                self._sql.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")

    def _migrate(self) -> None:
        [(version,)] = self.read("PRAGMA user_version")
        [(application,)] = self.read("PRAGMA application_id")
        if application != APPLICATION_ID and self.read("SELECT 1 FROM sqlite_master LIMIT 1"):
            raise SetupError(f"{self.path} is some other program's database. It is untouched.")
        if version > len(MIGRATIONS):
            raise SetupError(f"{self.path} is from a newer Gamenight. Upgrade to open it.")
        for pragma in _PRAGMAS:
            self._sql.execute(f"PRAGMA {pragma}")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            self._sql.executescript(
                f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT;"
            )
