"""Remote methods that read the leaderboards."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from gamenight import messages
from gamenight.engine import Options, Refusal, Tally
from gamenight.engine.game import AnyGame
from gamenight.hall.accounts.admission import Admission, Visible
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence
from gamenight.hall.rankings.leaderboard import Leaderboard
from gamenight.hall.rankings.results import (
    Career,
    Profile,
    Ranking,
    Score,
    Standing,
    score_row,
    with_figures,
)
from gamenight.hall.rankings.scorekeeper import Scorekeeper
from gamenight.hall.rankings.store import ScoreRecord, ScoreStore
from gamenight.hall.rpc.arguments import Caller, Count, Data, Text, page, page_size
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.access import Access

Period = Annotated[messages.Period, Meta(description='"all" or "week"')]
Order = Annotated[messages.Order, Meta(description='"standard", "rating" or "wins"')]

_GAMES_LOOKED_BACK = 200


class RankingMethods:
    """Turns places on the leaderboards into rows with names."""

    def __init__(
        self,
        scorekeeper: Scorekeeper,
        store: ScoreStore,
        games: Mapping[str, AnyGame],
        players: Players,
        presence: Presence,
        access: Access,
        admission: Admission,
    ) -> None:
        self._boards_of, self._store, self._games = scorekeeper.leaderboards_of, store, games
        self._players, self._presence, self._access = players, presence, access
        self._admission = admission

    @remote(read_only=True)
    def high_scores(
        self,
        game: Text,
        limit: Count | None = None,
        period: Period = "all",
        options: Data | None = None,
        offset: Count = 0,
        caller: Caller | None = None,
    ) -> list[Score]:
        """A game's best scores, the best first. `options` keeps to one variant of the game."""
        board = self._board(game, period, options, caller)
        return self._scores(board.high_scores(page(limit, offset)), caller)

    @remote(read_only=True)
    def rankings(
        self,
        game: Text,
        limit: Count | None = None,
        period: Period = "all",
        options: Data | None = None,
        offset: Count = 0,
        by: Order = "standard",
        *,
        caller: Caller | None = None,
    ) -> list[Ranking]:
        """A game's players, the best first: in the game's own order, by rating, or by wins."""
        board = self._board(game, period, options, caller)
        players = board.ladders[by].page(offset, page_size(limit))
        return [row for player in players if (row := self._ranking(board, by, player))]

    @remote(read_only=True)
    def board_sizes(self, game: Text, period: Period = "all") -> list[Options]:
        """The `options` of a game's default leaderboard, and then of the others that have games."""
        return self._boards_of(game).variants(period)

    @remote(read_only=True)
    def standing(
        self,
        name: Text,
        game: Text,
        period: Period = "all",
        options: Data | None = None,
        caller: Caller | None = None,
    ) -> Standing:
        """A player's row in each list of one leaderboard."""
        player = self._players.named(name).id
        return self._standing(self._board(game, period, options, caller), player, caller)

    @remote(read_only=True)
    def profile(self, name: Text, caller: Caller | None = None) -> Profile:
        """A player's games, wins, rating and best scores in every game."""
        player = self._players.named(name)
        careers = {game: self._career(game, player.id, caller) for game in self._games}
        return Profile(player.name, self._presence.is_online(player.id), careers)

    @remote(read_only=True)
    def user_scores(
        self,
        name: Text,
        limit: Count | None = None,
        offset: Count = 0,
        caller: Caller | None = None,
    ) -> list[Score]:
        """The scores of all of a player's games, the latest first."""
        player = self._players.named(name).id
        return self._rows(self._store.of_player(player, page_size(limit), offset), caller)

    @remote(read_only=True)
    def last_played(self, caller: Caller) -> messages.LastPlayed | None:
        """The caller's latest game that is on a list, with that list. Or else their latest."""
        latest = self._store.of_player(caller.id, _GAMES_LOOKED_BACK, struck_too=True)
        scores = [score for score in latest if score.game in self._games]
        for score in scores:
            with suppress(Refusal):  # The game's options have changed since.
                if listed := self._listed(score):
                    return listed
        return messages.LastPlayed(scores[0].game, scores[0].board, "best") if scores else None

    @remote(read_only=True)
    def average_attempts(self) -> float | None:
        """The mean number of attempts in the finished games of the game that counts them."""
        counting = (name for name, game in self._games.items() if "attempts" in game.hall_averages)
        return next((self._boards_of(name).mean("attempts") for name in counting), None)

    def _visible_to(self, caller: Caller | None) -> Visible:
        return self._admission.visible_to(caller.id if caller else None)

    def _board(
        self, game: str, period: messages.Period, options: Options | None, caller: Caller | None
    ) -> Leaderboard:
        return self._boards_of(game).board(period, options).among(self._visible_to(caller))

    def _listed(self, score: ScoreRecord) -> messages.LastPlayed | None:
        board = self._boards_of(score.game).board("all", score.board)
        with_people = score.shared and not score.practice
        if score.counts and score.high_score is not None and not with_people:
            return messages.LastPlayed(score.game, score.board, "best")
        by: messages.Order = "rating" if with_people else "standard"
        if score.counts and not score.practice and board.ladders[by].rank_of(score.player):
            return messages.LastPlayed(score.game, score.board, by)
        return None

    def _scores(self, ranks_and_ids: list[tuple[int, int]], caller: Caller | None) -> list[Score]:
        rows = self._rows(self._store.by_id([number for _, number in ranks_and_ids]), caller)
        for row, (rank, _) in zip(rows, ranks_and_ids, strict=True):
            row["rank"] = rank
        return rows

    def _rows(self, scores: list[ScoreRecord], caller: Caller | None) -> list[Score]:
        tables = [score.table_id for score in scores]
        hidden = self._access.codes_hidden_from(caller.id if caller else None, tables)
        shown = (replace(one, table="") if one.table_id in hidden else one for one in scores)
        return [score_row(score, self._players.name_of(score.player)) for score in shown]

    def _ranking(self, board: Leaderboard, by: messages.Order, player: int) -> Ranking | None:
        rank = board.ladders[by].rank_of(player)
        if rank is None:
            return None
        standing = board.standing(by, player)
        row = Ranking(
            rank=rank,
            name=self._players.name_of(player),
            games=standing.games,
            win_percentage=100 * standing.wins / standing.games if standing.games else 0.0,
            rating=board.rating(player),
            wins=standing.wins,
        )
        return with_figures(row, standing.details)

    def _standing(self, board: Leaderboard, player: int, caller: Caller | None) -> Standing:
        best = board.best_of(player)
        return Standing(
            high_score_rank=best[0] if best else None,
            high_score=self._scores([best], caller)[0] if best else None,
            run_of_wins=board.tallies.get(player, Tally()).run_of_wins,
            **{key: self._ranking(board, by, player) for key, by in messages.ORDERS.items()},
        )

    def _career(self, game: str, player: int, caller: Caller | None) -> Career:
        boards = self._boards_of(game)
        board = self._board(game, "all", None, caller)
        tally = board.tallies.get(player) or Tally()
        return Career(
            games=tally.solo_games + tally.shared_games,
            wins=tally.solo_wins + tally.shared_wins,
            practice_games=boards.practice_games[player],
            rating=boards.rating(player),
            recent_ratings=boards.recent_ratings(player),
            best_scores=self._scores(boards.best_scores(player, self._visible_to(caller)), caller),
            **asdict(self._standing(board, player, caller)),
        )
