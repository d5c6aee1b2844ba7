"""All the leaderboards of one game, and its players' ratings."""

from collections import Counter, defaultdict
from typing import Any

from msgspec.structs import replace

from gamenight.engine import Choice, Option, Options, Refusal
from gamenight.engine.game import AnyGame
from gamenight.engine.options import board_of, dated_names, with_defaults
from gamenight.hall.accounts.admission import Visible
from gamenight.hall.kernel.clock import Clock, day_text
from gamenight.hall.rankings.leaderboard import Leaderboard
from gamenight.hall.rankings.ratings import NEWCOMER, Skill, rating_of
from gamenight.hall.rankings.store import ScoreRecord
from gamenight.messages import Period

Variant = tuple[tuple[str, object], ...]
"""The values of the options that split a game's boards. Empty is all variants together."""

_TREND_GAMES = 20
_NEWCOMERS_RATING = rating_of(NEWCOMER)
_DAY_SECONDS = 24 * 60 * 60


class GameLeaderboards:
    """A leaderboard for each period and variant of one game, and the ratings that they share."""

    def __init__(self, game: AnyGame, declared: list[Option], clock: Clock) -> None:
        self._game, self._clock, self._dated = game, clock, dated_names(declared)
        self._names = {option.name for option in declared}
        self.splitting = [option for option in declared if option.splits_boards]
        self._first = with_defaults(self.splitting, {}) if game.default_board_first else None
        self._skills: dict[int, list[Skill]] = {}
        self._ratings: dict[int, float] = {}
        self.practice_games: Counter[int] = Counter()
        self.boards: dict[Period, dict[Variant, Leaderboard]] = {"all": {}, "week": {}}
        self._games = 0
        self._totals: defaultdict[str, float] = defaultdict(float)
        self._last_table = 0

    def rating(self, player: int) -> float:
        return self._ratings.get(player, _NEWCOMERS_RATING)

    def skill(self, player: int) -> Skill:
        return self._skills[player][-1] if player in self._skills else NEWCOMER

    def recent_ratings(self, player: int) -> list[float]:
        """Before and after each of the player's last rated games."""
        return [rating_of(skill) for skill in self._skills.get(player, ())]

    def best_scores(self, player: int, visible: Visible) -> list[tuple[int, int]]:
        """Their ranks and ids: one for each variant that the player has a high score in."""
        boards = self.boards["all"]
        found = (
            boards[variant].among(visible).best_of(player)
            for variant in self._listed("all")
            if (variant or not self.splitting) and boards[variant].best_of(player)
        )
        return [best for best in found if best]

    def board(self, period: Period, options: Options | None) -> Leaderboard:
        return self.boards[period].get(self._variant(options or {})) or Leaderboard(
            self._game, self.rating
        )

    def variants(self, period: Period) -> list[Options]:
        """The default, then the others that have been played."""
        default = with_defaults(self.splitting, {})
        played = [dict(variant) for variant in self._listed(period) if variant]
        return [default, *(variant for variant in played if variant != default)]

    def mean(self, detail: str) -> float | None:
        """Over all finished games, of a figure that is the same for each seat."""
        return self._totals[detail] / self._games if self._games else None

    def add_to_means(self, scores: list[ScoreRecord]) -> None:
        for score in scores:
            # One table's scores come together.
            if score.table_id != self._last_table and not score.forfeit:
                self._last_table = score.table_id
                self._add_to_means(score, 1)

    def correct_means(self, before: list[ScoreRecord], after: list[ScoreRecord]) -> None:
        """For the scores of one table."""
        for scores, times in ((before, -1), (after, 1)):
            for score in [one for one in scores if one.counts][:1]:
                self._add_to_means(score, times)

    def forget(self, player: int, scores: list[ScoreRecord]) -> None:
        for held in (self._skills, self._ratings, self.practice_games):
            held.pop(player, None)
        for boards in self.boards.values():
            for board in boards.values():
                board.forget(player, scores)

    def add(self, scores: list[ScoreRecord]) -> None:
        """To the boards of all time. They have their places after `put_in_order`."""
        for score in scores:
            if score.skill:
                self._skills.setdefault(score.player, [NEWCOMER]).append(score.skill)
            elif score.practice:
                self.practice_games[score.player] += 1
        self.add_to("all", scores)

    def add_to(self, period: Period, scores: list[ScoreRecord]) -> None:
        by_variant: defaultdict[Variant, list[ScoreRecord]] = defaultdict(list)
        for score in scores:
            if score.board:
                by_variant[tuple(sorted(score.board.items()))].append(score)
        boards = self.boards[period]
        for variant, own in [((), scores), *by_variant.items()] if scores else ():
            if variant not in boards:
                self._admit(dict(variant))
                first = None if variant else self._first
                boards[variant] = Leaderboard(self._game, self.rating, first)
            boards[variant].add(own)

    def put_in_order(self, scores: list[ScoreRecord] | None = None) -> None:
        """After those of one game have been added. None is after any number."""
        players = None if scores is None else {score.player for score in scores}
        for player in self._skills if players is None else players:
            if skills := self._skills.get(player):
                del skills[: -_TREND_GAMES - 1]
                self._ratings[player] = rating_of(skills[-1])
        # A rating belongs to the game and not to a variant, so a new one tells on every board.
        everywhere = scores is None or any(score.skill for score in scores)
        variants = {(), *(tuple(sorted(score.board.items())) for score in scores or ())}
        for boards in self.boards.values():
            for variant in boards.keys() if everywhere else variants & boards.keys():
                boards[variant].put_in_order(players)

    def _add_to_means(self, score: ScoreRecord, times: int) -> None:
        self._games += times
        for name, value in score.details.items():
            self._totals[name] += times * value

    def _listed(self, period: Period) -> list[Variant]:
        """Of the boards that each day has, lists name only today's and yesterday's."""
        since = day_text(self._clock.wall() - _DAY_SECONDS)
        return [
            variant
            for variant in sorted(self.boards[period], key=self._order)
            if all(str(value) >= since for name, value in variant if name in self._dated)
            and not self.boards[period][variant].is_empty()
        ]

    def _order(self, variant: Variant) -> list[Any]:
        """By the options as they are declared, and choices as they are offered."""
        values: Options = dict(variant)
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

    def _variant(self, options: Options) -> Variant:
        if not options:
            return ()
        # A table's own options may be passed whole, to name the board that it counts on.
        given = board_of(self.splitting, options)
        if not given or not self._names.issuperset(options):
            names = ", ".join(option.name for option in self.splitting) or "nothing"
            message = f"The boards of {self._game.title} are split by {names}."
            splitting = [option.name for option in self.splitting]
            raise Refusal("invalid", message, "no_such_variant", options=splitting)
        variant = with_defaults(self.splitting, given)
        for name in variant.keys() & self._dated:
            variant[name] = variant[name] or day_text(self._clock.wall())
        return tuple(sorted(variant.items()))
