"""Remote methods: the leaderboards."""

from gamenight.hall.facade.base import Part, page, page_size, remote
from gamenight.hall.game_boards import GameBoards
from gamenight.hall.reports import Row
from gamenight.hall.signatures import Count, Data, Order, Period, Text


class Boards(Part):
    @remote
    async def high_scores(
        self,
        game: Text,
        limit: Count | None = None,
        period: Period = "all",
        options: Data | None = None,
        offset: Count = 0,
    ) -> list[Row]:
        entries = self._boards(game).board(period, options).high_scores[page(limit, offset)]
        return self._core.reports.scores([entry[-1] for entry in entries])

    @remote
    async def rankings(
        self,
        game: Text,
        limit: Count | None = None,
        period: Period = "all",
        options: Data | None = None,
        offset: Count = 0,
        by: Order = "standard",
    ) -> list[Row]:
        boards = self._boards(game)
        board = boards.board(period, options)
        players = board.ladders[by].page(offset, page_size(limit))
        return [self._core.reports.ranking(boards, board, by, player) for player in players]

    @remote
    async def board_sizes(self, game: Text, period: Period = "all") -> list[Row]:
        return self._boards(game).sizes(period)

    @remote
    async def standing(
        self, name: Text, game: Text, period: Period = "all", options: Data | None = None
    ) -> Row:
        player, boards = self._core.accounts.named(name), self._boards(game)
        return self._core.reports.standing(boards, boards.board(period, options), player.id)

    @remote
    async def profile(self, name: Text) -> Row:
        core = self._core
        player = core.accounts.named(name)
        games = {game: core.reports.career(self._boards(game), player.id) for game in core.games}
        return {"name": player.name, "online": core.presence.is_online(player.id), "games": games}

    @remote
    async def user_scores(
        self, name: Text, limit: Count | None = None, offset: Count = 0
    ) -> list[Row]:
        core = self._core
        scores = core.store.scores_of(core.accounts.named(name).id, page_size(limit), offset)
        return [core.reports.score(score) for score in scores]

    @remote
    async def average_attempts(self) -> float | None:
        return self._boards("wordmatch").mean("attempts")

    def _boards(self, game: str) -> GameBoards:
        self._core.game(game)
        return self._core.leaderboards.of(game)
