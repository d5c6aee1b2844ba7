"""The `gamenight` command. Each subcommand imports what it needs only when it runs."""

import io
import os
import sys
from typing import Any, NoReturn

import click

from gamenight import __version__
from gamenight.cli import (
    admin,
    analyse,
    decks,
    gcg,
    hosting,
    opening,
    pictures,
    playing,
    replay,
    shortcut,
)


def _fail(message: str, status: int = 1) -> NoReturn:
    from gamenight.display import showable

    click.echo(showable(" ".join(message.split())), err=True)
    sys.exit(status)


class _OneLineErrors(click.Group):
    """A group of commands that reports an expected error in one line, with no traceback."""

    def main(self, *args: Any, **kwargs: Any) -> NoReturn:
        from gamenight.engine.errors import Refusal, SetupError

        if isinstance(sys.stdout, io.TextIOWrapper):  # Not every encoding has every player's name.
            sys.stdout.reconfigure(errors="replace")
        kwargs["standalone_mode"] = False
        try:
            sys.exit(super().main(*args, **kwargs))
        except click.exceptions.NoArgsIsHelpError as error:
            click.echo(error.format_message())
            sys.exit(0)
        except click.ClickException as error:
            _fail(error.format_message(), error.exit_code)
        except click.Abort:
            sys.exit(130)
        except BrokenPipeError:  # The reader, such as `head`, has had enough.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(0)
        except (SetupError, Refusal, ConnectionError) as error:
            _fail(str(error))


@click.group(cls=_OneLineErrors, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="gamenight")
def main() -> None:
    """A game hall for a LAN. One person runs `open` or `host`, and the others `play`."""


for command in (hosting.host, hosting.serve, hosting.nameserver, hosting.restore, admin.admin):
    main.add_command(command)
for command in (opening.open_page, shortcut.shortcut, decks.deck, pictures.pictures, gcg.gcg):
    main.add_command(command)
for command in (playing.play, playing.lobby, playing.scores, replay.replay, analyse.analyse):
    main.add_command(command)
