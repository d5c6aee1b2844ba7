"""Solves a classic game of two once the bag is empty, when both racks are known.

The search is alpha-beta with a transposition table. It deepens iteratively, by effort rather than
by turns: the n-th likeliest move gets an n-th of its position's effort, and the likeliest is always
followed to the end of the game. So there is a whole line to give whenever time is up.

Apart from what the search finds, each position keeps bounds that are proved. A gain is exact only
when these meet.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from gamenight.games.scrabble.endgame_moves import HUGE, Endgame, EndgameMoves, Prospect
from gamenight.games.scrabble.model import Play
from gamenight.games.scrabble.ranking import Choice
from gamenight.games.scrabble.slots import SlotFinder

_MORE_EFFORT = 4
# Work is counted in moves, and a position costs as much as this many beside its own.
_WORK_A_POSITION = 100
# The search stops here whatever the time, when its table has up to about 500 MB.
_MOST_WORK = 4_000_000


class Solution(NamedTuple):
    """The best that was found."""

    gain: int
    """What the mover adds to their lead by the end, leftover tiles included."""
    exact: bool
    line: list[Play]
    """Both players' moves in turn. One with no tiles is a pass."""


class _Node:
    """A position in the transposition table."""

    def __init__(self, game: Endgame, prospects: list[Prospect]) -> None:
        self.game = game
        self.low, self.proof = -HUGE, prospects[0]
        """What can surely be gained, and the move that does it."""
        for ending in (it for it in prospects if it.ends):
            self.prove(ending.most, ending)
        hopeful = (it for it in prospects if it.most > self.low)
        self.prospects = sorted(hopeful, key=attrgetter("likely"), reverse=True)
        self.high = self.most()
        self.effort, self.found_low, self.found_high = 0, -HUGE, HUGE
        """Bounds that hold only as far as a search with that effort can tell."""
        self.found = self.proof

    def prove(self, gain: int, prospect: Prospect) -> None:
        if gain > self.low:
            self.low, self.proof = gain, prospect

    def most(self) -> int:
        return max(self.low, max(map(attrgetter("most"), self.prospects), default=-HUGE))


class _TimeUp(Exception):
    """Ends the search from any depth."""


class Solver:
    """Searches one endgame. What it learns about one move serves for the next."""

    def __init__(self, finder: SlotFinder, game: Endgame) -> None:
        self._game = game._replace(
            mine="".join(sorted(game.mine)), theirs="".join(sorted(game.theirs))
        )
        self._moves, self._table = EndgameMoves(finder, self._game), dict[Endgame, _Node]()
        self._time_is_up: Callable[[], bool] | None = None
        self.work = 0
        """So far. Unlike time, it is the same on any machine."""

    def solve(self, time_is_up: Callable[[], bool]) -> Solution:
        return self._solved(self._game, time_is_up)

    def by_gain(
        self, best: Choice, gain: int, others: Iterable[Choice], time_is_up: Callable[[], bool]
    ) -> list[Choice]:
        """With gains for equities. The `best` stays first, as it was searched most deeply."""
        rest = (it for it in others if it.identity != best.identity)
        gains = (it._replace(equity=min(gain, self._gain_of(it, time_is_up))) for it in rest)
        return [best._replace(equity=gain), *sorted(gains, key=lambda move: -move.equity)]

    def _gain_of(self, move: Choice, time_is_up: Callable[[], bool]) -> int:
        if (gain := self._moves.final_gain(self._game, move.score, move.kept)) is not None:
            return gain
        after = self._game.after(move.play.tiles, move.score, move.kept)
        return move.score - self._solved(after._replace(passed=False), time_is_up).gain

    def _solved(self, game: Endgame, time_is_up: Callable[[], bool]) -> Solution:
        root, effort = self._node(game), 1
        best = self._line_from(root)
        with suppress(_TimeUp):
            while not best.exact:
                self._time_is_up, effort = time_is_up, effort * _MORE_EFFORT
                self._check_time()
                self._search(root, -HUGE, HUGE, effort)
                best = self._line_from(root)
        return best

    def _line_from(self, root: _Node) -> Solution:
        """It is finished whatever the time, which takes one position for each move at most."""
        self._time_is_up, node, gain, line = None, root, 0, list[Play]()
        while True:
            proved = self._search(node, -HUGE, HUGE, 1) == node.low
            best, sign = node.proof if proved else node.found, (-1) ** len(line)
            line.append(Play(best.move.tiles(node.game)))
            gain += sign * (best.most if best.ends else best.move.score)
            if best.ends:
                line += [Play()] * (0 if best.move.play else node.game.turns_left - 1)
                return Solution(gain, root.low == gain == root.high, line)
            node = self._node(best.move.leads_to(node.game))

    def _node(self, game: Endgame) -> _Node:
        if game not in self._table:
            prospects = self._moves.prospects(game)
            self._table[game] = _Node(game, prospects)
            self.work += _WORK_A_POSITION + len(prospects)
        return self._table[game]

    def _check_time(self) -> None:
        if self._time_is_up and (self._time_is_up() or self.work > _MOST_WORK):
            raise _TimeUp

    def _search(self, node: _Node, alpha: int, beta: int, effort: int) -> int:
        known = [(node.low, node.high)]
        if node.effort >= effort:
            known.append((node.found_low, node.found_high))
        for low, high in known:
            if low >= beta or low == high:
                return low
            if high <= alpha:
                return high
        best, tried, found = node.low, 0, None
        for prospect in node.prospects:
            floor = max(alpha, best)
            if prospect.most <= floor:
                best = max(best, prospect.most)
                continue
            if best >= beta or (tried := tried + 1) > effort:
                break
            gain = self._gain(node, prospect, floor, beta, effort, tried)
            if gain > floor:
                found = prospect
            best = max(best, gain)
        if found:
            node.found = found
            node.prospects.sort(key=lambda prospect: prospect is not found)
        node.high = node.most()
        if node.effort != effort:
            node.effort, node.found_low, node.found_high = effort, -HUGE, HUGE
        if best > alpha:
            node.found_low = best
        if best < beta:
            node.found_high = best
        return best

    def _gain(
        self, node: _Node, prospect: Prospect, alpha: int, beta: int, effort: int, rank: int
    ) -> int:
        self._check_time()
        score, after = prospect.move.score, self._node(prospect.move.leads_to(node.game))
        # A later move is first only asked, with less effort, whether it is better at all.
        gain = alpha + 1
        if rank > 1:
            gain = score - self._search(after, score - alpha - 1, score - alpha, effort // rank)
        if gain > alpha:
            gain = score - self._search(after, score - beta, score - alpha, effort)
        prospect.most = min(prospect.most, score - after.low)
        node.prove(score - after.high, prospect)
        return min(gain, prospect.most)
