"""Large replies are compressed for callers who can inflate them, over Pyro5 and over HTTP."""

import gzip
import http.client
import json
import socket
import zlib
from contextlib import closing, contextmanager
from threading import Thread

import pytest
from Pyro5 import protocol

from gamenight.client import connect
from gamenight.net import proxy
from gamenight.net.addresses import Address
from gamenight.net.frames import HEADER_SIZE, JSON, Header, framed
from gamenight.net.proxy import Link, Unreachable
from tests.support.processes import Launcher
from tests.support.relay import Relay

REMARK = "the same few words again " * 7 + "ё"
CARDS = [(f"{n} " + "front " * 12 + "ё", f"{n} " + "back " * 14 + "ё") for n in range(2000)]


@pytest.fixture(scope="module")
def process(tmp_path_factory):
    """Its lobby is large, and nothing in it changes."""
    launcher = Launcher(tmp_path_factory.mktemp("compression"))
    process = launcher.hall("--no-rate-limit", http=True)
    with connect(process.address) as hall:
        ana = hall.join("ana")
        for _ in range(30):
            ana.say(None, REMARK)
    yield process
    launcher.close()


def texts(lobby):
    return [remark["text"] for remark in lobby["chat"]]


@pytest.mark.parametrize("serializer", ["json", "serpent"])
@pytest.mark.parametrize("handshake", ["compress", "hello", {"compress": True}], ids=str)
def test_a_stock_proxy_gets_compression_only_if_it_asks(process, serializer, handshake):
    with Relay(process.port) as relay, process.proxy(serializer) as stock:
        stock._pyroUri.port, stock._pyroHandshake = relay.port, handshake
        stock._pyroBind()
        before = relay.answered
        assert texts(stock.lobby()) == [REMARK] * 30
        size = relay.answered - before
        assert size < 1000 if handshake == "compress" else size > 5000


def test_the_library_asks_and_a_small_reply_is_left_plain(process):
    with Relay(process.port) as relay, connect(relay.address) as hall:
        hall.call("lobby", limit=0)
        before = relay.answered
        assert texts(hall.call("lobby")) == [REMARK] * 30
        assert relay.answered - before < 1000
        assert hall.join("ben").token.encode() in relay.passed


@contextmanager
def link_that_is_sent(body):
    """To a hall whose one result is this, marked as compressed."""

    def serve():
        with server.accept()[0] as sock:
            for kind, flags, data in [
                (protocol.MSG_CONNECTOK, 0, b"{}"),
                (protocol.MSG_RESULT, protocol.FLAGS_COMPRESSED, body),
            ]:
                asked = Header.read(sock.recv(HEADER_SIZE, socket.MSG_WAITALL))
                sock.recv(asked.data_size, socket.MSG_WAITALL)
                sock.sendall(framed(kind, JSON, flags, asked.seq, data))

    with socket.create_server(("127.0.0.1", 0)) as server:
        Thread(target=serve, daemon=True).start()
        with Link("hall", Address(*server.getsockname()), 20) as link:
            yield link


GOOD = zlib.compress(b"1234567890", 0)


@pytest.mark.parametrize(
    "body",
    [
        pytest.param(b"1234567890", id="is not compressed"),
        pytest.param(b"", id="is empty"),
        pytest.param(GOOD[:-1] + b"?", id="has the wrong checksum"),
        pytest.param(GOOD[:-8], id="is cut short"),
        pytest.param(zlib.compress(b"[" + b"0," * 5000 + b"0]"), id="inflates too far"),
        pytest.param(zlib.compress(b"1" + b" " * 9000 + b"2"), id="makes sense up to the limit"),
    ],
)
def test_a_compressed_reply_is_nonsense_if_it(body, monkeypatch):
    monkeypatch.setattr(proxy, "_LARGEST_REPLY", 4096)
    with link_that_is_sent(GOOD) as link:
        assert link.call("info", int, 20) == 1234567890
    with link_that_is_sent(body) as link, pytest.raises(Unreachable, match="made no sense"):
        link.call("info", int | list, 20)


def post(process, method, accepted, **named):
    """The headers, and the body as it was sent."""
    with closing(http.client.HTTPConnection(process.url.removeprefix("http://"))) as connection:
        body = json.dumps(named).encode()
        connection.putrequest("POST", f"/api/{method}", skip_accept_encoding=True)
        connection.putheader("Content-Length", len(body))
        if accepted is not None:
            connection.putheader("Accept-Encoding", accepted)
        connection.endheaders(body)
        response = connection.getresponse()
        assert response.status == 200
        return response.headers, response.read()


@pytest.mark.parametrize("accepted", ["gzip", "GZIP", "br, gzip;q=0.5", "gzip, deflate;q=0"])
def test_a_large_reply_is_gzipped_for_a_request_that_accepts(process, accepted):
    headers, body = post(process, "lobby", accepted)
    assert (headers["Content-Encoding"], headers["Cache-Control"]) == ("gzip", "no-store")
    assert len(body) < 1000 and texts(json.loads(gzip.decompress(body))) == [REMARK] * 30


@pytest.mark.parametrize(
    "accepted", [None, "", "identity", "br", "gzip;q=0", "gzip ; Q=0.000 , br", "br,gzip;q=0.0"]
)
def test_a_large_reply_is_plain_for_a_request_that_accepts(process, accepted):
    headers, body = post(process, "lobby", accepted)
    assert "Content-Encoding" not in headers and texts(json.loads(body)) == [REMARK] * 30


def test_a_small_reply_over_http_is_plain_and_guarded(process):
    headers, body = post(process, "high_scores", "gzip", game="pairs")
    assert "Content-Encoding" not in headers and body == b"[]"
    assert (headers["X-Content-Type-Options"], headers["Cache-Control"]) == ("nosniff", "no-store")


def test_a_very_large_reply_arrives_whole_both_ways(process):
    with connect(process.address) as hall:
        (cy := hall.join("cy")).upload_deck("large", CARDS, private=True)
        asked = {"token": cy.token}
        _, plain = post(process, "export_data", None, **asked)
        _, packed = post(process, "export_data", "gzip", **asked)
        assert len(plain) > 300_000 > 5 * len(packed)
        decks = json.loads(plain)["decks"]
        assert json.loads(gzip.decompress(packed))["decks"] == decks
        assert cy.call("export_data")["decks"] == decks
