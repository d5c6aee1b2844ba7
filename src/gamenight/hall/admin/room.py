"""The room as the host's page shows it: who is here, who is away, and who is stuck."""

from msgspec import Struct

from gamenight import messages
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence
from gamenight.hall.admin.host import host_command
from gamenight.hall.contests.records import ContestRecord
from gamenight.hall.contests.registry import Contests
from gamenight.hall.contests.rounds import progress_at
from gamenight.hall.rpc.arguments import Text
from gamenight.hall.tables.host_settings import HostSettings
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.store import TableStore
from gamenight.hall.tables.table import Table
from gamenight.hall.tables.uptime import Uptime

_PATIENCE = 2 / 3
"""Of the game's usual turn clock, so that the host hears of it before a turn is skipped."""


class Guest(Struct):
    """Someone who is here, has lately been, or is in the host's contest."""

    name: str
    online: bool
    muted: bool
    is_host: bool
    stuck_seconds: int | None = None
    """How long a game has waited on them, once that is long."""
    score: float | None = None
    """In the game that they are playing in a contest."""
    total: int | None = None


class RoomView(Struct):
    """All that the host's page asks for once a second."""

    people: list[Guest]
    contest: str | None
    """The host's own that is under way, or else has just finished."""
    announcement: messages.Announcement | None
    password: str | None


class Room:
    """The host's `room` and `chat_log`."""

    def __init__(
        self,
        players: Players,
        presence: Presence,
        tables: Tables,
        store: TableStore,
        presenter: Presenter,
        contests: Contests,
        settings: HostSettings,
        uptime: Uptime,
    ) -> None:
        self._players, self._presence, self._tables, self._store = players, presence, tables, store
        self._contests, self._settings, self._uptime = contests, settings, uptime
        self._presenter = presenter

    @host_command(read_only=True)
    def room(self) -> RoomView:
        contest, settings = self._hosts_contest(), self._settings
        known = {*self._presence.remembered(), *(contest.active if contest else ())}
        people = [self._guest(one) for one in known if one in self._players]
        people.sort(key=lambda one: one.name.casefold())
        code = contest.code if contest else None
        return RoomView(people, code, settings.now.announcement, settings.password)

    @host_command(read_only=True)
    def chat_log(self, table: Text | None = None) -> list[messages.Remark]:
        """The lobby's, or any table's."""
        said = self._store.chat(None) if table is None else self._tables.find(table).chat
        return list(map(self._presenter.remark, said))

    def _hosts_contest(self) -> ContestRecord | None:
        lately = [*self._contests.unfinished(), *self._contests.changed_lately()]
        own = (one for one in lately if one.organiser == self._settings.now.host_player)
        return max(own, key=lambda one: (not one.finished, one.changed_at), default=None)

    def _guest(self, number: int) -> Guest:
        player, is_host = self._players[number], number == self._settings.now.host_player
        guest = Guest(player.name, self._presence.is_online(number), bool(player.muted), is_host)
        for table in self._tables.seating(number):
            seat = table.seat_of(number)
            if table.record.status != "playing" or seat is None:
                continue
            if table.record.round and (progress := progress_at(table, seat)):
                guest.score, guest.total = progress.score, progress.total
            others = (one for one in table.people if one != number)
            if table.record.round or any(map(self._presence.is_online, others)):
                guest.stuck_seconds = guest.stuck_seconds or self._stuck_for(table, seat)
        return guest

    def _stuck_for(self, table: Table, seat: int) -> int | None:
        match, record = table.started_match(), table.record.seats[seat]
        if record.bot or record.done or not (record.missed or seat in match.waiting_on):
            return None
        since = table.last_move_at(seat)
        if table.game.has_turns and not record.missed:  # A skipped turn does not end the wait.
            since = max(since, match.state.turn_began)
        seconds = (self._uptime.at(table) - since) // 1000
        return seconds if seconds >= _PATIENCE * (table.game.contest_turn_seconds or 60) else None
