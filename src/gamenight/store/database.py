"""Opens the data folder for one hall alone, and gathers writes into transactions."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from gamenight.engine.errors import SetupError
from gamenight.store.schema import APPLICATION_ID, MIGRATIONS

log = logging.getLogger(__name__)

FILE_NAME = "hall.sqlite3"

DatabaseError = sqlite3.Error

_BUSY_SECONDS = 1
_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# Up to this size, reading it all at the start takes a fraction of a second.
_CHECKED_AT_ONCE_MB = 32


class CommitFailed(Exception):
    """Every write since the last commit has been undone."""


class Database:
    """Reads see the writes before them at once. The disk has them only after `commit`."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.on_first_write: Callable[[], object] = lambda: None
        self.dirty = False
        self.if_undone: dict[Callable[[], None], None] = {}
        """What puts memory right if this transaction fails. Each is there once, in order."""
        self.once_saved: list[Callable[[], None]] = []
        self.damage: str | None = None
        """Once it is set, nothing more is written."""
        self.checked = False
        self._failure: Exception | None = None
        self._pending: list[tuple[str, tuple[object, ...]]] = []
        with ExitStack() as opened:
            try:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                opened.enter_context(FileLock(folder / "hall.lock", timeout=0))
                if self.path.exists():
                    self._inspect()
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
                raise self.unusable(error) from None
            self.close = opened.pop_all().close

    def unusable(self, why: object) -> SetupError:
        return SetupError(
            f"Can't use the hall's database {self.path}: {why}. It is untouched. "
            "If it is damaged, `gamenight restore` makes a new data folder from a backup."
        )

    def read(self, statement: str, *values: object) -> list[Any]:
        self._flush()
        try:
            return self._sql.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            self._fail(error)  # The change that needed this can't be finished.
            raise

    def write(self, statement: str, *values: object) -> None:
        """A failure is kept for `commit`, so that no caller has to undo half a change."""
        if not self.dirty:
            self.dirty = True
            self._pending.append(("BEGIN IMMEDIATE", ()))
            self.on_first_write()
        self._pending.append((statement, values))

    def commit(self) -> None:
        self._flush()
        if self._failure is None and self.damage is None:
            try:
                self._sql.commit()
            except sqlite3.Error as error:
                self._fail(error)
        failure, self._failure, self.dirty = self.damage or self._failure, None, False
        saved, self.once_saved = self.once_saved, []
        if failure:
            with suppress(sqlite3.Error):
                self._sql.rollback()
            raise CommitFailed(str(failure))
        self.if_undone.clear()
        for follow_up in saved:
            try:
                follow_up()
            except Exception:  # Those who wait for this commit must still be told of it.
                log.exception("Something that follows a commit failed")

    def give_up(self, why: str) -> None:
        """Makes this transaction fail."""
        self._fail(sqlite3.Error(why))

    def stop_writing(self, damage: str) -> None:
        if self.damage is None:
            self.damage = f"the database is damaged ({damage})"
            log.error("%s: %s. Nothing more is written. Restore a backup.", self.path, self.damage)

    def empty_the_journal(self) -> None:
        """It still holds what has been deleted. If a backup is reading it, that stays for now."""
        with suppress(sqlite3.Error):
            self._sql.execute("PRAGMA busy_timeout = 0")
            try:
                self._sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                self._sql.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")

    def _flush(self) -> None:
        """Writes wait for the next read or commit, since SQLite is quicker with a run of them."""
        pending, self._pending = self._pending, []
        if self._failure is None and self.damage is None:
            try:
                for statement, run in groupby(pending, itemgetter(0)):
                    rows = [values for _, values in run]
                    if len(rows) == 1:
                        self._sql.execute(statement, rows[0])
                    else:
                        self._sql.executemany(statement, rows)
            except Exception as error:  # Even a value that can't be stored fails the whole.
                self._fail(error)

    def _fail(self, error: Exception) -> None:
        if self.dirty:
            self._failure = self._failure or error
        if is_damage(error):
            self.stop_writing(str(error))

    def _inspect(self) -> None:
        """On a connection that can't write, not even to fold its journal in as it closes."""
        with closing(open_to_read(self.path)) as sql:
            [version], [application] = (
                sql.execute(f"PRAGMA {name}").fetchone()
                for name in ("user_version", "application_id")
            )
            if (
                application != APPLICATION_ID
                and sql.execute("SELECT 1 FROM sqlite_master").fetchone()
            ):
                raise SetupError(f"{self.path} is some other program's database. It is untouched.")
            if version > len(MIGRATIONS):
                raise SetupError(f"{self.path} is from a newer Gamenight. Upgrade to open it.")
            if version < len(MIGRATIONS) or self.path.stat().st_size < _CHECKED_AT_ONCE_MB << 20:
                if damage := damage_in(sql):
                    raise self.unusable(damage)
                self.checked = True

    def _migrate(self) -> None:
        [(version,)] = self.read("PRAGMA user_version")
        self.checked |= version == 0
        for pragma in _PRAGMAS:
            self._sql.execute(f"PRAGMA {pragma}")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            self._sql.executescript(
                f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT;"
            )


def open_to_read(path: Path) -> sqlite3.Connection:
    uri = path.absolute().as_uri() + "?mode=ro"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def damage_in(sql: sqlite3.Connection) -> str | None:
    """Reads every page."""
    try:
        [verdict] = sql.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
        verdict = str(error)
    return None if verdict == "ok" else str(verdict.splitlines()[-1])
