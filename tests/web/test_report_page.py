"""A class's report on the host's page: during a lesson, over the weeks, on paper and as a file."""

import re
import sqlite3
from contextlib import closing
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest
from playwright.sync_api import expect

from gamenight.store.database import FILE_NAME
from tests.support.browser import DESKTOP, NASTY, PHONE
from tests.support.classes import ANIMALS, add_deck
from tests.support.wordrace import reply

REPORT = "/host?page=classes&class=7b&tab=report"
MONDAY = date.today() - timedelta(days=date.today().weekday())


@pytest.fixture
def open_report(visit, process):
    def signed_in(query="", **how):
        code = re.search(r"/host(#\S+)", "".join(process.lines))[1]
        return visit(path=REPORT + query + code, **how)

    return signed_in


def add_pupils(process, names):
    added = process.host_runs("add_pupils", class_name="7b", pasted="\n".join(names))
    return {one["name"]: one["code"] for one in added["pupils"]}


def race(player, cards, answers, wrong):
    """So many answers to the fronts of ANIMALS. `wrong` has what they always say to some."""
    options = {"deck": "animals", "cards": cards, "answer": "type", "direction": "front"}
    table = player.create_table("wordrace", options | {"correction_ms": 0}, min_seats=1).id
    player.ready(table)
    for _ in range(answers):
        question = player.poll(table).view["question"]
        player.move(table, reply(question, (dict(ANIMALS) | wrong)[question["prompt"]]))


def store_answers(process, deck, answers):
    """Each is a name, how many weeks ago, a card in small letters, and what was given."""
    insert = (
        "INSERT INTO answers"
        " (player, at, deck, front, back, reversed, typed, given, is_right, on_shared_deck)"
        " SELECT id, ?, ?, ?, ?, 0, 1, ?, ?, 1 FROM players WHERE name = ?"
    )
    with closing(sqlite3.connect(process.data / FILE_NAME)) as database, database:
        for name, ago, (front, back), given in answers:
            at = datetime.combine(MONDAY - timedelta(weeks=ago), time(12)).timestamp()
            database.execute(insert, (at, deck, front, back, given, given == back, name))


def panel(page, heading):
    return page.locator("section", has=page.get_by_role("heading", name=heading))


def marks_of(page, name):
    cells = page.get_by_role("row", name=name).get_by_role("img")
    return cells.evaluate_all("(cells) => cells.map((cell) => cell.ariaLabel)")


def test_a_lesson_is_followed_on_a_phone_and_its_hardest_words_become_a_round(
    open_report, hall, process
):
    add_deck(process.data)
    codes = add_pupils(process, ["Ana", "Ben", "Cy"])
    process.host_runs("start_lesson", class_name="7b")
    ana, ben = (hall.join(name, codes[name]) for name in ("Ana", "Ben"))
    ana.upload_deck("diary", ANIMALS, private=True)
    page = (host := open_report("&lesson=1", size=PHONE)).page
    host.sees("Only Word Race asks words")
    expect(page.get_by_role("option", name="diary")).to_have_count(0)

    race(ana, "1-2", 4, {})
    host.sees("Nobody has given a wrong answer")
    expect(page).to_have_url(re.compile("deck=animals"))
    assert marks_of(page, "Ana") == ["Sure"] * 2 + ["Not asked yet"] * 4
    page.get_by_role("row", name="Ben").get_by_role("button").click()
    race(ben, "2,5", 8, {"die Maus": NASTY, "die Katze": ""})
    sheet = page.get_by_role("dialog", name="Ben")
    expect(sheet.get_by_role("definition")).to_have_text(["8", "0%"])
    expect(sheet).to_contain_text("Missed (2)")
    host.check("report-pupil")
    host.tap("Close")
    expect(page.get_by_role("row", name="Ben").get_by_role("button")).to_be_focused()
    expect(panel(page, "Who needs help").get_by_role("button")).to_have_text(["Ben0%"])
    expect(panel(page, "No answers yet").get_by_role("button")).to_have_text(["Cy"])
    hardest = panel(page, "The hardest words").get_by_role("listitem")
    expect(hardest).to_contain_text([f"{NASTY} ×4", "I don't know ×4"])
    names = page.get_by_role("rowheader").locator("bdi")
    expect(names).to_have_text(["Ana", "Ben", "Cy"])
    host.tap("Weakest first")
    expect(names).to_have_text(["Ben", "Ana", "Cy"])
    assert marks_of(page, "Ben")[:3] == ["Missed", "Missed", "Not asked yet"]
    host.check("report-lesson")

    process.host_runs("end_lesson")
    host.sees("The lesson is over")
    expect(page.get_by_role("radio", name="Today")).to_be_checked()
    expect(page.get_by_role("radio", name="This lesson")).to_have_count(0)

    def make_round():
        page.get_by_role("button", name="Make a round of these").dblclick()
        host.sees("Start round 1")
        found = [ana.call("contest", contest=one["id"]) for one in ana.call("contests")]
        return {one["id"]: one for one in found}

    [(code, contest)] = make_round().items()
    [made] = contest["plan"]
    wanted = {"deck": "animals", "cards": "2,5", "words": 2, "seconds": 0}
    assert wanted.items() <= made["options"].items() and contest["everyone"]
    assert (made["game"], made["table_size"], made["minutes"]) == ("wordrace", 1, 2)

    organiser = hall.resume(
        page.evaluate("import('/static/store.js').then(({ state }) => state.me.token)")
    )
    organiser.call("change_contest", contest=code, plan=[{"game": "pairs"}])
    for _ in range(2):
        host.go(REPORT)
        assert [one["game"] for one in make_round()[code]["plan"]] == ["wordrace", "pairs"]

    organiser.call("cancel_contest", contest=code)
    cup = organiser.call(
        "create_contest", title="Cup", rounds=[{"game": "pairs"}], format="knockout"
    )
    host.go(REPORT)
    contests = make_round()
    assert len(contests.pop(cup["id"])["plan"]) == len(contests) == 1
    ana.lobby(), ben.lobby()  # Only those who are here are seated.
    host.tap("Start round 1")
    host.sees("0 of 2 finished")


