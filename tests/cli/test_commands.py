import json
import os
import socket
import subprocess
import sys

import psutil
import pytest

from gamenight.client import connect
from tests.support.memory import ROOT, flip
from tests.support.processes import GAMENIGHT, eventually, free_port, one_clear_line, run


@pytest.fixture
def where(tmp_path):
    return ["--host", "127.0.0.1", "--port", 0, "--ns-port", 0, "--data", tmp_path / "data"]


@pytest.mark.parametrize("option", ["--port", "--ns-port"])
@pytest.mark.parametrize("command", ["serve", "host"])
def test_a_port_in_use(where, command, option):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = one_clear_line(run(command, *where, option, port))
    assert line == f"Port {port} is already in use. Choose another with {option}."


def test_a_name_servers_port_in_use(launch):
    port = launch.name_server().port
    assert "already in use" in one_clear_line(
        run("nameserver", "--host", "127.0.0.1", "--port", port)
    )


def test_an_unreachable_name_server(where):
    address = f"127.0.0.1:{free_port()}"
    for arguments in (["serve", *where], ["play"], ["lobby"]):
        line = one_clear_line(run(*arguments, "--ns", address))
        assert line.startswith(f"No name server answers at {address}.")


def test_a_data_folder_that_cant_be_written(where, tmp_path):
    (tmp_path / "file").touch()
    line = one_clear_line(run("serve", *where, "--data", tmp_path / "file" / "hall"))
    assert line.startswith("Can't write to the data folder")


def test_a_second_hall_on_the_same_folder(launch, where):
    first = launch.hall()
    line = one_clear_line(run("serve", *where, "--data", first.data))
    assert line.startswith("Another hall is already using the data folder")
    assert first.proxy().join("ana")["name"] == "ana"


@pytest.mark.parametrize(
    ("arguments", "saying"),
    [
        (["serve", "--host", "127.0.0.1", "--port", "70000"], "--port"),
        (["serve", "--host", "127.0.0.1", "--hall-name", "two words"], "--hall-name"),
        (["play", "--server", "127.0.0.1:port"], "Write HOST:PORT"),
        (["scores", "pairs", "--server", "127.0.0.1:1"], "No hall answers at 127.0.0.1:1."),
        (["serve", "--host", "127.0.0.1", "--data", "~no-such-user/x"], "does not exist"),
        (["host", "--host", "127.0.0.1", "--data", "/nowhere/\udcff"], "printable"),
        (["scores"], "GAME"),
        (["dance"], "No such command"),
    ],
)
def test_a_mistake_on_the_command_line(arguments, saying):
    assert saying in one_clear_line(run(*arguments))


def test_options_come_from_the_environment_and_loopback_stays_on_loopback(launch, tmp_path):
    given = {"HOST": "127.0.0.1", "PORT": "0", "NS_PORT": "0", "HALL_NAME": "attic", "NO_HTTP": "1"}
    given |= {"DATA": str(tmp_path / "here"), "NO_RATE_LIMIT": "1"}
    environment = os.environ | {f"GAMENIGHT_{name}": value for name, value in given.items()}
    hall = launch.launch([*GAMENIGHT, "serve"], launch.HALL, env=environment)
    proxy = hall.proxy("json")
    assert proxy.info()["name"] == "attic"
    assert len({proxy.join(f"p{n}")["token"] for n in range(320)}) == 320
    assert (tmp_path / "here" / "hall.sqlite3").exists()
    sockets = psutil.Process(hall.process.pid).net_connections()
    assert {one.laddr.ip for one in sockets} == {"127.0.0.1"}


def test_the_three_step_form(launch, terminal, tmp_path):
    port = free_port()
    path = {"PATH": f"{os.path.dirname(sys.executable)}:{os.environ['PATH']}"}  # noqa: PTH120
    script = [ROOT / "nameserver.sh", "--host", "127.0.0.1", "--port", port]
    launch.launch(script, launch.NAME_SERVER, env=os.environ | path)
    where = ["--host", "127.0.0.1", "--port", 0, "--ns-port", port, "--data", tmp_path / "data"]
    hall = launch.launch([sys.executable, ROOT / "server.py", *where], launch.HALL)
    assert f"with the name server at 127.0.0.1:{port}" in "".join(hall.lines)
    screen = terminal("--ns", f"127.0.0.1:{port}", program=[sys.executable, ROOT / "client.py"])
    screen.shows("What is your name")


def test_lobby_and_scores_as_text_and_json(launch):
    process = launch.hall()
    hall, server = connect(process.address), ["--server", process.address]
    ana, ben = hall.join("ana"), hall.join("ben")
    done = ana.create_table("wordmatch", {"pairs": 1}).id
    ana.ready(done)
    ana.move(done, flip(0))
    ana.move(done, flip(1))
    code = ana.create_table("pairs").id
    ben.sit(code)
    ben.ready(code)

    text = run("lobby", "--ns", process.name_server).stdout
    assert f"{code}  Pairs · Animals · 6 pairs  (1 of 2 ready)" in text
    assert "ana  … not ready" in text and "ben  ✓ ready" in text
    assert (
        "ben  ? ready"
        in run(
            "lobby", *server, env=os.environ | {"PYTHONIOENCODING": "koi8-r"}, errors="replace"
        ).stdout
    )
    [table] = json.loads(run("lobby", "--json", *server).stdout)["tables"]
    assert [seat["ready"] for seat in table["seats"]] == [False, True]

    text = run("scores", "wordmatch", "--week", *server).stdout
    assert "Word Match · 8 pairs · this week\nNo games yet." in text
    assert "1  ana   100%     0.50        1" in text
    boards = json.loads(run("scores", "wordmatch", "--json", "--option", "pairs=1", *server).stdout)
    assert (boards["high_scores"][0]["table"], boards["rankings"][0]["name"]) == (done, "ana")
    assert "There is no game 'chess'" in one_clear_line(run("scores", "chess", *server))
    assert "needs a terminal" in one_clear_line(run("play", *server))


def test_watching_the_lobby_through_a_pipe_prints_each_change(launch):
    process = launch.hall()
    command = [*GAMENIGHT, "lobby", "--watch", "--json", "--server", process.address]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as watcher:
        try:
            assert json.loads(watcher.stdout.readline())["players"] == []
            process.proxy().join("ana")
            assert json.loads(watcher.stdout.readline())["players"][0]["name"] == "ana"
        finally:
            watcher.kill()


def test_a_hosted_hall_ends_with_its_terminal(terminal, where, tmp_path):
    port = free_port()
    screen = terminal("host", *where, "--port", port, "--name", "ana")
    screen.shows("1 online")
    screen.close()

    def closed():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) != 0

    eventually(closed)
