"""A report for 35 pupils, 500 words and a year of answers, in a hall of one class and of ten.

Each pupil gives 240 answers a week for 42 weeks. The classes' answers are interleaved, as in a
school. While reports are asked for without a pause, another player makes a move every 5 ms.
"""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

import uvloop

from bench.harness import Caller, percentile, running_hall, scratch_folder
from gamenight.store.database import FILE_NAME

RUNS = 1
PUPILS, WORDS, WEEKS, LESSONS, ANSWERS_IN_A_LESSON = 35, 500, 42, 3, 80
KEY, REPORTS, MOVES = "the-key-of-the-benchmarks-host", 9, 400
CARDS = [(f"das wort {n}", f"the word {n}") for n in range(WORDS)]


async def _enrol(port: int, classes: int) -> None:
    caller = await Caller.connect(port)
    for one in range(classes):
        names = "\n".join(f"Pupil{chr(97 + one)} {n}" for n in range(PUPILS))
        await caller.call("admin", KEY, "add_pupils", {"class_name": f"c{one}", "pasted": names})


def _answers(classes: int):
    rng, start = Random(1), time.time() - 365 * 86400
    for lesson in range(WEEKS * LESSONS):
        newest = (lesson + 1) * WORDS // (WEEKS * LESSONS)
        cards = CARDS[max(0, newest - 12) : newest] + rng.sample(CARDS[:newest], min(8, newest))
        for one in range(classes):
            at = start + (lesson * 7 / LESSONS) * 86400 + one * 3000
            for n in range(ANSWERS_IN_A_LESSON * PUPILS):
                (front, back), right = rng.choice(cards), rng.random() < 0.8
                given = back if right else rng.choice(cards)[1]
                yield 1 + one * PUPILS + n % PUPILS, at + n / 10, front, back, given, right


def _fill(data: Path, classes: int) -> None:
    (data / "decks").mkdir()
    (data / "decks/year.csv").write_text("front,back\n" + "\n".join(map(",".join, CARDS)))
    with running_hall(data, options=["--host-key", KEY]) as hall:
        uvloop.run(_enrol(hall.port, classes))
    with closing(sqlite3.connect(data / FILE_NAME)) as sql, sql:
        sql.execute("PRAGMA cache_size = -500000")
        query = "INSERT INTO answers VALUES (NULL, ?, ?, 'year', ?, ?, 0, 1, ?, ?, 1)"
        sql.executemany(query, _answers(classes))


async def _times(port: int) -> dict[str, float]:
    host, player = await Caller.connect(port), await Caller.connect(port)

    async def timed(command: str, **more: object) -> float:
        start = time.perf_counter()
        found = await host.call("admin", KEY, command, {"class_name": "c0", **more})
        if command == "class_report":
            counted = sum(pupil["answers"] for pupil in found["pupils"])
            assert counted == PUPILS * WEEKS * LESSONS * ANSWERS_IN_A_LESSON
        return 1000 * (time.perf_counter() - start)

    token = (await player.call("join", "player"))["token"]

    async def moves() -> float:
        options, times = {"deck": "year", "words": 50, "correction_ms": 0, "seconds": 0}, []
        code = (await player.call("create_table", token, "wordrace", options))["id"]
        await player.call("ready", token, code)
        for number in range(1, MOVES + 1):
            start = time.perf_counter()
            await player.call(
                "move", token, code, {"type": "answer", "question": number, "text": ""}
            )
            times.append(1000 * (time.perf_counter() - start))
            await asyncio.sleep(0.005)
        return percentile(times, 0.99)

    figures = {"first report, ms": await timed("class_report", deck="year")}
    figures["report, ms"] = median(
        [await timed("class_report", deck="year") for _ in range(REPORTS)]
    )
    figures["p99 of a move with no report, ms"] = await moves()
    moving = asyncio.create_task(moves())
    while not moving.done():
        await timed("class_report", deck="year")
    figures["p99 of a move during reports, ms"] = moving.result()
    figures["the report's workbook, ms"] = await timed("report_workbook", deck="year")
    figures["the class's workbook, ms"] = await timed("class_workbook")
    figures["deleting the class, ms"] = await timed("delete_class")
    return figures


def measure() -> dict[str, float]:
    figures = {}
    for classes in (1, 10):
        with scratch_folder() as folder:
            _fill(data := Path(folder), classes)
            figures[f"{classes} classes: MB stored"] = (data / FILE_NAME).stat().st_size / 2**20
            with running_hall(data, options=["--host-key", KEY]) as hall:
                found = uvloop.run(_times(hall.port))
            figures |= {f"{classes} classes: {name}": value for name, value in found.items()}
    return figures
