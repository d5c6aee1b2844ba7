"""What happens to a phone in a pocket, on a poor link, or in hasty hands."""

import re
import time

from playwright.sync_api import expect

from tests.support.memory import flip
from tests.support.processes import eventually
from tests.web.test_page import card


def test_old_tabs_leave_the_browsers_connections_to_the_newest(visit):
    ana = visit("ana")
    ana.me.ready(code := ana.me.create_table("pairs").id)
    ana.go(f"/t/{code}")
    pages = [ana.page, *(ana.page.context.new_page() for _ in range(3))]
    for page in pages[1:]:
        page.goto(f"{ana.base}/T/{code}/")
        expect(page.get_by_label("Card 1, face down")).to_be_visible()

    def next_poll(page):
        return page.wait_for_event("request", lambda it: "/api/poll" in it.url).post_data_json

    assert "wait" not in next_poll(ana.page)
    ana.me.move(code, flip(0))
    for page in pages:
        expect(page.get_by_label("Card 1, face down")).to_be_hidden()
    ana.page.get_by_role("heading").tap()
    assert any("wait" in next_poll(ana.page) for _ in range(2))


def test_a_seat_lost_while_locked_is_taken_again_but_not_one_given_up(visit, hall):
    ana, ben = visit("ana"), hall.join("ben")
    code = ben.create_table("pairs").id
    ana.tap("Sit down")
    ana.sees("I am ready")
    ana.page.clock.set_system_time(time.time() + 140)
    ana.me.leave(code)
    ana.sees("have sat down again")
    ana.sees("I am ready")

    ben.say(code, "hello")
    expect(ana.page.get_by_label("Chat, 1 new")).to_be_visible()
    ana.tap("Back to the lobby"), ana.tap("Your seat"), ana.tap("Leave")
    ana.sees("Start a game")
    ana.page.go_back(), ana.page.go_back()
    ana.sees("Watching")
    assert len(ben.poll(code).table.seats) == 1


def test_a_game_that_failed_to_load_is_tried_again_and_its_end_spares_a_message(visit, hall):
    ana, ben = visit("ana"), hall.join("ben")
    code = ben.create_table("pairs").id
    ana.me.sit(code), ana.me.ready(code), ben.ready(code)
    ana.page.route("**/games/pairs/game.css", lambda route: route.abort(), times=1)
    ana.go(f"/t/{code}")
    expect(card(ana, 0)).to_be_visible()
    assert ["game.css" in fault for fault in ana.faults] == [True]
    ana.faults.clear()
    ana.page.keyboard.press("ArrowRight")
    expect(card(ana, 0)).to_be_focused()

    ana.page.clock.install()
    ana.tap("Chat")
    ana.page.get_by_label("Your message").fill("good ga")
    ben.leave(code)
    ana.sees("Result")
    ana.page.clock.run_for(2500)
    expect(ana.page.get_by_label("Your message")).to_have_value("good ga")


def test_a_rematch_says_whom_it_waits_for_and_offers_others_no_seat(visit, hall):
    ana, ben, cy = hall.join("ana"), hall.join("ben"), visit("cy")
    ben.sit(code := ana.create_table("wordmatch", {"pairs": 1}).id)
    ana.ready(code), ben.ready(code), ana.move(code, flip(0)), ana.move(code, flip(1))
    again = ana.rematch(code)
    assert again.kept_for == ["ben"]
    cy.sees("Waiting for ben")
    expect(cy.page.get_by_text("Sit down")).to_be_hidden()
    cy.go(f"/t/{code}")
    cy.tap("Watch it")
    cy.sees("Kept for ben")
    assert ben.rematch(code).kept_for == []


def test_the_form_shows_a_wrong_field_and_fits_a_small_deck(visit):
    ana = visit("ana")
    ana.me.upload_deck("few", [("eins", "one"), ("zwei", "two")])
    ana.tap("Decks")
    ana.page.get_by_role("listitem").filter(has_text="few").get_by_text("Play").click()
    ana.page.get_by_text("More options").click()
    (field := ana.page.get_by_label("Show a miss")).fill("99999")
    ana.page.get_by_text("More options").click()
    ana.tap("Start")
    expect(field).to_be_focused()
    field.fill("0")
    ana.tap("Start")
    ana.page.wait_for_url(re.compile("/t/"))
    assert eventually(ana.me.my_games)[0].options["pairs"] == 2
