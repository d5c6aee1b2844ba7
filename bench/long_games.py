"""What a move costs early and late in a game."""

import statistics
import time
from pathlib import Path

import uvloop

from bench.harness import scratch_folder
from tests.support.any_game import joining
from tests.support.formform import remove, solving
from tests.support.local_hall import LocalHall
from tests.support.memory import flip
from tests.support.wordrace import reply

EARLY, LATE, WINDOW = 10, 2000, 48
GAMES = {
    "wordmatch": (2, {"pairs": 20, "reveal_ms": 0}),
    "pairs": (2, {"pairs": 20, "reveal_ms": 0}),
    "ratscrew": (2, {"pace": "lockstep", "flip_ms": 0}),
    "scrabble": (8, {"check_words": False, "target": 5000, "board_size": 25}),
    "formform": (1, {"level": "easy"}),
    "wordrace": (1, {"correction_ms": 0, "seconds": 0}),
}


def _endless_move(hall: LocalHall, game: str, code: str, view: dict, number: int) -> dict:
    if game == "ratscrew":  # Each slaps when it is behind, so that neither runs out.
        behind = view["hands"][hall.tables.find(code).match.waiting_on[0]] < 20
        slap = behind and hall.state(code).slappable
        return {"type": "slap" if slap else "pass", "flip": view["flip"]} | (
            {"reaction_ms": 200} if slap else {}
        )
    if game == "scrabble":
        tile = joining(view["board"], view["rack"][0])
        return {"type": "pass"} if number % 17 else {"type": "play", "tiles": [tile]}
    if game == "formform":
        return remove(0) if view["placed"][0][0] else solving(view)[0]
    if game == "wordrace":
        return reply(view["question"], "")
    return flip(hall.pairs_left(code)[number % 2][0])


async def _costs(hall: LocalHall, tokens: list[str], game: str) -> tuple[float, float]:
    """Two tables take turns, so that a change in the machine's speed falls on both alike."""
    seats, options = GAMES[game]

    async def step(code: str, number: int) -> float | None:
        await hall.clock.advance(0.001)
        for seat in (await hall.poll(tokens[0], code, 2**50))["waiting_on"][:1]:
            view = (await hall.poll(tokens[seat], code, 2**50))["view"]
            action, start = _endless_move(hall, game, code, view, number), time.thread_time()
            await hall.move(tokens[seat], code, action)
            return 1e6 * (time.thread_time() - start)
        return None

    async def at_step(steps: int) -> str:
        for _ in range(50):
            code = await hall.started(tokens[:seats], game, options)
            for number in range(steps):
                if not await step(code, number):
                    break
            else:
                return code
        raise RuntimeError(f"No game of {game} lasted.")

    for _ in range(10):
        young, old = await at_step(EARLY), await at_step(LATE)
        costs = [(await step(young, EARLY + n), await step(old, LATE + n)) for n in range(WINDOW)]
        if all(map(all, costs)):
            return tuple(map(statistics.median, zip(*costs, strict=True)))
    raise RuntimeError(f"No game of {game} lasted.")


async def _steps() -> dict[str, float]:
    figures = {}
    with scratch_folder() as folder:
        hall = LocalHall(Path(folder), rate_limits=False)
        tokens = await hall.tokens(*"abcdefgh")
        for game in GAMES:
            early, late = await _costs(hall, tokens, game)
            figures |= {f"{game} at step {EARLY}, µs": early, f"{game} at step {LATE:,}, µs": late}
        hall.close()
    return figures


def measure() -> dict[str, float]:
    return uvloop.run(_steps())
