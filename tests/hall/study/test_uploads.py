"""Decks that players upload."""

import json
from base64 import b64encode

import pytest

from gamenight.client import connect
from gamenight.flashcards import storage
from tests.support.local_hall import refused

PETS = [{"front": "le chat", "back": "cat"}, {"front": "=le chien", "back": "dog"}]


SMALL = {"deck": "pets", "pairs": 2}


async def names(hall, token=None):
    return {deck["name"] for deck in await hall.decks(token=token)} - {"german", "spanish", "thai"}


async def test_a_shared_deck_is_offered_to_all_at_once_and_is_only_its_owners_to_change(hall):
    ana, bo = await hall.tokens("ana", "bo")
    added = await hall.upload_deck(ana, " pets ", PETS)
    row = {"name": "pets", "cards": 2, "added_by": "ana", "private": False}
    assert added == row | {"languages": ["", ""]}
    hall.crash()
    assert await hall.deck("pets") == PETS
    await hall.started([bo], "wordmatch", SMALL)
    for name in ("PETS", "german"):
        with refused("conflict", "another name"):
            await hall.upload_deck(bo, name, PETS, replace=True)
        with refused("forbidden"):
            await hall.remove_deck(bo, name)
    with refused("conflict", "Replace it"):
        await hall.upload_deck(ana, "pets", PETS[:1])
    assert len(await hall.deck("pets")) == 2


async def test_a_private_deck_is_seen_by_its_owner_who_may_play_it_with_others(hall):
    ana, bo = await hall.tokens("ana", "bo")
    await hall.upload_deck(ana, "pets", PETS, private=True)
    assert [await names(hall, one) for one in (ana, bo, None)] == [{"pets"}, set(), set()]
    assert "pets" in (await hall.info(ana))["games"][0]["options"]["deck"]["choices"]
    assert "pets" not in json.dumps(await hall.info(bo))
    with refused("not_found"):
        await hall.deck("pets", token=bo)
    with refused("invalid", "must be one of"):
        await hall.create_table(bo, "wordmatch", SMALL)
    code = await hall.started([ana, bo], "wordmatch", SMALL)
    await hall.match(ana, code)
    assert (await hall.rematch(bo, code))["options"]["deck"] == "pets"
    await hall.upload_deck(ana, "pets", PETS, replace=True)
    assert await names(hall) == {"pets"}


async def test_replacing_or_removing_a_deck_harms_no_game_and_no_record(hall):
    [ana] = await hall.tokens("ana")
    await hall.upload_deck(ana, "pets", PETS)
    finished, playing = [await hall.started([ana], "wordmatch", SMALL) for _ in range(2)]
    await hall.match(ana, finished)
    before = (await hall.poll(ana, finished))["view"]
    await hall.upload_deck(ana, "pets", [{"front": "x", "back": "y"}], replace=True)
    await hall.remove_deck(ana, "pets")
    hall.crash()
    await hall.match(ana, playing)
    assert (await hall.poll(ana, finished))["view"] == before
    assert len(await hall.ask(ana, playing, {"type": "words"})) == 2
    assert (await names(hall), len(await hall.high_scores("wordmatch"))) == (set(), 2)


async def test_a_deck_comes_in_parts_and_shows_only_when_it_is_whole(hall):
    [ana] = await hall.tokens("ana")
    for _ in range(2):
        await hall.upload_deck(ana, "pets", PETS[:1], more=True)
    assert await names(hall) == set()
    await hall.upload_deck(ana, "pets", PETS[1:], offset=1)
    assert await hall.deck("pets") == PETS
    await hall.upload_deck(ana, "slow", PETS, more=True)
    await hall.clock.advance(121)
    with refused("conflict", "earlier parts"):
        await hall.upload_deck(ana, "slow", PETS, offset=2)


@pytest.mark.parametrize(
    ("name", "cards", "reason"),
    [
        *((name, PETS, "name") for name in ("", "../up", "a\\b", ".hid", "NUL", "x" * 41, "a\x1b")),
        ("pets", [*PETS, {"front": " ", "back": "x"}], "Card 2 needs"),
        ("pets", [*PETS, {"front": "x" * 2001, "back": "x"}], "Card 2 .* over 2,000"),
        ("pets", [["a", "b"]], "cards must be"),
    ],
)
async def test_a_bad_upload_is_refused_whole(hall, name, cards, reason):
    [ana] = await hall.tokens("ana")
    with refused("invalid", reason):
        await hall.upload_deck(ana, name, cards)
    assert not list(hall.folder.rglob("*.csv"))


async def test_a_player_keeps_only_so_many(hall, monkeypatch):
    monkeypatch.setattr(storage, "DECKS_PER_PLAYER", 2)
    [ana] = await hall.tokens("ana")
    await hall.upload_deck(ana, "a", PETS), await hall.upload_deck(ana, "b", PETS, private=True)
    with refused("limit", "2 decks"):
        await hall.upload_deck(ana, "c", PETS)
    await hall.upload_deck(ana, "b", PETS, replace=True)


def test_the_library_uploads_a_deck_too_large_for_one_call(launch):
    hall = connect(launch.hall().address)
    cards = [(f"слово {n}", f"word {n}") for n in range(8000)]
    assert hall.join("ana").upload_deck("big", cards)["cards"] == 8000
    assert hall.call("deck", name="big", offset=7999) == [
        {"front": "слово 7999", "back": "word 7999"}
    ]


async def test_a_file_comes_in_parts_and_is_read_by_the_hall(hall):
    [ana] = await hall.tokens("ana")
    content = "Tür;door\nÄrger;anger\nallein\n".encode("cp1252")

    def send(start, end, size=None):
        size = size or len(content)
        return hall.send_deck_file(
            ana, "a.csv", b64encode(content[start:end]).decode(), size, start
        )

    await send(0, 5)
    for code, wrong in [
        ("conflict", hall.read_deck_file(ana)),
        ("conflict", send(9, 99)),
        ("limit", send(0, 5, 21 << 20)),
        ("invalid", hall.send_deck_file(ana, "a.csv", "é!", 1)),
    ]:
        with refused(code):
            await wrong
    await send(5, 99)
    with refused("invalid", "choices"):
        await hall.read_deck_file(ana, {"guess": True})
    preview = await hall.read_deck_file(ana, {"encoding": "cp1252"})
    assert (preview["count"], [one["line"] for one in preview["skipped"]]) == (2, [3])
    await hall.keep_deck_file(ana, "own", {"encoding": "cp1252"}, private=True)
    assert (await hall.deck("own", token=ana))[1] == {"front": "Ärger", "back": "anger"}
