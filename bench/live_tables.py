"""How late cards reach the players at 200 live tables of four, who slap four good piles in five.

A card is late by the time from when it was due, on the table's clock, to a player's having it.
"""

import asyncio
import random
import time
from contextlib import suppress

import uvloop

from bench.harness import percentile, running_hall
from bench.rat_tables import Seated, shows_a_new_card, slappable, start

TABLES, SEATS, FLIPS = 200, 4, 20


async def _slap(player: Seated, code: str, flip: int) -> None:
    reaction = random.uniform(300, 700)
    await asyncio.sleep(reaction / 1000)
    with suppress(ValueError):  # The game has just ended.
        await player.call("move", code, {"type": "slap", "flip": flip, "reaction_ms": reaction})


async def _play(player: Seated, code: str, origin: float, lateness: list[float]) -> None:
    due_ms = None
    async with asyncio.TaskGroup() as slaps:
        async for update in player.updates(code):
            view = update["view"]
            if shows_a_new_card(update) and due_ms is not None:
                lateness.append(time.monotonic() - origin - due_ms / 1000)
                if slappable(view) and random.random() < 0.8:
                    slaps.create_task(_slap(player, code, view["flip"]))
            due_ms = view["next_card_at"]


async def _table(players: list[Seated], lateness: list[float]) -> None:
    await asyncio.sleep(random.uniform(0, 2.4))
    code = await start(players, {"max_flips": FLIPS})
    # The clock was read after we asked, so each origin is early, and lateness is overstated.
    origins = [
        time.monotonic() - await players[0].call("table_time", code) / 1000 for _ in range(3)
    ]
    await asyncio.gather(*(_play(player, code, max(origins), lateness) for player in players))


async def _measure() -> dict[str, float]:
    with running_hall() as hall:
        lateness: list[float] = []
        async with asyncio.timeout(120):
            tables = [
                [await Seated.join(hall.port, f"p{table}-{seat}") for seat in range(SEATS)]
                for table in range(TABLES)
            ]
            began, cpu = time.monotonic(), hall.cpu_seconds()
            await asyncio.gather(*(_table(players, lateness) for players in tables))
        return {
            "cards received": len(lateness),
            "late, p50 ms": 1000 * percentile(lateness, 0.5),
            "late, p99 ms": 1000 * percentile(lateness, 0.99),
            "hall CPU, % of a core": 100 * (hall.cpu_seconds() - cpu) / (time.monotonic() - began),
        }


def measure() -> dict[str, float]:
    return uvloop.run(_measure())
