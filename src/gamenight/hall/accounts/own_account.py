"""Remote methods by which players look after their own accounts."""

from typing import Annotated

from msgspec import Meta, Struct

from gamenight import messages
from gamenight.engine import Refusal
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence
from gamenight.hall.accounts.store import AccountStore
from gamenight.hall.rpc.arguments import Caller, Flag, Text
from gamenight.hall.rpc.methods import remote
from gamenight.names import checked_email

Where = Annotated[messages.SignOut, Meta(description='"here", "elsewhere" or "everywhere"')]

_CODE_SECONDS = 600


class SignInCode(Struct):
    """A code that stands in for a password once, within so many seconds."""

    code: str
    seconds: int


class OwnAccount:
    """Shows an account, and changes its email address and its sign-ins."""

    def __init__(
        self, players: Players, presence: Presence, store: AccountStore, has_provider: bool
    ) -> None:
        self._players, self._presence, self._store = players, presence, store
        self._has_provider = has_provider

    @remote(read_only=True)
    def account(self, token: Text, quietly: Flag = False) -> messages.Account:
        """The account that the token belongs to. `quietly` does not put the player online."""
        player = self._players.holder_of(token)
        if not quietly:
            self._presence.touch(player.id)
        return messages.Account(
            player.name,
            player.password_hash is not None,
            player.email,
            bool(player.wants_reminders),
            bool(self._store.identities_of(player.id)),
            len(self._store.tokens_of(player.id)),
            player.card is not None,
        )

    @remote(repeatable=True)
    def set_email(self, caller: Caller, email: Text | None, reminders: Flag = True) -> None:
        """Sets or removes the address to which reminders of unfinished games go."""
        address = checked_email(email) if email else None
        self._players.update(caller.id, email=address, wants_reminders=bool(email) and reminders)

    @remote(repeatable=True)
    def sign_in_code(self, caller: Caller) -> SignInCode:
        """A one-time code for signing in on another device. It replaces the player's last."""
        code = self._players.new_code(caller.id, groups=2, seconds=_CODE_SECONDS)
        return SignInCode(code, _CODE_SECONDS)

    @remote()
    def sign_out(self, caller: Caller, where: Where = "here") -> None:
        """Ends this sign-in, all the others, or all. It never leaves a player with no way back."""
        players, player = self._players, self._players[caller.id]
        if where == "elsewhere":
            players.sign_out(player.id, but=caller.token)
            return
        linked = self._has_provider and self._store.identities_of(player.id)
        signed_in_elsewhere = where == "here" and len(self._store.tokens_of(player.id)) > 1
        if not (player.password_hash or player.card or linked or signed_in_elsewhere):
            message = "Set a password first, or you could not come back."
            raise Refusal("conflict", message, "no_way_back")
        players.revoke(caller.token) if where == "here" else players.sign_out(player.id)
