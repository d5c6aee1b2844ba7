"""What the host has set for everyone: chat, the games on offer, and an announcement."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gamenight.engine import Refusal, quoted
from gamenight.engine.game import AnyGame
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.events import Events
from gamenight.hall.kernel.undo import Undoable
from gamenight.messages import Announcement
from gamenight.store.database import Database, as_json


class SettingsRecord(Struct, frozen=True):
    """The settings as they are stored. A field added later needs a default."""

    chat: bool = True
    games: list[str] | None = None
    """Those on offer. None is all, including any that is installed later."""
    announcement: Announcement | None = None
    host_player: int | None = None
    """The host's own account, which may run any contest, and is seated only if it asks."""


class SettingsChanged:
    """Published when the host has altered a setting."""


class HostSettings(Undoable):
    """The settings that the host can alter while the hall runs, which outlast a restart."""

    def __init__(
        self, database: Database, games: Mapping[str, AnyGame], changes: Changes, events: Events
    ) -> None:
        super().__init__(changes)
        self._db, self._games, self._events = database, games, events
        [(stored,)] = database.read("SELECT house_rules FROM hall")
        self.now = msgspec.json.decode(stored, type=SettingsRecord)

    @property
    def offered(self) -> list[str]:
        """Never none, even if all that the host chose have been uninstalled."""
        return [one for one in self._games if one in (self.now.games or ())] or list(self._games)

    def check_offered(self, game: str) -> None:
        title = find_game(self._games, game).title
        if game not in self.offered:
            message = f"The host is not offering {title} just now."
            raise Refusal("forbidden", message, "game_not_offered", game=title)

    def change(self, **fields: object) -> None:
        self.now = replace(self.now, **fields)
        self._db.write("UPDATE hall SET house_rules = ?", as_json(self.now))
        self._events.publish(SettingsChanged())


def find_game(games: Mapping[str, AnyGame], game: str) -> AnyGame:
    if game not in games:
        message = f"There is no game {quoted(game)}. Try: {', '.join(games)}."
        raise Refusal("not_found", message, "no_such_game", game=game, games=list(games))
    return games[game]
