from random import Random

import pytest

from gamenight.engine.match import Match, plain
from gamenight.flashcards.dealing import largest_deal
from gamenight.flashcards.model import Flashcard
from gamenight.games.memory.model import MemoryState
from gamenight.games.pairs.game import Pairs
from gamenight.games.wordmatch.game import WordMatch, draw
from tests.support.local_hall import refused
from tests.support.memory import flip


class Table:
    """A board written as letters: `a` matches `A`."""

    def __init__(self, cards, seats=1, game=WordMatch, **more):
        state = MemoryState(
            seats=seats,
            faces=list(cards),
            pair_of=[ord(card.lower()) for card in cards],
            taken_by=[None] * len(cards),
            scores=[0] * seats,
            **{"reveal_ms": 2000} | more,
        )
        self.match, self.cards, self.now = Match(game(), plain(state)), cards, 0

    def turn(self, cards, seat=0):
        steps = [
            self.match.play(seat, flip(self.cards.index(card)), self.now, Random())
            for card in cards
        ]
        return [event["type"] for step in steps for event in step.events]

    def wait(self):
        self.now = self.match.deadline
        self.match.fire_timer(self.now, Random())

    @property
    def view(self):
        return self.match.view(None)

    @property
    def shown(self):
        return "".join(card.get("face", ".") for card in self.view["cards"])

    def summary(self, **options):
        match = self.match
        return match.game.summary(
            match.outcome.results, options, ["Ana", "Ben", "Cy"][: match.state.seats]
        ).text

    @property
    def results(self):
        return [(r.place, r.won, r.score) for r in self.match.outcome.results]


def test_a_card_that_is_down_has_nothing_but_its_state():
    assert Table("aAbB").view["cards"] == [{"state": "down"}] * 4


def test_an_attempt_counts_on_its_second_flip_and_a_match_stays_up():
    table = Table("abAB")
    assert table.turn("a") == ["flip"]
    assert (table.shown, table.view["attempts"]) == ("a...", 0)
    assert table.turn("A") == ["flip", "match"]
    assert (table.shown, table.view["attempts"], table.view["scores"]) == ("a.A.", 1, [1])
    assert table.match.deadline is None


def test_a_miss_shows_for_reveal_ms():
    table = Table("abAB")
    table.now = 300
    table.turn("ab")
    assert (table.shown, table.match.deadline) == ("ab..", 2300)
    table.wait()
    assert (table.shown, table.match.deadline) == ("....", None)


def test_with_no_pause_a_miss_is_turned_back_at_once():
    table = Table("abAB", reveal_ms=0)
    assert table.turn("ab") == ["flip", "flip", "miss", "turn_back"]
    assert table.shown == "...."


@pytest.mark.parametrize(("card", "shown"), [("B", "...B"), ("a", "a..."), ("b", ".b..")])
def test_alone_the_next_flip_ends_the_pause(card, shown):
    table = Table("abAB")
    table.turn("ab" + card)
    assert (table.shown, table.match.deadline) == (shown, None)


def test_an_illegal_flip_does_not_end_the_pause():
    table = Table("abcABC")
    table.turn("cCab")
    with refused("illegal_move", "already been matched"):
        table.turn("c")
    assert table.shown == "abc..C"


def test_a_card_that_is_up_cant_be_flipped():
    with refused("illegal_move", "already up"):
        Table("abAB").turn("aa")


def test_together_a_match_earns_another_go_and_a_miss_passes_the_turn_after_its_pause():
    table = Table("abcABC", seats=2)
    with refused("illegal_move", "not your turn"):
        table.turn("a", seat=1)
    table.turn("aAbc")
    for seat in (0, 1):
        with refused("illegal_move"):
            table.turn("B", seat)
    table.wait()
    table.turn("bBcC", seat=1)
    assert table.results == [(2, False, 1), (1, True, 2)]
    assert table.summary() == "Ben wins with 2 pairs, while Ana matched 1 pair"


def test_equal_pairs_are_a_draw():
    table = Table("abcdABCD", seats=2, reveal_ms=0)
    table.turn("aAbBcd")
    table.turn("cCdD", seat=1)
    assert table.results == [(1, False, 2), (1, False, 2)]
    assert table.summary() == "It is a draw: Ana matched 2 pairs and Ben matched 2 pairs"


def test_a_match_on_the_last_attempt_wins():
    table = Table("abAB", max_attempts=3)
    table.turn("abaAbB")
    assert table.results == [(1, True, 2)]
    assert table.summary(max_attempts=3) == "Ana matched every pair in 3 attempts"


def test_running_out_of_attempts_loses_and_shows_nothing_more():
    table = Table("abcABC", max_attempts=3)
    table.turn("aAbcbc")
    assert (table.results, table.shown, table.match.deadline) == ([(1, False, 1)], "abcA..", None)
    assert table.summary(max_attempts=3) == "Ana ran out of attempts with 1 of 3 pairs matched"
    with refused("illegal_move", "over"):
        table.turn("B")


def test_someone_who_leaves_in_mid_attempt_passes_the_turn_and_comes_last():
    table = Table("abcABC", seats=3, reveal_ms=0)
    table.turn("aAb")
    table.match.resign(0, 0, Random())
    assert (table.shown, table.view["turn"]) == ("a..A..", 1)
    table.turn("bc", seat=1)
    table.turn("bc", seat=2)
    table.turn("bBcC", seat=1)
    assert table.results == [(3, False, 1), (1, True, 2), (2, False, 0)]


def test_pairs_is_timed_from_the_first_flip_to_the_last():
    table = Table("abAB", game=Pairs)
    table.now = 7000
    table.turn("aA")
    table.now = 9500
    table.turn("bB")
    assert table.match.outcome.results[0].details == {"attempts": 2, "seconds": 2.5}
    assert table.summary() == "Ana matched every pair in 2.5 s, with 2 attempts"
    assert table.match.outcome.not_counted is None


def test_pairs_says_why_a_time_that_no_hand_could_make_does_not_count():
    table = Table("abAB", game=Pairs)
    table.turn("aAbB")
    assert table.match.outcome.high_scores == {}
    assert "quicker than a hand" in table.match.outcome.not_counted.text


def test_a_deal_never_holds_a_face_twice():
    faces = [("bank", "Ufer"), ("Bank", "bench"), ("shore", "Ufer"), ("Taxi", "taxi"), ("x", "y")]
    deck = [Flashcard(*pair) for pair in faces]
    for seed in range(30):
        assert set(draw(deck, 3, Random(seed))) == {deck[1], deck[2], deck[4]}
    assert len(draw(deck, 4, Random(0))) == 3


def test_the_size_that_a_deck_is_offered_at_can_be_dealt_however_unlikely():
    deck = [Flashcard(f"a{n}", f"b{m}") for n in range(20) for m in range(n, 20)]
    assert len(largest_deal(deck)) == len(draw(deck, 20, Random(0))) == 20
