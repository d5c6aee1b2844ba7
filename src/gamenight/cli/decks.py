"""The `deck` commands, which show, add, remove, list and export decks of flashcards."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gamenight.cli import options
from gamenight.engine.errors import SetupError

if TYPE_CHECKING:
    from gamenight.client import Hall
    from gamenight.flashcards.model import Languages, Reading
    from gamenight.media.files import MediaFiles

_PAGE = 1_000
_WIDEST_COLUMN = 36

_how_to_read = options.together(
    click.argument("file", type=click.Path(path_type=Path)),
    click.option("--front", metavar="COLUMN", help="Its name, or its number from 1."),
    click.option("--back", metavar="COLUMN", help="Likewise."),
    click.option(
        "--header",
        type=click.Choice(["yes", "no"]),
        help="Whether the first row names the columns.",
    ),
    click.option(
        "--separator", metavar="TEXT", help="Between front and back: tab, comma, ' - '..."
    ),
    click.option("--card-separator", metavar="TEXT", help="Between cards, if not a line break."),
    click.option("--encoding", metavar="NAME", help="Such as utf-8 or cp1250."),
    click.option("--sheet", metavar="NAME", help="Of a workbook: its name, or its number from 1."),
)
_where = options.together(
    options.data,
    options.which_hall,
    click.option("--player", metavar="NAME",
                 help="Who you are in that hall.  [default: the last to play here]"),
)  # fmt: skip


@click.group()
def deck() -> None:
    """Flashcards from text, Quizlet, Excel and Anki.

    These work on the data folder of this machine's hall, whether or not it is running. With
    --server, --ns, --hall-name or --player they work on a running hall instead, as a player.
    """


def _read(file: Path, media: "MediaFiles | None" = None, **given: Any) -> "Reading":
    from gamenight.flashcards.model import Choices, DeckError
    from gamenight.flashcards.reader import read_deck

    try:
        choices = Choices(**{key: value for key, value in given.items() if value})
        return read_deck(file, choices, media=media)
    except DeckError as error:
        raise SetupError(f"Can't read {file}: {error.why}.") from None


def _two_languages(_: object, __: object, given: str | None) -> "Languages | None":
    from gamenight.flashcards.model import LANGUAGE_TAG

    if given is None:
        return None
    if found := re.fullmatch(f" *({LANGUAGE_TAG}|) *, *({LANGUAGE_TAG}|) *", given):
        return found[1], found[2]
    raise click.BadParameter("give two tags, such as de,en or pt-BR,fr. Either may be left empty.")


def _say(*lines: str) -> None:
    from gamenight.display import showable

    click.echo("\n".join(map(showable, lines)))


def _reading_report(reading: "Reading") -> list[str]:
    skipped = [f"Skipped line {one.line}: {one.reason}." for one in reading.skipped]
    return [*skipped, f"Read as: {'; '.join(reading.read_as)}."]


@contextmanager
def _running_hall(given: dict[str, Any]) -> Iterator["Hall | None"]:
    """None if it is the data folder that is meant."""
    source, where = click.get_current_context().get_parameter_source("data"), given["where"]
    named = where.server or where.ns or where.hall_name or given["player"]
    if not named or source is click.core.ParameterSource.COMMANDLINE:
        yield None
        return
    with where.connect() as hall:
        yield hall


def _pages(hall: "Hall", method: str, player: str | None, **arguments: object) -> Iterator[Any]:
    """With a player's private decks, if someone has signed in from here."""
    from gamenight.client.saved import SavedSignIns, signed_in

    known = player or SavedSignIns(hall.info().id).all()
    call = signed_in(hall, player, "--player").call if known else hall.call
    for offset in count(0, _PAGE):
        yield from (page := call(method, offset=offset, limit=_PAGE, **arguments))
        if len(page) < _PAGE:
            return


@deck.command()
@_how_to_read
@options.as_json
def show(as_json: bool, **how: Any) -> None:
    """Show the cards in FILE, and each row that was skipped. Pictures and sounds are not read."""
    import msgspec
    from rich.cells import cell_len

    from gamenight.display import counted

    reading = _read(**how)
    if as_json:
        skipped = [{"line": one.line, "reason": one.reason} for one in reading.skipped]
        cards = msgspec.to_builtins(reading.cards)
        click.echo(json.dumps({"cards": cards, "skipped": skipped, "read_as": reading.read_as}))
        return
    width = min(_WIDEST_COLUMN, max(cell_len(card.front) for card in reading.cards))
    rows = (f"{c.front}{' ' * (width - cell_len(c.front))}  {c.back}" for c in reading.cards)
    _say(*rows, "", *_reading_report(reading), f"{counted(len(reading.cards), 'card')}.")


