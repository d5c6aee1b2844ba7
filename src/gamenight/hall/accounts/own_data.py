"""All that the hall holds on one player: handing it over, and deleting it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypedDict

import msgspec
from msgspec import Struct

from gamenight.engine import Refusal
from gamenight.hall.accounts.authenticator import Authenticator
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.store import AccountStore, Player
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.clock import date_text
from gamenight.hall.kernel.file_writer import FileWriter
from gamenight.hall.kernel.long_reads import LongReads
from gamenight.hall.rpc.arguments import Caller, Password, Text
from gamenight.hall.rpc.encoded import from_json
from gamenight.hall.rpc.methods import remote
from gamenight.store.snapshot import Snapshot

Exporter = Callable[[Snapshot, Player], Mapping[str, object]]
"""A feature's function that gives its keys of the export. It runs in a worker."""


class LinkedAccount(Struct):
    """An account at an OpenID Connect provider."""

    issuer: str
    subject: str


class ExportedAccount(Struct):
    """A player's account, less its secrets."""

    name: str
    joined: str
    email: str | None
    reminders: bool
    has_password: bool
    linked: list[LinkedAccount]


class Export(TypedDict):
    """A player's data. Beside the account, each feature adds keys for what it holds."""

    account: ExportedAccount


class OwnData:
    """Exports a player's data, and deletes their account."""

    def __init__(
        self,
        players: Players,
        authenticator: Authenticator,
        store: AccountStore,
        exporters: Sequence[Exporter],
        long_reads: LongReads,
        writer: FileWriter,
        changes: Changes,
    ) -> None:
        self._players, self._authenticator, self._store = players, authenticator, store
        self._exporters, self._long_reads, self._changes = exporters, long_reads, changes
        self._writer = writer

    @remote(read_only=True, off_loop=True, timeout=90)
    async def export_data(self, caller: Caller) -> Export:
        """All that the hall holds on the player: account, scores, games, chat and flashcards."""
        player = self._players[caller.id]
        account = ExportedAccount(
            player.name,
            date_text(self._store.joined(player.id)),
            player.email,
            bool(player.wants_reminders),
            player.password_hash is not None,
            [LinkedAccount(*one) for one in self._store.identities_of(player.id)],
        )
        json = await self._long_reads.run(player.id, _export, player, account, self._exporters)
        return from_json(json, Export)

    @remote()
    async def delete_account(
        self, caller: Caller, name: Text, password: Password | None = None, *, address: str
    ) -> None:
        """Deletes the account for good. It takes the player's own name, and any password."""
        if self._players.find(name) is not self._players[caller.id]:
            message = "To delete your account, give your own name."
            raise Refusal("invalid", message, "own_name_needed")
        await self._authenticator.confirm(caller, password, address)
        await self.erase(self._players.holder_of(caller.token).id)

    async def erase(self, player: int) -> None:
        with self._changes.atomic():
            self._players.erase(player)
            self._changes.after_commit(self._store.purge)
        await self._changes.settled()
        await self._writer.finished()  # The reply says that their files have gone too.


def _export(
    stored: Snapshot, player: Player, account: ExportedAccount, exporters: Sequence[Exporter]
) -> bytes:
    export: dict[str, object] = {"account": account}
    for exporter in exporters:
        export |= exporter(stored, player)
    return msgspec.json.encode(export)
