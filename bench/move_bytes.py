"""The bytes that a mover and their opponent receive for a move, over whole games."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import uvloop

from bench.harness import Caller, Held, running_hall
from bench.moves import perfect_flip
from gamenight.engine import Context
from gamenight.engine.jobs import done_here
from gamenight.engine.match import plain
from gamenight.engine.options import with_defaults
from gamenight.games.scrabble.game import Scrabble

GAMES = 3

Choose = Callable[[dict[str, Any]], dict[str, Any]]


def _remembering() -> Choose:
    seen: dict[int, str] = {}

    def choose(update: dict[str, Any]) -> dict[str, Any]:
        seen.update({e["position"]: e["face"] for e in update["events"] if e["type"] == "flip"})
        return {"type": "flip", "position": perfect_flip(update["view"]["cards"], seen)}

    return choose


def _hard_bot() -> Choose:
    game, context, rng = Scrabble(), Context(Path("no-such-folder")), Random()
    options = with_defaults(game.options(context), {"rules": "classic"})
    prepared = plain(game.prepare(options, context, rng))
    game.load(prepared, context)
    bot = game.bot(0, "hard", options, prepared, rng)
    return lambda update: done_here(bot.plan(update["view"], True, 0).action)


LOADS = {
    "Pairs, 6 pairs": ("pairs", {"reveal_ms": 0}, _remembering),
    "Pairs, 20 pairs": ("pairs", {"pairs": 20, "reveal_ms": 0}, _remembering),
    "classic Scrabble": ("scrabble", {"rules": "classic"}, _hard_bot),
}


async def _bytes_for_a_move(port: int, title: str, patches: bool) -> float:
    game, options, chooser = LOADS[title]
    callers = [await Caller.connect(port, compress=patches) for _ in range(2)]
    names = [f"{title[:12]} {patches:d}{seat}" for seat in range(2)]
    tokens = [(await c.call("join", name))["token"] for c, name in zip(callers, names, strict=True)]
    received = moves = 0
    for _ in range(GAMES):
        code = (await callers[0].call("create_table", tokens[0], game, options))["id"]
        await callers[1].call("sit", tokens[1], code)
        held, choose = [Held(patches), Held(patches)], chooser()
        for caller, token in zip(callers, tokens, strict=True):
            await caller.call("ready", token, code)
        for caller, token, one in zip(callers, tokens, held, strict=True):
            one.take(await caller.call("poll", token, code, **one.asking))
        received -= sum(caller.received for caller in callers)
        while held[0].reply["table"]["status"] == "playing":
            mover, seq = held[0].reply["view"]["turn"], held[0].reply["seq"]
            calls = {mover: ("move", choose(held[mover].reply)), 1 - mover: ("poll", seq)}
            for seat, (method, given) in calls.items():
                asking = held[seat].asking
                held[seat].take(
                    await callers[seat].call(method, tokens[seat], code, given, **asking)
                )
            moves += 1
        received += sum(caller.received for caller in callers)
    return received / moves


def measure() -> dict[str, float]:
    with running_hall() as hall:
        return {
            f"{title}, {way}": uvloop.run(_bytes_for_a_move(hall.port, title, way == "patches"))
            for title in LOADS
            for way in ("patches", "whole")
        }
