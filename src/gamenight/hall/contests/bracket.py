"""A knockout as the wall draws it: stage by stage, with a replay in the place of its draw."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from gamenight.hall.contests.pairing import next_round, pairing
from gamenight.hall.contests.records import ContestRecord
from gamenight.hall.contests.standings import places_in


class Tie(Struct):
    """Two players of whom one goes through, or one with a bye."""

    names: list[str]
    winner: str | None = None
    drawn: bool = False
    """Their latest game was a draw."""


def bracket(contest: ContestRecord, name_of: Callable[[int], str]) -> list[list[Tie]]:
    """Between rounds, the last stage is the one to come, unless a draw is played again first."""
    stages: list[dict[frozenset[int], Tie]] = []
    for one in contest.played:
        if not one.is_replay:
            stages.append({})
        for group in one.groups:
            players = [entry.player for entry in group]
            first = [player for player, place in places_in(group).items() if place == 1]
            tie = stages[-1].setdefault(frozenset(players), Tie(list(map(name_of, players))))
            tie.winner, tie.drawn = name_of(first[0]) if len(first) == 1 else None, len(first) > 1
    shown = [list(stage.values()) for stage in stages]
    if shown and not (contest.finished or contest.in_play) and next_round(contest):
        coming = pairing(contest, contest.active, 2, Random())  # Only the first is by chance.
        if not coming.is_replay:
            shown.append([Tie(list(map(name_of, group))) for group in coming.groups])
    return shown
