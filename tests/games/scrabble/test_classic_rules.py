from collections import Counter

import pytest

from gamenight.games.scrabble.board import LETTER_PREMIUMS, WORD_PREMIUMS
from tests.support.local_hall import refused
from tests.support.scrabble import PASS, Sitting, across, down, play


def classic(**options):
    return Sitting(rules="classic", **options)


def test_the_premium_squares():
    signs = {at: " .dt"[times] for at, times in LETTER_PREMIUMS.items()}
    signs |= {at: " .DT"[times] for at, times in WORD_PREMIUMS.items()}
    rows = ["".join(signs.get((row, col), ".") for col in range(15)) for row in range(15)]
    top = [
        "T..d...T...d..T",
        ".D...t...t...D.",
        "..D...d.d...D..",
        "d..D...d...D..d",
        "....D.....D....",
        ".t...t...t...t.",
        "..d...d.d...d..",
    ]
    assert rows == [*top, "T..d...D...d..T", *reversed(top)]


@pytest.mark.parametrize(("language", "tiles", "points"), [("en", 100, 187), ("ru", 104, 224)])
def test_the_tiles(language, tiles, points):
    game = classic(language=language)
    held = "".join(game.all_tiles().elements())
    assert (len(held), held.count("?"), game.state.alphabet.value_of(held)) == (tiles, 2, points)


def test_the_options_of_house_rules_fall_away():
    game = classic(board_size=10, target=10, opening_word="hello")
    assert set(game.options) == {"rules", "language", "check_words", "word_list"}
    assert (game.state.board, game.state.target) == (["." * 15] * 15, None)


def test_a_game_scores_premiums_once_and_in_both_directions():
    game = classic()
    assert game.scores(across(7, 5, "horn")) == 14
    assert game.scores(down(5, 7, "fa.m")) == 9
    assert game.scores(across(9, 5, "paste")) == 25
    assert game.scores(across(8, 8, "ob")) == 16
    assert game.scores(across(10, 4, "bit")) == 16


def test_a_blank_is_a_capital_worth_nothing_and_all_seven_add_fifty():
    game = classic()
    assert game.scores(across(7, 3, "Quizzed")) == (0 + 1 + 1 + 10 + 10 + 1 + 2) * 2 + 50
    assert game.state.board[7] == "...Quizzed....."
    assert game.scores(down(8, 3, "i")) == 1


def test_two_word_premiums_multiply():
    game = classic().lay(across(0, 3, "i"))
    assert game.scores(across(0, 0, "ret.nues")) == 8 * 9 + 50


def test_russian_has_a_tile_for_yo_and_takes_either_spelling():
    assert classic(language="ru").scores(across(7, 7, "ёж")) == 16
    assert classic(language="ru").scores(across(7, 7, "еж")) == 12
    with refused("illegal_move", "ёда"):
        classic(language="ru").scores(across(7, 7, "ёда"))


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (play(across(0, 0, "at")), "cover the star, H8"),
        (play(across(7, 7, "a")), "at least two"),
        (play(across(7, 7, "at") + down(8, 7, "s")), "one row or one column"),
        (play(across(7, 7, "a.t")), "gap"),
        (play(across(7, 7, "at"), "s"), "not both"),
        (play(across(7, 7, "AT")), "2 of blank"),
    ],
)
def test_a_bad_move_has_its_own_reason(action, reason):
    with refused("illegal_move", reason):
        classic().hold("ats?").move(action)


def test_a_blank_must_say_what_it_stands_for():
    with refused("invalid", "capital"):
        classic().hold("ats?").move(play(across(7, 7, "a?")))


def test_an_exchange_draws_first_and_needs_seven_in_the_bag():
    game = classic().hold("qzxjkv?").set(bag="eeeeeee")
    game.move(play(exchange="qzxjkv?"))
    assert (game.state.racks[0], game.state.bag) == ("eeeeeee", "jkqvxz?")
    with refused("illegal_move", "needs 7 in the bag, which has 6"):
        game.set(bag="eeeeee").hold("a").move(play(exchange="a"))


def test_whoever_goes_out_gains_what_the_others_lose():
    game = classic(seats=3).set(bag="", racks=["at", "qi?", "k"], scores=[100, 120, 50])
    events = game.move(play(across(7, 7, "at")))
    assert [(e["seat"], e["tiles"], e["score"]) for e in events[1:]] == [
        (0, "iq?k", 16),
        (1, "iq?", -11),
        (2, "k", -5),
    ]
    assert [(r.score, r.won) for r in game.match.outcome.results] == [
        (120, True),
        (109, False),
        (45, False),
    ]


def test_after_six_scoreless_turns_each_loses_their_own_tiles_and_a_tie_is_a_draw():
    game = classic().set(racks=["q", "z"])
    for _ in range(6):
        game.move(PASS)
    assert [(r.score, r.place, r.won) for r in game.match.outcome.results] == [(-10, 1, False)] * 2


def test_the_unseen_tiles_are_all_less_the_board_and_ones_own_rack():
    game = classic().played("medium", turns=6)
    on_board = Counter("?" if it.isupper() else it for it in "".join(game.state.board))
    expected = Counter(game.prepared["tiles"]) - on_board
    assert game.match.view(None)["unseen"] == expected
    assert game.match.view(1)["unseen"] == expected - Counter(game.state.racks[1])
    assert not {"rack", "record"} & game.match.view(None).keys()
