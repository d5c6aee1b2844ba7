"""Reading, scoring and writing GCG records."""

import json

import pytest

from gamenight.games.scrabble.gcg.checker import rescore
from gamenight.games.scrabble.gcg.reader import BrokenRecord, read_gcg
from tests.support.gcg import RECORD
from tests.support.local_hall import refused
from tests.support.processes import one_clear_line, run
from tests.support.scrabble import PASS, Sitting, across, down, play

PLAYS = [("zoé", 14), ("bo", 9), ("zoé", 23), ("bo", 26), ("bo", 16), ("bo", 16)]
TOTALS = {"zoé": 32, "bo": 45}


def check(text):
    return rescore(read_gcg(text if isinstance(text, bytes) else text.encode()))


def changed(*swaps):
    text = RECORD
    for old, new in swaps:
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize(
    "record",
    [
        RECORD,
        RECORD.encode("latin-1"),
        RECORD.encode("utf-8-sig"),
        RECORD.encode("utf-16"),
        RECORD.encode("utf-16-le"),
        ("#title Saved again\n#character-encoding ISO-8859-1\n" + RECORD).encode("utf-8-sig"),
        b"#character-encoding ISO-8859-1\n" + RECORD.encode("latin-1"),
        "#character-encoding UTF-8\n#lexicon CSW21\n#tile-distribution english\n" + RECORD,
        "#lexicon Franks-club-list\n" + RECORD,
        "#lexicon ODS8\n#tile-distribution english\n" + RECORD,
        changed(("\n", "\r\n\r\n")),
        changed((" ", " \t ")),
        changed(("FA.M", "FARM"), (".OX", "MOX"), (".OB", "mOB")),
        changed(("FA.M", "FA(R)M")),
        changed(("8F", "8f"), ("H6", "h6")),
        changed(("-III", "-3"), ("UO - ", "_ -0 ")),
        changed(("-- -26", "-- +0")),
        changed(("+16 25", "+16 25 NOT, BE")),
        changed(("HORNSTU ", ""), ("UIIIIOO (", "("), ("UO (time) -", "(time) +-")),
        changed(("#player1 zoé Zoé Martin\n#player2 bo Bo\n", "")),
        changed(
            ("that runs on", "> that quotes: someone\n>both of them\n#1 in the world\nand runs on")
        ),
    ],
)
def test_a_record_scores_the_same_however_it_is_written(record):
    found = check(record)
    assert [(entry.nick, score) for entry, score in found.plays] == PLAYS
    assert (found.totals, found.differences) == (TOTALS, [])


@pytest.mark.parametrize(
    ("nick", "encoding", "pragma"),
    [
        ("Jørgen", "latin-1", ""),
        ("Jiří", "cp1250", "#character-encoding windows-1250\n"),
        ("Зоя", "koi8-r", "#character-encoding KOI8-R\n"),
    ],
)
def test_a_record_is_in_its_stated_encoding_or_else_in_latin_1(nick, encoding, pragma):
    text = pragma + changed(("zoé", nick), ("Zoé", nick))
    assert check(text.encode(encoding)).totals == {nick: 32, "bo": 45}


@pytest.mark.parametrize(("stated", "line"), [("UTF-8", 2), ("klingon", 1)])
def test_a_stated_encoding_that_does_not_fit_is_named(stated, line):
    with pytest.raises(BrokenRecord, match=f"line {line}: .* stated '{stated}'"):
        check(f"#character-encoding {stated}\n{RECORD}".encode("latin-1"))


def test_going_out_is_worth_the_tiles_once_if_their_holder_loses_them():
    found = check(changed(("+4 45", "+2 43\n>zoé: UO (UO) -2 40"), ("-10 32", "-10 30")))
    assert (found.totals, found.differences) == ({"zoé": 30, "bo": 43}, [])


@pytest.mark.parametrize(
    ("swaps", "difference"),
    [
        ([("+9 9", "+10 9")], "line 4: 'FA.M' scores 9, not 10"),
        ([("+16 41", "+18 43"), ("+4 45", "+4 47")], "line 14: 'BIT' scores 16, not 18"),
        ([("+16 41", "+16 40"), ("+4 45", "+4 44")], "line 14: the total is 41, not 40"),
        ([("+4 45", "+2 43")], "line 15: 'UO' scores 4, not 2"),
        ([("-26 9", "-20 9")], "line 10: the move scores -26, not -20"),
        ([("-III +0", "-III +3")], "line 11: the move scores 0, not 3"),
    ],
)
def test_a_wrong_score_is_reported_once_and_changes_no_total(swaps, difference):
    found = check(changed(*swaps))
    assert (found.totals, found.differences) == (TOTALS, [difference])


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("8F HORN", "8N HORN", "line 3: .* off the board"),
        ("8F HORN", "16F HORN", "line 3: .* off the board"),
        ("8F HORN", "8F HÖRN", "line 3: 'Ö' is not among the English letters"),
        ("8F HORN", "8A HORNPIPES", "line 3: .* 9 tiles"),
        ("FA.M", "F.RM", "line 4: it plays through H7, which is empty"),
        ("FA.M", "FOAM", "line 4: H8 holds R, not 'A'"),
        ("FA.M +9 9", "FA.M", "line 4: .* is not a move"),
        (">bo: AF", ">cy: AF", "line 4: 'cy' is not one of the players"),
        (">bo: AF", "bo: AF", "line 4: .* is not a move"),
        (">zoé: AEP", "zoé: AEP", "line 7: .* is not a move"),
        (">zoé: AEP", ">zoé AEP", "line 7: .* is not a move"),
        (">bo: BOQVWXX --", ">zoé: BOQVWXX --", "line 10: .* no play to withdraw"),
        ("#player2 bo", "#player2 zoé", "line 2: .* nickname"),
        ("#player2", "#game-type wordsmog\n#player2", "line 2: .* not the classic game"),
        ("#player2", "#tile-distribution polish\n#player2", "line 2: .* not known"),
        ("#player2", "#lexicon ODS8\n#player2", "line 2: .* French, .*#letter-values A=1"),
        ("#player2", "#lexicon RD28\n#player2", "line 2: .* German, .*#letter-values"),
        ("#player2", "#lexicon Russian\n#player2", "not among the Russian letters"),
        (RECORD, "", "line 1: there are no players"),
    ],
)
def test_a_broken_record_names_its_line(old, new, reason):
    with pytest.raises(BrokenRecord, match=reason):
        check(changed((old, new)))


