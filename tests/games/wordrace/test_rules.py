"""A race, with no hall."""

from itertools import count
from random import Random
from statistics import median

import pytest

from gamenight.engine import Context
from gamenight.engine.conformance import Probe, check_game
from gamenight.games.wordrace.game import WordRace
from gamenight.games.wordrace.model import Last, Question
from tests.support.local_hall import refused
from tests.support.racing import bot, guesser, pupil, race
from tests.support.wordrace import dealt, meanings, reply, shipped

NUMBERS = list(zip(["eins", "zwei", "drei", "vier", "fünf", "sechs"], "123456", strict=True))


class Race:
    def __init__(self, folder, deck=None, seed=0, **options):
        self.rng, self.clock = Random(seed), count(1000, 1000)
        self.match, self.prepared = dealt(folder, self.rng, deck, **options)
        self.known = meanings(deck or shipped(folder))

    def question(self, seat=0):
        return self.match.view(seat)["question"]

    def say(self, text=None, seat=0):
        """With no text, the right answer."""
        question = self.question(seat)
        text = self.known[question["prompt"]] if text is None else text
        self.match.play(seat, reply(question, text), next(self.clock), self.rng)
        return self.match.view(seat)["last"]

    def finish(self, seat=0):
        asked = []
        while question := self.question(seat):
            asked.append(question)
            self.say(seat=seat)
        return asked

    def master(self, words, seat):
        while self.match.view(seat)["mastered"][seat] < words:
            self.say(seat=seat)

    def places(self):
        return [(it.place, it.won, it.score) for it in self.match.outcome.results]


@pytest.fixture
def start(tmp_path):
    return lambda *deck, **options: Race(tmp_path, *deck, **options)


@pytest.mark.parametrize(
    ("options", "asked"),
    [
        ({}, [("eins", 4), ("1", None)]),
        ({"answer": "choose"}, [("eins", 4), ("1", 4)]),
        ({"answer": "type", "direction": "front"}, [("eins", None), ("eins", None)]),
        ({"direction": "back"}, [("1", 4), ("1", None)]),
    ],
)
def test_each_word_is_asked_twice_in_the_way_that_was_chosen(start, options, asked):
    game = start(NUMBERS, **options)
    questions = game.finish()
    assert [one["number"] for one in questions] == list(range(1, 13))
    own = [one for one in questions if one["prompt"] in NUMBERS[0]]
    assert [(one["prompt"], one["choices"] and len(one["choices"])) for one in own] == asked
    assert game.places() == [(1, True, 6)]


def test_all_get_the_same_words_in_orders_of_their_own(start):
    game = start(seats=3)
    first, *others = ([one["prompt"] for one in game.finish(seat)] for seat in range(3))
    assert len(set(first)) == 24
    assert all(set(other) == set(first) and other != first for other in others)


def test_a_wrong_answer_is_corrected_for_a_time_and_its_word_comes_back(start):
    game = start()
    first, answer = game.question(), game.known[game.question()["prompt"]]
    wrong = next(one for one in first["choices"] if one != answer)
    last = game.say(wrong)
    assert [last[key] for key in ("prompt", "given", "answer", "right")] == [
        *(first["prompt"], wrong, answer, False)
    ]
    assert (game.question(), game.match.deadline) == (None, 4000)
    with refused("illegal_move", reason="correction_showing"):
        game.match.play(0, reply({"number": 2}, answer), 3999, game.rng)
    game.match.fire_timer(4000, game.rng)
    with refused("illegal_move", reason="not_that_question", number=2):
        game.match.play(0, reply(first, answer), 4001, game.rng)
    assert [one["prompt"] for one in game.finish()].index(first["prompt"]) == 3


def test_a_miss_takes_back_the_right_answer_before_it(start):
    game = start(NUMBERS[:1], correction_ms=0)
    for text, mastered in [(None, 0), ("x", 0), (None, 0), (None, 1)]:
        game.say(text)
        assert game.match.view(None)["mastered"] == [mastered]


def test_words_that_are_always_missed_do_not_keep_a_player_from_the_rest(start):
    game = start(correction_ms=0)
    assert len({game.say("")["prompt"] for _ in range(60)}) == 12


def test_any_card_with_the_same_prompt_is_right_and_no_such_is_a_wrong_choice(start):
    cards = [("groß", "big"), ("Groß", "tall"), ("riesig", "huge; big"), ("groß (Zahl)", "great")]
    cards += [("dick", "BIG!"), *NUMBERS]
    for seed in range(10):
        game = start(cards, seed=seed, cards="1", direction="front")
        choices = game.question()["choices"]
        assert len(set(choices)) == 4 and set(choices) - set("123456") == {"big"}
    game.say("big")
    last = game.say("Tall")
    assert (last["right"], last["answer"]) == (True, "tall")


def test_wrong_choices_look_like_the_right_one(start):
    nouns = [
        (f"der {noun}", noun.lower()) for noun in ["Hund", "Tisch", "Baum", "Kopf", "Arm", "Fuß"]
    ]
    verbs = [
        (verb, f"to {verb[:3]}") for verb in ["gehen", "essen", "lesen", "kaufen", "sehen", "rufen"]
    ]
    for question in start([*nouns, *verbs, *NUMBERS], words=18, answer="choose").finish():
        kinds = {
            (one[:3] == "to ", one[:4] == "der ", one.isdigit()) for one in question["choices"]
        }
        assert len(kinds) == 1, question


