"""Each player's schedule of flashcards."""

from collections.abc import Iterator

import msgspec

from gamenight.flashcards.recall import Studied
from gamenight.store.database import Database, as_json
from gamenight.store.snapshot import Snapshot

_OF_PLAYER = "SELECT record FROM studied WHERE player = ?"

_studied = msgspec.json.Decoder(Studied).decode


class StudyStore:
    """The SQL of what each player has studied."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def studied_by(self, player: int) -> Iterator[Studied]:
        """They are read now and decoded later, so that a long list can be left to a thread."""
        return (_studied(row) for (row,) in self._db.read(_OF_PLAYER, player))

    def due_for(self, player: int, now: float) -> Iterator[Studied]:
        query = f"{_OF_PLAYER} AND json_extract(record, '$.due') <= ?"
        return (_studied(row) for (row,) in self._db.read(query, player, now))

    def with_either_face(self, player: int, front: str, back: str) -> list[Studied]:
        rows = self._db.read(
            "SELECT record FROM studied WHERE player = ?1 AND front = ?2"
            " UNION SELECT record FROM studied WHERE player = ?1 AND back = ?3",
            player,
            front,
            back,
        )
        return [_studied(row) for (row,) in rows]

    def replace(self, player: int, old: Studied | None, new: Studied) -> None:
        if old:
            query = "DELETE FROM studied WHERE player = ? AND front = ? AND back = ?"
            self._db.write(query, player, old.front, old.back)
        self._db.write(
            "INSERT INTO studied VALUES (?, ?, ?, ?)", player, new.front, new.back, as_json(new)
        )

    def erase(self, player: int) -> None:
        self._db.write("DELETE FROM studied WHERE player = ?", player)


def studied_in(stored: Snapshot, player: int) -> list[Studied]:
    return [_studied(row) for (row,) in stored.read(_OF_PLAYER, player)]
