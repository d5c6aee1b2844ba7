"""Several people at one terminal."""

import asyncio

from tests.support.processes import eventually
from tests.support.tui import signed_in

DOUBLE_PRESS_SECONDS = 0.55


def start(player, game, options, *guests):
    code = player.create_table(game, options).id
    for name in guests:
        player.add_guest(code, name)
    player.ready(code)
    return code


async def test_the_form_seats_a_guest_who_can_be_named_and_the_turn_passes(visit):
    async with visit("ana") as user:
        await user.click("Start a game")
        await user.click("Two here")
        await user.press("enter")
        await user.sees("Player 2 (on this device)")
        await user.press("G")
        await user.until(lambda: "Player 2" not in user.screen())
        await user.click("Add a player on this device")
        await user.sees("Their name")
        await user.press(*"Mia", "enter")
        await user.sees("Mia (on this device)")
        await user.press("r")
        await user.sees("▸ ana's turn")
        [table] = user.me.my_games()
        for position in range(16):  # Until a miss.
            update = user.me.move(table.id, {"type": "flip", "position": position})
            if any(event["type"] == "miss" for event in update.events):
                break
        await user.sees("▸ Mia's turn")
        await user.press("down", "down", "enter")
        await user.until(lambda: user.me.history(table.id)[-1].seat == 1)


async def test_a_rack_is_hidden_until_its_player_has_the_terminal(visit, process):
    ana = signed_in(process, "ana")
    code = start(ana, "scrabble", {}, "Mia")
    async with visit("ana", table=code) as user:
        for seat, name in enumerate(["ana", "Mia"]):
            await user.sees(f"Pass to {name}")
            await asyncio.sleep(DOUBLE_PRESS_SECONDS)
            assert not user.app.screen.view.state.game.rack
            await user.press("enter")
            await user.until(lambda: "Pass to" not in user.screen())
            await user.pilot.pause()
            assert user.app.screen.view.state.game.rack == ana.poll(code, seat=seat).view["rack"]
            assert user.app.screen.view.has_focus
            ana.move(code, {"type": "pass"}, seat=seat)
        await user.sees("Pass to ana")
        await user.press("G")
        await user.click("Go on without")
        await user.sees("ana wins")


def test_each_has_a_key_to_slap_with(launch, terminal):
    process = launch.hall()
    ana = signed_in(process, "ana")
    code = start(ana, "ratscrew", {"pace": "lockstep", "flip_ms": 0}, "Mia", "Leo")
    screen = terminal("play", "--server", process.address, "--name", "ana")
    screen.shows(r"SLAP  \(A\) +SLAP  \(L\) +SLAP  \(C\)")
    screen.press("Space")
    screen.shows("Each player has a key of their own")
    seen_at = ana.call("table_time", table=code)
    eventually(lambda: ana.call("table_time", table=code) >= seen_at + 300)
    screen.type("lqd")
    screen.shows("False slap by Mia")
    eventually(lambda: len(ana.history(code)) == 3)
    moves = [(move.seat, move.action["type"]) for move in ana.history(code)]
    assert moves == [(1, "slap"), (0, "pass"), (2, "pass")]
