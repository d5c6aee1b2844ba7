"""Private tables and private decks: who is told of them, and who is dealt them."""

import asyncio
import json
import shutil
from contextlib import suppress
from itertools import product

import pytest

from gamenight.flashcards.decks import upload_folder
from gamenight.hall.wiring import METHODS
from tests.support.local_hall import refused
from tests.support.memory import flip
from tests.support.private import WORDS, miss_a_seen_card, own_deck, played


@pytest.fixture
async def players(hall):
    tokens = await hall.tokens("ana", "ben", "eve")
    await own_deck(hall, tokens[0])
    return tokens


async def test_no_remote_method_tells_a_stranger_anything_private(hall, players):
    ana, ben, eve = players
    await hall.set_email(ana, "secret@example.org")
    over, on_deck = await played(hall, [ana, ben], {}, private=True), await played(hall, [ana, ben])
    public = await played(hall, [ana, ben], {"deck": "german"})
    # Her own deck now hides the hall's, so the rematch of that public table is a private one.
    own = upload_folder(hall.folder, 1, private=True)
    shutil.copy(own / "secret deck.csv", own / "german.csv")
    private = [over, on_deck, await played(hall, [ana], WORDS | {"review": True})]
    private += [(await hall.rematch(ana, code))["id"] for code in (over, on_deck, public)]
    private += [
        await hall.started([ana, ben], private=True),
        await hall.seated([ana], private=True),
    ]
    for code in private:
        await hall.say(ana, code, "a secret remark")
    values = {
        "token": [eve],
        "table": [public, "ZZZZZ"],
        "name": ["ana", "ben", "german", "secret deck"],
        "game": ["wordmatch", "pairs"],
        "options": [None, WORDS],
        "action": [flip(0)],
        "query": [{"type": "words"}],
        "cards": [[{"front": "a", "back": "b"}]],
        "seat": [0],
        "offset": [0],
        "size": [3],
        "data": ["YSxi"],
        "file_name": ["secret deck.csv"],
        "email": [None],
        "mine": [False, True],
    }
    last = ["sign_out", "delete_account", "join"]
    answered = set()
    for name in [*(one for one in METHODS if one not in last), *last]:
        signature = METHODS[name].signature
        wanted = [
            one
            for one in [*signature.positional, *signature.passes]
            if one in signature.required or one in ("token", "options")
        ]
        if name == "lobby":
            wanted += ["mine"]
        for given in product(*(values.get(one, ["text"]) for one in wanted)):
            try:
                told = await getattr(hall, name)(**dict(zip(wanted, given, strict=True)))
                answered.add(name)
            except ValueError as refusal:
                told = [str(refusal), refusal.params]
            text = json.dumps(told)
            if "secret deck" in json.dumps(given):  # A refusal may quote what it was given.
                text = text.replace("secret deck", "")
            assert [one for one in ["secret", *private] if one in text] == [], (name, told)
        with suppress(ValueError):  # The stranger may have added one of that name.
            await hall.remove_deck(eve, "secret deck")
        if name == "sign_out":
            [values["token"][0]] = await hall.tokens("fay")
    assert answered >= {"lobby", "poll", "record", "profile", "user_scores", "high_scores", "deck"}
    assert answered >= {"decline_rematch", "cards_due", "last_played"}


async def test_a_score_has_a_private_tables_code_only_for_those_who_sat_there(hall, players):
    ana, ben, eve = players
    solo = await played(hall, [ana], {}, private=True)
    shared, public = await played(hall, [ana, ben]), await played(hall, [ana, ben], {})
    for token, codes in [
        (None, [public, "", ""]),
        (eve, [public, "", ""]),
        (ben, [public, shared, ""]),
        (ana, [public, shared, solo]),
    ]:
        assert [one["table"] for one in await hall.user_scores("ana", token=token)] == codes
        career = (await hall.profile("ana", token=token))["games"]["wordmatch"]
        best = [
            *await hall.high_scores("wordmatch", token=token),
            (await hall.standing("ana", "wordmatch", token=token))["high_score"],
            *career["best_scores"],
            career["high_score"],
        ]
        assert [one["table"] for one in best] == [codes[-1]] * 4


async def test_a_private_rematchs_code_is_only_for_those_who_played(hall, players):
    ana, ben, eve = players
    private, public = await played(hall, [ana, ben]), await played(hall, [ana, ben], {})
    again = {code: (await hall.rematch(ana, code))["id"] for code in (private, public)}
    assert (await hall.poll(ben, private))["table"]["rematch"] == again[private]
    assert again[private] in [one["rematch"] for one in await hall.my_games(ben)]
    assert (await hall.poll(eve, public))["table"]["rematch"] == again[public]
    for method in ("poll", "watch", "leave", "replay", "record"):
        assert again[private] not in json.dumps(await getattr(hall, method)(eve, private))
    assert (await hall.poll(eve, private))["table"]["rematch_waiting"] == []
    await hall.decline_rematch(eve, private)
    assert (await hall.poll(ben, again[private]))["table"]["declined"] == []


