from statistics import mean

import pytest

from gamenight.games.scrabble.bot import EASY_LENGTH
from gamenight.games.scrabble.generator import all_plays
from gamenight.games.scrabble.lexicon import Lexicon
from gamenight.games.scrabble.questions import position_before
from tests.support.local_hall import refused
from tests.support.scrabble import PASS, Sitting, across, listed, play


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("rules", ["house", "classic"])
def test_a_whole_game_keeps_every_tile_and_each_bot_keeps_to_its_words(rules, language):
    game = Sitting(3, rules=rules, language=language, board_size=10, target=5000)
    tiles, common, played = game.all_tiles(), set(listed(f"{language}.common")), [[], [], []]
    for event, *_ in game.bots_play("easy", "medium", "hard"):
        assert game.all_tiles() == tiles
        played[event["seat"]] += [word["word"].lower() for word in event.get("words", [])]
    easy, medium, hard = map(set, played)
    assert easy and medium and common >= easy | medium
    assert hard - common
    assert not hard & set(listed(f"{language}.rude"))


def test_an_easy_bots_words_are_short():
    game = Sitting(rules="classic").hold("retains")
    assert {len(game.choice_of("easy")["tiles"]) for _ in range(20)} <= {*range(2, EASY_LENGTH + 1)}
    assert len(game.choice_of("medium")["tiles"]) == 7


def test_each_level_outscores_the_one_below():
    games = [Sitting(3, seed, rules="classic").played("easy", "medium", "hard") for seed in (1, 2)]
    easy, medium, hard = (mean(game.state.scores[seat] for game in games) for seat in range(3))
    assert easy * 1.3 < medium < hard


def test_a_hard_bot_keeps_a_blank_rather_than_gain_a_few_points():
    game = Sitting(rules="classic").hold("?hvvwuo")
    assert any(tile["letter"].isupper() for tile in game.choice_of("medium")["tiles"])
    assert all(tile["letter"].islower() for tile in game.choice_of("hard")["tiles"])


def test_a_hard_bot_exchanges_a_hopeless_rack_and_at_home_does_so_as_it_plays():
    game = Sitting(rules="classic").lay(across(7, 7, "at")).hold("uuuuiii")
    assert set(game.choice_of("hard")) == {"type", "exchange"}
    move = Sitting(opening_word="hello").hold("satqjjj").choice_of("hard")
    assert move["tiles"] and "jj" in move["exchange"]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_with_no_word_a_bot_exchanges_and_failing_that_passes(level):
    game = Sitting(rules="classic").hold("qqqvvvv")
    assert game.choice_of(level)["exchange"]
    assert game.set(bag="abc").choice_of(level) == PASS


def test_no_bot_plays_a_rude_word_though_a_person_may():
    game = Sitting(rules="classic").hold("xes").set(bag="")
    assert len(game.choice_of("hard")["tiles"]) == 2
    assert game.move(play(across(7, 7, "sex")))[0]["score"] == 20


@pytest.mark.parametrize("rules", ["house", "classic"])
def test_after_the_game_each_turns_best_plays_are_found(rules):
    game, boards = Sitting(rules=rules, board_size=10), []
    for _ in range(6):
        boards.append((game.state.board, game.state.bonuses, game.state.racks[game.state.turn]))
        game.move(game.choice_of("easy"))
    game.match.resign(1, 0, game.rng)
    view = game.game.view(game.state, 0)
    whole_list = Lexicon(listed("en"))
    for turn, (board, bonuses, rack) in enumerate(boards):
        position = position_before(view, view.record, turn)
        assert (position.board, position.bonuses) == (board, bonuses)
        best = game.ask({"type": "best_plays", "turn": turn, "limit": 5})
        scores = [one["score"] for one in best]
        assert len(scores) == 5 and scores == sorted(scores, reverse=True)
        assert scores[0] == max(one.score for one in all_plays(position, rack, whole_list))
    with refused("invalid", "had 6 turns"):
        game.ask({"type": "best_plays", "turn": 6})


def test_under_house_rules_a_hard_bot_with_no_play_exchanges_all_its_tiles():
    game = Sitting(opening_word="qqq").hold("cdlmrst")
    assert game.choice_of("hard") == {"type": "play", "exchange": "cdlmrst"}
