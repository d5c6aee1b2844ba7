import json
import re
import socket
import subprocess
import sys
import threading
from pathlib import Path
from urllib.parse import quote

import pytest
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from gamenight import logs
from gamenight.cli import main
from gamenight.client import connect
from gamenight.client.saved import signed_in
from tests.support.http import fetch
from tests.support.memory import flip
from tests.support.processes import GAMENIGHT, eventually, one_clear_line, run

LOOPBACK = ["--host", "127.0.0.1", "--port", "0", "--ns-port", "0"]


def command(*words):
    """In this process, which is quicker."""
    return CliRunner().invoke(main, list(map(str, words)))


def test_the_routes_want_the_key_and_do_what_the_commands_do(launch):
    hall = launch.hall(http=True)
    proxy, url = hall.proxy(), hall.url
    assert "http://" not in hall.lines[-1] and hall.key not in "".join(hall.lines)
    assert fetch(f"{url}/healthz") == (200, {"status": "ok"})
    for path in ("/admin/new?game=pairs", "/admin/start/X", "/admin/start/X/word", "/admin/load/X"):
        for key in (None, "wrong", "é"):
            status, body = fetch(url + path, "POST", key)
            assert (status, body["code"]) == (401, "unauthorized")
    assert fetch(f"{url}/metrics")[0] == 401
    assert fetch(f"{url}/admin/new", "GET", hall.key)[0] == 405
    assert fetch(f"{url}/admin/new?game=chess", "POST", hall.key)[0] == 404
    assert fetch(f"{url}/admin/new?game=pairs&pairs=99", "POST", hall.key)[0] == 400
    code = fetch(f"{url}/admin/new?game=scrabble&target=50", "POST", hall.key)[1]["id"]
    assert fetch(f"{url}/admin/start/{code}", "POST", hall.key)[0] == 409
    for name in ("ana", "ben"):
        proxy.sit(token := proxy.join(name)["token"], code)
    assert fetch(f"{url}/admin/start/{code}/{quote('слово')}?lang=ru", "POST", hall.key)[0] == 200
    view = proxy.poll(token, code)["view"]
    assert ("".join(view["board"]).strip("."), view["target"]) == ("слово", 50)
    assert fetch(f"{url}/admin/load/{code}", "POST", hall.key)[1]["status"] == "playing"
    families = text_string_to_metric_families(fetch(f"{url}/metrics", key=hall.key)[1])
    figures = {(s.name, *s.labels.values()): s.value for one in families for s in one.samples}
    assert figures["gamenight_tables", "scrabble", "playing"] == 1
    assert figures["gamenight_calls_total", "sit"] == figures["gamenight_players_online",] == 2
    assert "<button>" in fetch(f"{url}/stop-reminders/1-x")[1]
    assert fetch(f"{url}/stop-reminders/1-x", "POST")[0] == 404


def test_the_host_strikes_a_score_by_command_and_by_route(launch):
    hall = launch.hall(http=True)
    ana = connect(hall.address).join("Ana B")
    code = ana.create_table("wordmatch", {"pairs": 1}).id
    ana.ready(code), ana.move(code, flip(0)), ana.move(code, flip(1))

    def admin(*words):
        return command("admin", "--data", hall.data, *words).output

    assert "Struck for Ana B" in admin("strike", code, "ana", "b")
    listed = admin("scores", "ana", "b")
    assert re.search(rf"{code} .* wordmatch +pairs=1, won, matched 100%.* struck", listed)
    route = f"{hall.url}/admin/strike/{code}"
    for query, scores in [("?undo=true", 1), ("?name=ana%20b", 0)]:
        assert fetch(route + query, "POST")[0] == 401
        assert fetch(route + query, "POST", hall.key) == (200, ["Ana B"])
        assert len(hall.proxy().high_scores("wordmatch")) == scores


