"""The host's commands as they are typed, in the console and after `gamenight admin`."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import msgspec

from gamenight import display, messages
from gamenight.cli import options
from gamenight.cli.class_commands import classes
from gamenight.cli.contest_commands import contest
from gamenight.cli.host_connection import NO_PAGE, HostConnection
from gamenight.cli.output import print_rows, say, write
from gamenight.display import counted
from gamenight.engine.errors import SetupError
from gamenight.server.settings import load_command

_game_options = click.option("--option", "given", multiple=True, metavar="NAME=VALUE",
                             callback=options.named_values, help="Such as pairs=8.")  # fmt: skip


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
def commands() -> None:
    """Put a name that has a space in double quotes."""


commands.add_command(contest)
commands.add_command(classes)


def command(name: str | None = None) -> Callable[[Callable[..., None]], click.Command]:
    return lambda function: commands.command(name)(click.pass_obj(function))


def _company(table: dict[str, Any]) -> str:
    return ", ".join(seat["name"] for seat in table["seats"]) or "nobody"


@command()
@options.as_json
def status(hall: HostConnection, as_json: bool) -> None:
    """How the hall is doing. It fails if the hall can't save."""
    now = hall("status")
    say(
        json.dumps(now)
        if as_json
        else f"{now['name']}: {now['online']} of {counted(now['players'], 'player')} online, "
        f"{counted(now['playing'], 'game')} in play and {now['waiting']} waiting. "
        f"Chat is {'on' if now['chat'] else 'off'}. On offer: {', '.join(now['games'])}."
    )
    if now["trouble"]:
        raise SetupError(now["trouble"])


@command()
def link(hall: HostConnection) -> None:
    """Print a link to the host's page, for any device. It works once."""
    if not (url := hall.reached.info().url):
        raise SetupError(NO_PAGE)
    say(url.rstrip("/") + hall("link"))


@command("sign-out-browsers")
def sign_out_browsers(hall: HostConnection) -> None:
    """Shut every browser out of the host's page, and end the links to it."""
    hall("sign_out_browsers")
    say("No browser is signed in as the host now. `link` lets one in again.")


@command()
@click.argument("game", default="scrabble")
@_game_options
@click.option("--seats", type=int, metavar="N", help="At most this many.")
@click.option("--turn-seconds", type=int, metavar="N", help="A clock for each turn.")
@options.as_json
def new(
    hall: HostConnection,
    game: str,
    given: dict[str, Any],
    seats: int | None,
    turn_seconds: int | None,
    as_json: bool,
) -> None:
    """Open an empty table that waits for your start. GAME is scrabble unless it is named."""
    table = hall("new", game=game, options=given, max_seats=seats, turn_seconds=turn_seconds)
    code = table["id"]
    say(json.dumps(table) if as_json else f"Table {code} is open. `start {code}` begins it.")


@command()
@click.argument("table")
@click.argument("word", required=False)
@click.argument("lang", required=False)
def start(hall: HostConnection, table: str, word: str | None, lang: str | None) -> None:
    """Start a table, whoever is ready. `all` is every table of yours.

    WORD is Scrabble's opening word, or - for any, and LANG its language.
    """
    if table.lower() == "all" and word:
        raise click.UsageError("`start all` takes no word.")
    started = (
        hall("start_all")
        if table.lower() == "all"
        else [hall("start", table=table, word=None if word == "-" else word, lang=lang)]
    )
    for one in started:
        say(f"Table {one['id']} has started, with {_company(one)}.")


@command()
@click.argument("table", metavar="TABLE|FILE")
def load(hall: HostConnection, table: str) -> None:
    """Put a dormant table, or a record file's, in the lobby."""
    name, arguments = load_command(options.at_home(table))
    loaded = hall(name, **arguments)
    say(f"Table {loaded['id']} is in the lobby, for {_company(loaded)}.")


@command()
@click.argument("table")
@options.output
def record(hall: HostConnection, table: str, output: Path | None) -> None:
    """Write a game's record. Of a game in play, it holds the secrets."""
    write(output, json.dumps(hall("record", table=table)).encode() + b"\n")


