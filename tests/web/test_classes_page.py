"""The host's page for classes: from a list to printed cards, a lesson, and the year's end."""

import io
import re

import openpyxl
import pytest
from playwright.sync_api import expect

from gamenight.client import Refusal
from tests.support.browser import DESKTOP, NASTY, PHONE
from tests.support.classes import ANIMALS
from tests.support.desktop import OpenedHall

FIRST = ["Ana", "Ben", "Chloé", "Dmitri", "Emma", "Farid", "Grace", "Hugo", "Ines"]
NAMES = [f"{first} {last}" for last in ("Silva", "Okafor", "Lindqvist") for first in FIRST]
MOVE_THE_HALL = """() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("host printed"));
    localStorage[key] = localStorage[key].replace("hall.test", "old.test");
}"""


@pytest.fixture
def process(home):
    return OpenedHall(home)


@pytest.fixture
def open_host(visit, process):
    path = process.link.removeprefix(process.url)
    return lambda size, scheme: visit(path=path, size=size, scheme=scheme)


def confirm(host, label):
    host.tap(label)
    host.page.get_by_role("dialog", name="Are you sure?").get_by_role("button", name=label).click()


def choose_file(host, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    host.page.locator("[type=file]").set_input_files(file)


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def test_a_pasted_list_becomes_printed_cards_and_a_lesson_that_shows_who_is_missing(
    open_host, visit, hall, process
):
    page = (host := open_host(DESKTOP, "dark")).page
    stranger = hall.join("Ben Silva")
    host.sees("What shall we play?")
    expect(page.get_by_role("button", name="Start a lesson")).to_be_hidden()
    host.tap("Classes"), host.tap("New class")
    names = page.get_by_label("Paste the names")
    names.fill("x" * 200_000)
    host.sees("That list is larger than 180 kB.")
    lines = ["Class list 2026", "Ruth Keller", *NAMES, "Ana Silva"]
    names.fill("\n".join(lines))
    page.get_by_role("checkbox", name="Ruth Keller").uncheck()
    names.fill("\n".join(["", *lines]))
    host.tap("Make the class")
    host.sees("Give the class a name first.")
    page.get_by_label("Name of the class").fill("7b")
    host.sees("Ben Silva 7b"), host.sees("28 new pupils"), host.sees("2: Class list 2026")
    expect(page.get_by_text("to tell two apart")).to_have_count(2)
    host.check("class-new")
    host.tap("Make the class")
    host.sees("0 of 28 are here")
    expect(page.get_by_text("Ruth Keller")).to_be_hidden()

    process.host_runs("password", password="sesame")
    host.tap("Sign-in cards")
    host.sees("Print 28 cards"), host.sees("sesame")
    expect(page.locator(".card-sheet path[d]")).to_have_count(28)
    host.check("class-cards")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 3
    page.evaluate(MOVE_THE_HALL)
    host.sees("The cards were printed for old.test")

    host.tap("Play"), host.tap("Start a lesson")
    host.sees("Lesson with 7b"), host.sees("The cards were printed for old.test")
    host.tap("Dismiss")
    missing = page.locator(".lesson .chip")
    missing.filter(has_text="Emma Okafor").click()
    host.tap("Show their card")
    old_link = page.get_by_label("The link").input_value()
    confirm(host, "Make a new card")
    expect(page.get_by_label("The link")).not_to_have_value(old_link)
    host.check("class-card")
    phone = visit(path=page.get_by_label("The link").input_value().removeprefix(host.base))
    host.tap("Print this card")
    host.sees("Print 1 card"), host.sees("1 of 28 are here")
    host.tap("Play")
    expect(missing).to_have_count(27)
    page.get_by_role("switch", name="Only this class may come in").click()
    expect(page.get_by_role("switch")).to_be_checked()
    with pytest.raises(Refusal, match="Only the class 7b"):
        stranger.lobby()
    phone.page.close()
    host.sees("0 of 28 are here")
    expect(page.get_by_role("button", name="Emma Okafor")).to_have_count(1)
    host.check("class-lesson")
    host.tap("Live report")
    assert page.url.endswith("page=classes&class=7b&tab=report&lesson=1")
    host.tap("Hall")
    host.sees("Only this class may come in")
    host.tap("End the lesson")
    expect(page.get_by_text("Lesson with")).to_be_hidden()
    stranger.lobby()


def test_classes_are_made_of_a_file_and_of_the_room_and_kept_from_a_phone_to_the_years_end(
    open_host, hall, process
):
    page = (host := open_host(PHONE, "light")).page
    host.tap("Classes"), host.tap("New class")
    page.get_by_label("Name of the class").fill("5a")
    choose_file(host, "photo.png", b"\0" * 200_000)
    expect(page.get_by_text("That list is larger than")).to_be_in_viewport()
    rows = [("Silva", "Ana", "Lisbon"), ("Okafor", "Ben", "Lagos")]
    choose_file(host, "school.xlsx", workbook(Autumn=rows, Spring=rows[:1]))
    host.tap("Autumn"), host.tap("Ana")
    page.get_by_role("group", name="Column of surnames").get_by_label("Silva").click()
    page.get_by_label("Shorten surnames").check()
    host.sees("Ben O.")
    host.check("class-file")
    host.tap("Make the class"), host.tap("Add pupils")
    page.get_by_label("Paste the names").fill("Ana Silva")
    host.sees("In the class already")
    host.tap("Add to the class")
    host.sees("Nobody in this list is new")

    code = process.host_runs("cards", class_name="5a")[0]["code"]
    ana, guest = hall.join("Ana S.", code), hall.join(NASTY)
    guest.upload_deck("animals", ANIMALS)
    host.tap("Classes"), host.tap("New class"), host.tap("Those who are here now")
    page.get_by_label("Name of the class").fill("Club & co")
    ana.lobby(), guest.lobby()
    expect(page.get_by_role("checkbox", name="Would be moved out of 5a")).not_to_be_checked()
    expect(page.get_by_role("checkbox")).to_have_count(2)
    host.check("class-here")
    host.tap("Make the class"), host.tap("Set a deck")
    host.tap("animals")
    page.get_by_label("To be learned by").fill("2031-03-04")
    host.check("class-assignment")
    host.tap("Save")
    host.sees("Due on Mar 4, 2031")
    assert [one["deck"] for one in guest.call("assignments")] == ["animals"]
    guest.call("remove_deck", name="animals")
    page.reload()
    host.sees("This deck no longer exists")
    host.check("class-page")
    host.tap("Change"), host.tap("Remove the assignment")
    host.sees("A deck that you set")
    page.get_by_label("Name of the class").fill("5A")
    host.tap("Rename")
    host.sees("There is a class 5A already.")
    page.get_by_label("Name of the class").fill("6a")
    host.tap("Rename")
    host.sees("The class is now called 6a.")

    page.get_by_role("button", name=NASTY).click()
    page.get_by_text("In the class 6a").click()
    host.check("class-pupil")
    confirm(host, "Take out of the class")
    host.sees("In no class")
    host.tap("Move")
    host.sees("In the class 5a")
    confirm(host, "Erase with their data")
    expect(page.get_by_role("dialog")).to_have_count(0)
    confirm(host, "Archive the class")
    host.sees("This class is archived.")
    host.tap("Classes")
    page.get_by_text("Archived classes").click()
    host.check("class-list")
    page.get_by_role("link", name="6a").click()
    host.tap("Bring it back")
    host.sees("Add pupils")

    host.go("/host?page=classes&class=5a")
    host.tap("Delete the class")
    host.sees("2 pupils' accounts are erased too")
    with page.expect_download() as download:
        host.tap("Export the class first")
    book = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes()))
    assert "Ben O." in [row[0] for row in book["Pupils"].values]
    host.check("class-delete")
    host.tap("Delete the class")
    host.sees("The class 5a has been deleted.")
    left = {one["name"] for one in process.host_runs("players")}
    assert not left & {"Ana S.", "Ben O.", NASTY}
    host.go("/host?page=classes&class=5a")
    host.sees("There is no class 5a.")
