"""What is left at the tables of someone who has deleted their account, or been renamed."""

import asyncio

import pytest

from gamenight.store.database import FILE_NAME
from gamenight.store.packing import unpack
from tests.support.local_hall import refused
from tests.support.private import WORDS, holds_the_deck, miss_a_seen_card, own_deck, played


@pytest.mark.parametrize("packed", [False, True])
async def test_a_private_decks_name_and_words_go_with_its_owner(hall, packed):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    await own_deck(hall, ana)
    over, public = await played(hall, tokens), await played(hall, tokens, {})
    if packed:
        await hall.pack()
    blobs = [blob for blob in hall.blobs() if holds_the_deck(unpack(blob))]
    assert len(blobs) == packed
    pieces = [blob[at : at + 32] for blob in blobs for at in range(len(blob) // 2, len(blob) - 32)]
    waiting = (await hall.rematch(ben, over))["id"]
    playing = await hall.started(tokens, "wordmatch", WORDS)
    before, scores = await hall.poll(ben, over), await hall.user_scores("ben")
    assert holds_the_deck(hall.everything_stored())
    await hall.delete_account(ana, "ana")
    for _ in range(2):
        for code in (over, playing):
            update = await hall.poll(ben, code)
            assert (len(update["view"]["cards"]), update["events"]) == (4, [])
            assert (update["table"]["options"]["deck"], update["table"]["status"]) == (
                "",
                "finished",
            )
            assert (await hall.replay(ben, code))["frames"][0]["view"] == update["view"]
            words = await hall.ask(ben, code, {"type": "words"})
            assert [(one["front"], one["back"]) for one in words] == [("…", "…")] * 2
        with refused("not_found", reason="no_such_table", table=waiting):
            await hall.poll(ben, waiting)
        with refused("forbidden", reason="deck_owner_needed"):
            await hall.rematch(ben, over)
        after = await hall.poll(ben, over)
        assert after["seq"] > before["seq"]
        assert after["table"]["results"] == before["table"]["results"]
        assert (await hall.user_scores("ben"))[1:] == scores
        assert (await hall.replay(ben, public))["steps"] == 4
        for path in hall.folder.glob(f"{FILE_NAME}*"):
            assert not holds_the_deck(on_disk := path.read_bytes())
            assert not any(piece in on_disk for piece in pieces)
        assert not holds_the_deck(hall.everything_stored())
        hall.crash()


async def test_a_game_that_goes_on_without_the_decks_owner_is_erased_at_its_end(hall):
    ana, ben, cy = tokens = await hall.tokens("ana", "ben", "cy")
    await own_deck(hall, ana)
    code = await hall.started(tokens, "wordmatch", WORDS | {"reveal_ms": 0})
    for token in (*tokens, ana):
        await miss_a_seen_card(hall, token, code)
    await hall.delete_account(ana, "ana")
    await hall.match(ben, code)
    assert (await hall.poll(cy, code))["table"]["results"][1]["won"]
    assert not holds_the_deck(hall.everything_stored())


@pytest.mark.parametrize("state", ["waiting", "playing", "finished"])
@pytest.mark.parametrize("seated", [True, False])
async def test_open_screens_are_given_the_chat_without_a_deleted_player(hall, state, seated):
    ana, ben, cy = await hall.tokens("ana", "ben", "cy")
    tokens = [ben, cy, *[ana] * seated]
    begin = {"waiting": hall.seated, "playing": hall.started}.get(state)
    code = await (begin(tokens) if begin else played(hall, tokens, {}))
    await hall.say(ana, code, "from ana")
    await hall.say(ben, code, "from ben")
    before = await hall.poll(ben, code)
    assert before["chat"] is None
    waiting = asyncio.ensure_future(hall.poll(ben, code, before["seq"], 3))
    await hall.clock.advance(0.1)
    await hall.delete_account(ana, "ana")
    after = await waiting
    assert [(one["name"], one["text"]) for one in after["chat"]] == [("ben", "from ben")]
    assert "ana" not in str(after)
    assert (await hall.poll(ben, code, after["seq"]))["chat"] is None
    hall.crash()
    assert (await hall.poll(ben, code, before["seq"]))["chat"] == after["chat"]


async def test_open_screens_are_given_a_new_name(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    await hall.say(ana, code := await played(hall, tokens, {}), "hello")
    seq = (await hall.poll(ben, code))["seq"]
    await hall.host("rename", name="ana", new_name="Anna")
    update = await hall.poll(ben, code, seq, 3)
    assert update["chat"][0]["name"] == update["table"]["seats"][0]["name"] == "Anna"


async def test_no_seat_is_kept_for_a_deleted_player(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    first, second = await played(hall, tokens, {}), await played(hall, tokens, {})
    again = (await hall.rematch(ben, first))["id"]
    await hall.delete_account(ana, "ana")
    assert (await hall.poll(ben, again))["table"]["kept_for"] == []
    assert (await hall.rematch(ben, second))["kept_for"] == []


async def test_someone_deleted_while_a_game_was_not_installed_is_resigned_when_it_is_back(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    await own_deck(hall, ana)
    shared, alone = await hall.started(tokens), await hall.started([ana])
    waiting = await hall.seated(tokens, min_seats=3)
    await hall.started(tokens, "wordmatch", WORDS)
    await hall.rematch(ben, await played(hall, tokens))
    games, hall.games = hall.games, {"scrabble": hall.games["scrabble"]}
    hall.crash()
    await hall.delete_account(ana, "ana")
    hall.games = games
    hall.crash()
    assert [one["won"] for one in (await hall.poll(ben, shared))["table"]["results"]] == [
        False,
        True,
    ]
    assert [one["name"] for one in (await hall.poll(ben, waiting))["table"]["seats"]] == ["ben"]
    with refused("not_found"):
        await hall.poll(ben, alone)
    assert not holds_the_deck(hall.everything_stored())