@command()
@click.argument("table")
@click.option("--force", is_flag=True, help="Even if its game is in play.")
def close(hall: HostConnection, table: str, force: bool) -> None:
    """Throw an unfinished table away."""
    hall("close", table=table, force=force)
    say("That table has gone.")


@command()
@options.as_json
def tables(hall: HostConnection, as_json: bool) -> None:
    """List every unfinished table, private and dormant too."""
    found = hall("tables")
    if as_json or not found:
        say(json.dumps(found) if as_json else "No tables are open.")
        return
    rows = [["Code", "Game", "State", "Opened", "Players"]]
    for one in found:
        state = display.table_state(msgspec.convert(one, messages.Table))
        state += ", private" if one["private"] else "" if one["in_lobby"] else ", dormant"
        rows.append([one["id"], one["game"], state, one["created"][:10], _company(one)])
    print_rows(rows)


@command()
@click.argument("size", type=click.IntRange(1))
@click.option("--game", default="wordmatch", show_default=True, metavar="GAME")
@click.option("--deck", metavar="NAME", help="For Word Match or Word Race.")
@_game_options
@click.option("--without", multiple=True, metavar="NAME", help="Someone to leave out, such as you.")
@click.option("--interrupt", is_flag=True, help="Also those in a game with others, which ends.")
@click.option("--wait", is_flag=True, help="Leave the start to `start all`.")
def seat(
    hall: HostConnection, size: int, deck: str | None, given: dict[str, Any], wait: bool, **how: Any
) -> None:
    """Seat everyone online at tables of SIZE, and start them."""
    given |= {"deck": deck} if deck else {}
    seated = hall("seat", size=size, options=given, start=not wait, **how)
    print_rows([[table["id"], _company(table)] for table in seated["tables"]])
    say("`start all` begins them." if wait else "They have started.")
    if closed := seated.get("closed"):
        say(f"Closed, with no scores: {', '.join(closed)}.")
    if seated["busy"]:
        say(f"Left at their games, for want of --interrupt: {', '.join(seated['busy'])}.")


@command()
@options.as_json
def players(hall: HostConnection, as_json: bool) -> None:
    """List everyone who has a name here."""
    found = hall("players")
    if as_json or not found:
        say(json.dumps(found) if as_json else "Nobody has joined yet.")
        return
    rows = [["", "Name", "Tables", "Notes"]]
    for one in sorted(found, key=lambda one: not one["online"]):
        notes = [one["status"]] * (one["status"] != "active") + ["muted"] * one["muted"]
        notes += ["has a password"] * one["has_password"]
        mark = display.presence_mark(one["online"])
        rows.append([mark, one["name"], " ".join(one["tables"]), ", ".join(notes)])
    print_rows(rows)


def _about_a_player(name: str, help: str, done: str, remote: str, **more: bool) -> None:
    def run(hall: HostConnection, name: str) -> None:
        hall(remote, name=name, **more)
        say(f"{name} {done}.")

    run.__doc__ = help
    command(name)(options.name_in_words(run))


_about_a_player("disconnect", "Send a player back to the first screen. Their games wait.",
                "is disconnected", "disconnect")  # fmt: skip
_about_a_player("mute", "Keep a player from chatting.", "is muted", "mute")
_about_a_player("unmute", "Let a player chat again.", "may chat", "mute", muted=False)
_about_a_player("ban", "Shut a name out.", "is banned", "ban")
_about_a_player("unban", "Let a name in again.", "may come in", "ban", banned=False)


@command()
@click.argument("name")
@click.argument("new_name")
def rename(hall: HostConnection, name: str, new_name: str) -> None:
    """Change a player's name, in past games too."""
    hall("rename", name=name, new_name=new_name)
    say(f"{name} is now {new_name}.")


@command("reset-password")
@options.name_in_words
def reset_password(hall: HostConnection, name: str) -> None:
    """Make a code for a player who is locked out. It signs them out, and drops their password."""
    reset = hall("reset_password", name=name)
    say(
        f"{reset['name']} types their name, and then {reset['code']} as the password. "
        f"It works once, within {reset['seconds'] // 3600} hours."
    )


