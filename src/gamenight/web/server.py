"""Puts the routes on a socket."""

import logging
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from gamenight.hall.core import Core
from gamenight.hall.facade import Hall
from gamenight.web import hosting, reminders
from gamenight.web.replies import coded_refusals

_LARGEST_BODY = 256 * 1024

# aiohttp logs a malformed request's own bytes, which may hold the host's key.
_silence = logging.Logger("aiohttp", logging.CRITICAL)


@asynccontextmanager
async def serving(
    core: Core, hall: Hall, sock: socket.socket, tls: ssl.SSLContext | None
) -> AsyncIterator[None]:
    app = web.Application(middlewares=[coded_refusals], client_max_size=_LARGEST_BODY)
    app.add_routes([*hosting.routes(core, hall), *reminders.routes(core)])
    runner = web.AppRunner(app, access_log=None, logger=_silence, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.SockSite(runner, sock, ssl_context=tls).start()
        yield
    finally:
        await runner.cleanup()
