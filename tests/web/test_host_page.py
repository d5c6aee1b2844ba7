"""The host's page: a lesson, an evening, and what else the console does."""

import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from gamenight.client import Refusal, connect
from tests.support.browser import DESKTOP, NASTY, PHONE
from tests.support.desktop import OpenedHall
from tests.support.http import fetch
from tests.support.processes import eventually
from tests.support.wordrace import meanings, reply

WORDS = [("der Hund", "dog"), ("die Katze", "cat"), ("das Pferd", "horse"), ("die Kuh", "cow")]
COUNT_CLICKS = "window.clicks = 0; addEventListener('pointerdown', () => clicks++, true)"


@pytest.fixture
def process(home):
    return OpenedHall(home)


@pytest.fixture
def open_host(visit, process):
    path = process.link.removeprefix(process.url)
    return lambda size=DESKTOP: visit(path=path, size=size, scheme="light")


def contest_of(player):
    return player.call("contest", contest=player.call("contests")[0]["id"])


def master_the_words(player):
    table, known = contest_of(player)["your_table"], meanings(WORDS)
    for _ in range(10 * len(WORDS)):
        if question := player.poll(table).view["question"]:
            player.move(table, reply(question, known[question["prompt"]]))


def tap_person(host, name):
    host.page.get_by_role("button", name=name).first.click()


def downloaded(host, button):
    with host.page.expect_download() as download:
        host.tap(button)
    return download.value.path()


def test_a_pasted_list_becomes_a_lesson_that_survives_a_latecomer_a_lost_phone_and_a_kill(
    open_host, visit, hall, process
):
    page = (host := open_host()).page
    host.sees("A vocabulary lesson")
    assert "#" not in page.url
    page.evaluate(COUNT_CLICKS)
    page.get_by_label("Paste or type your list").click()
    page.keyboard.insert_text("\n".join(" - ".join(pair) for pair in WORDS))
    host.sees("4 cards found.")
    host.check("host-plan")
    host.tap("Let them in")
    host.sees("Waiting for players")
    with page.context.expect_page() as wall:
        host.tap("Open the wall")
    wall = wall.value
    pupils = [hall.join(name) for name in [NASTY, *(f"Pupil {n}" for n in range(2, 29))]]
    host.sees("28 players are in")
    expect(wall.get_by_text("Pupil 28")).to_be_visible()
    host.tap("Start round 1")
    host.sees("0 of 28 finished")
    assert page.evaluate("clicks") <= 6
    assert {len(table["seats"]) for table in contest_of(pupils[0])["tables"]} == {1}

    master_the_words(pupils[1])
    late = visit("Latecomer")
    expect(late.page.get_by_role("group", name="Answers")).to_be_visible()
    host.sees("1 of 29 finished")
    host.check("host-race")

    process.host_runs("password", password="sesame")
    tap_person(host, "Pupil 7")
    host.tap("Let them back in")
    link = page.get_by_label("The link").input_value()
    host.check("host-let-in")
    host.tap("Close")
    phone = visit(path=link.removeprefix(host.base))
    expect(phone.page.get_by_label("What is your name?")).to_be_hidden()
    saved = "Object.entries(localStorage).find(([key]) => key.startsWith('sign-ins'))?.[1] ?? ''"
    eventually(lambda: "Pupil 7" in phone.page.evaluate(saved))
    phone.page.wait_for_url(f"**/t/{contest_of(pupils[6])['your_table']}")
    phone.page.close()

    process.kill()
    host.sees("Reconnecting")
    process.start()
    page.reload()
    host.sees("1 of 29 finished")
    assert page.evaluate("localStorage['wall-password']") == '"sesame"'
    assert page.evaluate(saved) == ""
    host.tap("End the round")
    host.tap("Start round 2")
    host.sees("0 of 10 finished")
    host.tap("End the round")
    host.tap("Start round 3")
    host.sees("Round 3 of 3")
    with connect(process.address, hall_password="sesame") as again:
        master_the_words(again.resume(pupils[1].token))
        host.tap("End the round and show the winner")
        host.sees("Pupil 2 wins")
        host.check("host-winner")
        assert len(contest_of(again.resume(late.me.token))["standings"]) == 29
    for screen in (wall, late.page):
        expect(screen.locator(".podium")).to_contain_text("Pupil 2")
    assert "Latecomer" in downloaded(host, "Save as a spreadsheet").read_text("utf-8")
    host.tap("Start afresh")
    host.sees("What shall we play?")


