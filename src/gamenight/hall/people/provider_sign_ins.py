"""Sign-ins that wait for a person to answer at the provider, and the players that they lead to.

An account there is known by its issuer and subject alone. A name or an address that it shares with
a player here proves nothing.
"""

import asyncio
import logging
import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gamenight import messages
from gamenight.engine import Refusal
from gamenight.hall.clock import Clock
from gamenight.hall.config import Provider
from gamenight.hall.people.accounts import Accounts
from gamenight.hall.people.door import Door
from gamenight.hall.waiters import Waiters
from gamenight.names import MAX_LENGTH, checked_name
from gamenight.store.accounts import Player

if TYPE_CHECKING:
    from gamenight.hall.people.openid import Person

log = logging.getLogger(__name__)

_MOST_AT_ONCE = 500
_KEPT_AFTER_SECONDS = 60


@dataclass
class _Flow:
    answer: asyncio.Task["Person"]
    name: str | None
    token: str | None
    """Of a player who is linking the account."""


class ProviderSignIns:
    def __init__(
        self, provider: Provider, accounts: Accounts, door: Door, waiters: Waiters, clock: Clock
    ) -> None:
        from gamenight.hall.people.openid import OpenID  # Most halls never need its libraries.

        self._openid, self._title = OpenID(provider, clock), provider.title
        self._accounts, self._door, self._waiters, self._clock = accounts, door, waiters, clock
        self._flows: dict[str, _Flow] = {}

    async def begin(self, name: str | None, token: str | None) -> messages.DeviceCode:
        name = checked_name(name) if name else None
        if len(self._flows) >= _MOST_AT_ONCE:
            raise Refusal("limit", "Too many sign-ins are under way. Try again in a few minutes.")
        device, ticket = await self._openid.begin(), secrets.token_urlsafe(24)
        answer = asyncio.create_task(self._openid.wait_for(device))
        answer.add_done_callback(lambda _: self._answered(ticket, answer))
        self._flows[ticket] = _Flow(answer, name, token)
        url, with_code = device.verification_uri, device.verification_uri_complete
        return messages.DeviceCode(ticket, url, with_code, device.user_code, int(device.expires_in))

    async def finish(self, ticket: str, seconds: float) -> messages.Session | None:
        """None while the person has not answered. It may be asked again if its reply was lost."""
        flow = self._flows.get(ticket)
        if flow is None:
            raise Refusal("not_found", "That sign-in is over. Start it again.")
        if seconds and not flow.answer.done():
            await self._waiters.wait(ticket, self._clock.now() + seconds)
        if not flow.answer.done():
            return None
        player = self._player_for(flow.answer.result(), flow)
        return messages.Session(flow.token or self._accounts.sign_in(player), player.name)

    def close(self) -> None:
        for flow in self._flows.values():
            flow.answer.cancel()

    def _answered(self, ticket: str, answer: asyncio.Task["Person"]) -> None:
        if not answer.cancelled() and (error := answer.exception()):
            log.info("A sign-in with %s came to nothing: %s", self._title, error)
        self._waiters.wake(ticket)
        self._clock.call_later(_KEPT_AFTER_SECONDS, lambda: self._flows.pop(ticket))

    def _player_for(self, person: "Person", flow: _Flow) -> Player:
        accounts = self._accounts
        holder = accounts.store.holder_of_identity(person.issuer, person.subject)
        linking = accounts.holder_of(flow.token) if flow.token else None
        if holder and linking and holder != linking.id:
            name = accounts.name_of(holder)
            raise Refusal("conflict", f"That {self._title} account already signs in as {name}.")
        if holder:
            return accounts[holder]
        player = linking or self._door.take_name(self._door.free_name(_name(flow.name, person)))
        accounts.store.remove_identities(player.id)
        accounts.store.add_identity(person.issuer, person.subject, player.id)
        return player


def _name(wanted: str | None, person: "Person") -> str:
    for name in [wanted or "", *person.names]:
        with suppress(Refusal):
            # Some providers' user names are email addresses, which are not for the lobby.
            return checked_name((name if name == wanted else name.partition("@")[0])[:MAX_LENGTH])
    return "Player"
