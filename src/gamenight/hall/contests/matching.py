"""The cheapest way to put players in twos. networkx takes a while to load, so it is loaded here."""

from collections.abc import Callable, Sequence
from itertools import combinations

Pair = tuple[int, int]


def cheapest_pairs(players: Sequence[int], cost: Callable[[int, int], int | None]) -> list[Pair]:
    """As many pairs as can be made, each in the order of `players`. None forbids a pair."""
    import networkx

    graph = networkx.Graph()
    for (first, one), (second, other) in combinations(enumerate(players), 2):
        if (weight := cost(one, other)) is not None:
            graph.add_edge(first, second, weight=-weight)
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    return [(players[first], players[second]) for first, second in sorted(map(sorted, found))]
