"""Committed moves a second.

Two players at each table play whole games of Pairs, 20 pairs, with perfect memory and no pause.
The mover reads the reply to `move` while the other waits in `poll`, and the table moves again once
both have seen the last move.
"""

import asyncio
import time
from functools import partial
from random import Random
from typing import Any

import uvloop

from bench.harness import Caller, Held, percentile, running_hall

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


async def play(
    port: int,
    number: int,
    latencies: list[float],
    pause: float = 0,
    pairs: int = 20,
    patches: bool = True,
) -> None:
    """With a `pause`, moves are due that far apart, and latency counts from when one was due."""
    callers = [await Caller.connect(port, compress=patches) for _ in range(2)]
    tokens = [(await c.call("join", f"p{number}-{n}"))["token"] for n, c in enumerate(callers)]
    options, due = {"pairs": pairs, "reveal_ms": 0}, 0.0
    while True:
        code = (await callers[0].call("create_table", tokens[0], "pairs", options))["id"]
        await callers[1].call("sit", tokens[1], code)
        for caller, token in zip(callers, tokens, strict=True):
            await caller.call("ready", token, code)
        held, seen = [Held(patches), Held(patches)], {}
        update = held[0].take(await callers[0].call("poll", tokens[0], code, **held[0].asking))
        while update["table"]["status"] == "playing":
            mover, seq = update["view"]["turn"], update["seq"]
            other = 1 - mover
            flip = {"type": "flip", "position": perfect_flip(update["view"]["cards"], seen)}
            news = callers[other].call("poll", tokens[other], code, seq, 30, **held[other].asking)
            sent = time.perf_counter()
            if pause:
                sent = due = (due or sent + Random(number).uniform(-pause, 0)) + pause
                # The loop's timers are in whole milliseconds, and may ring early.
                await asyncio.sleep(due - time.perf_counter())
                sent = min(due, time.perf_counter())
            reply = callers[mover].call(
                "move", tokens[mover], code, flip, seq, **held[mover].asking
            )
            held[other].take(await news)
            latencies.append(time.perf_counter() - sent)
            update = held[mover].take(await reply)
            seen[flip["position"]] = update["events"][0]["face"]


async def load(tables: int, rate: float, patches: bool = True) -> dict[str, float]:
    """In the keys that the peers' drivers use."""
    with running_hall() as hall:
        latencies: list[float] = []
        table = partial(play, pause=1 / rate if rate else 0, patches=patches)
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(table(hall.port, n, latencies)) for n in range(tables)]
            await asyncio.sleep(WARM_SECONDS)
            latencies.clear()
            start, cpu = time.perf_counter(), hall.cpu_seconds()
            await asyncio.sleep(SECONDS)
            seconds, cpu = time.perf_counter() - start, hall.cpu_seconds() - cpu
            for task in tasks:
                task.cancel()
        return {
            "moves_per_second": len(latencies) / seconds,
            "cpu_us_per_move": cpu / len(latencies) * 1e6,
            "p50_ms": percentile(latencies, 0.5) * 1000,
            "p99_ms": percentile(latencies, 0.99) * 1000,
            "memory_mb": hall.memory_mb(),
        }


def measure() -> dict[str, float]:
    return uvloop.run(load(TABLES, 0))