def test_every_admin_command_from_another_terminal(launch, tmp_path, monkeypatch):
    hall = launch.hall()
    proxy = hall.proxy()

    def admin(*words):
        done = command("admin", "--data", hall.data, *words)
        assert done.exit_code == 0, done.output
        return done.stdout

    tokens = [proxy.join(name)["token"] for name in ("ana", "Ben Ali")]
    code = re.search(r"Table (\w+) is open", admin("new", "--option", "target=20"))[1]
    for token in tokens:
        proxy.sit(token, code)
    assert "with ana, Ben Ali" in admin("start", code, "-", "ru")
    assert re.search(rf"{code} +scrabble +playing", admin("tables"))
    monkeypatch.setenv("HOME", str(tmp_path))  # In the console, no shell reads a `~`.
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    record = tmp_path / "game.json"
    assert str(record) in admin("record", code, "-o", "~/game.json")
    admin("close", code, "--force")
    assert f"Table {code} is in the lobby" in admin("load", "~/game.json") == admin("load", code)
    admin("seat", "2", "--deck", "thai", "--interrupt", "--wait")
    assert "has started" in admin("start", "all")
    for words in (
        "mute Ben Ali",
        "rename ana Anna",
        "chat off",
        "offer pairs,scrabble",
        "announce -5 min",
    ):
        admin(*words.split())
    assert "Chat is off. On offer: pairs, scrabble." in admin("status")
    assert proxy.lobby()["announcement"]["text"] == "-5 min"
    for words in ("disconnect Anna", "ban Anna"):
        admin(*words.split())
    assert re.search(r"● +Ben Ali .*muted\n +✕ +Anna .*banned", admin("players"))
    admin("unban", "anna")
    assert proxy.join("anna", re.search(r"\w{4}-\w{4}-\w{4}", admin("reset-password", "anna"))[0])
    admin("export", "scores", "-o", sheet := tmp_path / "scores.csv")
    assert sheet.read_bytes().startswith(b"\xef\xbb\xbfname,date,")
    assert "in mail/" in admin("test-mail", "ana@example.org")

    afar = ["admin", "players", "--json", "--server", hall.address, "--host-key"]
    assert len(json.loads(command(*afar, hall.key).stdout)) == 2
    assert one_clear_line(run(*afar, "x" * 20)) == "That is not the host's key."
    assert hall.stop() == 0
    assert "No hall is running" in one_clear_line(run("admin", "--data", hall.data, "tables"))
    other = launch.hall("--load", record)
    assert [table["id"] for table in other.proxy().lobby()["tables"]] == [code]
    assert "no table 'NOPE'" in one_clear_line(
        run("serve", *LOOPBACK, "--no-http", "--data", hall.data, "--load", "NOPE")
    )


def test_the_console_in_the_servers_terminal(terminal, tmp_path):
    screen = terminal("serve", *LOOPBACK, "--no-http", "--data", tmp_path / "data")
    address = screen.shows(r"(?s)PYRO:hall@(\S+).*host> ?")[1]
    with connect(address) as hall:
        hall.join("Ann O'Neil")
        for typed, answer in [
            ("new pairs", "is open"),
            ("nonsense", "No such command"),
            ("start", "Missing argument"),
            ("mute nobody", "Nobody here is called"),
            ('rename "Ann O\'Neil" Ann', "is now Ann"),
            ("""announce Don't go -- say "ja" -h""", "every screen"),
            ("help", "reset-password"),
        ]:
            screen.type(typed + "\n")
            screen.shows(answer)
        assert hall.lobby().announcement.text == """Don't go -- say "ja" -h"""
    screen.type("quit\n")
    screen.shows(r"\[exit 0\]")


def test_a_hall_started_in_a_shells_background_is_not_stopped_by_its_console(terminal, tmp_path):
    shell = terminal("--norc", "-i", program=["bash"])
    shell.type(
        " ".join([*GAMENIGHT, "serve", *LOOPBACK, "--no-http", "--data", str(tmp_path), "&\n"])
    )
    address = shell.shows(r"PYRO:hall@(\S+:\d+)")[1]
    shell.type("echo $((6 * 7))\n")
    shell.shows("\n42")
    connect(address).close()
    shell.type("fg\n")
    shell.shows("host>")
    shell.press("C-c")
    eventually(lambda: not (tmp_path / "running.json").exists())


