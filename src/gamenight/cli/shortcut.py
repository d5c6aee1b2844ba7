"""`gamenight shortcut`: an icon for `gamenight open`, with the options that it is given."""

import sys
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from gamenight.cli import icons
from gamenight.cli.hall_options import every_option, settings_from
from gamenight.cli.host_connection import NO_PAGE
from gamenight.cli.options import at_home
from gamenight.engine.errors import SetupError
from gamenight.server.settings import is_a_path

_SECRETS = ("host_key", "hall_password", "oidc_client_secret", "smtp_password")


@click.command()
@every_option
@click.pass_context
def shortcut(context: click.Context, /, **given: Any) -> None:
    """Put an icon on your desktop that runs `open` with these options. It replaces an earlier one.

    Passwords and keys belong in a --settings file.
    """
    if not settings_from(given).http:
        raise SetupError(NO_PAGE)
    words = [word for option in context.command.params for word in _words_for(option, context)]
    # -P keeps the working folder's files from standing in for installed modules.
    command = [sys.executable, "-P", "-m", "gamenight", "open", *words]
    if not "".join(command).isprintable():
        raise SetupError("An icon can hold only printable text.")
    try:
        click.echo(f"Double-click {icons.put_on_desktop(command)} to open your hall.")
    except OSError as error:
        desktop = icons.desktop_folder()
        raise SetupError(f"Can't put an icon in {desktop}: {error.strerror}.") from None


def _words_for(option: click.Parameter, context: click.Context) -> list[str]:
    """An icon has neither this environment nor this working folder. It reads --settings anew."""
    name, flag = str(option.name), option.opts[0]
    value = (context.meta | context.params).get(name)
    stated = (ParameterSource.COMMANDLINE, ParameterSource.ENVIRONMENT)
    if context.get_parameter_source(name) not in stated or value is None or value is False:
        return []
    if name in _SECRETS:
        raise SetupError(f"Others could read {flag} in an icon. Put it in a --settings file.")
    if value is True:
        return [flag]
    words = []
    for text in map(str, value if option.multiple else [value]):
        is_path = isinstance(option.type, click.Path) or (name == "load" and is_a_path(text))
        words += [flag, str(Path(at_home(text)).absolute()) if is_path else text]
    return words
