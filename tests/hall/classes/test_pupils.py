"""Who is in a class, their names and cards, and the end of the year."""

import logging
import re

import pytest

from gamenight.hall.accounts.players import Players
from gamenight.store.database import FILE_NAME
from tests.support.classes import add_deck, codes_of, pupils, race
from tests.support.local_hall import refused


async def names_in(hall, class_name):
    [found] = await hall.host("classes", class_name=class_name)
    return [one["name"] for one in found["pupils"]]


async def link_of(hall, class_name):
    return (await hall.host("cards", class_name=class_name))[0]["link"].removeprefix("/#in=")


async def test_namesakes_are_told_apart_and_no_account_is_taken_over(hall):
    [own] = await hall.tokens("Cy")
    with hall.parts[Players]._changes.atomic():
        hall.parts[Players].add("Dee", status="unclaimed")
    first = await codes_of(hall, "7b", "Anna", "anna", "Cy", "Dee", "Atom Bot", "Cy")
    assert list(first) == ["Anna", "anna 2", "Cy 7b", "Dee 7b", "Atom Bot 7b", "Cy 2"]
    second = await codes_of(hall, "Français avancé, le mardi", "Anna")
    assert list(second) == ["Anna 3"]
    assert len({*first.values(), *second.values()}) == 7
    assert (await hall.account(own))["has_card"] is False
    with refused("unauthorized", reason="wrong_password", name="Cy"):
        await hall.join("Cy", first["Cy 7b"])


async def test_surnames_are_shortened_on_request_or_when_a_name_is_too_long(hall):
    listed = ["Anna Müller", "Anna Meier", "Anna Müller", "Li", "Bo X"]
    assert list(await codes_of(hall, "7b", *listed, initials=True)) == [
        *("Anna M.", "Anna Me.", "Anna Mü.", "Li", "Bo X")
    ]
    assert "ller" not in str(hall.everything_stored())
    long = ["Maximilian Alexander Schmidt", "Maximilian Wolfeschlegelsteinhausen", "Wolfe" * 6]
    assert list(await codes_of(hall, "8a", *long, "Wolfe" * 6)) == [
        *("Maximilian Schmidt", "Maximilian W.", ("Wolfe" * 5)[:24], "Wolfe" * 4 + " 2")
    ]


async def test_a_list_that_is_added_again_adds_only_those_who_are_new(hall, caplog):
    caplog.set_level(logging.INFO)
    before = await codes_of(hall, "7b", "Anna Müller", "Ben Koch", "Ben Koch", initials=True)
    await hall.host("rename", name="Anna M.", new_name="Annie")
    again = ["Koch, Ben", "Lee, Cy", "Müller, Anna", "Koch, Ben"]
    preview = await hall.host("add_pupils", class_name="7B", pasted="\n".join(again), preview=True)
    assert [(one["name"], one["is_new"], one["code"]) for one in preview["pupils"]] == [
        *(("Ben K.", False, None), ("Cy Lee", True, None)),
        *(("Annie", False, None), ("Ben Ko.", False, None)),
    ]
    assert len(await names_in(hall, "7b")) == 3
    after = await codes_of(hall, "7b", *again, "Titel", without=[5])
    assert after["Annie"] == before["Anna M."] and after["Ben K."] == before["Ben K."]
    assert await names_in(hall, "7b") == ["Annie", "Ben K.", "Ben Ko.", "Cy Lee"]
    assert "Müller" not in caplog.text and after["Annie"] not in caplog.text


async def test_a_class_that_is_full_or_badly_named_is_refused_whole(hall):
    await codes_of(hall, "7b", *(f"Pupil {n}" for n in range(199)))
    with refused("limit", reason="class_full", most=200):
        await codes_of(hall, "7b", "Anna", "Ben")
    for name in ("", " ", "x" * 41, "7\x1bb"):
        with refused("invalid", reason="class_name_length", most=40):
            await codes_of(hall, name, "Anna")
    with refused("invalid", reason="name_reserved", name="Former player 3"):
        await codes_of(hall, "5", "Anna", "Former player 3")
    assert (await names_in(hall, "7b"))[8:11] == ["Pupil 8", "Pupil 9", "Pupil 10"]
    assert (await hall.host("status"))["players"] == 199


