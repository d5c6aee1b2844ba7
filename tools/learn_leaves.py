"""Learns what kept tiles are worth from self-play: `python -m tools.learn_leaves en classic`.

Two bots play each other. On each board, random racks are tried too, and each one's best move is
compared with the others'. Some tiles are worth what the racks that hold them gain on average. A
best move counts what it keeps, so each generation plays with the values of the last, and the first
with none. It takes up to twenty minutes.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean

import click

from gamenight.engine import Context
from gamenight.engine.options import with_defaults
from gamenight.games.scrabble.game import Scrabble
from gamenight.games.scrabble.generator import parts
from gamenight.games.scrabble.language import shipped_languages
from gamenight.games.scrabble.leaves import Leaves, kinds, learned_file
from gamenight.games.scrabble.model import RACK_SIZE, Position, Rules
from gamenight.games.scrabble.ranking import Ranking, Situation
from gamenight.games.scrabble.rules import deal, play
from gamenight.games.scrabble.word_list import ListFiles

RACKS_BY_GENERATION = {
    "classic": (10_000, 20_000, 30_000, 60_000, 600_000),
    "house": (10_000, 20_000, 80_000),
}
RACKS_A_BOARD = 24
# A term is left out unless it is this many standard errors from nothing, to keep the file small.
SIGNIFICANT = 1.2

Trial = tuple[str, float]
"""A sorted rack, and by how much its best move beats those of other racks on the same board."""


def trials(language: str, rules: Rules, leaves: Leaves, rng: Random) -> Iterator[Trial]:
    game, context, files = Scrabble(), Context(Path("no-such-folder")), ListFiles.shipped(language)
    options = with_defaults(game.options(context), {"rules": rules, "language": language})
    while True:
        state = deal(2, options, game.prepare(options, context, rng), rng)
        while len(state.bag) >= RACK_SIZE and not state.ending:
            position, own = Position.of(state), state.racks[state.turn]
            free = state.bag + own
            racks = ["".join(sorted(rng.sample(free, RACK_SIZE))) for _ in range(RACKS_A_BOARD)]
            played, *best = (
                Ranking(Situation(position, rack, len(state.bag), ""), files, leaves).best(1)[0]
                for rack in [own, *racks]
            )
            usual = fmean(move.equity for move in best)
            for rack, move in zip(racks, best, strict=True):
                yield rack, (move.equity - usual) * RACKS_A_BOARD / (RACKS_A_BOARD - 1)
            play(state, played.play, None, rng)


def fitted(found: Iterable[Trial], vowels: str) -> dict[str, float]:
    """The terms for one tile, then for two, and so on. Each explains what the smaller ones left."""
    sums: dict[str, float] = defaultdict(float)
    counts: Counter[str] = Counter()
    squares = 0.0
    for rack, gain in found:
        squares += gain**2
        counts.update(held := parts(rack)[:-1])
        for part in held:
            sums[part] += gain
    noise, terms = squares / counts[""], dict[str, float]()
    for size in range(1, RACK_SIZE):
        so_far = Leaves(dict(terms), vowels)
        left = {it: sums[it] / n - so_far(it)[-1] for it, n in counts.items() if len(it) == size}
        by_kinds = defaultdict(list)
        for part in left:
            by_kinds["".join(sorted(kinds(part, vowels)))].append(part)
        for name, alike in by_kinds.items():
            seen = sum(counts[part] for part in alike)
            terms[name] = round(sum(left[it] * counts[it] for it in alike) / (seen + noise), 1)
            left |= {part: left[part] - terms[name] for part in alike}
        # How widely the true terms differ says how far to trust those that were seldom seen.
        spread = sum(counts[it] * left[it] ** 2 - noise for it in left) / sum(map(counts.get, left))
        for part, points in left.items() if spread > 0 else ():
            error = noise / counts[part]
            term = round(points * spread / (spread + error), 1)
            if size == 1 or term**2 > SIGNIFICANT**2 * error:
                terms[part] = term
    return {name: points for name, points in terms.items() if points}


@click.command()
@click.argument("language", type=click.Choice(shipped_languages()))
@click.argument("rules", type=click.Choice(RACKS_BY_GENERATION))
def main(language: str, rules: Rules) -> None:
    rng, vowels = Random(0), shipped_languages()[language].vowels
    terms: dict[str, float] = {}
    for racks in RACKS_BY_GENERATION[rules]:
        terms = fitted(islice(trials(language, rules, Leaves(terms, vowels), rng), racks), vowels)
        print(f"{racks:,} racks gave {len(terms):,} terms.", flush=True)
    lines = ["# Points for keeping tiles, written by tools/learn_leaves.py. leaves.py reads them."]
    lines += [f"{name} {terms[name]:g}" for name in sorted(terms, key=lambda it: (len(it), it))]
    learned_file(language, rules).write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
