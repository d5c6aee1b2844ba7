"""Starting by pictures, and playing by picture and ear."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.drawings import THINGS, add_drawings
from tests.support.memory_page import card
from tests.support.processes import eventually

BEGUN = """performance.getEntries().filter(({ name }) => name.includes("/media/"))
    .map(({ name, startTime }) => [name, startTime])"""
# Each word's sound is a tenth of a second longer than the one before.
LISTEN = """() => {
    window.heard = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
        heard.push(this.buffer.duration);
        start.call(this);
    };
}"""


def media_requests(visitor):
    asked = []
    visitor.page.on(
        "request", lambda it: "/media/" in it.url and asked.append(urlsplit(it.url).path)
    )
    return asked


def hears(visitor, word):
    [seconds] = eventually(lambda: visitor.page.evaluate("heard.splice(0).slice(-1)"))
    assert -0.01 < seconds - 0.2 - THINGS.index(word) / 10 < 0.09


def test_no_request_tells_what_a_card_is_and_pairs_is_started_by_pictures(visit):
    ana = visit("ana")
    page, paths = ana.page, add_drawings(ana.me)
    options = {"pictures": "things", "pairs": 6, "columns": 4, "helped": 1, "reveal_ms": 60_000}
    code = ana.me.create_table("pairs", options, min_seats=2).id
    ana.me.add_bot(code, "easy"), ana.me.ready(code)
    asked = media_requests(ana)
    ana.go(f"/t/{code}")
    ana.sees("ana has a helping hand")
    eventually(lambda: len(page.evaluate(BEGUN)) == len(paths))
    begun = [at for _, at in sorted(page.evaluate(BEGUN))]
    assert begun == sorted(begun) and sorted(asked) == sorted(paths.values())
    expect(page.locator(".reverse canvas[width='400']")).to_have_count(12)
    cards = page.locator(".card").evaluate_all("(all) => all.map((one) => one.innerHTML)")
    assert len(set(cards)) == 1
    tops = [card(ana, at).bounding_box()["y"] for at in (0, 3, 4)]
    assert tops[0] == tops[1] < tops[2]
    for at in range(10):
        card(ana, at).tap()
        expect(card(ana, at).locator(".face canvas[width='400']")).to_be_visible()
        if ana.me.poll(code).view.get("second_try"):
            break
    ana.sees("Second try for ana!")
    expect(card(ana, at).locator(".face")).to_have_text("")
    assert len(asked) == len(paths)
    ana.check("pairs-pictures")

    face = ana.me.poll(code).view["cards"][at]["face"]
    page.route(f"**{paths[face]}", lambda route: route.fulfill(body="It is no picture."))
    page.reload()
    expect(card(ana, at).locator(".face")).to_have_text(face)

    page.unroute_all()
    ana.tap("Back to the lobby")
    ana.tap("Pairs"), ana.tap("things"), ana.tap("The computer"), ana.tap("Player 1")
    expect(page.locator(".boards img").first).to_be_visible()
    expect(page.get_by_role("link", name="Your own pictures")).to_have_attribute(
        "href", "/pictures"
    )
    ana.check("start-pairs")
    ana.tap("More")
    page.get_by_text("More options").click()
    page.get_by_label("Rows").fill("2"), page.get_by_label("Columns").fill("4")
    expect(page.get_by_label("Pairs", exact=True)).to_have_value("4")
    page.get_by_label("Pairs", exact=True).fill("5")
    expect(page.get_by_label("Rows")).to_have_value("")
    page.reload()
    ana.tap("Simple")
    expect(page.get_by_label("things")).to_be_checked()
    ana.tap("Small")
    expect(card(ana, 5)).to_be_visible()
    table = ana.me.poll(ana.table_code()).table
    assert (table.options["pictures"], table.options["pairs"]) == ("things", 3)


def test_words_are_learnt_by_picture_and_ear(visit):
    ana = visit("ana", scheme="light")
    page, paths = ana.page, add_drawings(ana.me)
    page.evaluate(LISTEN)
    ana.tap("Word Race"), ana.tap("things")
    ana.check("start-wordrace")
    ana.tap("Small")
    code, choices = ana.table_code(), page.locator(".wr-choice > :first-child")
    question = ana.me.poll(code).view["question"]
    hears(ana, question["prompt"])
    expect(choices.locator("canvas")).to_have_count(4)
    ana.check("wordrace-pictures")
    pictures = [it["picture"] for it in question["choice_media"]]
    choices.nth(pictures.index(paths[question["prompt"]]) - 1).tap()
    expect(page.locator(".wr-correction canvas")).to_have_count(2)
    hears(ana, question["prompt"])
    ana.check_words("wordrace-picture-missed")
    while (question := eventually(lambda: ana.me.poll(code).view["question"]))["side"] == "front":
        pictures = [it["picture"] for it in question["choice_media"]]
        text = question["choices"][pictures.index(paths[question["prompt"]])]
        ana.me.move(code, {"type": "answer", "question": question["number"], "text": text})
    expect(page.locator(".wr-faces h2 canvas")).to_be_visible()
    page.evaluate("heard.length = 0")
    ana.tap("Listen to answer 2")
    hears(ana, question["choices"][1])
    assert ana.me.poll(code).view["question"] == question
    ana.check("wordrace-sounds")
    ana.me.move(code, {"type": "stop"})
    expect(page.get_by_role("dialog").locator("canvas").first).to_be_visible()
    expect(page.get_by_role("dialog").locator(".wr-given canvas")).to_have_count(1)
    ana.check_words("wordrace-picture-list")

    code = ana.me.create_table("wordmatch", {"deck": "things", "pairs": 3, "look": True}).id
    ana.go(f"/t/{code}")
    page.evaluate(LISTEN)
    expect(page.locator("table canvas")).to_have_count(3)
    ana.check("wordmatch-picture-list")
    ana.me.ready(code)
    for at in range(6):
        card(ana, at).tap()
        expect(card(ana, at)).not_to_have_accessible_name(re.compile("face down"))
        if "sound" in (turned := ana.me.poll(code).view["cards"][at]):
            break
    hears(ana, turned["face"])
    card(ana, at).tap()
    hears(ana, turned["face"])
    ana.check_words("wordmatch-sound")
    ana.tap("Menu"), page.get_by_label("Sounds").uncheck(), ana.tap("Close")
    card(ana, at).tap()
    ana.sees("Sounds are switched off")
    assert page.evaluate("heard") == []


def test_the_little_puzzle_has_three_large_pieces_and_no_clock(visit):
    ana = visit("ana")
    ana.tap("FormForm")
    expect(ana.page.get_by_role("button", name="Little")).to_be_visible()
    ana.check("start-formform")
    ana.tap("Little")
    expect(pieces := ana.page.locator(".ff-tray .ff-piece")).to_have_count(3)
    assert all(
        max(it.bounding_box()[side] for side in ("width", "height")) > 60 for it in pieces.all()
    )
    assert ana.page.locator(".ff-cell").first.bounding_box()["width"] > 55
    expect(ana.page.get_by_role("timer")).to_have_count(0)
    assert ana.me.poll(ana.table_code()).view["ends_at"] is None
    ana.check("formform-little")
