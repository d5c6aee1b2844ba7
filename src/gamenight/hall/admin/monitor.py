"""What the hall tells a monitoring tool. None of it names a player or a table."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gamenight.hall.accounts.presence import Presence
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.rpc.dispatcher import Dispatcher
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.reminders import Reminders


class Figures(NamedTuple):
    """How busy the hall is, and what it has done since it started."""

    online: int
    tables: dict[tuple[str, str], int]
    """The open ones, by game and status."""
    calls: Mapping[str, int]
    refusals: Mapping[str, int]
    commits: int
    commit_failures: int
    mails: int
    mail_failures: int


class Monitor:
    """Gathers the figures, and says whether the hall is well."""

    def __init__(
        self,
        games: Iterable[str],
        tables: Tables,
        presence: Presence,
        reminders: Reminders,
        dispatcher: Dispatcher,
        changes: Changes,
    ) -> None:
        self._games, self._tables, self._presence = games, tables, presence
        self._reminders, self._dispatcher, self._changes = reminders, dispatcher, changes

    def can_save(self) -> bool:
        return self._changes.failure is None

    def figures(self) -> Figures:
        tables = {(game, status): 0 for game in self._games for status in ("waiting", "playing")}
        for table in self._tables.unfinished():
            tables[table.record.game, table.record.status] += 1
        return Figures(
            len(self._presence.online()),
            tables,
            self._dispatcher.calls,
            self._dispatcher.refusals,
            self._changes.commits,
            self._changes.failures,
            self._reminders.sent,
            self._reminders.failures,
        )
