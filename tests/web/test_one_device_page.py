"""Several people at one browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import NASTY
from tests.support.plugins import EXAMPLE, installed
from tests.support.processes import eventually

TABLET = {"width": 1024, "height": 768}
DOUBLE_TAP_MS = 550


@pytest.fixture(scope="module", autouse=True)
def example(tmp_path_factory):
    with installed(EXAMPLE, tmp_path_factory.mktemp("example")):
        yield


def start(visitor, game, options, *guests):
    code = visitor.me.create_table(game, options).id
    for name in guests:
        visitor.me.add_guest(code, name)
    visitor.me.ready(code)
    visitor.go(f"/t/{code}")
    return code


def test_a_parent_seats_a_child_and_the_turn_passes_to_the_end_and_a_rematch(visit):
    ana = visit("ana", scheme="light")
    page, to_move = ana.page, ana.page.locator(".to-move")
    ana.go(f"/t/{ana.me.create_table('connectfour').id}")
    ana.tap("Add a player on this device")
    page.get_by_label("Their name").fill("Ana")
    ana.tap("Add the player")
    ana.sees("Someone at this table is called Ana already.")
    page.get_by_label("Their name").fill(NASTY)
    ana.check("guest-name")
    ana.tap("Add the player")
    ana.sees("(on this device)")
    ana.check("guest-seated")
    ana.tap("Start")
    for turn, column in enumerate([1, 2, 3, 2, 3, 2, 3, 2]):
        expect(to_move).to_have_text(NASTY if turn % 2 else "ana")
        if turn == 3:
            page.reload()
            expect(to_move).to_have_text(NASTY)
            ana.check("guest-turn")
        page.get_by_role("button", name=f"Column {column}").tap()
    expect(page.get_by_role("heading", name=f"{NASTY} wins")).to_be_visible()
    ana.sees("A game with guests enters no leaderboard")
    ana.check("guest-result")
    ana.tap("Rematch")
    expect(to_move).to_have_text(NASTY)

    ana.go("/new?game=pairs")
    ana.tap("Two on this device")
    page.get_by_role("button", name="Small").click()
    assert [seat.name for seat in ana.me.poll(ana.table_code()).table.seats] == ["ana", NASTY]


def test_a_rack_shows_only_between_its_players_tap_and_their_move(visit):
    ana = visit("ana")
    page, rack = ana.page, ana.page.locator(".scr-rack")
    code = start(ana, "scrabble", {}, "Mia")

    def take(name, seat):
        button = page.get_by_role("button", name=f"Pass to {name}")
        expect(button).to_be_focused()
        expect(rack).to_have_count(0)
        page.wait_for_timeout(DOUBLE_TAP_MS)
        button.tap() if seat else page.keyboard.press("Enter")
        expect(button).to_be_hidden()
        letters = ana.me.poll(code, seat=seat).view["rack"].replace("?", "")
        assert sorted(re.findall("[A-Z]", rack.inner_text())) == sorted(letters.upper())

    take("ana", 0)
    ana.tap("Pass")
    ana.tap("Yes, pass")
    ana.sees("Pass to Mia")
    ana.check("pass-to")
    take("Mia", 1)
    ana.check("passed")
    page.reload()
    take("Mia", 1)
    ana.tap("Menu")
    ana.tap("Go on without Mia")
    ana.tap("Yes, go on")
    ana.sees("Mia resigned")


def test_four_fingers_slap_at_once_each_at_their_own_edge(visit):
    ana = visit("ana")
    page = ana.page
    code = start(ana, "ratscrew", {"pace": "lockstep", "flip_ms": 0}, "Mia", "Leo", "Zoe")
    expect(page.locator(".rat-felt")).to_have_attribute("data-flip", "1")
    ana.check("four-edges")
    touch, fingers = page.context.new_cdp_session(page), []
    for seat, pad in enumerate(page.locator(".rat-pad").all()):
        box = pad.bounding_box()
        fingers.append({"id": seat, "x": box["x"] + 30, "y": box["y"] + 30})
    # Two land together, and the others while those are still down.
    for down in (2, 3, 4):
        touch.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers[:down]}
        )
        page.wait_for_timeout(80)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    eventually(lambda: len(ana.me.history(code)) == 4)
    times = {move.seat: move.action["reaction_ms"] for move in ana.me.history(code)}
    assert abs(times[0] - times[1]) < 20 and times[1] + 50 < times[2] < times[3] - 50
    expect(page.locator(".rat-felt")).to_have_attribute("data-flip", "2")
    page.set_viewport_size(TABLET)
    ana.check("four-edges-tablet")
    page.keyboard.press("p")
    eventually(lambda: len(ana.me.history(code)) == 5)
    assert ana.me.history(code)[-1].seat == 1
