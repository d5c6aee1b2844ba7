"""The bots at one table, and what each means to do next."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from gamenight.engine import Bot, Job, Plan
from gamenight.engine.match import Match, Step
from gamenight.hall.workers import Workers

log = logging.getLogger(__name__)


class Decision(NamedTuple):
    action: dict[str, Any] | None
    """None if the bot's job failed. Its turn is then skipped, so that the game goes on."""
    at: int


class _Player(NamedTuple):
    bot: Bot
    workers: Workers
    on_decision: Callable[[], None]


class BotSeats:
    def __init__(self) -> None:
        self._players: dict[int, _Player] = {}
        self._plans: dict[int, Plan] = {}
        self._thinking: dict[int, asyncio.Future[Any]] = {}
        self.decisions: dict[int, Decision] = {}

    def seat(self, seat: int, bot: Bot, workers: Workers, on_decision: Callable[[], None]) -> None:
        """`on_decision` is called when a job of the bot's has ended."""
        self._players[seat] = _Player(bot, workers, on_decision)

    def unseat(self, seat: int) -> None:
        self._players.pop(seat, None)
        self._forget(seat)

    def dismiss(self) -> None:
        for seat in list(self._players):
            self.unseat(seat)

    def show(self, match: Match, step: Step) -> None:
        for seat in self._players:
            self.consult(seat, match, [step], step.at)

    def consult(self, seat: int, match: Match, news: Iterable[Step], now: int) -> None:
        bot, workers, _ = self._players[seat]
        plan = None
        if not match.outcome:
            for step in news:
                for event in step.events:
                    bot.observe(event)
            plan = bot.plan(match.view(seat), seat in match.waiting_on, now)
        under_way = seat in self._thinking or seat in self.decisions
        if under_way and plan is self._plans[seat]:
            return
        self._forget(seat)
        if plan is None:
            return
        self._plans[seat] = plan
        if isinstance(plan.action, Job):
            self._thinking[seat] = workers.start(plan.action)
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
            self._players[seat].on_decision()
