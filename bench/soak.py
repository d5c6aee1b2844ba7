"""The hall's memory while short games come and go at 50 tables."""

import asyncio

import uvloop

from bench.harness import Caller, running_hall
from bench.moves import play

RUNS, MINUTES, TABLES = 1, 5, 50


async def _measure() -> dict[str, float]:
    figures = {}
    with running_hall() as hall:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(play(hall.port, n, [], pairs=4)) for n in range(TABLES)]
            caller = await Caller.connect(hall.port)
            for minute in range(1, MINUTES + 1):
                await asyncio.sleep(60)
                rankings = await caller.call("rankings", "pairs")
                figures[f"minute {minute}: games"] = sum(row["games"] for row in rankings) / 2
                figures[f"minute {minute}: memory, MB"] = hall.memory_mb()
            for task in tasks:
                task.cancel()
    return figures


def measure() -> dict[str, float]:
    return uvloop.run(_measure())
