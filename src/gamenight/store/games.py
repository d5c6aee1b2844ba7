"""Tables, their steps and their scores on disk."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from gamenight.engine.match import Step
from gamenight.store.database import Database
from gamenight.store.records import Said, ScoreRecord, TableRecord

CHAT_KEPT = 50

_encode = msgspec.json.Encoder().encode
_table = msgspec.json.Decoder(TableRecord).decode
_step = msgspec.json.Decoder(Step).decode
_score = msgspec.json.Decoder(ScoreRecord).decode


def _json(value: object) -> str:
    return _encode(value).decode()


class StoredTable(Struct):
    record: TableRecord
    prepared: Any
    first_state: dict[str, Any] | None
    steps: list[Step]
    chat: list[Said]


class GameStore:
    def __init__(self, database: Database) -> None:
        self._db = self.database = database

    def last_table_id(self) -> int:
        return int(self._db.read("SELECT coalesce(max(id), 0) FROM tables")[0][0])

    def has_code(self, code: str) -> bool:
        return bool(self._db.read("SELECT 1 FROM tables WHERE code = ?", code))

    def add_table(self, record: TableRecord, prepared: object) -> None:
        self._db.write(
            "INSERT INTO tables VALUES (?, ?, 0, ?, ?, NULL)",
            record.id,
            record.code,
            _json(record),
            _json(prepared),
        )

    def save_table(self, record: TableRecord) -> None:
        self._db.write(
            "UPDATE tables SET finished = ?, record = ? WHERE id = ?",
            record.status == "finished",
            _json(record),
            record.id,
        )

    def save_prepared(self, table_id: int, prepared: object) -> None:
        self._db.write("UPDATE tables SET prepared = ? WHERE id = ?", _json(prepared), table_id)

    def save_deal(self, table_id: int, first_state: dict[str, Any]) -> None:
        self._db.write(
            "UPDATE tables SET first_state = ? WHERE id = ?",
            _json(first_state),
            table_id,
        )

    def add_step(self, table_id: int, step: Step) -> None:
        self._db.write("INSERT INTO steps VALUES (?, ?, ?)", table_id, step.seq, _json(step))

    def remove_table(self, table_id: int) -> None:
        self._db.write("DELETE FROM tables WHERE id = ?", table_id)

    def unfinished_tables(self) -> list[StoredTable]:
        return self._tables("NOT finished ORDER BY id")

    def finished_table(self, code: str) -> StoredTable | None:
        return next(iter(self._tables("finished AND code = ?", code)), None)

    def unfinished_table(self, code: str) -> StoredTable | None:
        return next(iter(self._tables("NOT finished AND code = ?", code)), None)

    def finished_tables_of(self, player: int, limit: int, offset: int) -> list[TableRecord]:
        """The newest first."""
        rows = self._db.read(
            "SELECT tables.record FROM scores JOIN tables ON tables.id = table_id"
            " WHERE player = ? ORDER BY table_id DESC LIMIT ? OFFSET ?",
            player,
            limit,
            offset,
        )
        return [_table(record) for (record,) in rows]

    def add_said(self, table_id: int | None, said: Said) -> None:
        """Drops what falls beyond the last `CHAT_KEPT`. None is the lobby."""
        self._db.write(
            "INSERT INTO chat VALUES (NULL, ?, ?, ?, ?, ?)",
            table_id,
            *msgspec.structs.astuple(said),
        )
        self._db.write(
            "DELETE FROM chat WHERE id IN"
            " (SELECT id FROM chat WHERE table_id IS ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            table_id,
            CHAT_KEPT,
        )

    def chat(self, table_id: int | None) -> list[Said]:
        query = "SELECT seq, player, text, date FROM chat WHERE table_id IS ? ORDER BY id"
        return [Said(*row) for row in self._db.read(query, table_id)]

    def add_score(self, score: ScoreRecord) -> None:
        self._db.write(
            "INSERT INTO scores VALUES (?, ?, ?, ?)",
            score.id,
            score.table_id,
            score.player,
            _json(score),
        )

    def scores(self) -> Iterator[list[ScoreRecord]]:
        """In the order in which the games ended. A part at a time, since they are many."""
        query, last = "SELECT record FROM scores WHERE id > ? ORDER BY id LIMIT 2000", 0
        while rows := self._db.read(query, last):
            scores = [_score(row) for (row,) in rows]
            last = scores[-1].id
            yield scores

    def scores_by_id(self, ids: list[int]) -> list[ScoreRecord]:
        query = (
            "SELECT record FROM json_each(?) AS it JOIN scores ON scores.id = it.value ORDER BY key"
        )
        return [_score(row) for (row,) in self._db.read(query, _json(ids))]

    def scores_of(self, player: int, limit: int, offset: int) -> list[ScoreRecord]:
        """The latest first."""
        query = "SELECT record FROM scores WHERE player = ? ORDER BY id DESC LIMIT ? OFFSET ?"
        return [_score(row) for (row,) in self._db.read(query, player, limit, offset)]

    def _tables(self, where: str, *values: object) -> list[StoredTable]:
        query = f"SELECT id, record, prepared, first_state FROM tables WHERE {where}"
        steps = "SELECT step FROM steps WHERE table_id = ? ORDER BY seq"
        return [
            StoredTable(
                _table(record),
                msgspec.json.decode(prepared or "null"),
                msgspec.json.decode(first_state or "null"),
                [_step(step) for (step,) in self._db.read(steps, table_id)],
                self.chat(table_id),
            )
            for table_id, record, prepared, first_state in self._db.read(query, *values)
        ]
