"""What a real Pyro5 `Daemon` says of an object, for a proxy that connects."""

import socket
from collections.abc import Callable, Iterable
from typing import Any

from Pyro5 import core, serializers, server

DAEMON_OBJECT: str = core.DAEMON_NAME


def metadata_of(object_id: str, methods: Iterable[str]) -> dict[str, list[str]]:
    # A daemon must be given a socket, or it listens on one of its own.
    near, far = socket.socketpair()
    with near, far:
        daemon = server.Daemon(connected_socket=near)
    exposed = {name: server.expose(_called(name)) for name in methods}
    daemon.register(type("Remote", (), exposed)(), object_id)
    described = daemon.objectsById[DAEMON_OBJECT].get_metadata(object_id)
    return {kind: sorted(names) for kind, names in described.items()}


def _called(name: str) -> Callable[[], None]:
    def method() -> None:
        """The listener makes the call, on the loop."""

    method.__name__ = name
    return method


def uri_as_data(uri: str) -> dict[str, Any]:
    """The form that a stock client turns back into a `URI`."""
    return dict(serializers.SerializerBase.class_to_dict(core.URI(uri)))
