"""The review of a finished game."""

from collections import Counter

import msgspec
import pytest

from gamenight.games.scrabble.model import Position, ScrabbleView
from gamenight.games.scrabble.review import situation_before
from tests.support.scrabble import PASS, Sitting, across, down, play


def reviewed(rack, move, limit=10, **options):
    """The first turn of a game in which nothing else happens."""
    game = Sitting(**options).hold(rack)
    game.move(move)
    while not game.match.outcome:
        game.move(PASS)
    turn = game.ask({"type": "ranked_plays", "turn": 0, "limit": limit})
    [own] = [one for one in turn["plays"] if one["played"]]
    totals = [one["total"] for one in turn["plays"]]
    assert totals == sorted(totals, reverse=True)
    return turn, own


def largest(losses):
    return sorted(filter(None, losses), reverse=True)[:3]


def rows_of(turn, word):
    return [it for it in turn["plays"] if it["words"] and it["words"][0]["word"].lower() == word]


@pytest.mark.parametrize("tiles", [across(7, 3, "jumpy"), down(3, 7, "jumpy")[::-1]])
def test_the_best_move_is_listed_once_however_it_was_laid(tiles):
    turn, own = reviewed("jumpyes", play(tiles), rules="classic")
    assert rows_of(turn, "jumpy") == [own] == turn["plays"][:1]
    assert (own["score"], own["kept"], turn["gave_away"], len(turn["plays"])) == (54, "es", 0, 10)
    assert not turn["one_line_only"]


@pytest.mark.parametrize(
    ("rack", "tiles", "word"),
    [("jumpyes", across(7, 5, "jumpy"), "jumpy"), ("kinfol?", across(7, 3, "Kinfolk"), "kinfolk")],
)
def test_ones_own_word_has_a_second_row_only_where_it_does_better(rack, tiles, word):
    turn, own = reviewed(rack, play(tiles), limit=50, rules="classic")
    better, second = rows_of(turn, word)
    assert second == own and better["score"] > own["score"]
    assert turn["gave_away"] == turn["plays"][0]["total"] - own["total"]


def test_an_exchange_is_ranked_and_is_the_same_in_any_order():
    turn, own = reviewed("vvwwq?s", play(exchange="wvqvw"), rules="classic")
    assert [one for one in turn["plays"] if one["exchange"] == "qvvww"] == [own]
    assert own["total"] > own["score"] == 0


def test_a_pass_follows_the_best_moves():
    turn, own = reviewed("retains", PASS, limit=3, rules="classic")
    assert turn["plays"][3:] == [own]
    assert (own["tiles"], own["exchange"], own["kept"]) == ([], "", "aeinrst")
    assert turn["gave_away"] == turn["plays"][0]["total"] - own["total"] > 10


def test_a_move_that_beats_all_that_were_tried_gives_nothing_away():
    tiles = down(11, 8, "qqq") + down(11, 11, "qqqq")
    turn, own = reviewed("q" * 7, play(tiles), opening_word="word", check_words=False)
    assert (turn["plays"][0], turn["gave_away"], turn["one_line_only"]) == (own, 0, True)


def test_reaching_the_target_is_no_mistake():
    options = {"opening_word": "understand", "target": 10}
    turn, own = reviewed("singert", play(across(10, 15, "s")), **options)
    assert turn["plays"][0]["total"] > own["total"]
    assert (turn["gave_away"], turn["reached_target"]) == (0, True)


@pytest.mark.parametrize(("seats", "options"), [(2, {"rules": "classic"}), (8, {"target": 20})])
def test_a_whole_game_has_its_mistakes_and_its_lead(seats, options):
    game, seen = Sitting(seats, **options), []
    while not game.match.outcome:
        seen.append(msgspec.convert(game.match.view(game.state.turn), ScrabbleView))
        game.move(game.choice_of("medium"))
    review, turns, scores = game.ask({"type": "review"}), game.state.turns, game.state.scores
    assert review == game.ask({"type": "review"}, seat=None)

    view = msgspec.convert(game.match.view(1), ScrabbleView)
    for number, then in enumerate(seen):
        situation = situation_before(view, view.record, number)
        assert (situation.position, Counter(situation.unseen)) == (Position.of(then), then.unseen)

    lost = review["gave_away"]
    assert [one["gave_away"] for one in review["mistakes"]] == largest(lost)
    for mistake in review["mistakes"]:
        turn = game.ask({"type": "ranked_plays", "turn": mistake["turn"]})
        assert turn["gave_away"] == mistake["gave_away"]
    for seat, part in enumerate(review["seats"]):
        own = [n for n, turn in zip(lost, turns, strict=True) if turn.seat == seat]
        assert [one["gave_away"] for one in part["mistakes"]] == largest(own)
        assert len(part["leads"]) == len(turns) + bool(game.state.counted_racks)
        assert part["leads"][0] == turns[0].score * (-1 if seat else 1)
        assert part["leads"][-1] == scores[seat] - max(scores[:seat] + scores[seat + 1 :])
