"""The level above hard, and bots whose jobs are slow."""

import os
import time

import msgspec
import pytest

from gamenight.engine import Bot, Job, Plan
from gamenight.engine.registry import installed_games
from gamenight.games.pairs.game import Pairs
from gamenight.hall.kernel.workers import Queue, Workers
from gamenight.replay.local_copy import LocalCopy
from gamenight.replay.record import Record
from tests.support.local_hall import LocalHall, stay
from tests.support.memory import flip

LAST_CARD, PAUSE_MS = 15, 5000


class Ponderer(Bot):
    def plan(self, view, expected, now):
        if expected and view["cards"][LAST_CARD]["state"] == "down":
            return Plan(Job(dict, flip(LAST_CARD)), now + PAUSE_MS, slow=True)
        return None


class PairsWithAnExpert(Pairs):
    def expert_bot(self, seat, options, prepared, rng):
        return Ponderer()


@pytest.fixture
async def hall(tmp_path):
    hall = LocalHall(tmp_path, installed_games() | {"pairs": PairsWithAnExpert()})
    yield hall
    hall.close()


def levels(table):
    return [(seat["level"], seat["expert"]) for seat in table["seats"]]


async def on_the_experts_turn(hall, token):
    code = await hall.seated([token], options={"pairs": 8, "reveal_ms": 0})
    await hall.add_bot(token, code, "expert")
    await hall.ready(token, code)
    await hall.miss(token, code)
    await hall.clock.advance(0.1)
    return code


async def test_an_expert_outlasts_a_restart_and_comes_to_the_rematch(hall):
    [ana] = await hall.tokens("ana")
    code = await on_the_experts_turn(hall, ana)
    hall.crash()
    await hall.poll(ana, code)
    await hall.clock.advance(0.1)
    await hall.think(10)
    assert (await hall.history(ana, code))[-1]["action"] == flip(LAST_CARD)
    assert levels(await hall.leave(ana, code)) == [(None, False), ("hard", True)]
    assert levels(await hall.rematch(ana, code)) == [("hard", True), (None, False)]


async def test_an_expert_stands_in_until_the_player_is_back(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens, options={"pairs": 8})
    await stay(hall, [ben], 66)
    assert levels(await hall.add_bot(ben, code, "expert", seat=0))[0] == ("hard", True)
    assert levels(await hall.sit(ana, code))[0] == (None, False)


async def test_in_a_game_without_one_it_is_hard(hall):
    [ana] = await hall.tokens("ana")
    offered = {game["id"]: game["has_expert"] for game in (await hall.info())["games"]}
    assert (offered["pairs"], offered["wordmatch"]) == (True, False)
    code = await hall.seated([ana], "wordmatch")
    assert levels(await hall.add_bot(ana, code, "expert"))[1] == ("hard", False)
    await hall.ready(ana, code)
    await hall.miss(ana, code)
    await hall.clock.advance(10)
    assert 1 in {move["seat"] for move in await hall.history(ana, code)}


async def test_no_other_job_waits_behind_slow_bots(hall):
    [ana], workers = await hall.tokens("ana"), hall.parts[Workers]
    if hasattr(os, "nice"):
        assert await workers.start(Job(os.nice, 0), Queue.SLOW_BOTS) == 19
    for _ in range(4):
        workers.start(Job(time.sleep, 50), Queue.SLOW_BOTS)
    await on_the_experts_turn(hall, ana)
    assert await workers.finish(Job(abs, -1)) == 1
    assert list(workers.pending.values()).count(Queue.SLOW_BOTS) == 5


async def test_in_a_local_copy_it_thinks_at_once_and_keeps_its_pace(hall):
    [ana] = await hall.tokens("ana")
    await hall.leave(ana, code := await on_the_experts_turn(hall, ana))
    record = msgspec.convert(await hall.record(ana, code), Record)
    copy = LocalCopy(hall.games["pairs"], record, len(record.steps) - 1, 0, hall.folder)
    copy.seat_bots()
    now = record.steps[-2].at
    assert copy.due <= now and copy.advance(now) is None
    assert copy.due == now + PAUSE_MS
    assert copy.advance(copy.due).view["cards"][LAST_CARD]["state"] == "up"
