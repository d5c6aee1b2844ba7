from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.engine import Context, Move
from gamenight.engine.match import Match, plain
from gamenight.engine.options import with_defaults
from gamenight.games.ratscrew.game import RatScrew
from gamenight.games.ratscrew.model import Pass, Slap
from gamenight.games.ratscrew.presses import RepeatFilter, Stopwatch
from gamenight.games.ratscrew.slaps import DECK, RULE_SETS, Pile, why_not
from tests.support.local_hall import refused

GAME = RatScrew()


def options(**given):
    return GAME.settle(with_defaults(GAME.options(Context(None)), given))


def pile(ranks):
    cards = [rank + "S" for rank in ranks.split()]
    return Pile.showing(cards[-4:], cards[0], len(cards))


@pytest.mark.parametrize(
    ("ranks", "standard", "party"),
    [
        ("2", None, None),
        ("7 2 2", "double", "double"),
        ("7 2 3 2", "sandwich", "sandwich"),
        ("7 2 3 4 2", None, None),
        ("7 2 9 K 4 7", "top_bottom", "top_bottom"),
        ("2 10 J Q K", "four_in_a_row", "four_in_a_row"),
        ("2 A K Q J", "four_in_a_row", "four_in_a_row"),
        ("2 3 4", None, None),
        ("K 2 3 4", None, None),
        ("3 4 3 5 6", None, None),
        ("A 2 3 4", None, "wrapped_run"),
        ("3 2 A K", None, "wrapped_run"),
        ("A 9", None, "tens"),
        ("4 6", None, "tens"),
        ("J 10", None, None),
        ("Q K", None, "marriage"),
    ],
)
def test_what_may_be_slapped(ranks, standard, party):
    assert [rules.slap_for(pile(ranks)) for rules in RULE_SETS.values()] == [standard, party]


@pytest.mark.parametrize(
    ("ranks", "reason"),
    [
        ("9", "there was only one card"),
        ("5 8 8 3", "the double had been covered"),
        ("K Q", "only party rules have the marriage slap"),
        ("5 8 J 3", "3 is not J, 8 or the bottom 5; no run"),
    ],
)
def test_a_false_slap_has_a_reason(ranks, reason):
    assert why_not(pile(ranks), "standard").text == reason


class Table:
    """Hands are ranks in the order of turning. Suits tell the seats apart."""

    def __init__(self, *hands, **given):
        state = GAME.start(len(hands), options(**given), Random(), None)
        state.hands = [
            [rank + "SHDC"[seat] for rank in reversed(hand.split())]
            for seat, hand in enumerate(hands)
        ]
        self.match, self.now, self.events = Match(GAME, plain(state)), 0, []

    def wait(self):
        self.now = self.match.deadline
        self.events += self.match.fire_timer(self.now, Random()).events

    def until_flip(self, number):
        while self.view["flip"] < number:
            self.wait()
        return self

    def send(self, seat, action, after=0):
        self.now = max(self.now, self.view["turned_at"] + after)
        events = self.match.play(
            seat, {"flip": self.view["flip"]} | action, self.now, Random()
        ).events
        self.events += events
        return events

    def slap(self, seat, reaction_ms=300, after=None, **more):
        after = reaction_ms if after is None else after
        return self.send(seat, {"type": "slap", "reaction_ms": reaction_ms, **more}, after)

    def told(self, kind, *keys):
        return [tuple(event[key] for key in keys) for event in self.events if event["type"] == kind]

    @property
    def view(self):
        return self.match.view(None)


def test_all_52_are_dealt_even_unevenly_and_the_first_card_follows_a_countdown():
    match = Match.deal(GAME, 5, options(), None, Random())
    assert (match.view(0)["hands"], match.deadline) == ([11, 11, 10, 10, 10], 3000)


def test_cards_are_turned_in_turn_on_the_beat_and_an_empty_hand_is_skipped():
    table = Table("2 4 9", "6", "8 3 5").until_flip(6)
    assert table.told("card", "seat") == [(0,), (1,), (2,), (0,), (2,), (0,)]
    assert table.now == 3000 + 5 * 1200
    expected = {"top": ["8D", "4S", "3D", "9S"], "bottom": "2S", "pile": 6, "flips_left": 244}
    assert expected.items() <= table.view.items()


