import asyncio

import pytest

from gamenight.hall.facade import SIGNATURES
from tests.support.local_hall import refused
from tests.support.memory import flip


@pytest.mark.parametrize("name", ["x", "x" * 24, "Ана", "สมชาย", "می\u200cخواهم", "bob[/b]", "🦊"])
async def test_a_name_may_be_in_any_script(hall, name):
    assert (await hall.join(f" {name} "))["name"] == name


@pytest.mark.parametrize(
    "name",
    ["", "  ", "x" * 25, "a\nb", "a\x1b[31m", "a\x00", "a\u202eb", "\u200d", "\u3164", "\ud800"],
)
async def test_a_bad_name_is_refused(hall, name):
    with refused("invalid"):
        await hall.join(name)


@pytest.mark.parametrize(
    "same", ["STRASSE", " straße ", "ｓｔｒａｓｓｅ", "stra\u200dsse", "Straße🏻"]
)
async def test_a_taken_name_says_how_to_claim_it(hall, same):
    await hall.join("Straße")
    with refused("conflict", "password or a one-time code"):
        await hall.join(same)


async def test_a_name_with_no_password_cant_be_taken_over_by_offering_one(hall):
    await hall.join("ana")
    with refused("unauthorized"):
        await hall.join("ana", "guess")


async def test_a_password_signs_in_again_and_both_tokens_are_good(hall):
    first = await hall.join("Ana", "sésame")
    with refused("conflict"):
        await hall.join("ana")
    with refused("unauthorized"):
        await hall.join("ana", "sesame")
    second = await hall.join("ANA", "se\u0301same")
    for session in (first, second):
        account = await hall.account(session["token"])
        assert (account["name"], account["has_password"], account["sign_ins"]) == ("Ana", True, 2)


async def test_a_password_can_be_set_later_and_changed(hall):
    [ana] = await hall.tokens("ana")
    await hall.set_password(ana, "old")
    for wrong in (None, "guess"):
        with refused("forbidden", "present password"):
            await hall.set_password(ana, "new", wrong)
    await hall.set_password(ana, "new", "old")
    hall.crash()
    with refused("unauthorized"):
        await hall.join("ana", "old")
    assert (await hall.join("ana", "new"))["name"] == "ana"


async def test_two_who_ask_for_one_new_name_do_not_both_get_it(hall):
    tries = [hall.join("ana", "one"), hall.join("ana", "two")]
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert sorted(getattr(one, "code", "in") for one in outcomes) == ["in", "unauthorized"]


async def test_a_code_signs_in_its_own_player_once(hall):
    ana, _ = await hall.tokens("ana", "ben")
    code = (await hall.sign_in_code(ana))["code"]
    with refused("unauthorized"):
        await hall.join("ben", code)
    assert (await hall.join("ana", code.lower().replace("-", " ")))["name"] == "ana"
    with refused("unauthorized"):
        await hall.join("ana", code)


async def test_a_code_lasts_ten_minutes(hall):
    [ana] = await hall.tokens("ana")
    code = (await hall.sign_in_code(ana))["code"]
    hall.clock.wall_offset += 601
    with refused("unauthorized"):
        await hall.join("ana", code)


async def test_no_secret_is_on_disk_and_equal_passwords_hash_apart(hall):
    token = (await hall.join("ana", "correct horse"))["token"]
    await hall.join("ben", "correct horse")
    code = (await hall.sign_in_code(token))["code"].replace("-", "")
    stored = b"".join(path.read_bytes() for path in hall.folder.iterdir())
    assert b"scrypt$" in stored
    assert not any(secret.encode() in stored for secret in (token, code, "correct horse"))
    assert len(hall.core.database.read("SELECT DISTINCT password_hash FROM players")) == 2


async def test_new_names_from_one_address_are_limited(hall):
    await asyncio.gather(*(hall.join(f"p{n}") for n in range(300)))
    with refused("limit"):
        await hall.join("one more")
    await hall.clock.advance(2)
    await hall.join("one more")


async def test_guessing_slows_one_name_at_one_address_and_shuts_nobody_out(hall):
    ana = (await hall.join("ana", "sesame"))["token"]
    await hall.join("ben", "oats")
    guesses = [hall.join("ana", f"guess {n}") for n in range(8)]
    codes = [one.code for one in await asyncio.gather(*guesses, return_exceptions=True)]
    assert codes == ["unauthorized"] * 5 + ["limit"] * 3
    with refused("limit", "Try again in 30 s"):
        await hall.join("ana", "sesame")
    assert await hall.join("ben", "oats")
    assert await hall.join("ana", (await hall.sign_in_code(ana))["code"])
    hall.address = "10.0.0.2"
    assert await hall.join("ana", "sesame")
    hall.address = "10.0.0.1"
    await hall.clock.advance(30)
    assert await hall.join("ana", "sesame")
    assert await hall.join("ana", "sesame"), "a right password costs nothing"


async def another_device(hall, token):
    name = (await hall.account(token))["name"]
    return (await hall.join(name, (await hall.sign_in_code(token))["code"]))["token"]


async def test_signing_out_elsewhere_ends_waiting_polls_and_codes_for_good(hall):
    [home] = await hall.tokens("ana")
    school = await another_device(hall, home)
    code = await hall.started([home])
    one_time = (await hall.sign_in_code(school))["code"]
    waiting = asyncio.ensure_future(hall.poll(school, code, 99, 30))
    await hall.clock.advance(0)
    await hall.sign_out(home, "elsewhere")
    with refused("unauthorized"):
        await waiting
    hall.crash()
    for shut in (hall.account(school), hall.join("ana", one_time)):
        with refused("unauthorized"):
            await shut
    assert (await hall.account(home))["sign_ins"] == 1