@command()
@options.name_in_words
@click.option("--limit", type=click.IntRange(1), default=20, show_default=True, metavar="N")
def scores(hall: HostConnection, name: str, limit: int) -> None:
    """List a player's latest scores, with the tables by which `strike` knows them."""
    rows = [["Table", "Date", "Game", "Result", ""]]
    for one in hall("scores", name=name, limit=limit):
        rows.append([one["table"], one["date"][:16].replace("T", " "), one["game"], one["result"]])
        rows[-1].append("struck" if one["struck"] else "")
    print_rows(rows) if rows[1:] else say(f"{name} has no scores.")


@command()
@click.argument("table")
@click.argument("name", nargs=-1, callback=lambda _, __, words: " ".join(words) or None)
@click.option("--undo", is_flag=True, help="Put back what was struck.")
def strike(hall: HostConnection, table: str, name: str | None, undo: bool) -> None:
    """Take a finished game's scores, or only NAME's, off every list and rating."""
    names = ", ".join(hall("strike", table=table, name=name, undo=undo))
    say(f"Put back for {names}." if undo else f"Struck for {names}. --undo puts it back.")


@command()
@click.argument("text", nargs=-1, type=click.UNPROCESSED)
def announce(hall: HostConnection, text: tuple[str, ...]) -> None:
    """Show a message on every screen. With no TEXT, take it down."""
    hall("announce", text=" ".join(text))
    say("It is on every screen." if any(text) else "The announcement is down.")


announce.context_settings = {"ignore_unknown_options": True}


@command()
@click.argument("state", type=click.Choice(["on", "off"], case_sensitive=False))
def chat(hall: HostConnection, state: str) -> None:
    """Switch chat on or off, for everyone."""
    hall("chat", on=state == "on")
    say(f"Chat is {state}.")


@command()
@click.argument("games", nargs=-1, required=True)
def offer(hall: HostConnection, games: tuple[str, ...]) -> None:
    """Offer only these GAMES, or `all`. Games in play go on."""
    named = " ".join(games).lower().replace(",", " ").split()
    say(f"On offer: {', '.join(hall('offer', games=[] if named == ['all'] else named))}.")


@command()
@click.argument("sheet", type=click.Choice(["scores", "words"]))
@options.output
@click.option("--semicolons", is_flag=True, help="For an Excel that writes 1,5 for one and a half.")
def export(hall: HostConnection, sheet: str, output: Path | None, semicolons: bool) -> None:
    """Write all scores, or each player's hardest words, as CSV."""
    if output is None and sys.stdout.isatty():
        raise click.UsageError(f"Name a file for it, as in: export {sheet} -o {sheet}.csv")
    write(output, hall("export", sheet=sheet, semicolons=semicolons).encode())


@command()
@click.argument("file", required=False, type=options.FILE)
def backup(hall: HostConnection, file: Path | None) -> None:
    """Zip the data folder, while people play on.

    FILE is on the hall's machine. Without it, the zip goes into the data folder's backups/.
    """
    say(f"Backed up to {hall('backup', path=file and str(file.absolute()))}")


@command()
@click.argument("words", metavar="[PASSWORD]", nargs=-1)
@click.option("--off", is_flag=True, help="Let anyone in.")
def password(hall: HostConnection, words: tuple[str, ...], off: bool) -> None:
    """Set the hall's password. Those who are signed in stay so."""
    text = " ".join(words).strip()
    if off == bool(text):
        raise click.UsageError("Give either a password or --off.")
    hall("password", password=text)
    say("The hall has no password." if off else "Newcomers need that password from now on.")


@command()
def stop(hall: HostConnection) -> None:
    """Close the hall. Games in play go on when it is next opened."""
    hall("stop")
    say("The hall is closing.")


@command("test-mail")
@click.argument("address")
def test_mail(hall: HostConnection, address: str) -> None:
    """Send one mail, to try the settings."""
    server = hall("test_mail", to=address)
    say(f"{server} has taken it." if server else "It is in mail/ in the data folder: no --smtp.")
