"""The lobby: one picture of the hall, made once for all who see the same people."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol

from msgspec.json import encode

from gamenight import messages
from gamenight.engine.json_patch import text_of
from gamenight.hall.accounts.admission import Admission, AdmissionChanged, Visible
from gamenight.hall.accounts.events import PlayerDeleted, PlayerRenamed
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence, PresenceChanged, Stage
from gamenight.hall.kernel.changes import Undone
from gamenight.hall.kernel.events import Events
from gamenight.hall.rpc.arguments import Caller, Count, Flag, Seconds, page_size
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.absences import is_absent
from gamenight.hall.tables.access import Access, is_in_sight
from gamenight.hall.tables.chat import LobbyChatChanged
from gamenight.hall.tables.events import ListingChanged, TableChanged
from gamenight.hall.tables.host_settings import HostSettings, SettingsChanged
from gamenight.hall.tables.lobby_news import LobbyNews
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.replies import Parts, Replies
from gamenight.hall.tables.store import TableStore
from gamenight.hall.tables.table import Table

_KEYS = ("players", "chat", "chat_on", "games", "announcement", "contests", "tables", "you")
_PAGES_KEPT = 16

_Items = tuple[bytes, ...]


class _Page(NamedTuple):
    """What everyone who asks for one page of the lobby is sent."""

    common: Parts
    """All but the tables and `you`."""
    tables: _Items
    listed: frozenset[Table]


class ContestListing(Protocol):
    """What the lobby asks of the contests, which are a feature above it."""

    def listed(self, visible: Visible) -> list[messages.ListedContest]: ...

    def joined_by(self, player: int) -> list[str]: ...


class Lobby:
    """Lists who is here, the public tables and the chat."""

    def __init__(
        self,
        tables: Tables,
        store: TableStore,
        access: Access,
        presenter: Presenter,
        settings: HostSettings,
        players: Players,
        presence: Presence,
        news: LobbyNews,
        contests: ContestListing,
        admission: Admission,
        events: Events,
    ) -> None:
        self._tables, self._store, self._presenter = tables, store, presenter
        self._settings, self._players, self._presence = settings, players, presence
        self._access, self._news, self._contests = access, news, contests
        self._replies = Replies[messages.Lobby](_KEYS, events)
        self._admission = admission
        self._pages: dict[tuple[tuple[int, int], Visible], _Page] = {}
        self._people: dict[Visible, _Items] = {}
        self._chat: dict[Visible, _Items] = {}
        self._listed: list[Table] | None = None
        for kind in (PlayerRenamed, PlayerDeleted, AdmissionChanged, Undone):
            events.subscribe(kind, self._drop_all)
        events.subscribe(PresenceChanged, self._drop_people)
        events.subscribe(LobbyChatChanged, self._drop_chat)
        events.subscribe(TableChanged, self._drop_tables)
        for listing in (SettingsChanged, ListingChanged):
            events.subscribe(listing, lambda _: self._pages.clear())

    @remote(read_only=True)
    async def lobby(
        self,
        caller: Caller | None = None,
        since: Count = 0,
        wait: Seconds = 0,
        limit: Count | None = None,
        offset: Count = 0,
        mine: Flag = False,
        patch_from: Count | None = None,
    ) -> messages.Lobby:
        """The players, the public tables and the chat. It waits for news as `poll` does.

        A token adds the private tables at which the player sits. With `mine` it adds `you`, and
        all of the player's own tables. With `patch_from` the result is a Patch.
        """
        player, mine = caller.id if caller else None, mine and caller is not None
        held = self._replies.held(player, patch_from)
        if wait:
            await self._news.wait(caller, mine, since, wait)
        span, visible = (offset, offset + page_size(limit)), self._admission.visible_to(player)
        page = self._pages.get((span, visible)) or self._new_page(span, visible)
        tables, you, seq = page.tables, None, self._news.seq(player, mine)
        if player and mine:
            own = self._access.own_tables(player)
            if unlisted := [table for table in own if table not in page.listed]:
                tables = self._encoded(unlisted) + tables
            seats = [self._own_seat(table, player) for table in own]
            name, joined = self._players.name_of(player), self._contests.joined_by(player)
            own_class = self._admission.class_name_of(player)
            you = messages.You(name, seats, self._news.names_seq, joined, own_class)
        elif player and (own := self._access.listed_only_for(player)):
            listed = _waiting_first([*own, *self._public_tables(visible)])
            tables = self._encoded(listed[slice(*span)])
        head, parts = b'"seq":%d' % seq, (*page.common, tables, encode(you))
        if patch_from is None:
            return self._replies.whole(head, tuple(map(text_of, parts)))
        # Every change to `you` raises this player's `seq`, which can therefore stand for it.
        # So most players' patches are alike, and are compressed once.
        identity = (seq, mine, page.common, tables)
        return self._replies.patch(head, parts, player, held, identity)

    def _own_seat(self, table: Table, player: int) -> messages.OwnSeat:
        record, seats = table.record, table.record.seats_on_device(player)
        away = any(is_absent(record, record.seats[seat], self._presence) for seat in seats)
        your_turn = _is_waited_for(table, seats, self._presence)
        return messages.OwnSeat(table.code, table.seat_of(player), your_turn, away)

    def _new_page(self, span: tuple[int, int], visible: Visible) -> _Page:
        if visible not in self._people:
            name, is_online = self._players.name_of, self._presence.is_online
            here = filter(visible.has, self._presence.remembered())
            people = sorted(_person(name(one), is_online(one)) for one in here)
            self._people[visible] = tuple(json for _, _, json in people)
        if visible not in self._chat:
            said = (one for one in self._store.chat(None) if visible.has(one.player))
            self._chat[visible] = tuple(map(encode, map(self._presenter.remark, said)))
        if len(self._pages) >= _PAGES_KEPT:
            self._pages.popitem()
        settings, tables = self._settings, self._public_tables(visible)[slice(*span)]
        rest = map(encode, (settings.now.chat, settings.offered, settings.now.announcement))
        contests = tuple(map(encode, self._contests.listed(visible)))
        common: Parts = (self._people[visible][slice(*span)], self._chat[visible], *rest, contests)
        page = self._pages[span, visible] = _Page(common, self._encoded(tables), frozenset(tables))
        return page

    def _public_tables(self, visible: Visible) -> list[Table]:
        if self._listed is None:
            self._listed = _waiting_first(filter(self._access.is_listed, self._tables.unfinished()))
        return [table for table in self._listed if is_in_sight(table, visible)]

    def _encoded(self, tables: list[Table]) -> _Items:
        return tuple(map(self._presenter.json, tables))

    def _drop_all(self, event: object) -> None:
        self._listed = None
        for cache in (self._people, self._chat, self._pages):
            cache.clear()

    def _drop_people(self, event: PresenceChanged) -> None:
        self._people.clear()
        if self._tables.involving(event.player):
            self._listed = None
        self._pages.clear()

    def _drop_chat(self, event: LobbyChatChanged) -> None:
        self._chat.clear()
        self._pages.clear()

    def _drop_tables(self, event: TableChanged) -> None:
        if not event.table.record.is_unlisted:
            self._listed = None
            self._pages.clear()


@lru_cache(maxsize=10_000)
def _person(name: str, online: bool) -> tuple[bool, str, bytes]:
    """Their place in the list, and their entry."""
    return not online, name.casefold(), encode(messages.Person(name, online))


def _waiting_first(tables: Iterable[Table]) -> list[Table]:
    return sorted(tables, key=lambda table: table.record.status != "waiting")


def _is_waited_for(table: Table, seats: list[int], presence: Presence) -> bool:
    """`seats` are those on the player's device, and none while their seat is only kept."""
    record, match = table.record, table.match
    if match is None:
        if record.hosted or (seats and record.seats[seats[0]].ready):
            return False
        ready = (one.player for one in record.seats if one.ready and one.player)
        return any(presence.stage(player) < Stage.AWAY for player in ready)
    has_turns = table.game.has_turns and len(record.seats) > 1 and not table.stopped
    return has_turns and any(
        seat in match.waiting_on and seat in table.human_seats for seat in seats
    )
