"""The hall's memory and CPU when it is empty, and while 5,000 players wait in `poll`."""

import asyncio
import time

import uvloop

from bench.harness import Caller, RunningHall, running_hall

PLAYERS = 5000


async def _seat_two(port: int, number: int) -> list[tuple[Caller, str, str]]:
    callers = [await Caller.connect(port) for _ in range(2)]
    tokens = [(await c.call("join", f"p{number}-{n}"))["token"] for n, c in enumerate(callers)]
    code = (await callers[0].call("create_table", tokens[0], "pairs", {"pairs": 20}))["id"]
    await callers[1].call("sit", tokens[1], code)
    for caller, token in zip(callers, tokens, strict=True):
        await caller.call("ready", token, code)
    return [(caller, token, code) for caller, token in zip(callers, tokens, strict=True)]


async def _cpu_percent(hall: RunningHall) -> float:
    await asyncio.sleep(2)
    start, cpu = time.perf_counter(), hall.cpu_seconds()
    await asyncio.sleep(10)
    return 100 * (hall.cpu_seconds() - cpu) / (time.perf_counter() - start)


async def _measure() -> dict[str, float]:
    with running_hall() as hall:
        figures = {"empty: CPU, % of a core": await _cpu_percent(hall)}
        figures["empty: memory, MB"] = hall.memory_mb()
        players = []
        for first in range(0, PLAYERS // 2, 250):
            tables = await asyncio.gather(*(_seat_two(hall.port, first + n) for n in range(250)))
            players += [player for table in tables for player in table]
        polls = [caller.call("poll", token, code, 10**6, 30) for caller, token, code in players]
        figures["5,000 waiting: CPU, % of a core"] = await _cpu_percent(hall)
        if any(poll.done() for poll in polls):
            raise RuntimeError("A poll did not wait.")
        return figures | {"5,000 waiting: memory, MB": hall.memory_mb()}


def measure() -> dict[str, float]:
    return uvloop.run(_measure())
