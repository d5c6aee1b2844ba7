"""Options that several commands share."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from gamenight.engine.errors import SetupError
from gamenight.net.addresses import HALL_PORT, NAME_SERVER_PORT, Address

CommandT = TypeVar("CommandT", bound=Callable[..., Any])
Decorator = Callable[[CommandT], CommandT]

PORT = click.IntRange(0, 65535)


def setting(name: str, **details: Any) -> Decorator[Any]:
    """An option that is also read from GAMENIGHT_<OPTION>."""
    variable = "GAMENIGHT_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(name, envvar=variable, **details)


def together(*options: Decorator[Any]) -> Decorator[Any]:
    def decorate(command: CommandT) -> CommandT:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def address_setting(name: str, default_port: int, help: str) -> Decorator[Any]:
    def check(context: click.Context, parameter: click.Parameter, text: str | None) -> str | None:
        try:
            return None if text is None else str(Address.parse(text, default_port))
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return setting(name, metavar="HOST:PORT", callback=check, help=help)


def check_hall_name(context: click.Context, parameter: click.Parameter, name: str) -> str:
    if not re.fullmatch(r"[^\s@:]{1,40}", name) or not name.isprintable():
        raise click.BadParameter("use up to 40 characters, with no space, @ or colon.")
    return name


def data_folder(given: str | None) -> Path:
    import platformdirs

    if given and not given.isprintable():
        raise SetupError("The name of the data folder must be printable text.")
    try:
        folder = (
            Path(given).expanduser() if given else platformdirs.user_data_path("gamenight") / "hall"
        )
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
    except OSError as error:
        raise SetupError(f"Can't write {output or 'that'}: {error.strerror}.") from None


def require_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise SetupError("Playing needs a terminal. To run a hall without one: `gamenight serve`.")


which_hall = together(
    address_setting("--server", HALL_PORT, "The hall. Without it, the LAN is searched."),
    address_setting("--ns", NAME_SERVER_PORT, "Ask this name server, and search no further."),
    setting("--hall-name", metavar="NAME", help="Which hall, where several are found."),
)

player_name = click.option("--name", metavar="NAME", help="Sign in under this name at once.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
data = setting(
    "--data",
    metavar="DIR",
    help="Where all that the hall stores goes.  [default: your data folder]",
)
output = click.option("--output", "-o", type=click.Path(path_type=Path), metavar="FILE",
                      help="A new file.  [default: standard output]")  # fmt: skip
