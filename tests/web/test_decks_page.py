"""Uploading a deck in the browser, and reviewing it."""

import re

from playwright.sync_api import expect

from gamenight.web.catalogues import refusals_in
from gamenight.web.page import STATIC
from tests.support.deck_files import workbook
from tests.support.memory import ROOT
from tests.support.memory_page import play_to_the_end


def test_a_deck_is_uploaded_and_reviewed(visit):
    ana = visit("ana", "/decks")
    words = [["Hund", "dog"], ["Katze", "cat"], ["<script>f()</script>", "x"], ["allein", ""]]
    upload = ana.page.get_by_label("Upload a deck")
    upload.set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": b"\x89PNG\r\n\x1a\n"}
    )
    ana.sees("can't be read")
    ana.tap("Close")
    sheets = workbook(Pets=words[:2] + words[3:], Other=words)
    upload.set_input_files({"name": "unit 4.xlsx", "mimeType": "a/b", "buffer": sheets})
    ana.sees("several sheets")
    ana.check_words("upload-refused")
    ana.page.get_by_label("Sheet").select_option("Pets")
    ana.sees("1 line left out")
    ana.check("upload")
    ana.page.get_by_text("1 line left out").click()
    ana.sees("it needs a front and a back")
    ana.check_words("upload")
    ana.tap("Add the deck")
    ana.sees("unit 4 has 2 cards")
    ana.page.get_by_role("listitem").filter(has_text="unit 4").get_by_text("Review").click()
    code = ana.table_code()
    assert ana.me.poll(code).table.options["review"]
    memory = {"Hund": "dog", "Katze": "cat"}
    play_to_the_end(ana, code, memory)
    ana.sees("You win")
    expect(ana.page.get_by_role("table", name="The words")).to_contain_text("Katzecat")


def test_a_large_file_says_that_it_waits_for_its_turn(visit):
    ana, held = visit("ana", "/decks"), []
    content = "".join(f"{n} {'a' * 400},{n} {'b' * 400}\n" for n in range(500)).encode()
    ana.page.route("**/api/keep_deck_file", lambda route: held.append(route))
    ana.page.get_by_label("Upload a deck").set_input_files(
        {"name": "long.csv", "mimeType": "text/csv", "buffer": content}
    )
    ana.tap("Add the deck")
    ana.sees("Adding it… Large files are taken in turn")
    held[0].continue_()
    ana.sees("long has 500 cards")


def test_an_upload_outlasts_a_cut_and_restarts_and_nothing_is_destroyed_by_a_tap(visit, process):
    ana = visit("ana", "/decks")
    page, sizes = ana.page, lambda: {one["name"]: one["cards"] for one in ana.me.call("decks")}
    ana.me.upload_deck("pets", [("Hund", "dog")])
    content = "".join(f"Wort {n},word {n}\n" for n in range(9)).encode()
    page.route("**/api/send_deck_file", lambda route: route.abort(), times=1)
    page.get_by_label("Upload a deck").set_input_files(
        {"name": "german.csv", "mimeType": "text/csv", "buffer": content}
    )
    ana.sees("not answering")
    expect(page.get_by_role("button", name="Read again")).to_be_in_viewport()
    ana.tap("Read again")
    ana.tap("Add the deck")
    expect(page.get_by_text("Choose another name")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Add the deck")).to_be_in_viewport()
    ana.check("upload-name-taken")

    process.kill(), process.start()
    page.get_by_label("Name of the deck").fill("Pets")
    ana.tap("Add the deck")
    ana.sees("Replace your deck?")
    ana.check_words("replace")
    assert sizes()["pets"] == 1
    ana.tap("Replace it")
    ana.sees("pets has 9 cards")

    ana.sees("9 new cards")
    page.get_by_role("button", name="Remove").dblclick()
    ana.sees("Remove this deck?")
    ana.check_words("remove")
    assert sizes()["pets"] == 9
    ana.tap("Remove the deck")
    expect(page.get_by_text("9 new cards")).to_be_hidden()
    assert "pets" not in sizes()


def test_every_refusal_about_decks_has_the_pages_own_words():
    listed = (ROOT / "docs/refusals.md").read_text("utf-8")
    own = refusals_in(STATIC)
    reasons = re.findall(r"(?m)^\| `((?:own_)?deck\w+|upload\w+)`", listed)
    assert len(reasons) > 40
    assert [one for one in reasons if "--" in str(own.get(one, "--"))] == []
