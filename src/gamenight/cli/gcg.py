"""The `gcg` commands, which check and export tournament records of Scrabble games."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gamenight.cli import options
from gamenight.client.locate import HallLocator
from gamenight.engine.errors import SetupError

if TYPE_CHECKING:
    from gamenight.games.scrabble.gcg.checker import Rescored

_MOST_BYTES = 2**20


@contextmanager
def broken_records_refused(file: str) -> Iterator[None]:
    from gamenight.games.scrabble.gcg.reader import BrokenRecord

    try:
        yield
    except BrokenRecord as error:
        raise SetupError(f"{file}, {error}.") from None


def rescored(file: str) -> "Rescored":
    from gamenight.games.scrabble.gcg.checker import rescore
    from gamenight.games.scrabble.gcg.reader import read_gcg

    try:
        with click.open_file(file, "rb") as opened:
            content = opened.read(_MOST_BYTES + 1)
    except OSError as error:
        raise SetupError(f"Can't read {file}: {error.strerror}.") from None
    if len(content) > _MOST_BYTES:
        raise SetupError(f"{file} is over 1 MB, which is too large for a GCG record.")
    with broken_records_refused(file):
        return rescore(read_gcg(content))


@click.group()
def gcg() -> None:
    """Records of classic Scrabble games."""


@gcg.command()
@click.argument("file", type=click.Path(allow_dash=True))
@options.as_json
def check(file: str, as_json: bool) -> None:
    """Score a record from its tiles. It fails if the record states other scores."""
    from gamenight.display import counted, showable

    found = rescored(file)
    if as_json:
        plays = [{"player": entry.nick, "score": score} for entry, score in found.plays]
        click.echo(json.dumps({"plays": plays, "totals": found.totals}))
    else:
        width = max(map(len, found.totals))
        for entry, score in found.plays:
            click.echo(
                showable(f"{entry.nick:{width}} {entry.place:>4} {entry.tiles:15} {score:4}")
            )
        totals = ", ".join(f"{nick} {total}" for nick, total in found.totals.items())
        click.echo(showable(f"{counted(len(found.plays), 'play')}. {totals}."))
    if found.differences:
        first, *others = found.differences
        more = f" Also wrong: {', '.join(one.partition(':')[0] for one in others[:20])}."
        raise SetupError(f"{file}, {first} ({found.alphabet.title} tiles).{more if others else ''}")


@gcg.command()
@click.argument("table")
@options.which_hall
@click.option("--name", metavar="NAME", help="Who asks.  [default: the last to play here]")
@options.output
def export(
    table: str,
    where: HallLocator,
    name: str | None,
    output: Path | None,
) -> None:
    """Write the finished classic game at TABLE as a record."""
    from gamenight.client.saved import signed_in

    with where.connect() as hall:
        me = signed_in(hall, name, "--name")
        played = me.poll(table).table
        if played.game != "scrabble":
            raise SetupError(f"Table {played.id} is not a game of Scrabble.")
        names = [seat.name for seat in played.seats]
        record = me.ask(played.id, {"type": "gcg", "names": names}).encode()
    options.write_new(output, record)
