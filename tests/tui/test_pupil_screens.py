"""A pupil's way in by their card, their assignments, and a lesson for one class."""

from datetime import date, timedelta

from gamenight.client import connect
from gamenight.client.saved import SavedSignIns
from gamenight.tui.app import GamenightApp
from tests.support.classes import ANIMALS, add_deck
from tests.support.memory import flip
from tests.support.processes import one_clear_line, run
from tests.support.tui import User, signed_in
from tests.support.wordrace import meanings, reply


def code_of(process, class_name, name):
    return process.host_runs("add_pupils", class_name=class_name, pasted=name)["pupils"][0]["code"]


async def test_a_child_comes_in_by_card_and_leaves_nothing_behind(visit, process):
    code, hall = code_of(process, "3b", "Zoë Klein"), connect(process.address)
    async with visit() as user:
        await user.sees("The code on your card")
        await user.press("enter")
        await user.sees("Type your name")
        await user.press(*"zoe", "enter", "2", "enter")
        await user.sees("That is not the code")
        await user.press(*code)
        await user.sees(code)
        await user.press("enter")
        await user.sees("Lobby · 3b")
        assert [one.name for one in hall.lobby().players] == ["Zoë Klein"]
        await user.press("a")
        await user.sees("the code on your card lets you in")
        await user.press("enter")
        await user.click("Here")
        await user.click("I have no card")
        assert SavedSignIns(hall.info().id).all() == []
        await user.sees("to be a guest")
        await user.press(*"zoe 22222222", "enter")
        await user.sees("That is not the code")
        await user.press("ctrl+u", *"zoë klein", "enter")
        await user.sees("is a pupil's")
        await user.press(*process.host_runs("let_in", name="Zoë Klein")["code"], "enter")
        await user.sees("Lobby · 3b")


async def test_a_lesson_keeps_others_out_only_while_it_lasts(visit, process):
    code_of(process, "3b", "Mia")
    token = signed_in(process, "ana").token
    async with visit("ana") as user:
        process.host_runs("start_lesson", class_name="3b", only=True)
        await user.sees("Only the class 3b")
        await user.sees("A lesson for 3b")
        assert "guest" not in user.screen() and "no card" not in user.screen()
        process.host_runs("end_lesson")
        await user.until(lambda: "3b" not in user.screen())
        await user.click("ana")
        await user.sees("ana in hall")
        assert user.me.token == token
    process.host_runs("start_lesson", class_name="3b", only=True)
    wall = GamenightApp([("", connect(process.address))], wall=lambda hall: None)
    async with wall.run_test() as pilot:
        await User(wall, pilot).sees("3b: sign in with your card")
        wall.workers.cancel_all()
    process.host_runs("password", password="sesame")
    assert "Only the class 3b" in one_clear_line(run("lobby", "--server", process.address))


async def test_assignments_head_the_lobby_and_move_with_each_game(visit, process):
    hall = connect(process.address)
    for class_name, name in [("4a", "Tom"), ("3b", "Mia")]:
        me = hall.join_as_pupil(name, code_of(process, class_name, name))
        me.ready(table := me.create_table("wordmatch", {"pairs": 1}).id)
        me.move(table, flip(0)), me.move(table, flip(1))
    SavedSignIns(hall.info().id).save(me.name, me.token)
    me.upload_deck("own", ANIMALS, private=True)
    async with visit("Mia") as user:
        await user.press("s")
        await user.sees("You are 1st")
        assert "Scores · 3b" in user.screen() and "Tom" not in user.screen()
        await user.press("escape")
        for name, days in [("animals", -3), ("own", 0), *((f"week {n}", n) for n in range(1, 19))]:
            add_deck(process.data, name, ANIMALS if days < 0 else [("eins", "one")])
            due = (date.today() + timedelta(days)).isoformat()
            process.host_runs("assign", class_name="3b", deck=name, due=due)
        for text in ("assignments (20)", "▸ animals", "was due", "in the way", "Start a game"):
            await user.sees(text)
        await user.press("down", "enter")
        await user.sees("Remove it in Decks")
        await user.press("up", "r")
        await user.sees("1-4 choose")
        [table] = me.my_games(active=True)
        assert (table.options["deck"], table.options["review"], table.private) == (
            "animals",
            True,
            True,
        )
        while (update := me.poll(table.id)).table.status == "playing":
            if asked := update.view["question"]:
                me.move(table.id, reply(asked, meanings(ANIMALS)[asked["prompt"]]))
            else:
                me.poll(table.id, update.seq, 1)
        user.app.back_to_lobby()
        await user.sees("▸ week 1")
        await user.press(*["up"] * 5)  # Round by the buttons and the two pickers.
        await user.sees("6 of 6 practised")
