"""The lobby: one picture of the hall, made once for all who look at it."""

from collections.abc import Iterable

from gamenight import messages
from gamenight.hall.accounts.events import PlayerDeleted, PlayerRenamed
from gamenight.hall.accounts.long_polls import LongPolls
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence, PresenceChanged, Stage
from gamenight.hall.kernel.changes import Undone
from gamenight.hall.kernel.events import Events
from gamenight.hall.kernel.waiters import Waiters
from gamenight.hall.rpc.arguments import Caller, Count, Flag, Seconds, page_size
from gamenight.hall.rpc.encoded import encoded
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.absences import is_absent
from gamenight.hall.tables.access import Access
from gamenight.hall.tables.chat import LobbyChatChanged
from gamenight.hall.tables.events import TableChanged, TurnPassed
from gamenight.hall.tables.host_settings import HostSettings, SettingsChanged
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.store import TableStore
from gamenight.hall.tables.table import Table

_TOPIC = "lobby"  # No table's code is in lower case.
# Each start counts from a higher base, so that `seq` rises across restarts with nothing saved.
_SEQS_PER_START = 2**32
_PAGES_KEPT = 4


class Lobby:
    """Lists who is here, the public tables and the chat, and wakes its polls when they change."""

    def __init__(
        self,
        tables: Tables,
        store: TableStore,
        access: Access,
        presenter: Presenter,
        settings: HostSettings,
        players: Players,
        presence: Presence,
        polls: LongPolls,
        waiters: Waiters,
        events: Events,
        earlier_starts: int,
    ) -> None:
        self._tables, self._store, self._presenter = tables, store, presenter
        self._settings, self._players, self._presence = settings, players, presence
        self._access, self._polls, self._waiters = access, polls, waiters
        self._seq = self._public_seq = self._names_seq = earlier_starts * _SEQS_PER_START + 1
        self._own_seqs: dict[int | None, int] = {}
        """For the players whose private tables have changed since anything public did."""
        self._you_seqs: dict[int | None, int] = {}
        """The same for callers with `mine`, for whom turns and kept seats are news too."""
        self._topics: dict[int | None, str] = {}
        """Each of those waits on a topic of their own, so that a move wakes nobody else."""
        self._pages: dict[tuple[int, int], messages.Lobby] = {}
        self._people: list[messages.Person] | None = None
        self._encoded_people: list[messages.Person] = []
        self._listed: list[Table] | None = None
        self._chat: list[messages.Remark] = []
        events.subscribe(TableChanged, self._table_changed)
        events.subscribe(TurnPassed, self._turn_passed)
        events.subscribe(SettingsChanged, lambda _: self._changed())
        for kind in (PresenceChanged, PlayerRenamed, PlayerDeleted, LobbyChatChanged, Undone):
            events.subscribe(kind, self._all_changed)

    @remote(read_only=True)
    async def lobby(
        self,
        caller: Caller | None = None,
        since: Count = 0,
        wait: Seconds = 0,
        limit: Count | None = None,
        offset: Count = 0,
        mine: Flag = False,
    ) -> messages.Lobby:
        """The players, the public tables and the chat. It waits for news as `poll` does.

        A token adds the private tables at which the player sits. With `mine` it adds `you`, and
        the tables begin with the player's own.
        """
        player, key = caller.id if caller else None, (offset, offset + page_size(limit))
        if caller and mine:
            return await self._lobby_of(caller, since, wait, slice(*key))
        if wait and self._seq_for(player) <= since:
            await self._polls.wait(caller, _TOPIC, wait, lambda: self._seq_for(player) > since)
        if player and ((own := self._access.listed_only_for(player)) or player in self._own_seqs):
            tables = _waiting_first([*own, *self._public_tables()])[slice(*key)]
            return self._page(slice(*key), self._seq_for(player), tables)
        if key not in self._pages:
            if len(self._pages) >= _PAGES_KEPT:
                self._pages.popitem()
            tables = self._public_tables()[slice(*key)]
            self._pages[key] = encoded(self._page(slice(*key), self._public_seq, tables))
        return self._pages[key]

    async def _lobby_of(
        self, caller: Caller, since: int, wait: float, page: slice
    ) -> messages.Lobby:
        player = caller.id

        def seq() -> int:
            return self._you_seqs.get(player, self._public_seq)

        if wait and seq() <= since:
            topic = self._topics.setdefault(player, f"{_TOPIC} {player}")
            await self._polls.wait(caller, topic, wait, lambda: seq() > since)
        own = self._access.own_tables(player)
        others = [table for table in self._public_tables()[page] if table not in own]
        lobby = self._page(page, seq(), own + others)
        seats = [self._own_seat(table, player) for table in own]
        lobby.you = messages.You(self._players.name_of(player), seats, self._names_seq)
        return lobby

    def _own_seat(self, table: Table, player: int) -> messages.OwnSeat:
        record, seat = table.record, table.seat_of(player)
        away = seat is not None and is_absent(record, record.seats[seat], self._presence)
        return messages.OwnSeat(table.code, seat, _is_waited_for(table, seat, self._presence), away)

    def _seq_for(self, player: int | None) -> int:
        return self._own_seqs.get(player, self._public_seq)

    def _table_changed(self, event: TableChanged) -> None:
        record = event.table.record
        if record.private:
            self._changed_for({*event.players, *event.before.awaited, *record.awaited})
            self._own_seqs.update(dict.fromkeys(event.players, self._seq))
            self._waiters.wake(_TOPIC)
        else:
            self._changed()

    def _turn_passed(self, event: TurnPassed) -> None:
        seats = event.table.record.seats
        if len(seats) > 1:
            self._changed_for([seats[n].player for n in event.seats if not seats[n].bot])

    def _changed_for(self, players: Iterable[int | None]) -> None:
        self._seq += 1
        for player in players:
            self._you_seqs[player] = self._seq
            if player in self._topics:
                self._waiters.wake(self._topics[player])

    def _all_changed(self, event: object) -> None:
        self._people = None
        self._changed()
        if isinstance(event, PlayerRenamed | PlayerDeleted):
            self._names_seq = self._seq

    def _changed(self) -> None:
        self._seq = self._public_seq = self._seq + 1
        for topic in (_TOPIC, *self._topics.values()):
            self._waiters.wake(topic)
        for stale in (self._own_seqs, self._you_seqs, self._topics, self._pages):
            stale.clear()
        self._listed = None

    def _public_tables(self) -> list[Table]:
        if self._listed is None:
            self._listed = _waiting_first(filter(self._access.is_listed, self._tables.unfinished()))
        return self._listed

    def _page(self, page: slice, seq: int, tables: list[Table]) -> messages.Lobby:
        if self._people is None:
            self._chat = encoded([self._presenter.remark(one) for one in self._store.chat(None)])
            self._people = self._everyone()
            self._encoded_people = encoded(self._people)
        people = self._people[page]
        return messages.Lobby(
            seq,
            self._encoded_people if len(people) == len(self._people) else people,
            list(map(self._presenter.encoded, tables)),
            self._chat,
            self._settings.now.chat,
            self._settings.offered,
            self._settings.now.announcement,
        )

    def _everyone(self) -> list[messages.Person]:
        people = [
            messages.Person(self._players.name_of(player), self._presence.is_online(player))
            for player in self._presence.remembered()
        ]
        return sorted(people, key=lambda person: (not person.online, person.name.casefold()))


def _waiting_first(tables: Iterable[Table]) -> list[Table]:
    return sorted(tables, key=lambda table: table.record.status != "waiting")


def _is_waited_for(table: Table, seat: int | None, presence: Presence) -> bool:
    """None is a seat that is only kept."""
    record, match = table.record, table.match
    if match is None:
        if record.hosted or (seat is not None and record.seats[seat].ready):
            return False
        ready = (one.player for one in record.seats if one.ready and one.player)
        return any(presence.stage(player) < Stage.AWAY for player in ready)
    has_turns = table.game.has_turns and len(record.seats) > 1 and not table.stopped
    return has_turns and seat in match.waiting_on and seat in table.human_seats
