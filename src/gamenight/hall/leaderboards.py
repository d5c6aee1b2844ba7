"""Counts each finished game once, on every board that it belongs to."""

from collections import Counter, deque
from collections.abc import Container, Mapping
from datetime import datetime, timedelta
from typing import Any

from msgspec.structs import replace

from gamenight.engine import Choice, Context, Option, Options, Outcome, Refusal, Result
from gamenight.engine.game import AnyGame
from gamenight.engine.options import board_of, dated_names, with_defaults
from gamenight.hall.board import Board
from gamenight.hall.clock import Clock, day_text
from gamenight.hall.ratings import NEWCOMER, Skill, after_game, rating_of
from gamenight.messages import Period
from gamenight.store.games import GameStore
from gamenight.store.records import ScoreRecord, TableRecord

Size = tuple[tuple[str, object], ...]
"""The values of the options that split a game's boards. Empty is all sizes together."""

_TREND_GAMES = 20
_DAY_SECONDS = 24 * 60 * 60


class GameBoards:
    """All the boards of one game."""

    def __init__(self, game: AnyGame, declared: list[Option], clock: Clock) -> None:
        self._game, self._clock, self._dated = game, clock, dated_names(declared)
        self._names = {option.name for option in declared}
        self.splitting = [option for option in declared if option.splits_boards]
        self._skills: dict[int, deque[Skill]] = {}
        self.practice_games: Counter[int] = Counter()
        self.boards: dict[Period, dict[Size, Board]] = {"all": {}, "week": {}}
        self._games = 0
        self._totals: Counter[str] = Counter()
        self._last_table = 0

    def rating(self, player: int) -> float:
        return rating_of(self.skill(player))

    def skill(self, player: int) -> Skill:
        return self._skills[player][-1] if player in self._skills else NEWCOMER

    def recent_ratings(self, player: int) -> list[float]:
        """Before and after each of the player's last rated games."""
        return [rating_of(skill) for skill in self._skills.get(player, ())]

    def best_scores(self, player: int) -> list[ScoreRecord]:
        """One for each size that the player has a high score in."""
        boards = self.boards["all"]
        found = (
            boards[size].best_of(player)
            for size in self._listed("all")
            if size or not self.splitting
        )
        return [best[1] for best in found if best]

    def board(self, period: Period, options: Options | None) -> Board:
        return self.boards[period].get(self._size(options or {})) or Board(self._game, self.rating)

    def sizes(self, period: Period) -> list[Options]:
        """The default, then the others that have been played."""
        default = with_defaults(self.splitting, {})
        played = [dict(size) for size in self._listed(period) if size]
        return [default, *(size for size in played if size != default)]

    def mean(self, detail: str) -> float | None:
        """Over all finished games, of a figure that is the same for each seat."""
        return self._totals[detail] / self._games if self._games else None

    def add_to_means(self, score: ScoreRecord) -> None:
        if score.table_id != self._last_table:  # One table's scores come together.
            self._last_table = score.table_id
            self._games += 1
            self._totals.update(score.details)

    def forget(self, player: int, scores: list[ScoreRecord]) -> None:
        for boards in self.boards.values():
            for board in boards.values():
                board.forget(player, scores)

    def add(self, score: ScoreRecord, this_week: bool) -> None:
        self._admit(score.board)
        if score.skill:
            if score.player not in self._skills:
                self._skills[score.player] = deque([NEWCOMER], maxlen=_TREND_GAMES + 1)
            self._skills[score.player].append(score.skill)
        if score.practice:
            self.practice_games[score.player] += 1
        for boards in [self.boards["all"], self.boards["week"]][: 1 + this_week]:
            for size in {(), tuple(sorted(score.board.items()))}:
                if size not in boards:
                    boards[size] = Board(self._game, self.rating)
                boards[size].add(score)

    def rerank(self, players: list[int] | None = None) -> None:
        """On every board, since a rating belongs to the game and not to a size. None is all."""
        for boards in self.boards.values():
            for board in boards.values():
                for player in board.tallies if players is None else players:
                    if player in board.tallies:
                        board.rerank(player)

    def _listed(self, period: Period) -> list[Size]:
        """Of the boards that each day has, lists name only today's and yesterday's."""
        since = day_text(self._clock.wall() - _DAY_SECONDS)
        return [
            size
            for size in sorted(self.boards[period], key=self._order)
            if all(str(value) >= since for name, value in size if name in self._dated)
        ]

    def _order(self, size: Size) -> list[Any]:
        """By the options as they are declared, and choices as they are offered."""
        values: Options = dict(size)
        return [
            (
                option.choices.index(values[option.name])
                if isinstance(option, Choice)
                else values[option.name]
            )
            for option in self.splitting
            if option.name in values
        ]

    def _admit(self, board: Options) -> None:
        """A choice that is one of the host's files may be newer than the hall, or have gone."""
        for number, option in enumerate(self.splitting):
            value = board.get(option.name)
            if isinstance(option, Choice) and value and value not in option.choices:
                self.splitting[number] = replace(option, choices=[*option.choices, value])

    def _size(self, options: Options) -> Size:
        if not options:
            return ()
        # A table's own options may be passed whole, to name the board that it counts on.
        given = board_of(self.splitting, options)
        if not given or not self._names.issuperset(options):
            names = ", ".join(option.name for option in self.splitting) or "nothing"
            raise Refusal("invalid", f"The boards of {self._game.title} are split by {names}.")
        size = with_defaults(self.splitting, given)
        for name in size.keys() & self._dated:
            size[name] = size[name] or day_text(self._clock.wall())
        return tuple(sorted(size.items()))


