"""Who is here, and how long the others have been gone."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from heapq import heappop, heappush
from math import inf

from gamenight.hall.clock import Clock
from gamenight.store.accounts import AccountStore


class Stage(IntEnum):
    """Stored by number, so that a restart changes nobody's."""

    ONLINE = 0
    OFFLINE = 1
    AWAY = 2
    """Their tables leave the lobby."""
    GONE = 3
    """They lose their seats at waiting tables."""
    FORGOTTEN = 4
    """The lobby stops naming them."""


_LINGER = 5.0
_SECONDS_OFFLINE = {Stage.OFFLINE: 0, Stage.AWAY: 60, Stage.GONE: 120, Stage.FORGOTTEN: 1800}


@dataclass(slots=True)
class Visit:
    player: int
    stage: Stage
    online_until: float
    waiting_polls: int = 0
    looked_at: float = inf
    """When the sweep next comes to it."""


class Presence:
    def __init__(self, store: AccountStore, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self.on_change: Callable[[int, Stage], None] = lambda player, stage: None
        self._visits: dict[int, Visit] = {}
        self._agenda: list[tuple[float, int]] = []
        for player, number in store.presence(below=Stage.FORGOTTEN).items():
            since = clock.now() - _SECONDS_OFFLINE.get(Stage(number), -_LINGER)
            self._visits[player] = Visit(player, Stage(number), since)
            self._plan(self._visits[player])

    def stage(self, player: int) -> Stage:
        visit = self._visits.get(player)
        return visit.stage if visit else Stage.FORGOTTEN

    def is_online(self, player: int) -> bool:
        return self.stage(player) is Stage.ONLINE

    def remembered(self) -> Iterable[int]:
        return self._visits.keys()

    def keep_only(self, exists: Callable[[int], bool]) -> None:
        self._visits = {player: visit for player, visit in self._visits.items() if exists(player)}

    def touch(self, player: int) -> None:
        visit = self._visits.get(player)
        if visit is None:
            visit = self._visits[player] = Visit(player, Stage.FORGOTTEN, 0)
        visit.online_until = self._clock.now() + _LINGER
        if visit.stage is not Stage.ONLINE:
            self._move(visit, Stage.ONLINE)

    def drop(self, player: int, stage: Stage) -> None:
        """At once, with no lingering."""
        visit = self._visits.get(player)
        if visit and visit.stage < stage:
            visit.online_until = self._clock.now()
            self._move(visit, stage)

    def begin_poll(self, player: int | None) -> Visit | None:
        """They are online for as long as it waits."""
        if visit := self._visits.get(player or 0):
            visit.waiting_polls += 1
        return visit

    def end_poll(self, visit: Visit | None, answered: bool) -> None:
        """One that a dropped connection has cancelled leaves no linger."""
        if visit:
            visit.waiting_polls -= 1
            visit.online_until = max(visit.online_until, self._clock.now() + _LINGER * answered)
            if visit.looked_at > visit.online_until:
                self._plan(visit)

    def sweep(self) -> None:
        """Looks only at those whose time has come, however many are here."""
        now = self._clock.now()
        while self._agenda and self._agenda[0][0] <= now:
            when, player = heappop(self._agenda)
            visit = self._visits.get(player)
            if visit is None or visit.looked_at != when:
                continue
            visit.looked_at = inf
            if not visit.waiting_polls:
                if now >= _next_change(visit):
                    self._move(visit, Stage(visit.stage + 1))
                self._plan(visit)

    def save_what_failed(self) -> None:
        """Coming and going can't be undone, so here the store catches up with memory."""
        while unsaved := self._store.presence_unsaved:
            player = unsaved.pop()
            self._store.set_presence(player, self.stage(player))

    def _plan(self, visit: Visit) -> None:
        if visit.stage is not Stage.FORGOTTEN and (when := _next_change(visit)) < visit.looked_at:
            visit.looked_at = when
            heappush(self._agenda, (when, visit.player))

    def _move(self, visit: Visit, stage: Stage) -> None:
        visit.stage = stage
        if stage is Stage.FORGOTTEN:
            del self._visits[visit.player]
        self._plan(visit)
        self._store.set_presence(visit.player, stage)
        self.on_change(visit.player, stage)


def _next_change(visit: Visit) -> float:
    return visit.online_until + _SECONDS_OFFLINE[Stage(visit.stage + 1)]
