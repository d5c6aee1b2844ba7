"""The memory games on a phone."""

import msgspec
from playwright.sync_api import expect

from tests.support.memory import ROOT, PerfectMemory, flip, shipped_deck
from tests.support.memory_page import card, play_to_the_end

INSPECT_CARDS = (ROOT / "tests/support/inspect_cards.js").read_text("utf-8")
GERMAN = "Könnten Sie mir bitte den Weg zum Hauptbahnhof zeigen, wenn es Ihnen nichts ausmacht?"
THAI = "ขอโทษนะครับ ช่วยบอกทางไปสถานีรถไฟที่ใกล้ที่สุดให้ผู้สูงอายุกลุ่มนี้หน่อยได้ไหมครับ"
PHRASES = [
    tuple(f"{n}. {text[: 15 + 4 * n]}".strip() for text in (GERMAN, THAI)) for n in range(20)
]


def test_pairs_from_the_first_screen_to_the_fanfare_and_again(visit):
    ana = visit(motion="no-preference")
    assert ana.page.evaluate("isSecureContext") is False
    ana.page.evaluate("""() => {
        window.notes = [];
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) {
            notes.push(this.frequency.value);
            start.call(this, at);
        };
    }""")
    ana.join("ana")
    ana.sees("No tables yet")
    sent = "performance.getEntries().reduce((sum, one) => sum + (one.transferSize ?? 0), 0)"
    assert 20_000 < ana.page.evaluate(sent) < 150_000
    ana.tap("Pairs")
    ana.tap("Small")
    play_to_the_end(ana, code := ana.table_code())
    ana.sees("Your best yet, and 1st")
    ana.check_words("pairs")
    fanfare = [round(note) for note in ana.page.evaluate("notes.slice(-7)")]
    assert fanfare == [392, 523, 659, 784, 659, 784, 1047]
    ana.tap("Play again")
    ana.page.wait_for_url(lambda url: code not in url)
    expect(card(ana, 5)).to_have_accessible_name("Card 6, face down")


def test_every_face_fits_its_card_or_is_whole_below_the_board(visit, hall):
    ana, ben = visit("ana"), hall.join("ben")
    ana.me.upload_deck("phrases", PHRASES)
    code = ana.me.create_table("wordmatch", {"deck": "phrases", "pairs": 20, "reveal_ms": 0}).id
    ben.sit(code), ben.ready(code), ana.me.ready(code)
    ana.go(f"/t/{code}")
    ana.sees("Your turn")

    def report(deck):
        faces = list(dict.fromkeys(face for pair in deck for face in pair))
        boards = [(faces * 2)[at : at + 40] for at in range(0, len(faces), 40)]
        update = msgspec.to_builtins(ana.me.poll(code))
        return ana.page.evaluate(INSPECT_CARDS, {"update": update, "boards": boards})

    found = report(pair for deck in ("german", "spanish", "thai") for pair in shipped_deck(deck))
    assert (found["below"], found["cut"]) == (0, []) and found["onCard"] > 1200
    found = report(PHRASES)
    assert (found["cut"], found["moved"]) == ([], []) and found["below"] > 10

    place, memory = card(ana, 39).bounding_box(), PerfectMemory(dict(PHRASES))
    update, players = ben.poll(code), [ana.me, ben]
    while sum(update.view["scores"]) < 3:
        update = players[update.view["turn"]].move(code, flip(memory.choose(update.view["cards"])))
        memory.note(update.events)
    match = update.events[-1]
    faces, taker = [update.view["cards"][at]["face"] for at in match["positions"]], match["seat"]
    expect(ana.page.locator(".whole-faces bdi")).to_have_text(faces)
    expect(card(ana, match["positions"][0])).to_have_attribute(
        "data-verdict", f"✓ {players[taker].name}"
    )
    assert card(ana, 39).bounding_box() == place
    ana.check("phrases")
    ana.page.get_by_role("button", name="Read the cards in full").tap()
    expect(ana.page.get_by_role("dialog").locator("bdi")).to_have_text(faces)
    ana.tap("Close")
    ben.leave(code)
    words = ana.page.get_by_role("table", name="The words")
    for player, score in zip(players, update.view["scores"], strict=True):
        expect(words.get_by_text(f"✓ {player.name}")).to_have_count(score)
    expect(words.get_by_text("not found")).to_have_count(17)
    ana.check_words("words")
