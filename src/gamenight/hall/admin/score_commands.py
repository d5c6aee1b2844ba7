"""The host's commands about scores."""

from collections.abc import Mapping

from msgspec import Struct

from gamenight.display import figure
from gamenight.engine import Refusal
from gamenight.engine.game import AnyGame
from gamenight.hall.accounts.players import Players
from gamenight.hall.admin.host import host_command
from gamenight.hall.kernel.clock import date_text
from gamenight.hall.rankings.store import ScoreRecord, ScoreStore
from gamenight.hall.rankings.strikes import Strikes
from gamenight.hall.rpc.arguments import Count, Flag, Text, page_size
from gamenight.hall.tables.registry import Tables


class ScoreRow(Struct):
    """A score in the host's list."""

    table: str
    date: str
    game: str
    result: str
    struck: bool
    won: bool
    score: int


class ScoreCommands:
    """`scores` and `strike`."""

    def __init__(
        self,
        strikes: Strikes,
        store: ScoreStore,
        tables: Tables,
        players: Players,
        games: Mapping[str, AnyGame],
    ) -> None:
        self._strikes, self._store, self._tables = strikes, store, tables
        self._players, self._games = players, games

    @host_command(read_only=True)
    def scores(self, name: Text, limit: Count | None = None) -> list[ScoreRow]:
        player = self._players.named(name).id
        return [
            ScoreRow(
                one.table,
                date_text(one.finished),
                one.game,
                self._result(one),
                one.struck,
                one.won,
                one.score,
            )
            for one in self._store.of_player(player, page_size(limit), struck_too=True)
        ]

    @host_command()
    def strike(self, table: Text, name: Text | None = None, undo: Flag = False) -> list[str]:
        """Gives the names of those whose scores they are."""
        found = self._tables.find(table)
        scores = self._store.at_table(found.record.id)
        if not scores:
            message = f"The game at {found.code} is not over, so it has no scores."
            raise Refusal("conflict", message, "no_scores_yet", table=found.code)
        players = [score.player for score in scores]
        if name is not None:
            player = self._players.named(name)
            if player.id not in players:
                message = f"{player.name} has no score at {found.code}."
                raise Refusal(
                    "not_found", message, "no_such_score", name=player.name, table=found.code
                )
            players = [player.id]
        self._strikes.set_struck(scores, players, not undo)
        struck = [one.player for one in self._store.at_table(found.record.id) if one.struck]
        self._tables.changed(found, struck=tuple(struck))
        return [self._players.name_of(one) for one in players]

    def _result(self, score: ScoreRecord) -> str:
        game, figures = self._games.get(score.game), score.details | {"score": score.score}
        parts = [f"{name}={value}" for name, value in score.board.items()]
        parts.append("won" if score.won else "not won")
        for column in game.score_columns if game else ():
            if column.key in figures:
                parts.append(f"{column.title.lower()} {figure(column, figures[column.key])}")
        return ", ".join(parts)
