"""The lobby's ways into a game, and the form for a new table."""


async def test_the_form_sends_what_was_chosen_and_explains_a_refusal(visit):
    async with visit("ana") as user:
        await user.click("Start a game")
        await user.click("Spanish")
        await user.press("down", "down", "1", "2", "down", "5", "enter")
        await user.sees("12 pairs need at least 12 attempts")
        await user.press("0", "enter")
        await user.sees("Attempts left 50")
        [table] = user.me.my_games()
        assert (table.options["deck"], table.options["pairs"], table.max_seats) == (
            "spanish",
            12,
            1,
        )


async def test_the_computer_is_one_key_away(visit):
    async with visit("ana") as user:
        await user.click("hard")
        await user.press("c")
        await user.sees("Your turn")
        [table] = user.me.my_games()
        assert [seat.level for seat in table.seats] == [None, "hard"]


async def test_the_form_starts_a_game_against_several_bots(visit):
    async with visit("ana") as user:
        await user.click("Rat Screw")
        await user.press("n")
        await user.click("With the computer")
        await user.click("Bots")
        await user.press("7", "enter")
        await user.sees("Get ready")
        for name in ("● ana", "Gizmo bot", "Hex bot"):  # Their cards change as the game runs.
            await user.sees(name)
        assert len(user.me.my_games()[0].seats) == 8


async def test_every_screen_shows_the_same_level_for_bots(visit):
    async with visit("ana") as user:
        await user.click("easy")
        await user.press("u")
        await user.sees("Add a bot")
        await user.sees("● easy")
        assert "expert" not in user.screen()  # Word Match has none.
        await user.click("hard")
        await user.press("escape")
        await user.sees("›  Lobby")
        await user.sees("● hard")
        await user.click("Scrabble")
        await user.click("expert")
        await user.sees("● expert")
        await user.click("Pairs")
        await user.sees("● hard")