def test_a_backup_made_during_play_is_restored_whole(launch, tmp_path):
    hall, acknowledged, enough = launch.hall("--tls", "--no-rate-limit"), [], threading.Event()
    me = connect(hall.address).join("ana", "sesame")
    me.upload_deck("mine", [("Igel", "hedgehog")], private=True)
    me.ready(code := me.create_table("pairs", {"pairs": 20, "reveal_ms": 0}).id)
    me.move(code, flip(0))

    def play():
        for number in range(5000):
            if enough.is_set():
                return
            me.say(code, f"remark {number}")
            acknowledged.append(number)

    (playing := threading.Thread(target=play)).start()
    eventually(lambda: len(acknowledged) > 20)
    before = acknowledged[-1]
    done = command("admin", "--data", hall.data, "backup")
    enough.set()
    playing.join()
    assert acknowledged[-1] > before, "play went on meanwhile"
    backup = done.stdout.split()[-1]
    assert "exists already" in command("admin", "--data", hall.data, "backup", backup).stderr
    assert "not empty" in command("restore", backup, "--data", hall.data).stderr
    (half := tmp_path / "half.zip").write_bytes(Path(backup).read_bytes()[:2000])
    assert "not a whole backup" in command("restore", half, "--data", tmp_path / "new").stderr
    assert command("restore", backup, "--data", tmp_path / "new").exit_code == 0
    assert not (tmp_path / "new/host.key").exists()
    with connect(launch.hall("--tls", data=tmp_path / "new").address) as restored:
        again = restored.resume(me.token)
        assert again.call("deck", name="mine") == [{"front": "Igel", "back": "hedgehog"}]
        assert again.poll(code).view == me.poll(code).view
        assert int(again.poll(code).events[-1]["text"].split()[1]) >= before


def test_a_settings_file_holds_any_option_and_gives_way_to_the_others(
    launch, tmp_path, monkeypatch
):
    (path := tmp_path / "hall.toml").write_text(
        '\ufeffhost = "127.0.0.1"\r\nport = 0\nns_port = 0\nno-http = true\ndata = "kept"\n'
        'hall-name = "file"\nhall-password = 1234\nhost-key = "a-key-of-enough-letters"\n'
        'log-level = "debug"\nlog-file = "elsewhere.log"\n',
        "utf-8",
    )
    monkeypatch.setenv("GAMENIGHT_HALL_NAME", "environment")
    hall = launch.launch([*GAMENIGHT, "serve", "--settings", path], launch.HALL)
    token = hall.proxy().join("ana", "her password", "1234")["token"]
    assert command("admin", "--settings", path, "status").stdout.startswith("environment: 1 of 1")
    assert "--hall-password" in command("lobby", "--server", hall.address).stderr
    assert "ana" in command("lobby", "--server", hall.address, "--hall-password", "1234").stdout
    assert hall.stop() == 0
    assert "ana signed in" in (logged := (tmp_path / "elsewhere.log").read_text())
    assert logged.endswith("The hall has closed\n")
    written = [tmp_path / "elsewhere.log", *(tmp_path / "kept").iterdir()]
    for secret in (token, "her password", "a-key-of-enough-letters"):
        assert not any(secret.encode() in file.read_bytes() for file in written)


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("prot = 1", "no setting 'prot'. Did you mean port?"),
        ("port = 99999", "port is wrong: 99999 is not in the range"),
        ("port = 1.5", "port is wrong: write a whole number"),
        ('tls = "yes"', "tls is wrong: write true or false"),
        ('ns = "a b c"', "ns is wrong"),
        ('host-key = "hunter2"', "host-key is wrong: use at least 16"),
        ('log-level = "loud"', "log-level is wrong"),
        ("[smtp]\nhost = 1", "smtp is wrong"),
        ("\nport: 1", "line 2"),
        ('smtp = "127.0.0.1"', "needs --mail-from"),
        ('smtp-user = "a"', "--smtp-user needs --smtp"),
        ('oidc-client-id = "a"', "needs --oidc-client-secret"),
        ('oidc-issuer = "http://school.test"', "oidc-issuer is wrong"),
        ('log-file = "hall.toml/log"', "Can't write the log file"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line(tmp_path, text, saying):
    (path := tmp_path / "hall.toml").write_text(text)
    done = command("serve", *LOOPBACK, "--data", tmp_path / "data", "--settings", path)
    [line] = done.stderr.splitlines()
    assert done.exit_code and saying in line and "hunter2" not in line


def test_logs_rotate_and_keep_players_text_on_its_line(tmp_path):
    script = (
        "import logging, sys; from gamenight import logs; logs.start_logging(sys.argv[1], None)\n"
        "for n in range(1300): logging.getLogger('gamenight').info('%s', 'x' * 9999 + '\\n\\x1b')"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "hall.log"], check=True)
    files = sorted(tmp_path.glob("hall.log*"))
    assert len(files) == 1 + logs.OLDER_FILES
    assert all(f.stat().st_size <= logs.FILE_BYTES and f.stat().st_mode & 0o077 == 0 for f in files)
    assert all(line.endswith("x\\n\\x1b") for line in files[0].read_text().splitlines())


