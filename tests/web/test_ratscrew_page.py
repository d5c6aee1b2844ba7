"""Rat Screw in the browser: slaps, and how they are timed."""

import pytest
from playwright.sync_api import expect

from gamenight.games.ratscrew.slaps import RULE_SETS, Pile
from tests.support.browser import DESKTOP, NASTY
from tests.support.processes import free_port

# Under party rules, so many cards all but surely give something to slap.
FLIPS = 60
LOCKSTEP = {"pace": "lockstep", "flip_ms": 0, "rules": "party", "max_flips": FLIPS}

# The page's own reading of the clock lies between a frame's start and this one.
WATCH = """() => {
    window.frames_ = {};
    const felt = document.querySelector(".rat-felt");
    new MutationObserver(() => requestAnimationFrame((start) => {
        frames_[felt.dataset.flip] ??= [start, performance.now()];
        if (window.jumpy) dispatchEvent(new KeyboardEvent("keydown", {key: " "}));
        window.jumpy = false;
    })).observe(felt, {attributeFilter: ["data-flip"]});
    addEventListener("pointerdown", (event) => {
        window.pressed = event.timeStamp;
        for (const end = performance.now() + 60; performance.now() < end;);  // A busy page.
    }, {capture: true});
}"""

# For 100 ms after a card is drawn, the page takes a press to be meant for the card before.
# Playwright's clock can't skip that, since it would also fake the times that are being tested.
UNTIL_A_PRESS_COUNTS = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    const drawn = performance.now();
    while (await frame() - drawn <= 100);
}"""


@pytest.fixture
def process(launch):
    return launch.hall("--http-port", free_port(), "--no-rate-limit", port=free_port(), http=True)


def seat_everyone(players):
    code = players[0].create_table("ratscrew", LOCKSTEP, max_seats=len(players)).id
    for player in players[1:]:
        player.sit(code)
    for player in players:
        player.ready(code)
    players[0].poll(code)
    return code


def until_slappable(players, code):
    for _ in range(FLIPS):
        view = players[0].poll(code).view
        if RULE_SETS["party"].slap_for(Pile.showing(view["top"], view["bottom"], view["pile"])):
            return view["flip"]
        everyone_passes(players, code, view["flip"])
    pytest.skip("this deal had nothing to slap")


def everyone_passes(players, code, flip):
    for player in players:
        player.move(code, {"type": "pass", "flip": flip})


def sees_flip(visitor, flip):
    expect(visitor.page.locator(".rat-felt")).to_have_attribute("data-flip", str(flip))
    visitor.page.evaluate(UNTIL_A_PRESS_COUNTS)


def sent_by(visitor, press):
    with visitor.page.expect_response("**/api/move") as answer:
        press()
    assert answer.value.ok
    return answer.value.request.post_data_json["action"]


def test_a_game_on_a_phone_from_a_false_slap_to_the_result(visit, hall):
    ana, ben = visit("ana"), hall.join("ben")
    page, both = ana.page, [ana.me, ben]
    ana.go(f"/t/{(code := seat_everyone(both))}")
    sees_flip(ana, 1)
    page.evaluate(WATCH)
    assert sent_by(ana, page.get_by_role("button", name="Slap").tap)["flip"] == 1
    ana.sees("False slap (−2): there was only one card")
    page.locator(".rat-felt").tap()
    ana.sees("You have already answered this card.")
    news, pile = (page.locator(one).bounding_box() for one in (".rat-news p", ".rat-room"))
    assert news["y"] >= pile["y"] + pile["height"]
    ana.check_words("ratscrew-false-slap")
    everyone_passes([ben], code, 1)

    sees_flip(ana, flip := until_slappable(both, code))
    slap = sent_by(ana, page.locator(".rat-felt").tap)
    (start, end), pressed = page.evaluate(f"[frames_[{flip}], pressed]")
    assert slap["flip"] == flip
    assert pressed - end - 1 <= slap["reaction_ms"] <= pressed - start + 1
    ben.move(code, {"type": "slap", "flip": flip, "reaction_ms": 10_000})
    mine, _ = ben.poll(code).view["last_haul"]["times"]
    assert mine["ms"] >= slap["reaction_ms"]  # More, if the hall's own clock says so.
    ana.sees("You took")
    expect(page.get_by_role("list", name="Times")).to_have_text(f"You {mine['ms']} msben 10,000 ms")

    for later in range(flip + 1, FLIPS):
        if ben.poll(code).table.results:
            break
        everyone_passes(both, code, later)
    if not ben.poll(code).table.results:
        sees_flip(ana, FLIPS)
        assert sent_by(ana, page.get_by_role("button", name="Pass").tap)["type"] == "pass"
        everyone_passes([ben], code, FLIPS)
    ana.sees(f"Your median over 1 good slap: {mine['ms']} ms")
    ana.tap("Moves")
    ana.sees(f"slaps in {mine['ms']} ms")


def test_keys_at_a_table_of_eight(visit, hall):
    ana = visit("ana", scheme="light")
    others = [hall.join(name) for name in [NASTY, *(f"Wilhelmina the {n}th" for n in range(4, 10))]]
    page, everyone = ana.page, [ana.me, *others]
    ana.go(f"/t/{(code := seat_everyone(everyone))}")
    sees_flip(ana, 1)
    page.evaluate(WATCH)

    page.evaluate("jumpy = true")
    assert sent_by(ana, lambda: everyone_passes(everyone[::-1], code, 1))["flip"] == 1
    ana.sees("Too late: that card had gone")
    sees_flip(ana, 2)
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: ' ', repeat: true}))")
    ana.tap("Chat")
    page.get_by_role("dialog").get_by_role("textbox").press("Space")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.evaluate("document.activeElement.blur()")
    assert sent_by(ana, lambda: page.keyboard.press("Enter")) == {"type": "pass", "flip": 2}
    everyone_passes(others, code, 2)

    sees_flip(ana, flip := until_slappable(everyone, code))
    assert sent_by(ana, lambda: page.keyboard.press("Space"))["type"] == "slap"
    for player in others:
        player.move(code, {"type": "slap", "flip": flip, "reaction_ms": 10_000})
    expect(page.get_by_role("list", name="Times").get_by_role("listitem")).to_have_count(8)
    assert page.evaluate("document.documentElement.scrollHeight") <= 640
    assert page.locator(".rat-felt").bounding_box()["height"] > 250
    ana.check("ratscrew-eight")
    page.set_viewport_size(DESKTOP)
    page.emulate_media(color_scheme="dark")
    ana.check("ratscrew-desktop")
