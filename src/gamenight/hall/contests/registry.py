"""Every contest: finds them, saves each change, and once that is on disk wakes its polls."""

from typing import Any

from cachetools import LRUCache
from msgspec.structs import replace

from gamenight import messages
from gamenight.engine import Refusal, quoted
from gamenight.hall.accounts.admission import Visible
from gamenight.hall.accounts.events import PlayerRenamed
from gamenight.hall.accounts.players import Players
from gamenight.hall.contests.pairing import next_round, rounds_in_cycle
from gamenight.hall.contests.records import ContestRecord
from gamenight.hall.contests.store import FINISHED_HELD, ContestStore
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.clock import Clock, date_text
from gamenight.hall.kernel.codes import as_typed, new_code
from gamenight.hall.kernel.events import Events
from gamenight.hall.kernel.undo import UndoableDict
from gamenight.hall.kernel.waiters import Waiters
from gamenight.hall.tables.events import ListingChanged

# One more than a table's, so that the two are never taken for each other.
_CODE_LENGTH = 6
_LISTED = 20
_LATELY_SECONDS = 2 * 60 * 60
"""For so long, a finished one stays on the wall and the host's page."""


class Contests:
    """Holds the unfinished contests and the last few finished, and reads others when asked."""

    def __init__(
        self,
        store: ContestStore,
        players: Players,
        changes: Changes,
        events: Events,
        waiters: Waiters,
        clock: Clock,
    ) -> None:
        self.store, self._players, self._changes = store, players, changes
        self._events, self._waiters, self._clock = events, waiters, clock
        self._held = UndoableDict(changes, {one.code: one for one in store.current()})
        self._ahead: LRUCache[str, tuple[ContestRecord, tuple[int, messages.Round | None]]]
        self._ahead = LRUCache(2 * _LISTED)
        events.subscribe(PlayerRenamed, self._renamed)

    def find(self, code: str) -> ContestRecord:
        if contest := self.get(as_typed(code)):
            return contest
        message = f"There is no contest {quoted(code)}."
        raise Refusal("not_found", message, "no_such_contest", contest=code)

    def get(self, code: str) -> ContestRecord | None:
        return self._held.get(code) or self.store.get(code)

    def unfinished(self) -> list[ContestRecord]:
        """The newest first."""
        held = (one for one in reversed(self._held.values()) if not one.finished)
        return sorted(held, key=lambda one: one.created, reverse=True)

    def for_everyone(self) -> ContestRecord | None:
        """The one that people are brought into as they come."""
        return next((one for one in self.unfinished() if one.everyone), None)

    def changed_lately(self) -> list[ContestRecord]:
        since = self._clock.wall() - _LATELY_SECONDS
        return [one for one in self._held.values() if one.changed_at > since]

    def ahead_of(self, contest: ContestRecord) -> tuple[int, messages.Round | None]:
        """How many rounds are to come, and the next.

        A round robin goes through all of its games for these, and every lobby and poll asks.
        """
        if contest.finished:
            return 0, None
        known = self._ahead.get(contest.code)
        if known is None or known[0] is not contest:
            ahead = rounds_in_cycle(contest) + len(contest.plan), next_round(contest)
            known = self._ahead[contest.code] = contest, ahead
        return known[1]

    def add(self, **fields: Any) -> ContestRecord:
        while self.store.get(code := new_code(_CODE_LENGTH)):
            pass
        created = date_text(self._clock.wall())
        contest = ContestRecord(code=code, created=created, seed=new_code(32), **fields)
        return self._save(contest, None)

    def change(self, contest: ContestRecord, **fields: Any) -> ContestRecord:
        """It is finished by whatever leaves it with no round to play."""
        new = replace(contest, seq=contest.seq + 1, stage_seq=contest.seq + 1, **fields)
        if new.played and not new.in_play and next_round(new) is None:
            new = replace(new, finished=True)
        return self._save(new, contest)

    def table_changed(self, contest: ContestRecord, **fields: Any) -> None:
        """For what leaves its round in play, and so wakes few of those who follow it."""
        self._save(replace(contest, seq=contest.seq + 1, **fields), contest)

    def remove(self, contest: ContestRecord) -> None:
        self._held.pop(contest.code, None)
        self.store.remove(contest.code)
        self._announce(contest.code, is_new_stage=True)

    def listed(self, visible: Visible) -> list[messages.ListedContest]:
        shown = [one for one in self.unfinished() if one.is_shown_to(visible)]
        return list(map(self.summary, shown[:_LISTED]))

    def joined_by(self, player: int) -> list[str]:
        return [one.code for one in self.unfinished() if one.members.get(player) == "in"]

    def summary(self, contest: ContestRecord) -> messages.ListedContest:
        to_come, _ = self.ahead_of(contest)
        return messages.ListedContest(
            id=contest.code,
            title=contest.title,
            format=contest.format,
            status=contest.status,
            round=len(contest.played),
            rounds=len(contest.played) + to_come,
            in_play=contest.in_play,
            players=len(contest.active),
            organiser=self._players.name_of(contest.organiser),
            created=contest.created,
        )

    def _save(self, contest: ContestRecord, before: ContestRecord | None) -> ContestRecord:
        contest = replace(contest, changed_at=self._clock.wall())
        finished = [one for one in self._held.values() if one.finished]
        if len(finished) > FINISHED_HELD:
            del self._held[min(finished, key=lambda one: one.changed_at).code]
        self._held[contest.code] = contest
        self.store.save(contest, before)
        self._announce(contest.code, contest.stage_seq == contest.seq)
        return contest

    def _announce(self, code: str, is_new_stage: bool) -> None:
        self._changes.after_commit(self._waiters.wake, topic(code, stages_only=False))
        if is_new_stage:
            self._changes.after_commit(self._waiters.wake, topic(code, stages_only=True))
            self._events.publish(ListingChanged())

    def _renamed(self, event: PlayerRenamed) -> None:
        for contest in list(self._held.values()):
            if event.player in (contest.organiser, *contest.members):
                self.change(contest)


def topic(code: str, stages_only: bool) -> str:
    return f"{'stages of' if stages_only else 'contest'} {code}"
