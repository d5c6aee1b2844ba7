"""A real Pyro5 `Daemon`, fed whole frames. All that leans on Pyro5's server internals is here.

Pyro5 has no deferred reply. But `handleRequest` lets a `BaseException` through, so each exposed
method raises one that carries its call out to the event loop, which replies when it is ready.
"""

import socket
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

import msgspec
from Pyro5 import core, errors, protocol, serializers, server

from gamenight.engine import Refusal
from gamenight.net.proxy import HEADER_SIZE

_JSON = serializers.JsonSerializer.serializer_id
_SERPENT = serializers.SerpentSerializer.serializer_id
# Reading is done on the loop, and serpent is slow to read. marshal is not safe to read at all.
_LARGEST_MESSAGE = {_JSON: 256 * 1024, _SERPENT: 16 * 1024}


class Call(BaseException):
    def __init__(self, method: str, positional: tuple[Any, ...], named: dict[str, Any]) -> None:
        self.method, self.positional, self.named = method, positional, named


class Header:
    """Raises `ConnectionError` for bytes that are not Pyro5's."""

    def __init__(self, data: bytes) -> None:
        try:
            self._message = protocol.ReceivingMessage(data)
        except errors.ProtocolError as error:
            raise ConnectionError(str(error)) from None
        self.body_size: int = self._message.data_size + self._message.annotations_size
        self.wants_reply = not self._message.flags & protocol.FLAGS_ONEWAY

    def objection(self) -> Refusal | None:
        """Why the body must not be read, if so."""
        message = self._message
        if message.type == protocol.MSG_PING and self.body_size < 100:
            return None
        largest = _LARGEST_MESSAGE.get(message.serializer_id)
        if largest is None:
            return Refusal("invalid", "Use Pyro5's serpent or json serializer.")
        if message.flags & ~protocol.FLAGS_CORR_ID:
            return Refusal("invalid", "Compressed, batched and one-way calls are not taken.")
        if self.body_size > largest:
            return Refusal("limit", f"That message is over {largest // 1024} KB.")
        return None

    def result(self, value: object) -> bytes:
        return self._frame(protocol.MSG_RESULT, 0, value)

    def failure(self, error: Exception) -> bytes:
        """As an exception that a stock client can rebuild, with no traceback."""
        if self._message.type == protocol.MSG_CONNECT:
            return self._frame(protocol.MSG_CONNECTFAIL, 0, str(error))
        refused = isinstance(error, Refusal)
        kind = ValueError if refused else type(error)
        described = {
            "__class__": f"{kind.__module__}.{kind.__name__}",
            "__exception__": True,
            "args": [str(error)],
            "attributes": vars(error) if refused else {},
        }
        return self._frame(protocol.MSG_RESULT, protocol.FLAGS_EXCEPTION, described)

    def _frame(self, kind: int, flags: int, value: object) -> bytes:
        # Going through JSON gives every serializer the same plain data.
        body, wanted = msgspec.json.encode(value), self._message.serializer_id
        if wanted not in serializers.serializers_by_id:
            wanted = _JSON
        if wanted != _JSON:
            body = serializers.serializers_by_id[wanted].dumps(msgspec.json.decode(body))
        return bytes(protocol.SendingMessage(kind, flags, self._message.seq, wanted, body).data)


class _Exchange:
    """Stands in for a socket: it holds one frame, and keeps what is sent back."""

    def __init__(self, frame: bytes) -> None:
        self._frame, self._position = frame, 0
        self.sent = b""

    @property
    def sock(self) -> "_Exchange":
        return self

    def getpeername(self) -> None:
        return None

    def recv(self, size: int) -> bytes:
        self._position += size
        return self._frame[self._position - size : self._position]

    def send(self, data: bytes) -> None:
        self.sent = data


class _Introductions:
    """Replaces `Pyro.Daemon`, whose stock form tells strangers about the process."""

    def __init__(self, daemon: Any) -> None:
        self._stock = server.DaemonObject(daemon)

    @server.expose  # type: ignore[untyped-decorator]
    def get_metadata(self, object_id: str) -> Any:
        return self._stock.get_metadata(object_id)


class Dispatcher:
    def __init__(self, object_id: str, methods: Iterable[str]) -> None:
        # A daemon must be given a socket, or it listens on one of its own.
        near, far = socket.socketpair()
        with near, far:
            self._daemon = server.Daemon(connected_socket=near, interface=_Introductions)
        exposed = {name: server.expose(_deferring(name)) for name in methods}
        self._daemon.register(type("Remote", (), exposed)(), object_id)

    def greet(self, frame: bytes) -> tuple[bool, bytes]:
        """Whether the handshake succeeded, and the reply to it."""
        exchange = _Exchange(frame)
        return bool(self._daemon._handshake(exchange)), exchange.sent

    def read(self, frame: bytes) -> Call | bytes:
        """The call in a frame, or the daemon's own reply to a ping or a request for metadata."""
        exchange = _Exchange(frame)
        try:
            self._daemon.handleRequest(exchange)
        except Call as call:
            return call.with_traceback(None)
        except (errors.PyroError, ValueError):
            pass
        reply = exchange.sent[:HEADER_SIZE]
        if reply and not protocol.ReceivingMessage(reply).flags & protocol.FLAGS_EXCEPTION:
            return exchange.sent
        raise Refusal("invalid", "That is not a call of a known method with plain data.")


def _deferring(name: str) -> Callable[..., NoReturn]:
    def method(self: object, /, *positional: Any, **named: Any) -> NoReturn:
        raise Call(name, positional, named)

    return method


def uri_as_data(uri: str) -> dict[str, Any]:
    """The form that a stock client turns back into a `URI`."""
    return dict(serializers.SerializerBase.class_to_dict(core.URI(uri)))
