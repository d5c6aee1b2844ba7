"""Checks the rounds that an organiser asks for, and fills in what they have left out."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from gamenight.engine import Refusal
from gamenight.hall.tables.host_settings import HostSettings
from gamenight.hall.tables.preparer import GamePreparer
from gamenight.hall.tables.seating import seat_limits
from gamenight.messages import Format, Round

MOST_ROUNDS = 50
LONGEST_MINUTES = 24 * 60

RoundData = Annotated[dict[str, Any], Meta(description='a round, such as {"game": "pairs"}')]
RoundsData = Annotated[
    list[dict[str, Any]],
    Meta(max_length=MOST_ROUNDS, description=f"a list of at most {MOST_ROUNDS} rounds"),
]


class _Asked(Struct, forbid_unknown_fields=True):
    """A round as a caller gives it."""

    game: str
    options: dict[str, Any] | None = None
    table_size: Annotated[int, Meta(ge=1)] | None = None
    minutes: Annotated[float, Meta(ge=0, le=LONGEST_MINUTES)] | None = None
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] | None = None


class Planner:
    """Prepares each round once, so that a mistake shows before anyone has played."""

    def __init__(self, preparer: GamePreparer, settings: HostSettings) -> None:
        self._preparer, self._settings = preparer, settings

    async def checked(
        self, rounds: list[dict[str, Any]], format: Format, organiser: int
    ) -> tuple[Round, ...]:
        asked = [_read(number, one) for number, one in enumerate(rounds, 1)]
        return tuple([await self._checked(one, format, organiser) for one in asked])

    async def _checked(self, asked: _Asked, format: Format, organiser: int) -> Round:
        self._settings.check_offered(asked.game)
        setup = await self._preparer.prepare(asked.game, asked.options or {}, organiser)
        if setup.private_options:
            message = "A contest can't be played on a private deck. Share the deck first."
            raise Refusal("invalid", message, "private_deck_in_contest")
        if setup.daily:
            message = "A contest can't be played on the daily puzzle. Choose another level."
            raise Refusal("invalid", message, "daily_in_contest")
        game = setup.game
        fewest, most = game.seat_limits(setup.options)
        size = asked.table_size or (min(max(2, fewest), most) if format == "swiss" else 2)
        if format != "swiss" and size != 2:
            message = "A round robin or a knockout has two at each table."
            raise Refusal("invalid", message, "two_at_a_table")
        seat_limits(game, setup.options, None, size)
        clock = game.contest_turn_seconds if asked.turn_seconds is None else asked.turn_seconds
        return Round(asked.game, setup.options, size, asked.minutes or None, clock)


def _read(number: int, given: dict[str, Any]) -> _Asked:
    try:
        return msgspec.convert(given, _Asked)
    except msgspec.ValidationError:
        message = (
            f"Round {number} needs a game, and may have only options, a table_size of 1 or more, "
            f"minutes up to {LONGEST_MINUTES:,} and turn_seconds up to 3,600."
        )
        raise Refusal("invalid", message, "bad_round", number=number) from None
