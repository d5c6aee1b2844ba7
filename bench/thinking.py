"""Other tables' moves, beside ten games of hard or expert Scrabble bots, or a busy FormForm.

The hall starts cold, so loading the word list and starting the workers are part of it.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from itertools import chain, repeat

import uvloop

from bench.harness import Caller, percentile, running_hall
from bench.moves import perfect_flip

BOT_GAMES, OTHER_TABLES, SECONDS, PAUSE = 10, 20, 20, 0.1

Load = Callable[[int, int, list[int]], Coroutine[None, None, None]]


async def sit_with_bots(level: str, port: int, number: int, bot_moves: list[int]) -> None:
    """One person, who passes at once, and three bots."""
    caller = await Caller.connect(port)
    token = (await caller.call("join", f"host{number}"))["token"]
    while True:
        code = (await caller.call("create_table", token, "scrabble", {"rules": "classic"}))["id"]
        for _ in range(3):
            await caller.call("add_bot", token, code, level)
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


async def deal_and_take_hints(port: int, number: int, moves: list[int]) -> None:
    """Opens a battle of bots, then has one hard puzzle after another solved by hints."""
    caller = await Caller.connect(port)
    token = (await caller.call("join", f"host{number}"))["token"]
    for level in chain(["battle"], repeat("hard")):
        code = (await caller.call("create_table", token, "formform", {"level": level}))["id"]
        for _ in range(3 * (level == "battle")):
            await caller.call("add_bot", token, code, "hard")
        await caller.call("ready", token, code)
        for _ in range(6 * (level == "hard")):
            await asyncio.sleep(PAUSE)
            moves.append((await caller.call("move", token, code, {"type": "hint"}))["seq"])


async def beside(disturb: Callable[[int], Awaitable[object]], limits: bool = False) -> list[float]:
    """How long other tables' moves take, for as long as `disturb` runs against the hall's port."""
    latencies: list[float] = []
    with running_hall(limits=limits) as hall:
        async with asyncio.TaskGroup() as group:
            start = group.create_task
            tasks = [start(play_pairs(hall.port, n, latencies)) for n in range(OTHER_TABLES)]
            await asyncio.sleep(1)
            latencies.clear()
            await disturb(hall.port)
            for task in tasks:
                task.cancel()
    return latencies


async def _run(load: Load | None) -> tuple[list[float], int]:
    bot_moves: list[int] = []

    async def disturb(port: int) -> None:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(load(port, n, bot_moves)) for n in range(BOT_GAMES) if load]
            await asyncio.sleep(SECONDS)
            for task in tasks:
                task.cancel()

    return await beside(disturb), len(bot_moves)


def measure() -> dict[str, float]:
    quiet, _ = uvloop.run(_run(None))
    busy, bot_moves = uvloop.run(_run(partial(sit_with_bots, "hard")))
    pondering, expert_moves = uvloop.run(_run(partial(sit_with_bots, "expert")))
    puzzling, hints = uvloop.run(_run(deal_and_take_hints))
    return {
        "a move with no bots, p99 ms": percentile(quiet, 0.99) * 1000,
        "a move beside ten bot games, p50 ms": percentile(busy, 0.5) * 1000,
        "a move beside ten bot games, p99 ms": percentile(busy, 0.99) * 1000,
        "the slowest of them, ms": max(busy) * 1000,
        "bots' moves a second": bot_moves / SECONDS,
        "a move beside ten games of experts, p99 ms": percentile(pondering, 0.99) * 1000,
        "experts' moves a second": expert_moves / SECONDS,
        "a move beside FormForm, p99 ms": percentile(puzzling, 0.99) * 1000,
        "hints a second": hints / SECONDS,
    }