async def test_codes_cant_be_found_by_trying_them_all(hall, players):
    ana, ben, eve = players
    private, public = await hall.seated([ana], private=True), await hall.seated([ana])
    for _ in range(300):
        await hall.poll(ben, private)
    for _ in range(200):
        with refused("not_found"):
            await hall.poll(eve, "ZZZZZ")
    for code in ("ZZZZZ", private):
        with refused("limit", reason="too_many_wrong_codes", seconds=10):
            await hall.sit(eve, code)
    await hall.sit(eve, public)
    await hall.clock.advance(10)
    await hall.sit(eve, private)


async def test_the_lobby_lists_and_follows_ones_own_private_tables(hall, players):
    ana, ben, eve = players
    seq = (await hall.lobby())["seq"]
    own, others = (asyncio.ensure_future(hall.lobby(one, seq, 3)) for one in (ana, eve))
    await hall.clock.advance(0.1)
    code = await hall.seated([ana, ben], private=True)
    await hall.clock.advance(0.1)
    assert [table["id"] for table in own.result()["tables"]] == [code] and not others.done()
    assert (await hall.lobby())["tables"] == []
    before = await hall.lobby(ben)
    assert len(before["tables"]) == 1
    await hall.leave(ben, code)
    after = await hall.lobby(ben, before["seq"], 3)
    assert after["tables"] == [] and after["seq"] > before["seq"]
    await hall.clock.advance(3)
    assert (others.result()["seq"], others.result()["tables"]) == (seq, [])
    await hall.say(eve, None, "hello")
    assert (await hall.lobby(ben))["seq"] > after["seq"]


async def test_a_table_on_a_private_deck_is_private_unless_its_maker_says(hall, players):
    ana = players[0]
    assert (await hall.create_table(ana, "wordmatch", WORDS))["private"]
    assert not (await hall.create_table(ana, "wordmatch"))["private"]
    code = await played(hall, [ana], private=False)
    assert not (await hall.rematch(ana, code))["private"]
    deck = (await hall.info(ana))["games"][0]["options"]["deck"]
    assert deck["private"] == ["secret deck"]


async def test_the_hosts_load_leaves_a_table_on_a_private_deck_private(hall, players):
    code = await hall.started(players[:1], "wordmatch", WORDS)
    assert (await hall.host("load", table=code))["private"]


async def test_a_rematch_on_a_private_deck_waits_for_its_owner(hall, players):
    ana, ben, _ = players
    code = (await hall.rematch(ben, await played(hall, [ana, ben])))["id"]
    for start in (hall.stop_waiting(ben, code), hall.host("start", table=code)):
        with refused("forbidden", reason="deck_owner_needed"):
            await start
    assert (await hall.add_bot(ben, code))["status"] == "waiting"
    with refused("conflict", reason="not_started"):
        await hall.ask(ben, code, {"type": "words"})
    await hall.sit(ana, code)
    assert (await hall.ready(ana, code))["status"] == "playing"


async def test_a_private_deck_is_not_dealt_once_its_owner_has_stood_up(hall, players):
    ana, ben, eve = players
    code = await hall.seated([ana, ben], "wordmatch", WORDS)
    await hall.ready(ben, code)
    table = await hall.leave(ana, code)
    assert (table["status"], table["kept_for"]) == ("waiting", ["ana"])
    with refused("conflict", "the owner of its deck"):
        await hall.sit(eve, code)
    await hall.sit(ana, code)
    assert (await hall.ready(ana, code))["status"] == "playing"


async def test_quick_play_passes_over_a_table_that_waits_for_its_decks_owner(hall, players):
    ana, ben, eve = players
    await hall.leave(ana, code := await hall.seated([ana, ben], "wordmatch", WORDS, private=False))
    assert (await hall.quick_play(eve, "wordmatch"))["id"] != code


@pytest.mark.parametrize("owner_has", ["resigned", "removed the deck"])
async def test_a_rematch_tells_nothing_of_the_owners_decks(hall, players, owner_has):
    ana, ben, _ = players
    await own_deck(hall, ana, "another secret")
    if owner_has == "resigned":
        await hall.leave(ana, code := await hall.started([ana, ben], "wordmatch", WORDS))
    else:
        code = await played(hall, [ana, ben])
        await hall.remove_deck(ana, "secret deck")
    with refused("forbidden", reason="deck_owner_needed"):
        await hall.rematch(ben, code)


async def test_a_private_deck_goes_into_nobody_elses_schedule(hall, players):
    ana, ben, _ = players
    code = await hall.started([ana, ben], "wordmatch", WORDS | {"reveal_ms": 0})
    for token in (ana, ben, ana):
        await miss_a_seen_card(hall, token, code)
    await hall.match(ben, code)
    assert (await hall.export_data(ana))["flashcards"]
    assert (await hall.export_data(ben))["flashcards"] == []
