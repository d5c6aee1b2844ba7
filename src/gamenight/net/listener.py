"""Serves one Pyro5 object on the event loop, so that a waiting call costs no thread."""

import asyncio
import logging
import socket
import ssl
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any

from Pyro5 import protocol
from Pyro5.errors import NamingError

from gamenight.engine import Refusal, quoted
from gamenight.net.addresses import Address
from gamenight.net.compression import SMALLEST_COMPRESSED
from gamenight.net.connections import (
    HANDSHAKE_SECONDS,
    ConnectionLimiter,
    Peer,
    too_many_connections,
)
from gamenight.net.daemon import DAEMON_OBJECT, metadata_of
from gamenight.net.fair_use import ConnectionShare, too_many_calls
from gamenight.net.frames import (
    HEADER_SIZE,
    JSON,
    LARGEST_MESSAGE,
    Call,
    Frame,
    FrameReader,
    Header,
    compressed_frame,
    framed,
    read_call,
    read_greeting,
    usual_frame,
)

log = logging.getLogger(__name__)

STALLED_SECONDS = 30
BACKLOGS_PER_ADDRESS = 64

_LARGE_BYTES = 16 * 1024
_MOST_BUFFERED = LARGEST_MESSAGE[JSON] + HEADER_SIZE

Handler = Callable[[Call, Peer], Awaitable[object]]


def hall_fault() -> Refusal:
    """In place of any other exception, whose text might give something away."""
    return Refusal("conflict", "The hall hit a fault. Tell the host.", "hall_fault")


class Listener:
    """Accepts Pyro5's connections to one object, and passes their calls to a handler."""

    def __init__(
        self, object_id: str, methods: Iterable[str], handler: Handler, limiter: ConnectionLimiter
    ) -> None:
        self._object, self._methods = object_id, frozenset(methods)
        self._metadata = metadata_of(object_id, self._methods)
        self._handler, self._limiter = handler, limiter
        self.conversations: set[asyncio.Task[None]] = set()

    async def start(self, sock: socket.socket, tls: ssl.SSLContext | None = None) -> None:
        self.address = Address(*sock.getsockname()[:2])
        self._socket = sock
        self._accepting = self._limiter.serve(sock, tls, lambda peer: _Conversation(self, peer))

    async def close(self) -> None:
        tasks = [self._accepting, *self.conversations]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._socket.close()

    async def greet(self, header: Header, body: bytes | Refusal) -> tuple[bool, bool, bytes]:
        """Whether the caller may go on, whether it can inflate replies, and the reply."""
        try:
            if isinstance(body, Refusal):
                raise body
            wanted, inflates = read_greeting(header, body)
            if wanted != self._object:
                message = f"There is no object {quoted(wanted)} here."
                raise Refusal("not_found", message, "no_such_object")
        except Refusal as refusal:
            return False, False, header.failure(refusal)
        welcome = {"handshake": "hello", "meta": self._metadata}
        return True, inflates, header.reply(protocol.MSG_CONNECTOK, welcome)

    async def answer(self, header: Header, body: bytes | Refusal, peer: Peer) -> bytes:
        try:
            if isinstance(body, Refusal):
                return header.failure(body)
            if header.kind == protocol.MSG_PING:
                return framed(protocol.MSG_PING, header.serializer, 0, header.seq, b"pong")
            call = read_call(header, body)
            if call.object == self._object and call.method in self._methods:
                return header.reply(protocol.MSG_RESULT, await self._handler(call, peer))
            if (call.object, call.method) == (DAEMON_OBJECT, "get_metadata"):
                return header.reply(protocol.MSG_RESULT, self._metadata)
            message = f"There is no method {quoted(call.method)} here."
            raise Refusal("invalid", message, "no_such_method", method=call.method)
        except (Refusal, NamingError) as refusal:
            return header.failure(refusal)
        except Exception:
            log.exception("A call from %s failed", peer.host)
            return header.failure(hall_fault())


