"""`make test-windows`: a hall and a client on Windows' Python, under Wine."""

import shlex
import socket
import struct
import subprocess

import pytest

from gamenight.client import connect
from gamenight.qr import qr_lines
from tests.support.formform import solving
from tests.support.http import fetch
from tests.support.processes import eventually, require_program
from tests.support.wine import Wine, as_windows_has_it

LOOPBACK = ["--host", "127.0.0.1", "--port", "0", "--ns-port", "0", "--http-port", "0"]


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    require_program("wine")
    require_program("micromamba")
    wine = Wine(tmp_path_factory.mktemp("wine"))
    wine.install()
    yield wine
    wine.close()


@pytest.fixture
def data(tmp_path):
    return as_windows_has_it(tmp_path / "class 4b")


def run(wine, *arguments):
    return subprocess.run(
        [*wine.gamenight, *arguments], input="", capture_output=True, text=True, timeout=120
    )


def serve(wine, launch, data):
    return launch.launch([*wine.gamenight, "serve", *LOOPBACK, "--data", data], launch.HALL)


def test_the_icon_starts_a_hall_and_opens_its_page(wine, tmp_path):
    data, noted, browser = (
        tmp_path / "Classe d'été ห้อง",
        tmp_path / "noted",
        tmp_path / "browser.py",
    )
    browser.write_text(f"import sys; open({str(noted)!r}, 'w').write(sys.argv[1])")
    icon = wine.desktop_icon("shortcut", *LOOPBACK, "--data", as_windows_has_it(data))
    wine.double_click(icon, browser)
    url, code = eventually(lambda: noted.exists() and noted.read_text(), 60).split("/host#")
    assert code and "<title>Gamenight" in fetch(url)[1]
    assert run(wine, "admin", "status", "--data", as_windows_has_it(data)).returncode == 0


def test_a_game_is_played_backed_up_and_restored(wine, launch, data):
    hall = serve(wine, launch, data)
    assert "<title>Gamenight" in fetch(hall.url)[1]
    with connect(hall.address) as client:
        ana = client.join("ana")
        code = ana.create_table("formform", {"level": "easy"}).id  # A worker deals it.
        ana.ready(code)
        for move in solving(eventually(lambda: ana.poll(code).view)):
            update = ana.move(code, move)
        assert update.table.status == "finished"
    assert run(wine, "admin", "--data", data, "backup", data + ".zip").returncode == 0
    restored = run(wine, "restore", data + ".zip", "--data", data + " again").stdout
    assert f'gamenight serve --data "{data} again"' in restored
    with connect(serve(wine, launch, data + " again").address) as client:
        assert [(one.game, one.won) for one in client.user_scores("ana")] == [("formform", True)]


@pytest.mark.parametrize("keys", [("quit", "Enter"), ("C-c",)], ids=["quit", "Ctrl+C"])
def test_the_console_reads_any_letters_and_closes_the_hall(wine, terminal, data, tmp_path, keys):
    screen = terminal("--norc", "-i", program=["bash"])  # Ctrl+C would end any other shell.
    command = shlex.join([*wine.gamenight, "serve", *LOOPBACK, "--data", data])
    screen.press(command + '; echo "[exit $?]"', "Enter")
    address = screen.shows(r"(?s)PYRO:hall@(\S+).*host>", seconds=60)[1]
    screen.press("announce Grüße, привет", "Enter")
    screen.shows("every screen")
    with connect(address) as client:
        assert client.lobby().announcement.text == "Grüße, привет"
    screen.press(*keys)
    assert "goes on" not in screen.shows(r"\[exit 0\]").string
    assert "The hall has closed" in (tmp_path / "class 4b/hall.log").read_text()


def test_the_qr_code_is_whole_in_a_console_without_escape_codes(wine, terminal, data):
    screen = terminal("serve", *LOOPBACK, "--data", data, program=wine.gamenight)
    shown = screen.shows(r"(?s)(http://\S+).*host>", seconds=60)
    painted = [line.replace("▄", "▀").rstrip() for line in qr_lines(shown[1])]
    assert "\n".join(painted).strip() in shown.string


def test_host_shows_a_game_in_the_terminal(wine, terminal, data):
    screen = terminal("host", *LOOPBACK, "--data", data, "--name", "ana", program=wine.gamenight)
    screen.shows("Start a game", seconds=90)


def test_connections_that_are_reset_print_nothing(wine, launch, data):
    hall = serve(wine, launch, data)
    for port in [hall.port, int(hall.url.rpartition(":")[2])] * 20:
        with socket.create_connection(("127.0.0.1", port)) as sock:
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert fetch(hall.url + "/healthz")[0] == 200
    assert hall.proxy().lobby()["tables"] == []
    assert "Traceback" not in "".join(hall.lines)


def test_a_data_folder_on_a_file_server_opens_again(wine, launch, tmp_path):
    data = wine.share(tmp_path) + r"\hall"
    first = serve(wine, launch, data)
    token = first.proxy().join("ana")["token"]
    first.kill()
    assert serve(wine, launch, data).proxy().account(token)["name"] == "ana"
