"""The SQL that takes a game from rows of steps to one blob, which `store.py` reads."""

import msgspec

from gamenight.store.database import Database, as_json

# One look into the index for each table, however many steps it has.
_TABLES_AFTER = """
    WITH RECURSIVE next(id) AS (
        SELECT min(table_id) FROM steps WHERE table_id > ?
        UNION ALL
        SELECT (SELECT min(table_id) FROM steps WHERE table_id > id) FROM next WHERE id LIMIT 200
    )
    SELECT id, finished FROM next CROSS JOIN tables USING (id)
"""


class LooseGames:
    """The hall plays on between these calls, so each write checks that it is still right."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def tables_after(self, table_id: int) -> list[tuple[int, bool]]:
        """The next few that have rows of steps, and whether each is finished."""
        return sorted(self._db.read(_TABLES_AFTER, table_id))

    def deal_of(self, table_id: int) -> bytes | None:
        """What was prepared, a comma and the first state. None once it is packed."""
        query = "SELECT CAST(prepared || ',' || first_state AS BLOB) FROM tables WHERE id = ?"
        deal: bytes | None = self._db.read(query, table_id)[0][0]
        return deal

    def steps_after(self, table_id: int, seq: int) -> tuple[bytes, int] | None:
        """The next few with commas between them, and the `seq` of the last."""
        [(steps, last_seq)] = self._db.read(
            "SELECT CAST(group_concat(step) AS BLOB), max(seq) FROM"
            " (SELECT step, seq FROM steps WHERE table_id = ? AND seq > ? ORDER BY seq LIMIT 200)",
            table_id,
            seq,
        )
        return (steps, last_seq) if last_seq else None

    def save_packed(self, table_id: int, packed: bytes, last_seq: int) -> None:
        """Unless its steps have been erased meanwhile."""
        # With `id = id` SQLite moves the row, and so joins the pages that it leaves nearly empty.
        self._db.write(
            "UPDATE tables SET id = id, prepared = NULL, first_state = NULL, last_seq = ?3,"
            " packed = ?2 WHERE id = ?1 AND ?3 = (SELECT max(seq) FROM steps WHERE table_id = ?1)",
            table_id,
            packed,
            last_seq,
        )

    def rows_of(self, table_id: int) -> list[int]:
        query = "SELECT json_group_array(rowid) FROM steps WHERE table_id = ?"
        return msgspec.json.decode(self._db.read(query, table_id)[0][0], type=list[int])

    def drop_rows(self, rows: list[int]) -> None:
        """Only of packed games: a blob's commit may have failed, or a row's number been reused."""
        self._db.write(
            "DELETE FROM steps WHERE rowid IN (SELECT value FROM json_each(?))"
            " AND (SELECT last_seq FROM tables WHERE id = table_id)",
            as_json(rows),
        )
