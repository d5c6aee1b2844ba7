"""Each player's schedule of flashcards, and the answers that they have given."""

from collections.abc import Iterator

import msgspec

from gamenight.flashcards.deck import Key
from gamenight.flashcards.edits import Moves
from gamenight.flashcards.recall import Answer, Recall, Studied
from gamenight.hall.kernel.clock import date_text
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
            self._drop(player, old)
        if old and (old.front, old.back) != (new.front, new.back):  # The card has been edited.
            self._db.write(
                "UPDATE answers SET front = ?, back = ? WHERE (player, front, back) = (?, ?, ?)",
                *(new.front, new.back, player, old.front, old.back),
            )
        self._add(player, new)

    def students_of(self, deck: str) -> list[int]:
        rows = self._db.read(
            "SELECT player FROM studied WHERE json_extract(record, '$.deck') = ?1"
            " UNION SELECT player FROM answers WHERE deck = ?1",
            deck,
        )
        return [player for (player,) in rows]

    def asked(self, player: int, deck: str) -> dict[int, Key]:
        """The card of each answer that they gave in that deck, by the answer's id."""
        query = "SELECT id, front, back FROM answers WHERE player = ? AND deck = ?"
        return {row: (front, back) for row, front, back in self._db.read(query, player, deck)}

    def move(self, player: int, moves: Moves, answers: dict[int, Key], swapped: bool) -> None:
        for one in moves.dropped:
            self._drop(player, one)
        for one in moves.added:
            self._add(player, one)
        query = "UPDATE answers SET front = ?, back = ?, reversed = reversed != ? WHERE id = ?"
        for row, key in answers.items():
            if key in moves.keys:
                self._db.write(query, *moves.keys[key], swapped, row)

    def add_answer(
        self, player: int, at: float, key: Key, recall: Recall, answer: Answer, shared: bool
    ) -> None:
        self._db.write(
            "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(player, at, recall.deck, *key),
            *(answer.reversed, answer.typed, answer.text, recall.success, shared),
        )

    def erase(self, player: int) -> None:
        self._db.write("DELETE FROM answers WHERE player = ?", player)
        self._db.write("DELETE FROM studied WHERE player = ?", player)

    def _add(self, player: int, one: Studied) -> None:
        query = "INSERT INTO studied VALUES (?, ?, ?, ?)"
        self._db.write(query, player, one.front, one.back, as_json(one))

    def _drop(self, player: int, one: Studied) -> None:
        query = "DELETE FROM studied WHERE player = ? AND front = ? AND back = ?"
        self._db.write(query, player, one.front, one.back)


def answers_in(stored: Snapshot, player: int) -> list[dict[str, object]]:
    rows = stored.read(
        "SELECT at, deck, front, back, reversed, typed, given, is_right"
        " FROM answers WHERE player = ? ORDER BY id",
        player,
    )
    return [
        {"date": date_text(at), "deck": deck, "front": front, "back": back}
        | {"shown": "back" if is_reversed else "front", "typed": bool(typed)}
        | {"given": given, "right": bool(right)}
        for at, deck, front, back, is_reversed, typed, given, right in rows
    ]


def studied_in(stored: Snapshot, player: int) -> list[Studied]:
    return [_studied(row) for (row,) in stored.read(_OF_PLAYER, player)]