def test_a_tiny_deck_has_fewer_choices_and_a_card_that_is_alike_on_both_sides_is_asked(start):
    game = start([("Winter", "winter"), ("Hund", "dog")], answer="choose")
    assert [len(one["choices"]) for one in game.finish()] == [2] * 4
    assert start([("Winter", "winter")], answer="choose").question()["choices"] is None


def test_a_slip_is_right_and_is_shown_its_spelling(start):
    game = start([("el pájaro", "bird")], direction="back", languages=("es", "en"))
    last = game.say("pajaro")
    assert (last["right"], last["misspelt"], last["answer"]) == (True, True, "el pájaro")
    view = game.match.view(0)
    assert (view["letters"], view["languages"]) == ([["á"], []], ["es", "en"])


@pytest.mark.parametrize(
    ("cards", "numbers"),
    [
        ("1-2", "12"),
        (" 5 – 99; 2,2", "256"),
        ("-1, 6-", "16"),
        ("２..3 1-2", "123"),
        ("", "123456"),
    ],
)
def test_a_part_of_the_deck(start, cards, numbers):
    words = start(NUMBERS, cards=cards).prepared["words"]
    assert [(word["card"], word["faces"][1]["text"]) for word in words] == [
        (int(number), number) for number in numbers
    ]


def test_a_part_that_is_none_is_refused(start):
    for cards in ("0", "3-2", "first", "1-2-3", "9" * 30):
        with refused("invalid", reason="bad_card_range", given=cards):
            start(NUMBERS, cards=cards)
    with refused("invalid", reason="cards_past_the_end", deck="own", count=6):
        start(NUMBERS, cards="7-20")


def test_the_first_to_finish_wins_whatever_their_mistakes_and_the_others_may_finish(start):
    game = start(NUMBERS, seats=3, correction_ms=0)
    game.say("", seat=1)
    game.finish(1), game.finish(2)
    assert (game.match.outcome, game.match.waiting_on) == (None, [0])
    with refused("illegal_move", reason="no_more_questions"):
        game.match.play(1, {"type": "stop"}, 99_000, game.rng)
    game.master(2, seat=0)
    game.match.play(0, {"type": "stop"}, 99_000, game.rng)
    assert game.places() == [(3, False, 2), (1, True, 6), (2, False, 6)]
    keys = game.match.outcome.high_scores
    assert sorted(keys, key=keys.get) == [2, 1]


def test_at_the_limit_places_go_by_words_mastered_and_then_by_fewer_mistakes(start):
    game = start(NUMBERS, seats=4, correction_ms=0, seconds=90)
    for seat, (mistakes, words) in enumerate([(1, 2), (0, 2), (3, 3), (0, 2)]):
        for _ in range(mistakes):
            game.say("", seat)
        game.master(words, seat)
    game.match.fire_timer(game.match.deadline, game.rng)
    assert game.places() == [(4, False, 2), (2, False, 2), (1, True, 3), (2, False, 2)]
    assert game.question() is None


def test_it_ends_with_ones_own_words_the_missed_ones_first(start):
    game = start(NUMBERS, seats=2, correction_ms=0)
    game.say(), game.say()
    missed = game.say(" no\u202e   idea ")["prompt"]
    assert game.match.view(0)["words"] is None
    game.finish()
    first, *rest = game.match.view(0)["words"]
    assert (first["front"], first["wrong"], first["answers"]) == (missed, ["no idea"], 3)
    assert [(one["wrong"], one["mastered"]) for one in rest] == [([], True)] * 5
    assert game.match.view(1)["words"] is game.match.view(None)["words"] is None


@pytest.mark.parametrize("answer", ["choose", "mixed"])
def test_guessing_fast_loses_to_knowing_and_to_learning(tmp_path, answer):
    for seed, knows in enumerate([1, 0.5, 0]):
        match = race(tmp_path, Random(seed), [guesser, pupil(knows)], answer=answer)
        assert [result.won for result in match.outcome.results] == [False, True]


def test_each_level_of_bot_is_quicker_than_the_one_below(tmp_path):
    def seconds(level):
        races = (race(tmp_path, Random(seed), [bot(level)], seconds=0) for seed in range(5))
        return median(one.outcome.results[0].details["seconds"] for one in races)

    assert seconds("easy") > 1.4 * seconds("medium") > 2 * seconds("hard") > 80


class RaceProbe(Probe):
    def __init__(self, known):
        self.known = known

    def propose(self, view, seat, rng):
        if rng.random() < 0.02:
            return {"type": "stop"}
        question = view["question"] or {"number": 1, "prompt": "dog"}
        text = self.known[question["prompt"]] if rng.random() < 0.8 else "a wrong answer"
        return reply({"number": question["number"] + (rng.random() < 0.1)}, text)

    def disguise(self, state, seat, rng):
        for other, racer in enumerate(state.racers):
            rng.shuffle(racer.queue)
            if other != seat:
                rng.shuffle(racer.runs), rng.shuffle(racer.misses)
                racer.question = Question(99, "another", None, "back")
                racer.last, racer.resumes_at = Last("a", "b", "c", False, False, "back"), 99
        state.asked = [one for one in state.asked if one.seat == seat]

    def secrets(self, state, steps):
        return [*self.known, "a wrong answer"]


@pytest.mark.parametrize(
    ("seats", "options"), [(1, {"review": True}), (2, {"seconds": 8}), (6, {})]
)
def test_it_conforms(tmp_path, seats, options):
    probe, options = RaceProbe(meanings(shipped(tmp_path))), {"words": 4} | options
    check_game(WordRace(), probe, Context(tmp_path), seats=seats, options=options, seeds=range(6))
