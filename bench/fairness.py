"""Who wins a contest when the quicker hand has the slower link.

At each table one player is 30 ms quicker, and reaches the hall through a relay that adds 75 ms each
way. Each waits out a real reaction from receiving the card, and reports its own clock's time.
"""

import asyncio
import time
from contextlib import suppress
from random import Random

from bench.harness import running_hall
from bench.rat_tables import Seated, shows_a_new_card, slappable, start

TABLES, FLIPS = 80, 35
ONE_WAY_SECONDS, QUICKER_SECONDS = 0.075, 0.030
QUICK = 0


async def _carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    loop = asyncio.get_running_loop()
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            loop.call_later(ONE_WAY_SECONDS, writer.write, data)


async def delaying_relay(port: int) -> asyncio.Server:
    async def relay(near_in: asyncio.StreamReader, near_out: asyncio.StreamWriter) -> None:
        far_in, far_out = await asyncio.open_connection("127.0.0.1", port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(_carry(near_in, far_out), _carry(far_in, near_out))

    return await asyncio.start_server(relay, "127.0.0.1", 0)


async def _react(player: Seated, code: str, head_start: float) -> None:
    async for update in player.updates(code):
        if shows_a_new_card(update) and slappable(update["view"]):
            shown, flip = time.monotonic(), update["view"]["flip"]
            # The same draw for both players.
            await asyncio.sleep(Random(f"{code}{flip}").uniform(0.28, 0.5) - head_start)
            reaction = 1000 * (time.monotonic() - shown)
            with suppress(ValueError):  # The game has just ended.
                await player.call(
                    "move", code, {"type": "slap", "flip": flip, "reaction_ms": reaction}
                )


async def _table(number: int, direct: int, delayed: int) -> list[tuple[bool, bool]]:
    """For each contest: whether the quicker player won it, and whether their slap came first."""
    await asyncio.sleep(number / TABLES)
    players = [
        await Seated.join(delayed, f"quick{number}"),
        await Seated.join(direct, f"near{number}"),
    ]
    code = await start(players, {"flip_ms": 800, "max_flips": FLIPS})
    await asyncio.gather(_react(players[0], code, QUICKER_SECONDS), _react(players[1], code, 0))
    events = (await players[1].call("poll", code))["events"]
    first = {event["flip"]: event["seat"] for event in reversed(events) if event["type"] == "slap"}
    won = [event for event in events if event["type"] == "pile_won" and event["by"] == "slap"]
    return [(event["seat"] == QUICK, first[event["flip"]] == QUICK) for event in won]


async def _measure() -> dict[str, float]:
    with running_hall() as hall:
        relay = await delaying_relay(hall.port)
        delayed = relay.sockets[0].getsockname()[1]
        async with asyncio.timeout(120):
            tables = await asyncio.gather(*(_table(n, hall.port, delayed) for n in range(TABLES)))
        relay.close()
    won, first = zip(*(contest for table in tables for contest in table), strict=True)
    return {
        "contests": len(won),
        "won by the quicker hand, %": 100 * sum(won) / len(won),
        "the same if the first to arrive won, %": 100 * sum(first) / len(first),
    }


def measure() -> dict[str, float]:
    return asyncio.run(_measure())
