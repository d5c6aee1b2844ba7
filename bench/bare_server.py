"""The least that could serve the load of `moves`: our rules, a group commit, and our patches.

It has no names, checks, timers, lobby or scores, and trusts every caller.
"""

import asyncio
import sqlite3
import sys
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import msgspec
import uvloop
from msgspec.json import encode
from Pyro5 import protocol

from gamenight.engine import Context
from gamenight.engine.json_patch import operations
from gamenight.engine.match import Match
from gamenight.engine.options import with_defaults
from gamenight.games.pairs.game import Pairs
from gamenight.net.frames import HEADER_SIZE, JSON, framed


@dataclass(slots=True)
class Table:
    match: Match
    seq: int = 1
    reply: bytes = b""
    waiting: "Connection | None" = None

    def whole(self, events: bytes) -> bytes:
        status = b"finished" if self.match.outcome else b"playing"
        rest = b'{"table":{"status":"%s"},"view":%s}' % (status, self.match.encoded_view(0))
        return self.patch(events, b'[2,"",%s]' % rest)

    def patch(self, events: bytes, patch: bytes) -> bytes:
        return b'{"seq":%d,"events":%s,"tag":1,"patch":[%s]}' % (self.seq, events, patch)


class Server:
    def __init__(self, folder: Path) -> None:
        self._game, self._rng, context = Pairs(), Random(), Context(folder)
        self._options = with_defaults(self._game.options(context), {"pairs": 20, "reveal_ms": 0})
        self._prepared = self._game.prepare(self._options, context, self._rng)
        self._sql = sqlite3.connect(folder / "steps.sqlite3")
        self._sql.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE steps (table_id, seq, step, UNIQUE (table_id, seq))"
        )
        self._loop, self._ids = asyncio.get_running_loop(), count()
        self._tables: dict[int, Table] = {}
        self._rows: list[tuple[int, int, bytes]] = []
        self._replies: list[tuple[Connection, bytes]] = []

    def call(self, caller: "Connection", method: str | None, params: list[Any]) -> None:
        if method == "move":
            self._move(caller, params[1], params[2])
        elif method == "poll" and params[2:3] == [self._tables[params[1]].seq]:
            self._tables[params[1]].waiting = caller
        elif method == "poll":
            caller.send(self._tables[params[1]].reply)
        elif method == "create_table":
            table = Table(Match.deal(self._game, 2, self._options, self._prepared, self._rng))
            table.reply, self._tables[number := next(self._ids)] = table.whole(b"[]"), table
            caller.send(b'{"id":%d}' % number)
        else:
            caller.send(b'{"token":"anyone"}')

    def _move(self, caller: "Connection", number: int, action: dict[str, Any]) -> None:
        table = self._tables[number]
        match, before = table.match, table.match.encoded_view(0)
        step = match.play(match.state.turn, action, table.seq, self._rng)
        table.seq, events = table.seq + 1, encode(step.events)
        if match.outcome or table.seq == 2:  # The opponent holds nothing before the first move.
            table.reply = table.whole(events)
        else:
            table.reply = table.patch(events, operations(before, match.encoded_view(0), b"/view"))
        if match.outcome:
            self._loop.call_later(10, self._tables.pop, number)
        if not self._rows:
            self._loop.call_soon(self._loop.call_soon, self._commit)
        self._rows.append((number, table.seq, encode(step)))
        self._replies += [(one, table.reply) for one in (caller, table.waiting) if one]
        table.waiting = None

    def _commit(self) -> None:
        with self._sql:
            self._sql.executemany("INSERT INTO steps VALUES (?, ?, ?)", self._rows)
        for connection, reply in self._replies:
            connection.send(reply)
        self._rows, self._replies = [], []


class Connection(asyncio.Protocol):
    def __init__(self, server: Server) -> None:
        self._server = server

    def connection_made(self, transport: Any) -> None:
        self._transport = transport

    def data_received(self, data: bytes) -> None:
        call = msgspec.json.decode(data[HEADER_SIZE:])
        self._server.call(self, call.get("method"), call.get("params"))

    def send(self, body: bytes) -> None:
        self._transport.write(framed(protocol.MSG_RESULT, JSON, 0, 0, body))


async def main(folder: Path) -> None:
    server, loop = Server(folder), asyncio.get_running_loop()
    listener = await loop.create_server(lambda: Connection(server), "127.0.0.1", 0, backlog=1000)
    print(listener.sockets[0].getsockname()[1], flush=True)
    await asyncio.sleep(600)


if __name__ == "__main__":
    uvloop.run(main(Path(sys.argv[1])))
