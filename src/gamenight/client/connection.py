"""Calls to one hall from any thread, riding out a lost connection or a restart."""

import time
from collections.abc import Callable
from threading import Lock
from typing import Any

from gamenight.net.addresses import Address
from gamenight.net.proxy import HALL_OBJECT, Link, Unreachable

_CONNECT_SECONDS = 3
_ANSWER_SECONDS = 10
_PAUSE_SECONDS = 0.25

# If the answer to one of these is lost, asking again could do it twice.
_NOT_REPEATABLE = {
    "join",
    "create_table",
    "add_bot",
    "remove_bot",
    "say",
    "upload_deck",
    "remove_deck",
}


class Connection:
    def __init__(
        self, address: Address, patience: float, locate: Callable[[], Address | None] | None = None
    ) -> None:
        """`locate` looks for the hall again, should it have come back at another address."""
        self.address, self.patience, self._locate = address, patience, locate
        self._idle: list[Link] = []
        self._lock = Lock()

    def call(self, method: str, shape: Any, /, **arguments: Any) -> Any:
        give_up: float | None = None
        wait = arguments.get("wait")
        timeout = _ANSWER_SECONDS + (min(max(wait, 0), 30) if isinstance(wait, int | float) else 0)
        while True:
            link = None
            try:
                link = self._take_link()
                return link.call(method, shape, timeout, **arguments)
            except Unreachable:
                if link:
                    link.close()
                give_up = give_up or time.monotonic() + self.patience
                if time.monotonic() >= give_up or (link and method in _NOT_REPEATABLE):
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
            return Link(HALL_OBJECT, self.address, _CONNECT_SECONDS)
        except Unreachable:
            moved_to = self._locate() if self._locate else None
            if moved_to is None:
                raise
            self.address = moved_to
            return Link(HALL_OBJECT, moved_to, _CONNECT_SECONDS)
