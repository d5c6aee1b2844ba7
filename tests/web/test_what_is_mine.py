"""The page has it from the hall who the player is, and which tables are theirs."""

import random
import re
from contextlib import suppress

from playwright.sync_api import expect

from gamenight.client import Refusal
from tests.support.any_game import some_move
from tests.support.memory import flip
from tests.support.processes import eventually

_STATE = "import('/static/store.js').then((store) => store.state)"


def played(first, second, **terms):
    """A game of one pair, which the first wins."""
    second.sit(code := first.create_table("wordmatch", {"pairs": 1}, **terms).id)
    first.ready(code), second.ready(code), first.move(code, flip(0)), first.move(code, flip(1))
    return code


def test_a_phone_is_not_taken_for_a_newcomer_who_has_its_old_name(visit, hall, process):
    ana, ben = visit("ana"), hall.join("ben")
    played(ana.me, ben)
    ana.page.goto("about:blank")
    process.host_runs("rename", name="ana", new_name="Anna")
    hall.join("ana").create_table("pairs", min_seats=2)
    ana.go("/")
    expect(ana.page.locator(".who")).to_have_text("Anna")
    ana.sees("Sit down")
    expect(ana.page.get_by_text("Your tables")).to_be_hidden()

    ana.tap("Scores")
    expect(ana.page.locator("tr.marked")).to_contain_text("Anna")
    process.host_runs("rename", name="ben", new_name="Benno")
    ana.sees("Benno")
    ana.tap("Account")
    process.host_runs("rename", name="Anna", new_name="Annie")
    expect(ana.page.get_by_role("heading", level=1)).to_have_text("Annie")
    ben.say(code := ben.create_table("pairs", min_seats=2).id, "hello")
    ana.go(f"/t/{code}")
    expect(ana.page.get_by_role("log")).to_have_text("Benno hello")
    process.host_runs("rename", name="Benno", new_name="Ben")
    expect(ana.page.get_by_role("log")).to_have_text("Ben hello")


def test_a_private_table_is_in_my_lobby_and_tells_me_when_it_starts(visit, hall, process):
    process.host_runs("announce", text="Pizza at eight")
    ben = hall.join("ben")
    code = ben.create_table("wordmatch", {"reveal_ms": 0}, private=True, min_seats=2).id
    ana = visit("ana", f"/t/{code}")
    ana.sees("Only people with its code or link")
    expect(ana.page.get_by_label("The link to this table")).to_have_value(f"{ana.base}/t/{code}")
    ana.sees("Pizza at eight")
    ana.tap("I am ready")
    ana.sees("Not ready after all")
    ana.check("private-room")
    ana.tap("Dismiss")
    expect(ana.page.get_by_text("Pizza at eight")).to_be_hidden()

    ana.tap("Back to the lobby")
    ana.sees("Private · 1 of 2 ready")
    ana.page.get_by_role("link", name="Pairs").click(), ana.tap("Medium")
    ana.sees("Attempts")
    ben.ready(code)
    ana.sees("Your game of Word Match has started")
    ana.check("started-elsewhere")
    ana.tap("Back to the lobby")
    for position in range(16):
        if ben.poll(code).waiting_on == [0]:
            ben.move(code, flip(position))
    expect(ana.page.locator("[data-table]").first).to_contain_text(re.compile(f"{code}.*Your turn"))
    ana.check("my-turn")


def test_someone_who_is_not_ready_takes_their_seat_with_them(visit, hall):
    ben, cy = hall.join("ben"), hall.join("cy")
    cy.sit(code := ben.create_table("pairs", min_seats=2).id)
    ana = visit("ana", f"/t/{code}")
    ana.sees("I am ready")
    ben.ready(code), cy.ready(code)
    ana.sees("2 of 3 ready")
    ana.tap("Back to the lobby")
    ana.sees("You were not ready, so you have left")
    assert [seat.name for seat in ben.poll(code).table.seats] == ["ben", "cy"]
    assert ben.poll(code).table.status == "playing"


def test_a_rematch_is_offered_only_while_someone_waits_and_can_be_declined(visit, hall):
    ana, ben = visit("ana"), hall.join("ben")
    code = played(ben, ana.me, private=True)
    ana.go(f"/t/{code}")
    again = ben.rematch(code).id
    ana.sees("ben is waiting for a rematch")
    ana.check("rematch")
    ben.leave(again)
    expect(ana.page.get_by_text("for a rematch")).to_be_hidden()

    ana.tap("Lobby")
    again = ben.rematch(code).id
    ana.sees(again)  # For up to a second, the lobby may still show the rematch before it.
    ana.sees("A rematch is waiting for you")
    ana.tap("No, thanks")
    expect(ana.page.get_by_text("Your tables")).to_be_hidden()
    assert ben.poll(again).table.declined == ["ana"]

    ben.leave(again)
    ana.go(f"/t/{played(ben, ana.me)}")
    ana.tap("Rematch"), ana.sees("Kept for ben")
    ben.decline_rematch(ana.table_code())
    ana.sees("ben does not want a rematch")
    ana.tap("Leave"), ana.sees("Start a game")
    assert ana.me.my_games(active=True) == []


def test_deleting_an_account_ends_on_the_first_screen_with_no_error(visit):
    ana = visit("ana", "/me")
    ana.page.get_by_text("Your data").click()
    ana.page.get_by_label("Your name, to be sure").fill("ana")
    ana.tap("Delete my account")
    ana.sees("Your account has been deleted.")
    ana.sees("What is your name?")
    expect(ana.page.get_by_role("alert")).to_be_hidden()


def test_someone_marked_away_is_warned_on_any_screen_and_again_the_next_time(visit, hall):
    ana, ben = visit("ana", "/me"), hall.join("ben")
    code = ben.create_table("wordmatch", {"pairs": 20, "reveal_ms": 0}, turn_seconds=1).id
    ana.me.sit(code), ana.me.ready(code), ben.ready(code)
    ana.go("/me")

    def play_until_ana_is(away):
        update = ben.poll(code)
        if update.table.seats[1].absent == away:
            return True
        if (turn := update.view["turn"]) == 0 or not away:
            with suppress(Refusal):  # The second may have run out.
                [ben, ana.me][turn].move(code, some_move("wordmatch", update.view, random))
        return False

    eventually(lambda: play_until_ana_is(away=True))
    ana.sees("You are marked as away in Word Match")
    ana.tap("Dismiss")
    eventually(lambda: play_until_ana_is(away=False))
    eventually(lambda: ana.page.evaluate(f"{_STATE}.then((it) => !it.lobby.you.seats[0].away)"))
    eventually(lambda: play_until_ana_is(away=True))
    ana.tap("Go there")
    ana.sees("You are marked as away. Make a move")
    ana.check("away")


def test_a_late_lobby_does_not_pull_me_back_to_a_game_that_i_saw_begin(visit):
    ana = visit("ana")
    code = ana.me.create_table("pairs").id
    ana.sees("Your tables")
    held = []
    ana.page.route("**/api/lobby", lambda route: held.append(route))
    ana.me.say(None, "hello")  # It ends the poll that is under way.
    eventually(lambda: ana.page.evaluate("1") and held)
    ana.tap("Your seat"), ana.tap("I am ready"), ana.sees("attempts")
    ana.tap("Back to the lobby"), ana.sees("Your tables")
    held[0].continue_()
    expect(ana.page.locator(f"[data-table='{code}']")).to_contain_text("Playing")