class _Conversation(asyncio.Protocol):
    """A connection, served one call at a time. It ends when the peer goes, even in mid-poll."""

    def __init__(self, listener: Listener, peer: Peer) -> None:
        self._listener, self._peer, self._frames = listener, peer, FrameReader()
        self._loop = asyncio.get_running_loop()
        self._share = peer.share and ConnectionShare(peer.share)
        self._idle: asyncio.Future[Frame | None] | None = None
        """While it waits with nothing read and nothing held."""
        self._more: asyncio.Future[None] | None = None
        self._drained: asyncio.Future[None] | None = None
        self._paused = self._backlogged = False

    def connection_made(self, transport: Any) -> None:
        self._transport: asyncio.Transport = transport
        self._task = self._loop.create_task(self._converse())
        self._listener.conversations.add(self._task)
        self._task.add_done_callback(self._ended)

    def connection_lost(self, exc: Exception | None) -> None:
        self._task.cancel()

    def data_received(self, data: bytes) -> None:
        idle = self._idle
        if idle is not None and not idle.done():
            idle.set_result(frame := usual_frame(data))
            if frame:
                return
        self._frames.buffer += data
        if self._more and not self._more.done():
            self._more.set_result(None)
        if len(self._frames.buffer) > _LARGE_BYTES:
            self._count_backlog(True)
            if len(self._frames.buffer) > _MOST_BUFFERED and not self._paused:
                self._paused = True
                self._transport.pause_reading()

    def pause_writing(self) -> None:
        self._drained = self._loop.create_future()

    def resume_writing(self) -> None:
        drained, self._drained = self._drained, None
        if drained and not drained.done():
            drained.set_result(None)

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._listener.conversations.discard(task)
        self._frames.buffer.clear()  # Or it would wait for the collector of cycles.
        self._count_backlog(False)
        if self._transport.is_closing() or self._transport.get_write_buffer_size():
            self._transport.abort()  # Closing would wait for a peer who does not read.
        else:
            self._transport.close()

    async def _converse(self) -> None:
        listener, peer, share, frames = self._listener, self._peer, self._share, self._frames
        with suppress(OSError):
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                greeting = await self._next_frame()
                if share:
                    await share.wait_its_turn()
                work = listener.greet(*greeting)
                welcome, inflates, reply = await (share.metered(work) if share else work)
                self._transport.write(reply)
                if welcome and peer.one_too_many:
                    header, _ = await self._next_frame()
                    self._transport.write(header.failure(too_many_connections()))
                    return
            while welcome:
                frame = None
                if not (frames.buffer or self._backlogged or self._paused):
                    self._idle = self._loop.create_future()
                    frame = await self._idle
                    self._idle = None
                header, body = frame or await self._next_frame()
                if share:
                    await share.wait_its_turn()
                    if not share.calls.try_one(time.monotonic()):
                        body = too_many_calls()
                    reply = await share.metered(listener.answer(header, body, peer))
                else:
                    reply = await listener.answer(header, body, peer)
                if inflates and len(reply) > HEADER_SIZE + SMALLEST_COMPRESSED:
                    packing = compressed_frame(reply)
                    reply = await (share.metered(packing) if share else packing)
                if not header.flags & protocol.FLAGS_ONEWAY:
                    self._transport.write(reply)
                del reply, body, frame  # Or each waiting client would hold its last.
                if self._drained:
                    self._count_backlog(True)
                    async with asyncio.timeout(STALLED_SECONDS):
                        await self._drained
                elif frames.buffer:
                    await asyncio.sleep(0)  # Calls sent in a heap take turns with others'.

    async def _next_frame(self) -> Frame:
        frames, give_up = self._frames, None
        while True:
            frame = frames.next() if frames.buffer else None
            if self._backlogged and len(frames.buffer) <= _LARGE_BYTES:
                self._count_backlog(False)
            if frame:
                return frame
            if self._paused:
                self._paused = False
                self._transport.resume_reading()
            self._more = self._loop.create_future()
            if frames.in_mid_frame:
                give_up = give_up or self._loop.time() + STALLED_SECONDS
                async with asyncio.timeout_at(give_up):
                    await self._more
            else:
                await self._more

    def _count_backlog(self, backlogged: bool) -> None:
        """An address may tie up memory on only so many connections, even behind a long poll."""
        address = self._peer.share
        if address is None or backlogged == self._backlogged:
            return
        if backlogged and (address.backlogs >= BACKLOGS_PER_ADDRESS or self._task.done()):
            self._task.cancel()
        else:
            self._backlogged = backlogged
            address.backlogs += 1 if backlogged else -1
