"""Adding picture sets to a hall's folder and taking them away, for the host and for players."""

import re
import shutil
from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path

import msgspec

from gamenight.display import showable
from gamenight.engine import Refusal, quoted
from gamenight.files import LONGEST_NAME, as_file_name, write_privately
from gamenight.media.files import MediaFiles, missing_media, refusing_disk_errors
from gamenight.media.model import is_picture
from gamenight.media.picture_sets import (
    FOLDER,
    MAX_PICTURE_LENGTH,
    SHIPPED,
    PictureSet,
    StoredSet,
    folder_of,
    owner_of,
    picture_sets_in,
)

MOST_PICTURES, SETS_PER_PLAYER = 200, 20

# What a camera calls a photo says nothing of it, and may say when it was taken.
_FROM_A_CAMERA = re.compile(r"\d{3}|^(?:image|img|photo|picture|screenshot|untitled)\b", re.I)


def checked_name(given: str) -> str:
    if name := as_file_name(given):
        return name
    message = (
        f"A set's name is 1 to {LONGEST_NAME} characters that would do for a file's, "
        f"not {quoted(given)}."
    )
    raise Refusal("invalid", message, "set_name_invalid", name=given, longest=LONGEST_NAME)


def check_count(pictures: int) -> None:
    if pictures > MOST_PICTURES:
        message = f"A set can have {MOST_PICTURES} pictures."
        raise Refusal("limit", message, "too_many_pictures", most=MOST_PICTURES)


def set_of(pictures: Sequence[tuple[str, str]], back: str | None) -> StoredSet:
    """Of paths with their labels. A picture that is there twice is taken once."""
    labels = dict(reversed(pictures))
    check_count(len(labels))
    if len(labels) < 2:
        raise Refusal("invalid", "A set needs at least two different pictures.", "too_few_in_set")
    files: dict[str, str] = {}
    for number, path in enumerate(dict(pictures), 1):
        label = " ".join(showable(labels[path]).replace("_", " ").split())
        label = "" if _FROM_A_CAMERA.search(label) else label[:MAX_PICTURE_LENGTH].strip()
        faces = chain([label], map(str, count(number)))
        files[next(face for face in faces if face and face not in files)] = path
    return StoredSet(list(files), files=files, back_file=back)


def find_set(data_folder: Path, name: str, player: int | None) -> PictureSet:
    if found := _with_name(data_folder, name, player):
        return found
    raise Refusal("not_found", f"There is no set {quoted(name)}.", "set_not_found", name=name)


def check_name_is_free(data_folder: Path, name: str, player: int | None, replace: bool) -> None:
    """With no player it is the host, who may replace any that is shared."""
    old = _with_name(data_folder, name, player)
    if old and player and old.owner != player:
        raise _taken(name)
    if old and not replace:
        message = f"There is a set {old.name} already. Replace it with --replace, or rename this."
        raise Refusal("conflict", message, "set_exists", name=old.name)


def save_set(
    data_folder: Path, given: str, made: StoredSet, player: int | None, private: bool, replace: bool
) -> PictureSet:
    name, files = checked_name(given), MediaFiles(data_folder)
    check_name_is_free(data_folder, name, player, replace)
    old, shared = (_with_name(data_folder, name, it) for it in (player, None))
    if player and not private and shared and shared.owner != player:
        raise _taken(name)
    own = sum(one.owner == player for one in picture_sets_in(data_folder, player).values())
    if player and not old and own >= SETS_PER_PLAYER:
        message = f"A player may keep {SETS_PER_PLAYER} sets. Remove one first."
        raise Refusal("limit", message, "too_many_sets", most=SETS_PER_PLAYER)
    if not all(is_picture(path) and files.has(path) for path in made.paths):
        raise missing_media()
    folder = folder_of(data_folder, player, private) if player else data_folder / FOLDER
    path = folder / f"{old.name if old else name}.json"
    with refusing_disk_errors():
        write_privately(path, msgspec.json.encode(made))
        if old and old.path != path and old.path.parent != SHIPPED:
            old.path.unlink()
    return find_set(data_folder, name, player)


def remove_set(data_folder: Path, name: str, player: int | None) -> PictureSet:
    """With no player it is the host, who may remove any that is shared."""
    found = find_set(data_folder, name, player)
    if found.path.parent == SHIPPED:
        message = f"The set {found.name} comes with Gamenight, and stays."
        raise Refusal("forbidden", message, "set_is_shipped", name=found.name)
    if player and found.owner != player:
        message = f"Only the host, or whoever added {found.name}, can remove it."
        raise Refusal("forbidden", message, "set_not_yours", name=found.name)
    with refusing_disk_errors():
        found.path.unlink()
    return found


def erase_sets_of(data_folder: Path, players: set[int]) -> None:
    """The shared ones too, since photos are more a person's own than a word list is."""
    for folder in (data_folder / FOLDER).glob("*/*/"):
        if owner_of(folder) in players:
            shutil.rmtree(folder, ignore_errors=True)


def _with_name(data_folder: Path, name: str, player: int | None) -> PictureSet | None:
    sets = picture_sets_in(data_folder, player)
    alike = (one for one in sets.values() if one.name.casefold() == name.casefold())
    return sets.get(name) or next(alike, None)


def _taken(name: str) -> Refusal:
    message = f"The hall has a set called {name}. Choose another name."
    return Refusal("conflict", message, "set_name_taken", name=name)
