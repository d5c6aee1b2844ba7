"""Turns what the hall holds into the messages that callers get. Each is a snapshot."""

from collections.abc import Iterable
from typing import Any, cast

from gamenight import messages
from gamenight.engine import Tally
from gamenight.engine.match import Step
from gamenight.hall.accounts import Accounts
from gamenight.hall.board import Board
from gamenight.hall.clock import date_text
from gamenight.hall.leaderboards import GameBoards
from gamenight.hall.presence import Presence
from gamenight.hall.table import Table, events_of
from gamenight.store.records import ScoreRecord, TableRecord

Row = dict[str, Any]


class Reports:
    def __init__(self, accounts: Accounts, presence: Presence) -> None:
        self._name, self._online = accounts.name_of, presence.is_online

    def table(self, record: TableRecord) -> messages.Table:
        seats = [
            messages.Seat(
                self._name(seat.player), seat.ready, self._online(seat.player), False, seat.left
            )
            for seat in record.seats
        ]
        return messages.Table(
            record.code,
            record.game,
            record.options,
            record.status,
            seats,
            record.results,
            record.min_seats,
            record.max_seats,
            record.private,
            len(record.spectators),
            record.created,
        )

    def update(self, table: Table, player: int, steps: Iterable[Step]) -> messages.Update:
        seat, match = table.seat_of(player), table.match
        return messages.Update(
            table.record.seq,
            self.table(table.record),
            # Already JSON, which the transport's encoder copies in as it is.
            cast(Any, match.encoded_view(seat)) if match else None,
            events_of(steps),
            seat,
            match.waiting_on if match else [],
        )

    def score(self, record: ScoreRecord) -> Row:
        score = messages.Score(
            self._name(record.player),
            record.game,
            record.table,
            date_text(record.finished),
            record.won,
            record.score,
            record.board,
            record.details,
        )
        return messages.flattened(score)

    def ranking(self, boards: GameBoards, board: Board, by: messages.Order, player: int) -> Row:
        ladder = board.ladders[by]
        standing, rank = ladder.standings[player], ladder.rank_of(player)
        assert rank
        percentage = 100 * standing.wins / standing.games if standing.games else 0.0
        name, rating = self._name(player), boards.rating(player)
        return messages.flattened(
            messages.Ranking(rank, name, standing.games, percentage, rating, standing.details)
        )

    def standing(self, boards: GameBoards, board: Board, player: int) -> Row:
        """Where one player is on each of a board's lists."""
        best = board.best_of(player)
        found: Row = {
            "high_score_rank": best[0] if best else None,
            "high_score": self.score(best[1]) if best else None,
        }
        orders: dict[str, messages.Order] = {"ranking": "standard", "by_rating": "rating"}
        for key, by in orders.items():
            listed = player in board.ladders[by].standings
            found[key] = self.ranking(boards, board, by, player) if listed else None
        return found

    def career(self, boards: GameBoards, player: int) -> Row:
        """One player's standing in a game, over all time and every size."""
        board = boards.board("all", None)
        tally = board.tallies.get(player) or Tally()
        return {
            "games": tally.solo_games + tally.shared_games,
            "wins": tally.solo_wins + tally.shared_wins,
            "rating": boards.rating(player),
            **self.standing(boards, board, player),
        }
