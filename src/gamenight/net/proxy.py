"""One connection to a Pyro5 object, whose replies are read as plain JSON."""

import select
from contextlib import suppress
from typing import Any, Self

import msgspec
from Pyro5 import client, errors, protocol

from gamenight.engine import Refusal
from gamenight.net.addresses import Address, keep_alive

HALL_OBJECT = "hall"
NAME_SERVER_OBJECT = "Pyro.NameServer"
NAME_PREFIX = "gamenight."
BROADCAST_QUESTION = b"GET_NSURI"


class Unreachable(ConnectionError):
    """The other end can't be reached, or did not answer in a way that makes sense."""


class RemoteError(Unreachable):
    """The other end raised something that is not a refusal."""


class _Raised(msgspec.Struct):
    args: list[Any] = []
    attributes: dict[str, Any] = {}


class Link:
    """For one thread at a time."""

    def __init__(self, object_id: str, address: Address, timeout: float) -> None:
        self.address = address
        self._proxy = client.Proxy(address.uri(object_id))
        self._proxy._pyroSerializer = "json"
        self._proxy._pyroTimeout = timeout
        # Raw, so that nothing in a reply is rebuilt into an object.
        self._proxy._pyroRawWireResponse = True
        try:
            self._proxy._pyroBind()
            self._socket = self._proxy._pyroConnection.sock
            keep_alive(self._socket, seconds=8)
        except Exception:  # Whatever a program that is not Pyro5's makes the handshake raise.
            raise Unreachable(f"Nothing answers at {address}.") from None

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
        try:
            self._proxy._pyroClaimOwnership()
            self._proxy._pyroTimeout = timeout
            reply = self._proxy._pyroInvoke(method, (), arguments)
            if not reply.flags & protocol.FLAGS_EXCEPTION:
                return msgspec.json.decode(reply.data, type=shape)
            raised = msgspec.json.decode(reply.data, type=_Raised)
        except (errors.SerializeError, UnicodeEncodeError):
            raise Refusal(
                "invalid", "Send plain data: text, numbers, lists and dictionaries."
            ) from None
        except (errors.PyroError, OSError):
            raise Unreachable(f"The connection to {self.address} was lost.") from None
        except msgspec.DecodeError:
            raise Unreachable(f"The answer from {self.address} made no sense.") from None
        message = " ".join(map(str, raised.args))
        if "code" in raised.attributes:
            raise Refusal(raised.attributes["code"], message)
        raise RemoteError(message)

    def close(self) -> None:
        with suppress(OSError):
            self._socket.close()
