"""The host's commands, a line at a time: in the server's terminal, or in `gamenight admin`."""

import logging
import os
import re
import shlex
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress

import click

from gamenight.cli.host_commands import commands
from gamenight.cli.host_connection import HostConnection
from gamenight.client.pins import PLAIN
from gamenight.display import showable
from gamenight.engine.errors import Refusal, SetupError
from gamenight.server.settings import Ready

log = logging.getLogger(__name__)

PROMPT = "host> "


def open_beside_the_hall(ready: Ready, key: str) -> None:
    if not (sys.stdin and sys.stdin.isatty()):
        return
    line = HostConnection(
        server=str(ready.local_address), host_key=key, trust=ready.fingerprint or PLAIN
    )

    def serve() -> None:
        if converse(line, _lines_from_the_terminal(), "`quit` closes the hall"):
            signal.raise_signal(signal.SIGINT)  # On Windows `os.kill` would run no handler.
        else:
            click.echo("\nThe console has closed. The hall goes on: Ctrl+C stops it.")

    if sys.platform != "win32":  # Or reading from the background would stop the whole hall.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    threading.Thread(target=serve, daemon=True).start()


def _lines_from_the_terminal() -> Iterator[str]:
    """Not `input`, whose lock and terminal modes would outlast a hall that is told to stop."""
    # Unlike `os.read`, this reads Windows' console as Unicode, whatever its code page.
    keyboard = open(0, "rb", buffering=0, closefd=False)  # noqa: SIM115
    while True:
        if sys.platform != "win32":
            try:
                while os.tcgetpgrp(0) != os.getpgrp():
                    time.sleep(1)
            except OSError:
                return
        click.echo(PROMPT, nl=False)
        try:
            typed = keyboard.read(4096)
        except OSError:
            time.sleep(1)
            continue
        if not typed:
            return
        yield from typed.decode(sys.stdin.encoding or "utf-8", "replace").splitlines()


def typed_lines() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401 (gives `input` its history and editing)
    with suppress(EOFError):
        while True:
            yield input(PROMPT)


def converse(line: HostConnection, lines: Iterable[str], about_quit: str) -> bool:
    """True if it ended with `quit`."""
    click.echo(f"`help` lists the host's commands, and {about_quit}.")
    for typed in lines:
        words = _words(typed)
        if words in (["quit"], ["exit"]):
            return True
        if words[:1] in (["help"], ["?"]):
            words = [*words[1:3], "--help"]
        try:
            if words:
                commands.main(words, prog_name="", standalone_mode=False, obj=line)
        except click.ClickException as error:
            click.echo(showable(error.format_message()))
        except (SetupError, Refusal, ConnectionError) as error:
            click.echo(showable(str(error)))
        except Exception as error:  # The hall's terminal has no way to open another console.
            log.debug("A command of the console failed", exc_info=True)
            click.echo(showable(f"That failed: {error}"))
    return False


def _words(typed: str) -> list[str]:
    """Only double quotes group words: an apostrophe or a backslash is just itself."""
    match typed.split(maxsplit=1):
        case ["announce", text] if text.strip() not in ("-h", "--help"):  # Prose, as it is typed.
            return ["announce", "--", re.sub(r'^"([^"]*)"$', r"\1", text.strip())]
    lexer = shlex.shlex(typed, posix=True)
    lexer.whitespace_split, lexer.quotes, lexer.escape, lexer.commenters = True, '"', "", ""
    try:
        return list(lexer)
    except ValueError:
        return typed.split()
