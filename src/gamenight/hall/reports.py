"""Turns what the hall holds into the messages that callers get. Each is a snapshot."""

from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any, cast

import msgspec

from gamenight import messages
from gamenight.engine import Context, Tally
from gamenight.engine.game import AnyGame, has_bots
from gamenight.engine.match import Step, plain
from gamenight.engine.registry import declared_options
from gamenight.hall import turn_clock
from gamenight.hall.absences import is_absent
from gamenight.hall.board import Board
from gamenight.hall.clock import date_text
from gamenight.hall.game_boards import GameBoards
from gamenight.hall.people.accounts import Accounts
from gamenight.hall.people.presence import Presence
from gamenight.hall.table import Table
from gamenight.store.games import GameStore
from gamenight.store.records import Said, ScoreRecord, TableRecord

Row = dict[str, Any]

_BOT_NAMES = ("Atom", "Bolt", "Chip", "Dot", "Echo", "Fizz", "Gizmo", "Hex")


def describe_game(game_id: str, game: AnyGame, context: Context) -> messages.GameInfo:
    """Reads the host's files, so it belongs off the loop."""
    return messages.GameInfo(
        game_id,
        game.title,
        game.tagline,
        game.rules,
        game.min_seats,
        game.max_seats,
        game.has_turns,
        has_bots(game),
        {option.name: option for option in declared_options(game, context)},
        list(game.score_columns),
        list(game.ranking_columns),
    )


def score_row(record: ScoreRecord, name: str) -> Row:
    score = messages.Score(
        name,
        record.game,
        record.table,
        date_text(record.finished),
        record.won,
        record.score,
        record.board,
        record.details,
    )
    return messages.flattened(score)


class Reports:
    def __init__(self, accounts: Accounts, presence: Presence, store: GameStore) -> None:
        self._name, self._presence, self._store = accounts.name_of, presence, store

    def table(self, record: TableRecord, stopped: bool = False) -> messages.Table:
        return messages.Table(
            record.code,
            record.game,
            record.options,
            record.status,
            [self._seat(record, number) for number in range(len(record.seats))],
            record.results,
            record.min_seats,
            record.max_seats,
            record.private,
            len(record.spectators),
            record.created,
            record.turn_seconds,
            record.rematch,
            record.counts,
            record.hosted,
            stopped,
            list(map(self._name, record.awaited)),
        )

    def encoded_table(self, table: Table) -> messages.Table:
        """Already JSON, which the transport's encoder copies in as it is."""
        shown = table.shown or msgspec.Raw(
            msgspec.json.encode(self.table(table.record, table.stopped))
        )
        if table.record.status != "finished":  # Nothing tells a finished one who is online.
            table.shown = shown
        return cast("messages.Table", shown)

    def update(
        self, table: Table, player: int, steps: Iterable[Step], chat: Sequence[Said] = ()
    ) -> messages.Update:
        seat, match = table.seat_of(player), table.match
        events = [{"seq": step.seq, **event} for step in steps for event in step.events]
        if chat:
            events += [{"seq": c.seq, "type": "chat", **plain(self.remark(c))} for c in chat]
            events.sort(key=itemgetter("seq"))
        return messages.Update(
            table.record.seq,
            self.encoded_table(table),
            cast(Any, match.encoded_view(seat)) if match else None,
            events,
            seat,
            match.waiting_on if match else [],
            turn_clock.shown_end(table) if table.record.turn_seconds else None,
        )

    def remark(self, said: Said) -> messages.Remark:
        return messages.Remark(self._name(said.player), said.text, said.date)

    def _seat(self, record: TableRecord, number: int) -> messages.Seat:
        seat = record.seats[number]
        person = self._name(seat.player) if seat.player else None
        if seat.bot:
            name = f"{_BOT_NAMES[number % len(_BOT_NAMES)]} bot"
            return messages.Seat(name, True, True, True, seat.left, False, seat.bot, person)
        assert person and seat.player
        online, absent = (
            self._presence.is_online(seat.player),
            is_absent(record, seat, self._presence),
        )
        return messages.Seat(person, seat.ready, online, False, seat.left, absent, None, None)

    def score(self, record: ScoreRecord) -> Row:
        return score_row(record, self._name(record.player))

    def scores(self, ids: list[int]) -> list[Row]:
        return [self.score(score) for score in self._store.scores_by_id(ids)]

    def ranking(self, boards: GameBoards, board: Board, by: messages.Order, player: int) -> Row:
        standing, rank = board.standing(by, player), board.ladders[by].rank_of(player)
        assert rank
        percentage = 100 * standing.wins / standing.games if standing.games else 0.0
        name, rating = self._name(player), boards.rating(player)
        return messages.flattened(
            messages.Ranking(
                rank, name, standing.games, percentage, rating, standing.details, standing.wins
            )
        )

    def standing(self, boards: GameBoards, board: Board, player: int) -> Row:
        """Where one player is on each of a board's lists."""
        best = board.best_of(player)
        found: Row = {
            "high_score_rank": best[0] if best else None,
            "high_score": self.scores([best[1]])[0] if best else None,
            "run_of_wins": board.tallies.get(player, Tally()).run_of_wins,
        }
        for key, by in messages.ORDERS.items():
            listed = board.ladders[by].rank_of(player)
            found[key] = self.ranking(boards, board, by, player) if listed else None
        return found

    def career(self, boards: GameBoards, player: int) -> Row:
        """One player's standing in a game, over all time and every size."""
        board = boards.board("all", None)
        tally = board.tallies.get(player) or Tally()
        return {
            "games": tally.solo_games + tally.shared_games,
            "wins": tally.solo_wins + tally.shared_wins,
            "practice_games": boards.practice_games[player],
            "rating": boards.rating(player),
            "recent_ratings": boards.recent_ratings(player),
            "best_scores": self.scores(boards.best_scores(player)),
            **self.standing(boards, board, player),
        }
