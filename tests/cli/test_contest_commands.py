"""`gamenight admin contest`, against a real hall."""

import json
import shlex

import pytest
from click.testing import CliRunner

from gamenight.cli import main
from gamenight.client import connect
from tests.support.processes import free_port


@pytest.fixture
def process(launch):
    return launch.hall()


@pytest.fixture
def contest(process):
    def typed(line, fails=False):
        words = ["admin", "contest", *shlex.split(line), "--data", str(process.data)]
        result = CliRunner().invoke(main, words, catch_exceptions=False)
        assert (result.exit_code != 0) == fails, result.output
        return json.loads(result.stdout) if "--json" in line else result.output

    return typed


def points(shown):
    return {place["name"]: place["points"] for place in shown["standings"]}


def test_a_contest_is_run_from_its_plan_to_its_spreadsheet(process, contest):
    page = connect(process.address).resume(process.host_runs("own_player")["token"])
    ana, ben = (connect(process.address).join(name) for name in ("ana", "ben b"))
    made = contest(
        "new 'Unit [b]4' pairs pairs=3 minutes=2.5 turn-seconds=0 wordrace seats=1 times=2 "
        "--deck spanish --json"
    )
    first, *races = made["plan"]
    assert (first["options"]["pairs"], first["minutes"], first["turn_seconds"]) == (3, 2.5, 0)
    assert [(one["table_size"], one["options"]["deck"]) for one in races] == [(1, "spanish")] * 2
    assert ana.join_contest(made["id"]).players == 1
    assert "Players: ana, ben b" in contest("add ben b")
    assert "Unit [b]4  (Swiss, 2 players, not begun)" in (
        CliRunner().invoke(main, ["lobby", "--server", process.address]).output
    )
    assert "3 pairs · 2 at a table · 2.5 min, with 2:" in contest("start")
    table = ben.contest(made["id"]).your_table
    assert contest(f"wall {table} --json")["shown_table"] == table
    assert points(contest("end --json")) == {"ana": 0.5, "ben b": 0.5}
    assert points(contest("correct ana=2 'ben b=1' --json")) == {"ana": 0, "ben b": 1}
    assert "first 1 place." in contest("top 1")
    assert "--force" in contest("cancel", fails=True)
    assert contest("finish --json")["status"] == "finished"
    assert contest("csv").splitlines()[1].startswith('"ben b","1","1"')
    assert contest("add-round formform seats=1 --json")["next"]["game"] == "formform"
    assert points(contest("remove ana --json")) == {"ben b": 1}
    other = contest("new Cup pairs --format round-robin --everyone --json")
    assert (other["format"], other["everyone"]) == ("round_robin", True)
    contest(f"cancel --force --contest {made['id'].lower()}")
    assert [one["title"] for one in contest("list --json")] == ["Cup"]
    assert page.call("account")["sign_ins"] == 1


def test_a_mistake_gets_one_clear_line(contest):
    mistakes = {
        "start": "No contest is open",
        "new Cup seats=2": "name a game before seats=2",
        "new Cup pairs seats=two": "seats is a whole number, 1 or more",
        "new Cup pairs minutes=nan": "minutes is a number",
        "new Cup pairs times=999999999999": "at most 50 rounds",
        "new Cup chess": "chess",
        "new Cup pairs colour=red": "There is no option",
        "correct ana --contest X": "NAME=PLACE",
        "show --contest X": "There is no contest",
    }
    for typed, told in mistakes.items():
        [line] = contest(typed, fails=True).splitlines()
        assert told in line


def test_a_script_organises_a_contest_of_its_own(process):
    ana, ben = (connect(process.address).join(name) for name in ("ana", "ben"))
    code = ana.create_contest("Cup", [{"game": "pairs"}], "knockout").id
    ana.join_contest(code), ben.join_contest(code)
    started = ana.start_round(code)
    assert ben.leave_contest(code).you.left
    assert ana.contest(code, started.seq, wait=5).status == "finished"
    assert [(one.name, one.rank) for one in ana.end_round(code).standings] == [
        ("ana", 1),
        ("ben", 2),
    ]


def test_the_console_runs_a_contest_that_a_real_terminal_plays(terminal, tmp_path):
    where = ["--host", "127.0.0.1", "--port", port := free_port(), "--ns-port", 0, "--no-http"]
    host = terminal("serve", *where, "--data", tmp_path / "hall")
    host.shows("host>")
    ana = terminal("play", f"127.0.0.1:{port}", "--name", "ana")
    ana.shows("ana in hall")
    host.type('contest new "Unit 4" wordrace seats=1 minutes=5 --deck spanish --everyone\n')
    ana.shows("Look at these first")
    host.type("contest start\n")
    ana.shows(r"Round [45]:\d\d")
    host.type("contest end\n")
    ana.shows(r"Contest \(c\)")
    ana.press("Enter")
    ana.shows("You win the contest")
    host.type("help contest new\n")
    host.shows("--everyone +All who")
