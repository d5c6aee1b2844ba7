"""A class's report, checked against pupils whose knowledge is known."""

import io
from base64 import b64decode
from collections import Counter
from datetime import date, datetime, timedelta
from random import Random

import openpyxl
import pytest

from tests.support.classes import ANIMALS, add_deck, pupils, race
from tests.support.local_hall import refused
from tests.support.wordrace import answer, meanings

DAY = 24 * 60 * 60


@pytest.fixture
async def hall(hall):
    add_deck(hall.folder)
    return hall


async def report(hall, **more):
    return await hall.host("class_report", **{"class_name": "7b", "deck": "animals"} | more)


def counts(rows, key="name"):
    return [(row[key], row["answers"], row["right"]) for row in rows]


def grid(found):
    fronts = [word["front"] for word in found["words"]]
    return {it["name"]: dict(zip(fronts, it["marks"], strict=True)) for it in found["pupils"]}


def sheets(in_base64):
    book = openpyxl.load_workbook(io.BytesIO(b64decode(in_base64)))
    return book, {sheet.title: list(sheet.values) for sheet in book}


def later(hall, days):
    hall.crash(down_for=days * DAY)


async def test_pupils_and_words_are_weakest_first_and_the_unasked_last(hall):
    ana, ben, cy, _ = await pupils(hall, "7b", "Ana", "Ben", "Cy", "Dee")
    await race(hall, ana, cards="1-5")
    await race(hall, ben, {"die Maus": "moose", "der Hund": "hound"}, cards="1-5")
    await race(hall, cy, {"die Maus": "Moose"}, cards="1-5")
    found = await report(hall)
    assert counts(found["pupils"]) == [
        ("Ben", 12, 10),
        ("Cy", 11, 10),
        ("Ana", 10, 10),
        ("Dee", 0, 0),
    ]
    assert counts(found["words"], "front") == [
        ("die Maus", 8, 6),
        ("der Hund", 7, 6),
        ("die Katze", 6, 6),
        ("das Pferd", 6, 6),
        ("der Vogel", 6, 6),
        ("der Fisch", 0, 0),
    ]
    assert [one["marks"] for one in found["pupils"]] == ["~~+++-", "~++++-", "+++++-", "------"]
    assert found["pupils"][0]["levels"] == {"+": 3, "~": 2, "x": 0, "-": 1}
    assert [(one["number"], one["back"], one["wrong"]) for one in found["hardest"]] == [
        (5, "mouse", [{"given": "moose", "times": 2}]),
        (1, "dog", [{"given": "hound", "times": 1}]),
    ]
    short = await report(hall, limit=2)
    assert (short["cards"], len(short["words"]), short["pupils"][0]["marks"]) == (6, 2, "~~")


async def test_a_cell_follows_each_answer_while_the_game_is_on(hall):
    [ana] = await pupils(hall, "7b", "Ana")
    options, seen = {"deck": "animals", "cards": "1", "answer": "type", "direction": "front"}, ""
    for game in ("xRR", "RR", "RxRR"):
        code = await hall.started([ana], "wordrace", options)
        for one in game:
            await answer(hall, ana, code, meanings(ANIMALS), wrongly=["der Hund"] * (one == "x"))
            await hall.clock.advance(3)
            seen += grid(await report(hall))["Ana"]["der Hund"]
    assert seen == "x~~" + "~+" + "+x~~"


async def test_a_class_of_known_knowledge_is_counted_exactly_and_the_weak_are_found(hall):
    rng, cards = Random(7), [(f"Wort{n}", f"word{n}") for n in range(12)]
    add_deck(hall.folder, "unit", cards)
    names = [f"Pupil {n}" for n in range(1, 13)]
    by_pupil, by_word = Counter(), Counter()
    for number, (name, token) in enumerate(
        zip(names, await pupils(hall, "7b", *names), strict=True)
    ):
        unknown = cards if number < 2 else [cards[3], cards[8], rng.choice(cards)]
        wrong = {front: f"not {back}" for front, back in unknown}
        for front, right in await race(hall, token, wrong, "unit", cards):
            by_pupil.update([(name, "answers"), (name, right)])
            by_word.update([(front, "answers"), (front, right)])
    found = await report(hall, deck="unit")
    for rows, key, made in (
        (found["pupils"], "name", by_pupil),
        (found["words"], "front", by_word),
    ):
        assert counts(rows, key) == [
            (it[key], made[it[key], "answers"], made[it[key], True]) for it in rows
        ]
        shares = [row["right"] / row["answers"] for row in rows]
        assert len(rows) == 12 and shares == sorted(shares)
    assert [one["name"] for one in found["pupils"] if one["needs_help"]] == names[:2]
    assert [(one["front"], one["wrong"]) for one in found["hardest"][:2]] == [
        ("Wort3", [{"given": "not word3", "times": 12}]),
        ("Wort8", [{"given": "not word8", "times": 12}]),
    ]


