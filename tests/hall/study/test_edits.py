"""Editing a saved deck: what follows its cards, and what an edit must leave alone."""

import asyncio
import json
from base64 import b64encode

import pytest

from gamenight.flashcards import storage
from tests.support.local_hall import refused
from tests.support.wordrace import answer, meanings

CARDS = [("ains", "oen"), ("zwo", "two"), ("drai", "three")]


def faces(cards):
    return [dict(zip(("front", "back", "was"), card, strict=False)) for card in cards]


async def row_of(hall, token, name="numbers"):
    return next(one for one in await hall.progress(token) if one["name"] == name)


async def edit(hall, token, cards, name="numbers", **more):
    version = (await row_of(hall, token, name))["version"]
    return await hall.edit_deck(token, name, version, faces(cards), **more)


async def study(hall, token, deck="numbers", cards=CARDS):
    """Each card is asked once, and the first is missed."""
    options = {"deck": deck, "correction_ms": 0, "seconds": 0, "direction": "front"}
    for number in range(1, len(cards) + 1):
        code = await hall.started([token], "wordrace", options | {"cards": str(number)})
        await answer(hall, token, code, meanings(cards), wrongly=cards[0])
        await hall.cancel(token, code)


async def kept(hall, token):
    """The lapses of each schedule, and each answer's card with the side that was shown."""
    data = await hall.export_data(token)
    lapses = {(one["front"], one["back"]): one["lapses"] for one in data["flashcards"]}
    return lapses, [(one["front"], one["back"], one["shown"]) for one in data["answers"]]


@pytest.fixture
async def pair(hall):
    ana, ben = await hall.tokens("ana", "ben")
    await hall.upload_deck(ana, "numbers", faces(CARDS), languages=["de", "en"])
    await study(hall, ben)
    return ana, ben


async def test_schedules_and_answers_follow_a_card_with_both_faces_mended(hall, pair):
    ana, ben = pair
    await study(hall, ana)
    deck = await edit(hall, ana, [("null", "zero"), ("Zwo", "two", 1), (" Einz ", "one", 0)])
    assert (deck["cards"], deck["languages"], deck["private"]) == (3, ["de", "en"], False)
    hall.crash()
    for token in pair:
        lapses, answers = await kept(hall, token)
        assert lapses == {("einz", "one"): 1, ("zwo", "two"): 0, ("drai", "three"): 0}
        assert answers[0] == ("einz", "one", "front")
        row = await row_of(hall, token)
        assert (row["new"], row["due"], row["hardest"][0]["front"]) == (1, 1, "Einz")
    assert await hall.cards_due(ben) == 1


async def test_they_follow_swapped_columns_and_two_cards_that_change_places(hall, pair):
    ana, ben = pair
    swapped = [("oen", "ains", 0), ("two", "zwo", 1), ("three", "drai", 2)]
    await edit(hall, ana, swapped, swapped=True)
    lapses, answers = await kept(hall, ben)
    assert lapses == {("oen", "ains"): 1, ("two", "zwo"): 0, ("three", "drai"): 0}
    assert answers == [(front, back, "back") for front, back, _ in swapped]
    await edit(hall, ana, [("oen", "Zahl", 0), ("two", "Zahl", 1)])
    await edit(hall, ana, [("two", "Zahl", 0), ("oen", "Zahl", 1)])
    lapses, _ = await kept(hall, ben)
    assert lapses == {("two", "zahl"): 1, ("oen", "zahl"): 0, ("three", "drai"): 0}
    assert (await row_of(hall, ben))["languages"] == ["en", "de"]


async def test_another_word_that_is_typed_over_a_card_is_new(hall, pair):
    ana, ben = pair
    before = await kept(hall, ben)
    await edit(hall, ana, [("der Hund", "dog", 0), ("die Katze", "cat", 1)])
    assert await kept(hall, ben) == before
    assert (await row_of(hall, ben))["new"] == 2


async def test_they_follow_a_card_that_an_upload_had_changed_before(hall, pair):
    ana, ben = pair
    await hall.upload_deck(ana, "numbers", faces([("einz", "oen")]), replace=True)
    await edit(hall, ana, [("die eins", "one", 0)])
    lapses, answers = await kept(hall, ben)
    assert (lapses["die eins", "one"], len(lapses), answers[0][0]) == (1, 3, "die eins")


async def test_an_edit_leaves_what_was_learned_in_other_decks_as_it_is(hall, pair):
    _, ben = pair
    [eve] = await hall.tokens("eve")
    await hall.upload_deck(eve, "copy", faces(CARDS))
    before = await kept(hall, ben)
    await edit(hall, eve, [("drai", "oen", 0), (*CARDS[1], 1), ("x", "three", 2)], "copy")
    assert await kept(hall, ben) == before

    # Now he has met those cards in her deck too.
    await study(hall, ben, "copy", [("drai", "oen"), CARDS[1]])
    numbers = await row_of(hall, ben)
    await edit(hall, eve, [(*CARDS[2], 0), ("deux", "two", 1)], "copy")
    assert await row_of(hall, ben) == numbers
    lapses, answers = await kept(hall, ben)
    assert (lapses, answers[:3]) == (before[0] | {("deux", "two"): 0}, before[1])


