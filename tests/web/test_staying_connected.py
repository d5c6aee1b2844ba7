"""The page keeps up with the hall through reloads, restarts, a locked phone and many tabs."""

import re
import time

from playwright.sync_api import expect

from gamenight.client.saved import signed_in
from tests.support.memory import PerfectMemory, flip
from tests.support.memory_page import card
from tests.support.processes import eventually


def test_a_phone_plays_a_terminal_and_keeps_its_seat_through_a_reload_and_a_restart(
    visit, process, hall, terminal
):
    screen = terminal("play", "--server", process.address, "--name", "ben")
    screen.shows("ben in hall")
    ben = signed_in(hall, "ben", "")
    code = ben.create_table("wordmatch", {"pairs": 2, "reveal_ms": 0}, min_seats=2).id
    screen.click(code)
    ana = visit("ana", f"/t/{code.lower()}")
    ana.tap("I am ready")
    screen.shows("ana .*✓ ready")
    screen.press("r")
    tops = enumerate(screen.shows("(?s)╔.*╭.*╭.*╭.*Your turn").string.split("\n"))
    places = [(top.start() + 3, row + 2) for row, line in tops for top in re.finditer("[╭╔]", line)]
    screen.press("Enter")
    face = eventually(lambda: ben.poll(code).view["cards"][0].get("face"))
    expect(card(ana, 0)).to_contain_text(face)
    ana.page.reload()
    expect(card(ana, 0)).to_contain_text(face)
    process.kill()
    ana.sees("Reconnecting")
    process.start()
    expect(ana.page.get_by_text("Reconnecting")).to_be_hidden()
    eventually(lambda: "Connection lost" not in screen.screen())
    memory = PerfectMemory("german")
    while (update := ben.poll(code)).table.status == "playing":
        memory.note(update.events)
        position = memory.choose(update.view["cards"])
        if update.waiting_on == [1]:
            card(ana, position).tap()
        else:
            screen.click_at(*places[position])
        flips = sum(event["type"] == "flip" for event in update.events)
        eventually(lambda flips=flips: len(ben.history(code)) > flips)
    screen.shows("Result")
    ana.tap("Rematch")
    screen.shows("(?i)rematch")
    ana.sees("Waiting for ben")


def test_a_locked_phone_catches_up_when_it_is_unlocked(visit, hall):
    ana, ben = visit("ana"), hall.join("ben")
    code = ben.create_table("wordmatch", {"reveal_ms": 0}, min_seats=2).id
    ana.me.sit(code), ana.me.ready(code), ben.ready(code)
    ana.go(f"/t/{code}")
    ana.sees("ben's turn")
    tools = ana.page.context.new_cdp_session(ana.page)
    ana.page.context.set_offline(True)
    tools.send("Page.setWebLifecycleState", {"state": "frozen"})
    for position in range(16):
        if ben.poll(code).waiting_on == [0]:
            ben.move(code, flip(position))
    tools.send("Page.setWebLifecycleState", {"state": "active"})
    ana.page.context.set_offline(False)
    ana.sees("Your turn")
    card(ana, 15).tap()
    eventually(lambda: ben.poll(code).view["cards"][15]["state"] == "up")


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
    ana.tap("I am ready"), ana.sees("Not ready after all")
    ana.tap("Back to the lobby"), ana.tap("Your seat"), ana.tap("Leave")
    ana.sees("Start a game")
    ana.page.go_back(), ana.page.go_back()
    ana.sees("Watching")
    assert len(ben.poll(code).table.seats) == 1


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