class Leaderboards:
    def __init__(
        self,
        store: GameStore,
        games: Mapping[str, AnyGame],
        players: Container[int],
        context: Context,
        clock: Clock,
    ) -> None:
        """Only `players` are listed: the scores of a deleted account are on no board."""
        self._store, self._games, self._players, self._clock = store, games, players, clock
        self._declared = {name: list(game.options(context)) for name, game in games.items()}
        self.load()

    def load(self) -> None:
        self._week = week_around(self._clock.wall())
        self._by_game = {
            name: GameBoards(game, self._declared[name], self._clock)
            for name, game in self._games.items()
        }
        self._last_id = 0
        for score in self._store.scores():
            self._add(score)
        for boards in self._by_game.values():
            boards.rerank()

    def of(self, game: str) -> GameBoards:
        start, end = self._week
        if not start <= self._clock.wall() < end:
            self._week = week_around(self._clock.wall())
            for boards in self._by_game.values():
                boards.boards["week"] = {}
        return self._by_game[game]

    def count(self, table: TableRecord, outcome: Outcome) -> None:
        """Stores the scores in the transaction that ends the game, so that it counts once."""
        boards = self.of(table.game)
        results = _peoples_results(table, outcome)
        players, shared = list(results), len(table.seats) > 1
        ranked = outcome.ranked and table.counts
        helped = outcome.bots_help and any(seat.bot for seat in table.seats)
        skills: dict[int, Skill] = {}
        if len(players) > 1 and ranked:
            before = [boards.skill(player) for player in players]
            after = after_game(before, [result.place for result in results.values()])
            skills = dict(zip(players, after, strict=True))
        for player, result in results.items():
            score = ScoreRecord(
                id=self._last_id + 1,
                table_id=table.id,
                table=table.code,
                player=player,
                game=table.game,
                board=board_of(boards.splitting, table.options),
                finished=self._clock.wall(),
                shared=shared,
                ranked=ranked,
                won=result.won,
                score=result.score,
                details=result.details,
                high_score=None
                if table.seats[result.seat].bot or helped
                else outcome.high_scores.get(result.seat),
                skill=skills.get(player),
                practice=shared and len(players) == 1,
            )
            self._store.add_score(score)
            self._add(score)
        boards.rerank(players)

    def forget(self, player: int) -> None:
        scores = self._store.scores_of(player, limit=-1, offset=0)
        for game, boards in self._by_game.items():
            boards.forget(player, [score for score in scores if score.game == game])

    def _add(self, score: ScoreRecord) -> None:
        self._last_id = score.id
        if score.ranked and score.game in self._by_game:
            boards, (start, end) = self._by_game[score.game], self._week
            boards.add_to_means(score)
            if score.player in self._players:
                boards.add(score, this_week=start <= score.finished < end)


def _peoples_results(table: TableRecord, outcome: Outcome) -> dict[int, Result]:
    """Without the bots. Someone for whom one stood in is after all who stayed, and has not won."""
    stayed = sum(not seat.left for seat in table.seats)
    results = {}
    for seat, result in zip(table.seats, outcome.results, strict=True):
        if seat.player and seat.bot:
            results[seat.player] = replace(result, place=stayed + 1, won=False)
        elif seat.player:
            results[seat.player] = replace(result, place=result.place + seat.left)
    return results


def week_around(wall: float) -> tuple[float, float]:
    """From Monday's first moment to the next Monday's, in the hall's time zone."""
    today = datetime.fromtimestamp(wall).replace(hour=0, minute=0, second=0, microsecond=0)
    monday = today - timedelta(days=today.weekday())
    return monday.timestamp(), (monday + timedelta(days=7)).timestamp()
