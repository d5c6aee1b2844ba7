"""Calls to one hall from any thread, riding out a lost connection or a restart."""

import time
from collections.abc import Callable
from threading import Lock
from typing import Any

import msgspec

from gamenight.client import methods
from gamenight.client.patches import PATCHED_METHODS, HeldReplies
from gamenight.client.pins import Pins, Untrusted
from gamenight.client.validate import makes_sense
from gamenight.messages import PROTOCOL, Info
from gamenight.net.addresses import Address
from gamenight.net.proxy import HALL_OBJECT, Link, Unreachable, nonsense_from

_CONNECT_SECONDS = 3
_ANSWER_SECONDS = 10
_PAUSE_SECONDS = 0.25


class Incompatible(Unreachable):
    """The hall and this client speak different versions of the protocol."""


class _Heading(msgspec.Struct):
    """The keys of `info` that every version of the protocol has."""

    protocol: int


class Connection:
    """A pool of links to one hall, which sends a call again when that is safe."""

    def __init__(
        self,
        address: Address,
        patience: float,
        locate: Callable[[], Address | None] | None = None,
        trust: str | None = None,
    ) -> None:
        """`locate` looks for the hall again, should it have come back at another address."""
        self.address, self.patience, self._locate = address, patience, locate
        self._pins = Pins(trust)
        self.hall_password: str | None = None
        self.token: str | None = None
        """The last sign-in's. A hall with a password wants one of the two on every call."""
        self._needs_pass = False
        self._held = HeldReplies()
        self._idle: list[Link] = []
        self._lock = Lock()

    def call(self, method: str, shape: Any, /, **arguments: Any) -> Any:
        give_up: float | None = None
        wait = arguments.get("wait")
        timeout: float = methods.TIMEOUTS.get(method, _ANSWER_SECONDS)
        timeout += min(max(wait, 0), 30) if isinstance(wait, int | float) else 0
        arguments = self._pass_for(method, arguments) | arguments
        while True:
            link = None
            try:
                link = self._take_link()
                if shape is Info:
                    result = _info(
                        link.call(method, msgspec.Raw, timeout, **arguments), link.address
                    )
                elif method in PATCHED_METHODS and shape is not Any:
                    result = self._held.call(link, method, shape, timeout, arguments)
                else:
                    result = link.call(method, shape, timeout, **arguments)
                if shape is not Any and not makes_sense(result):
                    raise nonsense_from(link.address)
                if isinstance(result, Info):
                    self._pins.check_hall(result.id, link.address, link.fingerprint)
                    self._needs_pass = result.needs_password
                return result
            except Unreachable as error:
                if link:
                    link.close()
                if isinstance(error, Untrusted | Incompatible):
                    self.close()
                    raise
                give_up = give_up or time.monotonic() + self.patience
                if time.monotonic() >= give_up or (link and method not in methods.REPEATABLE):
                    raise
            finally:
                if link and link.is_open:
                    with self._lock:
                        self._idle.append(link)
            time.sleep(_PAUSE_SECONDS)

    def close(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop().close()

    def _take_link(self) -> Link:
        with self._lock:
            while self._idle:
                link = self._idle.pop()
                if link.is_open:
                    return link
                link.close()
        try:
            return self._new_link()
        except Unreachable as error:
            moved_to = self._locate() if self._locate and type(error) is Unreachable else None
            if moved_to is None:
                raise
            self.address = moved_to
            return self._new_link()

    def _new_link(self) -> Link:
        address = self.address
        link = Link(HALL_OBJECT, address, _CONNECT_SECONDS, self._pins.expects_tls(address))
        try:
            self._pins.check_address(address, link.fingerprint)
        except Untrusted:
            link.close()
            raise
        return link

    def _pass_for(self, method: str, arguments: dict[str, Any]) -> dict[str, str]:
        if method in methods.WITHOUT_PASS or "token" in arguments:
            return {}
        if self.token and self._needs_pass and method not in methods.SIGNING_IN:
            return {"token": self.token}
        return {"hall_password": self.hall_password} if self.hall_password else {}


def _info(reply: msgspec.Raw, address: Address) -> Info:
    """The protocol is read first, since in another the rest may have any shape."""
    try:
        theirs = msgspec.json.decode(reply, type=_Heading).protocol
        if theirs == PROTOCOL:
            return msgspec.json.decode(reply, type=Info)
    except (ValueError, RecursionError):
        raise nonsense_from(address) from None
    if theirs > PROTOCOL:
        raise Incompatible(
            f"This Gamenight is too old for the hall at {address}. "
            "Upgrade it, or play in a browser."
        )
    raise Incompatible(
        f"The hall at {address} is too old for this Gamenight. "
        "Ask the host to upgrade it, or play in a browser."
    )
