"""Puts the routes on a socket."""

import asyncio
import logging
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from aiohttp import web

from gamenight.hall.core import Core
from gamenight.hall.facade import Hall
from gamenight.net.doorman import Doorman
from gamenight.web import hosting, reminders
from gamenight.web.replies import coded_refusals

_LARGEST_BODY = 256 * 1024
_IDLE_SECONDS = 60

# aiohttp logs a malformed request's own bytes, which may hold the host's key.
_silence = logging.Logger("aiohttp", logging.CRITICAL)


class _Crowded(asyncio.Protocol):
    def connection_made(self, transport: Any) -> None:
        body = b'{"code": "limit", "message": "There are too many connections."}'
        head = b"HTTP/1.1 429 Too Many Requests\r\nContent-Type: application/json\r\n"
        transport.write(
            head + b"Connection: close\r\nContent-Length: %d\r\n\r\n" % len(body) + body
        )
        asyncio.get_running_loop().call_later(1, transport.abort)


@asynccontextmanager
async def serving(
    core: Core, hall: Hall, sock: socket.socket, tls: ssl.SSLContext | None, doorman: Doorman
) -> AsyncIterator[None]:
    app = web.Application(middlewares=[coded_refusals], client_max_size=_LARGEST_BODY)
    app.add_routes([*hosting.routes(core, hall), *reminders.routes(core)])
    runner = web.AppRunner(
        app, access_log=None, logger=_silence, shutdown_timeout=0.2, keepalive_timeout=_IDLE_SECONDS
    )
    await runner.setup()
    handlers = runner.server
    assert handlers
    accepting = doorman.serve(
        sock, tls, lambda peer: _Crowded() if peer.one_too_many else handlers()
    )
    try:
        yield
    finally:
        accepting.cancel()
        await asyncio.wait([accepting])
        await runner.cleanup()
