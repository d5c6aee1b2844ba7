"""Games of Scrabble between two ways of choosing a move, one of which may be the released bot."""

import json
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any

import msgspec

from bench.harness import released_source
from gamenight.engine import Context
from gamenight.engine.match import Match, plain
from gamenight.engine.options import with_defaults
from gamenight.games.scrabble.bot import THINKING_SECONDS, as_action, choose
from gamenight.games.scrabble.expert import expert_move
from gamenight.games.scrabble.game import Scrabble
from gamenight.games.scrabble.model import ScrabbleView
from gamenight.games.scrabble.ranking import Ranking, Situation
from gamenight.games.scrabble.word_list import ListFiles

View = dict[str, Any]
Player = Callable[[View], Any]

_RELEASED_BOT = """
import json, sys, time
from gamenight.games.scrabble.bot import choose
from gamenight.games.scrabble.word_list import SHIPPED, ListFiles
assert str(SHIPPED).startswith(sys.argv[1])
for seed, view in enumerate(map(json.loads, sys.stdin)):
    files = ListFiles(*(SHIPPED / f"{key}.txt" for key in view["lists"].values()))
    began = time.process_time()
    move = choose(view, "hard", files, seed)
    print(json.dumps([move, time.process_time() - began]), flush=True)
"""


def hard(view: View) -> Any:
    return choose(view, "hard", _files(view), 0)


def by_learned_values(view: View) -> Any:
    situation = Situation.of(msgspec.convert(view, ScrabbleView))
    return as_action(Ranking(situation, _files(view)).best(1)[0].play)


def expert(view: View) -> Any:
    """Its time is CPU time here, so that what else the machine does makes it no weaker."""
    seen, end = msgspec.convert(view, ScrabbleView), time.process_time() + THINKING_SECONDS
    return as_action(expert_move(seen, _files(view), Random(), lambda: time.process_time() > end))


def _files(view: View) -> ListFiles:
    return ListFiles.shipped(view["alphabet"]["language"])


@contextmanager
def released_bot(source: Path) -> Iterator[Callable[[View], tuple[Any, float]]]:
    """The hard bot in a process of its own. With each move it gives the seconds that it took."""
    command, pipe = [sys.executable, "-c", _RELEASED_BOT, source.resolve()], subprocess.PIPE
    with subprocess.Popen(command, cwd=source, stdin=pipe, stdout=pipe, text=True) as process:

        def move(view: View) -> tuple[Any, float]:
            print(json.dumps(view), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield move


class OrderedBag(Random):
    """Each of two seats draws from its own end, so that it gets the same tiles whoever has it."""

    seat = 0
    order: list[str] | None = None

    def sample(self, bag: str, wanted: int) -> list[str]:
        self.order = self.order or []
        for tile in (Counter(bag) - Counter(self.order)).elements():
            self.order.insert(self.randint(0, len(self.order)), tile)
        drawn = [self.order.pop(-self.seat) for _ in range(wanted)]
        self.seat ^= wanted > 0
        return drawn


def game(players: Sequence[Player], seed: int, **given: Any) -> Iterator[Match]:
    """Before each turn and at its end. The rules are classic, unless others are given."""
    rules, context, bag = Scrabble(), Context(Path("no-such-folder")), OrderedBag(seed)
    options = with_defaults(rules.options(context), {"rules": "classic"} | given)
    prepared = plain(rules.prepare(options, context, bag))
    rules.load(prepared, context)
    match = Match.deal(rules, 2, options, prepared, bag)
    yield match
    while not match.outcome:
        seat = bag.seat = match.state.turn
        match.play(seat, players[seat](match.view(seat)), 0, bag)
        yield match


def against_the_release(player: Player, games: int, **given: Any) -> dict[str, float]:
    """Each bag is played from both seats, and the errors are those of such pairs."""
    with released_source() as source, ProcessPoolExecutor() as pool:
        batches = [range(first, min(first + 10, games // 2)) for first in range(0, games // 2, 10)]
        played = list(pool.map(partial(_pairs, player, source, given), batches))
    pairs = [pair for some, _ in played for pair in some]
    leads = [fmean(pair) for pair in pairs]
    wins = [fmean(50 * ((lead > 0) + (lead >= 0)) for lead in pair) for pair in pairs]
    seconds = [one for _, some in played for one in some]
    return {
        "points ahead, a game": fmean(leads),
        "points ahead, standard error": stdev(leads) / len(pairs) ** 0.5,
        "won, %": fmean(wins),
        "won, standard error": stdev(wins) / len(pairs) ** 0.5,
        "a turn's CPU, mean ms": 1000 * fmean(seconds),
        "a turn's CPU, most ms": 1000 * max(seconds),
    }


def _pairs(
    player: Player, source: Path, given: dict[str, Any], seeds: range
) -> tuple[list[list[int]], list[float]]:
    pairs, seconds = [], []

    def timed(view: View) -> Any:
        began = time.process_time()
        move = player(view)
        seconds.append(time.process_time() - began)
        return move

    with released_bot(source) as released:
        players = [timed, lambda view: released(view)[0]]
        for seed in seeds:
            ends = [[*game(players[::order], seed, **given)][-1].state.scores for order in (1, -1)]
            pairs.append([ends[0][0] - ends[0][1], ends[1][1] - ends[1][0]])
    return pairs, seconds
