"""The picture sets that a hall offers: the shipped ones, the host's, and players' own."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from gamenight.display import without_direction_controls
from gamenight.engine import FileCache
from gamenight.media.files import paths_named_in
from gamenight.media.model import is_picture

FOLDER = "pictures"
SHIPPED = Path(__file__).with_name("shipped")
MAX_PICTURE_LENGTH = 12
_SUFFIXES = (".toml", ".json")


class StoredSet(Struct, omit_defaults=True):
    """A set as its file has it. People write TOML, and the hall writes JSON."""

    pictures: list[str]
    """The cards' faces, as text."""
    back: str = "◆"
    files: dict[str, str] = {}
    """By face, the path of its picture."""
    back_file: str | None = None

    @property
    def paths(self) -> set[str]:
        return {*self.files.values(), *filter(None, [self.back_file])}


class PictureSet(StoredSet, kw_only=True):
    """A set, with where it is."""

    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def owner(self) -> int | None:
        return owner_of(self.path.parent)

    @property
    def is_private(self) -> bool:
        return self.owner is not None and self.path.parents[1].name == "private"


def _read(path: Path) -> PictureSet:
    decode = msgspec.json.decode if path.suffix.lower() == ".json" else msgspec.toml.decode
    try:
        found = decode(path.read_text("utf-8-sig"), type=StoredSet)
    except msgspec.DecodeError as error:
        raise ValueError(str(error)) from None
    back, *faces = (without_direction_controls(it).strip() for it in [found.back, *found.pictures])
    pictures = list(dict.fromkeys(faces))
    if not all(0 < len(picture) <= MAX_PICTURE_LENGTH for picture in [*pictures, back]):
        raise ValueError(f"each picture, and the back, must be 1 to {MAX_PICTURE_LENGTH} letters")
    if len(pictures) < 2:
        raise ValueError("it needs at least two different pictures")
    made = PictureSet(pictures, back, found.files, found.back_file, path=path)
    if not all(map(is_picture, made.paths)):
        raise ValueError("its files must come from `gamenight pictures add`")
    return made


_files = FileCache(_SUFFIXES, _read)


def folder_of(data_folder: Path, player: int, private: bool) -> Path:
    return data_folder / FOLDER / ("private" if private else "shared") / str(player)


def owner_of(folder: Path) -> int | None:
    """The reverse of `folder_of`."""
    is_players = folder.parent.name in ("shared", "private") and folder.name.isdecimal()
    return int(folder.name) if is_players and folder.parents[1].name == FOLDER else None


def picture_sets_in(data_folder: Path, player: int | None = None) -> dict[str, PictureSet]:
    """Of two with one name, a player's private one wins, then the host's, then a shared one."""
    shared = sorted((data_folder / FOLDER / "shared").glob("*/"))
    own = [folder_of(data_folder, player, private=True)] if player else []
    return dict(sorted((_shipped() | _files.items(*shared, data_folder / FOLDER, *own)).items()))


def every_set_in(data_folder: Path) -> list[PictureSet]:
    """Private ones too, and those that another hides."""
    folders = [data_folder / FOLDER, *(data_folder / FOLDER).glob("*/*/")]
    return [one for folder in folders for one in _files.items(folder).values()]


def media_in_sets(data_folder: Path) -> set[str]:
    files = (it for it in (data_folder / FOLDER).rglob("*") if it.suffix.lower() in _SUFFIXES)
    return set().union(*map(paths_named_in, files))


@cache
def _shipped() -> dict[str, PictureSet]:
    """They can't change while a hall runs, and each look at a file interrupts its event loop."""
    return _files.items(SHIPPED)
