"""`serve`, `host` and `nameserver`."""

from contextlib import closing
from typing import Any

import click

from gamenight.cli import options
from gamenight.cli.options import PORT, setting
from gamenight.net.addresses import EVERY_INTERFACE, HALL_PORT, NAME_SERVER_PORT, Address
from gamenight.server.settings import Ready, Settings

_HOST_HELP = "The address to listen on.  [default: every interface]"

_hall_settings = options.together(
    setting("--host", default=EVERY_INTERFACE, metavar="H", help=_HOST_HELP),
    setting("--port", type=PORT, default=HALL_PORT, metavar="P", show_default=True,
            help="0 takes a free one."),
    options.data,
    options.address_setting("--ns", NAME_SERVER_PORT, "Register with this name server."),
    setting("--ns-port", type=PORT, default=NAME_SERVER_PORT, metavar="P", show_default=True,
            help="Without --ns: use this machine's name server here, or else run one here."),
    setting("--hall-name", default="hall", metavar="NAME", show_default=True,
            callback=options.check_hall_name, help="Registered as gamenight.NAME."),
    setting("--no-http", is_flag=True, expose_value=False,
            help="Open no HTTP port. The hall has none yet."),
    setting("--no-rate-limit", is_flag=True,
            help="Lift the limits on each address and player, for benchmarks."),
)  # fmt: skip


def _settings(
    host: str, data: str | None, ns: str | None, no_rate_limit: bool, **others: Any
) -> Settings:
    return Settings(
        host=host or EVERY_INTERFACE,
        data=str(options.data_folder(data)),
        ns=Address.parse(ns) if ns else None,
        rate_limits=not no_rate_limit,
        **others,
    )


@click.command()
@_hall_settings
def serve(**given: Any) -> None:
    """Run a hall.

    Each option is also read from the environment: --hall-name from GAMENIGHT_HALL_NAME.
    """
    from gamenight.server.run import run, serve_hall, start_logging

    settings = _settings(**given)

    def announce(ready: Ready) -> None:
        whose = "its own name server" if ready.own_name_server else "the name server"
        click.echo(f"Data folder: {settings.data}")
        click.echo(f"Registered as {ready.name} with {whose} at {ready.name_server}")
        click.echo(f"To join: gamenight play --server {ready.address}")
        click.echo(f"Ready: {ready.address.uri('hall')}")

    start_logging()
    run(serve_hall(settings, announce))


@click.command()
@_hall_settings
@options.player_name
def host(name: str | None, **given: Any) -> None:
    """Run a hall and play in it. The hall closes when you quit."""
    from gamenight.server.hosted import HostedHall

    with closing(HostedHall(_settings(**given))) as hosted:
        import gamenight.tui.app  # noqa: F401 (loads while the hall starts)
        from gamenight.tui.launch import play_as_host

        ready = hosted.wait_until_ready()
        options.require_terminal()
        play_as_host(ready.local_address, ready.address, name)


@click.command()
@click.option("--host", default=EVERY_INTERFACE, envvar="GAMENIGHT_HOST", metavar="H",
              help=_HOST_HELP)  # fmt: skip
@click.option("--port", type=PORT, default=NAME_SERVER_PORT, envvar="GAMENIGHT_NS_PORT",
              metavar="P", show_default=True, help="0 takes a free one.")  # fmt: skip
def nameserver(host: str, port: int) -> None:
    """Run a Pyro5 name server for the LAN."""
    from gamenight.server.run import run, serve_names, start_logging

    def announce(address: Address) -> None:
        click.echo(f"Ready: {address.uri('Pyro.NameServer')}")

    start_logging()
    run(serve_names(Address(host or EVERY_INTERFACE, port), announce))
