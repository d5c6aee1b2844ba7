"""The lobby: one picture of the hall, made once for all who look at it."""

from typing import Any, cast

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
_PAGES_KEPT = 4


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
        self._pages: dict[tuple[int, int], msgspec.Raw] = {}
        self._people: list[messages.Person] | None = None
        self._chat: msgspec.Raw | None = None

    def changed(self) -> None:
        """For a change to a table. Each keeps its own part of the picture."""
        self.seq += 1
        self._pages.clear()
        self._waiters.wake(TOPIC)

    def all_changed(self) -> None:
        self._people = self._chat = None
        self.changed()

    def encoded(self, offset: int, limit: int) -> msgspec.Raw:
        if (offset, limit) not in self._pages:
            if len(self._pages) >= _PAGES_KEPT:
                self._pages.popitem()
            self._pages[offset, limit] = _raw(self._page(slice(offset, offset + limit)))
        return self._pages[offset, limit]

    def lists(self, table: Table) -> bool:
        record = table.record
        if record.private:
            return False
        for seat in record.seats:
            if seat.player and not seat.left and self._presence.stage(seat.player) < Stage.AWAY:
                return True
        return record.recalled or (record.hosted and record.status == "waiting")

    def _page(self, page: slice) -> messages.Lobby:
        if self._people is None:
            self._chat = _raw([self._reports.remark(said) for said in self._store.chat(None)])
            self._people = self._everyone()
        listed = list(filter(self.lists, self._tables.unfinished.values()))
        listed.sort(key=lambda table: table.record.status != "waiting")
        tables = [self._reports.encoded_table(table) for table in listed[page]]
        people, chat, rules = self._people[page], cast(Any, self._chat), self._house.rules
        return messages.Lobby(
            self.seq, people, tables, chat, rules.chat, self._house.offered, rules.announcement
        )

    def _everyone(self) -> list[messages.Person]:
        people = [
            messages.Person(self._accounts.name_of(player), self._presence.is_online(player))
            for player in self._presence.remembered()
        ]
        return sorted(people, key=lambda person: (not person.online, person.name.casefold()))


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))
