"""`gamenight admin class`, against a real hall."""

import json
import shlex
import time

import openpyxl
import pytest
from click.testing import CliRunner

from gamenight.cli import main
from gamenight.client import Refusal, connect
from tests.support.classes import ANIMALS, add_deck
from tests.support.wordrace import meanings, reply


@pytest.fixture
def process(launch):
    process = launch.hall(http=True)
    add_deck(process.data)
    return process


@pytest.fixture
def typed(process, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, fails=False, input=None):
        words = ["admin", "class", *shlex.split(line), "--data", str(process.data)]
        result = CliRunner().invoke(main, words, input, catch_exceptions=False)
        assert (result.exit_code != 0) == fails, result.output
        return json.loads(result.stdout) if "--json" in line else result.output

    return run


def play(pupil, wrong=()):
    options = {"deck": "animals", "cards": "1-3", "direction": "front", "answer": "type"}
    code, wrong = pupil.create_table("wordrace", options | {"correction_ms": 0}).id, dict(wrong)
    pupil.ready(code)
    for _ in range(100):
        if (update := pupil.poll(code)).table.status == "finished":
            return
        if question := update.view["question"]:
            prompt = question["prompt"]
            pupil.move(code, reply(question, wrong.pop(prompt, meanings(ANIMALS)[prompt])))
    raise AssertionError("The game did not end.")


def test_a_class_goes_from_its_list_to_its_report_and_its_end(process, typed, tmp_path):
    (tmp_path / "7b.csv").write_bytes(
        "Klasse 7b;;\r\n;;\r\nNr;Name;Vorname\r\n1;Müller;Zoë\r\n2;Koch;Ben\r\n3;<i>;Cy\r\n".encode(
            "cp1252"
        )
    )
    preview = typed("add 7b 7b.csv --initials --preview --without 5")
    assert "Zoë M." in preview and "Ben" not in preview
    assert "There are no classes" in typed("list")
    added = typed("add 7b 7b.csv --json")
    assert [list(one) for one in added] == [["name", "code"]] * 3
    assert [one["name"] for one in added] == ["Zoë Müller", "Ben Koch", "Cy <i>"]
    assert typed("add 7B 7b.csv --json") == added
    zoe, ben = (connect(process.address).join(one["name"], one["code"]) for one in added[:2])

    assert "learn animals by 2027-01-31" in typed("assign 7b --deck Animals --due 31.01.2027")
    [assignment] = zoe.call("assignments")
    assert assignment.items() >= {"class": "7b", "deck": "animals", "due": "2027-01-31"}.items()
    assert (assignment["cards"], assignment["known"]) == (6, 0)
    assert "2 of 3 here\nMissing: Cy <i>\n" in typed("start 7b --only")
    with pytest.raises(Refusal, match="Only the class 7b"):
        connect(process.address).join("Batman")
    assert "missed no word" in typed("hardest 7b", fails=True)

    play(zoe), play(ben, {"die Katze": "\x1b[2Jcow"})
    found = typed("report 7b --deck animals --json")
    rows = [(one["name"], one["answers"], one["right"]) for one in found["pupils"]]
    assert rows == [("Ben Koch", 7, 6), ("Zoë Müller", 6, 6), ("Cy <i>", 0, 0)]
    assert list(found["words"][0].values())[:4] == ["die Katze", "cat", 5, 4]
    text = typed("report 7b --lesson")
    assert "Ben Koch     86% of 7   ~++\n" in text and "no answers  ...\n" in text
    assert "die Katze - cat" in text and "cow x1" in text and "\x1b" not in text
    tomorrow = time.strftime("%Y-%m-%d", time.localtime(time.time() + 2 * 86400))
    assert "no answers in that time" in typed(f"report 7b --since {tomorrow}")
    assert "1 word is ready" in typed("hardest 7b")
    [contest] = zoe.lobby().contests
    assert (contest.players, zoe.contest(contest.id).next.options["cards"]) == (2, "2")

    typed("report 7b -o report.xlsx"), typed("export 7b all.xlsx"), typed("cards 7b -o cards.html")
    assert openpyxl.load_workbook("report.xlsx")["Words"]["A2"].value == "die Katze"
    assert openpyxl.load_workbook("all.xlsx")["Words"].max_row == 7
    sheet = (tmp_path / "cards.html").read_text("utf-8")
    assert sheet.count("<svg") == 3 and "Cy &lt;i&gt;" in sheet and added[0]["code"] in sheet
    assert "ends in .xlsx" in typed("report 7b -o report.csv", fails=True)

    assert "has ended" in typed("end") and "7b is now 8b" in typed("rename 7b 8b")
    typed("archive 8b")
    assert "archived" in typed("list")
    assert "erases 3 accounts" in typed("delete 8b", fails=True)
    typed("delete 8b --force")
    assert [one["name"] for one in process.host_runs("players")] == ["Host"]


def test_pupils_are_taken_from_the_room_moved_and_erased(process, typed):
    assert "Nobody is here" in typed("here club", fails=True)
    [ana] = typed("add 7b - --json", input="Ana\n")
    connect(process.address).join("Ana", ana["code"]), connect(process.address).join("Ben B")
    [ben] = typed("here club --json")
    assert ben["name"] == "Ben B" and typed("cards club --json") == [ben]
    assert "no class '7c'" in typed("move 7c Ben B", fails=True).replace('"', "'")
    assert ben["code"] in typed("move 7b Ben B")
    assert typed("new-code Ben B --json") != [ben]
    typed("release Ben B")
    assert "--force" in typed("erase Ana", fails=True)
    typed("erase Ana --force")
    assert "7b: 0 of 0 here" in typed("list 7b")
    assert "2027-01-31" not in typed("assign 7b --deck animals --due 01/02/2027", fails=True)
    assert "over 180 KB" in typed("add 7b -", fails=True, input="Ana\n" * 50_000)
    assert "such as 3,2" in typed("add 7b - --columns first", fails=True, input="Ana\n")
