"""Plays a position on from one move, for one way that the unseen tiles could lie.

Each player takes the move of the best equity. The others' replies show what the move opens, and the
mover's next turn what it keeps and sets up. With the bag nearly empty, play goes on to the end.
"""

from collections import deque
from dataclasses import dataclass, field
from math import inf, sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from gamenight.games.scrabble.board import with_tiles
from gamenight.games.scrabble.generator import Search
from gamenight.games.scrabble.model import RACK_SIZE, Board, Play, Rules
from gamenight.games.scrabble.ranking import Choice, Ranking, worths

# The next turn is noisy, and overstates an opening, since the others get another turn at it too.
_NEXT_TURN_WEIGHT = 0.7
# Beside the chance of winning, so that the bot still plays well in a game that is decided.
_WORTH_OF_A_POINT = 0.001


class Pace(NamedTuple):
    """How scores usually go under one set of rules, roughly."""

    turn: float
    tile: float
    wander: float
    """A lead's standard deviation at the end is this times the root of the points to come."""


PACES: dict[Rules, Pace] = {"classic": Pace(38, 4.4, 4.8), "house": Pace(12, 1.5, 2.4)}


class Standing(NamedTuple):
    """How the players stand, in the order of their turns, from the mover on."""

    scores: list[int]
    rack_sizes: list[int]
    known: str = ""
    """Tiles that the next player is known to hold."""
    last_kept: int = 0
    """How many tiles the last player chose to keep."""


@dataclass
class Deal:
    """One way that the unseen tiles could lie."""

    racks: list[str]
    bag: list[str]
    searches: dict[tuple[str, int, str], tuple[Search, list[float]]] = field(default_factory=dict)
    """Most racks are met after every move, so what is worked out about them is kept."""


@dataclass
class _Game:
    """A playout so far. The mover has seat 0."""

    board: Board
    bag: deque[str]
    racks: list[str]
    scores: list[float]
    kept_worths: list[float]
    idle_turns: int = 0

    def make(self, seat: int, move: Choice) -> None:
        self.board = with_tiles(self.board, move.play.tiles)
        self.scores[seat] += move.score
        self.kept_worths[seat] = move.equity - move.score
        self.idle_turns = 0 if move.play.tiles else self.idle_turns + 1
        # The mover draws from the other end, so that the others' draws don't depend on the move.
        draw = self.bag.pop if seat else self.bag.popleft
        wanted = min(RACK_SIZE - len(move.kept), len(self.bag))
        self.racks[seat] = "".join(sorted([*move.kept, *(draw() for _ in range(wanted))]))
        for tile in move.play.exchange:
            self.bag.insert(len(self.bag) // 2, tile)


class Playouts:
    """Deals the unseen tiles of one position, and tells how a move would do with them."""

    def __init__(self, ranking: Ranking, standing: Standing, equity: float) -> None:
        """`equity` is about what the turn is worth."""
        self._ranking, self._standing, self._situation = ranking, standing, ranking.situation
        position, rack, bag, unseen, needed, *_ = ranking.situation
        self.pace, self.to_the_end = PACES[position.rules], bag <= RACK_SIZE
        mine, *others = standing.scores
        self._target = mine + needed if needed else inf
        less, more = (
            self._worth([mine + equity + it, *others], len(rack + unseen)) for it in (0, 1)
        )
        self._a_point = max(_WORTH_OF_A_POINT, more - less)

    def deal(self, rng: Random) -> Deal:
        unseen, (_, sizes, known, last_kept) = list(self._situation.unseen), self._standing
        racks = ["", known, *[""] * (len(sizes) - 2)]
        if last_kept and not known:
            # Tiles that a player has chosen to keep are better than chance.
            draws = ("".join(sorted(rng.sample(unseen, last_kept))) for _ in range(2))
            racks[-1] = max(draws, key=lambda kept: self._ranking.leaves(kept)[-1])
        for tile in "".join(racks):
            unseen.remove(tile)
        rng.shuffle(unseen)
        for seat in range(1, len(sizes)):
            racks[seat] += "".join(unseen.pop() for _ in range(sizes[seat] - len(racks[seat])))
        return Deal(["".join(sorted(rack)) for rack in racks], unseen)

    def result(self, move: Choice, deal: Deal) -> float:
        """The chance of winning after it, in units of what one more point now would add to that."""
        seats, board = len(deal.racks), self._situation.position.board
        game = _Game(board, deque(deal.bag), [*deal.racks], [*self._standing.scores], [0] * seats)
        turn = 0
        while True:
            game.make(seat := turn % seats, move)
            stuck = self.to_the_end and game.idle_turns == seats
            if stuck or not game.racks[seat] or game.scores[seat] >= self._target:
                return self._worth(self._final_scores(game, seat), 0) / self._a_point
            if turn == seats and not self.to_the_end:
                break
            turn += 1
            usual = self.pace.turn + game.kept_worths[0]
            move = self._best_move(game, turn % seats, deal)
        scores = [score + worth for score, worth in zip(game.scores, game.kept_worths, strict=True)]
        scores[0] -= (1 - _NEXT_TURN_WEIGHT) * (move.equity - usual)
        return self._worth(scores, len(game.bag) + len("".join(game.racks))) / self._a_point

    def _best_move(self, game: _Game, seat: int, deal: Deal) -> Choice:
        rack, ranking = game.racks[seat], self._ranking
        # Unless play goes on to the end, every move is measured as if the bag were full.
        bag = min(len(game.bag), RACK_SIZE) if self.to_the_end else RACK_SIZE
        others = "" if bag else "".join(game.racks[:seat] + game.racks[seat + 1 :])
        if (key := (rack, bag, others)) not in deal.searches:
            worth = worths(
                self._situation._replace(rack=rack, bag=bag, unseen=others), ranking.leaves
            )
            deal.searches[key] = Search(ranking.finder, rack, worth), worth
        search, worth = deal.searches[key]
        # An exchange is only given its worth. The tiles need not move, as no turn depends on them.
        idle = -inf if self.to_the_end else max(worth[:-1])
        slots = ranking.finder.slots(game.board, self._situation.position.bonuses)
        if play := search.best(slots, idle):
            return Choice(play.equity, play.score, Play(play.tiles(game.board)), play.kept)
        return Choice(idle, 0, Play(), rack)

    def _final_scores(self, game: _Game, last: int) -> list[float]:
        position = self._situation.position
        left = [position.alphabet.value_of(it) * (position.rules == "classic") for it in game.racks]
        scores = [score - lost for score, lost in zip(game.scores, left, strict=True)]
        scores[last] += 0 if game.racks[last] else sum(left)
        return scores

    def _worth(self, scores: list[float], tiles: int) -> float:
        """To the mover, who has just moved, with so many tiles still to be played."""
        turn, tile, wander = self.pace
        lead = scores[0] - max(scores[1:]) - (turn / 2 if tiles else 0)
        to_come = min(self._target - max(scores), tile * tiles * 2 / len(scores))
        # Even a playout's end is not sure, since people don't play as it does.
        chance = NormalDist(0, wander * sqrt(max(to_come, turn / 8))).cdf(lead)
        return chance + _WORTH_OF_A_POINT * lead
