"""The lobby, a waiting room and a result, as the hall tells them to one player."""

from gamenight.client import connect
from tests.support.private import resigned_game
from tests.support.tui import signed_in


async def test_enter_sits_down_and_an_unready_player_who_goes_back_stands_up(visit, process):
    ben = connect(process.address).join("ben")
    code = ben.create_table("pairs", min_seats=2).id
    ben.ready(code)
    process.host_runs("announce", text="Five minutes")
    async with visit("ana") as user:
        await user.sees("▸ sit down")
        await user.press("enter")
        await user.sees("Waiting for you to be ready")
        await user.sees("From the host: Five minutes")
        await user.press("escape")
        await user.sees("You were not ready")
        assert len(ben.poll(code).table.seats) == 1


async def test_a_rematch_is_shown_while_it_waits_and_can_be_declined(visit, process):
    ana, ben = signed_in(process, "ana"), connect(process.address).join("ben")
    over = ben.create_table("pairs", min_seats=2, private=True).id
    ana.sit(over)
    for player in (ana, ben):
        player.ready(over)
    ana.leave(over)
    won = resigned_game(ana, ben, {"pairs": 2})
    async with visit("ana", table=won) as user:
        await user.sees("ana wins; ben resigned.")
        code = ben.rematch(won).id
        await user.sees("ben wants a rematch")
        ben.leave(code)
        await user.until(lambda: "a rematch" not in user.screen())
        code = ben.rematch(won).id
        await user.click("Decline (d)")
        await user.until(lambda: "a rematch" not in user.screen())
        assert ben.poll(code).table.declined == ["ana"]
        ben.leave(code)
        await user.press("l")
        code = ben.rematch(won).id
        await user.sees("kept for you")
        await user.press("x")
        await user.click("Decline (y)")
        await user.until(lambda: ben.poll(code).table.declined == ["ana"])
        await user.press("g")
        await user.sees("ana wins; ben resigned.")
        await user.press("down")
        await user.sees("ben wins; ana resigned.")


async def test_a_game_begun_on_another_device_calls_and_the_lobby_shows_the_turn(visit, process):
    ana, ben = signed_in(process, "ana"), connect(process.address).join("ben")
    ana.ready(played := ana.create_table("formform", {"level": "medium"}).id)
    ana.leave(played)
    async with visit("ana") as user:
        await user.press("s")
        await user.sees("● FormForm")
        await user.sees("You are 1st on this list")
        await user.press("escape")
        code = ana.create_table("pairs", private=True, min_seats=2).id
        ana.ready(code)
        await user.sees("▸ your table")
        await user.until(lambda: code in user.app._alerts._latest)  # It is being followed.
        ben.sit(code)
        ben.ready(code)
        await user.sees("Your turn")
        await user.press("escape")
        await user.sees("▸ your turn")


async def test_cancelling_the_daily_says_that_it_spends_the_try(visit, process):
    ana = signed_in(process, "ana")
    ana.ready(ana.create_table("formform", {"level": "daily"}).id)
    async with visit("ana") as user:
        await user.press("g")
        await user.sees("playing")
        await user.press("x")
        await user.sees("ranked try")