async def test_the_words_of_a_deck_that_becomes_private_reach_nobody_else(hall, pair):
    ana, ben = pair
    await study(hall, ana)
    await edit(hall, ana, [("secret", "oen", 0)], private=True)
    assert (await edit(hall, ana, [("secret", "diary", 0)]))["private"]
    assert (await kept(hall, ana))[0]["secret", "diary"] == 1
    assert "secret" not in json.dumps([await hall.export_data(ben), await hall.progress(ben)])
    with refused("not_found"):
        await hall.edit_deck(ben, "numbers", "", faces(CARDS))


async def test_only_its_owner_edits_a_deck_and_only_from_its_present_version(hall, pair):
    ana, ben = pair
    version = (await row_of(hall, ana))["version"]
    for name in ("numbers", "german"):
        with refused("forbidden", reason="deck_not_yours", name=name):
            await hall.edit_deck(ben, name, version, faces(CARDS))
    with refused("invalid", reason="card_origin_unknown", number=3):
        await edit(hall, ana, [("a", "b", 3)])
    mended = [("eins", "one", 0), (*CARDS[1], 1)]
    for _ in range(2):  # As when the first reply is lost.
        await hall.edit_deck(ana, "numbers", version, faces(mended))
        assert (await kept(hall, ben))[0]["eins", "one"] == 1
    with refused("conflict", reason="deck_changed", name="numbers"):
        await hall.edit_deck(ana, "numbers", version, faces(CARDS))
    version = (await row_of(hall, ana))["version"]
    await edit(hall, ana, mended, private=True)
    with refused("conflict", reason="deck_changed", name="numbers"):
        await hall.edit_deck(ana, "numbers", version, faces(CARDS), private=False)


async def test_of_two_edits_at_once_one_is_refused(hall, pair):
    ana, _ = pair
    version = (await row_of(hall, ana))["version"]
    edits = [hall.edit_deck(ana, "numbers", version, faces([(it, "one", 0)])) for it in "ab"]
    results = await asyncio.gather(*edits, return_exceptions=True)
    [saved] = [front for front, it in zip("ab", results, strict=True) if isinstance(it, dict)]
    assert [it.reason for it in results if isinstance(it, ValueError)] == ["deck_changed"]
    assert await hall.deck("numbers") == faces([(saved, "one")])


async def test_the_parts_of_two_devices_edits_are_not_joined(hall, pair):
    ana, _ = pair
    phone = (await hall.join("ana", (await hall.sign_in_code(ana))["code"]))["token"]
    for token, front in ((ana, "a"), (phone, "b")):
        await edit(hall, token, [(front, "one", 0)], more=True)
    with refused("conflict", reason="upload_incomplete"):
        await edit(hall, ana, [("a", "two", 1)], offset=1)
    await edit(hall, phone, [("b", "two", 1)], offset=1)
    assert await hall.deck("numbers") == faces([("b", "one"), ("b", "two")])


async def test_schedules_follow_though_the_editor_hangs_up(hall, pair, monkeypatch):
    ana, ben = pair
    loop, write = asyncio.get_running_loop(), storage.add_for_player

    def hang_up_and_write(*arguments):
        loop.call_soon_threadsafe(call.cancel)
        return write(*arguments)

    monkeypatch.setattr(storage, "add_for_player", hang_up_and_write)
    call = asyncio.ensure_future(edit(hall, ana, [("einz", "one", 0)]))
    with pytest.raises(asyncio.CancelledError):
        await call
    monkeypatch.undo()
    await edit(hall, ana, [("einz", "one", 0)])  # It waits for the first to end.
    assert (await kept(hall, ben))[0]["einz", "one"] == 1


async def test_a_file_is_shown_whole_with_its_columns_and_keeps_its_languages(hall):
    [ana] = await hall.tokens("ana")
    content = b"#languages:fr en\n" + b"".join(b"mot %d,word %d\n" % (n, n) for n in range(9))
    await hall.send_deck_file(ana, "a.csv", b64encode(content).decode(), len(content))
    assert len((await hall.read_deck_file(ana))["cards"]) == 6
    read = await hall.read_deck_file(ana, {"front": "2", "back": "1"}, all_cards=True)
    assert (len(read["cards"]), read["languages"], read["columns"]["front"]) == (9, ["en", "fr"], 1)
    assert (await hall.keep_deck_file(ana, "mots"))["languages"] == ["fr", "en"]


@pytest.mark.parametrize("languages", [["de"], ["German", "en"], ["de\n", "en"], "de,en"])
async def test_languages_are_two_tags(hall, languages):
    [ana] = await hall.tokens("ana")
    with refused("invalid", "two tags"):
        await hall.upload_deck(ana, "numbers", faces(CARDS), languages=languages)
