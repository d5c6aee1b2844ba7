from collections import Counter

import pytest

from gamenight.games.scrabble.board import house_bonuses
from gamenight.games.scrabble.model import Bonus
from tests.support.local_hall import refused
from tests.support.scrabble import PASS, Sitting, across, down, listed, play


def house(**options):
    """The opening word, "hello", lies across row 10 from column 8."""
    return Sitting(**{"opening_word": "hello", "target": 5000} | options)


@pytest.mark.parametrize(
    ("size", "word", "row"),
    [(20, "hello", "........hello......."), (10, "Star", "...star..."), (11, "a" * 11, "a" * 11)],
)
def test_the_opening_word_lies_across_the_middle_and_scores_for_nobody(size, word, row):
    view = house(board_size=size, opening_word=word).match.view(0)
    assert view["board"] == [row if n == size // 2 else "." * size for n in range(size)]
    assert (view["scores"], view["bag"], len(view["rack"])) == ([0, 0], size * size - 14, 7)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"opening_word": "abcdefghijk", "board_size": 10}, "11 letters does not fit"),
        ({"opening_word": "дом"}, "not in the English alphabet"),
        ({"opening_word": "two words"}, "' '"),
        ({"language": "ru"}, "not in the Russian alphabet"),
    ],
)
def test_an_opening_word_is_refused(options, reason):
    with refused("invalid", reason):
        house(**options)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_random_opening_word_is_a_common_one(language):
    words = {Sitting(seed=n, language=language).state.board[10].strip(".") for n in range(30)}
    assert len(words) > 15
    assert words <= set(listed(f"{language}.common"))


def test_the_bonuses_of_a_board_of_twenty():
    places = {3: (5, 15), 2: (7, 13), 4: (2, 18)}
    expected = {Bonus(r, c, times) for times, at in places.items() for r in at for c in at}
    assert set(house().state.bonuses) == expected


