"""Who the players are, and how they prove it."""

import hashlib
import secrets

from gamenight.engine import Refusal
from gamenight.engine.errors import quoted
from gamenight.hall.clock import Clock
from gamenight.hall.codes import as_typed, new_code
from gamenight.hall.limits import Limits
from gamenight.hall.passwords import hash_password, is_password
from gamenight.names import checked_name, name_key
from gamenight.store.accounts import AccountStore, Player

CODE_SECONDS = 600


def _digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()


class Accounts:
    def __init__(self, store: AccountStore, clock: Clock, limits: Limits) -> None:
        self._store, self._clock, self._limits = store, clock, limits
        self.load()

    def load(self) -> None:
        self._by_id = {player.id: player for player in self._store.players()}
        self._by_key = {player.name_key: player for player in self._by_id.values()}
        self._tokens = self._store.tokens()
        self._last_id = max(self._by_id, default=0)

    def __contains__(self, player: int) -> bool:
        return player in self._by_id

    def name_of(self, player: int) -> str:
        return self._by_id[player].name

    def named(self, name: str) -> Player:
        if player := self._by_key.get(name_key(name)):
            return player
        raise Refusal("not_found", f"Nobody here is called {quoted(name)}.")

    def holder_of(self, token: str) -> Player:
        if player := self._tokens.get(_digest(token)):
            return self._by_id[player]
        raise Refusal("unauthorized", "You are not signed in to this hall. Join it again.")

    async def join(self, name: str, password: str | None, address: str) -> tuple[Player, str]:
        """The player, and a new token for them."""
        name = checked_name(name)
        key = name_key(name)
        if key not in self._by_key:
            self._limits.new_names.spend(address)
            password_hash = await hash_password(password) if password else None
            if key not in self._by_key:  # Someone may have taken it during the hashing.
                return self._sign_in(self._create(name, key, password_hash))
        await self._check_claim(self._by_key[key], password)
        return self._sign_in(self.named(name))

    async def set_password(self, token: str, password: str) -> None:
        password_hash = await hash_password(password)
        player = self.holder_of(token)
        player.password_hash = password_hash
        self._store.set_password(player.id, password_hash)

    def new_sign_in_code(self, player: int) -> str:
        code = new_code(8)
        self._store.set_code(player, _digest(code), self._clock.wall() + CODE_SECONDS)
        return f"{code[:4]}-{code[4:]}"

    async def _check_claim(self, player: Player, password: str | None) -> None:
        how = (
            "If it is yours, give its password or a one-time code. "
            "Where you are signed in, Account sets a password or shows a code."
        )
        if not password:
            raise Refusal("conflict", f"The name {player.name} is taken. {how}")
        if self._store.spend_code(player.id, _digest(as_typed(password)), self._clock.wall()):
            return
        if player.password_hash is None or not await is_password(password, player.password_hash):
            raise Refusal("unauthorized", f"That does not open the name {player.name}. {how}")

    def _create(self, name: str, key: str, password_hash: str | None) -> Player:
        self._last_id += 1
        player = Player(self._last_id, name, key, password_hash)
        self._by_id[player.id] = self._by_key[key] = player
        self._store.add_player(player, self._clock.wall())
        return player

    def _sign_in(self, player: Player) -> tuple[Player, str]:
        token = secrets.token_urlsafe(24)
        self._tokens[_digest(token)] = player.id
        self._store.add_token(_digest(token), player.id, self._clock.wall())
        return player, token
