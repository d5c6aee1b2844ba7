"""Scrabble as a player meets it: through the pilot, and in a real terminal."""

import re

from gamenight.client import connect
from gamenight.games.scrabble.gcg.checker import rescore
from gamenight.games.scrabble.gcg.reader import read_gcg
from tests.support.processes import eventually
from tests.support.scrabble import PASS, across, down, play

ANY_LETTERS = {"opening_word": "hello", "check_words": False}


def start(first, second, options):
    code = first.create_table("scrabble", options).id
    second.sit(code), first.ready(code), second.ready(code)
    return code


def letters(player, code):
    return player.poll(code).view["rack"].replace("?", "")


async def test_a_draft_is_weighed_waits_for_its_turn_and_outlives_a_trip_to_the_lobby(
    visit, process
):
    bo = connect(process.address).join("bo")
    async with visit("ana") as ana:
        code = start(bo, ana.me, ANY_LETTERS)
        mine, theirs = letters(ana.me, code), letters(bo, code)
        ana.app.take_seat(code)
        await ana.sees("bo's turn")
        await ana.press("h", "h", "j", "i", "j", *mine[:3])
        await ana.sees(f"+4   ✓ H{mine[:3].upper()} 4")
        await ana.press("enter")
        await ana.sees("not your turn yet")
        await ana.press("escape", "escape", "q")
        await ana.sees("Quick play")
        ana.app.take_seat(code)
        await ana.sees(f"✓ H{mine[:3].upper()} 4")

        bo.move(code, play(down(11, 8, theirs[0])))
        await ana.sees("Some of your squares were taken")
        await ana.sees(f"✓ H{theirs[0].upper()}{mine[1:3].upper()} 4")
        await ana.click("Send")
        await ana.sees("bo's turn")
        assert bo.history(code)[-1].action["tiles"] == down(12, 8, mine[1:3])
        await ana.click("Unseen")
        await ana.until(lambda: re.search(r"A\d+ +B\d+ +C\d+", ana.screen()))


async def test_a_word_that_is_not_listed_is_marked_before_it_is_sent(visit, process):
    bo = connect(process.address).join("bo")
    async with visit("ana") as ana:
        code = start(ana.me, bo, {"opening_word": "qqq"})
        letter = letters(ana.me, code)[0]
        ana.app.take_seat(code)
        await ana.sees("Your turn")
        await ana.press("right", "right", "enter", letter)
        await ana.sees(f"✕ QQQ{letter.upper()} 4")
        await ana.sees("not in the word list")
        assert bo.history(code) == []
        ana.app.screen.view.link.send = lambda action: True  # A move that is slow to arrive.
        await ana.press("enter", "backspace")
        await ana.sees("Your move is on its way")
        assert f"✕ QQQ{letter.upper()} 4" in ana.screen()


async def test_the_form_follows_the_rules_that_are_chosen(visit):
    async with visit("ana") as ana:
        await ana.click("Scrabble")
        await ana.press("n")
        await ana.sees("2 to 8")
        await ana.click("Classic")
        await ana.sees("2 to 4")
        assert "Target" not in ana.screen()
        await ana.press("enter")
        await ana.sees("Scrabble · Classic · English")
        assert ana.me.my_games()[0].max_seats == 4


async def test_a_finished_game_is_reviewed_and_saved(visit, process, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bo = connect(process.address).join("bo")
    async with visit("ana") as ana:
        code = start(ana.me, bo, {"rules": "classic", "check_words": False})
        ana.me.move(code, play(across(7, 7, letters(ana.me, code)[:2])))
        for player in [bo, ana.me] * 3:
            scores = player.move(code, PASS).view["scores"]
        ana.app.take_seat(code)
        await ana.click("Review")
        await ana.press("left")
        await ana.sees("Turn 4 of 4")
        await ana.sees("passed")
        turn = ana.me.ask(code, {"type": "ranked_plays", "turn": 6})
        await ana.sees(f"Gave away {turn['gave_away']} point")
        await ana.press("0")
        await ana.sees("ana's lead")
        worst = ana.me.ask(code, {"type": "review"})["seats"][0]["mistakes"][0]
        await ana.click("better:")
        await ana.sees(f"Turn {worst['turn'] // 2 + 1} of 4")
        await ana.press("w")
        await ana.sees("bo's lead")
        await ana.press("g")
        await ana.sees("Saved as")
    record = read_gcg((tmp_path / f"scrabble-{code}.gcg").read_bytes())
    assert rescore(record).totals == {"ana": scores[0], "bo": scores[1]}


async def test_a_spectator_sees_no_rack_and_scrolls_a_large_board(visit, process):
    hall = connect(process.address)
    code = start(hall.join("bo"), hall.join("cy"), {"board_size": 25})
    async with visit("ana") as ana:
        ana.app.take_seat(code)
        await ana.sees("WATCHING")
        assert "Send" not in ana.screen() and "\n25 " not in ana.screen()
        await ana.press(*["down"] * 12)
        await ana.sees("\n25 ")


def test_in_a_terminal_it_fits_and_takes_quick_keys_both_layouts_and_the_mouse(launch, terminal):
    process = launch.hall()
    hall = connect(process.address)
    others = [hall.join(f"игрок {n}") for n in range(7)]
    options = {"language": "ru", "opening_word": "слово", "check_words": False}
    code = others[0].create_table("scrabble", options).id
    screen = terminal("play", "--server", process.address, "--name", "ana", "--table", code)
    screen.shows("Ready")
    screen.press("r")
    for player in others[1:]:
        player.sit(code)
    for player in others:
        player.ready(code)
    shown = screen.shows(r"(?s)A B C .* T .*\n20 [· ]{39}.*\n VIEW").string
    assert shown.count("игрок") >= 7 and len(re.findall("· [2-4] ·", shown)) >= 12
    rack = re.search(r"▄▄▄\n.{43}(.*)\n", shown)[1].lower().split()
    assert len(rack) == 7

    others[0].move(code, PASS)
    screen.shows("Your turn")
    screen.click_at(3 + 2 * 8, 2 + 11)
    screen.shows("INSERT →")
    screen.click_at(3 + 2 * 8, 2 + 11)
    screen.shows("INSERT ↓")
    # All at once, so that each Esc reaches the client joined to the key after it.
    screen.type(f"{rack[0]}{rack[1]}\x1bу{rack[2]}\x1bsд")
    [*_, move] = eventually(lambda: others[0].history(code)[1:])
    assert move.action == {"type": "play", "tiles": down(11, 8, rack[:2]), "exchanged": 1}
    screen.shows(r"ana +I11 С\w\w swaps 1 +\+3")
