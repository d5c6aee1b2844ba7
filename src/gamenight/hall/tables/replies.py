"""Replies that are sent whole, or as a patch to one that the caller has already."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, starmap
from operator import ne
from typing import Generic, TypeVar, cast

from msgspec import Raw

from gamenight.engine.json_patch import Json, operations, text_of
from gamenight.hall.accounts.presence import PresenceChanged, Stage
from gamenight.hall.kernel.events import Events

T = TypeVar("T")

Parts = tuple[Json, ...]
"""The values of a reply's keys, in order."""

_KEPT_FOR_A_PLAYER = 8
_KEPT_FOR_STRANGERS = 64
_TAGS = 10**11

# Those who are woken together mostly go from the same text to the same.
_operations = lru_cache(maxsize=512)(operations)


class Replies(Generic[T]):
    """Makes one kind of reply, and remembers the last few that each player has asked to patch.

    A patch goes from what a player was sent to what they would be sent now, so it can tell them
    nothing that whole replies would not. A tag is a hash, and not a `seq`: one `seq` may stand
    for two replies, after a restore or as people leave a finished table.
    """

    def __init__(self, keys: Sequence[str], events: Events) -> None:
        self._paths = [f"/{key}".encode() for key in keys]
        self._members = ",".join(f'"{key}":%s' for key in keys).encode()
        self._sent: dict[int | None, dict[int, Parts]] = {}
        events.subscribe(PresenceChanged, self._forget_if_away)

    def held(self, player: int | None, tag: int | None) -> Parts | None:
        """Ask before a wait, during which the player's other calls could push it out."""
        return self._sent[player].get(tag) if tag and player in self._sent else None

    def whole(self, head: bytes, texts: tuple[bytes, ...]) -> T:
        """`head` is the members that are never patched, such as `"seq":1`."""
        return cast("T", Raw(b"{%s,%s}" % (head, self._members % texts)))

    def patch(
        self, head: bytes, parts: Parts, player: int | None, held: Parts | None, identity: object
    ) -> T:
        """Among a player's replies, those with equal `identity` must have equal parts."""
        tag = hash(identity) % _TAGS + 1
        sent = self._sent.get(player) or self._sent.setdefault(player, {})
        sent.pop(tag, None)
        sent[tag] = parts
        if len(sent) > (_KEPT_FOR_A_PLAYER if player else _KEPT_FOR_STRANGERS):
            del sent[next(iter(sent))]
        if held is None:
            patch = b'[2,"",{%s}]' % (self._members % tuple(map(text_of, parts)))
        else:
            changed = compress(zip(held, parts, self._paths, strict=True), map(ne, held, parts))
            patch = b",".join(starmap(_operations, changed))
        return cast("T", Raw(b'{%s,"tag":%d,"patch":[%s]}' % (head, tag, patch)))

    def _forget_if_away(self, event: PresenceChanged) -> None:
        if event.stage >= Stage.AWAY:
            self._sent.pop(event.player, None)
