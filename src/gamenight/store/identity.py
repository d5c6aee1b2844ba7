"""The one row that describes the hall itself."""

from collections.abc import Callable

import msgspec

from gamenight.store.database import Database
from gamenight.store.records import HouseRules


class Identity:
    """Making one counts a start."""

    def __init__(self, database: Database) -> None:
        self._db = database
        [row] = database.read("SELECT id, starts, uptime_ms, link_secret FROM hall")
        self.id: str = row[0]
        self.earlier_starts: int = row[1]
        self.saved_uptime_ms: int = row[2]
        self.link_secret: bytes = row[3]
        """Signs the links that stop reminders."""
        database.write("UPDATE hall SET starts = starts + 1")

    def save_uptime(self, uptime_ms: int) -> None:
        self._db.write("UPDATE hall SET uptime_ms = ?", uptime_ms)

    def house_rules(self) -> HouseRules:
        [(stored,)] = self._db.read("SELECT house_rules FROM hall")
        return msgspec.json.decode(stored, type=HouseRules)

    def save_house_rules(self, rules: HouseRules, reload: Callable[[], None]) -> None:
        self._db.if_undone[reload] = None
        self._db.write("UPDATE hall SET house_rules = ?", msgspec.json.encode(rules).decode())
