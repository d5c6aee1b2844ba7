"""One leaderboard: the high scores and rankings of one game, period and size."""

from collections.abc import Callable, Iterable

from sortedcontainers import SortedList

from gamenight.engine import Standing, Tally
from gamenight.engine.game import AnyGame
from gamenight.messages import ORDERS, Order
from gamenight.store.records import ScoreRecord

Key = tuple[float, ...]
# Ids rise with time, so of two equal scores the earlier is first.
HighScore = tuple[Key, int, ScoreRecord]


class Ladder:
    """Players in order. Moving one, and finding one's rank, take logarithmic time."""

    def __init__(self) -> None:
        self._order: SortedList[tuple[Key, int]] = SortedList()
        self.standings: dict[int, Standing] = {}

    def place(self, player: int, standing: Standing) -> None:
        self.remove(player)
        self.standings[player] = standing
        self._order.add((standing.key, player))

    def remove(self, player: int) -> None:
        if old := self.standings.pop(player, None):
            self._order.remove((old.key, player))

    def rank_of(self, player: int) -> int | None:
        standing = self.standings.get(player)
        return self._order.index((standing.key, player)) + 1 if standing else None

    def page(self, offset: int, limit: int) -> list[int]:
        return [player for _, player in self._order.islice(offset, offset + limit)]


class Board:
    def __init__(self, game: AnyGame, rating: Callable[[int], float]) -> None:
        self._game, self._rating = game, rating
        self.high_scores: SortedList[HighScore] = SortedList()
        self.ladders: dict[Order, Ladder] = {by: Ladder() for by in ORDERS.values()}
        self.tallies: dict[int, Tally] = {}
        self._best: dict[int, HighScore] = {}

    def add(self, score: ScoreRecord) -> None:
        """Counts a score. The player's place in the rankings waits for `rerank`."""
        if score.high_score is not None:
            entry = (score.high_score, score.id, score)
            self.high_scores.add(entry)
            self._best[score.player] = min(entry, self._best.get(score.player, entry))
        if score.practice:  # Or beating easy bots would climb the rankings.
            return
        tally = self.tallies.get(score.player) or self.tallies.setdefault(score.player, Tally())
        if score.shared:
            tally.shared_games += 1
            tally.shared_wins += score.won
        else:
            tally.run_of_wins = tally.run_of_wins + 1 if score.won else 0
            tally.solo_games += 1
            tally.solo_wins += score.won
            for name, value in score.details.items():
                tally.solo_totals[name] = tally.solo_totals.get(name, 0) + value

    def forget(self, player: int, scores: Iterable[ScoreRecord]) -> None:
        if self._best.pop(player, None):
            for score in scores:
                if score.high_score is not None:
                    self.high_scores.discard((score.high_score, score.id, score))
        self.tallies.pop(player, None)
        for ladder in self.ladders.values():
            ladder.remove(player)

    def rerank(self, player: int) -> None:
        tally, rating = self.tallies[player], self._rating(player)
        self.ladders["standard"].place(player, self._game.standing(tally, rating))
        if games := tally.shared_games:
            key = (-rating, -tally.shared_wins / games)
            self.ladders["rating"].place(player, Standing(key, games, tally.shared_wins))
            key = (-tally.shared_wins, games)
            self.ladders["wins"].place(player, Standing(key, games, tally.shared_wins))

    def best_of(self, player: int) -> tuple[int, ScoreRecord] | None:
        """The player's best score, after its rank."""
        entry = self._best.get(player)
        return (self.high_scores.index(entry) + 1, entry[2]) if entry else None
