"""The library asks a real hall for patches, and its callers see only whole replies."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import msgspec
import pytest

from gamenight.client import connect
from gamenight.messages import Lobby, Patch, Update
from tests.support.any_game import QUICK, some_move
from tests.support.memory import flip
from tests.support.processes import Launcher, free_port
from tests.support.relay import Relay


@pytest.fixture(scope="module")
def process(tmp_path_factory):
    launcher = Launcher(tmp_path_factory.mktemp("patches"))
    yield launcher.hall("--no-rate-limit", port=free_port())
    launcher.close()


@pytest.fixture
def relay(process):
    with Relay(process.port) as opened:
        yield opened


@pytest.fixture
def join(relay):
    """They are deleted afterwards, or they could go offline between two looks at the lobby."""
    players = []
    with ExitStack() as halls:

        def join_one(name):
            players.append(halls.enter_context(connect(relay.address)).join(name))
            return players[-1]

        yield join_one
        for player in players:
            player.call("delete_account", name=player.name)


@pytest.fixture
def me(join):
    return join("ana")


@pytest.fixture
def code(me):
    me.ready(code := me.create_table("pairs", {"pairs": 18, "reveal_ms": 0}).id)
    return code


def whole(me, shape, method, **named):
    """`call` gives what the hall sends to a caller who does not ask."""
    return msgspec.convert(me.call(method, **named), shape)


def cost(relay, call):
    before = relay.answered
    return call(), relay.answered - before


def test_moves_polls_and_following_cost_little_and_are_whole(me, join, relay):
    code = me.create_table("scrabble", QUICK["scrabble"], min_seats=2).id
    with connect(relay.address) as hall:
        players = [me, join("ben")]
        players[1].sit(code)
        for player in players:
            player.ready(code), player.poll(code)
        following, rng, costs = hall.resume(me.token).follow(code), Random(1), []
        last = next(following)
        for _ in range(3):
            mover = players[last.waiting_on[0]]
            view = mover.poll(code, last.seq).view
            action = some_move("scrabble", view | {"rack": view["rack"].replace("?", "")}, rng)
            moved, moving = cost(relay, lambda: mover.move(code, action))  # noqa: B023
            assert moved == whole(mover, Update, "poll", table=code, since=last.seq)
            expected = whole(me, Update, "poll", table=code, since=last.seq)
            last, followed = cost(relay, lambda: next(following))
            assert last == expected
            costs += [moving, followed]
    _, unpatched = cost(relay, lambda: me.call("poll", table=code, since=last.seq))
    me.poll(code)
    assert cost(relay, lambda: me.poll(code, last.seq))[1] < 150
    assert max(costs) < unpatched * 0.7, (costs, unpatched)


def test_the_lobby_costs_little_and_is_whole(me, relay):
    for _ in range(8):
        me.create_table("pairs")
    with connect(relay.address) as stranger:
        callers = [
            (stranger.lobby, lambda: msgspec.convert(stranger.call("lobby"), Lobby)),
            (me.lobby, lambda: whole(me, Lobby, "lobby")),
            (lambda: me.lobby(mine=True), lambda: whole(me, Lobby, "lobby", mine=True)),
        ]
        assert min(cost(relay, call)[1] for call, _ in callers) > 500
        me.say(None, "hello")
        for call, plainly in callers:
            lobby, size = cost(relay, call)
            assert lobby == plainly() and lobby.chat[-1].text == "hello" and size < 300


def test_a_caller_who_alters_a_reply_spoils_no_later_one(me, code):
    for position in range(3):
        update, lobby = me.move(code, flip(position)), me.lobby()
        assert update.view == me.call("poll", table=code)["view"]
        assert lobby == whole(me, Lobby, "lobby")
        update.view["cards"][9]["state"] = "scribbled on"
        lobby.tables[-1].options.clear()


def test_threads_that_share_a_player_each_get_the_view_of_their_own_seq(me, code):
    def watch():
        return [me.poll(code) for _ in range(40)]

    views = {(first := me.call("poll", table=code))["seq"]: first["view"]}
    with ThreadPoolExecutor(3) as pool:
        watchers, rng, view = [pool.submit(watch) for _ in range(3)], Random(0), first["view"]
        for _ in range(30):
            moved = me.move(code, some_move("pairs", view, rng))
            views[moved.seq] = view = me.call("poll", table=code)["view"]
            assert moved.view == view
    updates = [update for watcher in watchers for update in watcher.result()]
    assert len({update.seq for update in updates}) > 3
    assert all(update.view == views[update.seq] for update in updates)


def test_a_caller_may_ask_for_a_shape_or_a_patch_of_their_own(me, code):
    assert me.typed("lobby", dict) == me.call("lobby")
    assert me.typed("poll", Patch, table=code, patch_from=0).patch[0][:2] == [2, ""]


def test_replies_are_whole_and_then_small_again_after_a_kill(me, code, process, relay):
    following = me.follow(code)
    next(following), me.lobby(), me.move(code, flip(0))
    process.kill()
    process.start()
    me.call("account")
    me.call("move", table=code, action=flip(1))
    update = next(following)
    assert [event["position"] for event in update.events if event["type"] == "flip"] == [0, 1]
    assert update.view == me.call("poll", table=code)["view"]
    assert me.lobby() == whole(me, Lobby, "lobby")
    assert cost(relay, lambda: me.poll(code, update.seq))[1] < 150
