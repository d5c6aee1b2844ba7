"""The hall, boardgame.io and Colyseus on the workload of `moves`, one after another in each run."""

import json
import subprocess
from functools import cache
from pathlib import Path

import uvloop

from bench import moves
from bench.harness import scratch_folder

PEERS = Path(__file__).with_name("peers")
LOADS = {"50 tables": (50, 0), "200 at 10/s": (200, 10), "500 at 1/s": (500, 1)}
"""The tables, and the moves a second at each. 0 is as many as the server can take."""
SERVERS = ("gamenight", "gamenight-whole", "boardgameio-memory", "boardgameio-files", "colyseus")
FIGURES = {
    "moves_per_second": "moves a second",
    "cpu_us_per_move": "CPU for a move, µs",
    "p50_ms": "p50, ms",
    "p99_ms": "p99, ms",
    "memory_mb": "memory, MB",
}


@cache
def _install() -> None:
    command = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    try:
        subprocess.run(command, cwd=PEERS, check=True, stdout=subprocess.DEVNULL)
    except FileNotFoundError:
        raise SystemExit("The peers need Node.js 20 or later, with npm.") from None


def _run(server: str, tables: int, rate: int) -> dict[str, float]:
    if server.startswith("gamenight"):
        return uvloop.run(moves.load(tables, rate, patches=server == "gamenight"))
    with scratch_folder() as folder:
        options = {"tables": tables, "warm": moves.WARM_SECONDS, "seconds": moves.SECONDS}
        options |= {"folder": folder} | ({"rate": rate} if rate else {})
        words = [f"--{name}={value}" for name, value in options.items()]
        return json.loads(subprocess.check_output(["node", PEERS / "run.js", server, *words]))


def measure() -> dict[str, float]:
    _install()
    figures = {}
    for name, load in LOADS.items():
        results = {server: _run(server, *load) for server in SERVERS}
        for key, title in FIGURES.items():
            figures |= {f"{name}: {title}: {server}": results[server][key] for server in SERVERS}
    return figures
