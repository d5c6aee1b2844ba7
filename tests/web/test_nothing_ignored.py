"""A tap is carried out, seen to be waiting, or refused in sight. What is said covers nothing."""

import re

from playwright.sync_api import expect

from tests.support.memory_page import card
from tests.support.processes import eventually

WAITING = "Your move is waiting to be sent"


def at_a_game(visit):
    ana = visit("ana")
    ana.me.ready(code := ana.me.create_table("wordmatch", {"pairs": 20}).id)
    ana.go(f"/t/{code}")
    expect(card(ana, 0)).to_be_visible()
    return ana, code


def flipped(ana, code):
    return [move.action["position"] for move in ana.me.history(code)]


def test_a_move_made_offline_waits_in_sight_and_the_next_is_seen_not_to_be_sent(visit, process):
    ana, code = at_a_game(visit)
    place = card(ana, 0).bounding_box()
    process.kill()
    ana.sees("Reconnecting")
    card(ana, 3).tap()
    ana.sees(WAITING)
    ana.check("move-waiting")
    notice = ana.page.locator(".notice").bounding_box()
    assert notice["y"] + notice["height"] <= ana.page.locator(".stage").bounding_box()["y"]
    assert card(ana, 0).bounding_box() == place

    ana.page.touchscreen.tap(place["x"] + 9, place["y"] + 9)
    ana.sees("Not sent")
    card(ana, 1).focus(), ana.page.keyboard.press("Enter")
    ana.tap("Back to the lobby")
    ana.sees(WAITING)
    process.start()
    expect(ana.page.locator(".notice")).to_be_hidden()
    assert flipped(ana, code) == [3]
    ana.faults[:] = [fault for fault in ana.faults if not fault.endswith(".svg")]  # It was down.


def test_a_move_whose_answer_is_lost_locks_the_game_and_acts_once(visit):
    ana, code = at_a_game(visit)
    held = []
    ana.page.route("**/api/move", lambda route: held.append(route), times=1)
    card(ana, 2).tap()
    ana.sees(WAITING)
    expect(ana.page.locator(".stage")).to_have_attribute("aria-busy", "true")
    ana.me.call("move", **{k: v for k, v in held[0].request.post_data_json.items() if k != "token"})
    held[0].abort()
    expect(ana.page.locator(".notice")).to_be_hidden()
    card(ana, 5).tap()
    eventually(lambda: flipped(ana, code) == [2, 5])


def test_a_refusal_stands_beside_its_control_until_something_changes(visit, process):
    ana = visit("ana")
    process.host_runs("mute", name="ana")
    ana.page.get_by_label("Your message").fill("hello")
    ana.tap("Send")
    refusal = ana.page.locator(".chat form").get_by_role("alert")
    expect(refusal).to_have_text("The host has muted you.")
    expect(refusal).to_be_in_viewport(ratio=1)
    ana.check("refused")
    expect(ana.page.get_by_label("Your message")).to_have_value("hello")
    ana.page.get_by_label("Your message").fill("hell")
    expect(refusal).to_be_hidden()


def test_a_double_tap_cancels_nothing_and_the_daily_says_what_it_costs(visit):
    ana = visit("ana")
    ana.me.ready(code := ana.me.create_table("formform", {"level": "daily"}).id)
    ana.go(f"/t/{code}")
    ana.tap("Menu")
    ana.page.clock.install()
    ana.page.clock.pause_at(ana.page.evaluate("Date.now() / 1000 + 1"))
    ana.tap("Cancel the game")
    ana.sees("Cancelling spends it")
    expect(ana.page.get_by_role("button", name="Yes, cancel it")).to_be_disabled()
    ana.page.touchscreen.tap(180, 100)
    ana.page.clock.resume()
    ana.tap("Yes, cancel it")
    ana.sees("Start a game")
    assert ana.me.my_games(active=True) == []
    expect(ana.page.get_by_text(re.compile("has been closed"))).to_be_hidden()


def test_a_seat_that_was_walked_away_from_is_not_taken_later_and_ready_takes_a_double_tap(
    visit, hall
):
    ana, ben = visit("ana"), hall.join("ben")
    code = ben.create_table("pairs", min_seats=2).id
    ana.sees("Sit down")
    ana.page.route("**/api/{sit,step_away}", lambda route: route.abort())
    with ana.page.expect_request("**/api/sit"):
        ana.tap("Sit down")
    ana.tap("Back to the lobby")
    with ana.page.expect_response("**/api/step_away"):
        ana.page.unroute_all()
    assert ben.poll(code).seq == 1

    ana.tap("Sit down")
    ana.sees("I am ready")
    # The same moment for both, however slow this machine is.
    ana.page.evaluate("window.tap = new MouseEvent('click', { bubbles: true })")
    for words in ("I am ready", "Not ready after all"):
        ana.page.get_by_role("button", name=words).evaluate("it => it.dispatchEvent(tap)")
        expect(ana.page.locator("[data-busy]")).to_have_count(0)
    assert ben.poll(code).table.seats[1].ready
