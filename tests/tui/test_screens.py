import re

from gamenight.client import connect
from gamenight.tui.sounds import Speaker
from tests.support.memory import PerfectMemory, flip


async def test_one_machine_remembers_several_players(visit):
    tokens = {}
    for name in ("ana", "ben"):
        async with visit(name) as user:
            tokens[name] = user.me.token
    async with visit() as user:
        await user.click("ana")
        await user.sees("ana in hall")
        assert user.me.token == tokens["ana"]
        await user.press("a")
        await user.click("Switch player")
        await user.sees("What is your name")
        await user.press(*"BEN", "enter")
        await user.sees("ben in hall")
        assert user.me.token == tokens["ben"]


async def test_a_password_or_a_code_signs_in_another_device(visit, tmp_path, monkeypatch):
    async with visit("ana") as user:
        await user.press("a", "enter")
        await user.sees("The same again")
        await user.press(*"pw", "enter", *"px", "enter")
        await user.sees("same new password twice")
        await user.press("backspace", "w", "enter")
        await user.sees("Your password is set")
        await user.click("Show a code")
        await user.sees("It works")
        code = re.search(r"\w{4}-\w{4}(?=\.)", user.screen())[0]
    for device, secret in enumerate(["pw", code]):
        monkeypatch.setenv("GAMENIGHT_CLIENT_DIR", str(tmp_path / f"device{device}"))
        async with visit() as user:
            await user.press(*"ana", "enter")
            await user.sees("The name ana is taken")
            await user.press("x", "enter")
            await user.sees("does not open")
            await user.press(*secret, "enter")
            await user.sees("ana in hall")


async def test_the_form_sends_what_was_chosen_and_explains_a_refusal(visit):
    async with visit("ana") as user:
        await user.click("Start a game")
        await user.click("spanish")
        await user.press("down", "1", "2", "down", "5", "enter")
        await user.sees("12 pairs need at least 12 attempts")
        await user.press("0", "enter")
        await user.sees("Attempts left 50")
        [table] = user.me.my_games()
        assert (table.options["deck"], table.options["pairs"], table.max_seats) == (
            "spanish",
            12,
            1,
        )


async def test_readying_first_waits_for_the_friend_who_then_calls_you_back(visit, process):
    async with visit("ana") as user:
        await user.press("n")
        await user.click("With others")
        await user.click("By its code only")
        await user.click("Open the table")
        await user.click("I am ready")
        await user.sees("✓ ready")
        [table] = user.me.my_games()
        assert (table.status, table.private) == ("waiting", True)
        assert " ".join(table.id) in user.screen()
        await user.press("escape")
        await user.sees("No tables yet")
        ben = connect(process.address).join("ben")
        ben.sit(table.id)
        ben.ready(table.id)
        await user.sees("Your turn")
        await user.press("x")
        await user.click("Leave (y)")
        await user.sees("›  Lobby")
        assert [result.won for result in ben.poll(table.id).table.results] == [False, True]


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
        await user.click("20 pairs")
        await user.sees("Watching · [red]ben[/b]'s turn")
        await user.press("enter")
        assert len(ben.history(code)) == 4
        board = "\n".join(user.screen().splitlines()[2:-2])
        assert not any(face.split()[-1] in board.split() for face in missed)
        ben.cancel(code)
        await user.sees("That table has been closed")


async def test_pairs_has_ticks_three_sounds_and_an_end_screen(visit, monkeypatch):
    heard = []
    monkeypatch.setattr(Speaker, "_play", lambda self, name, tune: heard.append(name))
    async with visit("ana") as user:
        await user.press("n")
        await user.sees("Who plays")
        await user.click("Pairs")
        await user.sees("Pictures")
        await user.press("enter")
        await user.sees("Time 0:00")
        [table], memory, expected = user.me.my_games(), PerfectMemory(), []
        for update in user.me.follow(table.id):
            memory.note(update.events)
            expected += [e["type"] for e in update.events if e["type"] in ("match", "miss")]
            await user.until(lambda so_far=expected: len(heard) == len(so_far))
            if update.waiting_on:
                last = user.me.move(table.id, flip(memory.choose(update.view["cards"])))
        assert heard == [*expected[:-1], "fanfare"]
        await user.sees("You win!")
        await user.sees(f"{last.view['attempts']} attempts")
        await user.sees("Your best yet, and 1st for 6 pairs!")
        await user.click("Moves")
        await user.sees("✓ a match")
        await user.press("escape")
        await user.click("Board")
        await user.until(lambda: user.screen().count("✓") == 12)
        assert not any(face in user.screen() for face in memory.seen.values())
        await user.press("m")
        await user.sees("Sound on")
        assert Speaker(bell=print).muted
        await user.press("e")
        await user.click("Play again (r)")
        await user.sees("Attempts 0")


async def test_a_refusal_is_shown_and_a_game_can_be_resumed_or_cancelled(visit):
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
        await user.pilot.pause(0.5)  # Or it would be taken for a doubled key.
        await user.press("enter")
        await user.sees("That card is already up")
        await user.press("question_mark")
        await user.sees("Every picture is on the table twice")


async def test_scores_open_on_the_default_size(visit):
    async with visit("ana") as user:
        code = user.me.create_table("wordmatch", {"pairs": 1}).id
        user.me.ready(code)
        user.me.move(code, flip(0))
        user.me.move(code, flip(1))
        await user.press("s")
        await user.sees("No games yet")
        await user.sees("● 8 pairs")
        await user.click("1 pair")
        await user.sees("100%")
        await user.click("Rankings")
        await user.sees("Rating")
        await user.click("This week")
        await user.sees("You are 1st on this list")


async def test_a_window_too_small_for_the_board_scrolls_with_the_cursor(visit):
    async with visit("ana", size=(50, 14)) as user:
        code = user.me.create_table("wordmatch", {"pairs": 20}).id
        user.me.ready(code)
        await user.click(code)
        await user.sees("Your turn")
        await user.press("up", "enter")
        await user.until(lambda: user.me.history(code))
        word = user.me.poll(code).view["cards"][35]["face"].split()[-1]
        await user.until(lambda: user.screen().count(word) >= 2)


async def test_a_game_that_began_unseen_is_not_resigned_without_asking(visit, process):
    ben = connect(process.address).join("ben")
    async with visit("ana") as user:
        code = user.me.create_table("pairs", min_seats=2).id
        user.me.ready(code)
        await user.press("g")
        await user.sees("▸ waiting")
        ben.sit(code)
        ben.ready(code)
        await user.press("x")
        await user.sees("Leaving resigns")
        assert ben.poll(code).table.status == "playing"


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


async def test_a_sign_in_is_saved_for_the_hall_that_gave_it(visit, process, launch):
    async with visit() as user:
        process.kill()
        launch.hall(port=process.port)
        await user.press(*"ana", "enter")
        await user.sees("ana in hall")
    async with visit("ana") as user:
        assert user.me.name == "ana"
