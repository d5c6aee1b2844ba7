"""A pupil's way in by their card, their assignments, and a lesson for one class."""

from datetime import date, timedelta

from playwright.sync_api import expect

from gamenight.web.catalogues import Catalogues
from gamenight.web.page import STATIC
from tests.support.browser import NASTY
from tests.support.classes import ANIMALS, add_deck
from tests.support.http import fetch
from tests.support.memory import flip
from tests.support.wordrace import meanings, reply


def cards_of(process, class_name, *names):
    process.host_runs("add_pupils", class_name=class_name, pasted="\n".join(names))
    return {card["name"]: card for card in process.host_runs("cards", class_name=class_name)}


def type_card(visitor, name, code):
    visitor.page.get_by_label("What is your name?").fill(name)
    visitor.page.get_by_label("The code on your card").fill(code)
    visitor.tap("Play")


def is_in_as(visitor, name):
    expect(visitor.page.locator(".who")).to_have_text(name)


def test_a_tablet_goes_from_child_to_child_and_no_account_is_made(visit, process, hall):
    cards = cards_of(process, "3b", "Zoë Klein", "Ben Roth")
    tablet = visit()
    page, code = tablet.page, tablet.page.get_by_label("The code on your card")
    expect(code).to_have_attribute("inputmode", "numeric")
    tablet.check("pupil-door")
    page.get_by_label("What is your name?").fill("zoe"), page.keyboard.press("Enter")
    expect(code).to_be_focused()
    type_card(tablet, "zoe", "2222 2222")
    tablet.sees("That is not the code")
    type_card(tablet, "zoey", cards["Zoë Klein"]["code"])
    tablet.sees("No pupil is called zoey")
    tablet.tap("I have no card")
    page.get_by_label("What is your name?").fill("zoe 2222-2222"), tablet.tap("Play")
    tablet.sees("That is not the code")
    tablet.tap("I have a card")
    type_card(tablet, "zoe", cards["Zoë Klein"]["code"].replace("-", ""))
    is_in_as(tablet, "Zoë Klein")
    assert [one.name for one in hall.lobby().players] == ["Zoë Klein"]
    tablet.tap("Account")
    tablet.sees("Your card lets you in")
    expect(page.get_by_text("Set a password")).to_be_hidden()
    tablet.check("pupil-account")
    tablet.tap("Sign out")
    expect(code).to_have_value("")

    for name in ("Zoë Klein", "Ben Roth", "Ben Roth"):
        with page.expect_response("**/api/join_by_link"):
            tablet.go(cards[name]["link"])
        is_in_as(tablet, name)
        assert page.url == tablet.base + "/"
    tablet.tap("Account")
    tablet.sees("Signed in on 1 device")
    tablet.tap("Sign out")
    tablet.sees("You have signed out")
    page.reload()
    tablet.tap("I have no card")
    expect(page.get_by_text("Go on as")).to_have_count(0)
    page.get_by_label("What is your name?").fill("ben roth"), tablet.tap("Play")
    tablet.sees("or one from the host")
    tablet.check("pupil-no-card")
    code.fill(process.host_runs("let_in", name="Ben Roth")["code"]), tablet.tap("Play")
    is_in_as(tablet, "Ben Roth")


def test_a_lesson_keeps_others_out_only_while_it_lasts(visit, process):
    guest = visit("ana")
    guest.me.ready(table := guest.me.create_table("pairs").id)
    guest.go(f"/t/{table}")
    guest.page.wait_for_selector(".memory")
    cards = cards_of(process, NASTY, "Mia Klein")
    wall = visit(path="/wall", size={"width": 1280, "height": 720})
    process.host_runs("start_lesson", class_name=NASTY, only=True)
    guest.sees("Only the class")
    guest.page.reload()
    guest.tap("Go on as ana")
    guest.sees("Only the class")
    expect(guest.page.get_by_role("heading", level=2)).to_have_text(f"A lesson for {NASTY}")
    expect(guest.page.get_by_text("I have no card")).to_be_hidden()
    guest.check("pupil-lesson")

    wall.sees("Sign in with your card")
    assert wall.page.locator(".way-in img").evaluate("it => it.decode().then(() => true)")
    type_card(visit(), "mia", cards["Mia Klein"]["code"])
    wall.sees("Mia Klein")
    wall.check("pupil-wall")

    process.host_runs("end_lesson")
    expect(guest.page.get_by_text("Only the class")).to_be_hidden()
    guest.tap("Go on as ana")
    guest.page.wait_for_selector(".memory")
    expect(wall.page.get_by_text("Sign in with your card")).to_be_hidden()