async def test_a_card_works_on_any_device_week_after_week_until_there_is_a_new_one(hall):
    [(name, code)] = (await codes_of(hall, "7b", "Zoë Müller")).items()
    assert re.fullmatch("[2-9]{4}-[2-9]{4}", code)
    link = await link_of(hall, "7b")
    hall.crash(down_for=200 * 24 * 3600)
    thai = code.translate(str.maketrans("23456789", "๒๓๔๕๖๗๘๙"))
    for typed in (code, code.replace("-", ""), f" {code.replace('-', ' ')} ", thai):
        token = (await hall.join("zoë müller", typed))["token"]
    for typed in ("Zoe", " zoe  muller", name):
        assert (await hall.join_as_pupil(typed, code))["name"] == name
    await hall.host("password", password="sesame")
    assert [(await hall.join_by_link(link))["name"] for _ in range(2)] == [name] * 2
    await hall.sign_out(token, "everywhere")
    token = (await hall.join_by_link(link))["token"]
    await hall.host("password", password="")

    await hall.set_password(token, "the finder's")
    new = (await hall.host("new_card", name=name))["code"]
    for old in (code, "the finder's"):
        with refused("unauthorized", reason="wrong_code"):
            await hall.join(name, old)
    for old in (link, link[:-1], link.partition(".")[0] + "."):
        with refused("unauthorized", reason="way_back_spent"):
            await hall.join_by_link(old)
    with refused("unauthorized", reason="signed_out"):
        await hall.account(token)
    await hall.join(name, new)
    await hall.host("reset_password", name=name)
    with refused("unauthorized", reason="wrong_code"):
        await hall.join_as_pupil(name, new)
    with refused("conflict", reason="code_needed", name=name):
        await hall.join(name)
    with refused("not_found", reason="no_such_pupil", name="Zo"):
        await hall.join_as_pupil("Zo", new)
    assert (await hall.host("status"))["players"] == 1


async def test_a_name_can_be_typed_on_a_keyboard_that_lacks_its_letters(hall):
    codes = await codes_of(hall, "7b", "Łukasz Żak", "Søren", "Işıl", "Đức")
    for typed, (name, code) in zip(("lukasz", "Soren", "isil", "Duc"), codes.items(), strict=True):
        assert (await hall.join_as_pupil(typed, code))["name"] == name


@pytest.mark.parametrize("method", ["join", "join_as_pupil"])
async def test_guessing_is_limited_and_keeps_no_classmate_and_no_scanned_card_out(hall, method):
    codes = await codes_of(hall, "7b", "Anna B.", "Anna K.", *(f"Kid{n}" for n in range(26)))
    join = getattr(hall, method)
    for name in codes:  # The whole class is behind one router, and everyone mistypes.
        for _ in range(5 if name == "Anna B." else 4):
            with refused("unauthorized", reason="wrong_code"):
                await join(name, "1111-1111")
    for either in (hall.join, hall.join_as_pupil):
        with refused("limit"):
            await either("Anna B.", codes["Anna B."])
    for typed in ("Anna", "ánna", "ANNA.", "anna", "Anna"):
        with refused("unauthorized", reason="wrong_code"):
            await hall.join_as_pupil(typed, "1111-1111")
    with refused("limit"):
        await hall.join_as_pupil("Anna", codes["Anna B."])
    for name in list(codes)[1:]:
        assert (await join(name, codes[name]))["name"] == name
    assert (await hall.join_by_link(await link_of(hall, "7b")))["name"] == "Anna B."
    await hall.clock.advance(31)
    for name in ("Anna K.", "Anna B."):
        assert (await hall.join_as_pupil("anna", codes[name]))["name"] == name


async def test_those_who_are_here_become_a_class_and_keep_what_they_had(hall):
    ana = (await hall.join("ana", "her password"))["token"]
    await hall.tokens("ben")
    host = (await hall.host("own_player"))["name"]
    with refused("invalid", reason="host_in_class"):
        await hall.host("enrol", class_name="club", names=["ana", host])
    assert await hall.host("classes") == []
    cards = await hall.host("enrol", class_name="club", names=["ana", "BEN", "ana"])
    for password in ("her password", cards[0]["code"]):
        await hall.join("ana", password)
    assert await hall.host("enrol", class_name="7b", names=["ben"]) == [cards[1]]
    hall.crash()
    assert (await names_in(hall, "club"), await names_in(hall, "7b")) == (["ana"], ["ben"])
    await hall.host("release_pupil", name="ana")
    assert (await hall.account(ana))["has_card"] is False and await names_in(hall, "club") == []
    for command in ("release_pupil", "new_card", "erase_pupil"):
        with refused("not_found", reason="no_pupil", name="ana"):
            await hall.host(command, name="ana")


