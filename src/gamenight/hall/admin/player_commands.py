"""The host's commands about players."""

from msgspec import Struct

from gamenight.engine import Refusal
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence, Stage
from gamenight.hall.admin.host import host_command
from gamenight.hall.rpc.arguments import Flag, Text
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.seating import Seating

_RESET_SECONDS = 24 * 60 * 60


class PlayerRow(Struct):
    """A player in the host's list."""

    name: str
    online: bool
    status: str
    muted: bool
    has_password: bool
    tables: list[str]


class ResetCode(Struct):
    """The one-time code with which a player gets back in after a reset."""

    name: str
    code: str
    seconds: int


class PlayerCommands:
    """`players`, `disconnect`, `mute`, `ban`, `rename` and `reset_password`."""

    def __init__(
        self, players: Players, presence: Presence, tables: Tables, seating: Seating
    ) -> None:
        self._players, self._presence = players, presence
        self._tables, self._seating = tables, seating

    @host_command(read_only=True)
    def players(self, name: Text | None = None) -> list[PlayerRow]:
        found = self._players if name is None else [self._players.named(name)]
        return [
            PlayerRow(
                player.name,
                self._presence.is_online(player.id),
                player.status,
                bool(player.muted),
                player.password_hash is not None,
                [table.code for table in self._tables.seating(player.id)],
            )
            for player in sorted(found, key=lambda player: player.name_key)
        ]

    @host_command()
    def disconnect(self, name: Text) -> None:
        player = self._players.named(name)
        if not self._presence.is_online(player.id):
            message = f"{player.name} is not online."
            raise Refusal("conflict", message, "not_online", name=player.name)
        self._players.disconnect(player.id)
        self._seating.stand_up(player.id)
        self._presence.set_stage(player.id, Stage.OFFLINE)

    @host_command()
    def mute(self, name: Text, muted: Flag = True) -> None:
        self._players.update(self._players.named(name).id, muted=muted)

    @host_command()
    def ban(self, name: Text, banned: Flag = True) -> None:
        player = self._players.named(name)
        if banned != (player.status == "banned"):
            self._players.update(player.id, status="banned" if banned else "active")
            if banned:
                self._presence.set_stage(player.id, Stage.FORGOTTEN)
                self._tables.refresh(player.id)

    @host_command()
    def rename(self, name: Text, new_name: Text) -> str:
        """Gives the name as it is kept."""
        player = self._players.named(name).id
        self._players.rename(player, new_name)
        return self._players.name_of(player)

    @host_command()
    def reset_password(self, name: Text) -> ResetCode:
        """It also takes back a name that someone else has got hold of."""
        player = self._players.named(name)
        self._players.reset(player.id)
        code = self._players.new_code(player.id, groups=3, seconds=_RESET_SECONDS)
        return ResetCode(player.name, code, _RESET_SECONDS)
