"""Names, passwords, one-time codes, and signing out."""

import asyncio

import pytest

from gamenight.hall.accounts import players
from gamenight.hall.wiring import METHODS
from tests.support.local_hall import refused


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
    assert len(hall.database.read("SELECT DISTINCT password_hash FROM players")) == 2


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
        "standing": ["ana", "pairs"], "user_scores": ["ana"], "wall": [], "picture_sets": [],
    }  # fmt: skip
    assert set(nameless) == {name for name, method in METHODS.items() if method.signature.passes}
    for method, arguments in nameless.items():
        call = getattr(hall, method)
        for wrong in ({}, {"token": "wrong"}, {"token": None}, {"hall_password": "wrong"}):
            with refused("unauthorized"):
                await call(*arguments, **wrong)
        assert await call(*arguments, token=ana) == await call(
            *arguments, hall_password="open sesame"
        )
    assert b"open sesame" not in b"".join(path.read_bytes() for path in hall.folder.iterdir())


async def test_a_class_may_mistype_the_halls_password_but_nobody_can_go_on_guessing(open_hall):
    hall, pupils = open_hall(hall_password="open sesame"), [f"pupil {n}" for n in range(100)]

    async def all_give(password):
        tries = (hall.join(name, hall_password=password) for name in pupils)
        answers = await asyncio.gather(*tries, return_exceptions=True)
        return {getattr(answer, "code", "served") for answer in answers}

    for mistake in ("open sesam", "Open sesame", "opensesame"):
        assert await all_give(mistake) == {"unauthorized"}
    assert await all_give("open sesame") == {"served"}
    for number in range(2):
        await all_give(f"guess {number}")
    assert await all_give("guess") == await all_give("open sesame") == {"limit"}
    await hall.clock.advance(2)
    assert await hall.join("late", hall_password="open sesame")


async def test_a_player_keeps_only_their_latest_sign_ins(hall, monkeypatch):
    monkeypatch.setattr(players, "SIGN_INS_PER_PLAYER", 3)
    tokens = await hall.tokens("ana")
    for _ in range(3):
        await hall.clock.advance(1)
        tokens.append(
            (await hall.join("ana", (await hall.sign_in_code(tokens[-1]))["code"]))["token"]
        )
    assert (await hall.account(tokens[1]))["sign_ins"] == 3
    with refused("unauthorized"):
        await hall.account(tokens[0])
