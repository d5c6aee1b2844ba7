from random import Random

import pytest

from gamenight.engine.jobs import done_here
from gamenight.games.formform.puzzles import deal
from tests.support.formform import dealt, place, puzzle, remove, solver_of, solving
from tests.support.local_hall import refused

HINT = {"type": "hint"}
SMALL = puzzle("####/####", "##/#.", "###", "##")
CORNER = [(0, 0), (0, 1), (1, 0)]


def move(match, action, seat=0, at=5000):
    return match.play(seat, action, at, Random()).events


@pytest.mark.parametrize(
    ("action", "code", "reason"),
    [
        (place(1, [(0, 2), (0, 3), (1, 3)]), "illegal_move", "not a turn or flip"),
        (place(1, [(1, 1), (1, 2)]), "illegal_move", "not a turn or flip"),
        (place(1, [(1, 1), (1, 2), (1, 2)]), "illegal_move", "not a turn or flip"),
        (place(1, [(1, 1), (1, 2), (1, 3), (1, 3)]), "illegal_move", "not a turn or flip"),
        (place(1, []), "illegal_move", "not a turn or flip"),
        (place(1, [(1, 2), (1, 3), (1, 4)]), "illegal_move", "outside the target"),
        (place(2, [(-1, 3), (0, 3)]), "illegal_move", "outside the target"),
        (place(1, [(1, 0), (1, 1), (1, 2)]), "illegal_move", "overlap"),
        (place(3, [(1, 1), (1, 2)]), "invalid", "no piece 3"),
        (place(-1, [(1, 1), (1, 2)]), "invalid", "no piece -1"),
        (remove(3), "invalid", "no piece 3"),
        (remove(1), "illegal_move", "not on the board"),
        (place(2, [(1, 1, 1), (1, 2)]), "invalid", "A move in FormForm is"),
        (place(2, [(1.5, 1), (1.5, 2)]), "invalid", "A move in FormForm is"),
    ],
)
def test_a_bad_move_says_which_and_changes_nothing(action, code, reason):
    match = dealt(SMALL)
    move(match, place(0, CORNER))
    before = match.saved
    with refused(code, reason):
        move(match, action)
    assert match.saved == before


@pytest.mark.parametrize(
    "solution",
    [
        [CORNER, [(1, 3), (1, 1), (1, 2)], [(0, 2), (0, 3)]],
        [[(1, 3), (0, 3), (1, 2)], [(0, 0), (0, 1), (0, 2)], [(1, 0), (1, 1)]],
    ],
)
def test_any_exact_cover_wins(solution):
    match = dealt(SMALL)
    for piece, cells in enumerate(solution):
        events = move(match, place(piece, cells), at=12_300)
    assert events[-1] == {"type": "solved", "seat": 0, "ms": 12_300}
    [result] = match.outcome.results
    assert (result.won, result.score, result.details["seconds"]) == (True, 8, 12.3)


def test_a_piece_is_moved_taken_off_and_cleared():
    match = dealt(SMALL)
    move(match, place(2, [(0, 0), (0, 1)]))
    move(match, place(2, [(0, 1), (1, 1)]))
    move(match, place(0, [(0, 2), (0, 3), (1, 3)]))
    move(match, remove(0))
    assert match.view(0)["covered"] == [[[0, 1], [1, 1]]]
    move(match, {"type": "clear"})
    assert match.view(0)["covered"] == [[]]


@pytest.mark.parametrize("seed", range(25))
def test_hints_lead_from_any_muddle_to_a_solution_that_counts_for_nothing(seed):
    match, rng = dealt(deal("hard", seed)), Random(seed)
    solver = solver_of(match.view(0))
    for piece in range(5):
        if places := list(solver.places_for(piece, match.state.placed[0])):
            move(match, place(piece, rng.choice(places)))
    for _ in range(6):
        before = list(match.state.placed[0])
        could_be_completed = solver.complete(before) is not None
        [event, *_] = move(match, HINT)
        after = match.state.placed[0]
        changed = {n for n in range(6) if before[n] != after[n]}
        assert changed == {event["piece"], *event["removed"]}
        # A piece is corrected just when one has to be.
        assert (before[event["piece"]] is None) == could_be_completed
        assert not (could_be_completed and event["removed"])
        if match.outcome:
            break
    assert (match.outcome.results[0].won, match.outcome.ranked) == (True, False)


def test_there_are_no_hints_in_company():
    with refused("illegal_move", "alone"):
        move(dealt(SMALL, seats=2), HINT)


def test_a_solution_is_given_only_after_the_end_and_keeps_what_was_right():
    match = dealt(SMALL)
    move(match, place(2, [(1, 0), (1, 1)]))
    with refused("forbidden"):
        match.game.ask(match.view(0), {"type": "solution"})
    match.fire_timer(60_000, Random())
    solution = done_here(match.game.ask(match.view(0), {"type": "solution"}))
    assert solution == [[(0, 3), (1, 2), (1, 3)], [(0, 0), (0, 1), (0, 2)], [(1, 0), (1, 1)]]
    for query in ({}, {"type": "solution", "seat": 1}, {"type": "solution", "seat": "0"}):
        with refused("invalid"):
            match.game.ask(match.view(0), query)


def test_the_others_are_placed_by_what_they_covered_and_a_time_out_is_a_draw():
    won, timed_out = dealt(SMALL, seats=3), dealt(SMALL, seats=3)
    for match in (won, timed_out):
        move(match, place(0, CORNER), seat=2)
    for action in solving(won.view(1)):
        move(won, action, seat=1)
    timed_out.fire_timer(timed_out.deadline, Random())
    assert [(r.place, r.won) for r in won.outcome.results] == [(3, False), (1, True), (2, False)]
    assert [(r.place, r.won) for r in timed_out.outcome.results] == [(1, False)] * 3
    assert won.outcome.high_scores == {}
    assert "only a time that is set alone" in won.outcome.not_counted.text


@pytest.mark.parametrize(
    ("actions", "at", "summary", "not_counted"),
    [
        (None, 83_456, "ana fills the shape in 1 min 23.46 s", None),
        (None, 900, "ana fills the shape in 0.9 s", "too quick for a hand"),
        (["hint", "hint", "give_up"], 5000, "ana gave up", "With 2 hints"),
        ([], 0, "The time ran out before the shape was filled", None),
    ],
)
def test_a_result_alone_says_what_happened(actions, at, summary, not_counted):
    match = dealt(SMALL)
    for action in solving(match.view(0)) if actions is None else ({"type": one} for one in actions):
        match.play(0, action, at, Random())
    if not match.outcome:
        match.fire_timer(match.deadline, Random())
    outcome = match.outcome
    assert match.game.summary(outcome.results, {}, ["ana"]).text == summary
    assert not_counted in outcome.not_counted.text if not_counted else not outcome.not_counted
