"""Puts the routes on a socket."""

import asyncio
import logging
import socket
import ssl
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any, cast

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from gamenight.engine import Refusal
from gamenight.hall.wiring import Hall
from gamenight.net.connections import (
    HANDSHAKE_SECONDS,
    ConnectionLimiter,
    Peer,
    too_many_connections,
)
from gamenight.net.fair_use import ConnectionShare, too_many_calls
from gamenight.net.frames import JSON, LARGEST_MESSAGE
from gamenight.web import api, hosting, media, page, reminders, sign_ins
from gamenight.web.replies import body_of, coded_refusals, compressing, refused

_IDLE_SECONDS = 60

# aiohttp logs a malformed request's own bytes, which may hold the host's key.
_silence = logging.Logger("aiohttp", logging.CRITICAL)


class _Crowded(asyncio.Protocol):
    """A connection past the limit, which is told so and then closed."""

    def connection_made(self, transport: Any) -> None:
        body = msgspec.json.encode(body_of(too_many_connections()))
        head = b"HTTP/1.1 429 Too Many Requests\r\nContent-Type: application/json\r\n"
        transport.write(
            head + b"Connection: close\r\nContent-Length: %d\r\n\r\n" % len(body) + body
        )
        asyncio.get_running_loop().call_later(1, transport.abort)


class _Connection(web.RequestHandler):
    """An HTTP connection, held to the same share of the loop as one that speaks Pyro5."""

    def __init__(self, server: web.Server, peer: Peer) -> None:
        loop = asyncio.get_running_loop()
        # A body that says it is compressed could inflate to anything.
        super().__init__(
            server,
            loop=loop,
            access_log=cast(Any, None),
            logger=_silence,
            auto_decompress=False,
            keepalive_timeout=_IDLE_SECONDS,
        )
        self.share = peer.share and ConnectionShare(peer.share)
        self.first_request_due = loop.call_later(HANDSHAKE_SECONDS, self.force_close)

    def handle_error(self, *args: Any, **kwargs: Any) -> web.StreamResponse:
        """What aiohttp can't parse never reaches a middleware."""
        status = super().handle_error(*args, **kwargs).status
        refusal = Refusal("invalid", "That is not a well-formed request.", "malformed_call")
        response = refused(refusal, status)
        response.force_close()
        return response


@web.middleware
async def _in_turn(request: web.Request, handler: Handler) -> web.StreamResponse:
    connection = cast(_Connection, request.protocol)
    connection.first_request_due.cancel()
    if not (share := connection.share):
        return await handler(request)
    await share.wait_its_turn()
    if not share.calls.try_one(time.monotonic()):
        raise too_many_calls()
    return await share.metered(cast(Coroutine[Any, Any, web.StreamResponse], handler(request)))


@asynccontextmanager
async def serving(
    hall: Hall, sock: socket.socket, tls: ssl.SSLContext | None, limiter: ConnectionLimiter
) -> AsyncIterator[None]:
    app = web.Application(
        middlewares=[coded_refusals, _in_turn, compressing], client_max_size=LARGEST_MESSAGE[JSON]
    )
    for routes in (
        api.routes(hall),
        hosting.routes(hall),
        media.routes(hall),
        page.routes(hall),
        reminders.routes(hall),
        sign_ins.routes(hall),
    ):
        app.add_routes(routes)
    # With cancellation, a phone that has gone stops counting as online at once.
    runner = web.AppRunner(app, shutdown_timeout=0.2, handler_cancellation=True)
    await runner.setup()
    server = runner.server
    assert server
    accepting = limiter.serve(
        sock, tls, lambda peer: _Crowded() if peer.one_too_many else _Connection(server, peer)
    )
    try:
        yield
    finally:
        accepting.cancel()
        await asyncio.wait([accepting])
        await runner.cleanup()
