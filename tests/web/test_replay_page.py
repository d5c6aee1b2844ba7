"""Replays in a browser."""

import re

from playwright.sync_api import expect

from tests.support.memory import flip
from tests.support.memory_page import card

DOWN = re.compile("face down")


def test_a_slider_goes_through_a_game_both_ways_and_it_plays_by_itself(visit):
    ana = visit("ana")
    ana.me.ready(code := ana.me.create_table("wordmatch", {"pairs": 1}).id)
    ana.me.move(code, flip(1)), ana.me.move(code, flip(0))
    ana.go(f"/t/{code}")
    ana.sees("Run of wins: 1")
    ana.tap("Replay")
    ana.sees("0 / 2")
    for step, down in [("2", 0), ("1", 1), ("0", 2)]:
        ana.page.get_by_role("slider").fill(step)
        expect(ana.page.get_by_role("button", name=DOWN)).to_have_count(down)
    ana.tap("One step on")
    expect(card(ana, 1)).not_to_have_accessible_name(DOWN)
    ana.check("replay")
    ana.tap("Play the replay")
    ana.sees("Game over")


def test_a_rack_is_shown_from_its_own_seat_only_and_not_while_it_is_secret(visit, hall):
    ana, ben = visit("ana"), hall.join("ben")
    ana.me.sit(code := ben.create_table("scrabble").id)
    ana.me.ready(code), ben.ready(code)
    ana.go(f"/replay/{code}")
    seen_by, rack = ana.page.get_by_label("As seen by"), ana.page.locator(".scr-rack")
    ana.sees("0 / 0")
    expect(rack).to_be_hidden()
    seen_by.select_option(label="ben")
    ana.sees("still secret")
    expect(seen_by).to_have_value("")
    seen_by.select_option(label="ana")
    expect(rack).to_be_visible()
    ana.check("replay-scrabble")
