"""What a room of 30 and of 300 costs, in bytes and CPU, as it fills, chats and stands idle.

Each player has an address of their own, and follows the lobby as our clients do.
"""

import asyncio
import time
from collections.abc import Awaitable
from pathlib import Path

import uvloop

from bench.harness import Caller, Held, HttpCaller, RunningHall, released_source, running_hall

RUNS = 1
ARRIVAL_SECONDS, POLL_SECONDS, IDLE_SECONDS = 15, 4, 12
THINK_SECONDS = 1
"""Between one player's steps: sitting down, readying and chatting."""


class Room:
    """Players who arrive, pair up, ready and chat, each with a connection for their lobby."""

    def __init__(self, port: int, kind: type[Caller], patches: bool) -> None:
        self._port, self._kind, self._patches = port, kind, patches
        self.callers: list[Caller] = []
        self.lobbies: list[Held] = []
        self.tokens: list[str] = []
        self.following: list[asyncio.Task[None]] = []

    @property
    def received(self) -> int:
        return sum(caller.received for caller in self.callers)

    async def pair_up(self, number: int, delay: float, gap: float) -> None:
        await asyncio.sleep(delay)
        ana, anas = await self._arrive(2 * number)
        await asyncio.sleep(gap)
        ben, bens = await self._arrive(2 * number + 1)
        await asyncio.sleep(THINK_SECONDS)
        code = (await ana.call("create_table", token=anas, game="pairs", min_seats=2))["id"]
        await asyncio.sleep(THINK_SECONDS)
        await ben.call("sit", token=bens, table=code)
        for method, named in [
            ("ready", {"table": code}),
            ("say", {"table": None, "text": f"Good luck to table {code}!"}),
        ]:
            for caller, token in [(ana, anas), (ben, bens)]:
                await asyncio.sleep(THINK_SECONDS / 2)
                await caller.call(method, token=token, **named)

    async def catch_up(self, asker: Caller) -> None:
        """Until everyone has the lobby as it is now."""
        whole = await asker.call("lobby")
        async with asyncio.timeout(60):
            while any(held.reply["seq"] < whole["seq"] for held in self.lobbies):
                await asyncio.sleep(0.05)
        for key in ("players", "tables", "chat"):
            if any(held.reply[key] != whole[key] for held in self.lobbies):
                raise RuntimeError(f"A player's copy of the lobby has the wrong {key}.")

    async def _arrive(self, number: int) -> tuple[Caller, str]:
        source = f"127.0.{1 + number // 200}.{1 + number % 200}"
        acting, polling = [
            await self._kind.connect(self._port, source, self._patches) for _ in "ab"
        ]
        token, held = (
            (await acting.call("join", name=f"Player {number}"))["token"],
            Held(self._patches),
        )
        self.callers += [acting, polling]
        self.tokens.append(token)
        self.lobbies.append(held)
        self.following.append(asyncio.create_task(_follow(polling, token, held)))
        return acting, token


async def _follow(caller: Caller, token: str, held: Held) -> None:
    named, since = {"token": token, "wait": POLL_SECONDS}, 0
    named |= {"mine": True} if held.asking else {}  # Otherwise it is as the release's clients.
    while True:
        since = held.take(await caller.call("lobby", since=since, **named, **held.asking))["seq"]
        await asyncio.sleep(0.05)


async def _cost(hall: RunningHall, room: Room, work: Awaitable[object]) -> tuple[int, float]:
    """The bytes that all players received, and the hall's seconds of CPU."""
    received, cpu = room.received, hall.cpu_seconds()
    await work
    return room.received - received, hall.cpu_seconds() - cpu


async def _evening(
    size: int, kind: type[Caller], patches: bool, source: Path | None = None
) -> dict[str, float]:
    with running_hall(limits=True, source=source) as hall:
        room = Room(hall.http_port if kind is HttpCaller else hall.port, kind, patches)
        asker, gap = await Caller.connect(hall.port), ARRIVAL_SECONDS / size
        await asyncio.sleep(2)  # The HTTP server loads after the ready line.

        async def fill() -> None:
            await asyncio.gather(*(room.pair_up(n, 2 * n * gap, gap) for n in range(size // 2)))
            await room.catch_up(asker)

        async def chat() -> None:
            await asker.call("say", room.tokens[0], None, "Who is for another round?")
            await room.catch_up(asker)

        filling, filling_cpu = await _cost(hall, room, fill())
        await asyncio.sleep(2)
        start = time.monotonic()
        line, _ = await _cost(hall, room, chat())
        line_ms = 1000 * (time.monotonic() - start)
        await asyncio.sleep(POLL_SECONDS / 2)  # So that a round of polls ends at neither edge.
        idle, idle_cpu = await _cost(hall, room, asyncio.sleep(IDLE_SECONDS))
        for task in room.following:
            if task.done():
                task.result()
            task.cancel()
        for caller in [asker, *room.callers]:
            caller.close()
    return {
        "filling, MB": filling / 1e6,
        "filling, CPU, ms": 1000 * filling_cpu,
        "a chat line, bytes for each": line / size,
        "a chat line, ms until all have it": line_ms,
        "idle, KB a second": idle / IDLE_SECONDS / 1000,
        "idle, CPU, % of a core": 100 * idle_cpu / IDLE_SECONDS,
    }


def measure() -> dict[str, float]:
    with released_source() as release:
        ways = {
            "Pyro5": (Caller, True),
            "HTTP": (HttpCaller, True),
            "not asking": (Caller, False),
            "the release": (Caller, False, release),
        }
        return {
            f"{size}, {way}: {figure}": value
            for size in (30, 300)
            for way, how in ways.items()
            for figure, value in uvloop.run(_evening(size, *how)).items()
        }
