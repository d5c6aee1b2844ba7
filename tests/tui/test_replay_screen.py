"""Stepping through a finished game, and playing on from a step."""

import asyncio
import re

import pytest

from gamenight.client import connect
from tests.support.any_game import QUICK
from tests.support.formform import solving
from tests.support.memory import flip
from tests.support.processes import eventually


def finished(ana, process, game):
    ben = connect(process.address).join("ben")
    options = {"ratscrew": {"pace": "lockstep", "flip_ms": 0}}.get(game, {})
    code = ana.create_table(game, options).id
    for player in [ben, ana] if game in ("ratscrew", "scrabble") else [ana]:
        player.sit(code)
        player.ready(code)
    view = eventually(lambda: (now := ana.poll(code).view).get("flip", 1) and now)
    moves = {"scrabble": {"type": "pass"}, "ratscrew": {"type": "pass", "flip": 1}}
    moves["wordrace"] = {"type": "answer", "question": 1, "text": ""}
    ana.move(code, solving(view)[0] if game == "formform" else moves.get(game, flip(0)))
    ana.leave(code)
    return code


@pytest.mark.parametrize("game", QUICK)
async def test_each_game_replays_in_its_own_view_and_plays_on(visit, process, game):
    async with visit("ana") as user:
        await user.press("g")
        await user.sees("no games yet")
        code = await asyncio.to_thread(finished, user.me, process, game)
        before = user.me.call("record", table=code)
        last = len(before["steps"])
        await user.press("escape", "g")
        await user.sees(code)
        await user.press("r")
        await user.sees(f" 0/{last}")
        assert f"▸ 0/{last}" not in user.screen()  # It waits for a key.
        for keys, step in [("end", last), ("left", last - 1), ("home", 0), ("1 enter", 1)]:
            await user.press(*keys.split())
            await user.sees(f" {step}/{last}")
        if game == "formform":
            await user.until(
                lambda: re.search(r"\b2\b", user.screen().split("\n", 2)[2])
            )  # The tray.
        if game == "scrabble":
            rack = sorted(user.me.call("replay", table=code, seat=0)["frames"][1]["view"]["rack"])
            assert rack in [
                sorted(re.findall(r"\b[a-z]\b", row[44:].lower()))
                for row in user.screen().split("\n")
            ]
        await user.press("plus", "plus", "space")
        await user.sees(f" {last}/{last}")
        assert "REVIEW" not in user.screen()
        await user.press("p")
        await user.sees("was over")
        await user.press("left", "p")
        await user.sees("changes no record")
        if game in ("wordmatch", "pairs"):
            await user.press("right", "enter")
            await user.until(lambda: user.app.screen._copy.match.state.attempts == 1)
        assert user.me.call("record", table=code)["steps"] == before["steps"]