async def test_an_archived_class_is_out_of_sight_and_comes_back_whole(hall):
    [(name, code)] = (await codes_of(hall, "7b", "Anna")).items()
    anna = (await hall.join(name, code))["token"]
    await hall.solo_word_match(anna, 2, 4, 2)
    await hall.host("start_lesson", class_name="7b", only=True)
    await hall.host("archive_class", class_name="7b")
    await hall.tokens("someone")
    assert await hall.high_scores("wordmatch") == [] and not (await hall.info())["has_pupils"]
    assert [one["name"] for one in (await hall.lobby())["players"]] == ["someone"]
    with refused("unauthorized", reason="own_class_archived", name="7b"):
        await hall.account(anna)
    with refused("forbidden", reason="own_class_archived", name="7b"):
        await hall.join(name, code)
    with refused("conflict", reason="class_archived", name="7b"):
        await codes_of(hall, "7b", "Ben")
    await hall.host("rename_class", class_name="7b", new_name="7b 2026")
    await codes_of(hall, "7b", "Ben")
    with refused("conflict", reason="class_taken", name="7B"):
        await hall.host("rename_class", class_name="7b 2026", new_name="7B")
    await hall.host("archive_class", class_name="7b 2026", archived=False)
    assert [one["name"] for one in await hall.high_scores("wordmatch", token=anna)] == ["Anna"]


async def test_a_pupils_figures_are_in_their_export_and_go_with_their_account(hall):
    add_deck(hall.folder)
    anna, ben = await pupils(hall, "7b", "Annabel", "Ben")
    await hall.host("assign", class_name="7b", deck="animals")
    await race(hall, anna, {"der Hund": "annas mistake"}, cards="1")
    await race(hall, ben, {"der Hund": "bens mistake"}, cards="1")
    export = await hall.export_data(anna)
    assert export["class"] == {"name": "7b", "assignments": [{"deck": "animals", "due": None}]}
    assert [one["given"] for one in export["answers"]] == ["annas mistake", "dog", "dog"]
    assert "Ben" not in str(export) and "bens" not in str(export)
    await hall.delete_account(anna, "Annabel")
    found = await hall.host("class_report", class_name="7b")
    assert [one["name"] for one in found["pupils"]] == ["Ben"]
    assert found["hardest"][0]["wrong"] == [{"given": "bens mistake", "times": 1}]


async def test_a_race_loses_its_answers_with_the_last_of_its_people(hall):
    add_deck(hall.folder)
    anna, ben = await pupils(hall, "7b", "Anna", "Ben")
    await race(hall, anna, {"der Hund": "typed alone"}, cards="1")
    code = await hall.started([anna, ben], "wordrace", {"deck": "animals", "answer": "type"})
    await hall.move(anna, code, {"type": "answer", "question": 1, "text": "typed together"})
    for token in (anna, ben):
        await hall.move(token, code, {"type": "stop"})
    await hall.pack()
    assert "typed alone" in str(hall.everything_stored())
    await hall.host("erase_pupil", name="Anna")
    assert "typed alone" not in str(hall.everything_stored())
    assert (await hall.replay(ben, code))["steps"] == 3
    await hall.delete_account(ben, "Ben")
    assert "typed together" not in str(hall.everything_stored())


async def test_a_deleted_class_leaves_nothing_of_its_pupils_and_takes_no_other(hall):
    add_deck(hall.folder)
    [other], tokens = (
        await pupils(hall, "8a", "Cy"),
        await pupils(hall, "Sunbeams", "Annabel", "Benedikt"),
    )
    link = await link_of(hall, "Sunbeams")
    await race(hall, tokens[0], {"der Hund": "annas mistake"}, cards="1")
    await race(hall, other, cards="1")
    await hall.say(tokens[1], None, "bens remark")
    await hall.host("start_lesson", class_name="Sunbeams", only=True)
    assert await hall.host("delete_class", class_name="sunbeams") == 2
    stored = str(hall.everything_stored()).encode()
    stored += b"".join(path.read_bytes() for path in hall.folder.glob(f"{FILE_NAME}*"))
    for secret in ("Sunbeams", "Annabel", "Benedikt", "bens remark", "annas mistake", link):
        assert secret.encode() not in stored, secret
    hall.crash()
    assert [one["name"] for one in await hall.host("classes")] == ["8a"]
    for table in ("answers", "studied"):
        assert hall.database.read(f"SELECT DISTINCT player FROM {table}") == [(1,)]
    assert len((await hall.export_data(other))["answers"]) == 2
