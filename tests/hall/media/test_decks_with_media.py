"""Flashcards with pictures and sounds: sending them, editing them, and playing with them."""

from base64 import b64encode

from gamenight.hall.media.library import MediaLibrary
from gamenight.media.files import MediaFiles
from tests.support.classes import ANIMALS, race
from tests.support.deck_files import package
from tests.support.local_hall import refused
from tests.support.media import COLOURS, photo, tone
from tests.support.memory import flip
from tests.support.wordrace import reply


def colour_cards(hall):
    add = MediaFiles(hall.folder).add
    return [
        {"front": colour, "back": "", "front_sound": add(tone(300 + 60 * number))}
        | {"back_picture": add(photo(colour))}
        for number, colour in enumerate(COLOURS[:4])
    ]


async def test_a_package_keeps_its_media_for_as_long_as_its_deck(hall):
    [ana] = await hall.tokens("ana")
    notes = [["Hund[sound:a.wav]", '<img src="a.jpg">'], ["Maus", "mouse"]]
    content = package(notes, media={"a.wav": tone(), "a.jpg": photo()})
    await hall.send_deck_file(ana, "pets.apkg", b64encode(content).decode(), len(content))
    preview = await hall.read_deck_file(ana)
    await hall.keep_deck_file(ana, "pets", private=True)
    await hall.parts[MediaLibrary].sweep()
    dog, mouse = cards = await hall.deck("pets", token=ana)
    assert cards == preview["cards"] and mouse == {"front": "Maus", "back": "mouse"}
    assert (await hall.export_data(ana))["media"].keys() == {
        dog["front_sound"],
        dog["back_picture"],
    }
    await hall.remove_deck(ana, "pets")
    await hall.parts[MediaLibrary].sweep()
    assert MediaFiles(hall.folder).sizes_and_times() == {}
    with refused("not_found", reason="media_missing"):
        await hall.upload_deck(ana, "pets", cards)
    for wrong in ({"back_sound": "/media/key"}, {"back_picture": dog["front_sound"]}):
        with refused("not_found", reason="media_missing"):
            await hall.upload_deck(ana, "pets", [mouse | wrong])
    with refused("invalid", reason="card_incomplete", number=0):
        await hall.upload_deck(ana, "pets", [{"front": "Hund", "back": dog["back"]}])


async def test_a_card_that_is_given_a_picture_keeps_its_schedule(hall):
    [ana] = await hall.tokens("ana")
    cards = [{"front": front, "back": back, "was": n} for n, (front, back) in enumerate(ANIMALS)]
    await hall.upload_deck(ana, "animals", cards)
    await race(hall, ana, {"der Hund": "", "die Katze": ""})

    async def progress():
        [found] = [one for one in await hall.progress(ana) if one["name"] == "animals"]
        return found["version"], [found[key] for key in ("new", "known", "due")]

    version, before = await progress()
    picture = MediaFiles(hall.folder).add(photo())
    cards[0] |= {"back_picture": picture}
    cards[1] |= {"back_picture": picture, "back": ""}
    await hall.edit_deck(ana, "animals", version, cards)
    assert (await progress())[1] == before == [0, 4, 2]
    assert (await hall.deck("animals"))[0] == {
        "front": "der Hund",
        "back": "dog",
        "back_picture": picture,
    }
    await hall.host("erase_media", paths=[picture])
    await hall.edit_deck(ana, "animals", (await progress())[0], cards[:3])
    assert len(await hall.deck("animals")) == 3


async def test_word_match_shows_a_cards_media_only_while_it_is_up(hall):
    [ana], cards = await hall.tokens("ana"), colour_cards(hall)
    await hall.upload_deck(ana, "colours", cards)
    code = await hall.started([ana], "wordmatch", {"deck": "colours", "pairs": 4})
    assert "/media/" not in str(await hall.poll(ana, code))
    assert len(await hall.table_media(ana, code)) == 8
    for position in hall.pairs_left(code)[0]:
        view = (await hall.move(ana, code, flip(position)))["view"]
    back, front = sorted((it for it in view["cards"] if "face" in it), key=lambda it: it["side"])
    card = cards[COLOURS.index(front["face"])]
    assert (front["sound"], back["picture"]) == (card["front_sound"], card["back_picture"])
    assert back["wordless"] and "wordless" not in front and str(view).count("/media/") == 2
    await hall.match(ana, code)
    words = await hall.ask(ana, code, {"type": "words"})
    assert {it["back_media"]["picture"] for it in words} == {it["back_picture"] for it in cards}


async def test_two_cards_with_one_text_are_each_asked_with_their_own_picture(hall):
    [ana], add = await hall.tokens("ana"), MediaFiles(hall.folder).add
    pictures = {add(photo("blue")): "Ufer", add(photo("yellow")): "Geldinstitut"}
    cards = [{"front": "bank", "back": back, "front_picture": it} for it, back in pictures.items()]
    await hall.upload_deck(ana, "banks", cards)
    code, shown = (
        await hall.started([ana], "wordrace", {"deck": "banks", "direction": "front"}),
        set(),
    )
    for _ in range(4):
        question = (await hall.poll(ana, code))["view"]["question"]
        shown.add(picture := question["prompt_media"]["picture"])
        last = (await hall.move(ana, code, reply(question, pictures[picture])))["view"]["last"]
        assert last["answer"] == pictures[picture]
    assert shown == set(pictures)


async def test_word_race_can_be_won_by_picture_and_ear_and_asks_nobody_to_type_a_picture(hall):
    [ana], cards = await hall.tokens("ana"), colour_cards(hall)
    await hall.upload_deck(ana, "colours", cards)
    partner = {card["front_sound"]: card["back_picture"] for card in cards}
    partner |= {picture: sound for sound, picture in partner.items()}

    def path_of(media):
        return media.get("picture") or media["sound"]

    for options in ({"answer": "choose"}, {"answer": "type", "direction": "front"}):
        code = await hall.started([ana], "wordrace", {"deck": "colours"} | options)
        view = (await hall.poll(ana, code))["view"]
        for _ in range(8):
            question = view["question"]
            offered = list(map(path_of, question["choice_media"]))
            chosen = question["choices"][offered.index(partner[path_of(question["prompt_media"])])]
            view = (await hall.move(ana, code, reply(question, chosen)))["view"]
            assert len(offered) == 4 and view["last"]["right"] and view["last"]["answer_media"]
        assert view["mastered"] == [4] and all(word["back_media"] for word in view["words"])
