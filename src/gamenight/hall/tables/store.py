"""Tables, their steps and their chat on disk."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from gamenight.engine.match import Step
from gamenight.hall.tables.records import ChatRecord, TableRecord
from gamenight.media.model import PATH
from gamenight.store.database import Database, as_json
from gamenight.store.packing import unpack
from gamenight.store.snapshot import Snapshot

CHAT_KEPT = 50

# Each person at a finished table has a row of `scores`, whose index finds a player's tables.
_FINISHED_OF = (
    "SELECT tables.record FROM scores JOIN tables ON tables.id = table_id WHERE player = ?"
)
_GAME = "id, prepared, first_state, packed"

_json = msgspec.json.decode
_packed = msgspec.json.Decoder(list[msgspec.Raw]).decode
_table = msgspec.json.Decoder(TableRecord).decode
_step = msgspec.json.Decoder(Step).decode


class StoredGame(NamedTuple):
    """The same whether it has been packed or not."""

    prepared: Any
    first_state: Any
    steps: list[Step]


class StoredTable(Struct):
    """All that a table is made again from."""

    record: TableRecord
    prepared: Any
    first_state: dict[str, Any] | None = None
    steps: list[Step] = []
    chat: list[ChatRecord] = []


class TableStore:
    """The SQL of tables, steps and chat."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def last_table_id(self) -> int:
        return int(self._db.read("SELECT coalesce(max(id), 0) FROM tables")[0][0])

    def has_code(self, code: str) -> bool:
        return bool(self._db.read("SELECT 1 FROM tables WHERE code = ?", code))

    def add_table(self, record: TableRecord, prepared: object) -> None:
        self._db.write(
            "INSERT INTO tables VALUES (?, ?, 0, ?, ?, NULL, NULL, NULL)",
            record.id,
            record.code,
            as_json(record),
            text := as_json(prepared),
        )
        self._note_media(record.id, text)

    def save_table(self, record: TableRecord) -> None:
        self._db.write(
            "UPDATE tables SET finished = ?, record = ? WHERE id = ?",
            record.status == "finished",
            as_json(record),
            record.id,
        )

    def save_prepared(self, table_id: int, prepared: object) -> None:
        text = as_json(prepared)
        self._db.write("UPDATE tables SET prepared = ? WHERE id = ?", text, table_id)
        self._note_media(table_id, text)

    def _note_media(self, table_id: int, prepared: str) -> None:
        """Whatever the game, so that its pictures and sounds are kept for as long as its table."""
        if paths := "/media/" in prepared and PATH.findall(prepared):
            query = "INSERT OR IGNORE INTO table_media SELECT ?, value FROM json_each(?)"
            self._db.write(query, table_id, as_json(paths))

    def save_deal(self, table_id: int, first_state: dict[str, Any]) -> None:
        self._db.write(
            "UPDATE tables SET first_state = ? WHERE id = ?",
            as_json(first_state),
            table_id,
        )

    def add_step(self, table_id: int, step: Step) -> None:
        self._db.write("INSERT INTO steps VALUES (?, ?, ?)", table_id, step.seq, as_json(step))

    def remove_table(self, table_id: int) -> None:
        self._db.write("DELETE FROM tables WHERE id = ?", table_id)

    def unfinished_tables(self) -> list[StoredTable]:
        return self._tables("NOT finished ORDER BY id")

    def finished_table(self, code: str) -> StoredTable | None:
        return next(iter(self._tables("finished AND code = ?", code)), None)

    def finished_tables_of(self, player: int, limit: int, offset: int) -> list[TableRecord]:
        """The newest first."""
        query = f"{_FINISHED_OF} ORDER BY table_id DESC LIMIT ? OFFSET ?"
        return [_table(record) for (record,) in self._db.read(query, player, limit, offset)]

    def records(self, codes: list[str]) -> list[TableRecord]:
        """The oldest first, and without reading their games."""
        found = self._records("code IN (SELECT value FROM json_each(?))", as_json(codes))
        return sorted(found, key=lambda record: record.id)

    def finished_naming(self, player: int) -> list[TableRecord]:
        """Those at which the player sat or spoke."""
        return self._records(
            "finished AND id IN (SELECT table_id FROM scores WHERE player = ?1"
            " UNION SELECT table_id FROM chat WHERE player = ?1)",
            player,
        )

    def finished_on_private_decks_of(self, owners: set[int]) -> list[TableRecord]:
        """The terms are word for word those of an index."""
        return self._records(
            """finished AND instr(record, '"private_options":["')"""
            " AND json_extract(record, '$.opened_by') IN (SELECT value FROM json_each(?))",
            as_json(sorted(owners)),
        )

    def take_unchecked(self) -> Iterator[TableRecord]:
        """Each table from before format 4, once. A part at a time, since they are many."""
        first = "SELECT id FROM unchecked_tables ORDER BY id LIMIT 2000"
        while self._db.read(first):
            yield from self._records(f"id IN ({first})")
            self._db.write(f"DELETE FROM unchecked_tables WHERE id IN ({first})")

    def private_without(self, player: int | None, table_ids: list[int]) -> set[int]:
        query = (
            "SELECT id FROM tables WHERE id IN (SELECT value FROM json_each(?))"
            " AND json_extract(record, '$.private')"
            " AND NOT EXISTS (SELECT 1 FROM scores WHERE player = ? AND table_id = tables.id)"
        )
        return {table_id for (table_id,) in self._db.read(query, as_json(table_ids), player)}

    def last_step_seq(self, table_id: int) -> int:
        query = (
            "SELECT coalesce(last_seq, (SELECT max(seq) FROM steps WHERE table_id = id), 0)"
            " FROM tables WHERE id = ?"
        )
        return int(self._db.read(query, table_id)[0][0])

    def keep_only(self, table_id: int, last_state: dict[str, Any]) -> None:
        """In place of what was prepared, the deal and the steps."""
        self._db.write(
            "UPDATE tables SET prepared = 'null', first_state = ?, last_seq = NULL, packed = NULL"
            " WHERE id = ?",
            as_json(last_state),
            table_id,
        )
        self._db.write("DELETE FROM steps WHERE table_id = ?", table_id)
        self._db.write("DELETE FROM table_media WHERE table_id = ?", table_id)

    def add_chat(self, table_id: int | None, remark: ChatRecord) -> None:
        """Drops what falls beyond the last `CHAT_KEPT`. None is the lobby."""
        self._db.write(
            "INSERT INTO chat VALUES (NULL, ?, ?, ?, ?, ?)",
            table_id,
            *msgspec.structs.astuple(remark),
        )
        self._db.write(
            "DELETE FROM chat WHERE id IN"
            " (SELECT id FROM chat WHERE table_id IS ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            table_id,
            CHAT_KEPT,
        )

    def chat(self, table_id: int | None) -> list[ChatRecord]:
        query = "SELECT seq, player, text, date FROM chat WHERE table_id IS ? ORDER BY id"
        return [ChatRecord(*row) for row in self._db.read(query, table_id)]

    def erase_chat_of(self, player: int) -> None:
        self._db.write("DELETE FROM chat WHERE player = ?", player)

    def _records(self, where: str, *values: object) -> list[TableRecord]:
        rows = self._db.read(f"SELECT record FROM tables WHERE {where}", *values)
        return [_table(record) for (record,) in rows]

    def _tables(self, where: str, *values: object) -> list[StoredTable]:
        query = f"SELECT record, {_GAME} FROM tables WHERE {where}"
        return [
            StoredTable(_table(record), *_game(self._db, table_id, *rest), self.chat(table_id))
            for record, table_id, *rest in self._db.read(query, *values)
        ]


