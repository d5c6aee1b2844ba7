"""One connection to a Pyro5 object, whose replies are read as plain JSON.

Pyro5's own `Proxy` would rebuild objects from a handshake, and under TLS it would trust the
system's authorities. So this speaks Pyro5's messages over a socket of its own.
"""

import hashlib
import json
import select
import socket
import ssl
import zlib
from contextlib import suppress
from functools import cache
from typing import Any, Self

import msgspec
from Pyro5 import protocol

from gamenight.engine import Code, Refusal
from gamenight.net.addresses import Address, is_this_machine, keep_alive
from gamenight.net.frames import COMPRESS, HEADER_SIZE, JSON, Header, framed, not_plain_data

HALL_OBJECT = "hall"
NAME_SERVER_OBJECT = "Pyro.NameServer"
NAME_PREFIX = "gamenight."
BROADCAST_QUESTION = b"GET_NSURI"

_LARGEST_REPLY = 128 << 20
# The system accepts for a program of its own at once, however busy that program is.
_LOCAL_CONNECT_SECONDS = 0.2


class Unreachable(ConnectionError):
    """The other end can't be reached, or did not answer in a way that makes sense."""


class RemoteError(Unreachable):
    """The other end raised something that is not a refusal."""


def nonsense_from(address: object) -> Unreachable:
    return Unreachable(f"The answer from {address} made no sense.")


class _Attributes(msgspec.Struct):
    """What makes an exception a refusal. An older hall sends the code alone."""

    code: Code | None = None
    reason: str | None = None
    params: dict[str, Any] = {}


class _Raised(msgspec.Struct):
    """An exception as Pyro5 sends it."""

    args: list[Any] = []
    attributes: _Attributes = msgspec.field(default_factory=_Attributes)


class Link:
    """One socket to one remote object, for one thread at a time."""

    fingerprint: str | None = None
    """The SHA-256 of the other end's certificate, for the caller to judge. None is no TLS."""

    def __init__(
        self,
        object_id: str,
        address: Address,
        timeout: float,
        tls_first: bool = False,
        searching: bool = False,
    ) -> None:
        """`searching` says that the port may well be closed, which Windows takes 2 s to report."""
        is_brief = searching and is_this_machine(address.host)
        to_connect = _LOCAL_CONNECT_SECONDS if is_brief else timeout
        self.address, self._object, self._seq = address, object_id, 0
        for tls in (tls_first, not tls_first):  # Each kind of server hangs up on the other.
            try:
                self._socket = socket.create_connection(address, to_connect)
            except (OSError, ValueError):
                break
            try:
                self._socket.settimeout(timeout)
                self._greet(tls)
                return
            except (OSError, ValueError) as error:
                self.close()
                if isinstance(error, TimeoutError):
                    break
        raise Unreachable(f"Nothing answers at {address}.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def local_host(self) -> str:
        return str(self._socket.getsockname()[0])

    @property
    def is_open(self) -> bool:
        """An idle connection has something to read only when the other end has closed it."""
        try:
            return not select.select([self._socket], [], [], 0)[0]
        except (OSError, ValueError):
            return False

    def call(self, method: str, shape: Any, timeout: float, /, **arguments: object) -> Any:
        call = {"object": self._object, "method": method, "params": [], "kwargs": arguments}
        try:
            request = json.dumps(call, ensure_ascii=False).encode()
        except (TypeError, ValueError, RecursionError):
            raise not_plain_data() from None
        try:
            self._socket.settimeout(timeout)
            reply, data = self._exchange(protocol.MSG_INVOKE, request, protocol.MSG_RESULT)
            if not reply.flags & protocol.FLAGS_EXCEPTION:
                return msgspec.json.decode(data, type=shape)
            raised = msgspec.json.decode(data, type=_Raised)
        except OSError:
            raise Unreachable(f"The connection to {self.address} was lost.") from None
        except (ValueError, RecursionError):
            raise nonsense_from(self.address) from None
        message = " ".join(map(str, raised.args))
        if code := raised.attributes.code:
            refusal = Refusal(code, message, raised.attributes.reason)
            refusal.params = raised.attributes.params
            raise refusal
        raise RemoteError(message)

    def close(self) -> None:
        with suppress(OSError):
            self._socket.close()

    def _greet(self, tls: bool) -> None:
        keep_alive(self._socket, seconds=8)
        self.fingerprint = None
        if tls:
            self._socket = secured = _unverified().wrap_socket(self._socket)
            certificate = secured.getpeercert(binary_form=True) or b""
            self.fingerprint = hashlib.sha256(certificate).hexdigest()
        greeting = msgspec.json.encode({"handshake": COMPRESS, "object": self._object})
        self._exchange(protocol.MSG_CONNECT, greeting, protocol.MSG_CONNECTOK)

    def _exchange(self, kind: int, body: bytes, wanted: int) -> tuple[Header, bytes]:
        self._seq = (self._seq + 1) & 0xFFFF
        try:
            self._socket.sendall(framed(kind, JSON, 0, self._seq, body))
            reply = Header.read(self._read(HEADER_SIZE))
            size = reply.annotations_size + reply.data_size
            expected = (reply.kind, reply.seq, reply.serializer) == (wanted, self._seq, JSON)
            if not expected or size > _LARGEST_REPLY:
                raise ValueError
            data = self._read(size)[reply.annotations_size :]
            return reply, _inflated(data) if reply.flags & protocol.FLAGS_COMPRESSED else data
        except BaseException:  # What is left of this reply would be taken for the next.
            self.close()
            raise

    def _read(self, size: int) -> bytes:
        parts = []
        while size:
            parts.append(self._socket.recv(min(size, 1 << 20)))
            if not parts[-1]:
                raise ConnectionError
            size -= len(parts[-1])
        return b"".join(parts)


def _inflated(data: bytes) -> bytes:
    inflater = zlib.decompressobj()
    try:
        inflated = inflater.decompress(data, _LARGEST_REPLY)
    except zlib.error as error:
        raise ValueError from error
    if not inflater.eof:  # It was cut short, or goes past the limit.
        raise ValueError
    return inflated


@cache
def _unverified() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context