def test_a_malformed_request_leaves_no_key_in_the_log(launch):
    hall = launch.hall("--log-level", "debug", http=True)
    with socket.create_connection(("127.0.0.1", int(hall.url.rpartition(":")[2]))) as sock:
        sock.sendall(f"GET / HTTP/1.1\r\nAuthorization: Bearer {hall.key}\x01\r\n\r\n".encode())
        assert b" 400 " in sock.recv(100)
    hall.stop()
    assert hall.key not in (hall.data / "hall.log").read_text() + "".join(hall.lines)


def test_replay_without_a_screen(launch, tmp_path):
    hall = launch.hall()
    asking = ["--server", hall.address, "--name", "ana"]
    client = connect(hall.address)
    ana, ben = signed_in(client, "ana", ""), client.join("ben")
    ben.sit(code := ana.create_table("scrabble").id)
    ana.ready(code), ben.ready(code), ana.move(code, {"type": "pass"})
    shown = json.loads(command("replay", code, *asking, "--json", "--player", "ANA").stdout)
    assert shown["frames"][1]["view"] == ana.poll(code).view
    assert "still secret" in command("replay", code, *asking, "--json", "--player", "ben").stderr
    assert "not over" in command("replay", code, *asking, "-o", tmp_path / "no.json").stderr
    rack = ben.poll(code).view["rack"]
    ben.leave(code)
    command("replay", code, *asking, "-o", path := tmp_path / "game.json")
    shown = json.loads(command("replay", path, "--json", "--player", "ben", "--sequence", 1).stdout)
    assert (shown["steps"], [frame["view"]["rack"] for frame in shown["frames"]]) == (2, [rack] * 2)
    as_host = command("replay", code, "--data", hall.data, "--json", "--player", "ben")
    assert json.loads(as_host.stdout)["frames"][:2] == shown["frames"]
    (tmp_path / "cut.json").write_bytes(path.read_bytes()[:-20])
    for words, saying in [
        ([path, "--sequence", 3], "steps 0 to 2"),
        ([path, "--player", "eve"], "These did: ana, ben"),
        ([path], "needs a terminal"),
        ([tmp_path / "cut.json"], "cut short"),
        ([tmp_path / "missing.json"], "There is no file"),
    ]:
        assert saying in command("replay", *words).stderr


def test_the_console_sets_the_password_and_closes_the_hall(launch):
    process = launch.hall()
    assert run("admin", "--data", process.data, "password", "open", "sesame").returncode == 0
    assert process.host_runs("room")["password"] == "open sesame"
    assert "closing" in run("admin", "--data", process.data, "stop").stdout
    assert process.process.wait(20) == 0
    assert "sesame" not in "".join(process.lines) + (process.data / "hall.log").read_text()
