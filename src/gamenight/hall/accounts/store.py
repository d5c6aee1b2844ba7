"""Players, tokens and sign-in codes on disk. Of every secret but a card, only a hash comes here."""

from typing import Literal

import msgspec
from msgspec import Struct

from gamenight.store.database import Database
from gamenight.store.snapshot import Snapshot

_COLUMNS = "name, name_key, password_hash, status, muted, email, wants_reminders, reminded, card"
_NEVER_SEEN = 4  # The number of `Stage.FORGOTTEN`.


class Player(Struct, frozen=True, gc=False):
    """One account."""

    id: int
    name: str
    name_key: str
    password_hash: str | None = None
    status: Literal["active", "unclaimed", "banned", "deleted"] = "active"
    """An unclaimed name came with a record file, and is for the first who asks for it."""
    muted: bool = False
    email: str | None = None
    wants_reminders: bool = False
    reminded: float = 0
    card: str | None = None
    """A pupil's. It is kept as it is, so that the card can be printed again."""


class AccountStore:
    """The SQL of players, their tokens, codes, linked accounts and presence."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def players(self) -> list[Player]:
        rows = self._db.read(f"SELECT id, {_COLUMNS} FROM players")
        return [Player(*row) for row in rows]

    def add_player(self, player: Player, now: float) -> None:
        self._db.write(
            f"INSERT INTO players (id, {_COLUMNS}, created, presence)"
            " VALUES (?,?,?,?,?,?,?,?,?,?,?,?)",
            *msgspec.structs.astuple(player),
            now,
            _NEVER_SEEN,
        )

    def save(self, player: Player) -> None:
        self._db.write(
            f"UPDATE players SET ({_COLUMNS}) = (?2,?3,?4,?5,?6,?7,?8,?9,?10) WHERE id = ?1",
            *msgspec.structs.astuple(player),
        )

    def joined(self, player: int) -> float:
        return float(self._db.read("SELECT created FROM players WHERE id = ?", player)[0][0])

    def purge(self) -> None:
        """Takes what has been deleted out of SQLite's journal too."""
        self._db.empty_the_journal()

    def tokens(self) -> dict[bytes, int]:
        return dict(self._db.read("SELECT hash, player FROM tokens"))

    def tokens_of(self, player: int) -> list[bytes]:
        """The oldest first."""
        query = "SELECT hash FROM tokens WHERE player = ? ORDER BY created"
        return [one for (one,) in self._db.read(query, player)]

    def add_token(self, digest: bytes, player: int, now: float) -> None:
        self._db.write("INSERT INTO tokens VALUES (?, ?, ?)", digest, player, now)

    def remove_token(self, digest: bytes) -> None:
        self._db.write("DELETE FROM tokens WHERE hash = ?", digest)

    def holder_of_identity(self, issuer: str, subject: str) -> int | None:
        query = "SELECT player FROM identities WHERE issuer = ? AND subject = ?"
        return next((player for (player,) in self._db.read(query, issuer, subject)), None)

    def identities_of(self, player: int) -> list[tuple[str, str]]:
        return self._db.read("SELECT issuer, subject FROM identities WHERE player = ?", player)

    def add_identity(self, issuer: str, subject: str, player: int) -> None:
        self._db.write("INSERT INTO identities VALUES (?, ?, ?)", issuer, subject, player)

    def remove_identities(self, player: int) -> None:
        self._db.write("DELETE FROM identities WHERE player = ?", player)

    def remove_code(self, player: int) -> None:
        self._db.write("DELETE FROM sign_in_codes WHERE player = ?", player)

    def set_code(self, player: int, digest: bytes, expires: float) -> None:
        self._db.write("REPLACE INTO sign_in_codes VALUES (?, ?, ?)", player, digest, expires)

    def spend_code(self, player: int, digest: bytes, now: float) -> bool:
        query = "SELECT 1 FROM sign_in_codes WHERE player = ? AND hash = ? AND expires > ?"
        good = bool(self._db.read(query, player, digest, now))
        if good:
            self.remove_code(player)
        return good

    def presence(self, below: int) -> dict[int, int]:
        return dict(self._db.read("SELECT id, presence FROM players WHERE presence < ?", below))

    def set_presence(self, player: int, stage: int) -> None:
        self._db.write("UPDATE players SET presence = ? WHERE id = ?", stage, player)


def names_in(stored: Snapshot) -> dict[int, str]:
    """Of all who have not deleted their account."""
    return dict(stored.read("SELECT id, name FROM players WHERE status != 'deleted'"))
