"""A hall that passes each call on to a real one, and spoils some of the answers."""

import json
import re
import socketserver
import threading
import zlib
from contextlib import suppress
from random import Random

from msgspec.structs import astuple
from Pyro5.protocol import FLAGS_COMPRESSED

from gamenight.net.frames import HEADER_SIZE, Header, framed
from tests.support import raw

JUNK = [
    None,
    True,
    -1,
    7,
    10**15,
    1.5,
    "",
    "\x1b[2J[/b]",
    "x" * 3000,
    [],
    [[]],
    [None],
    {},
    {"a": 1},
]


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in list(value)[:12] if isinstance(value, dict) else range(min(2, len(value))):
            yield from places(value[key], (*path, key))


def spoiled(value, rng):
    *path, last = (0, *rng.choice(list(places(value))))
    holder = whole = [value]
    for key in path:
        holder = holder[key]
    holder[last] = rng.choice(JUNK)
    return whole[0]


def lie(body, is_compressed, rng):
    if rng.random() < 0.1:
        return rng.randbytes(20)
    answer = json.loads(zlib.decompress(body) if is_compressed else body)
    is_patch = isinstance(answer, dict) and "patch" in answer
    if is_patch:
        answer["tag"] = 1  # With the true tag, the lie would be patched and kept for ever.
    if is_patch and answer["patch"] and len(answer["patch"][-1]) == 3 and rng.random() < 0.7:
        answer["patch"][-1][2] = spoiled(answer["patch"][-1][2], rng)
    else:
        answer = spoiled(answer, rng)
    body = json.dumps(answer).encode()
    return zlib.compress(body) if is_compressed else body


class Liar(socketserver.ThreadingTCPServer):
    daemon_threads, block_on_close = True, False

    def __init__(self, port, seed=0):
        self.answers = 0
        self.share, self.lies, rng, liar = 0, 0, Random(seed), self

        class Handler(socketserver.StreamRequestHandler):
            def handle(self):
                with raw.connected(port, greeting=None) as hall, suppress(OSError):
                    while start := self.rfile.read(HEADER_SIZE):
                        asked = Header.read(start)
                        call, lies = self.rfile.read(asked.data_size), rng.random() < liar.share
                        if lies and rng.random() < 0.8:  # A patch has little in it to spoil.
                            call = re.sub(rb'"patch_from": ?\d+', b'"patch_from":0', call)
                        hall.sendall(framed(*astuple(asked)[:4], call))
                        answers = hall.makefile("rb")
                        header = Header.read(answers.read(HEADER_SIZE))
                        body = answers.read(header.data_size)
                        liar.answers += 1
                        if lies and liar.share:
                            liar.lies += 1
                            body = lie(body, header.flags & FLAGS_COMPRESSED, rng)
                        self.wfile.write(framed(*astuple(header)[:4], body))

        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, request, client_address):
        """The real hall has gone."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
