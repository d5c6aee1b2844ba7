"""A table in play, whatever its game: spectators, clocks and chat."""

from gamenight.client import connect
from tests.support.memory import flip


async def test_a_spectator_sees_the_game_but_no_log_of_past_flips(visit, process):
    ben = connect(process.address).join("[red]ben[/b]")
    code = ben.create_table("wordmatch", {"pairs": 20, "reveal_ms": 0}).id
    ben.ready(code)
    turned = [ben.move(code, flip(at)) for at in range(4)]
    cards = turned[-1].view["cards"]
    missed = [u.events[0]["face"] for at, u in enumerate(turned) if cards[at]["state"] == "down"]
    async with visit("eve") as user:
        await user.press("j", *"NOPE", "enter")
        await user.sees("There is no table 'NOPE'")
        await user.press("escape")
        user.app.clear_notifications()  # "table" is a word of the deck.
        await user.until(lambda: "NOPE" not in user.screen())
        await user.click("20 pairs")
        await user.sees("Watching · [red]ben[/b]'s turn")
        await user.press("enter")
        assert len(ben.history(code)) == 4
        board = "\n".join(user.screen().splitlines()[2:-2])
        assert not any(face.split()[-1] in board.split() for face in missed)
        ben.cancel(code)
        await user.sees("That table has been closed")


async def test_a_clock_runs_out_a_bot_stands_in_and_the_seat_is_taken_back(visit, process):
    async with visit("ben") as ben:
        code = ben.me.create_table("pairs", {"pairs": 32}, min_seats=2, turn_seconds=1).id
        ben.me.ready(code)
        await ben.click(code)
        async with visit("ana", table=code) as ana:
            await ana.click("I am ready")
            await ana.sees("Turn 0:0")
            await ana.sees("ben is away")
            await ana.press("o")
            await ana.click("Let a bot play")
            await ana.sees("Atom bot")
            await ben.sees("A bot has your seat")
        await ben.press("r")
        await ben.until(lambda: not ben.me.poll(code).table.seats[0].bot)


async def test_a_game_that_starts_in_mid_sentence_leaves_the_keyboard_with_the_chat(visit, process):
    ben = connect(process.address).join("ben")
    code = ben.create_table("ratscrew", {"pace": "lockstep", "flip_ms": 0}).id
    async with visit("ana", table=code) as user:
        await user.click("I am ready")
        await user.sees("Not ready after all")
        await user.press("t", *"my")
        ben.ready(code)
        await user.sees("The game has begun")
        await user.press("space", *"next", "space", *"try", "enter")
        await user.sees("ana: my next try")
        await user.press("t")
        await user.sees("say something")
        await user.click("bottom")
        await user.until(lambda: "say something" not in user.screen())
        assert ben.history(code) == []
