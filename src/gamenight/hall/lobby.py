"""The lobby: one picture of the hall, made once for all who look at it."""

import msgspec

from gamenight import messages
from gamenight.hall.house import House
from gamenight.hall.people.accounts import Accounts
from gamenight.hall.people.presence import Presence, Stage
from gamenight.hall.reports import Reports
from gamenight.hall.table import Table
from gamenight.hall.tables import Tables
from gamenight.hall.waiters import Waiters
from gamenight.store.games import GameStore

TOPIC = "lobby"  # No table's code is in lower case.

# Each start counts from a higher base, so that `seq` rises across restarts with nothing saved.
_SEQS_PER_START = 2**32


class Lobby:
    def __init__(
        self,
        tables: Tables,
        accounts: Accounts,
        presence: Presence,
        reports: Reports,
        waiters: Waiters,
        store: GameStore,
        house: House,
        earlier_starts: int,
    ) -> None:
        self._tables, self._accounts, self._presence = tables, accounts, presence
        self._reports, self._waiters, self._store = reports, waiters, store
        self._house = house
        self.seq = earlier_starts * _SEQS_PER_START + 1
        self._made: tuple[tuple[int, int, int], msgspec.Raw] | None = None

    def changed(self) -> None:
        self.seq += 1
        self._waiters.wake(TOPIC)

    def encoded(self, offset: int, limit: int) -> msgspec.Raw:
        key = (self.seq, offset, limit)
        if self._made is None or self._made[0] != key:
            page = self._page(slice(offset, offset + limit))
            self._made = key, msgspec.Raw(msgspec.json.encode(page))
        return self._made[1]

    def lists(self, table: Table) -> bool:
        record = table.record
        kept = record.recalled or (record.hosted and record.status == "waiting")
        stages = map(self._presence.stage, table.people)
        return not record.private and (kept or any(stage < Stage.AWAY for stage in stages))

    def _page(self, page: slice) -> messages.Lobby:
        presence = self._presence
        people = [
            messages.Person(self._accounts.name_of(player), presence.is_online(player))
            for player in presence.remembered()
        ]
        people.sort(key=lambda person: (not person.online, person.name.casefold()))
        listed = [table.record for table in self._tables.unfinished.values() if self.lists(table)]
        listed.sort(key=lambda record: record.status != "waiting")
        tables = [self._reports.table(record) for record in listed[page]]
        chat = [self._reports.remark(said) for said in self._store.chat(None)]
        rules, offered = self._house.rules, self._house.offered
        return messages.Lobby(
            self.seq, people[page], tables, chat, rules.chat, offered, rules.announcement
        )
