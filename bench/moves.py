"""Committed moves a second.

Two players at each table play whole games of Pairs, 20 pairs, with perfect memory and no pause.
The mover reads the reply to `move` while the other waits in `poll`, and the table moves again once
both have seen the last move.
"""

import asyncio
import time
from typing import Any

import uvloop

from bench.harness import Caller, percentile, running_hall

TABLES, WARM_SECONDS, SECONDS = 50, 3, 8


def perfect_flip(cards: list[dict[str, Any]], seen: dict[int, str]) -> int:
    down = [at for at, card in enumerate(cards) if card["state"] == "down"]
    up = next((card["face"] for card in cards if card["state"] == "up"), None)
    known = {up: -1} if up else {}
    for at in down:
        if (face := seen.get(at)) in known and (up is None or face == up):
            return at
        if face:
            known[face] = at
    return next(at for at in down if at not in seen)


async def play(port: int, number: int, latencies: list[float]) -> None:
    callers = [await Caller.connect(port) for _ in range(2)]
    tokens = [(await c.call("join", f"p{number}-{n}"))["token"] for n, c in enumerate(callers)]
    options = {"pairs": 20, "reveal_ms": 0}
    while True:
        code = (await callers[0].call("create_table", tokens[0], "pairs", options))["id"]
        await callers[1].call("sit", tokens[1], code)
        for caller, token in zip(callers, tokens, strict=True):
            await caller.call("ready", token, code)
        update, seen = await callers[0].call("poll", tokens[0], code), {}
        while update["table"]["status"] == "playing":
            mover = update["view"]["turn"]
            flip = {"type": "flip", "position": perfect_flip(update["view"]["cards"], seen)}
            other = callers[1 - mover].call("poll", tokens[1 - mover], code, update["seq"], 30)
            sent = time.perf_counter()
            reply = callers[mover].call("move", tokens[mover], code, flip, update["seq"])
            await other
            latencies.append(time.perf_counter() - sent)
            update = await reply
            seen[flip["position"]] = update["events"][0]["face"]


async def _measure() -> dict[str, float]:
    with running_hall() as hall:
        latencies: list[float] = []
        async with asyncio.TaskGroup() as group:
            tables = [group.create_task(play(hall.port, n, latencies)) for n in range(TABLES)]
            await asyncio.sleep(WARM_SECONDS)
            latencies.clear()
            start, cpu = time.perf_counter(), hall.cpu_seconds()
            await asyncio.sleep(SECONDS)
            seconds, cpu = time.perf_counter() - start, hall.cpu_seconds() - cpu
            for table in tables:
                table.cancel()
        return {
            "moves a second": len(latencies) / seconds,
            "hall CPU for a move, µs": cpu / len(latencies) * 1e6,
            "move to opponent, p50 ms": percentile(latencies, 0.5) * 1000,
            "move to opponent, p99 ms": percentile(latencies, 0.99) * 1000,
            "hall memory, MB": hall.memory_mb(),
        }


def measure() -> dict[str, float]:
    return uvloop.run(_measure())