async def test_a_span_has_both_of_its_days_and_weeks_begin_on_monday(hall):
    [ana] = await pupils(hall, "7b", "Ana")
    noon = datetime.combine(date.fromtimestamp(hall.clock.wall()), datetime.min.time()) + timedelta(
        hours=12
    )
    monday = noon + timedelta(days=7 - noon.weekday())
    hall.crash(down_for=monday.timestamp() - hall.clock.wall())
    for days, wrong in ((0, {"der Hund": ""}), (6, {}), (1, {}), (14, {})):
        later(hall, days)
        await race(hall, ana, wrong, cards="1")

    def day(number):
        return (monday + timedelta(days=number)).date().isoformat()

    found = await report(hall)
    assert counts(found["weeks"], "monday") == [(day(0), 5, 4), (day(7), 2, 2), (day(21), 2, 2)]
    assert found["pupils"][0]["weeks"] == found["weeks"]
    assert found["hardest"][0]["wrong"] == [{"given": "", "times": 1}]
    for since, until, answers in ((0, 0, 3), (1, 7, 4), (7, 21, 4), (8, 20, 0)):
        found = await report(hall, since=day(since), until=day(until))
        assert found["pupils"][0]["answers"] == answers and bool(found["hardest"]) == (since == 0)
    with refused("invalid", reason="days_reversed"):
        await report(hall, since=day(1), until=day(0))
    for bad in ("31.01.2027", "0001-01-01", "9999-12-31"):
        with refused("invalid", reason="bad_date", given=bad):
            await report(hall, until=bad)


async def test_a_lessons_report_begins_with_it_and_takes_the_deck_last_played(hall):
    [ana] = await pupils(hall, "7b", "Ana")
    with refused("conflict", reason="no_lesson", name="7b"):
        await report(hall, lesson=True)
    await race(hall, ana)
    await hall.clock.advance(1)
    await hall.host("start_lesson", class_name="7b")
    await race(hall, ana, cards="1-2")
    found = await report(hall, deck=None, lesson=True)
    assert (found["deck"], counts(found["pupils"])) == ("animals", [("Ana", 4, 4)])


async def test_a_private_deck_is_in_no_report_even_with_the_same_name_and_cards(hall):
    [ana] = await pupils(hall, "7b", "Ana")
    cards = [{"front": front, "back": back} for front, back in ANIMALS]
    for name in ("secret", "mine"):
        await hall.upload_deck(ana, name, cards, private=True)
    add_deck(hall.folder, "mine")
    for name in ("secret", "mine"):
        await race(hall, ana, {"der Hund": "my diary"}, name)
    await hall.upload_deck(ana, "secret", cards, private=True, replace=True)
    with refused("not_found", "secret"):
        await report(hall, deck="secret")
    with refused("not_found", "secret"):
        await hall.host("assign", class_name="7b", deck="secret")
    for deck in ("animals", "mine", None):
        assert counts((await report(hall, deck=deck))["pupils"]) == [("Ana", 0, 0)]
    _, everything = sheets(await hall.host("class_workbook", class_name="7b"))
    assert len(everything["Words"]) == len(everything["Weeks"]) == 1
    assert "secret" not in str(everything) and len((await hall.export_data(ana))["answers"]) == 26


async def test_a_card_counts_in_any_shared_deck_and_a_moved_pupil_takes_their_figures(hall):
    [ana], [ben] = await pupils(hall, "7b", "Ana"), await pupils(hall, "8a", "Ben")
    add_deck(hall.folder, "pets", pets := [*ANIMALS[:2], ("der Hase", "hare")])
    await race(hall, ana, deck="pets", pairs=pets)
    await race(hall, ben)
    assert counts((await report(hall))["pupils"]) == [("Ana", 4, 4)]
    await hall.host("enrol", class_name="7b", names=["Ben"])
    assert counts((await report(hall))["pupils"]) == [("Ana", 4, 4), ("Ben", 12, 12)]
    assert (await report(hall, class_name="8a"))["pupils"] == []


async def test_in_the_workbooks_names_and_words_stay_text(hall):
    odd = [("=1+1", "007"), ("1/2", "TRUE"), ("@home", "-x")]
    add_deck(hall.folder, "odd", odd)
    [token] = await pupils(hall, "7b", "=SUM(A1)")
    await race(hall, token, {"1/2": "=cmd|x\x01"}, "odd", odd)
    await hall.host("assign", class_name="7b", deck="odd", due="2027-01-31")
    titles = {"Words": "Wörter", "Share right": "Anteil", "Sure": "Sicher"}
    book, found = sheets(await hall.host("report_workbook", class_name="7b", titles=titles))
    assert found["Pupils"][1] == ("=SUM(A1)", 7, 6, 6 / 7, 2, 1, 0, 0, None)
    assert found["Wörter"][:3] == [
        ("Front", "Back", "Answers", "Right", "Anteil", "Wrong answers"),
        ("1/2", "TRUE", 3, 2, 2 / 3, "=cmd|x (1)"),
        ("=1+1", "007", 2, 2, 1, None),
    ]
    assert found["Grid"][:3] == [
        ("Front", "Back", "=SUM(A1)"),
        ("1/2", "TRUE", "Shaky"),
        ("=1+1", "007", "Sicher"),
    ]
    whole, everything = sheets(await hall.host("class_workbook", class_name="7b"))
    assert everything["Words"][1][:6] == ("=SUM(A1)", "odd", "1/2", "TRUE", 3, 2)
    assert everything["Scores"][1][2] == "wordrace"
    assert everything["Assignments"][1] == ("odd", datetime(2027, 1, 31))
    cells = [cell for sheet in (*book, *whole) for row in sheet for cell in row]
    assert {(it.data_type, it.number_format) for it in cells if isinstance(it.value, str)} == {
        ("s", "@")
    }
