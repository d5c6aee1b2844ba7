import re
import shutil
import ssl
import subprocess
import sys
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest
from Pyro5 import protocol

from gamenight.client import Unreachable, connect, find_halls
from gamenight.net.addresses import Address
from tests.support import raw
from tests.support.memory import flip
from tests.support.processes import free_port, one_clear_line, run
from tests.support.relay import Relay


def fingerprint(hall):
    return re.search(r"fingerprint: (\w+)", "".join(hall.lines))[1]


@pytest.mark.parametrize(
    "text",
    ["tcp://0.tcp.example.io:14021", "0.tcp.example.io 14021", " TCP://0.tcp.example.io:14021/\n"],
)
def test_an_address_is_taken_as_a_tunnel_prints_it(text):
    assert Address.parse(text) == ("0.tcp.example.io", 14021)


def test_through_a_tunnel_only_the_tunnel_is_dialled_and_it_sees_no_secret(launch, terminal):
    hall = launch.hall("--tls")
    with Relay(hall.port) as relay:
        with connect(f"tcp://{relay.address}") as client:
            me = client.join("Zenobia", "sesame")
            code = me.create_table("pairs").id
            me.ready(code)
            relay.cut()
            assert me.move(code, flip(0)).events[0]["type"] == "flip"
        screen = terminal("play", "127.0.0.1", relay.port, "--name", "ben")
        screen.shows("ben in hall")
        [client_process] = screen.shell().children()
        assert {one.raddr.port for one in client_process.net_connections("tcp")} == {relay.port}
        assert len(relay.passed) > 5000
        assert not any(word.encode() in relay.passed for word in ("Zenobia", "sesame", me.token))
        # Compression would hide the words of a reply too, but not the start of its header.
        assert raw.frame(b"", protocol.MSG_RESULT)[:8] not in relay.passed
    screen.shows("Connection lost")


def test_a_changed_certificate_is_refused_wherever_the_hall_turns_up(launch, terminal):
    port = free_port()
    hall = launch.hall("--tls", port=port)
    assert [found.name for found in find_halls(hall.name_server)] == ["hall"]
    assert (hall.data / "tls/key.pem").stat().st_mode & 0o077 == 0
    screen = terminal("play", "--server", hall.address, "--name", "ana")
    screen.shows("ana in hall")
    first = fingerprint(hall)
    hall.stop()
    hall.start()
    assert fingerprint(hall) == first
    connect(hall.address).close()

    hall.stop()
    shutil.rmtree(hall.data / "tls")
    hall.start()
    screen.shows(r"(?s)has changed.*\[exit 1\]")
    line = one_clear_line(run("lobby", "--server", hall.address))
    assert "has changed" in line and line.endswith(f"--trust {fingerprint(hall)}")
    with Relay(port) as elsewhere, pytest.raises(Unreachable, match="has changed"):
        connect(elsewhere.address)
    with pytest.raises(Unreachable, match="has changed"):
        connect(hall.address, trust="0" * 64)
    connect(hall.address, trust=fingerprint(hall)).close()
    connect(hall.address).close()

    hall.stop()
    plain = launch.hall(data=hall.data, port=port)
    with Relay(port) as elsewhere:
        for address in (plain.address, elsewhere.address):
            with pytest.raises(Unreachable, match="should use TLS"):
                connect(address)
    connect(plain.address, trust="plain").close()
    connect(plain.address).close()


def test_stock_clients_and_the_host_reach_a_hall_with_tls(launch):
    hall = launch.hall("--tls", http=True)
    certificate = hall.data / "tls/certificate.pem"
    script = f"import Pyro5.api as p; print(p.Proxy('PYRO:hall@{hall.address}').info()['name'])"
    trusting = {"PYRO_SSL": "1", "PYRO_SSL_CACERTS": str(certificate)}
    assert subprocess.check_output([sys.executable, "-c", script], env=trusting) == b"hall\n"
    secure = HTTPSHandler(context=ssl.create_default_context(cafile=certificate))
    assert hall.url.startswith("https://")
    assert build_opener(ProxyHandler({}), secure).open(f"{hall.url}/healthz").status == 200
    assert "0 players" in run("admin", "status", "--data", hall.data).stdout
