"""Makes a hall with a long past: a few games are really played, and their rows are copied."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random

from gamenight.hall.kernel.clock import day_text
from gamenight.hall.tables.packer import Packer
from tests.support.any_game import QUICK, some_move
from tests.support.local_hall import LocalHall

KINDS = [
    *(
        (game, seats, {"pairs": pairs})
        for game, seats, pairs in product(("wordmatch", "pairs"), (1, 2), (4, 6, 8))
    ),
    *(("formform", 1, {"level": level}) for level in ("easy", "medium", "daily")),
    *[("ratscrew", 2, {"max_flips": 40}), ("scrabble", 2, {})] * 3,
]
YEAR = 365 * 86_400


async def _play(hall: LocalHall, tokens: list[str], game: str, options: dict, moves: int) -> None:
    code, rng = await hall.started(tokens, game, QUICK[game] | options), Random(0)
    for _ in range(moves):
        await hall.clock.advance(0.3 if game in ("pairs", "formform") else 0.01)  # As by hand.
        update = await hall.poll(tokens[0], code)
        for seat in update["waiting_on"][:1]:
            view = (await hall.poll(tokens[seat], code))["view"]
            await hall.move(tokens[seat], code, some_move(game, view, rng))


async def make_old_hall(
    folder: Path, games: int, players: int, packed: bool = True
) -> dict[str, str]:
    """Returns each name's token. The first player is in one game in twenty.

    Without `packed`, the games are in rows, as an upgrade finds them.
    """
    hall = LocalHall(folder, rate_limits=False)
    if not packed:
        hall.parts[Packer].close()
    joined = await asyncio.gather(*(hall.join(f"player {n}") for n in range(players)))
    tokens = {one["name"]: one["token"] for one in joined}
    for moves in (200, 3):
        for game, seats, options in KINDS:
            await _play(hall, list(tokens.values())[:seats], game, options, moves)
    await hall.clock.advance(1900)
    hall.close()
    with closing(sqlite3.connect(folder / "hall.sqlite3")) as sql, sql:
        query = "SELECT id, record FROM tables WHERE finished = ?"
        finished, unfinished = (sql.execute(query, [state]).fetchall() for state in (1, 0))
        rng = Random(0)
        for number in range(games + games // 100):
            seated = rng.sample(range(2, players + 1), 2)
            seated[0] = 1 if number % 20 == 0 and number < games else seated[0]
            when = time.time() - YEAR * max(0, 1 - number / games)
            _copy(
                sql,
                rng.choice(finished if number < games else unfinished),
                1000 + number,
                seated,
                when,
                rng,
            )
    return tokens


def _copy(
    sql: sqlite3.Connection,
    model: tuple[int, str],
    number: int,
    seated: list[int],
    when: float,
    rng: Random,
) -> None:
    original, record, code = model[0], json.loads(model[1]), f"Y{number}"
    for seat, player in zip(record["seats"], seated, strict=False):
        seat["player"] = player
    sql.execute(
        "INSERT INTO tables SELECT ?, ?, finished, ?, prepared, first_state, last_seq, packed"
        " FROM tables WHERE id = ?",
        (number, code, json.dumps(record | {"id": number, "code": code}), original),
    )
    sql.execute(
        "INSERT INTO steps SELECT ?, seq, step FROM steps WHERE table_id = ?", (number, original)
    )
    rows = sql.execute("SELECT record FROM scores WHERE table_id = ?", [original]).fetchall()
    for seat, (row,) in enumerate(rows):
        score = json.loads(row) | {"id": 2 * number + seat, "table_id": number, "table": code}
        score |= {"player": seated[seat], "finished": when}
        if "day" in score["board"]:
            score["board"]["day"] = day_text(when)
        if score["high_score"] or score["game"] in ("scrabble", "ratscrew"):
            score["high_score"] = [*(score["high_score"] or [0])[:-1], rng.randrange(100_000)]
        if score["skill"]:
            score["skill"] = [rng.gauss(25, 4), rng.uniform(2, 8)]
        sql.execute(
            "INSERT INTO scores VALUES (?, ?, ?, ?)",
            (score["id"], number, seated[seat], json.dumps(score)),
        )
