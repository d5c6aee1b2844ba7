"""The client library and the example game, as they were released, work with today's Gamenight."""

import os

import pytest

from gamenight.client import connect
from tests.support.local_hall import refused
from tests.support.memory import ROOT, flip
from tests.support.plugins import installed, passes_its_own_tests, python
from tests.support.processes import GAMENIGHT, require, require_program
from tests.support.release import RELEASE, extract_release


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    require_program("git")
    folder = tmp_path_factory.mktemp("release")
    require(extract_release(folder), f"a clone whose history has the release, {RELEASE[:7]}")
    return folder


@pytest.fixture(scope="module")
def connect_four(release, tmp_path_factory):
    with installed(release / "examples/connect-four", tmp_path_factory.mktemp("game")) as copy:
        yield copy


def test_every_method_of_the_released_client_works(release, launch):
    script, source = ROOT / "tests/support/released_client.py", release / "src"
    # -P keeps the script's own folder off the path, where its http.py would hide Python's.
    environment = os.environ | {"PYTHONPATH": str(source)}
    python("-P", script, source, launch.hall().name_server, env=environment)


def test_todays_client_plays_at_the_released_hall_which_has_no_patches(release, launch):
    where = ["--host", "127.0.0.1", "--port", 0, "--ns-port", 0, "--no-http"]
    command = [*GAMENIGHT, "serve", *where, "--data", launch.new_folder()]
    environment = os.environ | {"PYTHONPATH": str(release / "src")}
    address = launch.launch(command, launch.HALL, env=environment).address
    with connect(address) as hall, connect(address) as second, connect(address) as third:
        ana = hall.join("ana")
        with refused("invalid", "patch_from"):
            ana.call("lobby", patch_from=0)
        ana.ready(code := ana.create_table("pairs").id)
        # Each connection finds out by another method.
        assert ana.move(code, flip(0)).view["cards"][0]["state"] == "up"
        assert next(second.resume(ana.token).follow(code)).view["cards"][0]["state"] == "up"
        assert [table.id for table in third.lobby().tables] == [code]
        assert len(ana.history(code)) == 1


def test_the_released_connect_four_conforms(connect_four):
    passes_its_own_tests(connect_four)


def test_the_released_connect_fours_screen_loads(connect_four):
    python("-c", "from connectfour.screen import ConnectFourView")


def test_the_released_connect_four_is_played_against_its_bot(connect_four, launch):
    with connect(launch.hall().address) as hall:
        ana = hall.join("ana")
        ana.add_bot(code := ana.create_table("connectfour").id, "expert")
        assert not ana.ready(code).stopped  # Its bot knows only three levels.
        assert not ana.poll(code).table.stopped
        ana.cancel(code)
        code = ana.create_table("connectfour").id
        ana.add_bot(code, "easy")
        ana.ready(code)
        for update in ana.follow(code):  # The easy bot blocks nothing, and keeps to the middle.
            if update.waiting_on == [0]:
                ana.move(code, {"type": "drop", "column": 0})
        assert [result.won for result in update.table.results] == [True, False]
        assert [move.seat for move in ana.history(code)] == [0, 1, 0, 1, 0, 1, 0]
        [score] = hall.high_scores("connectfour")
        assert (score.name, score.details["discs"]) == ("ana", 4)
