"""The hall's description of itself and of its games."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace

from gamenight import __version__, messages
from gamenight.engine import Context
from gamenight.engine.game import AnyGame, has_bots, has_expert
from gamenight.engine.registry import declared_options
from gamenight.hall.accounts.admission import Admission
from gamenight.hall.config import Config
from gamenight.hall.rpc.arguments import Caller
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.host_settings import HostSettings


class HallInfo:
    """Answers a client's first question."""

    def __init__(
        self,
        hall_id: str,
        config: Config,
        games: Mapping[str, AnyGame],
        settings: HostSettings,
        admission: Admission,
        context: Context,
    ) -> None:
        self._id, self._config, self._games = hall_id, config, games
        self._settings, self._admission, self._context = settings, admission, context

    @remote(read_only=True, off_loop=True, unguarded=True)
    async def info(self, caller: Caller | None = None) -> messages.Info:
        """The hall's name, version and protocol, and its games with their options.

        With a token, the choices include the player's private decks.
        """
        context = replace(self._context, player=caller.id if caller else None)
        games = await asyncio.to_thread(
            lambda: [_describe(name, game, context) for name, game in self._games.items()]
        )
        config, offered = self._config, self._settings.offered
        return messages.Info(
            config.name,
            __version__,
            messages.PROTOCOL,
            self._id,
            [game for game in games if game.id in offered],
            [game for game in games if game.id not in offered],
            self._settings.password is not None,
            config.provider.title if config.provider else None,
            config.public_url,
            self._admission.has_pupils(),
            self._admission.only_class(),
        )


def _describe(game_id: str, game: AnyGame, context: Context) -> messages.GameInfo:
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
        list(game.hall_averages),
        game.seats_per_device,
        game.everyone_sees_the_same,
        has_expert(game),
    )
