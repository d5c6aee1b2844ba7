"""Collects the English that a page shows, and brings its gettext catalogues up to date.

`python -m gamenight.web.extraction [--game ID] [LANGUAGE ...]` runs it.
"""

import ast
import json
import re
import tempfile
from collections.abc import Iterable, Iterator
from importlib.metadata import entry_points
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import click
from babel import UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from gamenight.engine import Choice, Context, Number
from gamenight.engine.game import AnyGame
from gamenight.engine.registry import installed_game
from gamenight.web.catalogues import read_catalogue, refusals_in
from gamenight.web.page import STATIC, page_folders

_PACKAGE = "gamenight"
_STRING = r'\s*("(?:[^"\\]|\\.)*")\s*'
_CALL = re.compile(rf"(?<![\w.$])(t|tn|tc)\((?:{_STRING}(?:,{_STRING})?[,)])?")


class Found(NamedTuple):
    """Some English, and where it is shown."""

    place: str
    english: str
    plural: str | None = None
    context: str | None = None


def in_script(script: str, place: str) -> Iterator[Found]:
    """Calls of `t`, `tn` and `tc` whose texts are written out, in double quotes."""
    for call in _CALL.finditer(script):
        function, first, second = call[1], *(json.loads(it or "null") for it in call.groups()[1:])
        if function == "tc" and second:
            yield Found(place, second, context=first)
        elif first:
            yield Found(place, first, second if function == "tn" else None)


def in_python(source: str, place: str) -> Iterator[Found]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name("phrase"), [ast.Constant(str(one)), ast.Constant(str(many))]):
                yield Found(place, one, many)
            case ast.Call(ast.Name("phrase"), [ast.Constant(str(one))]):
                yield Found(place, one)


def in_refusals(folder: Path) -> Iterator[Found]:
    for reason, words in refusals_in(folder).items():
        forms = (words,) if isinstance(words, str) else (words["one"], words["other"])
        yield Found(f"refusal:{reason}", *forms)


def in_game(name: str, game: AnyGame) -> Iterator[Found]:
    """What `info()` says of it in a new hall. A host's own decks and lists keep their names."""
    texts = [game.title, game.tagline, *game.rules.split("\n\n")]
    texts += [column.title for column in (*game.score_columns, *game.ranking_columns)]
    with tempfile.TemporaryDirectory() as empty:
        options = game.options(Context(Path(empty)))
    for option in options:
        texts += [option.label, option.help]
        if isinstance(option, Choice):
            texts += option.labels.values()
        if isinstance(option, Number) and re.search("[a-z]", option.summary):
            yield Found(
                f"game:{name}", re.sub(r"^(\{\} \w+)s$", r"\1", option.summary), option.summary
            )
        else:
            texts.append(option.summary)
    yield from (Found(f"game:{name}", text) for text in texts if re.search("[A-Za-z]", text))


def template(package: str = _PACKAGE) -> Catalog:
    """All the English of a package and of its games: Gamenight's own, or a plug-in's."""
    root = Path(str(files(package)))
    found: list[Found] = []
    for file in sorted(root.rglob("*")):
        place = file.relative_to(root).as_posix()
        if file.suffix == ".py":
            found += in_python(file.read_text("utf-8"), place)
        elif file.suffix == ".js" and "vendor" not in file.parts:
            found += in_script(file.read_text("utf-8"), place)
        elif file.name == "refusals.toml":
            found += in_refusals(file.parent)
    for entry in sorted(entry_points(group="gamenight.games"), key=lambda it: it.name):
        if entry.module.partition(".")[0] == package:
            found += in_game(entry.name, installed_game(entry.name))
    catalogue = Catalog(project=package)
    for place, english, plural, context in found:
        catalogue.add((english, plural) if plural else english, None, [(place, 0)], context=context)
    return catalogue


def update(folder: Path, package: str, new_languages: Iterable[str]) -> None:
    english = template(package)
    folder.mkdir(exist_ok=True)
    for file in {*folder.glob("*.po"), *(folder / f"{code}.po" for code in new_languages)}:
        new = Catalog(file.stem, project=package, header_comment="", fuzzy=False)
        catalogue = read_catalogue(file) if file.exists() else new
        catalogue.update(english, update_creation_date=False)
        with file.open("wb") as opened:
            write_po(opened, catalogue, width=0, include_lineno=False, ignore_obsolete=True)


@click.command()
@click.option("--game", help="The id of a plug-in's game, for its catalogues in place of ours.")
@click.argument("languages", nargs=-1)
def main(game: str | None, languages: tuple[str, ...]) -> None:
    """Updates each catalogue from the source, and starts one for each of LANGUAGES."""
    folder, package = STATIC, _PACKAGE
    if game:
        entry = next(iter(entry_points(group="gamenight.pages", name=game)), None)
        if entry is None:
            raise click.BadParameter(f"No game {game} with a page is installed.")
        folder, package = page_folders()[f"/games/{game}"], entry.module.partition(".")[0]
    try:
        update(folder / "locale", package, [code.replace("-", "_") for code in languages])
    except (ValueError, UnknownLocaleError) as error:
        raise click.ClickException(f"A language is a code such as pt or pt_BR: {error}") from None


if __name__ == "__main__":
    main()