@pytest.mark.parametrize("where", ["here", "everywhere"])
async def test_nobody_signs_out_of_their_last_way_in(hall, where):
    [ana] = await hall.tokens("ana")
    with refused("conflict", "Set a password first"):
        await hall.sign_out(ana, where)
    await hall.set_password(ana, "sesame")
    other = await another_device(hall, ana)
    await hall.sign_out(ana, where)
    outcomes = await asyncio.gather(hall.account(ana), hall.account(other), return_exceptions=True)
    assert [isinstance(one, dict) for one in outcomes] == [False, where == "here"]


async def test_an_export_has_all_of_ones_own_and_nothing_of_anothers(hall):
    ana, ben = await hall.tokens("ana", "ben")
    await hall.set_email(ana, "ana@Example.org")
    await hall.upload_deck(ana, "mine", [{"front": "Igel", "back": "hedgehog"}], private=True)
    alone = await hall.started([ana], "wordmatch", {"pairs": 2, "max_attempts": 2})
    (first, second), (other, _) = hall.pairs_left(alone)
    for position in (first, other, second, first):
        await hall.move(ana, alone, flip(position))
    code = await hall.started([ana, ben], "scrabble")
    await hall.move(ana, code, {"type": "pass"})
    await hall.move(ben, code, {"type": "play", "exchange": hall.state(code).racks[1][:3]})
    await hall.say(ana, code, "my words")
    await hall.say(ben, code, "his words")
    data = await hall.export_data(ana)
    assert (data["account"]["name"], data["account"]["email"]) == ("ana", "ana@example.org")
    assert [score["percent_matched"] for score in data["scores"]] == [50]
    assert (len(data["games"][0]["moves"]), data["games"][1]["moves"]) == (4, [{"type": "pass"}])
    assert [(one["table"], one["text"]) for one in data["chat"]] == [(code, "my words")]
    assert data["decks"][0]["cards"] == [{"front": "Igel", "back": "hedgehog"}]
    assert [(card["reviews"], card["lapses"]) for card in data["flashcards"]] == [(1, 0)]


async def test_a_deleted_account_leaves_no_trace_and_others_keep_their_games(hall):
    gone, ben = await hall.tokens("Zenobia", "ben")
    await hall.set_email(gone, "secret-address@example.org")
    # A word of no shipped deck, which a deal could leave on disk by right.
    await hall.upload_deck(
        gone, "mine", [{"front": "Geheimwort", "back": "watchword"}], private=True
    )
    await hall.solo_word_match(gone, 4, 8, 4)
    await hall.solo_word_match(ben, 4, 8, 2)
    alone, shared = await hall.started([gone]), await hall.started([gone, ben])
    await hall.move(gone, shared, flip(0))
    for where in (None, shared):
        await hall.say(gone, where, "something private")
    await hall.set_password(gone, "sesame")
    with refused("invalid", "your own name"):
        await hall.delete_account(gone, "ben", "sesame")
    with refused("forbidden", "password"):
        await hall.delete_account(gone, "Zenobia")
    await hall.delete_account(gone, "zenobia", "sesame")
    on_disk = b"".join(path.read_bytes() for path in hall.folder.rglob("*") if path.is_file())
    for trace in (b"enobia", b"secret-address", b"something private", b"Geheimwort", b"scrypt$"):
        assert trace not in on_disk
    for _ in range(2):
        update = await hall.poll(ben, shared)
        assert [seat["name"] for seat in update["table"]["seats"]] == ["Former player 1", "ben"]
        assert [result["won"] for result in update["table"]["results"]] == [False, True]
        assert "chat" not in [event["type"] for event in update["events"]]
        for board in (hall.high_scores, hall.rankings):
            assert [row["name"] for row in await board("wordmatch")] == ["ben"]
        assert [row["name"] for row in await hall.rankings("pairs")] == ["ben"]
        assert [one["name"] for one in (await hall.lobby())["players"]] == ["ben"]
        with refused("not_found"):
            await hall.poll(ben, alone)
        with refused("unauthorized"):
            await hall.account(gone)
        hall.crash()
    [again] = await hall.tokens("Zenobia")
    assert await hall.my_games(again) == await hall.user_scores("Zenobia") == []


async def test_a_hall_password_is_wanted_to_join_and_then_a_token_for_everything(open_hall):
    hall = open_hall(hall_password="open sesame")
    assert (await hall.info())["needs_password"]
    for given in (None, "", "Open sesame"):
        with refused("unauthorized", "password"):
            await hall.join("ana", hall_password=given)
    ana = (await hall.join("ana", hall_password="open sesame"))["token"]
    nameless = {
        "lobby": [], "decks": [], "deck": ["german"], "average_attempts": [], "profile": ["ana"],
        "high_scores": ["pairs"], "rankings": ["pairs"], "board_sizes": ["pairs"],
        "standing": ["ana", "pairs"], "user_scores": ["ana"],
    }  # fmt: skip
    assert set(nameless) == {name for name, signature in SIGNATURES.items() if signature.passes}
    for method, arguments in nameless.items():
        call = getattr(hall, method)
        for wrong in ({}, {"token": "wrong"}, {"token": None}, {"hall_password": "wrong"}):
            with refused("unauthorized"):
                await call(*arguments, **wrong)
        assert await call(*arguments, token=ana) == await call(
            *arguments, hall_password="open sesame"
        )
    assert b"open sesame" not in b"".join(path.read_bytes() for path in hall.folder.iterdir())
