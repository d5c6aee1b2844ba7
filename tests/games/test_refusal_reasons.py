"""What a program is told of a refused move, beside the English sentence."""

from random import Random

import pytest

from gamenight.engine import Context, Refusal
from gamenight.engine.jobs import done_here
from gamenight.engine.match import Match, plain
from gamenight.engine.options import with_defaults
from gamenight.engine.registry import installed_game
from tests.support.formform import remove
from tests.support.memory import flip
from tests.support.scrabble import PASS, Sitting, across, play


def told(call, *arguments):
    with pytest.raises(Refusal) as caught:
        call(*arguments)
    return caught.value.code, caught.value.reason, caught.value.params


@pytest.fixture
def deal(tmp_path):
    def dealt(name, seats):
        game, context, rng = installed_game(name), Context(tmp_path), Random(0)
        options = game.settle(with_defaults(game.options(context), {}))
        prepared = plain(done_here(game.prepare(options, context, rng)))
        game.load(prepared, context)
        return Match.deal(game, seats, options, prepared, rng)

    return dealt


@pytest.mark.parametrize(
    ("game", "action"), [("wordmatch", flip(0)), ("pairs", flip(0)), ("scrabble", PASS)]
)
def test_a_move_out_of_turn_has_one_reason_in_every_game(deal, game, action):
    assert told(deal(game, 2).play, 1, action, 0, Random()) == ("illegal_move", "not_your_turn", {})


@pytest.mark.parametrize(
    ("game", "question"), [("wordmatch", "words"), ("formform", "solution"), ("scrabble", "gcg")]
)
def test_questions_are_refused_alike_in_every_game(deal, game, question):
    match = deal(game, 2)
    ask, view, title = match.game.ask, match.view(0), match.game.title
    assert told(ask, view, {"type": question}) == ("forbidden", "asked_before_the_end", {})
    assert told(ask, view, {"type": "why"}) == ("invalid", "malformed_question", {"game": title})


@pytest.mark.parametrize(
    ("game", "action", "reason", "params"),
    [
        ("pairs", flip(12), "no_such_card", {"last": 11}),
        ("formform", remove(9), "no_such_piece", {"piece": 9, "last": 3}),
    ],
)
def test_a_number_out_of_range_comes_with_the_range(deal, game, action, reason, params):
    assert told(deal(game, 1).play, 0, action, 0, Random()) == ("invalid", reason, params)


@pytest.mark.parametrize(
    ("tiles", "reason", "params"),
    [
        (across(7, 7, "qx"), "not_in_word_list", {"words": ["qx"]}),
        (across(7, 7, "qq"), "too_few_of_a_tile", {"tile": "Q", "needed": 2, "held": 1}),
        (across(7, 7, "qZ"), "tile_not_on_rack", {"tile": "?"}),
        (across(0, 0, "at"), "first_word_off_centre", {"square": "H8"}),
    ],
)
def test_scrabble_names_the_words_tiles_and_squares_at_fault(tiles, reason, params):
    sitting = Sitting(rules="classic").hold("qxatest")
    assert told(sitting.move, play(tiles)) == ("illegal_move", reason, params)
    verdict = sitting.ask(play(tiles))
    assert (verdict["reason"], verdict["params"]) == (reason, params)
