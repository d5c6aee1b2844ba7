"""What a finished game takes on disk, before it is packed and after."""

import secrets
import statistics
from itertools import product
from pathlib import Path
from random import Random

import uvloop

from bench.harness import scratch_folder
from bench.rat_tables import slappable
from gamenight.engine.jobs import done_here
from gamenight.engine.match import plain
from gamenight.hall.tables.packer import Packer
from tests.support.clock import FakeClock
from tests.support.local_hall import LocalHall

RUNS, GAMES = 1, 40

rng = Random(0)


class LateClock(FakeClock):
    """Real timers ring a little late, and times that are not round take more room."""

    def call_later(self, delay, callback):
        return super().call_later(delay + rng.uniform(0, 0.003), callback)


async def _rat_screw(hall: LocalHall, tokens: list[str]) -> None:
    """Each player slaps nine good piles in ten, and one bad pile in fifty."""
    code = await hall.started(tokens, "ratscrew")
    table, seen = hall.tables.find(code), 0
    while not table.match.outcome:
        now = await hall.table_time(tokens[0], code)
        await hall.clock.advance((table.match.deadline - now + 4) / 1000)
        view = table.match.view(None)
        if view["phase"] == "open" and view["flip"] > seen:
            seen, chance, waited = view["flip"], 0.9 if slappable(view) else 0.02, 0.0
            slaps = [(rng.uniform(300, 900), one) for one in tokens if rng.random() < chance]
            for ms, token in sorted(slaps):
                await hall.clock.advance((ms - waited + rng.uniform(2, 20)) / 1000)
                slap, waited = {"type": "slap", "flip": seen, "reaction_ms": round(ms)}, ms
                if not table.match.outcome:
                    await hall.move(token, code, slap, secrets.token_hex(8))


async def _scrabble(hall: LocalHall, tokens: list[str]) -> None:
    """The moves are the medium bot's, sent as a person's."""
    code = await hall.started(tokens, "scrabble", {"rules": "classic"})
    table = hall.tables.find(code)
    while not table.match.outcome:
        [seat] = table.match.waiting_on
        bot = table.game.bot(seat, "medium", table.record.options, table.prepared, rng)
        action = plain(done_here(bot.plan(table.match.view(seat), True, 0).action))
        await hall.clock.advance(rng.uniform(5, 60))
        await hall.move(tokens[seat], code, action, secrets.token_hex(8))


KINDS = {
    "Rat Screw for 2": (_rat_screw, 2),
    "Rat Screw for 4": (_rat_screw, 4),
    "classic Scrabble": (_scrabble, 2),
}
# A row's and an index entry's own bytes in SQLite's pages come to about 30.
_SIZES = """
    SELECT length(CAST(record || coalesce(prepared || first_state, '') AS BLOB)) + 30
        + coalesce(length(packed), 0)
        + (SELECT total(length(CAST(step AS BLOB)) + 30) FROM steps WHERE table_id = id)
    FROM tables
"""


async def _sizes(folder: Path, kind: str, packed: bool) -> dict[str, float]:
    hall, (play, seats) = LocalHall(folder, clock=LateClock(), rate_limits=False), KINDS[kind]
    if not packed:
        hall.parts[Packer].close()
    tokens, pages = await hall.tokens(*(f"player {n}" for n in range(seats))), []
    for games in (1, GAMES):  # The first game's rows leave the room that all later ones use.
        for _ in range(games):
            await play(hall, tokens)
        await hall.clock.advance(10)
        pages += hall.database.read("PRAGMA page_count")[0]
    sizes = [size / 1000 for (size,) in hall.database.read(_SIZES)]
    hall.close()
    return {
        "median": statistics.median(sizes),
        "largest": max(sizes),
        "growth of the file": (pages[1] - pages[0]) * 4.096 / GAMES,
    }


def measure() -> dict[str, float]:
    figures = {}
    for kind, packed in product(KINDS, (False, True)):
        with scratch_folder() as folder:
            for title, size in uvloop.run(_sizes(Path(folder), kind, packed)).items():
                figures[f"{kind}, {'packed' if packed else 'in rows'}: {title}, KB"] = size
    return figures
