"""The expert's move: the endgame solved if both racks are known, else the best few simulated."""

from collections.abc import Callable
from random import Random

from gamenight.games.scrabble.endgame import Solver
from gamenight.games.scrabble.endgame_moves import Endgame
from gamenight.games.scrabble.model import Play, ScrabbleView
from gamenight.games.scrabble.playouts import Standing
from gamenight.games.scrabble.ranking import Ranking, Situation
from gamenight.games.scrabble.simulation import simulated, worth_trying
from gamenight.games.scrabble.word_list import ListFiles


def expert_move(
    view: ScrabbleView, files: ListFiles, rng: Random, time_is_up: Callable[[], bool]
) -> Play:
    ranking = Ranking(Situation.of(view), files)
    moves, needed = worth_trying(ranking), ranking.situation.needed
    if (needed and moves[0].score >= needed) or time_is_up():
        return moves[0].play
    if solver := solver_for(ranking):
        return solver.solve(time_is_up).line[0]
    return simulated(ranking, moves, _standing(view), rng, time_is_up)[0].play


def solver_for(ranking: Ranking) -> Solver | None:
    """If nothing is hidden any more: the bag is empty, and one other player holds all the rest."""
    now = ranking.situation
    if now.position.rules != "classic" or now.bag or now.players != 2:
        return None
    game = Endgame(tuple(now.position.board), now.rack, now.unseen, now.turns_left)
    return Solver(ranking.finder, game)


def _standing(view: ScrabbleView) -> Standing:
    seats = [*range(view.turn, len(view.scores)), *range(view.turn)]
    playing = [seat for seat in seats if view.rack_sizes[seat]]
    sizes = [view.rack_sizes[seat] for seat in playing]
    kept = max(0, sizes[-1] - len(view.last_tiles)) if view.last_tiles else 0
    return Standing([view.scores[seat] for seat in playing], sizes, last_kept=kept)
