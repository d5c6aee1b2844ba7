"""Asks only for what has changed, and makes whole replies of that."""

from threading import Lock
from typing import Any

import msgspec

from gamenight.client.validate import makes_sense
from gamenight.engine import Refusal
from gamenight.engine.json_patch import patched
from gamenight.messages import Lobby, Patch, Update
from gamenight.net.proxy import Link, nonsense_from

PATCHED_METHODS = {"lobby", "poll", "move"}

_KEPT = 64


class HeldReplies:
    """The last reply for each lobby and table, as JSON, which no caller can alter."""

    def __init__(self) -> None:
        self._held: dict[str, tuple[int, bytes]] = {}
        self._lock = Lock()
        self._hall_patches = True

    def call(
        self, link: Link, method: str, shape: Any, timeout: float, named: dict[str, Any]
    ) -> Any:
        if self._hall_patches and shape in (Lobby, Update) and "patch_from" not in named:
            try:
                return self._patched(link, method, shape, timeout, named)
            except Refusal as refusal:
                # An earlier release names the argument that it does not know.
                if refusal.code != "invalid" or "patch_from" not in str(refusal):
                    raise
                self._hall_patches = False
        return link.call(method, shape, timeout, **named)

    def _patched(
        self, link: Link, method: str, shape: Any, timeout: float, named: dict[str, Any]
    ) -> Any:
        subject = str([named.get(key) for key in ("token", "table", "mine")])
        with self._lock:
            tag, held = self._held.get(subject, (0, b"null"))
        reply: Patch = link.call(method, Patch, timeout, **named, patch_from=tag)
        with self._lock:
            self._held.pop(subject, None)  # After nonsense, the next call asks for the whole.
            try:
                document = patched(msgspec.json.decode(held), reply.patch)
                whole = document | {"seq": reply.seq, "events": reply.events}
                result, held = msgspec.convert(whole, shape), msgspec.json.encode(document)
            except (ValueError, TypeError, RecursionError):
                raise nonsense_from(link.address) from None
            if makes_sense(result):
                self._held[subject] = reply.tag, held
            if len(self._held) > _KEPT:
                del self._held[next(iter(self._held))]
        return result
