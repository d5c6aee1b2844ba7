"""`class`, the host's commands for classes: pupils, cards, lessons, assignments and reports."""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from datetime import datetime
from math import ceil
from pathlib import Path
from typing import IO, Any

import click

from gamenight.cli import class_printing, options
from gamenight.cli.host_connection import NO_PAGE, HostConnection
from gamenight.cli.output import print_rows, say, write
from gamenight.display import counted
from gamenight.engine.errors import SetupError
from gamenight.messages import Contest

_LARGEST_KB = 180  # In Base64 it fills a call.
_WORDS_A_MINUTE = 5
_DAY = click.DateTime(["%Y-%m-%d", "%d.%m.%Y", "%Y/%m/%d"])

_class = click.argument("class_name", metavar="CLASS")


def _day(name: str, help: str) -> options.Decorator[Any]:
    def as_text(context: click.Context, parameter: click.Parameter, day: datetime | None) -> object:
        return day and day.date().isoformat()

    return click.option(name, type=_DAY, metavar="DATE", callback=as_text, help=help)


_which_answers = options.together(
    _class,
    click.option("--deck", metavar="DECK", help="[default: the one last played]"),
    _day("--since", "The first day, such as 2027-01-31."),
    _day("--until", "The last day."),
    click.option("--lesson", is_flag=True, help="Only since the class's lesson began."),
)


@click.group("class", invoke_without_command=True)
@click.pass_context
def classes(context: click.Context) -> None:
    """Keep classes of pupils, set them decks, and see who needs help."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def command(name: str | None = None) -> Callable[[Callable[..., None]], click.Command]:
    return lambda function: classes.command(name)(click.pass_obj(function))


def _columns(text: str) -> list[int]:
    numbers = text.replace(",", " ").split()
    if not (0 < len(numbers) <= 2 and all(one.isdecimal() and int(one) for one in numbers)):
        raise ValueError("give one column's number, or two such as 3,2.")
    return list(map(int, numbers))


def _print_codes(cards: list[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps([{"name": one["name"], "code": one["code"]} for one in cards]))
    else:
        print_rows([["Name", "Code"], *([one["name"], one["code"]] for one in cards)])


def _checked_name(output: Path, ending: str) -> Path:
    if output.suffix.lower() != ending:
        raise click.UsageError(f"Give the file a name that ends in {ending}.")
    return output


@command()
@_class
@click.argument("file", type=click.File("rb"))
@click.option("--initials", is_flag=True, help="Keep only the first letter of each surname.")
@click.option("--columns", metavar="N[,N]", callback=options.checking(_columns),
              help="That of the names, or those of the first names and the surnames.")  # fmt: skip
@click.option("--sheet", metavar="NAME", help="Of a workbook that has several.")
@click.option(
    "--without", type=click.IntRange(1), multiple=True, metavar="LINE", help="Leave it out."
)
@click.option("--preview", is_flag=True, help="Show the names, and add nobody.")
@options.as_json
def add(
    hall: HostConnection, file: IO[bytes], columns: list[int] | None, as_json: bool, **given: Any
) -> None:
    """Make a class, or add to it, from a list of names: text, CSV or .xlsx. - is standard input.

    Someone whom the class has already is not added again.
    """
    if len(content := file.read((_LARGEST_KB << 10) + 1)) > _LARGEST_KB << 10:
        raise SetupError(f"That file is over {_LARGEST_KB} KB. Copy its names into a smaller one.")
    made = hall("add_pupils", file=b64encode(content).decode(), columns=columns or [], **given)
    if as_json:
        _print_codes(made["pupils"], as_json)
    else:
        print_rows(class_printing.added(made["pupils"]))
    for one in made["left_out"]:
        say(f"Line {one['line']} is left out: {one['text']}", err=True)
    if not all(one["is_new"] for one in made["pupils"]):
        say("Some were in the class already. To add a namesake, give an initial too.", err=True)


@command()
@_class
@options.as_json
def here(hall: HostConnection, class_name: str, as_json: bool) -> None:
    """Make a class, or add to it, of those who are here now and in no other."""
    taken = {one["name"] for other in hall("classes") for one in other["pupils"]}
    people = [one["name"] for one in hall("room")["people"] if one["online"] and not one["is_host"]]
    if not (names := [name for name in people if name not in taken]):
        raise SetupError("Nobody is here who is not in a class. `class move` moves a pupil.")
    _print_codes(hall("enrol", class_name=class_name, names=names), as_json)


@command("list")
@click.argument("class_name", metavar="[CLASS]", required=False)
@options.as_json
def list_classes(hall: HostConnection, class_name: str | None, as_json: bool) -> None:
    """List the classes, or who of one is here and what it has been set."""
    found = hall("classes", class_name=class_name)
    if as_json:
        click.echo(json.dumps(found))
    elif class_name:
        say(*class_printing.roll(found[0]))
    elif found:
        print_rows(class_printing.classes(found))
    else:
        say("There are no classes. `class add` makes one.")


@command()
@_class
@click.option("--output", "-o", type=options.FILE, metavar="FILE.html",
              help="Write a sheet of cards, to print from a browser.")  # fmt: skip
@options.as_json
def cards(hall: HostConnection, class_name: str, output: Path | None, as_json: bool) -> None:
    """Show each pupil's code."""
    found = hall("cards", class_name=class_name)
    if output is None:
        _print_codes(found, as_json)
    elif url := hall.reached.info().url:
        name, password = hall("classes", class_name=class_name)[0]["name"], hall("room")["password"]
        sheet = class_printing.sheet_of_cards(name, found, url.rstrip("/"), password)
        write(_checked_name(output, ".html"), sheet.encode())
    else:
        raise SetupError(NO_PAGE)


