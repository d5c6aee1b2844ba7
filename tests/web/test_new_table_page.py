"""The form for a new table."""

import re

from playwright.sync_api import expect

from tests.support.processes import eventually


def test_the_form_shows_a_wrong_field_and_fits_a_small_deck(visit):
    ana = visit("ana")
    ana.me.upload_deck("few", [("eins", "one"), ("zwei", "two"), ("zwo", "two")])
    ana.me.upload_deck("many", [(f"Wort {n}", f"word {n}") for n in range(90)])
    ana.tap("Decks")
    ana.tap("Word Match")
    ana.page.get_by_role("listitem").filter(has_text="few").get_by_text("Play").click()
    pairs, attempts = (ana.page.get_by_label(name, exact=True) for name in ("Pairs", "Attempts"))
    expect(pairs).to_have_value("2")
    attempts.fill("3")
    ana.tap("German")
    pairs.fill("12")
    expect(attempts).to_have_value("12")
    ana.tap("many")
    ana.tap("Later ranges")
    ana.tap("81–90")
    expect(part := ana.page.get_by_role("textbox", name="Which cards")).to_have_value("81-90")
    part.fill("21-40")
    expect(ana.page.get_by_label("21–40")).to_be_checked()
    ana.check("new-table-ranges")
    ana.tap("All")
    ana.tap("few")
    expect(pairs).to_have_value("2")
    expect(attempts).to_have_value("3")
    ana.sees("allows at most 2")
    ana.page.get_by_text("More options").click()
    ana.page.get_by_text("How to play").click()
    ana.check_words("new-table")
    expect(field := ana.page.get_by_label("Show a miss (seconds)")).to_have_value("2")
    field.fill("61")
    ana.page.get_by_text("More options").click()
    ana.tap("Start")
    expect(field).to_be_focused()
    field.fill("0.3")
    ana.tap("Start")
    ana.page.wait_for_url(re.compile("/t/"))
    options = eventually(ana.me.my_games)[0].options
    assert (options["pairs"], options["max_attempts"], options["reveal_ms"]) == (2, 3, 300)
