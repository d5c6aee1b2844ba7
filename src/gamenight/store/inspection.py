"""Reads a large database through for damage, in a thread, since that would delay the start."""

import sqlite3
import threading
from contextlib import suppress

from gamenight.store.database import Database, damage_in, open_to_read


class Inspection:
    """Stops the database's writes if it finds damage."""

    def __init__(self, database: Database) -> None:
        self._database, self._sql = database, open_to_read(database.path)
        self.thread = threading.Thread(target=self._run, name="inspection")
        self.thread.start()

    def close(self) -> None:
        while self.thread.is_alive():
            self._sql.interrupt()
            self.thread.join(0.05)
        self._sql.close()

    def _run(self) -> None:
        with suppress(sqlite3.Error):
            if damage := damage_in(self._sql):
                self._database.stop_writing(damage)
            self._database.checked = True
