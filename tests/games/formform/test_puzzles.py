from collections import Counter
from itertools import accumulate, pairwise, product
from random import Random
from statistics import mean, median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.games.formform.puzzles import GRADES, deal
from gamenight.games.formform.shapes import PIECES, at_origin, drawn, extent, orientations, turned
from gamenight.games.formform.solver import Solver
from tests.support.formform import PENTOMINOES, bot_at_work


def test_the_twelve_pieces_have_their_distinct_orientations():
    assert [len(orientations(piece)) for piece in PIECES] == [2, 2, 4, 2, 1, 4, 8, 4, 8, 4, 8, 8]
    assert sum(len(orientations(piece)) for piece in PENTOMINOES) == 63


@pytest.mark.parametrize("size", [(3, 20), (20, 3)])
def test_the_pentominoes_tile_three_by_twenty_in_two_ways_and_their_reflections(size):
    assert Solver(product(*map(range, size)), PENTOMINOES).count_solutions().solutions == 2 * 4


@pytest.mark.parametrize(
    ("target", "pieces", "solutions"),
    [
        ("####/####/####/####", ["##"] * 8, 36),
        (".###/####/####/###.", ["##"] * 7, 0),
        ("###/###", ["##/#."] * 2, 2),
        ("###/###", ["###"], 0),
        ("###", ["###", "##"], 0),
        ("##.##", ["####"], 0),
    ],
)
def test_counts_that_can_be_checked_by_other_means(target, pieces, solutions):
    solver = Solver(drawn(target), list(map(drawn, pieces)))
    assert (solver.count_solutions().solutions, solver.complete() is None) == (
        solutions,
        not solutions,
    )


def is_connected(cells):
    reached = [cells[0]]
    for row, col in reached:
        beside = {(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)}
        reached += beside.intersection(cells).difference(reached)
    return len(reached) == len(cells)


@pytest.mark.parametrize("level", GRADES)
@settings(max_examples=60, deadline=None)
@given(seed=st.integers(0, 2**60))
def test_every_deal_is_connected_and_can_be_solved(level, seed):
    puzzle = deal(level, seed)
    assert len(puzzle.pieces) == GRADES[level].pieces
    assert is_connected(puzzle.target) and max(extent(puzzle.target)) <= 8
    solution = Solver(puzzle.target, puzzle.pieces).complete()
    assert sorted(cell for cells in solution for cell in cells) == puzzle.target
    for piece, cells in zip(puzzle.pieces, solution, strict=True):
        assert any({tuple(piece), at_origin(cells)} <= set(orientations(one)) for one in PIECES)


def test_neither_the_order_nor_the_turn_of_the_pieces_tells_of_the_solution():
    as_turned, turns, distances = [], Counter(), [[] for _ in range(6)]
    for seed in range(300):
        puzzle = deal("hard", seed)
        # The solver begins at a corner with the first piece that it is given.
        order = Random(-seed).sample(range(6), 6)
        found = Solver(puzzle.target, [puzzle.pieces[n] for n in order]).complete()
        solution = [found[order.index(n)] for n in range(6)]
        middle = [mean(numbers) for numbers in zip(*puzzle.target, strict=True)]
        for n, (piece, cells) in enumerate(zip(puzzle.pieces, solution, strict=True)):
            distances[n].append(mean(abs(r - middle[0]) + abs(c - middle[1]) for r, c in cells))
            if len(ways := orientations(tuple(piece))) == 8:
                as_turned.append(at_origin(cells) == tuple(piece))
                turns[ways.index(tuple(piece))] += 1
    assert 0.08 < mean(as_turned) < 0.17
    assert max(turns.values()) < 1.8 * min(turns.values())
    # The first piece of the build is in the middle, and the last at the rim.
    assert max(map(mean, distances)) - min(map(mean, distances)) < 0.2


def blind_tries(puzzle, rng):
    """Not the grader's measure: any piece anywhere that it fits, and a fresh start when stuck."""
    solver, count = Solver(puzzle.target, puzzle.pieces), len(puzzle.pieces)
    places = [list(map(frozenset, solver.places_for(piece, []))) for piece in range(count)]
    for tries in range(1, 3000):
        taken = frozenset()
        for piece in sorted(range(count), key=lambda n: -len(puzzle.pieces[n])):
            taken |= rng.choice([one for one in places[piece] if not one & taken] or [frozenset()])
        if len(taken) == len(puzzle.target):
            return tries
    return tries


def test_the_grade_tells_puzzles_of_one_size_apart_as_blind_trial_does(monkeypatch):
    medians = []
    for level in ("easy", "medium", "hard"):
        monkeypatch.setitem(GRADES, "trial", GRADES[level]._replace(pieces=5))
        medians.append(median(blind_tries(deal("trial", n), Random(n)) for n in range(60)))
    assert all(1.3 * lower < higher for lower, higher in pairwise(medians))


def test_bots_err_take_back_and_finish_at_a_pace_that_suits_their_level():
    seconds = []
    for level in ("hard", "medium", "easy"):
        games = [list(bot_at_work("hard", level, seed)) for seed in range(25)]
        assert any(step.action["type"] == "remove" for steps in games for step in steps)
        assert min(b.at - a.at for steps in games for a, b in pairwise(steps)) > 600
        seconds.append(median(steps[-1].at for steps in games) / 1000)
    assert 20 < seconds[0] < seconds[1] < seconds[2] < 180


def test_a_little_puzzle_is_small_and_needs_no_flip_and_its_level_is_the_last():
    assert list(GRADES) == ["easy", "medium", "hard", "battle", "daily", "little"]
    puzzles = [deal("little", seed) for seed in range(100)]
    assert len({tuple(puzzle.target) for puzzle in puzzles}) > 20
    for puzzle in puzzles:
        assert max(extent(puzzle.target)) <= 4
        for piece in puzzle.pieces:
            turns = accumulate(range(3), lambda cells, _: turned(cells), initial=piece)
            assert set(map(at_origin, turns)) == set(orientations(at_origin(piece)))