def _game(
    stored: Database | Snapshot,
    table_id: int,
    prepared: str | None,
    first_state: str | None,
    packed: bytes | None,
) -> StoredGame:
    if packed is not None:  # Some of its rows of steps may have yet to go.
        deal, first, *steps = _packed(unpack(packed))
        return StoredGame(_json(deal), _json(first), list(map(_step, steps)))
    rows = stored.read("SELECT step FROM steps WHERE table_id = ? ORDER BY seq", table_id)
    return StoredGame(
        _json(prepared or "null"), _json(first_state or "null"), [_step(row) for (row,) in rows]
    )


# For workers, which read a snapshot


def game_in(stored: Snapshot, table_id: int, code: str) -> StoredGame | None:
    """None once the table has been cancelled."""
    for row in stored.read(f"SELECT {_GAME} FROM tables WHERE id = ? AND code = ?", table_id, code):
        return _game(stored, *row)
    return None


def tables_in(stored: Snapshot, player: int) -> list[TableRecord]:
    """Those at which the player has a seat: the finished as they ended, and then the rest."""
    finished = stored.read(f"{_FINISHED_OF} ORDER BY scores.id", player)
    rest = stored.read("SELECT record FROM tables WHERE NOT finished ORDER BY id")
    records = (_table(record) for (record,) in [*finished, *rest])
    return [record for record in records if record.has_seated(player)]


def chat_in(stored: Snapshot, player: int) -> Iterator[tuple[str | None, str, str]]:
    """The table, text and date of each of the player's messages."""
    return stored.read(
        "SELECT code, text, date FROM chat LEFT JOIN tables ON tables.id = table_id"
        " WHERE player = ? ORDER BY chat.id",
        player,
    )


def option_by_table(stored: Snapshot, name: str) -> dict[int, str]:
    """Of the tables that have that option."""
    query = "SELECT id, json_extract(record, ?) AS value FROM tables WHERE value NOT NULL"
    return dict(stored.read(query, f"$.options.{name}"))
