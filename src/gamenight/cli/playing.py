"""`play`, `lobby` and `scores`."""

import json
import math
import sys
from contextlib import suppress
from typing import Any

import click

from gamenight.cli import options


@click.command()
@options.which_hall
@options.player_name
@click.option("--table", metavar="CODE", help="Go straight to this table.")
def play(
    server: str | None, ns: str | None, hall_name: str | None, name: str | None, table: str | None
) -> None:
    """Play in a hall. With no address, it finds the halls on the LAN."""
    from gamenight.tui import launch

    halls = launch.reach(server, ns, hall_name)
    options.require_terminal()
    launch.play(halls, name, table)


@click.command()
@options.which_hall
@click.option("--watch", is_flag=True, help="Keep showing it as it changes, for a wall screen.")
@options.as_json
def lobby(
    server: str | None, ns: str | None, hall_name: str | None, watch: bool, as_json: bool
) -> None:
    """Show the lobby, with everyone's readiness."""
    if watch and not as_json and sys.stdout.isatty():
        from gamenight.tui import launch

        launch.show_wall(launch.reach(server, ns, hall_name))
        return
    from gamenight.cli import printing
    from gamenight.client import connect

    with connect(server, ns=ns, hall_name=hall_name, patience=math.inf if watch else 0) as hall:
        info, seq = hall.info(), 0
        while seq == 0 or watch:
            seen = hall.lobby(since=seq, wait=30)
            if seen.seq != seq:
                click.echo(printing.as_json(seen) if as_json else printing.lobby(info, seen))
            seq = seen.seq


def _board_options(
    context: click.Context, parameter: click.Parameter, given: tuple[str, ...]
) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name, equals, value in (text.partition("=") for text in given):
        if not equals:
            raise click.BadParameter("write NAME=VALUE, such as pairs=8.")
        values[name] = value
        with suppress(ValueError):
            values[name] = json.loads(value)
    return values


@click.command()
@click.argument("game")
@options.which_hall
@click.option("--week", is_flag=True, help="This week only.")
@click.option("--option", "board", multiple=True, metavar="NAME=VALUE", callback=_board_options,
              help="Keep to one size or level, such as pairs=8.")  # fmt: skip
@click.option("--limit", type=click.IntRange(1), metavar="N",
              help="Rows in each list.  [default: 10; in JSON 1,000]")  # fmt: skip
@options.as_json
def scores(
    game: str,
    server: str | None,
    ns: str | None,
    hall_name: str | None,
    week: bool,
    board: dict[str, Any],
    limit: int | None,
    as_json: bool,
) -> None:
    """Show the leaderboards of GAME, such as wordmatch or pairs."""
    from gamenight.cli import printing
    from gamenight.client import connect

    with connect(server, ns=ns, hall_name=hall_name, patience=0) as hall:
        show = printing.scores_json if as_json else printing.scores
        click.echo(show(hall, game, "week" if week else "all", board, limit))
