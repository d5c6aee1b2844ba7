"""Pairing in each format, for 2 to 60 players who come and go."""

from collections import Counter
from itertools import combinations
from random import Random

import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from gamenight.hall.contests.pairing import next_round, pairing, rounds_in_cycle
from gamenight.hall.contests.records import ContestRecord, Entry, RoundRecord
from gamenight.hall.contests.standings import points_in, standings
from gamenight.messages import Round
from tests.support.contests import PAIRS, Evening, names_at, points_of, ranks_of


class Season:
    """A contest with no hall, whose results are random. It checks what holds of every round."""

    def __init__(self, players, format, seed, size=2, rounds=0, churn=0.0, draws=0.0, fewest=2):
        plan = (Round("any", table_size=size),)
        self.contest = ContestRecord(
            *("CODE", "Cup", format, 1, "", "seed", plan * rounds, plan * (format != "swiss")),
            members=dict.fromkeys(range(1, players + 1), "in"),
        )
        self.rng, self.churn, self.draws, self.fewest = Random(seed), churn, draws, fewest
        self.met, self.byes, self.firsts = Counter(), Counter(), Counter()

    def rounds(self):
        """Each round's tables and byes, before they are noted."""
        while next_round(self.contest) and len(active := self.contest.active) >= self.fewest:
            assert len(self.contest.played) < 200
            paired = pairing(self.contest, active, self.fewest, self.rng)
            everyone = [player for group in paired.groups for player in group]
            assert len(set(everyone)) == len(everyone) and set(everyone) <= set(active)
            tables = [group for group in paired.groups if len(group) > 1]
            byes = [group[0] for group in paired.groups if len(group) == 1]
            assert tables
            yield tables, byes
            self.byes.update(byes), self.firsts.update(table[0] for table in tables)
            self.met.update(pair for table in tables for pair in combinations(sorted(table), 2))
            self._play(paired)

    def _play(self, paired):
        rng, contest = self.rng, self.contest

        def placed(group):
            is_draw = rng.random() < self.draws
            table = "TABLE" if len(group) > 1 else None
            return tuple(Entry(one, table, (0 if is_draw else rng.random(),)) for one in group)

        played = RoundRecord(
            next_round(contest), tuple(map(placed, paired.groups)), is_replay=paired.is_replay
        )
        for group in (one for one in played.groups if len(one) > 1):
            assert 2 * sum(points_in(group).values()) == len(group)
        members = dict(contest.members)
        for player in contest.active if len(contest.played) < 8 else ():
            if rng.random() < self.churn:
                members |= rng.choice([{player: "left"}, {len(members) + 1: "in"}])
        self.contest = replace(
            contest, played=(*contest.played, played), plan=contest.plan[1:], members=members
        )

    def check_byes(self, byes, among):
        """Nobody gets one more than another has had, counting this round's."""
        for one in byes:
            assert all(
                self.byes[it] + (it in byes) > self.byes[one] or self.byes[it] == self.byes[one]
                for it in among
            )


PLAYERS, SEEDS, CHURN = st.integers(2, 60), st.integers(0, 10**6), st.sampled_from([0, 0.1])
some = settings(max_examples=25, deadline=None)


@some
@given(PLAYERS, SEEDS, CHURN)
def test_swiss_seats_all_and_repeats_an_opponent_only_if_it_must(players, seed, churn):
    season = Season(players, "swiss", seed, rounds=6, churn=churn, draws=0.2)
    for tables, byes in season.rounds():
        active = season.contest.active
        assert (len(tables), len(byes)) == divmod(len(active), 2)
        season.check_byes(byes, active)
        if any(season.met[tuple(sorted(table))] for table in tables):
            fresh = networkx.Graph(
                it for it in combinations(sorted(active), 2) if not season.met[it]
            )
            fewest = min(season.byes[one] for one in active)
            fresh.add_edges_from((0, it) for it in active if byes and season.byes[it] == fewest)
            assert len(networkx.max_weight_matching(fresh)) < len(tables) + len(byes)


@some
@given(PLAYERS, SEEDS, CHURN, st.integers(3, 6), st.booleans())
def test_swiss_fills_larger_tables_evenly(players, seed, churn, size, must_be_full):
    fewest = size if must_be_full else 2
    season = Season(players, "swiss", seed, size, rounds=4, churn=churn, fewest=fewest)
    for tables, byes in season.rounds():
        sizes, active = list(map(len, tables)), season.contest.active
        assert fewest <= min(sizes) and max(sizes) <= min(size, min(sizes) + 1)
        assert (sum(sizes) + len(byes), len(byes)) == (
            len(active),
            len(active) % size * must_be_full,
        )
        season.check_byes(byes, active)


@pytest.mark.parametrize(
    ("players", "size", "rounds"),
    [(6, 2, 5), (5, 2, 5), (9, 3, 4), (12, 3, 3), (16, 4, 3), (28, 3, 6)],
)
def test_nobody_meets_twice_where_there_are_just_enough_opponents(players, size, rounds):
    for seed in range(10):
        season = Season(players, "swiss", seed, size, rounds)
        assert len(list(season.rounds())) == rounds and max(season.met.values()) == 1