def test_the_quickest_hand_wins_though_its_slap_comes_second():
    table = Table("2 5", "2 7", "9").until_flip(2)
    table.slap(0, 330, after=335)
    assert table.match.deadline == table.view["turned_at"] + 330 + 250
    table.slap(1, 300, after=480)
    table.wait()
    times = [{"seat": 1, "ms": 300}, {"seat": 0, "ms": 330}]
    assert table.told("pile_won", "seat", "by", "rule", "times") == [(1, "slap", "double", times)]
    assert (table.view["hands"], table.view["turn"]) == ([1, 3, 1], 1)
    assert table.view["last_haul"]["top"] == ["2S", "2H"]
    assert table.match.deadline - table.now == 1800


def test_a_claim_is_believed_only_as_far_as_the_link_allows():
    table = Table("2 5", "2 7").until_flip(2)
    table.slap(0, 400)
    table.slap(1, 10, after=700)
    assert table.told("slap", "ms") == [(400,), (450,)]
    assert table.told("pile_won", "seat") == [(0,)]


def test_the_next_card_waits_for_an_open_contest():
    table = Table("2 5", "2 7").until_flip(2)
    table.slap(0, 1100)
    assert table.match.deadline == table.view["turned_at"] + 1350


def test_a_false_slap_costs_two_cards_or_all_and_they_go_under_once_the_flip_is_settled():
    table = Table("2 5 6 7", "8", "9 3").until_flip(1)
    table.slap(0)
    table.slap(1)
    assert table.told("false_slap", "seat", "flip", "cards") == [(0, 1, 2), (1, 1, 1)]
    assert (table.view["bottom"], table.view["hands"]) == ("2S", [3, 1, 2])
    table.wait()
    assert (table.view["top"], table.view["bottom"]) == (["6S", "5S", "2S", "9D"], "8H")
    assert table.view["hands"] == [1, 0, 1]


def test_a_flip_is_answered_once_and_a_late_slap_costs_nothing():
    table = Table("2 5 6", "8 4 3").until_flip(1)
    table.send(0, {"type": "pass"})
    with refused("illegal_move", "already answered"):
        table.slap(0)
    table.wait()
    assert table.slap(1, flip=1) == [{"type": "too_late", "seat": 1, "flip": 1}]
    table.wait()
    assert table.view["hands"] == [1, 2]


@pytest.mark.parametrize("reaction", [-1, 10_001, float("nan"), float("inf"), "300", None, True])
def test_a_reaction_out_of_range_is_invalid(reaction):
    with refused("invalid"):
        Table("2", "3").until_flip(1).slap(0, reaction, after=0)


def test_a_slap_for_a_card_to_come_is_illegal():
    with refused("illegal_move", "not been turned"):
        Table("2", "3").until_flip(1).slap(0, flip=2)


def test_an_unanswered_face_card_takes_the_pile_but_only_after_the_chance_to_slap():
    table = Table("J 5", "K 7", "4 9").until_flip(3)
    assert table.told("pile_won") == []
    table.wait()
    assert table.told("pile_won", "seat", "by", "flip") == [(1, "face", 3)]


def test_a_good_slap_overrides_a_face_card_and_brings_a_player_back_in():
    table = Table("4", "J 5", "4 7").until_flip(3)
    table.slap(0)
    table.wait()
    assert (table.told("pile_won", "seat", "by"), table.view["hands"]) == ([(0, "slap")], [3, 1, 1])


@pytest.mark.parametrize(("face", "chances"), [("J", 1), ("Q", 2), ("K", 3), ("A", 4)])
def test_party_gives_more_chances(face, chances):
    table = Table(f"{face} 2", "3 5 8 4 7", "9", rules="party").until_flip(1 + chances)
    table.wait()
    assert table.told("card", "seat") == [(0,)] + [(1,)] * chances
    assert table.told("pile_won", "seat", "flip") == [(0, 1 + chances)]


def test_the_last_holder_goes_on_turning_and_takes_the_pile_when_nobody_has_a_card():
    table = Table("2", "5 7 9").until_flip(4)
    table.wait()
    assert table.told("pile_won", "seat", "cards") == [(1, 4)]


def test_lockstep_waits_for_everyone_for_ten_seconds_and_never_hurries_flip_ms():
    table = Table("2 5 6", "8 4 3", pace="lockstep", flip_ms=500).until_flip(1)
    table.send(0, {"type": "pass"})
    assert (table.match.waiting_on, table.match.deadline) == ([1], table.now + 10_000)
    table.send(1, {"type": "pass"}, after=100)
    assert (table.view["flip"], table.match.deadline) == (1, table.now + 400)
    table.wait()
    table.wait()
    assert (table.view["flip"], table.view["flips_left"], table.now) == (3, None, 12_000)


