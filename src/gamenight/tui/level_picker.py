"""The field that chooses how well a player's bots play."""

from typing import Any, get_args

from gamenight.engine import Level
from gamenight.engine.bots import SeatLevel
from gamenight.tui.fields import Picker
from gamenight.tui.session import Session


class LevelPicker(Picker):
    """Sets the session's level for bots. Every screen shows the same choice, if its game has it."""

    def __init__(self, session: Session, game: str) -> None:
        super().__init__("level", "Computer", [(None, "")], None, "How well the bots play.")
        self._session = session
        self.offer_for(game)

    def offer_for(self, game: str) -> None:
        self._game = game
        levels = get_args(SeatLevel if self._session.games[game].has_expert else Level)
        self.offer([(level, level) for level in levels], self._session.level_in(game))

    def change(self, value: Any) -> None:
        super().change(value)
        self._session.bot_level = value
        for screen in self.app.screen_stack:
            for picker in screen.query(LevelPicker):
                picker.offer_for(picker._game)
