"""Word Race on a phone."""

from playwright.sync_api import expect

from tests.support.browser import NASTY
from tests.support.memory import ROOT, shipped_deck
from tests.support.memory_page import card
from tests.support.wordrace import a_tie_that_mistakes_decide

VOICES = ROOT / "tests/support/stand_in_voices.js"
# As on a phone, it covers the page and leaves the window's size alone.
RAISE_KEYBOARD = """() => {
    Object.defineProperty(visualViewport, "height", { value: 300 });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
# The second half comes as soon as there is another question.
DOUBLE_TAP = """async (choice) => {
    choice.click();
    while (choice.isConnected) await new Promise(requestAnimationFrame);
    document.querySelector(".wr-choices button").click();
}"""


def question(player, code):
    return player.poll(code).view["question"]


def test_a_look_at_the_words_a_race_by_choosing_and_practice_of_the_missed_one(visit, hall):
    ana, ben, meanings = visit("ana"), hall.join("ben"), dict(shipped_deck("german"))
    page, options = ana.page, {"words": 2, "answer": "choose", "direction": "front"}
    code = ben.create_table("wordrace", options | {"correction_ms": 0}, min_seats=2).id
    ben.ready(code)
    page.add_init_script(path=VOICES)
    ana.go(f"/t/{code}")
    words, listen = page.get_by_role("list", name="The words"), page.locator(".wr-spoken")
    dealt = ben.call("ask", table=code, query={"type": "words"})
    expect(words.locator("bdi")).to_have_text([it[s] for it in dealt for s in ("front", "back")])
    expect(listen).to_have_count(0)
    page.evaluate("loadVoices(['de_AT', 'de_DE'], ['en-US'])")
    expect(listen).to_have_text([word["front"] for word in dealt])
    ana.check("wordrace-look")
    ana.tap("I am ready")

    choices = page.get_by_role("group", name="Answers").get_by_role("button")
    expect(choices.first).to_be_enabled()
    missed = question(ana.me, code)
    listen.tap()
    assert page.evaluate("spoken") == [[missed["prompt"], "de-DE"]]
    wrong = next(text for text in missed["choices"] if text != meanings[missed["prompt"]])
    choices.nth(missed["choices"].index(wrong)).evaluate(DOUBLE_TAP)
    ana.sees(f"{missed['prompt']} = {meanings[missed['prompt']]}")
    ana.check("wordrace-choose")
    for number in range(2, 6):
        expect(choices.first).to_be_enabled()
        asked = question(ana.me, code)
        assert asked["number"] == number
        pressed_on = choices.first.element_handle()
        page.keyboard.press(str(asked["choices"].index(meanings[asked["prompt"]]) + 1))
        pressed_on.wait_for_element_state("hidden")

    ana.sees("while the others finish")
    expect(words.get_by_role("listitem").first.locator("bdi")).to_have_text(
        [missed["prompt"], meanings[missed["prompt"]], wrong]
    )
    ana.sees("Practise 1 word")
    ben.move(code, {"type": "stop"})
    ana.sees("You win!")
    ana.check("wordrace-result")
    ana.tap("Practise 1 word")
    page.wait_for_url(lambda url: code not in url)
    expect(page.get_by_role("heading", level=2)).to_contain_text(missed["prompt"])
    practice = ana.me.poll(ana.table_code())
    assert practice.view["total"] == 1 and practice.table.options["review"]


def test_typing_keeps_the_keyboard_and_stays_above_it(visit):
    ana = visit("ana")
    ana.me.upload_deck("one", [(NASTY, "schön")])
    options = {"deck": "one", "answer": "type", "direction": "front", "correction_ms": 1500}
    ana.me.ready(code := ana.me.create_table("wordrace", options, max_seats=1).id)
    ana.go(f"/t/{code}")
    page, field = ana.page, ana.page.get_by_label("Your answer")
    expect(field).to_be_focused()
    for name in ("autocorrect", "autocomplete"):
        expect(field).to_have_attribute(name, "off")
    expect(field).to_have_js_property("spellcheck", False)
    field.evaluate("it => it.onblur = () => window.wasBlurred = true")
    page.evaluate(RAISE_KEYBOARD)
    ana.check("wordrace-type")
    for part in (page.get_by_text(NASTY), field, page.get_by_role("button", name="ö")):
        box = part.bounding_box()
        assert 0 < box["y"] < box["y"] + box["height"] <= 300

    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "sh", "selectionStart": 2, "selectionEnd": 2})
    keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter"})
    keyboard.send("Input.insertText", {"text": "shine"})
    page.get_by_role("button", name="Send").tap()
    expect(page.locator(".wr-correction bdi")).to_have_text(["schön", "shine"])
    expect(page.get_by_role("timer", name="next word")).to_be_hidden()

    page.keyboard.type("schn"), page.keyboard.press("ArrowLeft")
    page.get_by_role("button", name="ö").tap()
    expect(field).to_have_value("schön")
    page.keyboard.press("Enter")
    expect(page.locator(".wr-verdict")).to_have_text("✓ Right")
    assert page.evaluate("window.wasBlurred") is None
    page.keyboard.type("schon\n")
    ana.sees("It is written schön")


def test_nobody_is_started_before_their_look_or_offered_anothers_private_deck(visit, hall):
    ana, ben = visit("ana", "/new?game=wordmatch&pairs=2"), hall.join("ben")
    ana.page.get_by_label("Look first").check()
    ana.tap("Start")
    expect(ana.page.get_by_role("row")).to_have_count(2)
    ana.tap("Start")
    expect(card(ana, 3)).to_be_visible()

    ben.upload_deck("his", [("Hund", "dog"), ("Katze", "cat")], private=True)
    code = ben.create_table("wordrace", {"deck": "his"}, min_seats=2).id
    ana.me.sit(code), ana.me.ready(code), ben.ready(code), ben.move(code, {"type": "stop"})
    ana.go(f"/t/{code}")
    ana.tap("Stop"), ana.tap("Yes, stop")
    expect(ana.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(2)
    expect(ana.page.get_by_text("Practise")).to_have_count(0)
    ana.tap("Rematch")
    ana.sees("I am ready")
    ana.sees("Katze")


def test_the_result_says_what_parted_equal_scores(visit, hall):
    ana, ben = visit("ana"), hall.join("ben")
    code = a_tie_that_mistakes_decide(ana.me, ben)
    ana.go(f"/t/{code}")
    places = ana.page.get_by_role("group", name="The final places")
    expect(places.get_by_role("columnheader").last).to_have_text("Mistakes")
    expect(places.locator("td:last-child")).to_have_text(["0", "1"])
