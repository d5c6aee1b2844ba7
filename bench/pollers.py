"""The hall's memory while a thousand players, two at each table, wait in `poll`."""

import asyncio
import time

import uvloop

from bench.harness import Caller, running_hall

PLAYERS = 1000


async def _seat_two(port: int, number: int) -> list[tuple[Caller, str, str]]:
    callers = [await Caller.connect(port) for _ in range(2)]
    tokens = [(await c.call("join", f"p{number}-{n}"))["token"] for n, c in enumerate(callers)]
    code = (await callers[0].call("create_table", tokens[0], "pairs", {"pairs": 20}))["id"]
    await callers[1].call("sit", tokens[1], code)
    for caller, token in zip(callers, tokens, strict=True):
        await caller.call("ready", token, code)
    return [(caller, token, code) for caller, token in zip(callers, tokens, strict=True)]


async def _measure() -> dict[str, float]:
    with running_hall() as hall:
        tables = await asyncio.gather(*(_seat_two(hall.port, n) for n in range(PLAYERS // 2)))
        players = [player for table in tables for player in table]
        polls = [caller.call("poll", token, code, 10**6, 30) for caller, token, code in players]
        await asyncio.sleep(2)
        start, cpu = time.perf_counter(), hall.cpu_seconds()
        await asyncio.sleep(5)
        load = (hall.cpu_seconds() - cpu) / (time.perf_counter() - start)
        if any(poll.done() for poll in polls):
            raise RuntimeError("A poll did not wait.")
        return {"hall memory, MB": hall.memory_mb(), "hall CPU, % of a core": 100 * load}


def measure() -> dict[str, float]:
    return uvloop.run(_measure())
