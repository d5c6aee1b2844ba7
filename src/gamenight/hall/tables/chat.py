"""Chat, in the lobby and at tables."""

import unicodedata
from typing import NamedTuple

from gamenight.display import without_direction_controls
from gamenight.engine import Refusal
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.store import Player
from gamenight.hall.kernel.clock import Clock, date_text
from gamenight.hall.kernel.events import Events
from gamenight.hall.kernel.limits import Limits, Rate
from gamenight.hall.rpc.arguments import Caller, Text
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.access import Access
from gamenight.hall.tables.host_settings import HostSettings
from gamenight.hall.tables.records import ChatRecord
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.store import TableStore
from gamenight.messages import LONGEST_REMARK

_CONTROL_PICTURES = 0x2400


class LobbyChatChanged(NamedTuple):
    """Published when someone has said something in the lobby."""

    speaker: int


def _too_quick(seconds: int) -> Refusal:
    message = "You are chatting too quickly. Wait a moment."
    return Refusal("limit", message, "chatting_too_quickly", seconds=seconds)


class Chat:
    """Checks a player's message, and stores it with the lobby or a table."""

    def __init__(
        self,
        tables: Tables,
        store: TableStore,
        access: Access,
        settings: HostSettings,
        players: Players,
        events: Events,
        limits: Limits,
        clock: Clock,
    ) -> None:
        self._tables, self._store, self._settings = tables, store, settings
        self._players, self._events, self._clock = players, events, clock
        self._access, self._limit = access, limits.at(Rate(8, 0.5, _too_quick))

    @remote()
    def say(self, caller: Caller, table: Text | None, text: Text) -> None:
        """Says something in the lobby, or at a table, where it is the event `chat`."""
        found = None if table is None else self._access.table(table, caller.id)
        text, date = checked_remark(text), date_text(self._clock.wall())
        if not self._settings.now.chat:
            raise Refusal("forbidden", "The host has switched chat off.", "chat_off")
        require_not_muted(self._players[caller.id])
        self._limit.spend(caller.id)
        if found:
            self._tables.add_chat(found, ChatRecord(found.seq + 1, caller.id, text, date))
        else:
            self._store.add_chat(None, ChatRecord(0, caller.id, text, date))
            self._events.publish(LobbyChatChanged(caller.id))


def require_not_muted(player: Player) -> None:
    if player.muted:
        raise Refusal("forbidden", "The host has muted you.", "muted")


def checked_remark(text: str) -> str:
    text = " ".join(without_direction_controls(text).split())
    if not 0 < len(text) <= LONGEST_REMARK:
        message = f"A message is 1 to {LONGEST_REMARK} characters long."
        raise Refusal("invalid", message, "message_length", most=LONGEST_REMARK)
    return "".join(map(_harmless, text))


def _harmless(letter: str) -> str:
    """A control becomes a picture of itself, so that even a script's `print` shows it as text."""
    if unicodedata.category(letter) != "Cc":
        return letter
    return chr(_CONTROL_PICTURES + ord(letter)) if letter < " " else "\ufffd"
