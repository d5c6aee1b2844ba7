"""Who is here, and how long the others have been gone."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum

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
class _Visit:
    stage: Stage
    online_until: float
    waiting_polls: int = 0


class Presence:
    def __init__(self, store: AccountStore, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self.on_change: Callable[[int, Stage], None] = lambda player, stage: None
        self._visits = {
            player: _Visit(Stage(stage), clock.now() - _SECONDS_OFFLINE.get(Stage(stage), -_LINGER))
            for player, stage in store.presence(below=Stage.FORGOTTEN).items()
        }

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
            visit = self._visits[player] = _Visit(Stage.FORGOTTEN, 0)
        visit.online_until = self._clock.now() + _LINGER
        if visit.stage is not Stage.ONLINE:
            self._move(player, visit, Stage.ONLINE)

    def drop(self, player: int, stage: Stage) -> None:
        """At once, with no lingering."""
        visit = self._visits.get(player)
        if visit and visit.stage < stage:
            visit.online_until = self._clock.now()
            self._move(player, visit, stage)

    @contextmanager
    def polling(self, player: int | None) -> Iterator[None]:
        """Online for as long as the poll waits. A dropped connection cancels it, with no linger."""
        visit = None if player is None else self._visits.get(player)
        if visit is None:
            yield
            return
        visit.waiting_polls += 1
        try:
            yield
            visit.online_until = self._clock.now() + _LINGER
        finally:
            visit.waiting_polls -= 1
            visit.online_until = max(visit.online_until, self._clock.now())

    def sweep(self) -> None:
        now = self._clock.now()
        for player, visit in [item for item in self._visits.items() if not item[1].waiting_polls]:
            for stage, seconds in _SECONDS_OFFLINE.items():
                if now < visit.online_until + seconds:
                    break
                if stage > visit.stage:
                    self._move(player, visit, stage)

    def _move(self, player: int, visit: _Visit, stage: Stage) -> None:
        visit.stage = stage
        if stage is Stage.FORGOTTEN:
            del self._visits[player]
        self._store.set_presence(player, stage)
        self.on_change(player, stage)
