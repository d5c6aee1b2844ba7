"""Uploading, reviewing and reading long faces, as a player meets them."""

import re
import sqlite3
from contextlib import closing

from gamenight.tui.screens.upload import _TROUBLES, _path_of
from tests.support.deck_files import workbook
from tests.support.media_package import animals
from tests.support.memory import ROOT, flip


async def test_a_file_is_previewed_settled_uploaded_and_reviewed(visit, tmp_path):
    path = tmp_path / "my pets.xlsx"
    pets = [["le chat", "cat"], ["[b]le chien", "dog"], ["alone"]]
    path.write_bytes(workbook(Food=[["le pain", "bread"]], Pets=pets))
    async with visit("ana") as ana:
        await ana.press("d")
        await ana.click("Upload a deck")
        await ana.sees("Preview")
        ana.app.screen.focused.value = f"'{path}'"
        await ana.sees("several sheets")
        assert "--" not in ana.screen()
        await ana.press("enter")
        await ana.sees("First choose a file")
        await ana.press(*["down"] * 8, "2")
        await ana.sees("2 cards, 1 row skipped")
        await ana.sees("[b]le chien")
        await ana.sees("Line 3")
        await ana.press("enter")
        await ana.until(lambda: re.search(r"my pets +only you +·+ +0 +0 +2", ana.screen()))

        await ana.press("g", "enter")
        await ana.sees("my pets · 2 pairs · review")
        [table] = ana.me.my_games()
        faces = [ana.me.move(table.id, flip(n)).view["cards"][n]["face"] for n in range(4)]
        if ana.me.poll(table.id).view["scores"] == [0]:
            for face in ("cat", "dog", "cat", "le chat", "dog", "[b]le chien"):
                ana.me.move(table.id, flip(faces.index(face)))
            await ana.until(lambda: re.search(r"✕ missed +(le chat|\[b\]le chien)", ana.screen()))
        await ana.sees("enters no leaderboard")
        await ana.until(lambda: re.search(r"le chat +cat", ana.screen()))


async def test_a_package_keeps_its_pictures_and_sounds_and_its_cards_when_sent_again(
    visit, tmp_path
):
    (path := tmp_path / "zoo.apkg").write_bytes(animals())
    async with visit("ana") as ana:
        await ana.press("d")
        decks = []
        for keys in (["enter"], ["enter", "y"]):
            await ana.click("Upload a deck")
            await ana.sees("Preview")
            ana.app.screen.focused.value = str(path)
            await ana.until(lambda: re.search(r"Hund \[sound\] +\[picture\]", ana.screen()))
            await ana.press(keys[0])
            if keys[1:]:
                await ana.sees("Replace it")
                await ana.press(keys[1])
            await ana.until(lambda: re.search(r"zoo +only you", ana.screen()))
            decks.append(ana.me.call("deck", name="zoo"))
        assert decks[0] == decks[1]
        assert decks[0][0].keys() == {"front", "back", "front_sound", "back_picture"}


def test_each_refusal_of_a_file_that_names_a_flag_has_words_for_the_screens_fields():
    listed = (ROOT / "docs/refusals.md").read_text("utf-8")
    assert set(re.findall(r"(?m)^\| `(deck_\w+)` \| `invalid` .* --", listed)) <= set(_TROUBLES)


def test_a_file_dropped_as_a_url_is_found(tmp_path):
    path = tmp_path / "Wörter 3.csv"
    assert _path_of(path.as_uri()) == path


async def test_the_lobby_says_what_is_due_and_the_progress_names_the_hardest(visit, process):
    async with visit("ana") as ana:
        while not any(deck["hardest"] for deck in ana.me.call("progress")):
            code = ana.me.create_table("wordmatch", {"deck": "thai", "pairs": 4}).id
            update = ana.me.ready(code) and ana.me.poll(code)
            while not update.table.results:
                down = [n for n, card in enumerate(update.view["cards"]) if card["state"] == "down"]
                update = ana.me.move(code, flip(down[0]))
        process.stop()
        with closing(sqlite3.connect(process.data / "hall.sqlite3")) as database, database:
            due = database.execute(
                "UPDATE studied SET record = json_set(record, '$.due', 1)"
            ).rowcount
        process.start()
        await ana.press("g")
        await ana.sees("My games")
        await ana.press("escape")
        await ana.until(lambda: re.search(rf"{due} cards? due", ana.screen()))
        await ana.click("due (d)")
        await ana.sees("missed 1 of 1")


async def test_long_faces_are_shown_whole_and_no_card_moves(visit):
    start = "a long definition that goes on and on, far past the edge of any card, and ends in "
    async with visit("ana") as ana:
        ana.me.upload_deck(
            "long", [(start + "ALPHA", start + "BETA"), (start + "GAMMA", start + "DELTA")]
        )
        ana.me.upload_deck("huge", [(start * 20 + "ALPHA", start * 20 + "BETA")])
        for deck, pairs in [("long", 2), ("huge", 1)]:
            code = ana.me.create_table("wordmatch", {"deck": deck, "pairs": pairs}).id
            ana.me.ready(code)
            ana.app.take_seat(code)
            await ana.sees(f"{deck} · ")
            await ana.sees("Your turn")
            await ana.until(lambda: ana.app.screen.view.board.grid.count)
            grid = ana.app.screen.view.board.grid
            ending = ana.me.move(code, flip(0)).view["cards"][0]["face"].split()[-1]
            if deck == "huge":
                await ana.sees("(d: more)")
                await ana.press("d")
                await ana.sees("Whole text")
                await ana.press("end")
            await ana.sees(ending)
            assert deck == "huge" or ana.app.screen.view.board.grid == grid


async def test_playing_a_deck_opens_the_form_of_the_game_that_takes_it(visit):
    async with visit("ana") as ana:
        ana.me.upload_deck("zoo", [("le chat", "cat"), ("le chien", "dog"), ("le matou", "cat")])
        await ana.press("d")
        await ana.sees("Words that you miss in Word Match")
        await ana.click("zoo")
        await ana.press("g", "p")
        await ana.sees("● Word Match")
        await ana.click("German")
        await ana.press("down", "down", "9", "down", "9", "up", "1", "2")
        await ana.until(lambda: re.search(r"Attempts +◂ +12 ", ana.screen()))
        await ana.click("zoo")
        await ana.until(lambda: re.search(r"Pairs +◂ +2 +▸ 1 to 2 ", ana.screen()))
        await ana.until(lambda: re.search(r"Show a miss +◂ +2 s +▸ 0 to 60 s", ana.screen()))
        await ana.click("Show a miss")
        await ana.press("1", "full_stop", "5", "enter")
        await ana.sees("Word Match · zoo · 2 pairs")
        options = ana.me.my_games()[0].options
        assert (options["max_attempts"], options["reveal_ms"]) == (9, 1500)


async def test_a_deck_is_replaced_only_once_that_is_confirmed(visit, tmp_path):
    (path := tmp_path / "zoo.csv").write_text("le chat,cat\nle chien,dog\n")
    async with visit("ana") as ana:
        ana.me.upload_deck("Zoo", [("le loup", "wolf")])
        await ana.press("d")
        await ana.click("Upload a deck")
        await ana.sees("Preview")
        ana.app.screen.focused.value = str(path)
        for answer in "ny":
            await ana.sees("✓ 2 cards")
            assert len(ana.me.call("deck", name="Zoo")) == 1 and "Uploading" not in ana.screen()
            await ana.press("enter")
            await ana.sees("Replace it")
            await ana.press(answer)
        await ana.until(lambda: re.search(r"Zoo +only you +·+ +0 +0 +2", ana.screen()))
