"""A player's part in a contest."""

import re

from playwright.sync_api import expect

from tests.support.browser import NASTY
from tests.support.contests import PAIRS, RACE
from tests.support.memory_page import play_to_the_end

WORDS = {"game": "wordrace", "options": {"look": True}, "table_size": 1, "minutes": 3}


def test_a_pupil_is_led_through_a_lesson_without_a_tap(visit, process, hall):
    host = hall.resume(process.host_runs("own_player")["token"])
    code = host.call("create_contest", title=NASTY, rounds=[WORDS, RACE], everyone=True)["id"]
    ana = visit("ana")
    ana.sees("You are in, ana!")
    ana.sees("The words of this game")
    ana.check("contest-waiting")

    ana.tap("Scores")
    host.call("start_round", contest=code)
    first = ana.table_code()
    expect(ana.page.get_by_role("timer")).to_have_text(re.compile(r"[23]:\d\d left"))
    ana.check("contest-table")
    ana.go("/decks")
    assert ana.table_code() == first
    ben = visit("ben")
    assert ben.table_code() != first

    host.call("end_round", contest=code)
    host.call("correct_result", contest=code, places={"ben": 1, "ana": 2})
    ana.sees("Back to the contest")
    expect(ana.page.get_by_role("button", name=re.compile("Play again|Practise"))).to_be_hidden()
    ben.page.wait_for_url(f"**/c/{code}")
    ben.sees("Next: Pairs")
    expect(ben.page.get_by_role("heading", name="Your place")).to_contain_text("1st")
    ben.check("contest-between")

    host.call("start_round", contest=code)
    play_to_the_end(ben, ben.table_code())
    expect(ben.page.get_by_role("dialog")).to_have_accessible_name("Game over")
    ben.tap("Back to the contest")
    ben.sees("Waiting for the others")
    ben.tap("Watch a table")
    expect(ben.page.get_by_role("link", name="Watch")).to_have_count(1)
    ben.check("contest-in-play")

    ana.sees("Pairs")
    ana.tap("Menu"), ana.tap("Leave the game")
    ana.sees("You stay in the contest")
    ana.tap("Yes, resign")
    expect(ana.page.locator(".podium .rank-1")).to_contain_text("ben")
    ana.check("contest-finished")
    with ana.page.expect_download() as download:
        ana.tap("Save the standings as CSV")
    assert "ben" in download.value.path().read_text("utf-8").splitlines()[1]
    ana.tap("My games"), ana.tap("Contests"), ana.sees(NASTY)
    ana.check("contests")


def test_an_organiser_joins_from_the_lobby_and_runs_a_knockout(visit, hall):
    ana = visit("ana")
    code = ana.me.call("create_contest", title="Cup", rounds=[PAIRS], format="knockout")["id"]
    ana.sees("Starting soon")
    ana.check("lobby-with-a-contest")
    ana.page.get_by_role("listitem").get_by_role("button", name="Join").click()
    ana.tap("Start round 1")
    ana.sees("at least 2")
    ben = visit("ben", f"/c/{code}")
    ben.sees("You are in, ben!")
    ben.tap("Leave the contest"), ben.tap("Yes, leave")
    ben.sees("1 player")
    ben.page.reload()
    ben.sees("1 player"), ben.tap("Join"), ana.sees("2 players")

    ana.tap("Start round 1")
    assert ana.table_code() == ben.table_code()
    ana.tap("Back to the contest"), ana.tap("End the round"), ana.tap("Yes, end it")
    ana.sees("A draw. You play each other again.")
    ana.me.call("cancel_contest", contest=code)
    ana.sees("There is no contest")