def test_a_swiss_evening_of_twelve_is_run_from_a_phone(open_host, visit, hall):
    page = (host := open_host(PHONE)).page
    page.get_by_role("radio", name="A games evening").click()
    page.get_by_role("button", name="Round 3").click()
    host.tap("Scrabble")
    page.get_by_label("Minutes").fill("7")
    host.check("host-round")
    host.tap("Save")
    page.reload()
    host.tap("Let them in")
    host.sees("Waiting for players")
    players = {name: hall.join(name) for name in (f"Guest {letter}" for letter in "ABCDEFGHIJKL")}
    champion, played, met = players["Guest A"], [], set()
    for number in (1, 2, 3):
        host.tap(f"Start round {number}")
        host.sees("0 of 6 finished")
        contest = contest_of(champion)
        played.append((contest["latest"]["game"], contest["latest"]["minutes"]))
        if number == 1:
            page.get_by_role("button", name=re.compile("Guest A.* on the wall")).click()
            eventually(lambda: contest_of(champion)["shown_table"] == contest["your_table"])  # noqa: B023
            host.check("host-tables")
        for table in contest["tables"]:
            names = frozenset(seat["name"] for seat in table["seats"])
            met.add(names)
            players[max(names)].leave(table["id"])
    host.sees("The final places")
    first = contest_of(champion)["standings"][0]  # Two of twelve may be unbeaten.
    expect(page.get_by_role("heading", level=1)).to_contain_text(first["name"])
    expect(visit(path="/wall", size=DESKTOP).page.locator(".podium")).to_contain_text(first["name"])
    assert first["points"] == contest_of(champion)["you"]["points"] == 3
    assert played == [("pairs", 5), ("formform", 5), ("scrabble", 7)] and len(met) == 18

    host.tap("Correct a result")
    page.get_by_role("spinbutton", name="Guest A").fill("2")
    host.check("host-correction")
    host.tap("Save")
    eventually(lambda: contest_of(champion)["you"]["points"] == 2.5)
    host.tap("3")
    eventually(lambda: contest_of(champion)["top"] == 3)
    host.tap("Add a round"), host.tap("Save"), host.tap("I play too")
    host.sees("Open my game")
    assert len(contest_of(champion)["standings"]) == 13
    page.get_by_text("More options").click()
    host.tap("Throw it away")
    page.get_by_role("dialog").get_by_role("button", name="Throw it away").click()
    host.sees("What shall we play?")
    assert champion.call("contests") == []


def test_the_rest_of_the_console_is_there_for_the_host_alone(open_host, visit, hall, process, home):
    ana, ben = hall.join("ana"), hall.join("ben")
    ana.upload_deck("pets", WORDS)
    stranger = visit(path="/host#not-a-code")
    stranger.sees("That link has been used")
    stranger.check("host-locked")
    for path in ("/admin/backup", "/admin/load"):
        assert fetch(process.url + path, "POST", ana.token, b"{}")[0] == 401
    page = (host := open_host(PHONE)).page
    confirm = lambda name: (  # noqa: E731
        page.get_by_role("button", name=name).last.click(),
        page.get_by_role("dialog", name="Are you sure?").get_by_role("button", name=name).click(),
    )

    host.tap("Tables"), host.tap("New table"), host.tap("Open the table")
    host.sees("Start all")
    host.tap("People")
    for name in ("ana", "ben"):
        tap_person(host, name)
        page.get_by_role("button", name="Seat at").click()
        expect(page.get_by_role("button", name="Seat at")).to_be_hidden()
        host.tap("Close")
    tap_person(host, "ben")
    page.get_by_role("switch", name="May chat").click()
    page.get_by_label("Name", exact=True).fill("ana")
    host.tap("Rename")
    host.sees("The name ana is taken.")
    host.check("host-person")
    host.tap("Close")
    with pytest.raises(Refusal, match="muted"):
        ben.say(None, "hello")

    host.tap("Tables"), host.tap("Start all")
    page.get_by_role("button", name="Playing").click()
    record = downloaded(host, "Save the game to a file")
    confirm("Throw it away")
    host.sees("No tables are open.")
    page.locator("[type=file]").set_input_files(__file__)
    host.sees("That file is not a saved game")
    page.locator("[type=file]").set_input_files(record)
    host.sees(json.loads(record.read_text("utf-8"))["table"]["id"])
    host.check("host-table-list")

    host.tap("Decks")
    confirm("Edit")
    page.get_by_label("Back of card 1").fill("hound")
    host.tap("Save the deck")
    host.sees("New deck")
    host.check("host-decks")
    assert ana.call("deck", name="pets")[0]["back"] == "hound"

    host.tap("Hall")
    page.get_by_role("switch", name="Scrabble").click()
    page.get_by_label("Announcement").fill(NASTY)
    page.keyboard.press("Enter")
    host.sees("Take it away")
    eventually(lambda: "scrabble" not in ana.lobby().games)
    assert ana.lobby().announcement.text == NASTY
    host.check("host-hall")
    assert any(
        "pets" in name
        for name in zipfile.ZipFile(downloaded(host, "A backup of the hall")).namelist()
    )
    confirm("Close the hall")
    host.sees("The hall is closed")
    eventually(lambda: not home.halls())
