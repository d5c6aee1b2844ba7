"""Prints the median of three runs of each benchmark, or of those that are named."""

import importlib
import resource
import statistics
import sys
import time

import psutil

RUNS = 3
BENCHMARKS = [
    "side_by_side",
    "moves",
    "against_release",
    "room",
    "move_bytes",
    "contest_round",
    "pollers",
    "growth",
    "stored_games",
    "long_games",
    "soak",
    "floods",
    "browsers",
    "first_screen",
    "fairness",
    "live_tables",
    "word_lists",
    "word_search",
    "leaves",
    "endgames",
    "expert",
    "decks",
    "classroom",
    "class_report",
    "photos",
    "puzzles",
    "word_race",
    "tilings",
    "thinking",
    "crashes",
    "fuzz",
]


def stolen_seconds() -> float:
    """For each core, how long a virtual machine has waited on its neighbours. Only Linux tells."""
    return getattr(psutil.cpu_times(), "steal", 0) / psutil.cpu_count()


def main() -> None:
    if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(f"No benchmark is called {min(unknown)}. There are: {', '.join(BENCHMARKS)}.")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    for name in sys.argv[1:] or BENCHMARKS:
        benchmark = importlib.import_module(f"bench.{name}")
        start, stolen = time.monotonic(), stolen_seconds()
        runs = [benchmark.measure() for _ in range(getattr(benchmark, "RUNS", RUNS))]
        share = (stolen_seconds() - stolen) / (time.monotonic() - start)
        print(f"{name} (CPU steal: {share:.0%})")
        width = max(map(len, runs[0]))
        for figure in runs[0]:
            values = sorted(run[figure] for run in runs)
            spread = f"({values[0]:,.1f} to {values[-1]:,.1f})" if runs[1:] else ""
            print(f"  {figure:{width}}{statistics.median(values):12,.1f}  {spread}", flush=True)


if __name__ == "__main__":
    main()