@deck.command()
@_how_to_read
@click.option("--name", metavar="NAME", help="What to call the deck.  [default: the file's name]")
@click.option("--replace", is_flag=True, help="Replace the deck of that name.")
@click.option("--private", is_flag=True, help="As a player: keep it for yourself.")
@click.option(
    "--languages",
    metavar="FRONT,BACK",
    callback=_two_languages,
    help="Such as de,en.  [default: the file's, if it says]",
)
@_where
def add(
    name: str | None, replace: bool, private: bool, languages: "Languages | None", **given: Any
) -> None:
    """Add the cards in FILE to a hall, which offers them at once."""
    from gamenight.client.decks import scratch_media, with_media_sent
    from gamenight.client.saved import signed_in
    from gamenight.display import counted
    from gamenight.flashcards.export import as_csv
    from gamenight.flashcards.storage import add_for_host
    from gamenight.media.files import MediaFiles

    where = {key: given.pop(key) for key in ("data", "where", "player")}
    name = name or given["file"].stem
    with scratch_media() as scratch, _running_hall(where) as hall:
        if private and not hall:
            raise SetupError("A private deck is a player's. Give --server HOST:PORT or --player.")
        folder = options.data_folder(where["data"])
        reading = _read(media=scratch if hall else MediaFiles(folder), **given)
        languages = languages or reading.languages
        if hall:
            me, place = signed_in(hall, where["player"], "--player"), str(hall.address)
            cards = with_media_sent(me, reading.cards, scratch)
            name = me.upload_deck(name, cards, private, replace, languages)["name"]
        else:
            place = str(folder)
            name = add_for_host(folder, name, as_csv(reading.cards, languages), replace)
    _say(
        *_reading_report(reading),
        f"Added {name}, with {counted(len(reading.cards), 'card')}, to {place}.",
    )


@deck.command()
@click.argument("name")
@_where
def remove(name: str, **where: Any) -> None:
    """Stop offering a deck. Games, records and what players have learned all stay."""
    from gamenight.client.saved import signed_in
    from gamenight.flashcards.storage import remove_for_host

    with _running_hall(where) as hall:
        if hall:
            signed_in(hall, where["player"], "--player").call("remove_deck", name=name)
            _say(f"Removed {name}.")
        else:
            aside = remove_for_host(options.data_folder(where["data"]), name)
            _say(f"Removed {name}. Its file is now {aside}.")


@deck.command("list")
@_where
@options.as_json
def list_decks(as_json: bool, **where: Any) -> None:
    """List a hall's decks."""
    from gamenight.cli.printing import aligned
    from gamenight.display import counted
    from gamenight.flashcards.decks import decks_in

    with _running_hall(where) as hall:
        if hall:
            decks = list(_pages(hall, "decks", where["player"]))
        else:
            found = decks_in(options.data_folder(where["data"])).values()
            decks = [{"name": one.name, "cards": len(one.cards)} for one in found]
    rows = [
        [
            one["name"],
            counted(one["cards"], "card"),
            "private" if one.get("private") else one.get("added_by") or "",
        ]
        for one in decks
    ]
    _say(*([json.dumps(decks)] if as_json else aligned(rows)))


@deck.command()
@click.argument("name")
@_where
@options.output
def export(name: str, output: Path | None, **where: Any) -> None:
    """Write a deck as CSV, or to a FILE that ends in .zip with its pictures and sounds."""
    import msgspec

    from gamenight.flashcards.decks import decks_in
    from gamenight.flashcards.export import as_csv, as_zip
    from gamenight.flashcards.model import Flashcard
    from gamenight.flashcards.storage import find_deck
    from gamenight.media.files import MediaFiles

    folder, is_zip = options.data_folder(where["data"]), output and output.suffix.lower() == ".zip"
    with _running_hall(where) as hall:
        if hall and is_zip:
            raise SetupError("A zip is made from the data folder. Account exports a player's own.")
        if hall:
            rows = _pages(hall, "deck", where["player"], name=name)
            cards = msgspec.convert(list(rows), list[Flashcard])
        else:
            found = find_deck(decks_in(folder), name)
            cards = found.cards
    options.write_new(output, as_zip(found, MediaFiles(folder)) if is_zip else as_csv(cards))
    if not is_zip and any(any(card.paths) for card in cards):
        click.echo("Its pictures and sounds are only named. A .zip has them too.", err=True)
