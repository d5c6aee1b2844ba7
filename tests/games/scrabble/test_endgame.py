"""The endgame search against one that tries everything, and against the rules."""

from functools import cache
from random import Random

import pytest

from gamenight.games.scrabble.board import with_tiles
from gamenight.games.scrabble.bot import as_action
from gamenight.games.scrabble.endgame import Solver
from gamenight.games.scrabble.endgame_moves import Endgame
from gamenight.games.scrabble.generator import all_plays
from gamenight.games.scrabble.lexicon import Lexicon
from gamenight.games.scrabble.model import Position
from gamenight.games.scrabble.slots import finder_for
from tests.support.scrabble import Sitting, across, after_so_many, down, listed

# Few enough for every line of play to be tried.
WORDS = Lexicon(word for word in listed("en.common") if len(word) <= 4)


def ending(mine, theirs, scoreless=0):
    game = Sitting(rules="classic").lay(across(7, 6, "rate") + down(8, 9, "nd"))
    turns = [scoreless // 2, scoreless - scoreless // 2]
    return game.set(bag="", racks=[mine, theirs], scoreless_turns=turns)


def solved(game, time_is_up):
    state = game.state
    start = Endgame(tuple(state.board), *state.racks, 6 - sum(state.scoreless_turns))
    return Solver(finder_for(Position.of(state), WORDS), start).solve(time_is_up)


def by_trying_everything(state):
    value = state.alphabet.value_of

    @cache
    def gain(board, mine, theirs, turns_left):
        if not theirs:
            return -2 * value(mine)
        if not turns_left:
            return value(theirs) - value(mine)
        gains = [-gain(board, theirs, mine, turns_left - 1)]
        for play in all_plays(Position.of(state)._replace(board=board), mine, WORDS):
            after = tuple(with_tiles(board, play.tiles(board)))
            left = 6 if play.score else turns_left - 1
            gains.append(play.score - gain(after, theirs, play.kept, left))
        return max(gains)

    return gain(tuple(state.board), *state.racks, 6 - sum(state.scoreless_turns))


def gain_by_the_rules(game, line):
    for move in line:
        game.move(as_action(move))
    assert game.match.outcome
    return game.state.scores[0] - game.state.scores[1]


def some_racks(seed):
    tiles = "".join(Random(seed).sample("aeiobdgkmpstvwxy", 5))
    return tiles[: 2 + seed % 2], tiles[2 + seed % 2 :], 0


@pytest.mark.parametrize(
    ("mine", "theirs", "scoreless"),
    [*map(some_racks, range(8)), ("oxb", "q", 0), ("?v", "q", 0), ("q", "v", 0), ("q", "so", 5)],
)
def test_an_exact_gain_is_the_true_one_and_its_line_ends_the_game(mine, theirs, scoreless):
    game = ending(mine, theirs, scoreless)
    found = solved(game, lambda: False)
    assert found.exact
    assert found.gain == by_trying_everything(game.state) == gain_by_the_rules(game, found.line)


def test_when_time_is_up_it_has_a_whole_line_and_is_exact_only_if_right():
    truth, claims = solved(ending("mopbi", "wyad"), lambda: False), set()
    for checks in (0, 3, 30, 300, 10**9):
        game = ending("mopbi", "wyad")
        found = solved(game, after_so_many(checks))
        assert found.gain == gain_by_the_rules(game, found.line)
        assert found.gain == truth.gain or not found.exact
        claims.add((found.exact, found.gain == truth.gain))
    assert claims >= {(False, False), (True, True)}
