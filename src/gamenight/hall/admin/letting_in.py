"""Letting a player back in on any phone, by a QR code that the host shows them."""

from typing import Annotated

from msgspec import Meta, Struct

from gamenight import messages
from gamenight.engine import Refusal
from gamenight.hall.accounts.authenticator import Authenticator
from gamenight.hall.accounts.events import AccessEnded
from gamenight.hall.accounts.one_time_links import OneTimeLinks
from gamenight.hall.accounts.players import Players, require_not_banned
from gamenight.hall.admin.host import host_command
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.clock import Clock
from gamenight.hall.kernel.events import Events
from gamenight.hall.rpc.arguments import Password, Text
from gamenight.hall.rpc.methods import remote

_SECONDS, _LINKS_KEPT = 10 * 60, 200

Link = Annotated[str, Meta(pattern="^[ -~]{1,500}$", description="an address, in ASCII")]


class WayBack(Struct):
    """A link, and for a machine with no camera a code that is typed as the password."""

    link: str
    code: str
    seconds: int


class LettingIn:
    """The host's `let_in` and `qr_code`, and the method that spends such a link."""

    def __init__(
        self, players: Players, gate: Authenticator, changes: Changes, events: Events, clock: Clock
    ) -> None:
        self._players, self._gate = players, gate
        self._links = OneTimeLinks[int](changes, clock, _SECONDS, _LINKS_KEPT)
        events.subscribe(AccessEnded, lambda event: self._links.end(event.player))

    @host_command()
    def let_in(self, name: Text) -> WayBack:
        """It replaces the player's last, and leaves their password and sign-ins as they are."""
        player = self._players.named(name)
        require_not_banned(player)
        if player.status == "unclaimed":
            self._gate.take_name(player.name)
        code = self._players.new_code(player.id, groups=3, seconds=_SECONDS)
        self._links.end(player.id)
        return WayBack(f"/#in={self._links.make(player.id)}", code, _SECONDS)

    @remote(unguarded=True)
    def join_by_link(self, code: Password, *, address: str) -> messages.Session:
        """Spends the code of a link that the host has shown a player, or takes a pupil's card.

        It needs no hall password.
        """
        if (player := self._players.holder_of_card(code) or self._links.spend(code)) is None:
            message = "That QR code has been used, or is too old. Ask the host for another."
            raise Refusal("unauthorized", message, "way_back_spent")
        return self._gate.sign_in(player, address)

    @host_command(read_only=True)
    def qr_code(self, link: Link) -> list[str]:
        """Rows of 0 and 1. A picture's own address would put the link's secret in a URL."""
        import segno

        return ["".join(map(str, row)) for row in segno.make_qr(link).matrix]
