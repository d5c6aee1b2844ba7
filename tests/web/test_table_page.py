"""What the page does at any game's table: loading the game, its end, and a rematch."""

from playwright.sync_api import expect

from tests.support.memory import flip
from tests.support.memory_page import card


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
    ana.sees("Game over")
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
    cy.tap("Watch the rematch")
    cy.sees("Kept for ben")
    assert ben.rematch(code).kept_for == []
