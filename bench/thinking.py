"""Other tables' moves, while hard bots play ten games of classic Scrabble.

The hall starts cold, so loading the word list and starting the workers are part of it.
"""

import asyncio
import time

import uvloop

from bench.harness import Caller, percentile, running_hall
from bench.moves import perfect_flip

BOT_GAMES, OTHER_TABLES, SECONDS, PAUSE = 10, 20, 20, 0.1


async def sit_with_bots(port: int, number: int, bot_moves: list[int]) -> None:
    """One person, who passes at once, and three bots."""
    caller = await Caller.connect(port)
    token = (await caller.call("join", f"host{number}"))["token"]
    while True:
        code = (await caller.call("create_table", token, "scrabble", {"rules": "classic"}))["id"]
        for _ in range(3):
            await caller.call("add_bot", token, code, "hard")
        await caller.call("ready", token, code)
        update = await caller.call("poll", token, code)
        while update["table"]["status"] == "playing":
            if update["waiting_on"] == [0]:
                update = await caller.call("move", token, code, {"type": "pass"})
            else:
                update = await caller.call("poll", token, code, update["seq"], 30)
                bot_moves += [event["seq"] for event in update["events"] if event["type"] == "play"]


async def play_pairs(port: int, number: int, latencies: list[float]) -> None:
    caller = await Caller.connect(port)
    token = (await caller.call("join", f"player{number}"))["token"]
    await asyncio.sleep(PAUSE * number / OTHER_TABLES)
    while True:
        code = (await caller.call("create_table", token, "pairs", {"pairs": 20}))["id"]
        await caller.call("ready", token, code)
        update, seen = await caller.call("poll", token, code), {}
        while update["table"]["status"] == "playing":
            cards = update["view"]["cards"]
            if sum(card["state"] == "up" for card in cards) == 2:  # A miss, which a flip ends.
                cards = [
                    card if card["state"] == "matched" else {"state": "down"} for card in cards
                ]
            position, sent = perfect_flip(cards, seen), time.perf_counter()
            update = await caller.call("move", token, code, {"type": "flip", "position": position})
            latencies.append(time.perf_counter() - sent)
            seen[position] = update["view"]["cards"][position]["face"]
            await asyncio.sleep(PAUSE)


async def _run(bot_games: int) -> tuple[list[float], int]:
    latencies: list[float] = []
    bot_moves: list[int] = []
    with running_hall() as hall:
        async with asyncio.TaskGroup() as group:
            start = group.create_task
            tasks = [start(play_pairs(hall.port, n, latencies)) for n in range(OTHER_TABLES)]
            await asyncio.sleep(1)
            latencies.clear()
            tasks += [start(sit_with_bots(hall.port, n, bot_moves)) for n in range(bot_games)]
            await asyncio.sleep(SECONDS)
            for task in tasks:
                task.cancel()
    return latencies, len(bot_moves)


def measure() -> dict[str, float]:
    quiet, _ = uvloop.run(_run(0))
    busy, bot_moves = uvloop.run(_run(BOT_GAMES))
    return {
        "a move with no bots, p99 ms": percentile(quiet, 0.99) * 1000,
        "a move beside ten bot games, p50 ms": percentile(busy, 0.5) * 1000,
        "a move beside ten bot games, p99 ms": percentile(busy, 0.99) * 1000,
        "the slowest of them, ms": max(busy) * 1000,
        "bots' moves a second": bot_moves / SECONDS,
    }