def test_swiss_seats_equals_together_and_shares_the_first_move():
    for seed in range(5):
        season = Season(32, "swiss", seed, rounds=4)
        for tables, _ in season.rounds():
            points = {line.player: line.points for line in standings(season.contest)}
            assert all(points[one] == points[other] for one, other in tables)
        assert {season.firsts[player] for player in range(1, 33)} <= {1, 2, 3}


@settings(max_examples=6, deadline=None)
@given(PLAYERS, SEEDS, CHURN)
def test_in_a_round_robin_all_meet_once(players, seed, churn):
    season, rounds = Season(players, "round_robin", seed, churn=churn), 0
    foretold = rounds_in_cycle(season.contest)
    for _, byes in season.rounds():
        rounds += 1
        season.check_byes(byes, season.contest.active)
    assert max(season.met.values()) == 1
    assert all(season.met[pair] for pair in combinations(season.contest.active, 2))
    if not churn:
        assert rounds == foretold == players - 1 + players % 2
        for player in season.contest.active:
            assert season.byes[player] == players % 2
            assert abs(2 * season.firsts[player] - (players - 1)) <= 1


@some
@given(PLAYERS, SEEDS, CHURN, st.sampled_from([0, 0.3]))
def test_a_knockout_has_one_winner_who_never_lost(players, seed, churn, draws):
    season, rounds = Season(players, "knockout", seed, churn=churn, draws=draws), 0
    for tables, byes in season.rounds():
        rounds += 1
        lines = standings(season.contest)
        still_in = [
            it.player for it in lines if not it.is_out and it.player in season.contest.active
        ]
        assert {*byes, *(one for table in tables for one in table)} <= set(still_in)
        season.check_byes(byes, still_in)
    if not churn:
        first, *others = standings(season.contest)
        assert not first.is_out and all(line.is_out and line.rank > 1 for line in others)
        assert draws or rounds == (players - 1).bit_length()


async def test_a_drawn_knockout_game_is_played_again_by_its_two_alone(hall):
    other = {"game": "pairs", "options": {"pairs": 4, "reveal_ms": 0}}
    it = await Evening(hall).open("abcd", [PAIRS, other], "knockout")
    first = await it.play_round(lambda names: None if "a" in names else min(names))
    [drawn] = [names_at(table) for table in first["tables"] if "a" in names_at(table)]
    again = await it.play_round()
    assert [(names_at(one), one["options"]["pairs"]) for one in again["tables"]] == [
        (drawn[::-1], 4)
    ]
    final = await it.play_round(max)
    winner = max(names_at(final["tables"][0]))
    assert (final["status"], ranks_of(final)[winner], ranks_of(final)["a"]) == ("finished", 1, 2)
    assert (await it.correct_result({"a": 1}))["status"] == "playing"
    assert ranks_of(await it.play_round())["a"] == 1


async def test_a_round_robin_may_have_a_deciding_round_after_it(hall):
    it = await Evening(hall).open("abc", [PAIRS], "round_robin")
    assert (await it.add_round(PAIRS | {"table_size": 3}))["rounds"] == 4
    for _ in range(3):
        after = await it.play_round()
    assert (after["status"], points_of(after)) == ("playing", {"a": 3, "b": 2, "c": 1})
    assert (await it.play_round(max))["status"] == "finished"


@pytest.mark.parametrize("format", ["swiss", "round_robin", "knockout"])
async def test_a_kill_after_any_call_loses_no_result_and_counts_none_twice(open_hall, format):
    hall, rng = open_hall(rate_limits=False), Random(format)
    it, won = await Evening(hall).open("abcde", [PAIRS] * 3, format), Counter()
    while (await it.contest())["status"] != "finished":
        started = await it.start_round()
        won.update(group[0]["name"] for group in started["results"][-1] if not group[0]["table"])
        for table in started["tables"]:
            hall.crash()
            won[winner := rng.choice(names_at(table))] += 1
            await it.win(winner)
        hall.crash()
    assert points_of(await it.contest()) == {name: won[name] for name in "abcde"}


async def test_a_knockout_is_not_won_by_missing_a_round_or_coming_for_the_final(hall):
    it = await Evening(hall).open("abcdefgh", [PAIRS], "knockout")
    await it.play_round()
    await hall.leave_contest(it.tokens["a"], it.code)
    await it.play_round()
    await hall.join_contest(it.tokens["a"], it.code)
    [final] = (await it.start_round())["tables"]
    await it.arrive("z")
    winner, loser = names_at(final)
    await it.win(winner)
    over = await it.contest()
    assert over["status"] == "finished" and over["results"][-1][1:] == []
    assert [ranks_of(over)[name] for name in (winner, loser, "z")] == [1, 2, 9]


@pytest.mark.parametrize("format", ["round_robin", "knockout"])
async def test_what_was_finished_early_does_not_begin_again(hall, format):
    it = await Evening(hall).open("abcd", [PAIRS], format)
    await it.play_round(), await it.finish_contest(), await it.remove_from_contest("a")
    await it.add_to_contest("a")
    over = await it.correct_result({"a": 3})
    assert (over["status"], points_of(over)["a"]) == ("finished", 0)
    if format == "round_robin":
        assert (await it.add_round(PAIRS))["rounds"] == 2
