"""Serves one Pyro5 object on the event loop, so that a waiting call costs no thread."""

import asyncio
import errno
import logging
import os
import socket
import ssl
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from Pyro5.errors import NamingError

from gamenight.engine import Refusal
from gamenight.engine.errors import SetupError
from gamenight.net.addresses import Address, keep_alive
from gamenight.net.daemon import Call, Dispatcher, Header
from gamenight.net.proxy import HEADER_SIZE

log = logging.getLogger(__name__)

CONNECTIONS_PER_ADDRESS = 1024

_BACKLOG = 2048
_HANDSHAKE_SECONDS = 10
# With the five seconds for which a call keeps a player online, a drop shows within ten.
_SILENCE_SECONDS = 4
_MOST_TO_SKIP = 16 * 1024 * 1024
_FILES_KEPT_FREE = 128


@dataclass(slots=True)
class Peer:
    host: str
    dialled: str
    """Which of this machine's addresses the peer connected to."""
    connected: bool = True


Handler = Callable[[Call, Peer], Awaitable[object]]


def bind(address: Address, option: str) -> socket.socket:
    """A listening socket. `option` is the one that a user would change the port with."""
    try:
        # Of the two addresses of a name like localhost, stock clients try IPv4.
        family, *_, where = min(socket.getaddrinfo(*address, type=socket.SOCK_STREAM))
        both = address.host == "::"
        return socket.create_server(where, family=family, backlog=_BACKLOG, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise SetupError(f"Can't listen on {address.host!r}: there is no such host.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {address.port} is already in use. Choose another with {option}."
        else:
            message = f"Can't listen on {address}: {os.strerror(error.errno or 0)}."
        raise SetupError(message) from None


class Listener:
    def __init__(
        self, object_id: str, methods: Iterable[str], handler: Handler, rate_limits: bool = True
    ) -> None:
        self._dispatcher = Dispatcher(object_id, methods)
        self._handler, self._rate_limits = handler, rate_limits
        self._most_connections = _most_open_files() - _FILES_KEPT_FREE
        self._from: Counter[str] = Counter()
        self._conversations: set[asyncio.Task[None]] = set()

    async def start(self, sock: socket.socket, tls: ssl.SSLContext | None = None) -> None:
        self.address = Address(*sock.getsockname()[:2])
        self._server = await asyncio.get_running_loop().create_server(
            lambda: _Connection(self._begin),
            sock=sock,
            backlog=_BACKLOG,
            ssl=tls,
            ssl_handshake_timeout=_HANDSHAKE_SECONDS if tls else None,
        )

    async def close(self) -> None:
        self._server.close()
        for conversation in self._conversations:
            conversation.cancel()
        await asyncio.gather(*self._conversations, return_exceptions=True)

    def _begin(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> asyncio.Task[None] | None:
        ends = [writer.get_extra_info(end) for end in ("peername", "sockname")]
        if not all(ends) or len(self._conversations) >= self._most_connections:
            writer.transport.abort()
            return None
        peer = Peer(*(end[0].removeprefix("::ffff:") for end in ends))
        if self._rate_limits and self._from[peer.host] >= CONNECTIONS_PER_ADDRESS:
            writer.transport.abort()
            return None

        def ended(task: asyncio.Task[None]) -> None:
            self._conversations.discard(task)
            self._from[peer.host] -= 1
            peer.connected = False
            writer.close()

        task = asyncio.create_task(self._converse(reader, writer, peer))
        task.add_done_callback(ended)
        self._conversations.add(task)
        self._from[peer.host] += 1
        return task

    async def _converse(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, peer: Peer
    ) -> None:
        with suppress(OSError, EOFError):
            keep_alive(writer.get_extra_info("socket"), _SILENCE_SECONDS)
            async with asyncio.timeout(_HANDSHAKE_SECONDS):
                header, frame = await _next_frame(reader)
            if isinstance(frame, Refusal):
                writer.write(header.failure(frame))
                return
            welcome, reply = self._dispatcher.greet(frame)
            writer.write(reply)
            while welcome:
                header, frame = await _next_frame(reader)
                reply = await self._answer(header, frame, peer)
                if header.wants_reply:
                    writer.write(reply)
                    await writer.drain()

    async def _answer(self, header: Header, frame: bytes | Refusal, peer: Peer) -> bytes:
        if isinstance(frame, Refusal):
            return header.failure(frame)
        try:
            call = self._dispatcher.read(frame)
            if isinstance(call, bytes):
                return call
            return header.result(await self._handler(call, peer))
        except (Refusal, NamingError) as refusal:
            return header.failure(refusal)
        except Exception:
            log.exception("A call from %s failed", peer.host)
            return header.failure(Refusal("conflict", "The hall hit a fault. Tell the host."))


async def _next_frame(reader: asyncio.StreamReader) -> tuple[Header, bytes | Refusal]:
    start = await reader.readexactly(HEADER_SIZE)
    header = Header(start)
    objection = header.objection()
    if objection is None:
        return header, start + await reader.readexactly(header.body_size)
    if header.body_size > _MOST_TO_SKIP:
        raise ConnectionError
    for skipped in range(0, header.body_size, 65536):
        await reader.readexactly(min(65536, header.body_size - skipped))
    return header, objection


class _Connection(asyncio.StreamReaderProtocol):
    """Ends its conversation as soon as the peer goes, even in the middle of a long poll."""

    _conversation: asyncio.Task[None] | None = None

    def __init__(
        self,
        begin: Callable[[asyncio.StreamReader, asyncio.StreamWriter], asyncio.Task[None] | None],
    ) -> None:
        def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            self._conversation = begin(reader, writer)

        super().__init__(asyncio.StreamReader(), connected)

    def eof_received(self) -> bool:
        return False

    def connection_lost(self, exc: Exception | None) -> None:
        if self._conversation:
            self._conversation.cancel()
        super().connection_lost(None)


def _most_open_files() -> int:
    """Raises the soft limit, which is often too low for a large hall, and returns it."""
    if sys.platform == "win32":
        return 16_384
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (65_536, 10_240):  # macOS refuses the first.
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
            return max(soft, allowed)
    return soft
