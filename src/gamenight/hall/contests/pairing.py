"""What each format plays next, and who sits with whom in it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from gamenight.hall.contests import swiss
from gamenight.hall.contests.history import History
from gamenight.hall.contests.matching import cheapest_pairs
from gamenight.hall.contests.records import ContestRecord, is_bye
from gamenight.hall.contests.standings import places_in, standings, still_in
from gamenight.messages import Round

_MATCHED_AT_ONCE = 40


class Pairing(NamedTuple):
    """A round's groups, each in the order of its seats."""

    groups: list[list[int]]
    """Except in a race, one of a single player is a bye."""
    is_replay: bool = False


def rounds_in_cycle(contest: ContestRecord) -> int:
    """At least how many more a round robin or knockout needs, after any that is in play."""
    if not contest.cycle:
        return 0
    if contest.format == "knockout":
        latest = contest.played[-1].groups if contest.played else ()
        undecided = sum(not places_in(group) for group in latest)
        left = max(1, len(still_in(contest)) - len(_drawn(contest)) - undecided)
        return bool(_drawn(contest)) + (left - 1).bit_length()
    active, history = set(contest.active), History(contest.played)
    unmet = [len(active) - 1 - len(active & history.met[one].keys()) for one in active]
    games, at_once = sum(unmet) // 2, max(1, len(active) // 2)
    return max([*unmet, -(-games // at_once)])


def next_round(contest: ContestRecord) -> Round | None:
    if contest.cycle and (rounds_in_cycle(contest) or not contest.played):
        return contest.cycle[len(contest.played) % len(contest.cycle)]
    return contest.plan[0] if contest.plan else None


def pairing(contest: ContestRecord, players: list[int], fewest: int, rng: Random) -> Pairing:
    """For the next round. `fewest` is the least that its game can have at a table."""
    history, plan = History(contest.played), next_round(contest)
    assert plan and plan.table_size
    if plan.table_size == 1:
        return Pairing([players])
    if contest.format == "knockout":
        return _knockout(contest, history, rng)
    if rounds_in_cycle(contest):
        tables = _round_robin(contest, history)
    else:
        lines, wanted = standings(contest), set(players)
        lines = sorted(rng.sample(lines, len(lines)), key=lambda line: line.rank)
        points = {line.player: float(line.points) for line in lines if line.player in wanted}
        if plan.table_size == 2:
            tables = swiss.pair(points, history, more_to_come=len(contest.plan) > 1)
        else:
            tables = swiss.group(list(points), fewest, plan.table_size, history, rng)
        tables = [history.in_seat_order(rng.sample(table, len(table))) for table in tables]
    seated, byes = {one for table in tables for one in table}, history.byes
    resting = [one for one in players if one not in seated]
    # In a round robin with latecomers, some may have nobody left to meet and have had their bye.
    most = min(byes[one] + (one in resting) for one in players)
    owed = history.may_have_bye(players)
    return Pairing([*tables, *([one] for one in resting if one in owed or byes[one] < most)])


def _round_robin(contest: ContestRecord, history: History) -> swiss.Tables:
    """The circle method. Where people have come or gone, the rest are matched among themselves."""
    active = set(contest.active)
    circle = [one for one in contest.members if one in active or history.games[one]]
    places, turning = {one: place for place, one in enumerate(circle)}, len(circle) - 1 | 1

    def may_meet(one: int, other: int) -> bool:
        return one in active and other in active and not history.met[one][other]

    def in_turn(turn: int) -> list[tuple[int, int]]:
        partners = ((place, (turn - place) % turning) for place in range(turning))
        pairs = [(a, turning if a == b else b) for a, b in partners if a <= b]
        named = ((circle[a], circle[b]) for a, b in pairs if b < len(circle))
        return [one for one in named if may_meet(*one)]

    pairs = max(map(in_turn, range(turning)), key=len)
    rest = sorted(active.difference(*pairs), key=places.__getitem__)
    for start in range(0, len(rest), _MATCHED_AT_ONCE):
        block = rest[start : start + _MATCHED_AT_ONCE]
        pairs += cheapest_pairs(block, lambda *two: 1 if may_meet(*two) else None)
    # By this rule each player has the first move in half of their games.
    return [[a, b] if (places[a] + places[b]) % 2 else [b, a] for a, b in pairs]


def _knockout(contest: ContestRecord, history: History, rng: Random) -> Pairing:
    if drawn := _drawn(contest):
        return Pairing([list(reversed(two)) for two in drawn], is_replay=True)
    players = still_in(contest)
    if not contest.played:
        rng.shuffle(players)
        # All the byes that a bracket needs come first, spread among the games.
        slots = 1 << (len(players) - 1).bit_length() - 1
        games = len(players) - slots
        sizes = [1 + (games * (n + 1) // slots > games * n // slots) for n in range(slots)]
        return Pairing([[players.pop() for _ in range(size)] for size in sizes])
    # Someone has come or gone if the number is odd.
    resting = history.may_have_bye(players[::-1])[: len(players) % 2]
    players = [one for one in players if one not in resting]
    pairs = (history.in_seat_order(players[n : n + 2]) for n in range(0, len(players), 2))
    return Pairing([*pairs, *([one] for one in resting)])


def _drawn(contest: ContestRecord) -> list[Sequence[int]]:
    """The latest round's games that have to be played again."""
    groups, active = contest.played[-1].groups if contest.played else (), set(contest.active)
    placed = (places_in(group) for group in groups if not is_bye(group))
    return [list(it) for it in placed if set(it.values()) == {1} and active.issuperset(it)]
