"""Seating everyone at once."""

from collections.abc import Collection
from math import ceil
from typing import NamedTuple

from gamenight.engine import Level, Options, Refusal
from gamenight.engine.game import has_bots
from gamenight.hall.backstage import Setup
from gamenight.hall.core import Core
from gamenight.hall.dealer import rng
from gamenight.hall.seating import Terms, seat_limits
from gamenight.hall.table import Table


class Seated(NamedTuple):
    tables: list[Table]
    busy: list[int]
    """Those who were left at the games that they are playing with others."""


async def seat_everyone(
    core: Core,
    size: int,
    game_id: str,
    options: Options,
    left_out: Collection[int],
    interrupt: bool,
    start: bool,
) -> Seated:
    game = core.game(game_id)
    core.house.check_offered(game_id)
    setups = [await core.backstage.prepare(game_id, game, options, None)]
    fewest, _ = seat_limits(game, setups[0].options, None, size)
    while True:  # People come and go while the deals are prepared.
        online = [one for one in core.presence.remembered() if core.presence.is_online(one)]
        wanted = [one for one in online if one not in left_out]
        busy = [] if interrupt else [one for one in wanted if _is_busy(core, one)]
        people = [one for one in wanted if one not in busy]
        count = ceil(len(people) / size)
        if len(setups) >= count:
            break
        setups.append(await core.backstage.prepare(game_id, game, options, None))
    if not people:
        why = "Those online are in games with others: add --interrupt." if busy else ""
        raise Refusal("conflict", f"There is nobody in the lobby to seat. {why}".strip())
    if len(people) // count < fewest and not has_bots(game):
        raise Refusal(
            "conflict", f"{len(people)} can't be split into tables of {fewest} to {size}."
        )
    core.house.check_offered(game_id)
    for player in people:
        core.dailies.check_may_start(setups[0].daily, player)
    core.seating.stand_up(*people)
    rng.shuffle(people)
    tables = [_open(core, setups[n], people[n::count], fewest, size) for n in range(count)]
    for table in tables if start else ():
        core.seating.start(table)
    return Seated(tables, busy)


def _is_busy(core: Core, player: int) -> bool:
    return any(
        table.record.status == "playing" and sum(map(core.presence.is_online, table.people)) > 1
        for table in core.tables.seating(player)
    )


def _open(core: Core, setup: Setup, people: list[int], fewest: int, size: int) -> Table:
    bots: list[Level] = ["easy"] * (fewest - len(people))
    return core.seating.open(None, setup, Terms(max_seats=size, bots=bots, lineup=people))
