"""Each day's shared deals, and every player's first try at them."""

from typing import Any

import msgspec

from gamenight.store.database import Database


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    def deal(self, daily: str, offered: object) -> Any:
        """The first that was ever offered under that name."""
        if rows := self._db.read("SELECT prepared FROM dailies WHERE name = ?", daily):
            return msgspec.json.decode(rows[0][0])
        self._db.write(
            "INSERT INTO dailies VALUES (?, ?)", daily, msgspec.json.encode(offered).decode()
        )
        return offered

    def first_try(self, daily: str, player: int) -> str | None:
        """Its table's code. The table may have been cancelled."""
        query = "SELECT table_code FROM first_tries WHERE daily = ? AND player = ?"
        return next((code for (code,) in self._db.read(query, daily, player)), None)

    def add_first_try(self, daily: str, player: int, code: str) -> None:
        self._db.write("INSERT INTO first_tries VALUES (?, ?, ?)", daily, player, code)
