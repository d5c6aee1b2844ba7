"""The `pictures` commands, which add, list, export and remove sets of photos for Pairs."""

import io
import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources.abc import Traversable
from pathlib import Path, PurePath

import click

from gamenight.cli import options
from gamenight.cli.output import print_rows, say, write
from gamenight.display import counted
from gamenight.engine.errors import Refusal, SetupError

_MADE_BY_THE_SYSTEM = ("__macosx", "thumbs.db", "desktop.ini")
_NO_PICTURES = (".mov", ".mp4", ".aae", ".xmp", ".json", ".txt")


@click.group()
def pictures() -> None:
    """Your own photos, as sets for Pairs.

    These work on the data folder of this machine's hall, whether or not it is running.
    """


@contextmanager
def _files_in(source: Path) -> Iterator[dict[PurePath, Traversable]]:
    if source.is_dir():
        files = (path for path in source.rglob("*") if path.is_file())
        yield {path.relative_to(source): path for path in files}
    elif zipfile.is_zipfile(source):
        try:
            archive = zipfile.ZipFile(source)
        except Exception as error:  # zipfile has many errors for a damaged file.
            raise SetupError(f"Can't read {source}: {error}.") from None
        with archive:
            members = (one for one in archive.infolist() if not one.is_dir())
            names = {it.filename.replace("\\", "/"): it.filename for it in members}  # Old Windows.
            yield {PurePath(name): zipfile.Path(archive, it) for name, it in names.items()}
    else:
        raise SetupError(f"{source} is neither a folder nor a zip.")


def _read(path: Traversable) -> bytes:
    """A byte past the limit at most, which is enough for the refusal."""
    from gamenight.media.model import MOST_MB

    try:
        with path.open("rb") as file:
            return file.read((MOST_MB << 20) + 1)
    except Exception as error:  # A member of a zip may be damaged or locked in many ways.
        raise Refusal("invalid", f"It can't be read: {error}.", "media_unreadable") from None


def _is_wanted(name: PurePath) -> bool:
    is_hidden = any(it[0] == "." or it.lower() in _MADE_BY_THE_SYSTEM for it in name.parts)
    return not is_hidden and name.suffix.lower() not in _NO_PICTURES


@pictures.command()
@click.argument("source", metavar="FOLDER_OR_ZIP", type=options.FILE)
@click.option("--name", metavar="NAME", help="What to call the set.  [default: the folder's name]")
@click.option("--back", type=options.FILE, metavar="FILE",
              help="A picture for the cards' backs.  [default: one called back]")  # fmt: skip
@click.option("--replace", is_flag=True, help="Replace the set of that name.")
@options.data
def add(source: Path, name: str | None, back: Path | None, replace: bool, data: str | None) -> None:
    """Make a set of the photos in a folder or a zip. A hall offers it at once.

    They are made small, and lose their metadata. The originals are not touched.
    """
    from gamenight.media import set_storage
    from gamenight.media.files import MediaFiles
    from gamenight.media.model import is_picture

    folder, name = (
        options.data_folder(data),
        set_storage.checked_name(name or source.resolve().stem),
    )
    set_storage.check_name_is_free(folder, name, None, replace)

    def stored(file: Traversable) -> str:
        if not is_picture(path := MediaFiles(folder).add(_read(file))):
            raise Refusal("invalid", "It is a sound.", "media_unreadable")
        return path

    try:
        back_path = stored(back) if back else None
    except Refusal as refusal:
        raise SetupError(f"{back} can't be the back. {refusal}") from None
    with _files_in(source) as files:
        names, found = sorted(filter(_is_wanted, files)), []
        set_storage.check_count(sum(one.stem.lower() != "back" for one in names))
        for one in names:
            try:
                path = stored(files[one])
            except Refusal as refusal:
                if refusal.reason == "media_unwritable":
                    raise
                say(f"Left out {one}. {refusal}", err=True)
                continue
            if one.stem.lower() == "back" and not back_path:
                back_path = path
            else:
                found.append((path, one.stem))
    made = set_storage.set_of([it for it in found if it[0] != back_path], back_path)
    saved = set_storage.save_set(folder, name, made, None, private=False, replace=replace)
    size = counted(len(saved.pictures), "picture") + (" and a back" if back_path else "")
    say(f"Added {saved.name}, with {size}, to {folder}.")


@pictures.command("list")
@options.data
@options.as_json
def list_sets(data: str | None, as_json: bool) -> None:
    """List the sets that everyone can play with."""
    from gamenight.media import picture_sets_in

    found = picture_sets_in(options.data_folder(data)).values()
    if as_json:
        click.echo(json.dumps([{"name": it.name, "pictures": len(it.pictures)} for it in found]))
    else:
        print_rows([[it.name, counted(len(it.pictures), "picture")] for it in found])


@pictures.command()
@click.argument("name")
@options.data
def remove(name: str, data: str | None) -> None:
    """Stop offering a set, a player's shared one too. Its finished games can still be replayed."""
    from gamenight.media.set_storage import remove_set

    say(f"Removed {remove_set(options.data_folder(data), name, None).name}.")


@pictures.command()
@click.argument("name")
@click.argument("file", metavar="FILE.zip", type=options.FILE)
@options.data
def export(name: str, file: Path, data: str | None) -> None:
    """Write a set's photos as a zip, which `pictures add` takes."""
    from gamenight.files import as_file_name
    from gamenight.media.files import MediaFiles
    from gamenight.media.set_storage import find_set

    found = find_set(folder := options.data_folder(data), name, None)
    if not found.files:
        raise SetupError(f"The set {found.name} has no photos. It is the file {found.path}.")
    files = MediaFiles(folder)
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for number, (face, path) in enumerate(found.files.items(), 1):
            if files.has(path):
                stem = as_file_name(face) if face.lower() != "back" else None
                archive.write(files.file_of(path), f"{number:03}/{stem or number}.webp")
        if found.back_file and files.has(found.back_file):
            archive.write(files.file_of(found.back_file), "back.webp")
    write(file, content.getvalue())
