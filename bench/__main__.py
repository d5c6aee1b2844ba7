"""Prints the median of three runs of each benchmark, or of those that are named."""

import resource
import statistics
import sys

from bench import (
    decks,
    fairness,
    first_screen,
    live_tables,
    moves,
    pollers,
    puzzles,
    thinking,
    tilings,
    word_lists,
    word_search,
)

RUNS = 3
BENCHMARKS = {
    "moves": moves,
    "pollers": pollers,
    "first_screen": first_screen,
    "fairness": fairness,
    "live_tables": live_tables,
    "word_lists": word_lists,
    "word_search": word_search,
    "decks": decks,
    "puzzles": puzzles,
    "tilings": tilings,
    "thinking": thinking,
}

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"No benchmark is called {min(unknown)}. There are: {', '.join(BENCHMARKS)}.")
_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
for name in sys.argv[1:] or BENCHMARKS:
    runs = [BENCHMARKS[name].measure() for _ in range(RUNS)]
    print(name)
    for figure in runs[0]:
        values = sorted(run[figure] for run in runs)
        spread = f"({values[0]:,.1f} to {values[-1]:,.1f})"
        print(f"  {figure:44}{statistics.median(values):10,.1f}  {spread}", flush=True)
