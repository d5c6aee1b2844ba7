"""A contest as a player's terminal shows it."""

import os

import pytest

from gamenight.client import connect
from tests.support.contests import PAIRS, RACE
from tests.support.processes import GAMENIGHT, require
from tests.support.release import extract_release
from tests.support.tui import signed_in


@pytest.fixture
def host(process):
    return connect(process.address).resume(process.host_runs("own_player")["token"])


def others_join(process, code, *names):
    players = [connect(process.address).join(name) for name in names]
    for player in players:
        player.join_contest(code)
    return players


async def test_a_player_joins_is_taken_to_each_table_and_is_led_back(
    visit, process, host, monkeypatch
):
    monkeypatch.setattr("gamenight.tui.screens.table._RESULT_SECONDS", 2)
    code = host.create_contest("[b]Cup", [PAIRS | {"minutes": 9}, RACE, RACE]).id
    [ben] = others_join(process, code, "ben[/b]")
    async with visit("ana") as user:
        await user.sees("▸ join")
        await user.press("enter")
        await user.sees("Waiting for Host to start")
        await user.sees("[b]Cup")
        await user.press("escape")
        await user.sees("you are in it")
        await user.press("s")
        await user.sees("High scores")
        host.start_round(code)
        await user.sees("Round 8:5")
        ben.leave(ben.contest(code).your_table)
        await user.sees("Contest (c)")
        assert "You win" in user.screen() and "Rematch" not in user.screen()

        host.start_round(code)
        await user.until(lambda: "Contest (c)" not in user.screen() and "x Leave" in user.screen())
        await user.press("x")
        await user.sees("stay in the contest")
        await user.press("y")
        await user.sees("Round 2 of 3 is being played")
        host.end_round(code)
        await user.sees("Next: Pairs")
        await user.sees("ben[/b]")

        host.start_round(code)
        await user.until(lambda: "Round 2" not in user.screen() and "m Mute" in user.screen())
        host.end_round(code)
        await user.sees("The game is over")
        await user.sees("You share first place")  # With no key pressed.
        await user.press("escape")
        await user.sees("No tables yet")
        await user.press("k")
        await user.sees("finished")
        await user.press("enter")
        await user.sees("You came 1st, with 1.5 points")


async def test_a_latecomer_races_at_once_and_sees_only_the_top_and_their_own_place(
    visit, process, host
):
    rounds = [RACE, {"game": "wordrace", "table_size": 1}]
    code = host.call("create_contest", title="Unit 4", rounds=rounds, everyone=True)["id"]
    others_join(process, code, "ben", "cyd")
    host.start_round(code)
    async with visit("ana") as user:
        await user.sees("m Mute")
        host.end_round(code)
        host.call("correct_result", contest=code, places={"ben": 1, "cyd": 2, "ana": 3})
        host.call("change_contest", contest=code, top=1)
        await user.click("Contest (c)")
        await user.sees("You are 3rd, with 0 points")
        await user.sees(
            user.me.call("ask_contest", contest=code, query={"type": "words"})[0]["back"]
        )
        assert "ben" in user.screen() and "cyd" not in user.screen()
        await user.press("x")
        await user.click("Leave the contest (y)")
        await user.sees("You have left")
        await user.press("j")
        await user.sees("will open by itself")
        host.call("cancel_contest", contest=code)
        await user.sees("called off")
        await user.sees("No tables yet")


async def test_a_knockout_tells_of_a_bye_and_of_being_out(visit, process, host):
    code = host.create_contest("Cup", [PAIRS], "knockout").id
    players = {name: signed_in(process, name) for name in ("ana", "ben", "cyd")}
    for player in players.values():
        player.join_contest(code)
    [table] = host.start_round(code).tables
    [resting] = players.keys() - {seat.name for seat in table.seats}
    async with visit(resting) as user:
        await user.sees("You have a bye")
    players[loser := table.seats[0].name].leave(table.id)
    async with visit(loser) as user:
        await user.sees("You are out")
        [final] = host.start_round(code).tables
        players[resting].leave(final.id)
        await user.sees(f"{table.seats[1].name} wins")


def test_the_released_hall_simply_has_no_contests(launch, terminal, tmp_path):
    require(extract_release(tmp_path / "release"), "a clone whose history has the release")
    where = ["--host", "127.0.0.1", "--port", 0, "--ns-port", 0, "--no-http"]
    command = [*GAMENIGHT, "serve", *where, "--data", launch.new_folder()]
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "release/src")}
    hall = launch.launch(command, launch.HALL, env=environment)
    ana = terminal("play", hall.address, "--name", "ana")
    ana.shows("No tables yet")
    ana.press("k")
    ana.shows("This hall has had no contests")
    ana.press("Escape")
    ana.shows("No tables yet")
    ana.press("c")
    ana.shows("Your turn")
