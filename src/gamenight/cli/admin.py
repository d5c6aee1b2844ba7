"""`gamenight admin`: the host's commands, with the options that say which hall."""

import copy
import sys
from collections.abc import Callable
from typing import Any

import click
from click.core import ParameterSource

from gamenight.cli import console, hall_options, options
from gamenight.cli.host_commands import commands
from gamenight.cli.host_connection import HostConnection
from gamenight.net.addresses import HALL_PORT


def _remember(context: click.Context, parameter: click.Parameter, value: Any) -> None:
    line = context.ensure_object(HostConnection)
    from_elsewhere = (
        context.get_parameter_source(str(parameter.name)) != ParameterSource.COMMANDLINE
    )
    if value and not (from_elsewhere and getattr(line, str(parameter.name))):
        setattr(line, str(parameter.name), value)


def _reaching() -> list[click.Parameter]:
    """The options that say which hall. They may stand before the command or after it."""
    which = options.together(
        hall_options.settings_file,
        options.data,
        options.address_setting("--server", HALL_PORT, "A hall elsewhere, which needs --host-key."),
        hall_options.host_key,
        options.trust,
    )
    parameters = click.command("admin")(which(lambda: None)).params
    for parameter in parameters[1:]:
        parameter.expose_value, parameter.callback = False, _then_remember(parameter.callback)
    return parameters


def _then_remember(check: Callable[..., Any] | None) -> Callable[..., None]:
    def callback(context: click.Context, parameter: click.Parameter, value: Any) -> None:
        _remember(context, parameter, check(context, parameter, value) if check else value)

    return callback


@click.group(invoke_without_command=True, params=_reaching())
@click.pass_context
def admin(context: click.Context) -> None:
    """The host's commands, for a running hall. With no command, a console."""
    if context.invoked_subcommand is None:
        if not sys.stdin.isatty():
            raise click.exceptions.NoArgsIsHelpError(context)
        context.obj("status")
        console.converse(context.obj, console.typed_lines(), "`quit` leaves the console")


def _with_reaching(command: click.Command) -> click.Command:
    """A copy, since the console's commands take no such options."""
    command = copy.copy(command)
    command.params = [*command.params, *_reaching()]
    if isinstance(command, click.Group):
        command.commands = {name: _with_reaching(one) for name, one in command.commands.items()}
    return command


for _one in commands.commands.values():
    admin.add_command(_with_reaching(_one))
