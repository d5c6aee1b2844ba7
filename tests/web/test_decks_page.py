"""Making and editing a deck in the browser, and reviewing it."""

import re

from playwright.sync_api import expect

from gamenight.web.catalogues import refusals_in
from gamenight.web.page import STATIC
from tests.support.browser import DESKTOP, NASTY
from tests.support.deck_files import workbook
from tests.support.memory import ROOT


def face(visitor, side, number):
    return visitor.page.get_by_label(f"{side} of card {number:,}", exact=True)


def cards_of(visitor, name, **part):
    return [(one["front"], one["back"]) for one in visitor.me.call("deck", name=name, **part)]


def row_of(visitor, name):
    return next(one for one in visitor.me.call("decks") if one["name"] == name)


def test_a_pasted_list_is_mended_and_nothing_typed_is_lost_on_the_way_to_a_game(visit):
    ana = visit("ana", "/decks")
    page = ana.page
    ana.tap("New deck")
    rows = ["German\tEnglish\tFrench", "Hnud\tdog\tchien", "Katze\tcat\tchat", "allein"]
    page.get_by_label("Paste or type").fill("\n".join([*rows, "Maus\tmouse\tsouris"]))
    for label, column in (("Front column", "German"), ("Back column", "French")):
        page.get_by_role("group", name=label).get_by_label(column).click()
    expect(page.get_by_role("row", name="4: allein")).to_contain_text("a front and a back")
    face(ana, "Front", 1).fill("Hund")
    ana.tap("Remove card 2")
    ana.tap("Add a card")
    page.keyboard.type("Igel\n")
    page.get_by_role("group", name="Back column").get_by_label("English").click()
    expect(face(ana, "Back", 3)).to_have_value("mouse")
    face(ana, "Back", 3).fill(NASTY)
    page.get_by_label("Language of the fronts").select_option(label="German")
    page.get_by_label("Language of the backs").select_option("en")
    ana.tap("Swap the columns")
    page.get_by_label("Name of the deck").fill("german")
    ana.tap("Save the deck")
    ana.sees("A card needs a front and a back.")
    expect(face(ana, "Front", 4)).to_be_focused()
    page.keyboard.type("hedgehog")
    expect(page.get_by_role("heading", name="3 cards")).to_be_visible()
    ana.check("editor")

    page.go_back()
    ana.sees("Play and review with")
    page.reload()
    ana.tap("New deck")
    expect(face(ana, "Back", 1)).to_have_value("Hund")
    ana.tap("Save the deck")
    expect(page.get_by_text("Choose another name")).to_be_in_viewport(ratio=1)
    page.get_by_label("Name of the deck").fill("pets")
    page.route("**/api/upload_deck", lambda route: route.abort(), times=1)
    ana.tap("Save the deck")
    ana.sees(re.compile("not answering|Try that again"))
    ana.tap("Save the deck")
    ana.sees("pets has 3 cards")
    assert cards_of(ana, "pets") == [("dog", "Hund"), (NASTY, "Maus"), ("hedgehog", "Igel")]
    assert row_of(ana, "pets")["languages"] == ["en", "de"]
    page.get_by_role("link", name="Play").first.click()
    page.wait_for_url(re.compile("game=wordrace&deck=pets"))


def test_a_file_is_asked_about_and_nothing_is_destroyed_by_a_tap(visit):
    ana = visit("ana", "/decks?edit=")
    page, upload = ana.page, ana.page.get_by_label("Choose a file")
    ana.me.upload_deck("pets", [("Hund", "dog")])
    upload.set_input_files({"name": "a.csv", "mimeType": "a/b", "buffer": b"\x89PNG\r\n\x1a\n"})
    ana.sees("can't be read")
    words = [["Tier", "Bedeutung 1"], ["Winter", "winter"]]
    sheets = workbook(Seasons=words, Other=[["Katze", "cat"]])
    page.route("**/api/send_deck_file", lambda route: route.abort(), times=1)
    upload.set_input_files({"name": "Pets.xlsx", "mimeType": "a/b", "buffer": sheets})
    ana.sees("several sheets")
    ana.check_words("editor-question")
    ana.tap("Seasons")
    page.get_by_label("The first row is a heading").check()
    expect(face(ana, "Front", 1)).to_have_value("Winter")
    ana.tap("Save the deck")
    ana.sees("Replace your deck?")
    ana.check_words("replace")
    assert cards_of(ana, "pets") == [("Hund", "dog")]
    ana.tap("Replace it")
    ana.sees("pets has 1 card")

    # Word Match can't deal a card that is alike on both sides.
    ana.tap("Word Match")
    for name, game in (("pets", "wordrace"), ("German", "wordmatch")):
        page.get_by_role("listitem").filter(has_text=name).get_by_text("Review").click()
        table = ana.me.poll(ana.table_code()).table
        assert (table.game, table.status, table.options["review"]) == (game, "playing", True)
        ana.go("/decks")
    page.get_by_role("button", name="Remove").dblclick()
    ana.sees("Remove this deck?")
    ana.check_words("remove")
    assert cards_of(ana, "pets") == [("Winter", "winter")]
    ana.tap("Remove the deck")
    expect(page.get_by_role("heading", name="pets")).to_be_hidden()


def test_a_large_deck_is_searched_and_an_edit_from_elsewhere_is_not_lost(visit):
    ana = visit("ana", size=DESKTOP)
    cards = [(f"Wört {n}", f"word {n}") for n in range(1, 10_021)]
    ana.me.upload_deck("large", cards, languages=("de", ""))
    ana.go("/decks?edit=large")
    ana.page.get_by_label("Find a card").fill("wort 1001")
    face(ana, "Back", 10015).fill("mine")
    ana.check("editor-large")
    cards[0] = ("Wört 1", "theirs")
    ana.me.upload_deck("large", cards, replace=True, languages=("de", ""))
    with ana.page.expect_request("**/api/deck"):
        ana.tap("Save the deck")
    ana.sees("changed somewhere else")
    ana.page.get_by_label("Find a card").fill("")
    expect(face(ana, "Back", 1)).to_have_value("theirs")
    with ana.page.expect_request(lambda it: '"mine","was":10014' in (it.post_data or "")):
        ana.tap("Save the deck")
    ana.sees("large has 10,020 cards")
    cards[10014] = ("Wört 10015", "mine")
    assert cards_of(ana, "large", limit=10_000) + cards_of(ana, "large", offset=10_000) == cards
    assert row_of(ana, "large")["languages"] == ["de", ""]


def test_every_refusal_about_decks_has_the_pages_own_words():
    listed = (ROOT / "docs/refusals.md").read_text("utf-8")
    own = refusals_in(STATIC)
    reasons = re.findall(r"(?m)^\| `((?:own_)?deck\w+|upload\w+)`", listed)
    assert len(reasons) > 40
    assert [one for one in reasons if "--" in str(own.get(one, "--"))] == []


def test_a_first_row_that_may_be_a_heading_is_asked_about(visit):
    ana = visit("ana", "/decks")
    ana.tap("New deck")
    ana.page.get_by_label("Paste or type").fill("Hola,Hello\nperro,dog\ngato,cat\npez,fish")
    ana.sees("may be a heading or a card")
    ana.tap("It is a card")
    expect(face(ana, "Front", 1)).to_have_value("Hola")
