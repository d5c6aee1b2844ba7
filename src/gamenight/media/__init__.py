"""Pictures and sounds. A game may use the names in `__all__`: see docs/writing-a-game.md."""

from gamenight.media.model import Media
from gamenight.media.picture_sets import PictureSet, picture_sets_in

__all__ = ["Media", "PictureSet", "picture_sets_in"]
