"""Scrabble in the browser: laying tiles, and looking back at a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import pseudo_language
from tests.support.browser import DESKTOP, PHONE
from tests.support.processes import eventually, run

PASS = {"type": "pass"}


def square(visitor, name):
    return visitor.page.locator(f"[aria-label='{name}'], [aria-label^='{name},']")


def holds(visitor, name, label):
    expect(square(visitor, name)).to_have_attribute("aria-label", re.compile(f"^{name}{label}$"))


def slot(visitor, number):
    return visitor.page.locator(f"[data-slot='{number}']")


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def stroke(visitor, first, *later):
    """With fingers, which Playwright can only tap with. Each step has a point for each finger."""
    touch = visitor.page.context.new_cdp_session(visitor.page)
    for kind, points in [("Start", first), *(("Move", step) for step in later), ("End", [])]:
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    touch.detach()


def drag(visitor, source, target):
    start, end = middle(source), middle(target)
    stroke(visitor, [start], [{axis: (start[axis] + end[axis]) / 2 for axis in "xy"}], [end])


def pinch(visitor, around, *gaps):
    fingers = ([around | {"x": around["x"] + side * gap / 2} for side in (-1, 1)] for gap in gaps)
    stroke(visitor, *fingers)


def says_why(visitor, button, why):
    visitor.page.get_by_role("button", name=button, exact=True).tap(force=True)
    expect(visitor.page.locator(".scr-news")).to_contain_text(why)


def deal(first, second, **options):
    code = first.create_table("scrabble", options, min_seats=2).id
    second.sit(code), first.ready(code), second.ready(code)
    return code


def test_a_house_game_is_played_to_its_end_by_tap_and_drag(visit, hall):
    ana, ben = visit("ana"), hall.join("ben")
    code = deal(ben, ana.me, target=10, check_words=False, opening_word="word")
    rack = ana.me.poll(code).view["rack"].upper()
    ana.go(f"/t/{code}")
    ana.sees("ben's turn")
    holds(ana, "F6", ", word score times 3")
    assert square(ana, "T20").bounding_box()["x"] < 345
    says_why(ana, "Pass", "It is not your turn.")
    says_why(ana, "Recall", "All of your tiles are on the rack.")
    ana.check_words("scrabble-waiting")

    # WORD is at I11 to L11. A draft is made while ben thinks, and he takes one of its squares.
    square(ana, "M11").tap()
    holds(ana, "M11", ", across")
    assert square(ana, "M11").bounding_box()["width"] >= 40
    slot(ana, 0).tap(), slot(ana, 1).tap()
    ana.sees(f"✓ WORD{rack[:2]} 6")
    says_why(ana, "Play 6", "It is not your turn yet.")
    letter = ben.poll(code).view["rack"][0]
    ben.move(code, {"type": "play", "tiles": [{"row": 10, "col": 12, "letter": letter}]})
    holds(ana, "M11", f", {letter.upper()}, last move")
    holds(ana, "N11", f", {rack[1]}, draft")
    expect(slot(ana, 0)).to_have_accessible_name(rack[0])
    ana.sees("Some of your squares were taken")

    drag(ana, slot(ana, 2), square(ana, "L12"))
    drag(ana, square(ana, "L12"), square(ana, "K12"))
    holds(ana, "K12", f", {rack[2]}, draft")
    drag(ana, square(ana, "K12"), slot(ana, 2))
    holds(ana, "K12", "")
    ana.tap("Exchange")
    slot(ana, 6).tap()
    ana.sees(f"⇄ {rack[6]}")
    ana.check("scrabble-phone")

    held_back = []
    ana.page.route("**/api/move", lambda route: held_back.append(route))
    ana.tap("Play 6")
    says_why(ana, "Recall", "Your move is on its way")
    drag(ana, square(ana, "N11"), square(ana, "N12"))
    ana.page.keyboard.press("Escape")
    holds(ana, "N11", f", {rack[1]}, draft")
    eventually(lambda: ana.page.evaluate("1") and held_back)[0].continue_()
    ana.page.unroute("**/api/move")
    ana.sees(f"You: WORD{letter.upper()}{rack[1]} at I11 for 6 points · exchanged 1 tile")

    ben.move(code, PASS)
    ana.sees("ben: passed")
    ana.page.get_by_role("button", name="Pass").dblclick()
    ana.check_words("scrabble-pass")
    assert ana.me.poll(code).waiting_on == [1]
    ana.tap("Yes, pass")
    ana.sees("You: passed")
    ben.move(code, PASS)
    ana.sees("Your turn")
    drag(ana, slot(ana, 0), square(ana, "O11"))
    expect(ana.page.get_by_label("Zoom out")).to_be_visible()
    slot(ana, 1).tap(), square(ana, "P11").tap()
    ana.sees("Play 8")
    ana.go(f"/t/{deal(ben, ana.me)}")
    ana.page.get_by_role("button", name="Unseen tiles").tap()
    ana.check_words("scrabble-details")
    closed, ana.page = ana.page, ana.page.context.new_page()
    closed.close()
    ana.go(f"/t/{code}")
    ana.tap("Play 8")
    ana.sees("You win")
    assert code not in ana.page.evaluate("localStorage.drafts")


def test_the_board_zooms_about_the_fingers_and_a_long_explanation_is_whole(visit, hall):
    ana = visit("ana", size=PHONE | {"height": 780})
    code = deal(ana.me, hall.join("ben"), opening_word="q" * 9)
    ana.go(f"/t/{code}")
    ana.sees("Your turn")
    for name in ("A1", "T20", "C17"):
        point = middle(square(ana, name))
        ana.page.touchscreen.tap(**point)
        holds(ana, name, "(, word.*)?, across")
        assert middle(square(ana, name)) == pytest.approx(point, abs=1.5)
        ana.page.touchscreen.tap(**point)
        holds(ana, name, "(, word.*)?, down")
        ana.tap("Zoom out")
        expect(ana.page.get_by_label("Zoom in")).to_be_visible()

    point, whole = middle(square(ana, "H6")), square(ana, "H6").bounding_box()
    pinch(ana, point, 60, 120, 180)
    expect(ana.page.get_by_label("Zoom out")).to_be_visible()
    eventually(lambda: abs(square(ana, "H6").bounding_box()["width"] - 3 * whole["width"]) < 1)
    assert middle(square(ana, "H6")) == pytest.approx(point, abs=2)
    assert ana.page.evaluate("visualViewport.scale") == 1
    pinch(ana, point, 180, 100, 40)
    eventually(lambda: square(ana, "H6").bounding_box() == whole)

    # Under the row of Qs, the whole rack makes eight words.
    ana.page.set_viewport_size(PHONE)
    square(ana, "G12").tap()
    ana.page.keyboard.type(ana.me.poll(code).view["rack"])
    expect(ana.page.locator(".scr-word")).to_have_count(8)
    ana.sees("are not in the word list.")
    assert ana.page.locator(".scr-news").evaluate("(it) => it.scrollHeight <= it.clientHeight")
    with pseudo_language.spoken_by(ana.page):
        assert ana.page.evaluate("document.documentElement.scrollHeight") <= PHONE["height"]
    ana.check_words("scrabble-explanation")


def deal_a_blank(ana, ben):
    """More than one deal in three brings one within two exchanges."""
    for _ in range(40):
        code = deal(ana, ben, rules="classic", language="ru")
        for _ in range(3):
            if "?" in (rack := ana.poll(code).view["rack"]):
                return code, rack
            ana.move(code, {"type": "play", "exchange": rack}), ben.move(code, PASS)
    raise AssertionError("No blank was dealt.")


def test_a_classic_blank_is_picked_and_typed_in_russian(visit, hall):
    ana = visit("ana", size=DESKTOP, scheme="light")
    code, rack = deal_a_blank(ana.me, hall.join("ben"))
    ana.go(f"/t/{code}")
    holds(ana, "O15", ", triple word")
    slot(ana, rack.index("?")).drag_to(square(ana, "H8"))
    ana.tap("Ю")
    square(ana, "H8").click()
    ana.check_words("scrabble-blank")
    ana.tap("Ъ")
    holds(ana, "H8", ", blank as Ъ, draft, the star, double word")

    # Playwright has no Russian layout to press keys in.
    letter = rack.replace("?", "")[0]
    ana.page.keyboard.press("ArrowRight"), ana.page.keyboard.press("ArrowDown")
    ana.page.get_by_role("grid").dispatch_event("keydown", {"key": letter})
    ana.sees(f"✕ Ъ{letter.upper()}")
    ana.sees("is not in the word list")
    ana.check("scrabble-desktop")
    ana.page.keyboard.press("q")
    ana.sees("Q is not in this game's alphabet.")
    ana.page.keyboard.press("Enter")
    expect(ana.page.locator(".notice")).to_contain_text("is not in the word list")
    ana.page.keyboard.press("Backspace")
    holds(ana, "H9", ", across")
    ana.page.keyboard.press("Escape")
    holds(ana, "H8", ", the star, double word")


@pytest.mark.parametrize("rules", ["house", "classic"])
def test_after_the_game_each_turn_shows_its_best_plays(visit, hall, tmp_path, rules):
    ana, ben = visit("ana"), hall.join("ben")
    code = deal(ana.me, ben, rules=rules, check_words=False)
    view = ana.me.poll(code).view
    row, col = (7, 7) if rules == "classic" else (11, view["board"][10].rfind(".", 0, 10) + 1)
    letters = view["rack"].replace("?", "")[:2]
    tiles = [{"row": row + n, "col": col, "letter": letter} for n, letter in enumerate(letters)]
    ana.me.move(code, {"type": "play", "tiles": tiles})
    for player in (ben, ana.me) * 3:
        player.move(code, PASS)
    first, label = f"{chr(65 + col)}{row + 1}", f", {letters[0].upper()}"
    ana.go(f"/t/{code}")
    ana.tap("Close")
    slot(ana, 0).tap(force=True)
    ana.sees("The game is over.")
    ana.check_words(f"scrabble-over-{rules}")
    ana.tap("Review the game")
    ana.sees("Largest mistakes")
    ana.check(f"scrabble-overview-{rules}")
    worst = ana.me.ask(code, {"type": "review"})["seats"][0]["mistakes"][0]
    ana.page.get_by_role("button", name="better:").first.tap()
    ana.sees(f"Turn {worst['turn'] // 2 + 1} of 4")
    ana.sees(f"gave away {worst['gave_away']} point")
    ana.tap("The whole game")
    ana.page.get_by_role("img", name="The lead").tap(position={"x": 40, "y": 30})
    ana.sees("Turn 1 of 4")
    holds(ana, first, f"{label}, last move")
    best = ana.me.ask(code, {"type": "ranked_plays", "turn": 0, "limit": 5})["plays"]
    plays = ana.page.get_by_role("group", name="Plays").get_by_role("button")
    expect(plays).to_have_count(len(best))
    for row in plays.all():
        expect(row).to_be_in_viewport(ratio=1)
    expect(ana.page.get_by_text("Only moves in one line")).to_have_count(int(rules == "house"))
    for number, play in list(enumerate(best))[:2]:
        plays.nth(number).tap()
        for tile in play["tiles"]:
            name = f"{chr(65 + tile['col'])}{tile['row'] + 1}"
            holds(ana, name, f", (blank as )?{tile['letter'].upper()}, last move")
    ana.check(f"scrabble-review-{rules}")
    ana.tap("Next turn")
    ana.sees("● passed")
    holds(ana, first, label)
    ana.tap("Earlier turn"), ana.tap("Earlier turn"), ana.tap("Close the review")
    ana.sees("Review the game")
    if rules == "classic":
        with ana.page.expect_download() as download:
            ana.tap("Save as GCG")
        download.value.save_as(saved := tmp_path / "game.gcg")
        assert run("gcg", "check", saved).returncode == 0


def test_an_expert_is_chosen_in_the_form_and_answers_a_move(visit):
    ana = visit("ana")
    ana.go("/new?game=scrabble"), ana.tap("The computer"), ana.tap("expert")
    ana.page.locator(".sticks .main").click()
    code = ana.table_code()
    assert [seat.bot_level for seat in ana.me.poll(code).table.seats] == [None, "expert"]
    ana.me.move(code, PASS)
    eventually(lambda: ana.me.poll(code).view["scores"][1])
