import re

import pytest
from playwright.sync_api import expect

from gamenight.client.saved import signed_in
from tests.support.deck_files import workbook
from tests.support.http import fetch
from tests.support.memory import PerfectMemory, flip
from tests.support.processes import eventually
from tests.web.conftest import DESKTOP, PHONE

NASTY = "<img src=x onerror=f()>"


def card(visitor, position):
    return visitor.page.get_by_role("button", name=re.compile(f"^Card {position + 1},"))


def play_to_the_end(visitor, code, deck=None):
    """By what the cards show on the page."""
    memory = PerfectMemory(deck)
    while (update := visitor.me.poll(code)).table.status == "playing":
        position = memory.choose(update.view["cards"])
        card(visitor, position).tap()
        visitor.me.poll(code, update.seq, 10)
        expect(card(visitor, position)).not_to_have_accessible_name(re.compile("face down"))
        face = card(visitor, position).locator(".face").text_content()
        memory.note([{"type": "flip", "position": position, "face": face}])


def code_of(visitor):
    visitor.page.wait_for_url(re.compile("/t/"))
    return visitor.page.url.rpartition("/")[2]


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
    ana.page.get_by_label("Pairs").fill("3")
    ana.tap("Start")
    play_to_the_end(ana, code := code_of(ana))
    ana.sees("Your best yet, and 1st")
    fanfare = [round(note) for note in ana.page.evaluate("notes.slice(-7)")]
    assert fanfare == [392, 523, 659, 784, 659, 784, 1047]
    ana.tap("Play again")
    ana.page.wait_for_url(lambda url: code not in url)
    expect(card(ana, 5)).to_have_accessible_name("Card 6, face down")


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
    ana.page.get_by_label("Sheet").fill("Pets")
    ana.tap("Read again")
    ana.sees("1 line left out")
    ana.check("upload")
    ana.tap("Add the deck")
    ana.sees("unit 4 has 2 cards")
    ana.page.get_by_role("listitem").filter(has_text="unit 4").get_by_text("Review").click()
    code = code_of(ana)
    assert ana.me.poll(code).table.options["review"]
    memory = {"Hund": "dog", "Katze": "cat"}
    play_to_the_end(ana, code, memory)
    ana.sees("You win")
    expect(ana.page.get_by_role("table", name="The words")).to_contain_text("Katzecat")


def test_a_phone_plays_a_terminal_and_keeps_its_seat_through_a_reload_and_a_restart(
    visit, process, hall, terminal
):
    screen = terminal("play", "--server", process.address, "--name", "ben")
    screen.shows("ben in hall")
    ben = signed_in(hall, "ben", "")
    code = ben.create_table("wordmatch", {"pairs": 2, "reveal_ms": 0}, min_seats=2).id
    screen.click(code)
    ana = visit("ana", f"/t/{code.lower()}")
    ana.tap("I am ready")
    screen.shows("ana .*✓ ready")
    screen.press("r")
    tops = enumerate(screen.shows("(?s)╔.*╭.*╭.*╭.*Your turn").string.split("\n"))
    places = [(top.start() + 3, row + 2) for row, line in tops for top in re.finditer("[╭╔]", line)]
    screen.press("Enter")
    face = eventually(lambda: ben.poll(code).view["cards"][0].get("face"))
    expect(card(ana, 0)).to_contain_text(face)
    ana.page.reload()
    expect(card(ana, 0)).to_contain_text(face)
    process.kill()
    ana.sees("Reconnecting")
    process.start()
    expect(ana.page.get_by_text("Reconnecting")).to_be_hidden()
    eventually(lambda: "Connection lost" not in screen.screen())
    memory = PerfectMemory("german")
    while (update := ben.poll(code)).table.status == "playing":
        memory.note(update.events)
        position = memory.choose(update.view["cards"])
        if update.waiting_on == [1]:
            card(ana, position).tap()
        else:
            screen.click_at(*places[position])
        flips = sum(event["type"] == "flip" for event in update.events)
        eventually(lambda flips=flips: len(ben.history(code)) > flips)
    screen.shows("Result")
    ana.tap("Rematch")
    screen.shows("(?i)rematch")
    ana.sees("Waiting for ben")


