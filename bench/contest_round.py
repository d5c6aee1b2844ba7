"""How long `start_round` takes for 300 players, from the call to its reply, in a real hall."""

import time

import uvloop

from bench.harness import Caller, running_hall

PLAYERS, ROUNDS = 300, 6
PLANS = {
    "Swiss, Pairs in twos": ("swiss", {"game": "pairs"}),
    "Swiss, Word Match in fours": ("swiss", {"game": "wordmatch", "table_size": 4}),
    "Swiss, Scrabble in twos": ("swiss", {"game": "scrabble"}),
    "a race of Word Race": ("swiss", {"game": "wordrace", "table_size": 1}),
    "round robin": ("round_robin", {"game": "pairs"}),
    "knockout": ("knockout", {"game": "pairs"}),
}


async def _times(port: int) -> dict[str, float]:
    caller, figures = await Caller.connect(port), {}
    host, *tokens = [(await caller.call("join", f"p{n}"))["token"] for n in range(PLAYERS + 1)]

    async def timed(times: list[float], method: str, code: str) -> dict:
        start = time.perf_counter()
        reply = await caller.call(method, host, code)
        times.append(1000 * (time.perf_counter() - start))
        return reply

    for title, (format, one) in PLANS.items():
        code = (await caller.call("create_contest", host, "Cup", [one] * ROUNDS, format))["id"]
        for token in tokens:
            await caller.call("join_contest", token, code, True)
        starts, ends = [], []
        for _ in range(ROUNDS):
            await timed(starts, "start_round", code)
            groups = (await timed(ends, "end_round", code))["results"][-1]
            # All were draws, so each table is given an order, for the next pairing to work from.
            places = {it["name"]: n for g in groups for n, it in enumerate(g, 1) if it["table"]}
            await caller.call("correct_result", host, code, places)
        figures |= {f"{title}: slowest start, ms": max(starts), f"{title}: end, ms": max(ends)}
    return figures


def measure() -> dict[str, float]:
    with running_hall() as hall:
        return uvloop.run(_times(hall.port))