def test_assignments_head_the_lobby_and_move_with_each_game(visit, process, hall):
    card = cards_of(process, "3b", "Mia")["Mia"]
    me = hall.join_as_pupil("mia", card["code"])
    other = hall.join_as_pupil("Tom", cards_of(process, "4a", "Tom")["Tom"]["code"])
    for player in (other, me):
        player.ready(table := player.create_table("wordmatch", {"pairs": 1}).id)
        player.move(table, flip(0)), player.move(table, flip(1))
    mia = visit(path=card["link"], scheme="light")
    page, first = mia.page, mia.page.locator(".assignment").first
    expect(page.locator(".own-class")).to_have_text("3b")
    mia.tap("Scores")
    expect(page.locator("tbody .player")).to_have_text(["Mia"])
    expect(page.locator("main .tag")).to_have_text("3b")
    mia.check("pupil-scores")
    mia.tap("Lobby")
    me.upload_deck("own", ANIMALS, private=True)
    for name, days in [("animals", -3), ("own", 0), *((f"week {n}", n) for n in range(1, 19))]:
        add_deck(process.data, name, ANIMALS if days < 0 else [("eins", "one")])
        due = (date.today() + timedelta(days)).isoformat()
        process.host_runs("assign", class_name="3b", deck=name, due=due)
    mia.sees("18 more assignments")
    expect(first).to_contain_text("You can still do it")
    mia.sees("Your own deck of this name is in the way")
    expect(page.get_by_text("Start a game")).to_be_in_viewport()
    mia.check("pupil-assignments")

    first.get_by_role("button", name="Practise").tap()
    table = mia.table_code()
    assert me.poll(table).table.private
    me.move(
        table, reply(asked := me.poll(table).view["question"], meanings(ANIMALS)[asked["prompt"]])
    )
    mia.tap("Back to the lobby")
    first.get_by_role("button", name="Practise").tap()
    assert mia.table_code() == table
    while (update := me.poll(table)).table.status == "playing":
        if asked := update.view["question"]:
            me.move(table, reply(asked, meanings(ANIMALS)[asked["prompt"]]))
        else:
            me.poll(table, update.seq, 1)
    page.go_back()
    page.get_by_text("18 more assignments").click()
    expect(page.locator(".assignment").last).to_contain_text("6 of 6 practised")
    page.get_by_text("18 more assignments").click()

    ben = hall.join("ben")
    me.sit(table := ben.create_table("pairs", max_seats=2).id), ben.ready(table)
    expect(page.get_by_text("is waiting for you")).to_be_in_viewport()
    mia.check("pupil-awaited")


def test_a_phone_is_not_sent_the_words_of_the_hosts_page(visit, process, tmp_path):
    (ana := visit()).sees("What is your name?")
    with (page := ana.page).expect_response("**/words.json*") as answer:
        page.get_by_role("combobox").select_option("de")
    own = answer.value.json()["messages"]
    whole = fetch(f"{process.url}/words.json?languages=de")[1]["messages"]
    assert own.keys() < whole.keys() and "Lobby" in own
    spared = min(key for key in whole.keys() - own.keys() if key.isalpha())
    (tmp_path / "locale").mkdir()
    (tmp_path / "locale/de.po").write_text(f'msgid "{spared}"\nmsgstr "x"\n')
    with_plug_in = Catalogues([STATIC, tmp_path]).words("de", for_players=True)
    assert with_plug_in.messages[spared] == whole[spared]
