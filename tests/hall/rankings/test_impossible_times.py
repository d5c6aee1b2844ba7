"""Times that no hand could make."""

import pytest

from tests.support.formform import solving
from tests.support.memory import flip
from tests.support.wordrace import answer, meanings, shipped


async def test_the_daily_puzzle_solved_at_once_under_a_new_account_is_not_ranked(hall):
    daily = {"level": "daily"}
    for name, seconds in [("ana", 0.012), ("ben", 9)]:
        [token] = await hall.tokens(name)
        code = await hall.started([token], "formform", daily)
        moves = solving((await hall.poll(token, code))["view"])
        await hall.move(token, code, {"type": "give_up"})
        await hall.delete_account(token, name)
        [token] = await hall.tokens(name)
        code = await hall.started([token], "formform", daily)
        await hall.clock.advance(seconds)
        for move in moves:
            await hall.move(token, code, move)
    for period in ("all", "week"):
        scores = await hall.high_scores("formform", period=period, options=daily)
        assert [(score["name"], score["rank"]) for score in scores] == [("ben", 1)]
        assert (await hall.profile("ana"))["games"]["formform"]["best_scores"] == []
        hall.crash()


@pytest.mark.parametrize(("between_flips", "listed"), [(0.04, 0), (0.06, 1)])
async def test_pairs_needs_time_for_each_flip(hall, between_flips, listed):
    [ana] = await hall.tokens("ana")
    code = await hall.started([ana])
    for pair in hall.pairs_left(code):
        for position in pair:
            await hall.clock.advance(between_flips)
            await hall.move(ana, code, flip(position))
    assert len(await hall.high_scores("pairs")) == listed


@pytest.mark.parametrize(("reaction_ms", "listed"), [(99, 0), (100, 1)])
async def test_a_reaction_needs_a_tenth_of_a_second(hall, reaction_ms, listed):
    ana, ben = await hall.tokens("ana", "ben")
    code = await hall.started([ana, ben], "ratscrew")
    for _ in range(3000):
        await hall.clock.advance(0.1)
        if (state := hall.state(code)).phase == "open" and state.slappable:
            break
    await hall.move(ana, code, {"type": "slap", "flip": state.flip, "reaction_ms": reaction_ms})
    await hall.leave(ben, code)
    assert len(await hall.high_scores("ratscrew")) == listed


@pytest.mark.parametrize(("between_answers", "listed"), [(0.2, 0), (0.3, 1)])
async def test_word_race_needs_time_for_each_answer(hall, between_answers, listed):
    [ana], known = await hall.tokens("ana"), meanings(shipped(hall.folder))
    code = await hall.started([ana], "wordrace", {"words": 2})
    await hall.clock.advance(4 * between_answers)
    await answer(hall, ana, code, known, times=4)
    assert bool((await hall.poll(ana, code))["table"]["not_counted"]) != listed
    assert len(await hall.high_scores("wordrace")) == listed
