"""Proving who one is: tokens, new names, passwords, codes and the hall's own password."""

import logging
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta

from gamenight import messages
from gamenight.engine import Refusal
from gamenight.hall.accounts.cards import is_code_of, is_start_of, plain_words
from gamenight.hall.accounts.passwords import hash_password, is_password, same_secret
from gamenight.hall.accounts.players import Players, require_not_banned
from gamenight.hall.accounts.presence import Presence, Stage
from gamenight.hall.accounts.store import Player
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.limits import AddressQueues, Limits, Rate
from gamenight.hall.rpc.arguments import Caller, Password, Text
from gamenight.hall.rpc.methods import remote
from gamenight.names import MAX_LENGTH, checked_name

log = logging.getLogger(__name__)

NewPassword = Annotated[str, Meta(min_length=1, max_length=256, description="1 to 256 characters")]

_HOW_TO_CLAIM = (
    "If it is yours, give its password or a one-time code. "
    "Where you are signed in, Account shows a code. So can the host."
)


def _too_many_names(seconds: int) -> Refusal:
    message = "Too many new names have come from your machine. Wait a little."
    return Refusal("limit", message, "too_many_new_names", seconds=seconds)


def _too_many_guesses(seconds: int) -> Refusal:
    message = f"Too many wrong passwords have come from your machine. Try again in {seconds} s."
    return Refusal("limit", message, "too_many_wrong_passwords", seconds=seconds)


def _wrong_code() -> Refusal:
    message = "That is not the code on your card. Look again, or ask the host."
    return Refusal("unauthorized", message, "wrong_code")


