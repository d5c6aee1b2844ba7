"""What a word list costs to load, each time in a new process."""

import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from gamenight.games.scrabble.host_lists import keep_copy
from gamenight.games.scrabble.language import shipped_languages
from gamenight.games.scrabble.lexicon import polite_words
from gamenight.games.scrabble.word_list import SHIPPED, ListFiles, WordList


def _memory_mb() -> float:
    return psutil.Process().memory_info().rss / 2**20


def for_the_rules(name: str) -> dict[str, float]:
    before, start = _memory_mb(), time.perf_counter()
    words = WordList(SHIPPED / f"{name}.txt")
    assert "zzzz" not in words
    return {
        f"{name} for the rules, ms": (time.perf_counter() - start) * 1000,
        f"{name} for the rules, MB": _memory_mb() - before,
    }


def for_searching(name: str) -> dict[str, float]:
    before, start = _memory_mb(), time.perf_counter()
    lexicon = polite_words(ListFiles.shipped(name))
    ready = time.perf_counter()
    for same, letter in product(lexicon.of_length, shipped_languages()[name].letters):
        assert same.having[letter][0] == same.all
    return {
        f"{name} for searching, ms": (ready - start) * 1000,
        f"{name} with every letter looked for, ms": (time.perf_counter() - start) * 1000,
        f"{name} with every letter looked for, MB": _memory_mb() - before,
    }


def from_a_host(name: str) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        source = Path(folder, "club.txt")
        source.write_bytes((SHIPPED / f"{name}.txt").read_bytes().upper().replace(b"\n", b"\r\n"))
        start = time.perf_counter()
        keep_copy(source, shipped_languages()[name], Path(folder))
        return {"a host's list of that size, tidied, ms": (time.perf_counter() - start) * 1000}


def measure() -> dict[str, float]:
    trials = [(one, name) for name in ("ru", "en") for one in (for_the_rules, for_searching)]
    figures: dict[str, float] = {}
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for trial, name in [*trials, (from_a_host, "en")]:
            figures |= pool.submit(trial, name).result()
    return figures
