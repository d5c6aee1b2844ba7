"""Remote methods: signing in, and a player's own account."""

import logging

import msgspec

from gamenight import messages
from gamenight.engine import Refusal
from gamenight.hall.facade.base import LONGEST_WAIT, Part, remote
from gamenight.hall.people import own_data
from gamenight.hall.people.provider_sign_ins import ProviderSignIns
from gamenight.hall.reports import Row
from gamenight.hall.signatures import Flag, NewPassword, Password, Seconds, SignOut, Text
from gamenight.names import checked_email

log = logging.getLogger(__name__)

_CODE_SECONDS = 600


class People(Part):
    @remote
    async def join(
        self,
        name: Text,
        password: Password | None = None,
        hall_password: Password | None = None,
        *,
        address: str,
    ) -> messages.Session:
        core = self._core
        core.door.check_hall_password(hall_password, address)
        player = await core.door.join(name, password, address)
        token = core.accounts.sign_in(player)
        core.presence.touch(player.id)
        log.info("%s signed in from %s", player.name, address)
        return messages.Session(token, player.name)

    @remote
    async def begin_sign_in(
        self,
        name: Text | None = None,
        hall_password: Password | None = None,
        token: Text | None = None,
        *,
        address: str,
    ) -> messages.DeviceCode:
        if self._anyone(token) is None:
            self._core.door.check_hall_password(hall_password, address)
        sign_ins = self._provider_sign_ins()
        self._core.limits.provider_sign_ins.spend(address)
        return await sign_ins.begin(name, token)

    @remote
    async def finish_sign_in(self, ticket: Text, wait: Seconds = 0) -> messages.Session | None:
        return await self._provider_sign_ins().finish(ticket, min(wait, LONGEST_WAIT))

    @remote
    async def account(self, token: Text, quietly: Flag = False) -> messages.Account:
        accounts = self._core.accounts
        player = accounts.holder_of(token) if quietly else accounts[self._player(token)]
        return messages.Account(
            player.name,
            player.password_hash is not None,
            player.email,
            bool(player.wants_reminders),
            bool(accounts.store.identities_of(player.id)),
            len(accounts.store.tokens_of(player.id)),
        )

    @remote
    async def set_password(
        self,
        token: Text,
        password: NewPassword,
        old_password: Password | None = None,
        *,
        address: str,
    ) -> None:
        self._player(token)
        await self._core.door.confirm(token, old_password, address)
        await self._core.door.set_password(token, password, address)

    @remote
    async def set_email(self, token: Text, email: Text | None, reminders: Flag = True) -> None:
        player = self._core.accounts[self._player(token)]
        player.email = checked_email(email) if email else None
        player.wants_reminders = bool(email) and reminders
        self._core.accounts.store.save(player)

    @remote
    async def sign_in_code(self, token: Text) -> Row:
        code = self._core.accounts.new_code(self._player(token), groups=2, seconds=_CODE_SECONDS)
        return {"code": code, "seconds": _CODE_SECONDS}

    @remote
    async def sign_out(self, token: Text, where: SignOut = "here") -> None:
        self._player(token)
        self._core.door.sign_out(token, where, self._core.provider_sign_ins is not None)

    @remote
    async def export_data(self, token: Text) -> msgspec.Raw:
        core, player = self._core, self._player(token)
        core.limits.long_reads.spend(player)
        return await own_data.export(core, core.accounts[player])

    @remote
    async def delete_account(
        self, token: Text, name: Text, password: Password | None = None, *, address: str
    ) -> None:
        core, player = self._core, self._player(token)
        if core.accounts.find(name) is not core.accounts[player]:
            raise Refusal("invalid", "To delete your account, give your own name.")
        await core.door.confirm(token, password, address)
        await own_data.delete(core, core.accounts.holder_of(token))

    def _provider_sign_ins(self) -> ProviderSignIns:
        if self._core.provider_sign_ins is None:
            raise Refusal("not_found", "The host has not set up signing in with a provider.")
        return self._core.provider_sign_ins