@pytest.mark.parametrize(
    ("size", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")], ids=["phone", "desktop"]
)
def test_every_screen_keeps_text_as_text_and_passes_axe(visit, hall, process, size, scheme):
    named = lambda screen: f"{screen}-{size['width']}"  # noqa: E731
    ben, eve = hall.join("ben"), hall.join(NASTY)
    waiting = ben.create_table("wordmatch", {"deck": "thai"}, min_seats=3).id
    eve.sit(waiting), eve.ready(waiting), eve.say(None, NASTY), eve.say(waiting, "<b>hi</b>")
    eve.ready(watched := eve.create_table("pairs", {"pairs": 2}).id)
    process.host_runs("announce", text="Pizza at eight")
    ana = visit(size=size, scheme=scheme)
    ana.page.get_by_label("What is your name?").fill("ben")
    ana.tap("Play")
    ana.sees("is taken")
    ana.check(named("join"))
    ana.join("ana")
    ana.sees("✓ ready")
    expect(ana.page.get_by_role("log")).to_have_text(f"{NASTY} {NASTY}")
    ana.check(named("lobby"))

    ana.page.locator(f"[data-table='{watched}']").get_by_text("Watch").click()
    eve.move(watched, flip(0))
    expect(card(ana, 0)).not_to_have_accessible_name(re.compile("face down"))
    assert eve.poll(watched).table.spectators == 1
    ana.tap("Back to the lobby")
    eventually(lambda: not eve.poll(watched).table.spectators)

    ana.tap("Sit down")
    ana.sees("<b>hi</b>")
    ana.tap("Add a bot")
    ana.page.get_by_label("Your message").fill("hello")
    ana.tap("Send")
    ana.sees("Dot bot")
    ana.check(named("waiting"))
    ben.ready(waiting)
    ana.tap("I am ready")
    ana.sees("ben's turn")
    ben.move(waiting, flip(1))
    expect(card(ana, 1)).not_to_have_accessible_name(re.compile("face down"))
    ana.check(named("wordmatch"))
    ana.tap("Menu")
    ana.tap("Leave the game")
    ana.check(named("menu"))
    ana.tap("Close")
    ben.leave(waiting), eve.leave(waiting)
    ana.tap("Menu"), ana.tap("Leave the game"), ana.tap("Yes, resign")
    ana.tap("My games")
    ana.sees("Left")
    ana.check(named("my-games"))
    ana.page.get_by_role("link", name=re.compile("Word Match")).click()
    ana.sees("Dot bot wins")
    ana.check(named("result"))
    ana.tap("Moves")
    ana.sees("card 2: ")
    ana.go("/scores")
    ana.tap("Wins")
    ana.sees(NASTY)
    ana.check(named("scores"))
    for path, text in [
        ("/new?game=scrabble", "Wait for"),
        ("/decks", "being learned"),
        ("/me", "Set a password"),
    ]:
        ana.go(path)
        ana.sees(text)
        ana.check(named(path.strip("/").partition("?")[0]))
    assert ana.page.locator("img[src='x'], b b").count() == 0


def test_a_second_device_signs_in_and_the_host_reaches_the_page(visit, process):
    ana = visit("ana", "/me")
    ana.page.get_by_text("Set a password").click()
    ana.page.get_by_label("New password").fill("sesame")
    ana.tap("Set password")
    ana.sees("Your password is set")
    other = visit()
    other.page.get_by_label("What is your name?").fill("ana")
    other.tap("Play")
    other.page.get_by_label("Password or one-time code").fill("sesame")
    other.tap("Play")
    other.sees("Start a game")
    ana.page.get_by_text("Sign out").click()
    ana.tap("On all other devices")
    other.sees("not signed in")
    process.host_runs("rename", name="ana", new_name="Anna")
    expect(ana.page.locator(".who")).to_have_text("Anna")
    process.host_runs("seat", size=1)
    ana.sees("attempts left")


def test_a_locked_phone_catches_up_when_it_is_unlocked(visit, hall):
    ana, ben = visit("ana"), hall.join("ben")
    code = ben.create_table("wordmatch", {"reveal_ms": 0}, min_seats=2).id
    ana.me.sit(code), ana.me.ready(code), ben.ready(code)
    ana.go(f"/t/{code}")
    ana.sees("ben's turn")
    tools = ana.page.context.new_cdp_session(ana.page)
    ana.page.context.set_offline(True)
    tools.send("Page.setWebLifecycleState", {"state": "frozen"})
    for position in range(16):
        if ben.poll(code).waiting_on == [0]:
            ben.move(code, flip(position))
    tools.send("Page.setWebLifecycleState", {"state": "active"})
    ana.page.context.set_offline(False)
    ana.sees("Your turn")
    card(ana, 15).tap()
    eventually(lambda: ben.poll(code).view["cards"][15]["state"] == "up")


def test_another_site_cannot_call_the_hall(visit, process):
    stranger = visit()
    # A form needs no leave from the site that it is sent to, and this one's body is JSON.
    form = f'<form method=post enctype=text/plain action="{stranger.base}/api/join">'
    form += """<input name='{"name": "x' value='"}'><button>Go</button></form>"""
    stranger.page.route("**/trap", lambda route: route.fulfill(content_type="text/html", body=form))
    stranger.page.goto(process.url.replace("127.0.0.1", "other.test") + "/trap")
    with stranger.page.expect_response("**/api/join") as answer:
        stranger.tap("Go")
    assert answer.value.status == 403
    assert fetch(f"{process.url}/api/lobby", "POST")[1]["players"] == []
    stranger.faults.clear()
