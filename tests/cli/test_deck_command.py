"""`gamenight deck`."""

import json

from tests.support.deck_files import package, workbook
from tests.support.processes import one_clear_line, run


def test_show_prints_the_cards_and_what_was_skipped(tmp_path):
    (path := tmp_path / "words.csv").write_bytes(
        b"caf\xe9;coffee\x1b[2J\nalone\nth\xe9;tea\nd\xe9j\xe0;already\n"
    )
    shown = json.loads(run("deck", "show", path, "--json").stdout)
    assert shown["cards"][1] == {"front": "thé", "back": "tea"}
    assert shown["skipped"] == [{"line": 2, "reason": "it needs a front and a back"}]
    text = run("deck", "show", path, "--front", "2").stdout
    assert "\x1b" not in text and "tea" in text.splitlines()[1][:3] and "Skipped line 2" in text
    assert "no such file" in one_clear_line(run("deck", "show", tmp_path / "none.csv"))


def test_header_says_whether_the_first_row_is_a_card(tmp_path):
    (path := tmp_path / "words.csv").write_text("links,rechts\nTopf,pot")
    shown = json.loads(run("deck", "show", path, "--header", "yes", "--json").stdout)
    assert shown["cards"] == [{"front": "Topf", "back": "pot"}]
    refused = run("deck", "show", path, "--header", "maybe")
    assert refused.returncode and "'yes', 'no'" in refused.stderr


def test_the_host_adds_exports_replaces_and_removes_while_the_hall_runs(launch, tmp_path):
    process = launch.hall()
    hall, data = process.proxy(), ["--data", process.data]
    (sheet := tmp_path / "pets.xlsx").write_bytes(
        workbook(A=[["le chat", "cat"], ["-chien", "dog"]])
    )
    (anki := tmp_path / "new.apkg").write_bytes(package([["le rat", "rat"]]))
    assert (
        "Added pets, with 2 cards" in run("deck", "add", sheet, *data, "--languages", "fr,").stdout
    )
    assert [one["languages"] for one in hall.decks() if one["name"] == "pets"] == [["fr", ""]]
    assert "de,en" in run("deck", "add", sheet, *data, "--languages", "French").stderr
    assert run("deck", "export", "pets", "-o", tmp_path / "out.csv", *data).returncode == 0
    again = json.loads(run("deck", "show", tmp_path / "out.csv", "--json").stdout)["cards"]
    assert again == hall.deck("pets") and again[1]["front"] == "-chien"

    assert "--replace" in one_clear_line(run("deck", "add", anki, "--name", "Pets", *data))
    run("deck", "add", anki, "--name", "Pets", "--replace", *data)
    assert {"name": "pets", "cards": 1} in json.loads(run("deck", "list", "--json", *data).stdout)
    assert "removed" in run("deck", "remove", "pets", *data).stdout
    assert len(hall.decks()) == 3 and (process.data / "decks/removed/pets.csv").exists()
    assert "stays" in one_clear_line(run("deck", "remove", "german", *data))


def test_a_player_does_so_from_another_machine(launch, tmp_path):
    there = ["--server", launch.hall().address]
    (path := tmp_path / "pets.txt").write_text("le chat - cat")
    assert "--player" in one_clear_line(run("deck", "add", path, *there))
    own = ("--private", "--player", "ana", "--languages", "fr,en")
    assert run("deck", "add", path, *own, *there).returncode == 0
    assert '["fr", "en"]' in run("deck", "list", "--json", *there).stdout
    assert "--replace" in one_clear_line(run("deck", "add", path, *there))
    assert "private" in run("deck", "list", *there).stdout
    assert '"le chat","cat"' in run("deck", "export", "pets", *there).stdout
    assert run("deck", "remove", "pets", *there).returncode == 0
    assert "no deck" in one_clear_line(run("deck", "export", "pets", *there))
