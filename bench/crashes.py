"""200 rounds of `kill -9` under load in all the games. It fails if anything is lost or doubled."""

from contextlib import closing
from pathlib import Path

from bench.harness import scratch_folder
from tests.support.crashing import crash_test
from tests.support.processes import Launcher, free_port

RUNS, ROUNDS, SEED = 1, 200, 1


def measure() -> dict[str, float]:
    with scratch_folder() as folder, closing(Launcher(Path(folder))) as launcher:
        process = launcher.hall("--no-rate-limit", port=free_port())
        faults, moves, games = crash_test(process, ROUNDS, SEED)
    if +faults:
        raise SystemExit(f"The crashes did harm: {dict(faults)}")
    return {"kills": ROUNDS, "games": games, "moves": moves.total(), **faults}
