"""`gamenight analyse`, for positions and for records."""

import json

import pytest
from click.testing import CliRunner

from gamenight.cli import main
from tests.support.gcg import RECORD
from tests.support.processes import one_clear_line, run
from tests.support.scrabble import Sitting, as_cgp

EMPTY_BOARD = "/".join(["15"] * 15)
OPENING = f"{EMPTY_BOARD} JUMPYES/ 0/0 0"


def analyse(*arguments, lines=None):
    return CliRunner().invoke(main, ["analyse", *map(str, arguments)], input=lines)


def as_json(*arguments):
    result = analyse(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def with_centre(row, rest="AB/ 0/0 0"):
    return "/".join(["15"] * 7 + [row] + ["15"] * 7) + " " + rest


@pytest.mark.parametrize("seconds", [0, 0.1])
def test_a_position_has_its_count_and_its_strongest_plays_first(seconds):
    found = as_json(OPENING, "--seconds", seconds)
    assert set(found) == {"count", "best_score", "plays", "endgame"}
    assert (found["count"], found["best_score"], found["endgame"]) == (470, 54, None)
    assert found["plays"][0].items() >= {"move": "8D JUMPY", "score": 54}.items()
    equities = [play["equity"] for play in found["plays"]]
    assert len(equities) == 10 and equities == sorted(equities, reverse=True)


def test_a_position_may_be_typed_without_quotes_in_small_letters_and_with_more_after_it():
    typed = [EMPTY_BOARD, "jumpyes/", "0/0", "0", "lex", "CSW21;"]
    assert as_json(*typed, "--seconds", 0) == as_json(OPENING, "--seconds", 0)
    assert "8D JUMPY               54" in run("analyse", OPENING, "--seconds", 0).stdout


def test_blanks_are_small_letters_and_exchanges_are_among_the_plays():
    [best, *_] = as_json(with_centre("7qI6", "?BBLNUG/ 0/0 0"), "--seconds", 0)["plays"]
    assert (best["move"], best["score"]) == ("7I BULBiNG", 71)
    found = as_json(f"{EMPTY_BOARD} QVVWW?S/ 0/0 0", "--seconds", 0)
    assert found["plays"][0]["move"] == "-QVVWW"


def test_with_an_empty_bag_the_endgame_is_solved_and_its_move_comes_first():
    game = Sitting(rules="classic")
    next(_ for _ in game.bots_play("hard") if len("".join(game.state.racks)) < 11)
    found = as_json(as_cgp(game.state), "--seconds", 60)
    endgame, best = found["endgame"], found["plays"][0]
    assert endgame["exact"]
    assert (best["move"], best["equity"]) == (endgame["line"][0], endgame["gain"])
    unstated = as_cgp(game.state).replace("/" + game.state.racks[1 - game.state.turn].upper(), "/")
    assert as_json(unstated, "--seconds", 0)["endgame"]["line"]


def test_each_line_of_input_has_its_line_of_output():
    lines = f"\ufeff{OPENING}\r\n\nnonsense\n{OPENING}\t12\n"
    result = analyse("-", "--json", "--seconds", 0, lines=lines)
    first, refused, last = map(json.loads, result.stdout.splitlines())
    assert first == last == as_json(OPENING, "--seconds", 0)
    assert refused["error"].startswith("Line 3") and one_line_of(result) == refused["error"]
    assert len(analyse("-", "--seconds", 0, lines=lines).stdout.splitlines()) == 3


def one_line_of(result):
    assert result.exit_code != 0
    [line] = result.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("15/15 A/ 0/0 0", "needs 15 rows"),
        (with_centre("7AT7"), "row 8 needs 15 squares, and has 16"),
        (with_centre("7É7"), "row 8 has"),
        (with_centre("999999999999"), "row 8 has"),
        (with_centre("AT13"), "centre"),
        (with_centre("7ZZ6"), "2 of the tile Z"),
        (with_centre("7at6", "?/ 0/0 0"), "3 blanks"),
        (with_centre("7QI6", "A/Q 0/0 0"), "2 of the tile Q"),
        (f"{EMPTY_BOARD} ABCDEFGH/ 0/0 0", "only 7"),
        (f"{EMPTY_BOARD} /A 0/0 0", "the mover's rack"),
        (f"{EMPTY_BOARD} A/", "lacks two scores"),
        (f"{EMPTY_BOARD} A/ 0/0 6", "0 to 5"),
        ("15/" * 2000, "2,000 characters"),
        ("missing.gcg", "No such file"),
    ],
    ids=lambda value: value[-24:],
)
def test_what_is_no_position_is_refused_with_its_cause(position, why):
    assert why in one_line_of(analyse(position))


@pytest.mark.parametrize("seconds", ["-1", "nan", "601"])
def test_the_time_is_limited(seconds):
    assert "0 to 600" in one_line_of(analyse(OPENING, "--seconds", seconds))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_whole_record_is_gone_through(language, tmp_path):
    game, path = Sitting(rules="classic", language=language).played("medium"), tmp_path / "a.gcg"
    path.write_text(game.ask({"type": "gcg"}), "utf-8")
    found = as_json(path, "--seconds", 0)
    assert [it["score"] for it in found["turns"]] == [it.score for it in game.state.turns]
    lost = [it["gave_away"] for it in found["turns"]]
    reviewed = zip(lost, game.ask({"type": "review"})["gave_away"], game.state.turns, strict=True)
    assert all(abs(ours - theirs) <= 1 for ours, theirs, turn in reviewed if turn.bag)
    assert [lost[turn - 1] for turn in found["mistakes"]] == sorted(lost)[:-4:-1]
    solved = [bool(it["analysis"]["endgame"]) for it in found["turns"]]
    assert solved == [not turn.bag for turn in game.state.turns]


def test_a_turn_that_cannot_be_judged_says_why(tmp_path):
    (path := tmp_path / "game.txt").write_text(RECORD.replace("-III", "-3"), "utf-8")
    turns = as_json(path, "--seconds", 0.01)["turns"]
    why = [None, None, None, "2 of the tile X", "exchanged", "X", "2 of the rack's 7", "3 of"]
    for turn, words in zip(turns, why, strict=True):
        assert words in turn["skipped"] if words else turn["gave_away"] > 0
    assert "9H MOX" in run("analyse", path, "--seconds", 0).stdout


def test_a_record_in_other_tiles_is_refused(tmp_path):
    (path := tmp_path / "a.gcg").write_text("#letter-values K=10 I=1\n>a: IK 8G KI +22 22\n")
    assert "not English or Russian" in one_clear_line(run("analyse", path))


def test_a_phony_is_not_among_the_best_plays_and_a_wrong_score_is_pointed_out(tmp_path):
    (path := tmp_path / "a.gcg").write_text("#player1 a\n#player2 b\n>a: QZXJKIW 8D QZXJK +9 9\n")
    result = analyse(path, "--json", "--seconds", 0)
    [turn] = json.loads(result.stdout)["turns"]
    assert (turn["gave_away"], turn["score"]) == (0, 102) and "line 3" in result.stderr
    assert "QZXJK" not in str(turn["analysis"])
