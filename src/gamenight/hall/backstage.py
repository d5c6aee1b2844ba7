"""What games do off the serving loop: preparing a deal, and answering a question."""

import asyncio
import logging
from typing import Any, NamedTuple

from gamenight.engine import Context, Game, Options, Refusal
from gamenight.engine.game import AnyGame
from gamenight.engine.match import plain
from gamenight.engine.options import with_defaults
from gamenight.hall.dealer import rng
from gamenight.hall.table import Table
from gamenight.hall.workers import Workers

log = logging.getLogger(__name__)


class Setup(NamedTuple):
    game_id: str
    game: AnyGame
    options: Options
    prepared: Any


class Backstage:
    def __init__(self, context: Context, workers: Workers) -> None:
        self._context, self._workers = context, workers

    async def prepare(self, game_id: str, game: AnyGame, given: Options) -> Setup:
        """Done when a table is made, not at the last `ready`, so that a start is one step."""
        context = self._context

        def prepare() -> tuple[Options, Any]:
            options = game.settle(with_defaults(game.options(context), given))
            return options, game.prepare(options, context, rng)

        options, answer = await asyncio.to_thread(prepare)
        prepared = plain(await self._workers.finish(answer))
        if type(game).load is not Game.load:
            await asyncio.to_thread(game.load, prepared, context)
        return Setup(game_id, game, options, prepared)

    async def ask(self, table: Table, player: int, query: dict[str, Any]) -> Any:
        if table.match is None:
            raise Refusal("conflict", "The game has not started yet.")
        view = table.match.view(table.seat_of(player))

        def ask() -> Any:
            table.game.load(table.prepared, self._context)
            return table.game.ask(view, query)

        return plain(await self._workers.finish(await asyncio.to_thread(ask)))

    def load_at_start(self, table: Table) -> None:
        """For a table from the store, before the hall serves anyone."""
        try:
            table.game.load(table.prepared, self._context)
        except Exception as error:
            log.warning("Table %s lacks something: %s", table.code, error)
