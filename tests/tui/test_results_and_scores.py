"""The end of a game, and the profile and leaderboards that it changes."""

import re

from gamenight.client import connect
from tests.support.memory import flip


async def test_the_result_comes_even_over_an_open_dialog(visit, process):
    ben = connect(process.address).join("ben")
    code = ben.create_table("pairs", min_seats=2).id
    ben.ready(code)
    async with visit("ana", table=code) as user:
        await user.click("I am ready")
        await user.sees("ben's turn")
        await user.press("x")
        await user.sees("Leaving resigns")
        ben.leave(code)
        await user.sees("You win!")


async def test_a_rematch_is_one_key_and_the_profile_shows_the_result(visit, process):
    ben = connect(process.address).join("ben")
    code = ben.create_table("wordmatch", {"pairs": 1}, min_seats=2).id
    ben.ready(code)
    async with visit("ana", table=code) as user:
        await user.click("I am ready")
        await user.sees("ben's turn")
        ben.move(code, flip(0))
        ben.move(code, flip(1))
        await user.sees("ben wins")
        ben.rematch(code)
        await user.sees("wants a rematch")
        await user.press("r")
        await user.sees("Your turn")
        await user.press("escape")
        await user.sees("›  Lobby")
        await user.press("p")
        for text in ("▼ down", "1 played, 0 won", "1  ben", "▸  2  ana"):
            await user.sees(text)


async def test_scores_open_on_the_last_game(visit):
    async with visit("ana") as user:
        code = user.me.create_table("wordmatch", {"pairs": 1}).id
        user.me.ready(code)
        user.me.move(code, flip(0))
        user.me.move(code, flip(1))
        await user.press("s")
        await user.sees("● 1 pair")
        await user.click("8 pairs")
        await user.sees("No games yet")
        await user.click("1 pair")
        await user.sees("100%")
        await user.click("Rankings")
        await user.sees("Rating")
        await user.click("This week")
        await user.sees("You are 1st on this list")


async def test_equals_share_a_rank_and_the_profile_shows_me_among_many(visit, process):
    async with visit("ana") as user:
        for player in [*(connect(process.address).join(f"kid{n}") for n in range(6)), user.me]:
            code = player.create_table("wordmatch", {"pairs": 1}).id
            player.ready(code), player.move(code, flip(0)), player.move(code, flip(1))
        await user.press("s")
        await user.click("1 pair")
        await user.sees("You are 1st")
        assert re.findall(r"(\d) +(?:kid|ana)", user.screen()) == ["1"] * 7
        await user.press("escape", "p")
        await user.until(lambda: re.search(r"▸ +1 +ana", user.screen()))
