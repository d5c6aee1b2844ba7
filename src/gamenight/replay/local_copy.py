"""A game played on from one of its steps, in this process alone. Any call may think for a while."""

from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from gamenight.engine import Bot, Context, Plan, Refusal
from gamenight.engine.bots import SeatLevel
from gamenight.engine.game import AnyGame, make_bot
from gamenight.engine.jobs import done_here
from gamenight.engine.match import Match, Step, plain
from gamenight.replay.frames import Frame
from gamenight.replay.record import Record


class LocalCopy:
    """Runs a recorded game on from one step, with its timers and bots, and changes no record."""

    def __init__(
        self, game: AnyGame, record: Record, step: int, seat: int | None, data_folder: Path
    ) -> None:
        game.load(record.prepared, Context(data_folder))
        self._record, self._steps, self._seat = record, record.steps[:step], seat
        self.match = Match.replay(game, record.first_state, self._steps)
        self._rng = Random()
        self._bots: dict[int, Bot] = {}
        self._plans: dict[int, Plan] = {}

    def seat_bots(self) -> None:
        """In every other seat. Where a game has none, the player moves for everyone."""
        match, record = self.match, self._record
        if match.outcome or self._seat in match.state.left:
            raise Refusal(
                "conflict",
                "The game was over for them by then. Go back a step or more.",
                "replay_seat_finished",
            )
        for number in set(match.state.remaining) - {self._seat}:
            level: SeatLevel = record.table.seats[number].bot_level or "medium"
            if bot := make_bot(match.game, number, level, record.table.options, record.prepared):
                self._bots[number] = bot
        self._consult(self._steps)

    @property
    def seat(self) -> int | None:
        """The one that the player acts for now."""
        awaited = [one for one in self.match.waiting_on if one not in self._bots]
        return awaited[0] if awaited and self._seat not in awaited else self._seat

    @property
    def due(self) -> int | None:
        """The table's time at which something next happens by itself."""
        times = [self.match.deadline, *map(_due, self._plans.values())]
        return min((at for at in times if at is not None), default=None)

    def play(self, action: dict[str, Any], now: int) -> Frame:
        assert self.seat is not None
        return self._took(self.match.play(self.seat, action, now, self._rng))

    def advance(self, now: int) -> Frame | None:
        """Does the next thing that is due."""
        match = self.match
        if self.due is None or self.due > now:
            return None
        if match.deadline == self.due:
            return self._took(match.fire_timer(now, self._rng))
        seat = min(self._plans, key=lambda one: _due(self._plans[one]))
        plan = self._plans.pop(seat)
        action = done_here(plan.action)
        if plan.at > now:
            self._plans[seat] = Plan(action, plan.at)
            return None
        with suppress(Refusal):  # The next step brings a new plan.
            return self._took(match.play(seat, action, now, self._rng))
        return None

    def ask(self, query: dict[str, Any]) -> Any:
        match = self.match
        view = match.view(self.seat)
        if match.outcome:
            view |= plain(match.game.postgame_view(match.state))
        return plain(done_here(match.game.ask(view, query)))

    def _took(self, step: Step) -> Frame:
        self._steps.append(step)
        self._consult([step])
        return Frame.of(self.match, len(self._steps), step, self.seat)

    def _consult(self, news: list[Step]) -> None:
        match, now = self.match, news[-1].at if news else 0
        self._plans = {}
        for seat, bot in self._bots.items() if not match.outcome else ():
            for event in (event for step in news for event in step.events):
                bot.observe(event)
            if plan := bot.plan(match.view(seat), seat in match.waiting_on, now):
                self._plans[seat] = plan


def _due(plan: Plan) -> int:
    """A slow job may have a deadline, so it begins at once, as it does in a hall."""
    return 0 if plan.slow else plan.at