@pytest.mark.parametrize(("language", "seats"), [("en", 2), ("en", 4), ("ru", 2), ("ru", 3)])
def test_a_finished_game_exports_as_a_record_that_scores_the_same(language, seats):
    game = Sitting(seats, seats, rules="classic", language=language)
    game.move({"type": "play", "exchange": game.state.racks[0][:3]})
    game.move(PASS)
    names = ["Ана Б", "Ана_Б", "a: b\n>c", "#"][:seats]
    record = game.played("medium", "hard").ask({"type": "gcg", "names": names})
    found = check(record)
    assert (list(found.totals.values()), found.differences) == (game.state.scores, [])
    assert [score for _, score in found.plays] == [t.score for t in game.state.turns if t.tiles]
    without_values = "\n".join(it for it in record.splitlines() if "letter-values" not in it)
    assert check(without_values).totals == found.totals


def test_an_export_is_in_the_usual_notation():
    game = Sitting(rules="classic").set(bag="", racks=["horn?", "famq"])
    for tiles in (across(7, 5, "horn"), down(5, 7, "fa.m"), across(7, 9, "S")):
        game.move(play(tiles))
    assert game.ask({"type": "gcg"}).splitlines()[4:] == [
        ">Player_1: HNOR? 8F HORN +14 14",
        ">Player_2: AFMQ H6 FA.M +9 9",
        ">Player_1: ? 8F ....s +7 21",
        ">Player_1:  (Q) +10 31",
        ">Player_2: Q (Q) -10 -1",
    ]


def test_a_house_game_does_not_export():
    with refused("invalid", "classic"):
        Sitting(target=10).played("hard").ask({"type": "gcg"})


def test_the_command_prints_the_true_scores_and_fails_on_a_wrong_one(tmp_path):
    path, plays = tmp_path / "game.gcg", [{"player": who, "score": n} for who, n in PLAYS]
    path.write_text(RECORD, "utf-8")
    good = run("gcg", "check", path)
    assert (good.returncode, good.stdout.splitlines()[-1]) == (0, "6 plays. zoé 32, bo 45.")
    path.write_text(changed(("+9 9", "+10 9")), "utf-8")
    wrong = run("gcg", "check", path, "--json")
    assert (wrong.returncode, json.loads(wrong.stdout)) == (1, {"plays": plays, "totals": TOTALS})
    assert "line 4" in one_clear_line(wrong)


@pytest.mark.parametrize(
    ("content", "reason"),
    [(None, "No such file"), (b"\x89PNG\r\n\x1a\n\0\x1b[2J", "not text"), (b"#" * 2**21, "1 MB")],
    ids=["missing", "picture", "huge"],
)
def test_the_command_refuses_what_is_no_record(content, reason, tmp_path):
    if content:
        (tmp_path / "game.gcg").write_bytes(content)
    assert reason in one_clear_line(run("gcg", "check", tmp_path / "game.gcg"))


def test_the_command_exports_a_game_from_a_hall(launch, tmp_path):
    process = launch.hall()
    hall = process.proxy()
    ana, bo = (hall.join(name)["token"] for name in ("ana", "bo"))
    code = hall.create_table(ana, "scrabble", {"rules": "classic"})["id"]
    hall.sit(bo, code), hall.ready(ana, code), hall.ready(bo, code)
    export = ["gcg", "export", code, "--server", process.address]
    assert "--name" in one_clear_line(run(*export))
    assert "game is over" in one_clear_line(run(*export, "--name", "cy"))
    for token in [ana, bo] * 3:
        scores = hall.move(token, code, PASS)["view"]["scores"]
    assert run(*export, "-o", tmp_path / "game.gcg").returncode == 0
    checked = json.loads(run("gcg", "check", tmp_path / "game.gcg", "--json").stdout)
    assert checked["totals"] == {"ana": scores[0], "bo": scores[1]}
    assert "exists" in one_clear_line(run(*export, "-o", tmp_path / "game.gcg"))


def test_another_languages_record_is_scored_with_the_values_that_it_states():
    record = "#lexicon ODS8\n#letter-values K=10 I=1 W=10\n>ana: IIKW 8G KIWI +44 44\n"
    assert (check(record).totals, check(record).differences) == ({"ana": 44}, [])
