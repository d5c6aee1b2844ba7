"""`gamenight open`: the host's page, of a hall that it starts if none is running."""

import html
import sys
import tempfile
import time
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click

from gamenight.cli.hall_options import every_option, settings_from
from gamenight.cli.host_connection import NO_PAGE, HostConnection, NoHall
from gamenight.cli.icons import desktop_folder
from gamenight.cli.printing import for_the_shell
from gamenight.client import Unreachable
from gamenight.engine.errors import SetupError
from gamenight.files import write_privately
from gamenight.server.settings import Ready, Settings, is_in_use

_NOTE = "Gamenight could not open.html"
_PATIENCE_SECONDS = 60


def _note() -> Path:
    """On the desktop it is seen even if no browser opens, and a sandboxed browser may read it."""
    desktop = desktop_folder()
    return (desktop if desktop.is_dir() else Path(tempfile.gettempdir())) / _NOTE


def _tell_without_a_terminal(trouble: str) -> None:
    if not (sys.stderr and sys.stderr.isatty()):
        page = (
            '<!doctype html><html lang="en"><meta charset="utf-8"><title>Gamenight</title>'
            '<body style="font: 1.3rem/1.5 sans-serif; max-width: 36em; margin: 3em auto">'
            f"<h1>Gamenight could not open</h1><p>{html.escape(trouble)}</p>"
        )
        with suppress(OSError):
            write_privately(note := _note(), page.encode(errors="replace"))
            webbrowser.open(note.as_uri())


@contextmanager
def _failing_in_sight() -> Iterator[None]:
    try:
        yield
    except click.exceptions.Exit:
        raise
    except Exception as error:
        told = error.format_message() if isinstance(error, click.ClickException) else str(error)
        _tell_without_a_terminal(told)
        raise


class _FromAnIcon(click.Command):
    """A command whose errors, those in its options too, reach someone who has no terminal."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _failing_in_sight():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _failing_in_sight():
            return super().invoke(ctx)


@click.command("open", cls=_FromAnIcon)
@every_option
def open_page(**given: Any) -> None:
    """Open the host's page in your browser, and start the hall if it is not running.

    The hall goes on in the background until you close it, on that page or with `admin stop`.
    """
    settings = settings_from(given)
    if not settings.http:
        raise SetupError(NO_PAGE)
    ready, link, is_new = _reach(settings)
    if not ready.local_url:
        raise SetupError(NO_PAGE)
    with suppress(OSError):
        _note().unlink()
    click.echo("The hall has started." if is_new else "The hall is running already, as it was set.")
    click.echo(f"Phones and browsers: {ready.url}")
    click.echo(
        f"Close it on its page, or with: gamenight admin stop --data {for_the_shell(settings.data)}"
    )
    if not webbrowser.open(ready.local_url + link):
        click.echo(f"No browser opened. This link works once: {ready.local_url}{link}")


def _reach(settings: Settings) -> tuple[Ready, str, bool]:
    """It waits for a hall that is starting or closing, as after an icon is clicked twice."""
    folder, is_new = Path(settings.data), False
    give_up = time.monotonic() + _PATIENCE_SECONDS
    while True:
        is_new = is_new or (not is_in_use(folder) and _start(settings))
        try:
            link = HostConnection(settings.data, host_key=settings.config.host_key)("link")
            if ready := Ready.left_in(folder):
                return ready, link, is_new
        except (NoHall, Unreachable):
            if is_new or time.monotonic() > give_up:
                raise
        time.sleep(0.2)


def _start(settings: Settings) -> bool:
    """False if another hall has taken the folder first."""
    from gamenight.server.hosted import HostedHall

    hall = HostedHall(settings, detached=True)
    try:
        hall.wait_until_ready()
    except SetupError:
        hall.close()
        if is_in_use(Path(settings.data)):
            return False
        raise
    return True
