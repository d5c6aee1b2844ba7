"""The page in a player's own language."""

from playwright.sync_api import expect

from tests.support import pseudo_language
from tests.support.memory import flip

_SPEAK = "async (code) => (await import('/static/language.js')).loadLanguage(code)"


def test_it_follows_the_browser_until_the_player_picks(visit, hall):
    ben = hall.join("ben")
    ben.create_table("pairs", max_seats=3)
    ana = visit(locale="de-CH")
    page, root = ana.page, ana.page.locator("html")
    expect(root).to_have_attribute("lang", "de")
    page.locator("[name=name]").fill("ben"), page.keyboard.press("Enter")
    ana.sees("Der Name ben ist")
    page.get_by_role("combobox").select_option(label="Русский")
    ana.sees("Имя ben")
    page.locator("[name=name]").fill("ana"), page.keyboard.press("Enter")
    ana.sees("2 свободных места")
    ana.go("/me")
    expect(root).to_have_attribute("lang", "ru")
    asked = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert sum("/words.json" in name for name in asked) == 1
    page.get_by_role("combobox").select_option(label="English")
    ana.sees("Switch player")


def test_nothing_is_clipped_in_a_real_language(visit):
    ana = visit("ana")
    ana.me.ready(over := ana.me.create_table("wordmatch", {"pairs": 1}).id)
    ana.me.move(over, flip(0)), ana.me.move(over, flip(1))
    ana.me.add_bot(words := ana.me.create_table("scrabble").id), ana.me.ready(words)
    waiting = ana.me.create_table("ratscrew", private=True).id
    for path, drawn in [
        ("/scores", "table"),
        (f"/t/{over}", "dialog table"),
        (f"/t/{waiting}", ".qr"),
        (f"/t/{words}", ".stage button.main"),
        (None, "[data-table]"),  # Opening the lobby afresh would lead back to the game in play.
    ]:
        ana.go(path) if path else ana.page.locator("header a").click()
        expect(ana.page.locator(drawn).first).to_be_visible()
        for language in ("de", "es", "fr", "ru", "th"):
            ana.page.evaluate(_SPEAK, language)
            expect(ana.page.locator("html")).to_have_attribute("lang", language)
            assert pseudo_language.clipped(ana.page) == [], (path, language)


def test_the_check_notices_english_and_clipping(visit):
    ana = visit()
    ana.sees("What is your name?")
    ana.page.locator("h1").evaluate("it => it.insertAdjacentHTML('afterend', '<p>Hello</p>')")
    ana.page.locator("button.main").evaluate("it => it.style.width = '20px'")
    with pseudo_language.spoken_by(ana.page):
        assert pseudo_language.faults(ana.page) == ["clipped: ⟦Plaay⟧", "not translated: Hello"]