def test_weeks_of_a_large_class_are_plotted_printed_on_one_sheet_and_saved(
    open_report, process, tmp_path
):
    cards = [(f"das lange wort {n}", f"word {n}") for n in range(1, 521)]
    add_deck(process.data, "year", cards)
    names = list(add_pupils(process, [f"Pupil {n}" for n in range(1, 36)]))
    store_answers(
        process,
        "year",
        (
            (name, ago, card, "no" if at < 10 * ago - 10 or number % 5 == 0 else card[1])
            for number, name in enumerate(names, 1)
            for ago in (1, 2, 4, 5)
            for at, card in enumerate(cards[:40])
        ),
    )
    page = (host := open_report(size=DESKTOP)).page
    host.sees("Words asked so far: 40 of the deck's 520.")
    plot = panel(page, "Week by week").get_by_role("button").first.get_by_role("img")
    expect(plot).to_have_accessible_name(re.compile("^0% in the week of .* 100% in the week of"))
    assert re.sub("[^ML]", "", plot.locator(".own .line").get_attribute("d")) == "MLML"
    host.tap("Stronger words")
    host.sees("Words 31–40 of 40")
    expect(page.get_by_role("columnheader")).to_have_count(11)
    host.check("report-weeks")

    page.emulate_media(media="print")
    host.sees("Only the weakest words are shown: 30 of the deck's 520.")
    expect(page.get_by_role("navigation").or_(page.get_by_role("radio"))).to_have_count(0)
    assert page.evaluate("getComputedStyle(document.body).color") == "rgb(0, 0, 0)"
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.emulate_media(media="screen")

    host.tap("Other dates")
    page.get_by_label("First day").fill(str(MONDAY - timedelta(weeks=1)))
    page.get_by_label("Last day").fill(str(MONDAY - timedelta(weeks=2)))
    host.sees("The first day comes after the last.")
    page.get_by_label("Last day").fill(str(MONDAY - timedelta(days=1)))
    page.reload()
    host.sees("1400 answers")
    expect(page.get_by_text("Live", exact=True)).to_have_count(0)
    expect(plot).to_have_accessible_name(re.compile("^0% in the week of"))

    with page.expect_download() as download:
        host.tap("Save as a spreadsheet")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert file.name == f"7b year {MONDAY - timedelta(days=1)}.xlsx"
    assert list(openpyxl.load_workbook(file)["Pupils"].values)[1][:3] == ("Pupil 5", 40, 0)

    (process.data / "decks/year.csv").unlink()
    host.tap("All time")
    host.sees("There is no deck")
    page.get_by_role("combobox", name="Deck").select_option("german")
    host.sees("Only Word Race asks words")
