"""One table in memory, and what can be read from it."""

from bisect import bisect_right
from collections.abc import Callable
from operator import attrgetter

from gamenight.engine import Refusal
from gamenight.engine.game import AnyGame
from gamenight.engine.match import Checkpoint, Match, Step
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.undo import Undoable
from gamenight.hall.tables.records import ChatRecord
from gamenight.hall.tables.store import StoredTable
from gamenight.messages import PastMove

RequestId = str | int

_seq = attrgetter("seq")


class Table(Undoable):
    """A table's record, its match once that is dealt, its steps and its chat.

    `Tables` saves what is altered here.
    """

    def __init__(
        self, changes: Changes, game: AnyGame, stored: StoredTable, match: Match | None
    ) -> None:
        super().__init__(changes)
        self.game, self.code, self.match = game, stored.record.code, match
        self.record, self.prepared, self.chat = stored.record, stored.prepared, tuple(stored.chat)
        self.stopped = False
        """Its game's own code has failed. A restart, or the host's `load`, tries again."""
        self.steps: list[Step] = []
        self._by_request: dict[tuple[int | None, RequestId | None], Step] = {}
        for step in stored.steps:
            self._append(step)
            step.changes = []  # The store has them, and nothing in memory reads them again.
        self.seq = max([self.record.seq, *map(_seq, self.steps[-1:])])
        """It rises with every change, and a step raises it without rewriting the record."""

    @property
    def people(self) -> list[int]:
        """The players who are seated and have not resigned."""
        return [seat.player for seat in self.record.seats if seat.player and not seat.left]

    @property
    def human_seats(self) -> list[int]:
        """The seats that a person is playing just now."""
        return [n for n, seat in enumerate(self.record.seats) if not seat.bot and not seat.left]

    def seat_of(self, player: int) -> int | None:
        return self.record.seat_of(player)

    def seat_for(self, player: int, asked: int | None) -> int | None:
        """The seat that a call is made for: the player's own, unless they name their guest's."""
        if asked is None:
            return self.record.seat_of(player)
        if asked not in self.record.seats_on_device(player):
            message = "That seat is neither yours nor your guest's."
            raise Refusal("forbidden", message, "not_your_seat")
        return asked

    def started_match(self) -> Match:
        if self.match is None:
            raise Refusal("conflict", "The game has not started yet.", "not_started")
        return self.match

    def take_step(self, act: Callable[[Match], Step], request_id: RequestId | None) -> Step:
        """The one way in which the match goes forward, so that an undo can take it back."""
        match = self.match or self.started_match()
        checkpoint, seq = match.checkpoint(), self.seq
        step = act(match)
        self._changes.on_undo(self._take_back, match, checkpoint, seq)
        step.seq, step.request_id = seq + 1, request_id
        object.__setattr__(self, "seq", step.seq)  # One entry in the journal does for the step.
        self._append(step)
        return step

    def step_for(self, seat: int, request_id: RequestId | None) -> Step | None:
        return self._by_request.get((seat, request_id))

    def steps_after(self, seq: int) -> list[Step]:
        steps = self.steps
        if len(steps) > 1 and steps[-2].seq <= seq:  # Nearly every poll is that far on.
            return steps[-1:] if steps[-1].seq > seq else []
        return steps[bisect_right(steps, seq, key=_seq) :]

    def last_move_at(self, seat: int | None = None) -> int:
        """Of that seat, or of any, in the table's time. A skipped turn is no move."""
        for step in reversed(self.steps):
            is_move = step.seat is not None and step.action["type"] != "timeout"
            if is_move and seat in (None, step.seat):
                return step.at
        return 0

    def chat_after(self, seq: int) -> list[ChatRecord]:
        return [remark for remark in self.chat if remark.seq > seq]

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

    def _append(self, step: Step) -> None:
        self.steps.append(step)
        if step.request_id is not None:
            self._by_request[step.seat, step.request_id] = step

    def _take_back(self, match: Match, checkpoint: Checkpoint, seq: int) -> None:
        step = self.steps.pop()
        self._by_request.pop((step.seat, step.request_id), None)
        object.__setattr__(self, "seq", seq)
        match.go_back(checkpoint)
