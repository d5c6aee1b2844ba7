"""What the host has set for everyone: chat, the games on offer, an announcement, a password."""

import logging
from collections.abc import Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gamenight.engine import Refusal, quoted
from gamenight.engine.game import AnyGame
from gamenight.hall.accounts.passwords import digest_of
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.events import Events
from gamenight.hall.kernel.undo import Undoable
from gamenight.messages import Announcement
from gamenight.store.database import Database, as_json

log = logging.getLogger(__name__)


class SettingsRecord(Struct, frozen=True):
    """The settings as they are stored. A field added later needs a default."""

    chat: bool = True
    games: list[str] | None = None
    """Those on offer. None is all, including any that is installed later."""
    announcement: Announcement | None = None
    host_player: int | None = None
    """The host's own account, which may run any contest, and is seated only if it asks."""
    password: str | None = None
    """The hall's, if the host has set it while the hall ran. "" is none."""
    password_replaced: bytes = b""
    """The digest of the `--hall-password` that the hall then had."""


class SettingsChanged:
    """Published when the host has altered a setting."""


class HostSettings(Undoable):
    """The settings that the host can alter while the hall runs, which outlast a restart."""

    def __init__(
        self,
        database: Database,
        games: Mapping[str, AnyGame],
        given_password: str | None,
        changes: Changes,
        events: Events,
    ) -> None:
        super().__init__(changes)
        self._db, self._games, self._events = database, games, events
        [(stored,)] = database.read("SELECT house_rules FROM hall")
        self.now = msgspec.json.decode(stored, type=SettingsRecord)
        self._given_password = given_password
        if given_password and self.now.password is not None:
            if digest_of(given_password) == self.now.password_replaced:
                log.warning("--hall-password is not in use: the host has changed it since.")
            else:
                with changes.atomic():
                    self.change(password=None, password_replaced=b"")

    @property
    def password(self) -> str | None:
        """Whichever is newer: what the host has set, or the `--hall-password` of this start."""
        return self._given_password if self.now.password is None else self.now.password or None

    def set_password(self, password: str) -> None:
        self.change(password=password, password_replaced=digest_of(self._given_password or ""))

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
