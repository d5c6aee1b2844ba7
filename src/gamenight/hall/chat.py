"""Chat, in the lobby and at tables."""

import unicodedata

from gamenight.engine import Refusal
from gamenight.hall.clock import Clock, date_text
from gamenight.hall.house import House
from gamenight.hall.limits import Limits
from gamenight.hall.lobby import Lobby
from gamenight.hall.tables import Tables
from gamenight.messages import LONGEST_REMARK
from gamenight.store.accounts import Player
from gamenight.store.games import GameStore
from gamenight.store.records import Said

_CONTROL_PICTURES = 0x2400


class Chat:
    def __init__(
        self,
        tables: Tables,
        lobby: Lobby,
        store: GameStore,
        house: House,
        clock: Clock,
        limits: Limits,
    ) -> None:
        self._tables, self._lobby, self._store = tables, lobby, store
        self._house, self._clock, self._limits = house, clock, limits

    def say(self, player: Player, code: str | None, text: str) -> None:
        table = None if code is None else self._tables.find(code)
        text = checked_remark(text)
        if not self._house.rules.chat:
            raise Refusal("forbidden", "The host has switched chat off.")
        if player.muted:
            raise Refusal("forbidden", "The host has muted you.")
        self._limits.chat.spend(player.id)
        said = Said(0, player.id, text, date_text(self._clock.wall()))
        if table:
            self._tables.add_said(table, said)
        else:
            self._store.add_said(None, said)
            self._store.database.if_undone[self._lobby.all_changed] = None
            self._lobby.all_changed()


def checked_remark(text: str) -> str:
    text = " ".join(text.split())
    if not 0 < len(text) <= LONGEST_REMARK:
        raise Refusal("invalid", f"A message is 1 to {LONGEST_REMARK} characters long.")
    return "".join(map(_harmless, text))


def _harmless(letter: str) -> str:
    """A control becomes a picture of itself, so that even a script's `print` shows it as text."""
    if unicodedata.category(letter) != "Cc":
        return letter
    return chr(_CONTROL_PICTURES + ord(letter)) if letter < " " else "\ufffd"