@command("new-code")
@options.name_in_words
@options.as_json
def new_code(hall: HostConnection, name: str, as_json: bool) -> None:
    """Give a pupil a new code. They are signed out, and lose the old one and any password."""
    _print_codes([hall("new_card", name=name)], as_json)


@command()
@_class
@options.name_in_words
def move(hall: HostConnection, class_name: str, name: str) -> None:
    """Move a pupil, or any player, into CLASS. They keep their code and their figures."""
    hall("classes", class_name=class_name)  # A slip in its name must not make a new class.
    _print_codes(hall("enrol", class_name=class_name, names=[name]), as_json=False)


@command()
@options.name_in_words
def release(hall: HostConnection, name: str) -> None:
    """Take a pupil out of their class. They keep their account, but lose their code."""
    hall("release_pupil", name=name)
    say(f"{name} is in no class now.")


@command()
@options.name_in_words
@click.option("--force", is_flag=True, help="It can't be undone.")
def erase(hall: HostConnection, name: str, force: bool) -> None:
    """Delete a pupil's account, with all their data."""
    if not force:
        raise SetupError(f"That erases {name}'s account and answers for good. Add --force.")
    hall("erase_pupil", name=name)
    say(f"{name} has been erased. Backups and logs are as they were.")


@command()
@_class
@click.option("--only", is_flag=True, help="Let nobody else in until it ends.")
def start(hall: HostConnection, class_name: str, only: bool) -> None:
    """Start a lesson, and show who is missing."""
    say(*class_printing.roll(hall("start_lesson", class_name=class_name, only=only)))


@command()
def end(hall: HostConnection) -> None:
    """End the lesson, and let everyone in again."""
    found = hall("lesson")
    hall("end_lesson")
    say(f"The lesson of {found['name']} has ended." if found else "No lesson is on.")


@command()
@_class
@click.option("--deck", metavar="DECK", required=True)
@_day("--due", "Such as 2027-01-31.")
def assign(hall: HostConnection, class_name: str, deck: str, due: str | None) -> None:
    """Set a deck to be learned, or change its date."""
    made = hall("assign", class_name=class_name, deck=deck, due=due)
    say(f"{class_name} is to learn {class_printing.assignment(made)}.")


@command()
@_class
@click.option("--deck", metavar="DECK", required=True)
def unassign(hall: HostConnection, class_name: str, deck: str) -> None:
    """Take an assignment away. The answers stay."""
    hall("unassign", class_name=class_name, deck=deck)
    say(f"{class_name} no longer has to learn {deck}.")


@command()
@_which_answers
@click.option("--output", "-o", type=options.FILE, metavar="FILE.xlsx", help="Write a workbook.")
@options.as_json
def report(hall: HostConnection, output: Path | None, as_json: bool, **which: Any) -> None:
    """Show who is struggling with which words."""
    if output:
        write(_checked_name(output, ".xlsx"), b64decode(hall("report_workbook", **which)))
    elif as_json:
        click.echo(json.dumps(hall("class_report", **which)))
    else:
        say(*class_printing.report(hall("class_report", **which)))


@command()
@_which_answers
def hardest(hall: HostConnection, **which: Any) -> None:
    """Make a round of the class's hardest words, for all who are here."""
    found = hall("class_report", limit=0, **which)
    if not (numbers := [str(word["number"]) for word in found["hardest"]]):
        raise SetupError(f"{found['class_name']} has missed no word of {found['deck']}.")
    words = {"deck": found["deck"], "cards": ",".join(numbers), "words": len(numbers), "seconds": 0}
    minutes = max(2, ceil(len(numbers) / _WORDS_A_MINUTE))
    race = {"game": "wordrace", "options": words, "table_size": 1, "minutes": minutes}
    with hall.own_player() as me:
        me.typed("create_contest", Contest, title="Hardest words", rounds=[race], everyone=True)
    say(f"A round of {counted(len(numbers), 'word')} is ready. `contest start` starts it.")


@command()
@_class
@click.argument("file", metavar="FILE.xlsx", type=options.FILE)
def export(hall: HostConnection, class_name: str, file: Path) -> None:
    """Write all of a class's figures, for every deck."""
    write(_checked_name(file, ".xlsx"), b64decode(hall("class_workbook", class_name=class_name)))


@command()
@_class
@click.argument("new_name")
def rename(hall: HostConnection, class_name: str, new_name: str) -> None:
    """Give a class another name, as at the start of a school year."""
    say(f"{class_name} is now {hall('rename_class', class_name=class_name, new_name=new_name)}.")


@command()
@_class
@click.option("--undo", is_flag=True, help="Bring it back.")
def archive(hall: HostConnection, class_name: str, undo: bool) -> None:
    """Put a class away. Its pupils can't come in, and nothing of theirs is lost."""
    hall("archive_class", class_name=class_name, archived=not undo)
    say(f"{class_name} is {'back' if undo else 'archived'}.")


@command()
@_class
@click.option("--force", is_flag=True, help="It can't be undone.")
def delete(hall: HostConnection, class_name: str, force: bool) -> None:
    """Delete a class, with its pupils' accounts and all their data."""
    [found] = hall("classes", class_name=class_name)
    accounts = counted(len(found["pupils"]), "account")
    if found["pupils"] and not force:
        raise SetupError(
            f"That erases {accounts} for good. `class export` first, then add --force."
        )
    hall("delete_class", class_name=class_name)
    say(f"{found['name']} is deleted, with {accounts}. Backups and logs are as they were.")
