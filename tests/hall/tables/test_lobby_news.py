"""The lobby tells of a first change at once, and gathers those that follow it."""

import asyncio
from itertools import pairwise
from random import Random

import pytest

from tests.support.clock import settle
from tests.support.private import played

LONGEST_PAUSE = 2


class Follower:
    """Polls the lobby for ever, and notes when each reply came."""

    def __init__(self, hall, token, mine, lag):
        self.times, self.lobby = [], None
        self.task = asyncio.ensure_future(self._follow(hall, token, mine, lag))

    async def _follow(self, hall, token, mine, lag):
        self.lobby = await hall.lobby(token, mine=mine)
        while True:
            self.lobby = await hall.lobby(token, self.lobby["seq"], 30, mine=mine)
            self.times.append(hall.clock.now())
            if lag:
                hall.clock.call_later(lag, (back := asyncio.Event()).set)
                await back.wait()

    @property
    def heard(self):
        return [remark["text"] for remark in self.lobby["chat"]]


@pytest.fixture
async def hall(open_hall):
    return open_hall(rate_limits=False)


@pytest.fixture
async def follow(hall):
    followers = []

    def start(token=None, mine=False, lag=0):
        followers.append(Follower(hall, token, mine, lag))
        return followers[-1]

    yield start
    assert not any(one.task.done() and one.task.exception() for one in followers)
    for one in followers:
        one.task.cancel()
    await settle()


async def calm(hall):
    await hall.clock.advance(2 * LONGEST_PAUSE)


async def say(hall, token, *texts):
    """No time passes."""
    for text in texts:
        await hall.say(token, None, text)
        await settle()


async def test_the_first_change_is_told_at_once_and_those_behind_it_together(hall, follow):
    ana, ben = await hall.tokens("ana", "ben")
    followers = [follow(ben), follow(ben, mine=True), follow()]
    await calm(hall)
    await say(hall, ana, "first")
    assert [one.heard for one in followers] == [["first"]] * 3
    await say(hall, ana, *"abcdefghijklmnopqrst")
    assert [one.heard for one in followers] == [["first"]] * 3
    await hall.clock.advance(0.25)
    assert [(len(one.times), len(one.heard)) for one in followers] == [(2, 21)] * 3
    await calm(hall)
    await say(hall, ana, "after the lull")
    assert [(len(one.times), one.heard[-1]) for one in followers] == [(3, "after the lull")] * 3


async def test_the_pause_grows_with_the_room_up_to_a_limit(hall, follow):
    [ana] = await hall.tokens("ana")
    follower, pauses = follow(), []
    for newcomers in (0, 150, 600, 300):
        for _ in range(newcomers):
            follow()
        await calm(hall)
        await say(hall, ana, "first", "second")
        await calm(hall)
        pauses.append(round(follower.times[-1] - follower.times[-2], 3))
    assert 0 < pauses[0] < pauses[1] < pauses[2] == pauses[3] == LONGEST_PAUSE


async def test_players_who_are_between_two_polls_count_towards_the_room(hall, follow):
    ana, ben, *_ = await hall.tokens(*(f"player {number}" for number in range(120)))
    follower = follow(ben)
    await hall.clock.advance(LONGEST_PAUSE + 0.5)
    await say(hall, ana, "first", "second")
    await hall.clock.advance(0.25)
    assert follower.heard == ["first"]
    await hall.clock.advance(0.25)
    assert follower.heard == ["first", "second"]


async def test_a_poll_that_was_woken_is_answered_though_a_pause_has_begun_since(hall, follow):
    ana, ben = await hall.tokens("ana", "ben")
    follower = follow(ben)
    await calm(hall)
    await asyncio.gather(hall.say(ana, None, "first"), hall.say(ana, None, "in the same instant"))
    await settle()
    assert follower.heard[:1] == ["first"]


async def test_under_constant_change_nobody_starves_and_nobody_is_flooded(hall, follow):
    ana, ben = await hall.tokens("ana", "ben")
    followers = [follow(ben), follow(), follow(lag=0.03), follow(ben, mine=True, lag=0.13)]
    await calm(hall)
    start = hall.clock.now()
    for number in range(200):
        await say(hall, ana, str(number))
        await hall.clock.advance(0.01)
    for one in followers:
        assert len(one.times) <= 25
        assert max(b - a for a, b in pairwise([start, *one.times, hall.clock.now()])) < 0.35


async def test_a_first_look_and_a_call_that_does_not_wait_are_answered_in_a_pause(hall, follow):
    ana, ben = await hall.tokens("ana", "ben")
    follower = follow(ben)
    await calm(hall)
    await say(hall, ana, "first", "gathered")
    seq = follower.lobby["seq"]
    calls = [asyncio.ensure_future(hall.lobby(ben, *it)) for it in [(0, 30), (seq, 0), (seq, 30)]]
    await settle()
    assert [call.done() for call in calls] == [True, True, False]
    await calm(hall)
    assert [call.result()["chat"][-1]["text"] for call in calls] == ["gathered"] * 3


