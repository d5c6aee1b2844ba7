"""What games do off the event loop: preparing a deal, and answering a question."""

import asyncio
import json
import logging
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from gamenight.engine import Context, Game, Number, Options
from gamenight.engine.game import AnyGame
from gamenight.engine.match import plain
from gamenight.engine.options import dated_names, private_names, with_defaults
from gamenight.hall.kernel.clock import Clock, day_text
from gamenight.hall.kernel.codes import own_rng
from gamenight.hall.kernel.workers import Workers
from gamenight.hall.tables.host_settings import find_game
from gamenight.hall.tables.records import Daily
from gamenight.hall.tables.table import Table

log = logging.getLogger(__name__)


class Setup(NamedTuple):
    """A game with its settled options and all that its deal needs: what a table is opened with."""

    game_id: str
    game: AnyGame
    options: Options
    prepared: Any
    daily: Daily | None
    player: int | None
    """None is the host."""
    private_options: tuple[str, ...]


class GamePreparer:
    """Calls the hooks of a game that may be slow, in threads and workers."""

    def __init__(
        self,
        games: Mapping[str, AnyGame],
        context: Context,
        studied_by: Callable[[int], Iterable[object]],
        workers: Workers,
        clock: Clock,
    ) -> None:
        """What `studied_by` returns is gone through in a thread, to fill `Context.studied`."""
        self._games, self._context, self._studied_by = games, context, studied_by
        self._workers, self._clock = workers, clock

    async def prepare(
        self,
        game_id: str,
        given: Options,
        player: int | None,
        seed: str | None = None,
        places: Mapping[int, int] | None = None,
    ) -> Setup:
        """Done when a table is made, not at the last `ready`, so that a start is one step.

        The same `seed` gives the same again, for as long as the game's files stay the same. For a
        rematch, `places` has each player's new place by their old, counted from 1.
        """
        game = find_game(self._games, game_id)
        context = replace(self._context, player=player, now=self._clock.wall())
        studied = self._studied_by(player) if player and game.needs_schedule(given) else ()
        today, rng = day_text(context.now), Random(seed) if seed else own_rng()

        def prepare() -> tuple[Options, Daily | None, Any, tuple[str, ...]]:
            declared = game.options(context)
            options, daily = game.settle(with_defaults(declared, given)), None
            if places is not None:
                named = (it.name for it in declared if isinstance(it, Number) and it.is_seat)
                options |= {it: places.get(options[it]) for it in named if it in options}
            if dated := options.keys() & dated_names(declared):
                options |= dict.fromkeys(dated, today)
                daily = Daily(f"{game_id} {json.dumps(options, sort_keys=True)}", today)
            answer = game.prepare(options, replace(context, studied=list(studied)), rng)
            return options, daily, answer, private_names(declared, options)

        options, daily, answer, private = await asyncio.to_thread(prepare)
        prepared = plain(await self._workers.finish(answer))
        if type(game).load is not Game.load:
            await asyncio.to_thread(game.load, prepared, context)
        return Setup(game_id, game, options, prepared, daily, player, private)

    async def ask(self, table: Table | Setup, view: dict[str, Any], query: dict[str, Any]) -> Any:
        def ask() -> Any:
            table.game.load(table.prepared, self._context)
            return table.game.ask(view, query)

        return plain(await self._workers.finish(await asyncio.to_thread(ask)))

    def load_at_start(self, tables: Iterable[Table]) -> None:
        """For the tables from the store, before the hall serves anyone."""
        for table in tables:
            try:
                table.game.load(table.prepared, self._context)
            except Exception as error:
                log.warning("Table %s lacks something: %s", table.code, error)