@pytest.mark.parametrize("size", range(10, 26))
def test_every_size_has_twelve_bonuses_about_its_centre(size):
    squares = {(bonus.row, bonus.col) for bonus in house_bonuses(size)}
    assert len(squares) == 12
    assert all(0 <= n < size for square in squares for n in square)
    assert squares == {(size // 2 * 2 - row, col) for row, col in squares}


@pytest.mark.parametrize(("language", "letters", "commonest"), [("en", 26, "e"), ("ru", 32, "о")])
@pytest.mark.parametrize("size", [10, 20, 25])
def test_the_bag_has_every_letter_in_its_frequency(language, letters, commonest, size):
    tiles = Counter(Sitting(language=language, board_size=size).prepared["tiles"])
    assert (tiles.total(), len(tiles)) == (size * size, letters)
    assert tiles.most_common(1)[0][0] == commonest
    assert 0.09 < tiles[commonest] / tiles.total() < 0.135


def test_word_over_a_three_scores_twelve_and_scrabble_through_it_later_eight():
    game = house().lay(across(5, 3, "w"))
    assert game.scores(across(5, 4, "ord")) == 12
    assert game.scores(down(3, 5, "sc.abble")) == 8 + 5  # It takes all seven tiles.


def test_sun_over_a_two_and_a_four_scores_eighteen():
    game = house().lay(across(0, 1, "u")).set(bonuses=[Bonus(0, 0, 2), Bonus(0, 2, 4)])
    assert game.scores(across(0, 0, "s.n")) == 18
    assert game.state.bonuses == []


@pytest.mark.parametrize(
    ("left", "above", "scores"),
    [
        ("car", "a", {"cart": 12, "at": 2}),
        ("a", "car", {"at": 2, "cart": 12}),
        ("ca", "ba", {"cat": 9, "bat": 3}),
    ],
)
def test_a_bonus_serves_the_longer_word_and_across_on_a_tie(left, above, scores):
    game = house().lay(across(5, 5 - len(left), left) + down(5 - len(above), 5, above))
    [event] = game.hold("tee").move(play(across(5, 5, "t")))
    assert {word["word"]: word["score"] for word in event["words"]} == scores


def test_one_move_makes_words_in_several_lines_and_exchanges_too():
    game = house().hold("atsoqzx").set(bag="e" * 20)
    tiles = down(11, 8, "at") + across(12, 9, "o") + across(10, 13, "s")
    [event] = game.move(play(tiles, "qz"))
    assert {word["word"] for word in event["words"]} == {"hat", "to", "hellos"}
    assert (event["score"], event["exchanged"]) == (11, 2)
    assert (game.state.racks[0], game.state.bag) == ("xeeeeee", "e" * 14 + "qz")


@pytest.mark.parametrize(
    ("action", "code", "reason"),
    [
        (play(down(11, 8, "ub")), "illegal_move", "no U on your rack"),
        (play(down(11, 8, "att")), "illegal_move", "takes 2 of T, and you have 1"),
        (play(down(11, 8, "at"), "t"), "illegal_move", "takes 2 of T"),
        (play(exchange="?"), "illegal_move", "no blank"),
        (play(down(20, 8, "a")), "invalid", "off the board"),
        (play(down(3, -1, "a")), "invalid", "off the board"),
        (play(down(10, 8, "at")), "illegal_move", "I11 is taken"),
        (play(down(0, 0, "at")), "illegal_move", "A at A1 is not joined"),
        (play(down(11, 8, "at") + down(13, 9, "so")), "illegal_move", "S at J14 is not joined"),
        (play(down(11, 8, "a") + down(11, 8, "t")), "illegal_move", "Two tiles are on"),
        (play(down(11, 8, "а")), "invalid", "not in the English alphabet"),
        (play(exchange="я"), "invalid", "not in the English alphabet"),
        (play([{"row": 11, "col": 8, "letter": "at"}]), "invalid", "one letter"),
        (play([{"row": True, "col": 8, "letter": "a"}]), "invalid", "A move in Scrabble is"),
        (play(down(11, 8, "qz")), "illegal_move", '"hqz" is not in the word list'),
        (play(down(11, 8, "a" * 8)), "illegal_move", "only 7"),
        (play(down(11, 8, "at")) | {"exchnge": "q"}, "invalid", "A move in Scrabble is"),
        (play(), "invalid", "or else pass"),
    ],
)
def test_a_bad_move_has_its_own_reason_and_costs_no_turn(action, code, reason):
    game = house().hold("atsoqzx")
    before = game.match.saved
    with refused(code, reason):
        game.move(action)
    assert (game.match.saved, game.state.turn) == (before, 0)


def test_a_move_out_of_turn_is_refused():
    game = house()
    with refused("illegal_move", "not your turn"):
        game.match.play(1, PASS, 0, game.rng)


def test_without_the_check_any_letters_score_but_enter_no_high_scores():
    game = house(check_words=False, target=10)
    assert game.scores(down(11, 8, "qzqzqzq")) == 8 + 5
    assert (game.match.outcome.results[0].won, game.match.outcome.high_scores) == (True, {})
    assert "were not checked" in game.match.outcome.not_counted.text


def test_russian_reads_yo_as_ye():
    game = Sitting(language="ru", opening_word="Ёлка")
    assert game.state.board[10].strip(".") == "елка"
    game.hold("жез").move(play(down(11, 8, "ж") + across(11, 7, "ё")))
    assert game.state.board[11].strip(".") == "еж"


def test_the_first_to_the_target_wins():
    game = house(target=10).set(scores=[7, 9])
    game.scores(down(11, 8, "at"))
    assert [(r.place, r.won, r.score) for r in game.match.outcome.results] == [
        (1, True, 10),
        (2, False, 9),
    ]


def test_three_rounds_without_a_score_end_it_and_a_score_starts_the_count_again():
    game = house(seats=3)
    for _ in range(8):
        game.move(PASS)
    game.scores(down(11, 8, "at"))
    for _ in range(8):
        game.move(play(exchange=game.state.racks[game.state.turn][0]))
    assert not game.match.outcome
    game.match.time_out(game.state.turn, 0, game.rng)
    assert [result.won for result in game.match.outcome.results] == [False, False, True]


def test_when_the_tiles_run_out_the_highest_score_wins():
    game = house().set(bag="", scores=[0, 30]).hold("at")
    with refused("illegal_move", "needs 1 in the bag"):
        game.move(play(exchange="a"))
    game.move(play(down(11, 8, "at")))
    assert [(r.won, r.score) for r in game.match.outcome.results] == [(False, 3), (True, 30)]


def test_a_leavers_tiles_go_into_the_bag_and_the_turn_goes_on():
    game = house(seats=3)
    before = game.all_tiles()
    game.match.resign(0, 0, game.rng)
    assert (game.state.turn, len(game.state.bag), game.all_tiles()) == (1, 386, before)
    game.match.resign(2, 0, game.rng)
    assert [result.place for result in game.match.outcome.results] == [3, 1, 2]
    assert list(game.match.outcome.high_scores) == [1]


def test_a_draft_is_weighed_out_of_turn_and_its_unknown_words_are_marked():
    game = house().set(racks=["abcdefg", "atsoqzx"])
    verdict = game.ask(play(down(11, 8, "at") + down(11, 12, "q")), seat=1)
    assert [(w["word"], w["score"], w["known"]) for w in verdict["words"]] == [
        ("hat", 3, True),
        ("oq", 2, False),
    ]
    assert (verdict["score"], verdict["problem"]) == (5, '"oq" is not in the word list.')
    assert game.ask({"tiles": down(11, 8, "at")}, seat=1)["problem"] is None
    assert "no T" in game.ask(play(down(11, 8, "at")), seat=0)["problem"]


@pytest.mark.parametrize(
    ("query", "seat", "code"),
    [
        ({"type": "best_plays", "turn": 0}, 0, "forbidden"),
        ({"type": "ranked_plays", "turn": 0}, 0, "forbidden"),
        ({"type": "review"}, None, "forbidden"),
        ({"type": "gcg"}, 0, "forbidden"),
        (play(down(11, 8, "at")), None, "forbidden"),
        ({"type": "hint"}, 0, "invalid"),
        ({"tiles": "at"}, 0, "invalid"),
    ],
)
def test_a_question_is_refused(query, seat, code):
    game = house()
    game.move(PASS)
    with refused(code):
        game.ask(query, seat)
