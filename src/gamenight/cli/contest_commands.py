"""`contest`, the host's commands that run one. They act as the host's own player."""

import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from gamenight import display
from gamenight.cli import options, printing
from gamenight.cli.contest_rounds import read_rounds
from gamenight.cli.host_connection import HostConnection
from gamenight.cli.output import write
from gamenight.client import Player
from gamenight.display import showable
from gamenight.engine.errors import SetupError
from gamenight.messages import Contest, ListedContest

_rounds = click.argument("rounds", nargs=-1, required=True, callback=read_rounds,
                         metavar="GAME [NAME=VALUE]...")  # fmt: skip
_which = click.option("--contest", "code", metavar="CODE", help="[default: the newest unfinished]")


@click.group(invoke_without_command=True)
@click.pass_context
def contest(context: click.Context) -> None:
    """Run a contest: rounds of any games, with points that add up."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def _newest(me: Player, or_finished: bool) -> str:
    found = me.lobby().contests
    if or_finished and not found:
        found = me.typed("contests", list[ListedContest], limit=1)
    if not found:
        raise SetupError("No contest is open. `contest new` makes one, and --contest names one.")
    return found[0].id


def _print(me: Player, shown: Contest, as_json: bool) -> None:
    click.echo(printing.as_json(shown) if as_json else printing.contest(me.info(), shown))


def _on_a_contest(
    name: str | None = None, or_finished: bool = False
) -> Callable[[Callable[..., Contest]], click.Command]:
    """Makes a command of a function that takes the host and a code, and prints what it returns."""

    def decorate(act: Callable[..., Contest]) -> click.Command:
        @click.pass_obj
        @wraps(act)
        def run(hall: HostConnection, /, code: str | None, as_json: bool, **given: Any) -> None:
            with hall.own_player() as me:
                _print(me, act(me, code or _newest(me, or_finished), **given), as_json)

        return contest.command(name)(_which(options.as_json(run)))

    return decorate


@contest.command()
@click.argument("title")
@_rounds
@click.option("--format", type=click.Choice(["swiss", "round-robin", "knockout"]), default="swiss",
              show_default=True)  # fmt: skip
@click.option("--everyone", is_flag=True, help="All who are in the hall take part, unasked.")
@click.option("--deck", metavar="NAME", help="For each round that takes a deck and names none.")
@options.as_json
@click.pass_obj
def new(
    hall: HostConnection,
    title: str,
    rounds: list[dict[str, Any]],
    format: str,
    everyone: bool,
    deck: str | None,
    as_json: bool,
) -> None:
    """Make a contest, with a round for each GAME.

    After a game may come its options, and seats=N (1 is a race of the whole room), minutes=N,
    turn-seconds=N and times=N. For example:

    \b
    contest new "Unit 4" wordrace seats=1 minutes=5 wordmatch seats=3 pairs=8
    """
    with hall.own_player() as me:
        with_decks = {game.id for game in me.info().every_game if "deck" in game.options}
        for one in rounds:
            if deck and one["game"] in with_decks:
                one["options"].setdefault("deck", deck)
        how = {"format": format.replace("-", "_"), "everyone": everyone}
        _print(me, me.typed("create_contest", Contest, title=title, rounds=rounds, **how), as_json)


@contest.command("list")
@click.option("--offset", type=click.IntRange(0), default=0, metavar="N", help="Skip the newest N.")
@options.as_json
@click.pass_obj
def list_contests(hall: HostConnection, offset: int, as_json: bool) -> None:
    """List the newest 50, finished ones too."""
    with hall.own_player() as me:
        found = me.typed("contests", list[ListedContest], offset=offset)
    if as_json or not found:
        click.echo(printing.as_json(found) if as_json else "There are no contests.")
    else:
        click.echo("\n".join(printing.aligned(display.contest_rows(found))))


@_on_a_contest(or_finished=True)
def show(me: Player, code: str) -> Contest:
    """Show the tables in play, the standings and what is to come."""
    return me.contest(code)


@_on_a_contest()
def start(me: Player, code: str) -> Contest:
    """Seat everyone, and start the next round."""
    return me.start_round(code)


@_on_a_contest()
def end(me: Player, code: str) -> Contest:
    """End the round. Its games are scored as they stand."""
    return me.end_round(code)


@_on_a_contest("add-round", or_finished=True)
@_rounds
def add_round(me: Player, code: str, rounds: list[dict[str, Any]]) -> Contest:
    """Add a last round, typed as for `new`."""
    if len(rounds) > 1:
        raise click.UsageError("Add one round at a time.")
    return me.typed("add_round", Contest, contest=code, round=rounds[0])


@_on_a_contest(or_finished=True)
@click.argument("places", nargs=-1, required=True, metavar="NAME=PLACE...")
@click.option("--round", "number", type=click.IntRange(1), metavar="N", help="[default: latest]")
def correct(me: Player, code: str, places: tuple[str, ...], number: int | None) -> Contest:
    """Give players other places at their tables. Equal places are a draw."""
    split = [one.rpartition("=") for one in places]
    if not all(name and place.isdecimal() and len(place) < 5 for name, _, place in split):
        raise click.UsageError("Write each place as NAME=PLACE, such as: ana=1 ben=2.")
    given = {name: int(place) for name, _, place in split}
    return me.typed("correct_result", Contest, contest=code, places=given, number=number)


@_on_a_contest()
@options.name_in_words
def add(me: Player, code: str, name: str) -> Contest:
    """Bring a player in, or take one back."""
    return me.typed("add_to_contest", Contest, contest=code, name=name)


@_on_a_contest()
@options.name_in_words
def remove(me: Player, code: str, name: str) -> Contest:
    """Take a player off the standings, and keep them out."""
    return me.typed("remove_from_contest", Contest, contest=code, name=name)


@_on_a_contest(or_finished=True)
@click.argument("places", type=click.IntRange(0))
def top(me: Player, code: str, places: int) -> Contest:
    """Have the wall and players' screens show only so many PLACES. 0 is all."""
    return me.typed("change_contest", Contest, contest=code, top=places)


