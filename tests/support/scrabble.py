"""A game of Scrabble with no hall, whose board and racks a test may set."""

import re
from collections import Counter
from itertools import count
from random import Random

from gamenight.engine import Context
from gamenight.engine.jobs import done_here
from gamenight.engine.match import Match, plain
from gamenight.engine.options import with_defaults
from gamenight.games.scrabble.board import unspent, with_tiles
from gamenight.games.scrabble.game import Scrabble
from gamenight.games.scrabble.legality import rack_tile
from gamenight.games.scrabble.model import Tile
from gamenight.games.scrabble.word_list import SHIPPED

PASS = {"type": "pass"}


def listed(name):
    return (SHIPPED / f"{name}.txt").read_text("utf-8").split()


def across(row, col, letters):
    """A dot skips a square."""
    return [{"row": row, "col": col + n, "letter": it} for n, it in enumerate(letters) if it != "."]


def down(row, col, letters):
    return [{"row": row + n, "col": col, "letter": it} for n, it in enumerate(letters) if it != "."]


def play(tiles=(), exchange=""):
    return {"type": "play", "tiles": list(tiles), "exchange": exchange}


def rig(match, **fields):
    for name, value in fields.items():
        setattr(match.state, name, value)
    match.saved, match._views = plain(match.state), {}


class Sitting:
    def __init__(self, seats=2, seed=0, folder=SHIPPED / "nowhere", **given):
        self.game, self.rng, context = Scrabble(), Random(seed), Context(folder)
        self.options = with_defaults(self.game.options(context), given)
        self.prepared = plain(done_here(self.game.prepare(self.options, context, self.rng)))
        self.game.load(self.prepared, context)
        self.match = Match.deal(self.game, seats, self.options, self.prepared, self.rng)

    @property
    def state(self):
        return self.match.state

    def set(self, **fields):
        rig(self.match, **fields)
        return self

    def lay(self, tiles):
        board = with_tiles(self.state.board, [Tile(**tile) for tile in tiles])
        return self.set(board=board, bonuses=unspent(self.state.bonuses, board))

    def hold(self, rack):
        racks = list(self.state.racks)
        racks[self.state.turn] = rack
        return self.set(racks=racks)

    def move(self, action):
        return self.match.play(self.state.turn, action, 0, self.rng).events

    def scores(self, tiles):
        """Gives the player those tiles and one more, and plays them."""
        rack = "".join(rack_tile(tile["letter"]) for tile in tiles) + self.state.bag[0]
        return self.hold(rack[:7]).move(play(tiles))[0]["score"]

    def ask(self, query, seat=0):
        return plain(done_here(self.game.ask(self.match.view(seat), query)))

    def choice_of(self, level):
        seat = self.state.turn
        bot = self.game.bot(seat, level, self.options, self.prepared, self.rng)
        return done_here(bot.plan(self.match.view(seat), True, 0).action)

    def bots_play(self, *levels, turns=999):
        """Yields each move's events."""
        while not self.match.outcome and len(self.state.turns) < turns:
            yield self.move(self.choice_of(levels[self.state.turn % len(levels)]))

    def played(self, *levels, turns=999):
        list(self.bots_play(*levels, turns=turns))
        return self

    def all_tiles(self):
        on_board = (rack_tile(it) for it in "".join(self.state.board) if it != ".")
        return Counter(on_board) + Counter(self.state.bag + "".join(self.state.racks))


def add_list(folder, name, content):
    (folder / "words").mkdir(exist_ok=True)
    (folder / "words" / name).write_bytes(content)


GREEK = """
title = "Greek"
vowels = "αο"
keys = { insert = "ι" }
[letters]
"α" = { count = 20, value = 1 }
"ο" = { count = 10, value = 1 }
"ν" = { count = 10, value = 2 }
"τ" = { count = 10, value = 7 }
"""


def add_language(folder, text):
    (folder / "languages").mkdir()
    (folder / "languages" / "el.toml").write_text(text, "utf-8")


def after_so_many(checks):
    """Says that time is up once it has been asked so often."""
    asked = count()
    return lambda: next(asked) >= checks


def as_cgp(state):
    rows = re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(state.board)).swapcase()
    order = (state.turn, 1 - state.turn)
    racks = "/".join(state.racks[seat].upper() for seat in order)
    return f"{rows} {racks} {'/'.join(str(state.scores[seat]) for seat in order)} 0"
