"""The example game, installed beside a Gamenight that knows nothing of it."""

import ast
import importlib
import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from gamenight.client.saved import signed_in
from tests.support.memory import ROOT
from tests.support.processes import eventually, run
from tests.web.conftest import browser, hall, process, visit  # noqa: F401

EXAMPLE = ROOT / "examples/connect-four"
PUBLIC = ["gamenight.engine", "gamenight.engine.conformance", "gamenight.tui.game_view"]


def python(*arguments, **options):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module", autouse=True)
def copy(tmp_path_factory):
    """Only the processes that these tests start can find the package."""
    folder = tmp_path_factory.mktemp("example")
    unwanted = shutil.ignore_patterns("build", "*.egg-info")
    copy = shutil.copytree(EXAMPLE, folder / "copy", ignore=unwanted)
    python("-m", "pip", "install", "--no-deps", "--target", folder / "site", copy)
    shutil.rmtree(copy / "src")
    with pytest.MonkeyPatch.context() as patch:
        paths = [os.environ.get("PYTHONPATH"), str(folder / "site")]
        patch.setenv("PYTHONPATH", os.pathsep.join(filter(None, paths)))
        yield copy


def test_it_imports_only_public_names():
    allowed = {name: importlib.import_module(name).__all__ for name in PUBLIC}
    allowed["gamenight"] = ["engine"]
    for path in [*EXAMPLE.glob("src/**/*.py"), *EXAMPLE.glob("tests/*.py")]:
        source = path.read_text("utf-8")
        assert set(re.findall(r"(?<!\.)\bengine\.(\w+)", source)) <= {*allowed[PUBLIC[0]]}
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("gamenight"):
                assert {alias.name for alias in node.names} <= {*allowed[node.module]}


def test_it_passes_its_own_tests(copy):
    python("-m", "pytest", cwd=copy, env=os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"})


def test_a_game_against_its_bot_survives_kill_9_and_is_scored_and_replayed(process, hall):  # noqa: F811
    assert [game.has_bots for game in hall.info().games if game.id == "connectfour"] == [True]
    ana = signed_in(hall, "ana", "")
    code = ana.create_table("connectfour").id
    ana.add_bot(code, "easy")
    ana.ready(code)
    for turn in range(4):  # The easy bot blocks nothing, and keeps to the middle.
        eventually(lambda: ana.poll(code).waiting_on == [0])
        ana.move(code, {"type": "drop", "column": 0})
        if turn == 1:  # While the bot owes a move.
            process.kill()
            process.start()
    [score] = hall.high_scores("connectfour")
    assert (score.name, score.table, score.details["discs"]) == ("ana", code, 4)
    replay = json.loads(run("replay", code, "--json", "--server", process.address).stdout)
    assert (replay["steps"], replay["frames"][-1]["view"]) == (7, ana.poll(code).view)


def test_a_phone_plays_a_terminal(visit, process, hall, terminal):  # noqa: F811
    ben = signed_in(hall, "ben", "")
    screen = terminal("play", "--server", process.address, "--name", "ben")
    ana = visit("ana")
    screen.shows("ben in hall")
    code = ben.create_table("connectfour").id
    screen.click(code)
    ana.go(f"/t/{code}")
    ana.tap("I am ready")
    screen.shows("ana .*✓ ready")
    screen.press("r")
    screen.shows("Your turn")
    screen.press("Left", "Enter")
    for turn in range(1, 4):
        ana.sees("Your turn")
        ana.page.get_by_role("button", name="Column 7").tap()
        screen.shows(rf"(?s)(▀▄▄▀.*){{{turn}}}Your turn")
        screen.click("▄██▄")
        ana.page.get_by_role("button", name="Column 3: solid" + ", solid" * turn).wait_for()
        if turn == 2:
            ana.check("connect-four")
    screen.shows("You win")
    ana.sees("ben wins")
    assert ben.poll(code).view["board"] == [[], [], [0] * 4, [], [], [], [1] * 3]
    assert [line.name for line in hall.rankings("connectfour")] == ["ben", "ana"]
