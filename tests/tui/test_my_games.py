"""Resuming and giving up games from the player's list of them."""

from gamenight.client import connect


async def test_a_refusal_is_shown_and_a_game_can_be_resumed_or_cancelled(visit, monkeypatch):
    # No second Enter is taken for a doubled key.
    monkeypatch.setattr("gamenight.games.memory.board._DOUBLE_SECONDS", -1)
    async with visit("ana") as user:
        codes = [user.me.create_table(game).id for game in ("pairs", "wordmatch")]
        for code in codes:
            user.me.ready(code)
        await user.press("g")
        await user.sees(codes[0])
        await user.press("x", "y")
        await user.until(lambda: "My games" in user.screen() and codes[1] not in user.screen())
        await user.press("enter")
        await user.sees("Your turn")
        await user.press("enter", "right", "left")
        await user.press("enter")
        await user.sees("That card is already up")
        await user.press("question_mark")
        await user.sees("Every picture is on the table twice")


async def test_a_game_that_began_unseen_is_not_resigned_without_asking(visit, process):
    ben = connect(process.address).join("ben")
    async with visit("ana") as user:
        user.app._background.follow = lambda code: None  # As if the news were slow to come.
        code = user.me.create_table("pairs", min_seats=2).id
        user.me.ready(code)
        await user.press("g")
        await user.sees("▸ waiting")
        ben.sit(code)
        ben.ready(code)
        await user.press("x")
        await user.sees("Leaving resigns")
        assert ben.poll(code).table.status == "playing"
