"""How the host's commands print lines and tables that have people's text in them."""

from pathlib import Path

import click

from gamenight.cli.options import write_new
from gamenight.display import showable


def say(*lines: str, err: bool = False) -> None:
    click.echo("\n".join(map(showable, lines)), err=err)


def table(rows: list[list[str]]) -> list[str]:
    from gamenight.cli.printing import aligned

    return aligned([[showable(cell) for cell in row] for row in rows])


def print_rows(rows: list[list[str]]) -> None:
    say(*table(rows))


def write(output: Path | None, content: bytes) -> None:
    """To a new file, which it then names, or to standard output."""
    write_new(output, content)
    if output:
        say(f"Written to {output.absolute()}")
