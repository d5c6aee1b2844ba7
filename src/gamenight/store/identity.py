"""The one row that describes the hall itself."""

from gamenight.store.database import Database


class Identity:
    """Making one counts a start."""

    def __init__(self, database: Database) -> None:
        self._db = database
        [row] = database.read("SELECT id, starts, uptime_ms FROM hall")
        self.id: str = row[0]
        self.earlier_starts: int = row[1]
        self.saved_uptime_ms: int = row[2]
        database.write("UPDATE hall SET starts = starts + 1")

    def save_uptime(self, uptime_ms: int) -> None:
        self._db.write("UPDATE hall SET uptime_ms = ?", uptime_ms)
