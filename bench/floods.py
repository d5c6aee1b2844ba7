"""Others' moves beside one client who misbehaves, in a hall with its limits on."""

import asyncio
import multiprocessing
import selectors
import time
from contextlib import suppress

import serpent
import uvloop

from bench.harness import percentile
from bench.thinking import beside
from gamenight.net.frames import SERPENT
from tests.support import raw

SECONDS = 6
_SLOW_TO_READ = raw.frame(serpent.dumps(("hall", "lobby", [[""] * 5400], {})), serializer=SERPENT)
# Each is the address, the connections, what each sends again and again, and whether it reads.
FLOODS = {
    "nothing": ("127.0.0.2", 0, b"", True),
    "small calls from the players' own address": ("127.0.0.1", 1, raw.call("lobby") * 50, True),
    "small calls on 500 connections": ("127.0.0.2", 500, raw.call("lobby"), True),
    "the costliest frames on 50": ("127.0.0.2", 50, _SLOW_TO_READ, True),
    "work for threads on 50": ("127.0.0.2", 50, raw.call("info"), True),
    "500 who never read": ("127.0.0.2", 500, raw.call("deck", "german") * 100, False),
    "500 half-sent frames": ("127.0.0.2", 500, raw.frame(b"x" * 200_000)[:-1], False),
}


def _flood(port: int, source: str, connections: int, data: bytes, reads: bool) -> None:
    ready = selectors.DefaultSelector()
    for _ in range(connections):
        sock = raw.connected(port, source, None)
        sock.sendall(raw.GREETING + data)
        ready.register(sock, selectors.EVENT_READ)
    end = time.monotonic() + SECONDS
    while (left := end - time.monotonic()) > 0:
        for key, _ in ready.select(left) if reads else time.sleep(left) or ():
            with suppress(OSError):
                if not key.fileobj.recv(1 << 20):
                    ready.unregister(key.fileobj)
                key.fileobj.sendall(data)


def measure() -> dict[str, float]:
    figures = {}
    for title, how in FLOODS.items():

        async def disturb(port: int, how: tuple = how) -> None:
            flooder = multiprocessing.get_context("spawn").Process(target=_flood, args=(port, *how))
            flooder.start()
            await asyncio.to_thread(flooder.join, SECONDS + 10)
            flooder.kill()
            if flooder.exitcode not in (0, None):
                raise RuntimeError("The flood failed.")

        latencies = uvloop.run(beside(disturb, limits=True))
        figures[f"beside {title}, p50 ms"] = 1000 * percentile(latencies, 0.5)
        figures[f"beside {title}, p99 ms"] = 1000 * percentile(latencies, 0.99)
    return figures
