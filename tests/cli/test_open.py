"""`open`, `shortcut`, and the links to the host's page."""

import json
import plistlib
import re
import shlex
import ssl
import subprocess
import sys
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from gamenight.cli import icons
from tests.support.processes import eventually, one_clear_line, require_program, run

LOOPBACK = ["--host", "127.0.0.1", "--port", 0, "--ns-port", 0, "--http-port", 0]
AWKWARD = """Classe d'été 100% "$HOME" `x` \\ ห้อง"""


def signs_in(link, data=None):
    url, code = link.split("/host#")
    tls = data and ssl.create_default_context(cafile=data / "tls/certificate.pem")
    body, kind = json.dumps({"code": code}).encode(), {"Content-Type": "application/json"}
    request = urllib.request.Request(f"{url}/api/host_sign_in", body, kind | {"Origin": url})
    try:
        with urllib.request.urlopen(request, context=tls) as reply:
            return json.load(reply)
    except urllib.error.HTTPError as error:
        with error:
            assert json.load(error)["reason"] == "link_spent"
        return None


def test_two_opens_at_once_start_one_hall_which_outlives_them(home, monkeypatch):
    data = home.folder / "hall"
    options = [*LOOPBACK, "--data", data, "--tls", "--public-url", "https://games.example.org"]
    with ThreadPoolExecutor() as pool:
        both = list(pool.map(lambda _: run("open", *options, "--log-level", "debug"), "ab"))
    assert [(one.returncode, one.stderr) for one in both] == [(0, "")] * 2
    assert sorted("has started" in one.stdout for one in both) == [False, True]
    [hall], links = home.halls(), home.opened()
    assert len(links) == 2 and all(link.startswith("https://127.0.0.1:") for link in links)
    assert all(signs_in(link, data) and not signs_in(link, data) for link in links)
    key, written = (data / "host.key").read_text().strip(), (data / "hall.log").read_text()
    written += (data / "running.json").read_text() + both[0].stdout + " ".join(hall.cmdline())
    assert not any(secret in written for secret in [key, *(one.split("#")[1] for one in links)])
    assert "#" not in (data / "running.json").read_text()

    hall.kill()
    monkeypatch.setenv("BROWSER", "false")
    again = run("open", *LOOPBACK, "--data", data).stdout
    assert "has started" in again and signs_in(re.search(r"\S+#\S+", again)[0])


def test_a_failure_reaches_someone_who_has_no_terminal(home, launch):
    taken = launch.hall()
    failures = {
        f"{taken.port}": ["--port", taken.port, "--data", home.folder / "hall"],
        "&lt;b&gt;.toml": ["--settings", "<b>.toml"],
        "--no-http has no page": ["--data", taken.data],
    }
    for told, options in failures.items():
        one_clear_line(run("open", *LOOPBACK, *options))
        [note] = home.desktop.iterdir()
        assert told in note.read_text() and home.opened()[-1] == note.as_uri()
    assert run("open", *LOOPBACK, "--data", home.folder / "hall").returncode == 0
    assert not note.exists()


def test_the_icon_opens_the_hall_with_the_options_that_it_was_given(home, monkeypatch):
    require_program("gio")
    (home.folder / "hall.toml").write_text('hall-password = "open sesame"')
    refused = run("shortcut", *LOOPBACK, "--hall-password", "open sesame")
    assert "--settings" in one_clear_line(refused) and not [*home.desktop.iterdir()]
    monkeypatch.setenv("GAMENIGHT_HALL_NAME", "4b")
    made = run("shortcut", *LOOPBACK, "--data", AWKWARD, "--settings", "hall.toml", cwd=home.folder)
    monkeypatch.delenv("GAMENIGHT_HALL_NAME")
    [icon] = home.desktop.iterdir()
    assert str(icon) in made.stdout and "sesame" not in icon.read_text()
    assert Path(re.search("Icon=(.*)", icon.read_text())[1]).is_file()
    subprocess.run(["gio", "launch", icon], check=True, cwd="/")
    [link] = eventually(home.opened)
    assert signs_in(link)
    lobby = json.loads((home.folder / AWKWARD / "running.json").read_text())
    assert lobby["name"] == "gamenight.4b"
    address = "{}:{}".format(*lobby["address"])
    assert "has a password" in one_clear_line(run("lobby", "--server", address))


def test_the_application_for_macos_passes_its_arguments_on_as_they_are(tmp_path):
    echo = [sys.executable, "-c", "import shlex, sys; print(shlex.join(sys.argv[1:]))"]
    contents = icons.for_macos(tmp_path, [*echo, "--data", AWKWARD]) / "Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    printed = subprocess.check_output([contents / "MacOS" / about["CFBundleExecutable"]], text=True)
    assert shlex.split(printed) == ["--data", AWKWARD]


def test_serve_and_admin_print_links_which_signing_browsers_out_ends(launch):
    hall = launch.hall(http=True)
    printed = re.search(r"\S+#\S+", "".join(hall.lines))[0]
    key = signs_in(printed)
    assert key and printed.startswith(f"{hall.url}/host#")
    first, second = (run("admin", "link", "--data", hall.data).stdout.strip() for _ in "ab")
    assert signs_in(first)
    run("admin", "sign-out-browsers", "--data", hall.data)
    assert not signs_in(second)
    with hall.proxy() as proxy, pytest.raises(ValueError, match="not the host's key"):
        proxy.admin(key, "status")