def test_at_the_last_flip_the_largest_hand_wins_and_sets_a_high_score_by_its_median():
    table = Table("2 3", "2 3 4 5", max_flips=2).until_flip(2)
    table.match.state.reactions[0] = [900, 200]
    table.slap(0, 410)
    table.wait()
    outcome = table.match.outcome
    assert [(r.place, r.won, r.score) for r in outcome.results] == [(1, False, 3), (1, False, 3)]
    assert outcome.high_scores == {}
    table.match.state.hands[0].append("AS")
    assert GAME.results(table.match.state).high_scores == {0: (410,)}
    for reactions, why in [([], "made no good slap"), ([99], "too quick for a hand")]:
        table.match.state.reactions[0] = reactions
        outcome = GAME.results(table.match.state)
        assert outcome.high_scores == {} and why in outcome.not_counted.text


def test_a_leavers_cards_go_under_the_pile_and_the_flip_is_judged_as_it_stood():
    table = Table("2 5", "8 4", "3 8").until_flip(2)
    table.match.resign(2, table.now, Random())
    assert (table.view["hands"], table.view["pile"], table.view["bottom"]) == ([1, 1, 0], 4, "8D")
    assert table.slap(0)[0]["type"] == "too_late"  # It looks good, so it is not punished.
    table.wait()
    assert table.told("pile_won") == table.told("penalty") == []


def play_out(seats, seed, slap_chances, leaver=None, **given):
    """Straight on the rules, since these games can run to many thousands of flips."""
    rng, now = Random(seed), 0
    state = GAME.start(seats, options(**given), rng, None)

    def still_on():
        assert sorted(state.pile + [card for hand in state.hands for card in hand]) == sorted(DECK)
        return GAME.results(state) is None

    while still_on():
        assert state.flip < 100_000
        if state.flip == leaver and not state.left:
            state.left.append(0)
            GAME.on_leave(state, 0, now, rng)
            continue
        flip = state.flip
        for seat in state.unanswered if state.phase == "open" else ():
            slaps = rng.random() < slap_chances[bool(state.slappable)]
            if (slaps or state.lockstep) and still_on():
                action = Slap(flip, rng.randrange(200, 900)) if slaps else Pass(flip)
                GAME.apply(state, Move(seat, action, now), rng)
        if still_on() and state.flip == flip:
            GAME.on_timer(state, now := max(now, GAME.deadline(state)), rng)
    return state, now


NEVER, ALWAYS, WELL = (0, 0), (1, 1), (0.02, 0.8)


@pytest.mark.parametrize("habit", [NEVER, ALWAYS], ids=["never", "always"])
@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(
    seats=st.integers(2, 8),
    seed=st.integers(0, 10**6),
    rules=st.sampled_from(list(RULE_SETS)),
    pace=st.sampled_from(["live", "lockstep"]),
    leaver=st.none() | st.integers(0, 60),
)
def test_every_game_ends_with_all_52_cards_accounted_for(habit, seats, seed, rules, pace, leaver):
    state, _ = play_out(seats, seed, habit, leaver, rules=rules, pace=pace, max_flips=0)
    [winner] = [result for result in GAME.results(state).results if result.won]
    assert winner.score == 52 or state.abandoned


@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_default_game_fits_a_ten_minute_break(seats, rules):
    assert max(play_out(seats, seed, WELL, rules=rules)[1] for seed in range(5)) < 8 * 60_000


def test_a_press_within_100_ms_of_a_card_is_for_the_card_before():
    watch = Stopwatch()
    watch.card_shown(1, at=10.0)
    assert watch.reaction_to(10.05) is None
    watch.card_shown(2, at=11.2)
    assert [watch.reaction_to(at) for at in (11.19, 11.29, 11.31)] == [
        (1, 1190),
        (1, 1290),
        (2, 110),
    ]


def test_key_repeat_is_told_by_its_rhythm():
    keys = RepeatFilter()
    verdicts = [keys.classify(at) for at in (1.0, 1.5, 1.53, 1.56, 3.0)]
    assert verdicts == ["fresh", "doubtful", "repeat", "repeat", "fresh"]
