"""The CPU for a move, as `moves` counts it with whole views, here and in the latest release.

The halls take turns of a fifth of a second, so that a drift in speed favours neither.
"""

import asyncio
from pathlib import Path

import uvloop

from bench.harness import running_hall, scratch_folder
from bench.moves import TABLES, WARM_SECONDS, play
from tests.support.release import extract_release

RUNS, TURNS = 5, 60


async def _compare(released_source: Path) -> dict[str, float]:
    with running_hall(source=released_source) as old, running_hall() as new:
        halls, moves, counted, cpu = (old, new), ([], []), [0, 0], [0.0, 0.0]
        tasks = [
            asyncio.create_task(play(hall.port, number, made, patches=False))
            for hall, made in zip(halls, moves, strict=True)
            for number in range(TABLES)
        ]
        await asyncio.sleep(WARM_SECONDS)
        try:
            for side in [0, 1] * TURNS:
                halls[1 - side].process.suspend()
                halls[side].process.resume()
                await asyncio.sleep(0.04)
                moves[side].clear()
                began = halls[side].cpu_seconds()
                await asyncio.sleep(0.2)
                cpu[side] += halls[side].cpu_seconds() - began
                counted[side] += len(moves[side])
        finally:
            for hall in halls:
                hall.process.resume()
            for task in tasks:
                task.cancel()
    before, now = (1e6 * seconds / count for seconds, count in zip(cpu, counted, strict=True))
    return {"the release, µs": before, "now, µs": now, "now, % of the release": 100 * now / before}


def measure() -> dict[str, float]:
    with scratch_folder() as folder:
        if not extract_release(Path(folder)):
            raise SystemExit("This needs a clone whose history has the latest release.")
        return uvloop.run(_compare(Path(folder, "src")))
