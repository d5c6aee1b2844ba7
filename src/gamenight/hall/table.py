"""One table in memory, and what can be read from it."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable
from operator import attrgetter
from typing import Any

import msgspec

from gamenight.engine.game import AnyGame
from gamenight.engine.match import Match, Step
from gamenight.hall.bot_seats import BotSeats
from gamenight.hall.clock import Timer
from gamenight.messages import PastMove
from gamenight.store.games import CHAT_KEPT, StoredTable
from gamenight.store.records import Said, TableRecord

RequestId = str | int

_seq = attrgetter("seq")


class Table:
    def __init__(self, game: AnyGame, record: TableRecord, prepared: Any) -> None:
        self.game, self.record, self.prepared = game, record, prepared
        self.match: Match | None = None
        self.steps: list[Step] = []
        self.chat: deque[Said] = deque(maxlen=CHAT_KEPT)
        self.bots = BotSeats()
        self.timer: Timer | None = None
        self.timer_due = 0
        self.shown: msgspec.Raw | None = None
        """Its `messages.Table`, encoded once for all, until it is next saved."""
        self.reload: Callable[[], None] | None = None
        self.stopped = False
        """Its game's own code has failed. A restart, or the host's `load`, tries again."""
        self._by_request: dict[tuple[int | None, RequestId], Step] = {}

    @classmethod
    def restore(cls, game: AnyGame, stored: StoredTable) -> "Table":
        table = cls(game, stored.record, stored.prepared)
        if stored.first_state is not None:
            table.match = Match.replay(game, stored.first_state, stored.steps)
        for step in stored.steps:
            table.remember(step)
        table.chat.extend(stored.chat)
        return table

    @property
    def code(self) -> str:
        return self.record.code

    @property
    def people(self) -> list[int]:
        """The players who are seated and have not resigned."""
        return [seat.player for seat in self.record.seats if seat.player and not seat.left]

    @property
    def human_seats(self) -> list[int]:
        """The seats that a person is playing just now."""
        return [n for n, seat in enumerate(self.record.seats) if not seat.bot and not seat.left]

    def seat_of(self, player: int) -> int | None:
        for number, seat in enumerate(self.record.seats):
            if seat.player == player:
                return number
        return None

    def remember(self, step: Step) -> None:
        step.changes = []  # The store has them, and nothing in memory reads them again.
        self.steps.append(step)
        self.record.seq = max(self.record.seq, step.seq)
        if step.request_id is not None:
            self._by_request[step.seat, step.request_id] = step

    def step_for(self, seat: int, request_id: RequestId | None) -> Step | None:
        return None if request_id is None else self._by_request.get((seat, request_id))

    def steps_after(self, seq: int) -> list[Step]:
        return self.steps[bisect_right(self.steps, seq, key=_seq) :]

    def chat_after(self, seq: int) -> list[Said]:
        return [said for said in self.chat if said.seq > seq]

    def history(self, seat: int | None) -> list[PastMove]:
        over = self.record.status == "finished"
        return [
            PastMove(
                step.seq,
                step.seat,
                step.action if over or step.seat == seat else self.game.public_action(step.action),
            )
            for step in self.steps
            if step.seat is not None
        ]

    def stop(self) -> None:
        """Nothing more happens here by itself."""
        self.stop_timer()
        self.bots.dismiss()

    def stop_timer(self) -> None:
        if self.timer:
            self.timer.cancel()
            self.timer = None
