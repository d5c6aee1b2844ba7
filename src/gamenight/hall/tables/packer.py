"""Packs finished games in the background, whether they have just ended or were found at the start.

It keeps no list. A finished table that still has rows of steps has work left, so a kill loses none.
"""

import logging
from collections.abc import Generator, Iterator
from itertools import groupby, islice

from gamenight.hall.kernel.changes import Changes, NotSaved, Undone
from gamenight.hall.kernel.clock import Clock, Timer
from gamenight.hall.kernel.events import Events
from gamenight.hall.tables.events import GameFinished
from gamenight.hall.tables.loose_games import LooseGames
from gamenight.store.database import Database, DatabaseError
from gamenight.store.packing import PART, pack

log = logging.getLogger(__name__)

WAIT_SECONDS = 2
"""Games that end within this time are packed together."""
PAUSE_SECONDS = 0.005
_PAUSE_IN_PLAY_SECONDS, _RETRY_SECONDS = 0.2, 60
_ROWS_HELD, _MOST_SHORT_PAUSES = 10_000, 2_000
_ROWS_OF_A_PAGE, _PAGES_AT_ONCE = 8, 32

_Work = Iterator[float]
"""Each yield is outside any change, and says about how many milliseconds of work it follows."""


class Packer:
    """Goes through the tables that have rows of steps, a millisecond or so at a time."""

    def __init__(self, database: Database, changes: Changes, events: Events, clock: Clock) -> None:
        self._database, self._changes, self._clock = database, changes, clock
        self._games = LooseGames(database)
        self._failed: set[int] = set()
        """These stay as they are until the next start."""
        self._timer: Timer | None = None
        self._is_wanted = False
        self._commits, self._in_play_until, self._short_pauses = 0, 0.0, 0
        self._want()
        events.subscribe(GameFinished, self._on_finish)
        events.subscribe(Undone, self._on_undone)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _on_finish(self, event: GameFinished) -> None:
        # So it keeps up, however quickly games end.
        self._short_pauses = min(self._short_pauses + 2, _MOST_SHORT_PAUSES)
        self._want()

    def _on_undone(self, event: Undone) -> None:
        if self._changes.failure:  # The commit that failed may have held this one's work.
            self._want(_RETRY_SECONDS)

    def _want(self, after: float = 0) -> None:
        self._is_wanted = True
        self._timer = self._timer or self._clock.call_later(after + WAIT_SECONDS, self._begin)

    def _begin(self) -> None:
        self._timer = None
        if self._database.checked:  # A file that may be damaged is not one to rewrite.
            self._is_wanted, self._commits = False, self._changes.commits
            self._go_on(self._pack_all())
        else:
            self._want()

    def _go_on(self, work: _Work) -> None:
        self._timer, spent = None, 0.0
        if self._database.damage:
            return
        if self._changes.commits > self._commits:  # Someone else's, since the pause began.
            self._in_play_until = self._clock.now() + WAIT_SECONDS
        try:
            for cost in work:
                if (spent := spent + cost) >= 1:
                    self._timer = self._clock.call_later(self._pause(), lambda: self._go_on(work))
                    return
        except (NotSaved, DatabaseError):
            self._want(_RETRY_SECONDS)
        if self._is_wanted:
            self._want()

    def _pause(self) -> float:
        """Longer while others write too, since their moves would wait for this one's commits."""
        self._commits = self._changes.commits + self._database.dirty
        if self._changes.failure:
            return _RETRY_SECONDS
        if self._short_pauses:
            self._short_pauses -= 1
        elif self._clock.now() < self._in_play_until:
            return _PAUSE_IN_PLAY_SECONDS
        return PAUSE_SECONDS

    def _pack_all(self) -> _Work:
        rows: list[int] = []
        after = 0
        while found := self._tables_after(after):
            yield len(found) / 200
            for table_id, is_finished in found:
                if is_finished and table_id not in self._failed:
                    try:
                        rows += yield from self._pack(table_id)
                    except (NotSaved, DatabaseError):
                        raise
                    except Exception as error:
                        self._failed.add(table_id)
                        log.warning("Table number %s can't be packed: %r", table_id, error)
                        yield 1
                if len(rows) >= _ROWS_HELD:
                    yield from self._sweep(rows)
                    rows = []
            after = found[-1][0]
        yield from self._sweep(rows)

    def _tables_after(self, table_id: int) -> list[tuple[int, bool]]:
        self._changes.commit()  # Or the end of one of these games could yet be undone.
        return self._games.tables_after(table_id)

    def _pack(self, table_id: int) -> Generator[float, None, list[int]]:
        """Returns the rows of its steps, which no reader looks at once the blob is there."""
        if deal := self._games.deal_of(table_id):
            texts, pieces, last_seq = [deal], [], 0
            while more := self._games.steps_after(table_id, last_seq):
                steps, last_seq = more
                texts.append(steps)
                yield len(steps) / 400_000
            text = b"[%b]" % b",".join(texts)
            for piece in pack(text):
                pieces.append(piece)
                yield 1 if len(text) > PART else 0.05
            with self._changes.atomic():
                self._games.save_packed(table_id, b"".join(pieces), last_seq)
        yield 0.05
        return self._games.rows_of(table_id)

    def _sweep(self, rows: list[int]) -> _Work:
        """Games played at one time share pages. In the rows' order, each page is written once."""
        pages = groupby(sorted(rows), lambda row: row // _ROWS_OF_A_PAGE)
        while batch := [row for _, page in islice(pages, _PAGES_AT_ONCE) for row in page]:
            with self._changes.atomic():
                self._games.drop_rows(batch)
            yield 1
