"""One leaderboard: the high scores and rankings of one game, period and variant."""

import logging
from collections.abc import Callable, Iterable
from copy import copy
from typing import Any

from sortedcontainers import SortedList

from gamenight.engine import Game, Options, Standing, Tally
from gamenight.engine.game import AnyGame
from gamenight.hall.accounts.admission import EVERYONE, Visible
from gamenight.hall.rankings.store import ScoreRecord
from gamenight.messages import ORDERS, Order

log = logging.getLogger(__name__)

_PARTS_KEPT = 4

Place = tuple[Any, ...]
"""A key's figures, and then an id, which orders equals. Flat, since that sorts much sooner."""


def _rank(order: "SortedList[Place]", figures: Place) -> int:
    """One more than the number that are better, so equal records share a rank."""
    return order.bisect_left(figures) + 1


class Ladder:
    """Players in order. Moving one, and finding one's rank, take logarithmic time."""

    def __init__(self) -> None:
        self._order: SortedList[Place] = SortedList()
        self._places: dict[int, Place] = {}

    def place(self, places: dict[int, Place]) -> None:
        for player in places if self._places else ():
            self.remove(player)
        self._places |= places
        self._order.update(places.values())

    def remove(self, player: int) -> None:
        if old := self._places.pop(player, None):
            self._order.remove(old)

    def rank_of(self, player: int) -> int | None:
        place = self._places.get(player)
        return _rank(self._order, place[:-1]) if place else None

    def page(self, offset: int, limit: int) -> list[int]:
        return [place[-1] for place in self._order.islice(offset, offset + limit)]

    def among(self, visible: Visible) -> "Ladder":
        part = Ladder()
        part.place({place[-1]: place for place in self._order if visible.has(place[-1])})
        return part


class Leaderboard:
    """High scores and ladders. Scores are added in any number, and then put in order together."""

    def __init__(
        self, game: AnyGame, rating: Callable[[int], float], first: Options | None = None
    ) -> None:
        """On a board of all variants, what was done in the variant `first` comes first."""
        self._game, self.rating, self._first = game, rating, first
        self._high_scores: SortedList[Place] = SortedList()
        """Each ends with its score's id, by which the store has the rest, and its player."""
        self.ladders: dict[Order, Ladder] = {by: Ladder() for by in ORDERS.values()}
        self.tallies: dict[int, Tally] = {}
        self._first_tallies: dict[int, Tally] = {}
        self._best: dict[int, Place] = {}
        self._unsorted: list[Place] = []
        self._parts: dict[Visible, Leaderboard] = {}

    def among(self, visible: Visible) -> "Leaderboard":
        """To read, as if only those players had played. It is kept, and given each new score."""
        if visible == EVERYONE:
            return self
        if visible not in self._parts:
            if len(self._parts) >= _PARTS_KEPT:
                self._parts.clear()
            part = self._parts[visible] = copy(self)
            part._parts, part._unsorted = {}, []
            part.ladders = {by: ladder.among(visible) for by, ladder in self.ladders.items()}
            part._high_scores = SortedList(it for it in self._high_scores if visible.has(it[-1]))
            part._best = {one: it for one, it in self._best.items() if visible.has(one)}
        return self._parts[visible]

    def add(self, scores: Iterable[ScoreRecord]) -> None:
        """In the order in which their games ended."""
        best = self._best
        for score in scores:
            player = score.player
            if entry := self._entry(score):
                self._unsorted.append(entry)
                if player not in best or entry < best[player]:
                    best[player] = entry
            if score.practice:  # Or beating easy bots would climb the rankings.
                continue
            _count(score, self.tallies)
            if score.board == self._first:
                _count(score, self._first_tallies)

    def is_empty(self) -> bool:
        return not (self.tallies or self._best)

    def put_in_order(self, players: Iterable[int] | None = None) -> None:
        """The new high scores, and the places of those players. None is all."""
        tallies = self.tallies
        moved = list(tallies) if players is None else [one for one in players if one in tallies]
        for visible, part in self._parts.items():
            part._unsorted = [it for it in self._unsorted if visible.has(it[-1])]
            part._best |= {it[-1]: self._best[it[-1]] for it in part._unsorted}
            part.put_in_order(filter(visible.has, moved))
        if self._unsorted:
            self._high_scores.update(self._unsorted)
            self._unsorted = []
        if moved:
            rating, ladders = self.rating, self.ladders
            ladders["standard"].place({one: (*self._key(one), one) for one in moved})
            shared = [
                (one, t.shared_games, t.shared_wins)
                for one in moved
                if (t := tallies[one]).shared_games
            ]
            ladders["rating"].place(
                {one: (-rating(one), -wins / n, one) for one, n, wins in shared}
            )
            ladders["wins"].place({one: (-wins, n, one) for one, n, wins in shared})

    def standing(self, by: Order, player: int) -> Standing:
        """For its figures. The ladder has its place."""
        tally = self.tallies[player]
        shared = Standing((), tally.shared_games, tally.shared_wins)
        return self._standard(tally, player) if by == "standard" else shared

    def _entry(self, score: ScoreRecord) -> Place | None:
        if score.high_score is None:
            return None
        if self._first is None:
            return (*score.high_score, score.id, score.player)
        return (score.board != self._first, *score.high_score, score.id, score.player)

    def _key(self, player: int) -> Place:
        tally = self._first_tallies.get(player)
        if tally and (first := self._standard(tally, player)).games:
            return (0, *first.key)
        return (1, *self._standard(self.tallies[player], player).key)

    def _standard(self, tally: Tally, player: int) -> Standing:
        try:
            return self._game.standing(tally, self.rating(player))
        except Exception:
            log.exception("%s can't rank its players", self._game.title)
            return Game.standing(self._game, tally, self.rating(player))

    def forget(self, player: int, scores: Iterable[ScoreRecord]) -> None:
        self._parts.clear()
        if self._best.pop(player, None):
            for entry in filter(None, map(self._entry, scores)):
                self._high_scores.discard(entry)
        self.tallies.pop(player, None)
        self._first_tallies.pop(player, None)
        for ladder in self.ladders.values():
            ladder.remove(player)

    def best_of(self, player: int) -> tuple[int, int] | None:
        """The rank and the id of the player's best score."""
        entry = self._best.get(player)
        return self._ranked(entry) if entry else None

    def high_scores(self, page: slice) -> list[tuple[int, int]]:
        """The rank and the id of each."""
        return list(map(self._ranked, self._high_scores[page]))

    def _ranked(self, entry: Place) -> tuple[int, int]:
        return _rank(self._high_scores, entry[:-2]), entry[-2]


def _count(score: ScoreRecord, tallies: dict[int, Tally]) -> None:
    tally = tallies.get(score.player)
    if tally is None:
        tally = tallies[score.player] = Tally()
    if score.shared:
        tally.shared_games += 1
        tally.shared_wins += score.won
    else:
        tally.run_of_wins = tally.run_of_wins + 1 if score.won else 0
        tally.solo_games += 1
        tally.solo_wins += score.won
        totals = tally.solo_totals
        for name, value in score.details.items():
            totals[name] = totals.get(name, 0) + value
