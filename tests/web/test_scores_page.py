"""The leaderboards in a browser."""

from playwright.sync_api import expect

from tests.support.memory import flip


def test_equals_share_a_rank(visit, hall):
    for name, attempts in [("ben", 1), ("cho", 1), ("dev", 2)]:
        player = hall.join(name)
        code = player.create_table("wordmatch", {"pairs": 1, "max_attempts": attempts}).id
        player.ready(code), player.move(code, flip(0)), player.move(code, flip(1))
    ana = visit("ana", "/scores")
    ana.page.get_by_role("combobox").select_option(label="1 pair")
    for name, heading in [("High scores", "Matched"), ("Rankings", "Games")]:
        ana.tap(name)
        expect(ana.page.get_by_role("columnheader", name=heading)).to_be_visible()
        expect(ana.page.locator("tbody td:first-child")).to_have_text(["1", "1", "3"])
    ana.check("equal-ranks")


def test_it_opens_on_my_last_game_keeps_its_place_and_leads_to_profiles(visit, hall):
    ana, ben = visit("ana"), hall.join("ben")
    for _ in range(2):
        ben.ready(code := ben.create_table("wordmatch", {"pairs": 1}).id)
        ben.move(code, flip(0)), ben.move(code, flip(1))
    ben.sit(code := ana.me.create_table("pairs", {"pairs": 3}).id)
    ana.me.ready(code), ben.ready(code), ben.leave(code)
    ana.go("/scores")
    expect(ana.page.get_by_role("heading", level=2)).to_have_text("Pairs 3 pairs")
    expect(ana.page.locator("tr.marked")).to_contain_text("ana")

    ana.tap("Word Match"), ana.tap("This week"), ana.tap("Rankings")
    ana.page.get_by_role("combobox").select_option(label="1 pair")
    ana.page.reload()
    expect(ana.page.get_by_role("heading", level=2)).to_have_text("Word Match 1 pair")
    expect(ana.page.get_by_role("radio", checked=True)).to_have_count(3)
    expect(ana.page.get_by_role("radio", name="Rankings")).to_be_checked()
    ana.sees("Average attempts in this hall's games: 1.0")
    ana.tap("ben")
    ana.sees("Run of wins: 2")
    ana.check("profile")
    ana.page.go_back()
    expect(ana.page.get_by_role("radio", name="This week")).to_be_checked()
