"""The level of the bots that this player adds. Every screen shows the same choice."""

from typing import TYPE_CHECKING, cast, get_args

from gamenight.engine import Level
from gamenight.tui.fields import Picker

if TYPE_CHECKING:
    from gamenight.tui.app import GamenightApp


class LevelPicker(Picker):
    def __init__(self) -> None:
        levels = [(level, level) for level in get_args(Level)]
        super().__init__("level", "Computer", levels, None, "How well the bots play.")

    def on_mount(self) -> None:
        self.watch(self.app, "bot_level", self.change)

    def on_field_changed(self) -> None:
        cast("GamenightApp", self.app).bot_level = self.value