@_on_a_contest(or_finished=True)
@click.argument("table", default="")
def wall(me: Player, code: str, table: str) -> Contest:
    """Show TABLE large on the wall. With no TABLE, show them all again."""
    return me.typed("change_contest", Contest, contest=code, shown_table=table)


@_on_a_contest()
def finish(me: Player, code: str) -> Contest:
    """Stop early, and make the standings final."""
    return me.typed("finish_contest", Contest, contest=code)


@contest.command()
@_which
@click.option("--force", is_flag=True, help="Even if it has begun.")
@click.pass_obj
def cancel(hall: HostConnection, code: str | None, force: bool) -> None:
    """Throw a contest away, with its standings."""
    with hall.own_player() as me:
        found = me.contest(code or _newest(me, or_finished=False))
        if found.round and not force:
            raise SetupError(f"{found.title} has begun. --force throws its standings away.")
        me.call("cancel_contest", contest=found.id)
    click.echo(showable(f"{found.title} has been thrown away."))


@contest.command()
@_which
@options.output
@click.option("--semicolons", is_flag=True, help="For an Excel that writes 1,5 for one and a half.")
@click.pass_obj
def csv(hall: HostConnection, code: str | None, output: Path | None, semicolons: bool) -> None:
    """Write the standings, with each round's points, for a spreadsheet."""
    if output is None and sys.stdout.isatty():
        raise click.UsageError("Name a file for it, as in: contest csv -o standings.csv")
    with hall.own_player() as me:
        code = code or _newest(me, or_finished=True)
        text = me.typed("contest_csv", str, contest=code, semicolons=semicolons)
    write(output, text.encode())
