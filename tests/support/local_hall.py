"""A hall on the test's own loop: real rules and SQLite, a fake clock, and no sockets."""

import asyncio
from contextlib import contextmanager

import msgspec
import pytest

from gamenight.engine.registry import installed_games
from gamenight.hall.config import Config
from gamenight.hall.kernel.workers import Workers
from gamenight.hall.tables.packer import WAIT_SECONDS
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.reminders import Reminders
from gamenight.hall.wiring import Hall
from gamenight.store.database import Database
from gamenight.store.packing import unpack
from tests.support.clock import FakeClock
from tests.support.memory import flip
from tests.support.parts import parts_of

HOST_KEY = "the key of this test's host"


@contextmanager
def refused(code, saying=None, reason=None, **params):
    with pytest.raises(ValueError, match=saying) as caught:
        yield
    assert caught.value.code == code, caught.value
    if reason:
        assert (caught.value.reason, caught.value.params) == (reason, params)


class LocalHall:
    """Its attributes are the remote methods."""

    def __init__(self, folder, games=None, clock=None, **config):
        self.folder, self.games = folder, games or installed_games()
        self.config, self.address = Config(host_key=HOST_KEY, **config), "10.0.0.1"
        self._start(clock or FakeClock())

    def _start(self, clock):
        self.clock = clock
        self.real = Hall(self.folder, self.games, clock, self.config)
        self.close, self.parts = self.real.close, parts_of(self.real)
        self.database, self.tables = self.parts[Database], self.parts[Tables]

    def __getattr__(self, method):
        async def call(*args, **kwargs):
            result = await self.real.call(method, args, kwargs, self.address)
            return msgspec.json.decode(msgspec.json.encode(result))

        return call

    async def host(self, command, **arguments):
        return await self.admin(HOST_KEY, command, arguments)

    def crash(self, down_for=0):
        """Starts again with only what has been committed."""
        self.database.dirty = False
        self.database.close()
        self.parts[Workers].close()
        self.parts[Reminders].close()
        self.games = {name: type(game)() for name, game in self.games.items()}
        self._start(FakeClock(self.clock.wall() + down_for))

    async def think(self, seconds):
        """Lets the bots' jobs end, which takes real time, and then moves the clock."""
        if pending := self.parts[Workers].pending:
            await asyncio.wait(pending)
        await self.clock.advance(seconds)

    async def tokens(self, *names):
        return [(await self.join(name))["token"] for name in names]

    async def seated(self, tokens, game="pairs", options=None, **more):
        code = (await self.create_table(tokens[0], game, options, **more))["id"]
        for token in tokens[1:]:
            await self.sit(token, code)
        return code

    async def started(self, tokens, game="pairs", options=None, **more):
        code = await self.seated(tokens, game, options, **more)
        for token in tokens:
            await self.ready(token, code)
        return code

    def everything_stored(self):
        """With the text of each blob, in which a search would otherwise find nothing."""
        texts = [unpack(blob).decode() for blob in self.blobs()]
        return [*self.database._sql.iterdump(), *texts]

    def blobs(self):
        rows = self.database.read("SELECT packed FROM tables WHERE packed NOT NULL")
        return [blob for (blob,) in rows]

    async def pack(self):
        """Lets the finished games be packed."""
        await self.clock.advance(WAIT_SECONDS + 1)

    def state(self, code):
        return self.tables.find(code).match.state

    def pairs_left(self, code):
        """Looks at the hidden cards, as no player can."""
        state, positions = self.state(code), {}
        for position, number in enumerate(state.pair_of):
            if state.taken_by[position] is None:
                positions.setdefault(number, []).append(position)
        return list(positions.values())

    async def match(self, token, code, pairs=99):
        for first, second in self.pairs_left(code)[:pairs]:
            await self.move(token, code, flip(first))
            await self.move(token, code, flip(second))

    async def miss(self, token, code, times=1):
        for _ in range(times):
            one, other = self.pairs_left(code)[:2]
            await self.move(token, code, flip(one[0]))
            await self.move(token, code, flip(other[0]))

    async def solo_word_match(self, token, pairs, attempts, found):
        code = await self.started([token], "wordmatch", {"pairs": pairs, "max_attempts": attempts})
        await self.match(token, code, found)
        if found < pairs:
            await self.miss(token, code, attempts - found)
        return code


async def stay(hall, tokens, seconds):
    """Time passes, with these players online."""
    for _ in range(seconds // 2):
        for token in tokens:
            await hall.account(token)
        await hall.clock.advance(2)
