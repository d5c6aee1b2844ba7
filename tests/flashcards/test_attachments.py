"""Pictures and sounds in Anki's packages, and in the files that the hall writes."""

from pathlib import Path

import pytest

from gamenight.flashcards import attachments
from gamenight.flashcards.deck import Deck
from gamenight.flashcards.export import as_csv, as_zip
from gamenight.flashcards.reader import read_deck
from gamenight.media.files import MediaFiles
from tests.support.deck_files import package
from tests.support.local_hall import refused
from tests.support.media import COLOURS, photo, tone

LONG = "ü" * 70 + " & b.png"
MEDIA = {
    "dog.jpg": photo("brown"),
    LONG: photo("grey", kind="PNG"),
    "my cat.jpg": photo("black"),
    "hund.wav": tone(),
    "page.jpg": b"<svg onload='f()'/>",
    "unused.jpg": photo("white"),
}
NOTES = [
    ["Hund[sound:hund.wav]", 'dog<br><img src="dog.jpg">'],
    ["Maus", f"<img alt=x src='{LONG.replace('&', '&amp;')}'>"],
    ["<img src=my%20cat.jpg>", "cat"],
    ["Seite", '<img src="page.jpg">'],
    ["Vogel", 'bird <img src="gone.jpg"> [sound:dog.jpg] <img src="../key">'],
]


@pytest.fixture
def files(tmp_path):
    return MediaFiles(tmp_path / "hall")


def faces(reading):
    return [(card.front, card.back, *map(bool, card.paths)) for card in reading.cards]


@pytest.mark.parametrize("generation", ["anki2", "anki21", "anki21b"])
def test_a_packages_faces_keep_their_pictures_and_sounds(files, generation):
    content = package(NOTES, generation, media=MEDIA)
    reading = read_deck(content, media=files)
    dog, mouse, cat, _ = reading.cards
    assert (dog.front_sound, dog.back_picture) == (files.add(tone()), files.add(photo("brown")))
    assert faces(reading) == [
        ("Hund", "dog", False, True, True, False),
        ("Maus", f"🖼 {mouse.back_picture[7:13].upper()}", False, False, True, False),
        (f"🖼 {cat.front_picture[7:13].upper()}", "cat", True, False, False, False),
        ("Vogel", "bird", False, False, False, False),
    ]
    assert [card.media(1).wordless for card in (dog, mouse)] == [False, True]
    assert [(it.line, it.reason) for it in reading.skipped] == [
        (4, "its back is only a picture or a sound")
    ]
    assert reading.read_as[-2:] == [
        "4 pictures and sounds",
        "2 pictures and sounds can't be used, such as page.jpg",
    ]
    assert len(files.sizes_and_times()) == 4
    assert [card.front for card in read_deck(content).cards] == ["Hund", "Vogel"]


def test_media_in_fields_of_their_own_join_the_faces(files):
    notes = [["Hund", "dog", '<img src="dog.jpg">', "[sound:hund.wav]"], ["Maus", "mouse", "", ""]]
    names = ["Word", "Meaning", "Picture", "Audio"]
    assert faces(read_deck(package(notes, names=names, media=MEDIA), media=files)) == [
        ("Hund", "dog", False, True, True, False),
        ("Maus", "mouse", False, False, False, False),
    ]


def test_a_question_that_every_picture_has_is_left_out(files):
    notes = [[f'What is this? <img src="{it}">', it] for it in COLOURS[:3]]
    cards = read_deck(
        package(notes, media={it: photo(it) for it in COLOURS[:3]}), media=files
    ).cards
    assert len({card.front for card in cards}) == 3 and all(it.media(0).wordless for it in cards)


def test_with_no_room_a_package_is_refused_and_not_stripped(tmp_path):
    with refused("limit", reason="no_room_for_media", most_mb=60):
        read_deck(package(NOTES, media=MEDIA), media=MediaFiles(tmp_path, has_room=False))


def test_past_the_limit_the_words_are_kept_and_the_rest_is_told(files, monkeypatch):
    monkeypatch.setattr(attachments, "MOST_FILES", 1)
    reading = read_deck(package(NOTES[:1], media=MEDIA), media=files)
    assert faces(reading) == [("Hund", "dog", False, True, False, False)]
    assert reading.read_as[-1].startswith("1 picture or sound is past the limit")


def test_a_deck_goes_to_another_hall_as_a_zip_and_stays_the_same_as_a_csv(files, tmp_path):
    cards = read_deck(package(NOTES, media=MEDIA), media=files).cards
    assert read_deck(as_csv(cards)).cards == read_deck(as_csv(cards), media=files).cards == cards
    other = MediaFiles(tmp_path / "other")
    assert [card.front for card in read_deck(as_csv(cards), media=other).cards] == ["Hund", "Vogel"]
    there = read_deck(as_zip(Deck(Path(), cards, ("de", "en")), files), media=other)
    assert faces(there) == faces(read_deck(as_csv(cards))) and there.languages == ("de", "en")
    assert all(other.has(path) for card in there.cards for path in card.paths if path)
