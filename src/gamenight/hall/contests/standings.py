"""Points, tie-breaks and ranks. They are worked out from the rounds each time, and never stored."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from gamenight.hall.contests.records import ContestRecord, Group, RoundRecord, is_decided


class Line(NamedTuple):
    """One player's standing."""

    player: int
    rank: int
    points: Fraction
    opponents_points: Fraction
    is_out: bool


def places_in(group: Group) -> dict[int, int]:
    """Nothing until all have finished."""
    keys = sorted(entry.key for entry in group if entry.key is not None)
    if not is_decided(group):
        return {}
    return {entry.player: 1 + bisect_left(keys, entry.key or ()) for entry in group}


def points_in(group: Group) -> dict[int, Fraction]:
    """The share of the others whom each has beaten, with a tie as half. Alone, it is 1."""
    places, others = places_in(group), len(group) - 1
    in_order = sorted(places.values())

    def share(place: int) -> Fraction:
        last_tied = bisect_right(in_order, place)
        return Fraction(2 * (len(group) - last_tied) + last_tied - place, 2 * others)

    return {player: share(place) if others else Fraction(1) for player, place in places.items()}


def gained_in(one: RoundRecord) -> dict[int, float]:
    return {player: float(it) for group in one.groups for player, it in points_in(group).items()}


def losers(played: Sequence[RoundRecord]) -> set[int]:
    groups = (group for one in played for group in one.groups)
    return {player for it in groups for player, place in places_in(it).items() if place > 1}


def still_in(contest: ContestRecord) -> list[int]:
    """Of a knockout, from the top of the bracket to its bottom, and then any latecomers.

    Whoever has missed a stage is out, and a latecomer is too late once the bracket has its winner.
    """
    stages = [one for one in contest.played if not one.is_replay]
    if not stages:
        return contest.active
    active = set(contest.active) - losers(contest.played)
    bracket = [entry.player for entry in stages[-1].entries if entry.player in active]
    seated = {entry.player for one in stages for entry in one.entries}
    return bracket + [one for one in contest.active if one not in seated and len(bracket) > 1]


def standings(contest: ContestRecord) -> list[Line]:
    """Whoever was removed, or left without having played, is in none."""
    groups = [group for one in contest.played for group in one.groups]
    points: defaultdict[int, Fraction] = defaultdict(Fraction)
    for group in groups:
        for player, share in points_in(group).items():
            points[player] += share
    opponents: defaultdict[int, Fraction] = defaultdict(Fraction)
    for group in filter(is_decided, groups):
        whole = sum(points[entry.player] for entry in group)
        for entry in group:
            opponents[entry.player] += whole - points[entry.player]
    is_knockout = contest.format == "knockout"
    out = losers(contest.played) if is_knockout else set()
    contenders = set(still_in(contest) if is_knockout else ())
    reached = _stages_reached(contest.played) if is_knockout else Counter()

    def key(player: int) -> tuple[bool, int, Fraction, Fraction]:
        # In a knockout, replayed draws could give a loser more points than the winner.
        is_in = player in contenders
        return not is_in, 0 if is_in else -reached[player], -points[player], -opponents[player]

    seated = {entry.player for group in groups for entry in group}
    keys = {
        player: key(player)
        for player, state in contest.members.items()
        if state == "in" or (state == "left" and player in seated)
    }
    lines: list[Line] = []
    for number, player in enumerate(sorted(keys, key=keys.__getitem__), 1):
        rank = lines[-1].rank if lines and keys[lines[-1].player] == keys[player] else number
        lines.append(Line(player, rank, points[player], opponents[player], player in out))
    return lines


def _stages_reached(played: Sequence[RoundRecord]) -> Counter[int]:
    reached, stage = Counter[int](), 0
    for one in played:
        stage += not one.is_replay
        for group in one.groups:
            for player, share in points_in(group).items():
                reached[player] = stage + (share == 1)
    return reached
