"""The contests' SQL. Each round has a row, so that a result rewrites only its own."""

from typing import Any

import msgspec
from msgspec.structs import replace

from gamenight.hall.contests.records import ContestRecord, RoundRecord
from gamenight.store.database import Database, as_json
from gamenight.store.snapshot import Snapshot

FINISHED_HELD = 10


class ContestStore:
    """Reads and writes contests."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def current(self) -> list[ContestRecord]:
        """The unfinished ones and the last few, the oldest first."""
        where = "WHERE NOT finished OR rowid > (SELECT max(rowid) - ? FROM contests) ORDER BY rowid"
        return _read(self._db, where, FINISHED_HELD)

    def get(self, code: str) -> ContestRecord | None:
        return next(iter(_read(self._db, "WHERE code = ?", code)), None)

    def newest(self, limit: int, offset: int) -> list[ContestRecord]:
        return _read(self._db, "ORDER BY rowid DESC LIMIT ? OFFSET ?", limit, offset)

    def save(self, contest: ContestRecord, before: ContestRecord | None) -> None:
        self._db.write(
            "INSERT INTO contests VALUES (?1, ?2, ?3, NULL)"
            " ON CONFLICT DO UPDATE SET finished = ?2, record = ?3",
            *(contest.code, contest.finished, as_json(replace(contest, played=()))),
        )
        earlier = before.played if before else ()
        for number, one in enumerate(contest.played):
            if number >= len(earlier) or one is not earlier[number]:
                query = "INSERT OR REPLACE INTO rounds VALUES (?, ?, ?)"
                self._db.write(query, contest.code, number, as_json(one))

    def remove(self, code: str) -> None:
        self._db.write("DELETE FROM contests WHERE code = ?", code)

    def save_deal(self, code: str, prepared: object) -> None:
        self._db.write("UPDATE contests SET prepared = ? WHERE code = ?", as_json(prepared), code)

    def deal(self, code: str) -> Any:
        [(prepared,)] = self._db.read("SELECT prepared FROM contests WHERE code = ?", code)
        return msgspec.json.decode(prepared)


def contests_of(stored: Snapshot, player: int) -> list[ContestRecord]:
    where = "WHERE json_type(record, ?) NOT NULL OR json_extract(record, '$.organiser') = ?"
    return _read(stored, f"{where} ORDER BY rowid", f'$.members."{player}"', player)


def _read(source: Database | Snapshot, where: str, *values: object) -> list[ContestRecord]:
    def whole(code: str, record: str) -> ContestRecord:
        rows = source.read("SELECT record FROM rounds WHERE contest = ? ORDER BY number", code)
        played = tuple(msgspec.json.decode(row, type=RoundRecord) for (row,) in rows)
        return replace(msgspec.json.decode(record, type=ContestRecord), played=played)

    rows = list(source.read(f"SELECT code, record FROM contests {where}", *values))
    return [whole(*row) for row in rows]
