"""The example game's page and its terminal screen, at one table."""

import pytest
from playwright.sync_api import expect

from gamenight.client.saved import signed_in
from tests.support.plugins import EXAMPLE, installed


@pytest.fixture(scope="module", autouse=True)
def example(tmp_path_factory):
    with installed(EXAMPLE, tmp_path_factory.mktemp("example")):
        yield


def test_a_phone_plays_a_terminal(visit, process, hall, terminal):
    ben = signed_in(hall, "ben", "")
    screen = terminal("play", "--server", process.address, "--name", "ben")
    ana = visit("ana")
    screen.shows("ben in hall")
    code = ben.create_table("connectfour").id
    screen.click(code)
    ana.go(f"/t/{code}")
    ana.tap("I am ready")
    screen.shows("ana .*✓ ready")
    screen.press("r")
    screen.shows("Your turn")
    screen.press("Left", "Enter")
    for turn in range(1, 4):
        ana.sees("Your turn")
        ana.page.get_by_role("button", name="Column 7").tap()
        screen.shows(rf"(?s)(▀▄▄▀.*){{{turn}}}Your turn")
        screen.click("▄██▄")
        ana.page.get_by_role(
            "button", name="Column 3: solid disc" + ", solid disc" * turn
        ).wait_for()
        if turn == 2:
            ana.check("connect-four")
    screen.shows("You win")
    ana.sees("ben wins")
    assert ben.poll(code).view["board"] == [[], [], [0] * 4, [], [], [], [1] * 3]
    assert [line.name for line in hall.rankings("connectfour")] == ["ben", "ana"]


def test_it_brings_its_own_words(visit, hall):
    ana, ben = visit("ana"), hall.join("ben")
    code = ben.create_table("connectfour").id
    ana.me.sit(code), ben.ready(code), ana.me.ready(code)
    ana.page.evaluate("localStorage.language = JSON.stringify('de')")
    ana.go(f"/t/{code}")
    column = ana.page.get_by_role("button", name="Spalte 1: ")
    column.tap(force=True)
    expect(ana.page.locator(".four-note")).not_to_be_empty()
    for player in [ben, ana.me] * 3 + [ben]:
        player.move(code, {"type": "drop", "column": int(len(ben.history(code)) == 6)})
    expect(column).to_have_accessible_name("Spalte 1: " + ", ".join(["voller Stein, Ring"] * 3))
    column.tap()
    ana.sees("Diese Spalte ist voll.")
