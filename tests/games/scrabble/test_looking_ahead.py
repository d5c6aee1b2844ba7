"""The expert. Its time here is a number of playouts, so that a slow machine changes nothing."""

from collections import Counter
from random import Random
from time import monotonic

import msgspec
import pytest

from gamenight.games.scrabble.analysis import written
from gamenight.games.scrabble.bot import as_action, think
from gamenight.games.scrabble.cgp import read_cgp
from gamenight.games.scrabble.expert import expert_move
from gamenight.games.scrabble.model import ScrabbleView
from gamenight.games.scrabble.playouts import Playouts, Standing
from gamenight.games.scrabble.ranking import Ranking, Situation
from gamenight.games.scrabble.simulation import simulated, worth_trying
from gamenight.games.scrabble.word_list import ListFiles
from tests.support.scrabble import (
    GREEK,
    PASS,
    Sitting,
    across,
    add_language,
    add_list,
    after_so_many,
)

ENGLISH = ListFiles.shipped("en")


def view_of(game):
    return msgspec.convert(game.match.view(game.state.turn), ScrabbleView)


def choice_in(position, playouts):
    situation, standing = read_cgp(position)
    ranking, time_is_up = Ranking(situation, ENGLISH), after_so_many(playouts)
    best = simulated(ranking, worth_trying(ranking), standing, Random(0), time_is_up)[0]
    return written(situation.position.board, best.play)


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {"rules": "classic"}),
        (3, {"rules": "classic", "language": "ru"}),
        (2, {"target": 40}),
        (8, {"board_size": 10, "target": 5000}),
        (2, {"rules": "classic", "language": "el"}),
    ],
)
def test_experts_play_a_whole_game(seats, options, tmp_path):
    add_language(tmp_path, GREEK)
    add_list(tmp_path, "el.txt", "να\nτο\nτα\nον\nτον\nνοτα\nτανο\n".encode())
    game = Sitting(seats, folder=tmp_path, **options)
    files = ListFiles.of(game.state.lists, tmp_path)
    while not game.match.outcome:
        game.move(as_action(expert_move(view_of(game), files, game.rng, after_so_many(18))))
    assert all(game.state.scores)


def test_it_gives_up_a_little_rather_than_let_in_a_known_rack():
    board = "15/15/8M6/8U6/8T6/8I6/8LAUGHeD/3GlOSSAE5/8T6/8E6/8D6/15/15/15/15"
    position = f"{board} CEILRSW/ABEOOTV 71/134 0"
    assert (choice_in(position, 0), choice_in(position, 150)) == ("O4 WILDER", "O4 WILDS")


def test_it_plays_for_points_only_once_the_game_is_decided():
    board = (
        "7SODALItY/7IWI1U1I1/11R1R1/3V7I1IF/BAJAN6N1TO/1P1N7G1IN/1h1G4Q2L2T/1T5SUNNY2S/1H6AI5/"
        "FA6EX5/AE2POM1REV4/C2ZOBO1E1A4/E1REMOULD1W4/TREK11/E2SUITE7"
    )
    close, decided = (choice_in(f"{board} ADEGLRT/ {mine}/300 0", 250) for mine in (350, 1200))
    assert (close, decided) == ("L12 GELD", "3G DREG")


def test_it_reaches_the_target_without_thinking():
    game = Sitting(opening_word="hello", target=10).set(scores=[9, 9]).hold("retains")
    game.move(as_action(expert_move(view_of(game), ENGLISH, game.rng, pytest.fail)))
    assert game.state.ending == "target"


def test_with_no_time_left_it_plays_the_best_by_score_and_what_is_kept():
    game = Sitting(rules="classic").played("hard", turns=5)
    [best] = Ranking(Situation.of(view_of(game)), ENGLISH).best(1)
    assert think(game.match.view(1), ENGLISH, 0, monotonic()) == as_action(best.play)


def test_its_job_is_slow_has_only_the_view_and_is_due_within_three_seconds():
    game = Sitting(rules="classic")
    bot = game.game.expert_bot(0, game.options, game.prepared, Random())
    plan = bot.plan(game.match.view(0), True, 0)
    view, _files, _seed, deadline = plan.action._arguments
    assert plan.slow and view == game.match.view(0) and deadline < monotonic() + 3


def test_a_deal_has_just_the_unseen_tiles_and_favours_good_ones_among_those_kept():
    situation, rng = Situation.of(view_of(Sitting(rules="classic").hold("aeinrst"))), Random(0)
    blanks = Counter()
    for last_kept in (0, 5):
        standing = Standing([0, 0], [7, 7], last_kept=last_kept)
        playouts = Playouts(Ranking(situation, ENGLISH), standing, 0)
        for deal in (playouts.deal(rng) for _ in range(1500)):
            assert sorted([*deal.racks[1], *deal.bag]) == sorted(situation.unseen)
            assert len(deal.racks[1]) == 7
            blanks[last_kept] += deal.racks[1].count("?")
    assert blanks[5] > 1.3 * blanks[0]


def test_on_the_last_scoreless_turn_a_pass_that_wins_is_made_and_is_no_mistake():
    game = Sitting(rules="classic").lay(across(7, 7, "ax")).set(bag="", racks=["zoq", "iiu"])
    for _ in range(5):
        game.move(PASS)
    assert as_action(expert_move(view_of(game), ENGLISH, game.rng, lambda: False)) == PASS
    game.move(PASS)
    assert game.ask({"type": "review"})["gave_away"][5] == 0
