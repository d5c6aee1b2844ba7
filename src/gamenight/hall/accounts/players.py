"""Who the players are, and which tokens and one-time codes are theirs."""

import secrets
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from gamenight.engine import Refusal, quoted
from gamenight.hall.accounts.admission import Admission
from gamenight.hall.accounts.cards import new_card, player_on
from gamenight.hall.accounts.events import AccessEnded, PlayerDeleted, PlayerRenamed
from gamenight.hall.accounts.passwords import digest_of, same_secret
from gamenight.hall.accounts.store import AccountStore, Player
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.clock import Clock
from gamenight.hall.kernel.codes import as_typed, new_code
from gamenight.hall.kernel.events import Events
from gamenight.hall.kernel.undo import Undoable, UndoableDict
from gamenight.labels import former_label
from gamenight.names import checked_new_name, name_key

SIGN_INS_PER_PLAYER = 200

_BANNED = "The host has banned you from this hall."
# Long enough for each of a client's calls to meet it, so that none reconnects by itself.
_DISCONNECTED_SECONDS = 5
_DIGESTS_KEPT = 20_000


def require_not_banned(player: Player) -> None:
    if player.status == "banned":
        raise Refusal("forbidden", _BANNED, "banned")


class Players(Undoable):
    """Every player, by id, name and token. Iterating and `in` leave out deleted accounts."""

    def __init__(
        self,
        store: AccountStore,
        admission: Admission,
        changes: Changes,
        events: Events,
        clock: Clock,
    ) -> None:
        super().__init__(changes)
        self._check_admitted = admission.check_admitted
        self._store, self._events, self._clock = store, events, clock
        self._by_id = UndoableDict(changes, {player.id: player for player in store.players()})
        self._by_key = UndoableDict(changes, {player.name_key: player.id for player in self})
        self._by_token = UndoableDict(changes, store.tokens())
        self._disconnected_until: UndoableDict[int, float] = UndoableDict(changes)
        self._digests: dict[str, bytes] = {}
        """Of tokens that have been good, so that not every call has to hash its own."""
        self._last_id = max(self._by_id, default=0)

    def __contains__(self, player: int) -> bool:
        return player in self._by_id and self._by_id[player].status != "deleted"

    def __iter__(self) -> Iterator[Player]:
        return (player for player in self._by_id.values() if player.status != "deleted")

    def __getitem__(self, player: int) -> Player:
        return self._by_id[player]

    def name_of(self, player: int) -> str:
        return self._by_id[player].name

    def deleted(self) -> set[int]:
        return {player for player in self._by_id if player not in self}

    def find(self, name: str) -> Player | None:
        player = self._by_key.get(name_key(name))
        return self._by_id[player] if player else None

    def named(self, name: str) -> Player:
        if player := self.find(name):
            return player
        message = f"Nobody here is called {quoted(name)}."
        raise Refusal("not_found", message, "no_such_player", name=name)

    def add(self, name: str, **fields: Any) -> Player:
        if fields.get("status") != "unclaimed":  # A record file may have a former player in it.
            checked_new_name(name)
        self._last_id += 1
        player = self._by_id[self._last_id] = Player(self._last_id, name, name_key(name), **fields)
        self._by_key[player.name_key] = player.id
        self._store.add_player(player, self._clock.wall())
        return player

    def update(self, player: int, **fields: object) -> Player:
        """For any field but the name."""
        if self[player].status == "unclaimed" and fields.get("status") == "active":
            checked_new_name(self[player].name)
        updated = self._by_id[player] = replace(self._by_id[player], **fields)
        self._store.save(updated)
        if fields.get("status") == "banned":
            self._events.publish(AccessEnded(player))
        return updated

    def rename(self, player: int, name: str) -> None:
        name = checked_new_name(name)
        if self._by_key.get(name_key(name)) not in (None, player):
            raise Refusal("conflict", f"The name {name} is taken.", "new_name_taken", name=name)
        del self._by_key[self[player].name_key]
        self._by_key[name_key(name)] = player
        self.update(player, name=name, name_key=name_key(name))
        self._events.publish(PlayerRenamed(player))

    def erase(self, player: int) -> None:
        """A nameless row stays, for the seats that others played against."""
        self.sign_out(player)
        del self._by_key[self[player].name_key]
        name, unspeakable = former_label(player), f"\n{player}"
        self._by_id[player] = Player(player, name, unspeakable, status="deleted")
        self._store.save(self._by_id[player])
        self._store.remove_identities(player)
        self._events.publish(PlayerDeleted(player))

    def reset(self, player: int) -> None:
        """Takes away every means of signing in, and the email address. A pupil gets a new card."""
        if self[player].card:
            self.update(player, card=new_card(player))
        status = "banned" if self[player].status == "banned" else "active"
        self.update(player, status=status, password_hash=None, email=None, wants_reminders=False)
        self._store.remove_identities(player)
        self.sign_out(player)

    # Tokens

    def holder_of(self, token: str) -> Player:
        number = self._by_token.get(self._digests.get(token) or self._digest_of(token))
        if number is None:
            message = "You are not signed in to this hall. Join it again."
            raise Refusal("unauthorized", message, "signed_out")
        player = self._by_id[number]
        if player.status == "banned":
            raise Refusal("unauthorized", _BANNED, "banned")
        try:
            self._check_admitted(number)
        except Refusal as refusal:
            refusal.code = "unauthorized"  # So that any client goes back to its first screen.
            raise
        until = self._disconnected_until.get(number)
        if until and self._clock.now() < until:
            message = "The host has disconnected you. You may come back in a few seconds."
            raise Refusal("unauthorized", message, "disconnected")
        return player

    def sign_in(self, player: int) -> str:
        require_not_banned(self[player])
        self._check_admitted(player)
        for oldest in self._store.tokens_of(player)[: 1 - SIGN_INS_PER_PLAYER]:
            self._revoke(oldest)
        token = secrets.token_urlsafe(24)
        self._by_token[digest_of(token)] = player
        self._store.add_token(digest_of(token), player, self._clock.wall())
        return token

    def sign_out(self, player: int, but: str | None = None) -> None:
        """Everywhere, or everywhere but the one token."""
        self._store.remove_code(player)
        for digest in self._store.tokens_of(player):
            if but is None or digest != digest_of(but):
                self._revoke(digest)
        self._events.publish(AccessEnded(player))

    def revoke(self, token: str) -> None:
        self._events.publish(AccessEnded(self._revoke(digest_of(token))))

    def disconnect(self, player: int) -> None:
        self._disconnected_until[player] = self._clock.now() + _DISCONNECTED_SECONDS
        self._events.publish(AccessEnded(player))

    def _digest_of(self, token: str) -> bytes:
        if (digest := digest_of(token)) in self._by_token:
            if len(self._digests) >= _DIGESTS_KEPT:
                self._digests.clear()
            self._digests[token] = digest
        return digest

    def _revoke(self, digest: bytes) -> int:
        self._store.remove_token(digest)
        return self._by_token.pop(digest)

    # Cards and one-time codes

    def holder_of_card(self, card: str) -> int | None:
        player = self._by_id.get(player_on(card) or 0)
        return player.id if player and player.card and same_secret(card, player.card) else None

    def new_code(self, player: int, groups: int, seconds: float) -> str:
        code = "-".join(new_code(4) for _ in range(groups))
        self._store.set_code(player, digest_of(as_typed(code)), self._clock.wall() + seconds)
        return code

    def spend_code(self, player: int, code: str) -> bool:
        return self._store.spend_code(player, digest_of(as_typed(code)), self._clock.wall())
