"""The CPU for a move, as `moves` counts it, here, in the latest release and in a bare server.

The servers take turns of a fifth of a second, so that a drift in speed favours none.
"""

import asyncio
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
import uvloop

from bench.harness import RunningHall, released_source, running_hall, scratch_folder
from bench.moves import TABLES, WARM_SECONDS, play

RUNS, TURNS = 5, 40


@contextmanager
def _bare_server() -> Iterator[RunningHall]:
    with scratch_folder() as folder:
        command = [sys.executable, "-m", "bench.bare_server", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            try:
                yield RunningHall(int(process.stdout.readline()), 0, psutil.Process(process.pid))
            finally:
                process.terminate()


async def _compare(release: Path) -> dict[str, float]:
    with ExitStack() as running:
        servers = {
            title: (running.enter_context(server), patches, [])
            for title, server, patches in [
                ("the release", running_hall(source=release), False),
                ("whole views", running_hall(), False),
                ("patches", running_hall(), True),
                ("a bare server", _bare_server(), True),
            ]
        }
        tasks = [
            asyncio.create_task(play(hall.port, number, made, patches=patches))
            for hall, patches, made in servers.values()
            for number in range(TABLES)
        ]
        halls = [hall for hall, _, _ in servers.values()]
        counted, cpu = dict.fromkeys(servers, 0), dict.fromkeys(servers, 0.0)
        await asyncio.sleep(WARM_SECONDS)
        try:
            for title, (hall, _, made) in [*servers.items()] * TURNS:
                for other in halls:
                    other.process.suspend()
                hall.process.resume()
                await asyncio.sleep(0.04)
                made.clear()
                began = hall.cpu_seconds()
                await asyncio.sleep(0.2)
                cpu[title] += hall.cpu_seconds() - began
                counted[title] += len(made)
        finally:
            for hall in halls:
                hall.process.resume()
            for task in tasks:
                if task.done():
                    task.result()
                task.cancel()
    (_, released), *others = [(title, cpu[title] / counted[title]) for title in servers]
    shares = {f"{title}, % of the release": 100 * one / released for title, one in others}
    return {"the release, µs": 1e6 * released} | shares


def measure() -> dict[str, float]:
    with released_source() as source:
        return uvloop.run(_compare(source))
