"""Players, tokens and sign-in codes on disk. Only hashes of secrets come here."""

from msgspec import Struct

from gamenight.store.database import Database


class Player(Struct):
    id: int
    name: str
    name_key: str
    password_hash: str | None


class AccountStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    def players(self) -> list[Player]:
        rows = self._db.read("SELECT id, name, name_key, password_hash FROM players")
        return [Player(*row) for row in rows]

    def add_player(self, player: Player, now: float) -> None:
        self._db.write(
            "INSERT INTO players (id, name, name_key, password_hash, created) VALUES (?,?,?,?,?)",
            player.id,
            player.name,
            player.name_key,
            player.password_hash,
            now,
        )

    def set_password(self, player: int, password_hash: str) -> None:
        self._db.write("UPDATE players SET password_hash = ? WHERE id = ?", password_hash, player)

    def tokens(self) -> dict[bytes, int]:
        return dict(self._db.read("SELECT hash, player FROM tokens"))

    def add_token(self, digest: bytes, player: int, now: float) -> None:
        self._db.write("INSERT INTO tokens VALUES (?, ?, ?)", digest, player, now)

    def set_code(self, player: int, digest: bytes, expires: float) -> None:
        self._db.write("REPLACE INTO sign_in_codes VALUES (?, ?, ?)", player, digest, expires)

    def spend_code(self, player: int, digest: bytes, now: float) -> bool:
        query = "SELECT 1 FROM sign_in_codes WHERE player = ? AND hash = ? AND expires > ?"
        good = bool(self._db.read(query, player, digest, now))
        if good:
            self._db.write("DELETE FROM sign_in_codes WHERE player = ?", player)
        return good

    def presence(self, below: int) -> dict[int, int]:
        return dict(self._db.read("SELECT id, presence FROM players WHERE presence < ?", below))

    def set_presence(self, player: int, stage: int) -> None:
        self._db.write("UPDATE players SET presence = ? WHERE id = ?", stage, player)
