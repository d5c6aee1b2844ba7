"""Private tables and decks on the page, and what an open page keeps of a deleted player."""

import pytest
from playwright.sync_api import expect

from tests.support.private import WORDS, own_deck_of, resigned_game


def test_a_review_of_a_private_deck_is_only_in_its_owners_lobby(visit, hall):
    ana = visit("ana")
    own_deck_of(ana.me)
    ana.go("/decks")
    ana.page.locator("li", has_text="secret deck").get_by_role("button", name="Review").click()
    code = ana.table_code()
    ana.tap("Back to the lobby")
    expect(ana.page.locator(f"[data-table='{code}']")).to_contain_text("Private")
    ana.check("own-private-table")
    assert hall.join("eve").lobby().tables == []


def test_the_form_makes_a_table_private_with_its_deck_unless_told_not_to(visit, hall):
    ana = visit("ana")
    own_deck_of(ana.me)
    ana.go("/new?game=wordmatch")
    ana.tap("More")
    ana.page.get_by_text("More options").click()
    private = ana.page.get_by_label("Private: join by code only")
    expect(private).not_to_be_checked()
    ana.tap("secret deck")
    expect(private).to_be_checked()
    private.uncheck()
    ana.tap("Start")
    code = ana.table_code()
    assert [table.id for table in hall.lobby().tables] == [code]


@pytest.mark.parametrize("deck", ["german", "secret deck"])
def test_an_open_page_drops_a_deleted_players_name_messages_and_deck(visit, hall, deck):
    ben, owner = visit("ben"), hall.join("Zoltan")
    own_deck_of(owner)
    ben.go(f"/t/{resigned_game(owner, ben.me, WORDS | {'deck': deck})}")
    ben.sees("Zoltan wins")
    owner.call("delete_account", name="Zoltan")
    ben.sees("Former player 2 wins")
    ben.check(f"deleted-{deck}")
    expect(ben.page.locator("body")).not_to_contain_text("secret")
    ben.page.keyboard.press("Escape")
    ben.page.get_by_role("button", name="Chat").click()
    ben.sees("said by ben")
    assert "Zoltan" not in ben.page.content()
