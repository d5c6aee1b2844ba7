"""Counts the lobby's changes, and decides when those who wait for one are told."""

from collections.abc import Iterable
from math import inf

from gamenight.hall.accounts.admission import AdmissionChanged
from gamenight.hall.accounts.events import PlayerDeleted, PlayerRenamed
from gamenight.hall.accounts.long_polls import LongPolls
from gamenight.hall.accounts.presence import Presence, PresenceChanged
from gamenight.hall.kernel.changes import Undone
from gamenight.hall.kernel.clock import Clock
from gamenight.hall.kernel.events import Events
from gamenight.hall.kernel.waiters import Waiters
from gamenight.hall.rpc.arguments import Caller
from gamenight.hall.tables.chat import LobbyChatChanged
from gamenight.hall.tables.events import ListingChanged, TableChanged, TurnPassed
from gamenight.hall.tables.host_settings import SettingsChanged
from gamenight.hall.tables.records import TableRecord

# Each start counts from a higher base, so that `seq` rises across restarts with nothing saved.
_SEQS_PER_START = 2**32
_REPLIES_A_SECOND = 300
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.1, 2


class LobbyNews:
    """Tells everyone of a change at once, and then gathers those that follow during a pause.

    The pause grows with the room, so that telling it costs the same whatever its size. A player's
    own turn, seat and chat line are never held back from them.
    """

    def __init__(
        self,
        presence: Presence,
        polls: LongPolls,
        waiters: Waiters,
        events: Events,
        clock: Clock,
        earlier_starts: int,
    ) -> None:
        self._presence, self._polls, self._waiters, self._clock = presence, polls, waiters, clock
        self._seq = self._public_seq = self.names_seq = earlier_starts * _SEQS_PER_START + 1
        self._own_seqs: dict[tuple[int | None, bool], int] = {}
        """By player and `mine`, the last news that was theirs alone."""
        self._topics: dict[int | None, str] = {}
        """Each player waits on a topic of their own, so that their news wakes nobody else."""
        self._waiting = self._tellings = 0
        self._pause_ends, self._is_gathering = -inf, False
        events.subscribe(TableChanged, self._table_changed)
        events.subscribe(TurnPassed, self._turn_passed)
        events.subscribe(LobbyChatChanged, self._said)
        for kind in (SettingsChanged, ListingChanged, PresenceChanged, Undone):
            events.subscribe(kind, self._changed)
        for renaming in (PlayerRenamed, PlayerDeleted, AdmissionChanged):
            events.subscribe(renaming, self._names_changed)

    def seq(self, player: int | None, mine: bool) -> int:
        return max(self._own_seqs.get((player, mine), 0), self._public_seq)

    async def wait(self, caller: Caller | None, mine: bool, since: int, seconds: float) -> None:
        player, tellings = caller.id if caller else None, self._tellings
        topic = f"lobby {player}"  # No table's code is in lower case.

        def has_news() -> bool:
            may_hear = not self._is_gathering or tellings != self._tellings or not since
            own = self._own_seqs.get((player, mine), 0)
            if own > since or (may_hear and self._public_seq > since):
                return True
            self._topics[player] = topic
            return False

        if not has_news():
            self._waiting += 1
            try:
                await self._polls.wait(caller, topic, seconds, has_news)
            finally:
                self._waiting -= 1

    def _table_changed(self, event: TableChanged) -> None:
        record, before = event.table.record, event.before
        if record.is_unlisted:
            self._changed_for({*event.players, *before.awaited, *record.awaited}, mine=True)
            self._changed_for(event.players, mine=False)
            return
        self._changed(event)
        now, earlier = _seats_of(record), _seats_of(before)
        # A table that has just been opened or removed has only the one record.
        is_new_stage = record is before or record.status != before.status
        if self._is_gathering and (players := now | earlier if is_new_stage else now ^ earlier):
            self._changed_for(players, mine=True)

    def _said(self, event: LobbyChatChanged) -> None:
        self._changed(event)
        for mine in (False, True) if self._is_gathering else ():
            self._changed_for([event.speaker], mine)

    def _turn_passed(self, event: TurnPassed) -> None:
        seats = event.table.record.seats
        if len(seats) > 1:
            self._changed_for([seats[n].owner for n in event.seats if not seats[n].bot], mine=True)

    def _changed_for(self, players: Iterable[int | None], mine: bool) -> None:
        self._seq += 1
        for player in players:
            self._own_seqs[player, mine] = self._seq
            if player in self._topics:
                self._waiters.wake(self._topics[player])

    def _names_changed(self, event: object) -> None:
        self._changed(event)
        self.names_seq = self._seq

    def _changed(self, event: object) -> None:
        self._seq = self._public_seq = self._seq + 1
        if not self._is_gathering:
            if (left := self._pause_ends - self._clock.now()) > 0:
                self._is_gathering = True
                self._clock.call_later(left, self._tell)
            else:
                self._tell()

    def _tell(self) -> None:
        pause = max(self._waiting, len(self._presence.online())) / _REPLIES_A_SECOND
        self._pause_ends = self._clock.now() + min(max(pause, _SHORTEST_PAUSE), _LONGEST_PAUSE)
        self._is_gathering, self._tellings = False, self._tellings + 1
        topics, self._topics = self._topics, {}
        for topic in topics.values():
            self._waiters.wake(topic)


def _seats_of(record: TableRecord) -> set[int]:
    """The players who have a seat, or for whom one is kept."""
    seated = (seat.player for seat in record.seats if seat.player and not seat.left)
    return {*seated, *record.awaited}