async def test_a_wait_that_ends_in_a_pause_has_what_was_gathered(hall):
    [ana] = await hall.tokens("ana")
    await calm(hall)
    await say(hall, ana, "first")
    waiting = asyncio.ensure_future(hall.lobby(None, (await hall.lobby())["seq"], 0.05))
    await say(hall, ana, "gathered")
    await hall.clock.advance(0.06)
    assert waiting.result()["chat"][-1]["text"] == "gathered"


async def test_ones_turn_is_not_held_back(hall, follow):
    ana, ben, cy = await hall.tokens("ana", "ben", "cy")
    code = await hall.started([ana, ben], options={"reveal_ms": 0})
    _, bens, cys = (follow(token, mine=True) for token in (ana, ben, cy))
    await calm(hall)
    await say(hall, ana, "first", "gathered")
    await hall.miss(ana, code)
    await settle()
    assert bens.lobby["you"]["seats"][0]["your_turn"]
    assert cys.heard == ["first"]


async def test_ones_turn_is_not_held_back_by_a_change_that_follows_it(hall, follow):
    ana, ben = await hall.tokens("ana", "ben")
    code = await hall.started([ana, ben], options={"reveal_ms": 0})
    await calm(hall)
    await say(hall, ana, "first")
    seq = (await hall.lobby(ben, mine=True))["seq"]
    await hall.miss(ana, code)
    await say(hall, ana, "gathered")
    poll = asyncio.ensure_future(hall.lobby(ben, seq, 30, mine=True))
    await settle()
    assert poll.done() and poll.result()["you"]["seats"][0]["your_turn"]
    again = asyncio.ensure_future(hall.lobby(ben, poll.result()["seq"], 3, mine=True))
    await say(hall, ana, "gathered too")
    assert not again.done()
    await calm(hall)
    assert again.result()["chat"][-1]["text"] == "gathered too"


async def test_ones_own_line_is_not_held_back(hall, follow):
    ana, ben = await hall.tokens("ana", "ben")
    followers = [follow(ana), follow(ana, mine=True), follow(ben, mine=True)]
    await calm(hall)
    await say(hall, ana, "first", "second")
    assert [one.heard[-1] for one in followers] == ["second", "second", "first"]


async def test_ones_seat_and_the_start_and_end_of_ones_game_are_not_held_back(hall, follow):
    ana, ben, cy = await hall.tokens("ana", "ben", "cy")
    anas, cys = follow(ana, mine=True), follow(cy, mine=True)
    await calm(hall)
    await say(hall, cy, "first")

    async def seen():
        await settle()
        return [(one["table"], one["your_turn"]) for one in anas.lobby["you"]["seats"]]

    code = await hall.seated([ana, ben])
    assert await seen() == [(code, False)]
    await hall.leave(ana, code)
    assert await seen() == []
    code = await hall.started([ana, ben])
    assert await seen() == [(code, True)]
    await hall.leave(ben, code)
    assert await seen() == []
    assert len(cys.times) == 1


async def test_a_private_table_is_not_held_back_from_its_players(hall, follow):
    ana, ben, cy = await hall.tokens("ana", "ben", "cy")
    over = await played(hall, [ana, ben], {}, private=True)
    anas, bens, cys = follow(ana), follow(ben, mine=True), follow(cy, mine=True)
    await calm(hall)
    await say(hall, ana, "first", "gathered")
    code = (await hall.rematch(ana, over))["id"]
    await settle()
    assert [one.lobby["tables"][0]["id"] for one in (anas, bens)] == [code, code]
    assert cys.heard == ["first"]


@pytest.mark.parametrize("seed", range(3))
async def test_no_waiter_is_left_asleep_after_news(hall, follow, seed):
    rng, tokens = Random(seed), await hall.tokens("ana", "ben", "cy")
    code = await hall.started(tokens[:2], options={"reveal_ms": 0})
    callers = [(token, mine) for token in (None, *tokens) for mine in (False, True)]
    followers = [follow(*caller, lag=rng.choice([0, 0, 0.04])) for caller in callers]
    for burst in range(15):
        for kind in rng.choices(["chat", "turn", "private", "public", "cut"], k=rng.randint(1, 4)):
            token = rng.choice(tokens)
            if kind == "chat":
                await hall.say(token, None, str(burst))
            elif kind == "turn":
                await hall.miss(tokens[hall.state(code).turn], code)
            elif kind == "cut":  # It shares a topic with polls that go on.
                poll = asyncio.ensure_future(hall.lobby(token, 2**50, 30))
                await settle()
                poll.cancel()
            else:
                await hall.seated([token], private=kind == "private")
            await hall.clock.advance(rng.choice([0, 0, 0.03, 0.1]))
        await hall.clock.advance(0.3)
        for (token, mine), follower in zip(callers, followers, strict=True):
            assert follower.lobby == await hall.lobby(token, mine=mine)
