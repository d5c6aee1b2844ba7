"""How a browser becomes the host's, without ever being given the host's own key."""

import secrets

from gamenight import messages
from gamenight.engine import Refusal
from gamenight.hall.accounts.authenticator import Authenticator
from gamenight.hall.accounts.one_time_links import OneTimeLinks
from gamenight.hall.accounts.passwords import digest_of
from gamenight.hall.accounts.players import Players
from gamenight.hall.admin.host import host_command
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.clock import Clock
from gamenight.hall.rpc.arguments import Password, Text
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.host_settings import HostSettings
from gamenight.names import checked_name
from gamenight.store.database import Database

_LINK_SECONDS = 12 * 60 * 60
_LINKS_KEPT = _KEYS_KEPT = 20


class HostSignIns:
    """Makes one-time links, gives a key for each, and keeps the host's own account."""

    def __init__(
        self,
        database: Database,
        settings: HostSettings,
        players: Players,
        gate: Authenticator,
        changes: Changes,
        clock: Clock,
    ) -> None:
        self._db, self._settings, self._players = database, settings, players
        self._gate, self._clock = gate, clock
        self._links = OneTimeLinks[bool](changes, clock, _LINK_SECONDS, _LINKS_KEPT)

    def is_key(self, key: str) -> bool:
        return bool(self._db.read("SELECT 1 FROM host_sign_ins WHERE digest = ?", digest_of(key)))

    @host_command()
    def link(self) -> str:
        """What follows the hall's address. A browser sends nothing after a `#`."""
        return f"/host#{self._links.make(True)}"

    @remote(unguarded=True)
    def host_sign_in(self, code: Password) -> str:
        """Spends the code of a link to the host's page, and gives a key for `admin`."""
        if not self._links.spend(code):
            message = "That link has been used, or is too old. `gamenight open` makes a new one."
            raise Refusal("unauthorized", message, "link_spent")
        key = secrets.token_urlsafe(24)
        self._db.write(
            "INSERT INTO host_sign_ins VALUES (?, ?)", digest_of(key), self._clock.wall()
        )
        self._keep_latest(_KEYS_KEPT)
        return key

    @host_command()
    def sign_out_browsers(self) -> None:
        self._keep_latest(0)
        self._links.end(True)
        if (player := self._settings.now.host_player) and player in self._players:
            self._players.sign_out(player)

    @host_command()
    def own_player(self, name: Text = "Host") -> messages.Session:
        """A sign-in to the host's own account. If there is none, it is made under this name."""
        player = self._settings.now.host_player
        if not player or player not in self._players or self._players[player].status == "banned":
            player = self._gate.take_name(self._gate.free_name(checked_name(name))).id
            self._settings.change(host_player=player)
        return messages.Session(self._players.sign_in(player), self._players.name_of(player))

    def _keep_latest(self, count: int) -> None:
        latest = "SELECT rowid FROM host_sign_ins ORDER BY rowid DESC LIMIT ?"
        self._db.write(f"DELETE FROM host_sign_ins WHERE rowid NOT IN ({latest})", count)
