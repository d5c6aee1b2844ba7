"""What the two Rat Screw benchmarks share."""

from collections.abc import AsyncIterator
from typing import Any

from bench.harness import Caller
from gamenight.games.ratscrew.slaps import RULE_SETS, Pile


class Seated:
    """A player with one connection that polls and one that slaps, as our client has."""

    @classmethod
    async def join(cls, port: int, name: str) -> "Seated":
        player = cls()
        player.polling, player.moving = await Caller.connect(port), await Caller.connect(port)
        player.token = (await player.moving.call("join", name))["token"]
        return player

    async def call(self, method: str, *arguments: object) -> Any:
        return await self.moving.call(method, self.token, *arguments)

    async def updates(self, code: str) -> AsyncIterator[dict[str, Any]]:
        seq = 0
        while True:
            update = await self.polling.call("poll", self.token, code, seq, 30)
            seq = update["seq"]
            yield update
            if update["table"]["status"] == "finished":
                return


async def start(players: list[Seated], options: dict[str, Any]) -> str:
    code = (await players[0].call("create_table", "ratscrew", options))["id"]
    for player in players[1:]:
        await player.call("sit", code)
    for player in players:
        await player.call("ready", code)
    return code


def shows_a_new_card(update: dict[str, Any]) -> bool:
    return any(event["type"] == "card" for event in update["events"])


def slappable(view: dict[str, Any]) -> bool:
    if not view["top"]:
        return False
    return bool(
        RULE_SETS["standard"].slap_for(Pile.showing(view["top"], view["bottom"], view["pile"]))
    )
