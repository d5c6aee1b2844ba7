"""How a picture or a sound is named, and the limits on both."""

import re

from msgspec import Struct

FOLDER = "media"

MOST_MB = 30
MOST_MEGAPIXELS, MOST_MEGAPIXELS_OF_JPEG = 50, 210
LONGEST_SECONDS = 30
MB_PER_PLAYER, MB_IN_ALL = 60, 2000

PICTURE_PATH, SOUND_PATH = (rf"/media/[0-9a-f]{{32}}\.{ending}" for ending in ("webp", "mp3"))
PATH = re.compile(f"{PICTURE_PATH}|{SOUND_PATH}")
"""On the hall's HTTP port, and in its data folder."""


class Media(Struct, frozen=True, omit_defaults=True):
    """What one face of a card has beside its text."""

    picture: str | None = None
    sound: str | None = None
    wordless: bool = False
    """The face's text only stands in for these, so a screen that has them leaves it out."""


def is_picture(path: str) -> bool:
    return bool(re.fullmatch(PICTURE_PATH, path))


def is_sound(path: str) -> bool:
    return bool(re.fullmatch(SOUND_PATH, path))
