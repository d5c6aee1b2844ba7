"""Reading large decks with `gamenight deck show`, and a hall's moves while one is uploaded."""

import asyncio
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

from bench.harness import percentile
from bench.thinking import beside
from tests.support.deck_files import package, workbook

CARDS = 50_000
# Its own peak, since a child's figure from the system starts at its parent's size.
_SHOW = """
import atexit, sys
from gamenight.cli import main
atexit.register(lambda: print(open("/proc/self/status").read().split("VmHWM:")[1], file=sys.stderr))
main(["deck", "show", sys.argv[1], "--json"])
"""


def _files(count: int) -> dict[str, bytes]:
    rows = [[f"das Wört {n}", f"the word, number {n}"] for n in range(count)]
    return {
        "csv": "".join(f'{front},"{back}"\r\n' for front, back in rows).encode("cp1252"),
        "xlsx": workbook(Words=rows),
        "apkg": package([[f"<b>{front}</b>[sound:a.mp3]", back] for front, back in rows]),
    }


def _show(path: Path, count: int) -> tuple[float, float]:
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", _SHOW, path], capture_output=True, check=True)
    seconds = time.perf_counter() - start
    if done.stdout.count(b'"front"') != count:
        raise SystemExit(f"{path.name} did not give {count} cards.")
    return seconds, int(done.stderr.split()[0]) / 1024


async def _upload(path: Path, port: int) -> None:
    where = ["--server", f"127.0.0.1:{port}", "--player", "teacher"]
    await asyncio.to_thread(
        subprocess.run,
        [sys.executable, "-m", "gamenight", "deck", "add", path, *where],
        env=os.environ | {"GAMENIGHT_CLIENT_DIR": str(path.parent)},
        capture_output=True,
        check=True,
    )


def measure() -> dict[str, float]:
    figures = {}
    with TemporaryDirectory() as folder:
        for count in (CARDS // 10, CARDS // 2, CARDS):
            for kind, content in _files(count).items():
                (path := Path(folder, f"deck.{kind}")).write_bytes(content)
                seconds, memory = _show(path, count)
                figures[f"{kind}, {count:,} cards, ms"] = seconds * 1000
                if count == CARDS:
                    figures[f"{kind}, {count:,} cards, MB"] = memory
        latencies = uvloop.run(beside(partial(_upload, Path(folder, "deck.csv"))))
    return figures | {
        "a move beside its upload, p50 ms": percentile(latencies, 0.5) * 1000,
        "a move beside its upload, p99 ms": percentile(latencies, 0.99) * 1000,
    }