class Authenticator:
    """Checks tokens and passwords, and gives a token to whoever has proved a name is theirs."""

    def __init__(
        self,
        players: Players,
        presence: Presence,
        changes: Changes,
        limits: Limits,
        hall_password: Callable[[], str | None],
    ) -> None:
        self._players, self._presence, self._changes = players, presence, changes
        self._hall_password = hall_password
        self._new_names = limits.at(Rate(300, 0.5, _too_many_names))
        self._guesses = limits.at(Rate(5, 1 / 30, _too_many_guesses))
        # Past the limit the right one is refused too, or guessing would not be limited at all. So
        # it has room for the mistakes of as many as may take names at once.
        self._hall_guesses = limits.at(Rate(500, 0.5, _too_many_guesses))
        self._queues = AddressQueues()

    def admit(self, token: str) -> Caller:
        """It puts the player online, so it belongs outside any change."""
        player = self._players.holder_of(token).id
        self._presence.touch(player)
        return Caller(player, token)

    def check_hall_password(self, given: str | None, address: str) -> None:
        if (wanted := self._hall_password()) is None:
            return
        if not given:
            message = "This hall has a password. Ask the host for it."
            raise Refusal("unauthorized", message, "hall_password_needed")
        self._hall_guesses.spend(address)
        if not same_secret(given, wanted):
            raise Refusal("unauthorized", "That is not the hall's password.", "wrong_hall_password")
        self._hall_guesses.refund(address)

    @remote(unguarded=True, timeout=30)
    async def join(
        self,
        name: Text,
        password: Password | None = None,
        hall_password: Password | None = None,
        *,
        address: str,
    ) -> messages.Session:
        """Signs in. A new name is created. A taken one needs its password or a code."""
        self.check_hall_password(hall_password, address)
        name = checked_name(name)
        if self._is_free(name):
            self._new_names.spend(address)
            password_hash = await self._hashed(password, address) if password else None
            if self._is_free(name):  # Someone may have taken it during the hashing.
                with self._changes.atomic():
                    return self.sign_in(self.take_name(name, password_hash).id, address)
        player = self._players.named(name)
        require_not_banned(player)
        if not password and player.card:
            message = f"The name {player.name} is a pupil's. If it is yours, give your card's code."
            raise Refusal("conflict", message, "code_needed", name=player.name)
        if not password:
            message = f"The name {player.name} is taken. {_HOW_TO_CLAIM}"
            raise Refusal("conflict", message, "name_taken", name=player.name)
        # A code comes first, so that nobody's guessing can shut its owner out.
        with self._changes.atomic():
            if self._players.spend_code(player.id, password):
                return self.sign_in(player.id, address)
        if not await self._is_password_of(player, password, address):
            if player.card:
                raise _wrong_code()
            message = f"That does not open the name {player.name}. {_HOW_TO_CLAIM}"
            raise Refusal("unauthorized", message, "wrong_password", name=player.name)
        with self._changes.atomic():
            return self.sign_in(player.id, address)

    @remote(unguarded=True)
    def join_as_pupil(
        self, name: Text, code: Password, hall_password: Password | None = None, *, address: str
    ) -> messages.Session:
        """Signs in with a card. A first name will do, with or without accents. It makes no name."""
        self.check_hall_password(hall_password, address)
        name = checked_name(name[:MAX_LENGTH])
        named = [one for one in self._players if one.card and is_start_of(name, one.name)]
        if not named:
            message = f"No pupil is called {name}. Type your name as it is on your card."
            raise Refusal("not_found", message, "no_such_pupil", name=name)
        # By what was typed, so that slips under Anna keep out nobody who types their whole name.
        self._guesses.spend(tries := (plain_words(name), address))
        for player in named:
            if is_code_of(player.card, code):
                self._guesses.refund(tries)
                return self.sign_in(player.id, address)
        log.info("A wrong code for %s came from %s", name, address)
        raise _wrong_code()

    @remote()
    async def set_password(
        self,
        caller: Caller,
        password: NewPassword,
        old_password: Password | None = None,
        *,
        address: str,
    ) -> None:
        """Sets the player's password. If there is one already, it must be given too."""
        await self.confirm(caller, old_password, address)
        password_hash = await self._hashed(password, address)
        with self._changes.atomic():
            player = self._players.holder_of(caller.token)
            self._players.update(player.id, password_hash=password_hash)

    async def confirm(self, caller: Caller, password: str | None, address: str) -> None:
        """Asked before a grave change, which a passer-by at a signed-in machine must not make."""
        player = self._players[caller.id]
        if not player.password_hash:
            return
        # Not `unauthorized`, which clients take for being signed out.
        if not password:
            raise Refusal("forbidden", "Give your present password too.", "present_password_needed")
        if not await self._is_password_of(player, password, address):
            message = "That is not your present password."
            raise Refusal("forbidden", message, "wrong_present_password")

    def take_name(self, name: str, password_hash: str | None = None) -> Player:
        if unclaimed := self._players.find(name):
            return self._players.update(unclaimed.id, status="active", password_hash=password_hash)
        return self._players.add(name, password_hash=password_hash)

    def free_name(self, wanted: str) -> str:
        """`wanted`, with a number if it takes one."""
        numbered = (f"{wanted[:18].rstrip()} {number}" for number in range(2, 10**5))
        return wanted if self._is_free(wanted) else next(filter(self._is_free, numbered))

    def sign_in(self, player: int, address: str) -> messages.Session:
        session = messages.Session(self._players.sign_in(player), self._players.name_of(player))
        self._presence.set_stage(player, Stage.ONLINE)
        log.info("%s signed in from %s", session.name, address)
        return session

    def _is_free(self, name: str) -> bool:
        player = self._players.find(name)
        return player is None or player.status == "unclaimed"

    async def _is_password_of(self, player: Player, password: str, address: str) -> bool:
        tries = (plain_words(player.name) if player.card else player.id, address)
        # Spent beforehand, or many guesses sent at once would all be tried.
        self._guesses.spend(tries)
        if is_code_of(player.card, password):
            self._guesses.refund(tries)
            return True
        stored = player.password_hash
        async with self._queues.of(address):
            is_right = stored is not None and await is_password(password, stored)
        unchanged = player.id in self._players and self._players[player.id].password_hash == stored
        if is_right and unchanged:
            self._guesses.refund(tries)
            return True
        log.info("A wrong password for %s came from %s", player.name, address)
        return False

    async def _hashed(self, password: str, address: str) -> str:
        async with self._queues.of(address):
            return await hash_password(password)
