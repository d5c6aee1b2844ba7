"""Opens the data folder for one hall alone, and gathers changes into transactions."""

import logging
import os
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec
from filelock import FileLock, Timeout

from gamenight.engine.errors import SetupError
from gamenight.files import LOCK
from gamenight.store.schema import APPLICATION_ID, MIGRATIONS, SCHEMA_ONLY

log = logging.getLogger(__name__)

FILE_NAME = "hall.sqlite3"

DatabaseError = sqlite3.Error

_BUSY_SECONDS = 1
_PRAGMAS = (
    "fullfsync = ON",  # On macOS a plain fsync stops at the drive's cache.
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# Up to this size, reading it all at the start takes a fraction of a second.
_CHECKED_AT_ONCE_MB = 32


class WriteFailed(Exception):
    """The database would not take a statement, or a commit."""


class Database:
    """The hall's one connection that writes.

    Writes belong to a change, which is kept or dropped whole. Kept changes share a transaction.
    Reads see them at once, and the disk has them after `commit`.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.dirty = False
        """Some kept changes have not been committed."""
        self.damage: str | None = None
        """Once it is set, nothing more is written."""
        self.checked = False
        self._unsent: list[tuple[str, tuple[object, ...]]] | None = None
        """The open change's writes. They wait, since a change of one needs no savepoint."""
        self._has_savepoint = False
        self._fault: Exception | None = None
        """Dooms the open change, even if its code has caught it."""
        self._spoiled = False
        """The transaction holds what it should not, and a rollback has yet to succeed."""
        with ExitStack() as opened:
            try:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                opened.enter_context(FileLock(folder / LOCK, timeout=0))
                if self.path.exists():
                    self._inspect()
                self.path.touch(mode=0o600)
                self._sql = sqlite3.connect(self.path, isolation_level=None, timeout=_BUSY_SECONDS)
                opened.callback(self._sql.close)
                self._cursor = self._sql.cursor()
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
        if self._unsent:
            self._send(is_all=False)
        return self._execute(statement, values)

    def write(self, statement: str, *values: object) -> None:
        """`WriteFailed` comes later, from the change's next `read` or from `keep_change`."""
        if self._unsent is None:
            raise RuntimeError("The database was written to outside a change.")
        self._unsent.append((statement, values))

    def begin_change(self) -> None:
        self._unsent = []

    def keep_change(self) -> None:
        if self._fault:
            raise WriteFailed(self.damage or self._fault)
        if self._unsent or self._has_savepoint:
            self._send(is_all=True)
            self.dirty = True
        self._unsent, self._has_savepoint = None, False

    def drop_change(self) -> None:
        """Look at `has_lost_changes` afterwards."""
        if not self.dirty:
            self.roll_back()
        elif self._has_savepoint:
            try:
                self._execute("ROLLBACK TO change")
                self._execute("RELEASE change")
            except sqlite3.Error:
                self._spoiled = True
        self._unsent, self._has_savepoint, self._fault = None, False, None

    @property
    def has_lost_changes(self) -> bool:
        """SQLite answers some faults, such as a full disk, by ending the whole transaction."""
        return self.dirty and (self._spoiled or not self._sql.in_transaction)

    def commit(self) -> None:
        """If it raises `WriteFailed`, call `roll_back`."""
        self._write("COMMIT")
        self.dirty = False

    def roll_back(self) -> None:
        self.dirty, self._spoiled = False, True
        with suppress(sqlite3.Error):
            self._clear_spoiled()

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

    def _send(self, is_all: bool) -> None:
        """`is_all` says that the change has no more writes to come."""
        statements, self._unsent = self._unsent or [], []
        if not self._has_savepoint:
            if not self.dirty:
                self._write("BEGIN IMMEDIATE")
            if len(statements) > 1 or not is_all:
                self._write("SAVEPOINT change")
                self._has_savepoint = True
        for statement, values in statements:
            self._write(statement, values)
        if self._has_savepoint and is_all:
            self._write("RELEASE change")

    def _write(self, statement: str, values: tuple[object, ...] = ()) -> None:
        if self.damage or self._fault or (self.dirty and not self._sql.in_transaction):
            raise WriteFailed(self.damage or self._fault or "the transaction was cut short")
        try:
            self._execute(statement, values)
        except Exception as error:  # Even a value that can't be stored.
            raise WriteFailed(self.damage or str(error)) from error

    def _execute(self, statement: str, values: tuple[object, ...] = ()) -> list[Any]:
        try:
            if self._spoiled:
                self._clear_spoiled()
            return self._cursor.execute(statement, values).fetchall()
        except Exception as error:
            if self._unsent is not None:
                self._fault = error
            if is_damage(error):
                self.stop_writing(str(error))
            raise

    def _clear_spoiled(self) -> None:
        if self._sql.in_transaction:
            self._cursor.execute("ROLLBACK")
        self._spoiled = False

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
            rewriting = set(range(version + 1, len(MIGRATIONS) + 1)) - SCHEMA_ONLY
            if rewriting or self.path.stat().st_size < _CHECKED_AT_ONCE_MB << 20:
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


def as_json(value: object) -> str:
    """For a column that holds a record."""
    return msgspec.json.encode(value).decode()


def open_to_read(path: Path) -> sqlite3.Connection:
    # Not `as_uri`, which makes a host of the server in \\server\share. SQLite refuses that.
    uri = f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode=ro"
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
