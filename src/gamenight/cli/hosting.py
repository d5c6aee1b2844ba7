"""`serve`, `host`, `nameserver` and `restore`."""

import shutil
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from gamenight import qr
from gamenight.cli import console, options
from gamenight.cli.hall_options import HOST_HELP, every_option, settings_from
from gamenight.cli.options import PORT
from gamenight.cli.printing import echo_in_colour, for_the_shell
from gamenight.client.locate import HallLocator
from gamenight.client.pins import PLAIN
from gamenight.logs import start_logging
from gamenight.net.addresses import EVERY_INTERFACE, NAME_SERVER_PORT, Address
from gamenight.server.settings import KEY_FILE, LOG_FILE, Ready


@click.command()
@every_option
def serve(**given: Any) -> None:
    """Run a hall.

    Each option is also read from the environment: --hall-name from GAMENIGHT_HALL_NAME.
    """
    from gamenight.server.run import run, serve_hall

    settings = settings_from(given)

    def announce(ready: Ready) -> None:
        whose = "its own name server" if ready.own_name_server else "the name server"
        click.echo(f"Data folder: {settings.data}")
        if not given["host_key"]:
            click.echo(f"The host's key is in {Path(settings.data, KEY_FILE)}")
        click.echo(f"Registered as {ready.name} with {whose} at {ready.name_server}")
        if ready.fingerprint:
            click.echo(f"TLS fingerprint: {ready.fingerprint}")
        if ready.url:
            _print_qr_code(settings.config.public_url or ready.url)
            click.echo(f"Phones and browsers: {ready.url}")
            click.echo(f"The host's page, by a link that works once: {ready.host_link}")
        click.echo(f"To join: gamenight play --server {ready.address}")
        click.echo(f"Ready: {ready.address.uri('hall')}")
        console.open_beside_the_hall(ready, str(settings.config.host_key))

    start_logging(settings.log_file, Path(settings.data, LOG_FILE), settings.log_level, True)
    run(serve_hall(settings, announce))


def _print_qr_code(url: str) -> None:
    try:
        qr.BLOCKS.encode(getattr(sys.stdout, "encoding", None) or "ascii")
    except UnicodeEncodeError:
        return
    for line in qr.qr_lines(url, shutil.get_terminal_size().columns):
        painted = "".join(click.style(*qr.PAINT[block]) for block in line)
        echo_in_colour(painted) if sys.stdout.isatty() else click.echo(line)


@click.command()
@every_option
@options.player_name
def host(name: str | None, **given: Any) -> None:
    """Run a hall and play in it. The hall closes when you quit."""
    from gamenight.server.hosted import HostedHall

    settings = settings_from(given)
    with closing(HostedHall(settings)) as hosted:
        import gamenight.tui.app  # noqa: F401 (loads while the hall starts)
        from gamenight.tui import launch

        ready = hosted.wait_until_ready()
        options.require_terminal()
        launch.start_log(None, settings.log_level)
        where = HallLocator(str(ready.local_address), trust=ready.fingerprint or PLAIN)
        where = where._replace(hall_password=given["hall_password"])
        # What `serve` would have printed.
        notes = f"Your console: gamenight admin --data {for_the_shell(settings.data)}"
        notes += f"\n\nTLS fingerprint: {ready.fingerprint}" if ready.fingerprint else ""
        launch.play_as_host(where, ready.address, name, notes)


@click.command()
@click.option("--host", default=EVERY_INTERFACE, envvar="GAMENIGHT_HOST", metavar="H",
              help=HOST_HELP)  # fmt: skip
@click.option("--port", type=PORT, default=NAME_SERVER_PORT, envvar="GAMENIGHT_NS_PORT",
              metavar="P", show_default=True, help="0 takes a free one.")  # fmt: skip
def nameserver(host: str, port: int) -> None:
    """Run a Pyro5 name server for the LAN."""
    from gamenight.server.run import run, serve_names

    def announce(address: Address) -> None:
        click.echo(f"Ready: {address.uri('Pyro.NameServer')}")

    start_logging(None, None, to_terminal=True)
    run(serve_names(Address(host or EVERY_INTERFACE, port), announce))


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@options.data
def restore(file: Path, data: str | None) -> None:
    """Make a new data folder from a backup."""
    from gamenight.store import backup

    backup.restore(file, folder := options.data_folder(data))
    click.echo(f"Restored. To open it: gamenight serve --data {for_the_shell(folder)}")
