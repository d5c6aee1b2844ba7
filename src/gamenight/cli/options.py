"""Options that several commands share."""

import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import click

from gamenight.client.locate import HallLocator
from gamenight.engine.errors import SetupError
from gamenight.engine.options import typed_value
from gamenight.files import usual_data_folder
from gamenight.logs import LEVELS
from gamenight.net.addresses import HALL_PORT, NAME_SERVER_PORT, Address

CommandT = TypeVar("CommandT", bound=Callable[..., Any])
Decorator = Callable[[CommandT], CommandT]

PORT = click.IntRange(0, 65535)


def at_home(text: str) -> str:
    """With a leading `~` read, where that home exists."""
    try:
        return str(Path(text).expanduser()) if text.startswith("~") else text
    except RuntimeError:
        return text


class _File(click.Path):
    """A path as typed. In the console no shell has read its `~`, or kept out control codes."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if "\0" in str(value):
            self.fail("that can't be the name of a file.", param, ctx)
        return super().convert(at_home(str(value)), param, ctx)


FILE = _File(path_type=Path)


def setting(name: str, *other_names: str, **details: Any) -> Decorator[Any]:
    """An option that is also read from GAMENIGHT_<OPTION>."""
    variable = "GAMENIGHT_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(name, *other_names, envvar=variable, **details)


def checking(check: Callable[[str], object]) -> Callable[..., object]:
    """An option's callback, from a function that raises `ValueError`."""

    def callback(context: click.Context, parameter: click.Parameter, text: str | None) -> object:
        try:
            return None if text is None else check(text)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return callback


def together(*options: Decorator[Any]) -> Decorator[Any]:
    def decorate(command: CommandT) -> CommandT:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def address_setting(name: str, default_port: int, help: str) -> Decorator[Any]:
    check = checking(lambda text: str(Address.parse(text, default_port)))
    return setting(name, metavar="HOST:PORT", callback=check, help=help)


def named_values(
    context: click.Context, parameter: click.Parameter, given: tuple[str, ...]
) -> dict[str, Any]:
    if not all("=" in text for text in given):
        raise click.BadParameter("write NAME=VALUE, such as pairs=8.")
    return {name: typed_value(value) for name, _, value in (one.partition("=") for one in given)}


def _trust(text: str) -> str:
    from gamenight.client.pins import checked_trust

    return checked_trust(text)


def data_folder(given: str | None) -> Path:
    if given and not given.isprintable():
        raise SetupError("The name of the data folder must be printable text.")
    try:
        folder = Path(given).expanduser() if given else usual_data_folder()
    except RuntimeError:
        raise SetupError(f"The data folder {given} is in a home that does not exist.") from None
    return folder.absolute()


def write_new(output: Path | None, content: bytes) -> None:
    """To a file that does not exist yet, or to standard output."""
    try:
        with click.open_file(output or "-", "xb" if output else "wb") as file:
            file.write(content)
    except BrokenPipeError:
        raise
    except FileExistsError:
        raise SetupError(f"{output} exists already. Give another name.") from None
    except OSError as error:
        raise SetupError(f"Can't write {output or 'that'}: {error.strerror}.") from None


def require_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise SetupError("Playing needs a terminal. To run a hall without one: `gamenight serve`.")


trust = setting("--trust", metavar="FINGERPRINT", callback=checking(_trust),
                help="Take only this certificate, and pin it. `plain` unpins.")  # fmt: skip


def which_hall(command: Callable[..., Any]) -> Callable[..., Any]:
    """Gives the command `where`."""

    @wraps(command)
    def with_where(**given: Any) -> Any:
        return command(
            where=HallLocator(*(given.pop(name) for name in HallLocator._fields)), **given
        )

    decorated: Callable[..., Any] = together(
        address_setting("--server", HALL_PORT, "The hall. Without it, the LAN is searched."),
        address_setting("--ns", NAME_SERVER_PORT, "Ask this name server, and search no further."),
        setting("--hall-name", metavar="NAME", help="Which hall, where several are found."),
        setting("--hall-password", metavar="TEXT", help="For a hall that has one."),
        trust,
    )(with_where)
    return decorated


def logging_to(usual: str) -> Decorator[Any]:
    return together(
        setting("--log-file", type=click.Path(dir_okay=False), metavar="FILE",
                help=f"It rotates.  [default: {usual}]"),
        setting("--log-level", type=click.Choice(LEVELS, case_sensitive=False), default="info",
                show_default=True),
    )  # fmt: skip


player_name = click.option("--name", metavar="NAME", help="Sign in under this name at once.")
name_in_words = click.argument(
    "name", nargs=-1, required=True, callback=lambda _, __, words: " ".join(words)
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
data = setting(
    "--data",
    type=click.Path(),
    metavar="DIR",
    help="Where all that the hall stores goes.  [default: your data folder]",
)
output = click.option("--output", "-o", type=FILE, metavar="FILE",
                      help="A new file.  [default: standard output]")  # fmt: skip
