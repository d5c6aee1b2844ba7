"""Photos become a set for Pairs, cards get pictures and sounds, and the host removes either."""

import io
import os

import soundfile
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, NASTY
from tests.support.media import photo, picture_deck, tone
from tests.support.media_package import animals
from tests.support.wordrace import meanings, reply

# As a phone records: in a format that the hall can't read.
RECORD = """async () => {
    const context = new AudioContext(), wave = context.createOscillator();
    const recorder = new MediaRecorder(wave.connect(context.createMediaStreamDestination()).stream);
    await context.resume();
    wave.start(), recorder.start(), setTimeout(() => recorder.stop(), 600);
    const { data } = await new Promise((done) => (recorder.ondataavailable = done));
    return [...new Uint8Array(await data.arrayBuffer())];
}"""
DROP = """(place, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], "cyan.jpg"));
    place.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def file(name, content):
    return {"name": name, "mimeType": "a/b", "buffer": content}


def photos(*colours):
    return [file(f"{colour}.jpg", photo(colour)) for colour in colours]


def slot(visitor, name):
    return visitor.page.get_by_role("group", name=name, exact=True)


def fill(visitor, name, content):
    slot(visitor, name).locator("input").set_input_files(file("chosen", content))
    expect(slot(visitor, name).get_by_role("button", name="Remove")).to_be_visible()


def own_sets(player):
    return [one for one in player.call("picture_sets") if one["mine"]]


def test_photos_outlast_refusals_an_outage_and_a_reload_and_are_played(visit, tmp_path):
    ana = visit("ana", "/decks")
    page, chooser = ana.page, ana.page.locator("input[multiple]")
    ana.tap("Your own pictures")
    ana.sees("lose the place")
    with (huge := tmp_path / "huge.jpg").open("wb") as opened:
        opened.truncate(31 << 20)
    chooser.set_input_files(huge)
    ana.sees("over 30 MB")
    page.route("**/api/send_media", lambda route: route.abort(), times=1)
    in_parts = file("IMG_0001.jpg", photo("blue") + os.urandom(400_000))
    wrong = [file(NASTY, b"<svg/>"), file("song.wav", tone()), file("twin.jpg", photo("red"))]
    chooser.set_input_files([in_parts, *photos("red"), *wrong, *photos("green", "pink")])
    ana.sees("4 pictures")
    for name, why in ((NASTY, "damaged"), ("song", "not a picture"), ("twin", "already")):
        expect(page.get_by_role("alert").filter(has_text=name)).to_contain_text(why)
    ana.tap("Remove picture 3")
    fill(ana, "Back of the cards", photo("black"))
    ana.check("pictures")

    page.route("**/api/send_media", lambda route: route.abort())
    chooser.set_input_files(photos("cyan") * 198)
    ana.sees("A set can have 200 pictures.")
    ana.tap("Save and play")
    ana.sees("still on their way")
    page.once("dialog", lambda leaving: leaving.accept())
    page.reload()
    page.unroute("**/api/send_media")
    ana.sees("Not sent")
    page.get_by_text("Add more photos").evaluate(DROP, list(photo("cyan")))
    ana.sees("4 pictures")
    expect(page.get_by_text("Not sent")).to_be_hidden()
    ana.tap("Save and play")
    table = ana.me.poll(ana.table_code()).table
    assert (table.status, table.private) == ("playing", True)
    assert (table.options["pictures"], table.options["pairs"]) == ("Our pictures", 4)
    [made] = own_sets(ana.me)
    assert made["private"] and made["back_picture"]
    assert [one["face"] for one in made["pictures"]] == ["1", "red", "pink", "cyan"]

    ana.go("/pictures")
    ana.tap("Edit")
    page.get_by_label("Name of the set").fill("garden")
    ana.tap("For everyone")
    ana.tap("Save")
    expect(page.get_by_role("heading", name="garden")).to_be_visible()
    assert own_sets(ana.me) == [made | {"name": "garden", "private": False}]
    ana.check("picture-sets")
    ana.tap("Remove")
    ana.tap("Remove the set")
    expect(page.get_by_role("heading", name="garden")).to_be_hidden()
    assert own_sets(ana.me) == []


def test_a_packages_media_and_added_ones_survive_the_editor_and_keep_the_schedule(visit, process):
    ana = visit("ana", "/decks?edit=")
    page = ana.page
    page.get_by_label("Choose a file").set_input_files(file("zoo.apkg", animals()))
    expect(page.get_by_role("img", name="Picture")).to_have_count(2)
    expect(page.get_by_label("Back of card 1", exact=True)).to_have_value("")
    with page.expect_response("**/media/*.mp3"):
        ana.tap("Play the sound")
    ana.tap("Save the deck")
    ana.sees("zoo has 3 cards")
    before = ana.me.call("deck", name="zoo")
    known = meanings([(card["front"], card["back"]) for card in before])
    code = ana.me.create_table("wordrace", {"deck": "zoo", "look": False, "correction_ms": 0}).id
    ana.me.ready(code)
    for turn in range(40):
        if question := ana.me.poll(code).view["question"]:
            ana.me.move(code, reply(question, "" if turn < 3 else known[question["prompt"]]))
    learned = lambda: next(it for it in ana.me.call("progress") if it["name"] == "zoo")  # noqa: E731
    assert learned()["new"] == 0

    ana.go("/decks?edit=zoo")
    page.get_by_label("Add or remove pictures and sounds").check()
    fill(ana, "Sound on the back of card 1", bytes(page.evaluate(RECORD)))
    fill(ana, "Picture on the back of card 3", photo("grey"))
    slot(ana, "Picture on the back of card 2").get_by_role("button", name="Remove").click()
    slot(ana, "Sound on the front of card 1").get_by_role("button", name="Remove").click()
    slot(ana, "Sound on the front of card 1").get_by_role("button", name="Put it back").click()
    too_long = file("long.wav", tone(seconds=31, rate=8000))
    slot(ana, "Sound on the front of card 2").locator("input").set_input_files(too_long)
    ana.sees("longer than 30 s")
    ana.check("editor-media")
    ana.tap("Swap the columns")
    page.once("dialog", lambda leaving: leaving.accept())
    page.reload()
    ana.tap("Save the deck")
    ana.sees("zoo has 3 cards")
    dog, cat, mouse = ana.me.call("deck", name="zoo")
    recorded = (process.data / dog.pop("front_sound")[1:]).read_bytes()
    assert 0.2 < abs(soundfile.read(io.BytesIO(recorded))[0]).max() < 1.5
    assert dog == {
        "front": before[0]["back"],
        "front_picture": before[0]["back_picture"],
        "back": "Hund",
        "back_sound": before[0]["front_sound"],
    }
    assert (cat, "front_picture" in mouse) == ({"front": "cat", "back": "Katze"}, True)
    assert learned()["new"] == 0
    page.get_by_text("Hardest words").click()
    expect(page.get_by_role("row", name="Hund").get_by_role("img")).to_be_visible()

    # A picture stays with its card when the lines are moved, or its column is exchanged.
    ana.tap("New deck")
    rows = ["German\tEnglish\tFrench", "Igel\thedgehog\thérisson", "Kuh\tcow\tvache"]
    page.get_by_label("Paste or type").fill("\n".join(rows))
    choose = lambda side, name: slot(ana, f"{side} column").get_by_label(name).click()  # noqa: E731
    choose("Front", "German")
    ana.sees("the columns English and French")
    choose("Back", "English")
    expect(page.get_by_label("Back of card 1", exact=True)).to_have_value("hedgehog")
    page.get_by_label("Add or remove pictures and sounds").check()
    fill(ana, "Picture on the back of card 1", photo("grey"))
    page.get_by_label("Paste or type").fill("\n".join([rows[0], rows[2], rows[1]]))
    choose("Back", "French")
    expect(page.get_by_label("Back of card 2", exact=True)).to_have_value("hérisson")
    expect(slot(ana, "Picture on the back of card 2").get_by_role("img")).to_have_attribute(
        "src", mouse["front_picture"]
    )


def test_the_host_sees_what_is_shared_erases_it_and_adds_their_own(visit, hall, process):
    ben = hall.join("ben")
    cards = picture_deck(ben, count=2)
    paths = [ben.send_media(photo(colour)) for colour in ("pink", "grey", "black", "white")]
    for name, two in (("party", paths[:2]), ("secret", paths[2:])):
        pictures = [{"picture": path} for path in two]
        ben.call("save_pictures", name=name, pictures=pictures, private=name == "secret")
    stored = lambda path: (process.data / path[1:]).exists()  # noqa: E731
    host = visit(path=process.host_runs("link"), size=DESKTOP, scheme="light")
    page = host.page
    page.get_by_label("Choose a file").set_input_files(file("zoo.apkg", animals()))
    expect(page.get_by_role("img", name="Picture")).to_have_count(2)
    page.locator("button.next[aria-disabled=false]").click()
    page.locator(".stage-card").wait_for()
    assert ben.call("deck", name="zoo")[0].keys() > {"front_sound", "back_picture"}

    host.tap("Decks")
    party, deck = (page.get_by_role("listitem").filter(has_text=it) for it in ("party", "colours"))
    expect(party.get_by_role("img")).to_have_count(2)
    expect(party).to_contain_text("ben")
    expect(page.get_by_text("secret")).to_have_count(0)
    host.check("host-pictures")
    deck.get_by_role("button", name="Pictures and sounds").click()
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_count(2)
    host.check_words("host-deck-media")
    host.tap("Close")
    for row in (party, deck):
        row.get_by_role("button", name="Remove").click()
        page.get_by_label("Also erase").check()
        page.get_by_role("dialog").get_by_role("button", name="Remove").click()
        expect(row).to_be_hidden()
    assert list(map(stored, paths)) == [False, False, True, True]
    assert not any(stored(card[kind]) for card in cards for kind in ("front_sound", "back_picture"))

    host.tap("New set")
    page.get_by_label("Choose photos").set_input_files(photos("cyan", "blue"))
    host.sees("2 pictures")
    host.tap("Save")
    host.sees("The set is saved.")
    assert "Our pictures" in [one["name"] for one in ben.call("picture_sets")]
