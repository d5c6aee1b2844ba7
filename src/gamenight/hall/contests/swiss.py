"""Seats near equals together, and repeats no opponent while that can be avoided."""

from collections.abc import Collection, Mapping
from itertools import combinations, pairwise
from math import ceil
from random import Random

from gamenight.hall.contests.history import History
from gamenight.hall.contests.matching import Pair, cheapest_pairs

Tables = list[list[int]]

_BYE = 0
_REPEAT = 10**12
# Matching takes cubic time, so a long list is paired in blocks of neighbours.
_BLOCK = 24
_LOOK_AHEAD_UP_TO = 12
_NEAREST_TRIED = 60


def pair(points: Mapping[int, float], history: History, more_to_come: bool) -> Tables:
    """`points` is in the order of the standings. With an odd number, one player is left over."""
    order = list(points)
    resting = history.may_have_bye(order[::-1]) if len(order) % 2 else []
    bye_costs = {player: 10**6 * number for number, player in enumerate(resting)}
    places = {player: place for place, player in enumerate(order)}

    def cheapest(block: list[int], avoided: Collection[Pair] = ()) -> list[Pair]:
        def cost(one: int, other: int) -> int | None:
            if other == _BYE:
                return bye_costs.get(one)
            repeats = history.met[one][other] + ((one, other) in avoided)
            gap = round(1000 * (points[one] - points[other]) ** 2)
            both_want_a_side = history.first_moves[one] * history.first_moves[other] > 1e-6
            return (
                _REPEAT * repeats
                + 1000 * gap
                + 100 * both_want_a_side
                + places[other]
                - places[one]
            )

        return cheapest_pairs(
            [*sorted(block, key=places.__getitem__), *[_BYE] * (len(block) % 2)], cost
        )

    def has_repeats(pairs: list[Pair]) -> bool:
        return any(history.met[one][other] for one, other in pairs)

    # The likeliest for the bye goes into the last block, which is the odd one.
    queue = [*(one for one in order if one not in resting[:1]), *resting[:1]]
    done: list[tuple[list[int], list[Pair]]] = []
    while queue:
        block, queue = (
            (queue, []) if len(queue) < 1.5 * _BLOCK else (queue[:_BLOCK], queue[_BLOCK:])
        )
        while has_repeats(pairs := cheapest(block)) and (queue or done):
            if queue:
                block, queue = block + queue[: len(block)], queue[len(block) :]
            else:
                block = done.pop()[0] + block
        done.append((block, pairs))
    pairs = [one for _, found in done for one in found]
    if more_to_come and len(order) <= _LOOK_AHEAD_UP_TO and not has_repeats(pairs):
        # Six players who are paired one round at a time can run out of opponents in the fourth.
        tries = (cheapest(order, avoided) for avoided in [(), *([one] for one in pairs)])
        sound = (it for it in tries if not has_repeats(it) and _leaves_a_round(it, order, history))
        pairs = next(sound, pairs)
    return [list(one) for one in pairs if _BYE not in one]


def _leaves_a_round(pairs: list[Pair], order: list[int], history: History) -> bool:
    def cost(one: int, other: int) -> int | None:
        has_met = history.byes[one] if other == _BYE else history.met[one][other]
        return None if has_met or (one, other) in pairs else 1

    players = [*order, *[_BYE] * (len(order) % 2)]
    return len(cheapest_pairs(players, cost)) == len(pairs)


def group(order: list[int], fewest: int, most: int, history: History, rng: Random) -> Tables:
    """Even tables of any size, which no matching can find. Those who fit at none are left over."""
    count = min(ceil(len(order) / most), len(order) // fewest)
    seated = list(order)
    while len(seated) > count * most:
        seated.remove(history.may_have_bye(seated[::-1])[0])
    bounds = [len(seated) * number // count for number in range(count + 1)]
    return _without_repeats([seated[a:b] for a, b in pairwise(bounds)], history, rng)


def _without_repeats(tables: Tables, history: History, rng: Random) -> Tables:
    """Swaps a player who has met someone at their table with the nearest with whom that helps."""
    order, met = [player for table in tables for player in table], history.met
    places = {player: place for place, player in enumerate(order)}
    table_of = {player: table for table in tables for player in table}

    def repeats_at(table: list[int], player: int, in_place_of: int) -> int:
        return sum(met[player].get(other, 0) for other in table if other != in_place_of)

    def change_by(one: int, other: int) -> int:
        here, there = table_of[one], table_of[other]
        after = repeats_at(there, one, other) + repeats_at(here, other, one)
        return after - repeats_at(here, one, one) - repeats_at(there, other, other)

    total = sum(met[one][other] for table in tables for one, other in combinations(table, 2))
    best, fewest, swapped_at = [list(table) for table in tables], total, dict[int, int]()
    for turn in range(600 if len(tables) > 1 else 0):
        if not total:
            break
        one = rng.choice([it for it in order if repeats_at(table_of[it], it, it)])
        near = order[max(0, places[one] - _NEAREST_TRIED // 2) :][:_NEAREST_TRIED]
        others = [it for it in near if table_of[it] is not table_of[one]]
        # Leaving out those just moved keeps it from going back and forth.
        others = [it for it in others if swapped_at.get(it, -9) < turn - 3] or others
        if not others:
            continue
        other = min(others, key=lambda it: (change_by(one, it), abs(places[it] - places[one])))
        total, swapped_at[one], swapped_at[other] = total + change_by(one, other), turn, turn
        here, there = table_of[one], table_of[other]
        here[here.index(one)], there[there.index(other)] = other, one
        table_of[one], table_of[other] = there, here
        if total < fewest:
            best, fewest = [list(table) for table in tables], total
    return best
