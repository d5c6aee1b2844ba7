import asyncio

import pytest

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
        assert await hall.account(session["token"]) == {"name": "Ana", "has_password": True}


async def test_a_password_can_be_set_later_and_changed(hall):
    [ana] = await hall.tokens("ana")
    await hall.set_password(ana, "old")
    await hall.set_password(ana, "new")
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
