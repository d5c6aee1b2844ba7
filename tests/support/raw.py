"""Pyro5's frames over a bare socket, for callers that no proxy would be."""

import json
import socket

from Pyro5 import protocol

from gamenight.net.frames import HEADER_SIZE, JSON, Header, framed


def frame(value, kind=protocol.MSG_INVOKE, serializer=JSON):
    return framed(
        kind, serializer, 0, 0, value if isinstance(value, bytes) else json.dumps(value).encode()
    )


def call(method, *params, **kwargs):
    return frame({"object": "hall", "method": method, "params": params, "kwargs": kwargs})


GREETING = frame({"handshake": "hello", "object": "hall"}, protocol.MSG_CONNECT)


def connected(port, source="127.0.0.1", greeting=GREETING):
    sock = socket.create_connection(("127.0.0.1", port), 20, (source, 0))
    if greeting:
        sock.sendall(greeting)
        reply(sock)
    return sock


def reply(sock):
    """Its body, or None if the other end has hung up."""
    try:
        start = sock.recv(HEADER_SIZE, socket.MSG_WAITALL)
        body = b""
        while start and len(body) < Header.read(start).data_size:
            body += (part := sock.recv(Header.read(start).data_size - len(body)))
            assert part
    except ConnectionError:
        return None
    return body or None


def code_of(body):
    return json.loads(body)["attributes"]["code"]
