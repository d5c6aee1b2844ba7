"""The bots at one table, and what each means to do next."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from gamenight.engine import Bot, Job, Plan
from gamenight.engine.game import make_bot
from gamenight.engine.match import Step
from gamenight.hall.kernel.workers import Queue, Workers
from gamenight.hall.tables.table import Table

log = logging.getLogger(__name__)


class Decision(NamedTuple):
    """A bot's next move, and the table's time at which it is due."""

    action: dict[str, Any] | None
    """None if the bot's job failed. Its turn is then skipped, so that the game goes on."""
    at: int


class BotSeats:
    """Makes a bot for each seat that has one, shows it the game, and collects its decisions."""

    def __init__(self, table: Table, workers: Workers, on_decision: Callable[[], None]) -> None:
        """`on_decision` is called when a bot's job has ended."""
        self._table, self._workers, self._on_decision = table, workers, on_decision
        self._bots: dict[int, Bot] = {}
        self._plans: dict[int, Plan] = {}
        self._thinking: dict[int, asyncio.Future[Any]] = {}
        self.decisions: dict[int, Decision] = {}

    def follow(self, step: Step | None, now: int) -> None:
        """A bot that has just been seated is shown every step so far, and the others `step`."""
        table, record = self._table, self._table.record
        for number, seat in enumerate(record.seats):
            if not seat.level:
                if number in self._bots:
                    del self._bots[number]
                    self._forget(number)
            elif number in self._bots:
                if step:
                    self._consult(number, [step], now)
            elif bot := make_bot(table.game, number, seat.level, record.options, table.prepared):
                self._bots[number] = bot
                self._consult(number, table.steps, now)

    def dismiss(self) -> None:
        for seat in self._bots:
            self._forget(seat)

    def _consult(self, seat: int, news: Iterable[Step], now: int) -> None:
        bot, match = self._bots[seat], self._table.started_match()
        for step in news:
            for event in step.events:
                bot.observe(event)
        seats = self._table.record.seats
        bot.only_bots_expected = all(seats[one].bot for one in match.waiting_on)
        plan = bot.plan(match.view(seat), seat in match.waiting_on, now)
        under_way = seat in self._thinking or seat in self.decisions
        if under_way and plan is self._plans[seat]:
            return
        self._forget(seat)
        if plan is None:
            return
        self._plans[seat] = plan
        if isinstance(plan.action, Job):
            queue = Queue.SLOW_BOTS if plan.slow else Queue.PLAY
            self._thinking[seat] = self._workers.start(plan.action, queue)
            self._thinking[seat].add_done_callback(partial(self._thought, seat, plan.at))
        else:
            self.decisions[seat] = Decision(plan.action, plan.at)

    def _forget(self, seat: int) -> None:
        self.decisions.pop(seat, None)
        if thinking := self._thinking.pop(seat, None):
            thinking.cancel()

    def _thought(self, seat: int, at: int, thinking: asyncio.Future[Any]) -> None:
        if thinking.cancelled():
            return
        if error := thinking.exception():
            log.error("A bot could not choose its move: %s", error)
        if self._thinking.get(seat) is thinking:
            del self._thinking[seat]
            self.decisions[seat] = Decision(None if error else thinking.result(), at)
            self._on_decision()
