"""A hall with a year of games, and with a tenth of that."""

import statistics
import time
from functools import cache
from pathlib import Path
from random import Random

import uvloop

from bench.harness import Caller, percentile, running_hall, scratch_folder
from bench.old_hall import make_old_hall

SIZES = {
    "a tenth, not yet packed": (10_000, 1_000, False),
    "a tenth": (10_000, 1_000, True),
    "a year": (100_000, 10_000, True),
}
PAGE, SAMPLES = 50, 300


@cache
def _old_hall(games: int, players: int, packed: bool):
    scratch = scratch_folder()
    return scratch, uvloop.run(make_old_hall(Path(scratch.name), games, players, packed))


async def _times(port: int, tokens: dict[str, str]) -> dict[str, float]:
    caller, rng = await Caller.connect(port), Random(0)
    games, names = [game["id"] for game in (await caller.call("info"))["games"]], list(tokens)
    questions = {
        "a page of high scores": lambda name, game: (
            "high_scores",
            game,
            PAGE,
            "all",
            None,
            rng.randrange(200),
        ),
        "a page of rankings": lambda name, game: (
            "rankings",
            game,
            PAGE,
            "all",
            None,
            rng.randrange(200),
        ),
        "my rank": lambda name, game: ("standing", name, game),
        "my games": lambda name, game: ("my_games", tokens[name]),
        "a page of the keenest player's games": lambda *_: (
            "my_games",
            tokens[names[0]],
            False,
            PAGE,
        ),
    }
    figures = {}
    for title, question in questions.items():
        times = []
        for _ in range(SAMPLES):
            call, start = question(rng.choice(names[1:]), rng.choice(games)), time.perf_counter()
            if not await caller.call(*call):
                raise RuntimeError(f"{call[0]} had nothing to say of {call[1][:12]}.")
            times.append(1000 * (time.perf_counter() - start))
        figures[f"{title}, p50 ms"] = statistics.median(times)
        figures[f"{title}, p99 ms"] = percentile(times, 0.99)
    times = []
    for name in names[:SAMPLES]:
        code = (await caller.call("create_table", tokens[name], "ratscrew"))["id"]
        start = time.perf_counter()
        await caller.call("cancel", tokens[name], code)
        times.append(1000 * (time.perf_counter() - start))
    return figures | {"cancelling a table, p50 ms": statistics.median(times)}


def measure() -> dict[str, float]:
    figures = {}
    for size, counts in SIZES.items():
        scratch, tokens = _old_hall(*counts)
        folder, start = Path(scratch.name), time.perf_counter()
        with running_hall(folder) as hall:
            found = {"start, s": time.perf_counter() - start, "memory, MB": hall.memory_mb()}
            found["database, MB"] = (folder / "hall.sqlite3").stat().st_size / 2**20
            found |= uvloop.run(_times(hall.port, tokens))
        figures |= {f"{size}: {title}": value for title, value in found.items()}
    return figures
