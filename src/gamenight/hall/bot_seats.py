"""The bots at one table, and what each means to do next."""

import logging
from collections.abc import Iterable

from gamenight.engine import Bot, Plan
from gamenight.engine.match import Match, Step

log = logging.getLogger(__name__)


class BotSeats:
    def __init__(self) -> None:
        self._bots: dict[int, Bot] = {}
        self.plans: dict[int, Plan] = {}

    def seat(self, seat: int, bot: Bot, match: Match, so_far: Iterable[Step], now: int) -> None:
        self._bots[seat] = bot
        self._consult(seat, match, so_far, now)

    def unseat(self, seat: int) -> None:
        self._bots.pop(seat, None)
        self.plans.pop(seat, None)

    def show(self, match: Match, step: Step) -> None:
        for seat in self._bots:
            self._consult(seat, match, [step], step.at)

    def _consult(self, seat: int, match: Match, steps: Iterable[Step], now: int) -> None:
        bot = self._bots[seat]
        self.plans.pop(seat, None)
        if match.outcome:
            return
        try:
            for step in steps:
                for event in step.events:
                    bot.observe(event)
            if plan := bot.plan(match.view(seat), seat in match.waiting_on, now):
                self.plans[seat] = plan
        except Exception:  # Someone else's move has been made, and must not fail for this.
            log.exception("A bot of %s failed", match.game.title)
