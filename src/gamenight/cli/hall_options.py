"""The options of `serve`, `host` and `open`, and the settings that they make."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from gamenight.cli import options
from gamenight.cli.options import PORT, checking, setting
from gamenight.engine.errors import SetupError
from gamenight.hall.config import GOOGLE, Config, MailServer, Provider, Security
from gamenight.names import checked_email
from gamenight.net.addresses import (
    EVERY_INTERFACE,
    HALL_PORT,
    HTTP_PORT,
    NAME_SERVER_PORT,
    Address,
    is_loopback,
    is_safe_url,
)
from gamenight.server.settings import SHORTEST_KEY, Settings

HOST_HELP = "The address to listen on.  [default: every interface]"

_SMTP_PORTS = {"starttls": 587, "tls": 465, "none": 25}


def _use_file(context: click.Context, parameter: click.Parameter, path: Path | None) -> None:
    if path:
        from gamenight.cli.settings_file import read_settings

        context.meta["settings"] = path  # For `shortcut`.
        context.default_map = read_settings(path.absolute(), _EVERY_OPTION, context)


def _hall_name(name: str) -> str:
    if not re.fullmatch(r"[^\s@:]{1,40}", name) or not name.isprintable():
        raise ValueError("use up to 40 characters, with no space, @ or colon.")
    return name


def _password(text: str) -> str:
    if not (0 < len(text) <= 256 and text.isprintable()):
        raise ValueError("use 1 to 256 printable characters.")
    return text


def _host_key(text: str) -> str:
    if not re.fullmatch(f"[!-~]{{{SHORTEST_KEY},256}}", text):
        raise ValueError(f"use at least {SHORTEST_KEY} characters of ASCII, with no space.")
    return text


def _issuer(text: str) -> str:
    if not is_safe_url(text):
        raise ValueError("write the provider's https:// address.")
    return text.rstrip("/")


def _public_url(text: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]/~%-]+", text, re.ASCII):
        raise ValueError("write an address like https://games.example.org.")
    return text


def _smtp(text: str) -> str:
    Address.parse(text)
    return text


settings_file = setting("--settings", "--config", "settings", type=click.Path(path_type=Path),
                        metavar="FILE", is_eager=True, expose_value=False, callback=_use_file,
                        help="A TOML file that holds any of these options.")  # fmt: skip
host_key = setting("--host-key", metavar="KEY", callback=checking(_host_key),
                   help="[default: host.key in the data folder]")  # fmt: skip

every_option = options.together(
    settings_file,
    setting("--host", default=EVERY_INTERFACE, metavar="H", help=HOST_HELP),
    setting("--port", type=PORT, default=HALL_PORT, metavar="P", show_default=True,
            help="0 takes a free one."),
    options.data,
    options.address_setting("--ns", NAME_SERVER_PORT, "Register with this name server."),
    setting("--ns-port", type=PORT, default=NAME_SERVER_PORT, metavar="P", show_default=True,
            help="Without --ns: use this machine's name server here, or else run one here."),
    setting("--hall-name", default="hall", metavar="NAME", show_default=True,
            callback=checking(_hall_name), help="Registered as gamenight.NAME."),
    setting("--http-port", type=PORT, metavar="P",
            help=f"[default: {HTTP_PORT}, or a free one if that is taken]"),
    setting("--no-http", is_flag=True, help="Open no HTTP port."),
    setting("--public-url", metavar="URL", callback=checking(_public_url),
            help="Where links to the HTTP port lead, if it is behind a proxy or a tunnel."),
    setting("--tls", is_flag=True, help="Encrypt both ports, with a certificate made once."),
    setting("--hall-password", metavar="TEXT", callback=checking(_password),
            help="Players give it once, to join."),
    host_key,
    setting("--load", multiple=True, metavar="TABLE|FILE",
            help="Put a dormant table, or one from a record file, in the lobby."),
    setting("--oidc-client-id", metavar="ID", help="Offer Google, or --oidc-issuer."),
    setting("--oidc-client-secret", metavar="TEXT"),
    setting("--oidc-issuer", metavar="URL", callback=checking(_issuer),
            help="Any OpenID Connect provider with a device flow.  [default: Google]"),
    setting("--oidc-name", metavar="NAME", help="What players know the provider as."),
    setting("--smtp", metavar="HOST:PORT", callback=checking(_smtp),
            help="The server for reminders.  [default: a Maildir in the data folder]"),
    setting("--smtp-security", type=click.Choice(list(_SMTP_PORTS), case_sensitive=False),
            help="[default: tls on port 465, else starttls]"),
    setting("--smtp-user", metavar="NAME"),
    setting("--smtp-password", metavar="TEXT"),
    setting("--mail-from", metavar="ADDRESS", callback=checking(checked_email),
            help="[default: --smtp-user]"),
    options.logging_to("hall.log in the data folder"),
    setting("--no-rate-limit", is_flag=True,
            help="Lift the limits on each address and player, for benchmarks."),
)  # fmt: skip

_EVERY_OPTION = click.command("serve")(every_option(lambda: None))


def settings_from(given: dict[str, Any]) -> Settings:
    config = Config(
        name=given["hall_name"],
        rate_limits=not given["no_rate_limit"],
        hall_password=given["hall_password"],
        host_key=given["host_key"],
        provider=_provider(given),
        mail_server=_mail_server(given),
        public_url=given["public_url"],
    )
    if sender := given["mail_from"] or (config.mail_server and _sender(config.mail_server)):
        config.mail_from = sender
    return Settings(
        host=given["host"] or EVERY_INTERFACE,
        port=given["port"],
        data=str(options.data_folder(given["data"])),
        ns=Address.parse(given["ns"]) if given["ns"] else None,
        ns_port=given["ns_port"],
        http=not given["no_http"],
        http_port=given["http_port"],
        tls=given["tls"],
        load=list(given["load"]),
        log_file=given["log_file"],
        log_level=given["log_level"],
        config=config,
    )


def _require(given: dict[str, Any], needed: str, *by: str) -> None:
    for name in by:
        if given[name] and not given[needed]:
            raise SetupError(f"--{name} needs --{needed} too.".replace("_", "-"))


def _provider(given: dict[str, Any]) -> Provider | None:
    _require(given, "oidc_client_id", "oidc_client_secret", "oidc_issuer", "oidc_name")
    if not given["oidc_client_id"]:
        return None
    issuer = given["oidc_issuer"] or GOOGLE
    if issuer == GOOGLE:
        _require(given, "oidc_client_secret", "oidc_client_id")
    title = given["oidc_name"] or ("Google" if issuer == GOOGLE else urlsplit(issuer).hostname)
    return Provider(issuer, given["oidc_client_id"], given["oidc_client_secret"], str(title))


def _mail_server(given: dict[str, Any]) -> MailServer | None:
    _require(given, "smtp", "smtp_security", "smtp_user", "smtp_password")
    _require(given, "smtp_user", "smtp_password")
    _require(given, "smtp_password", "smtp_user")
    if not given["smtp"]:
        return None
    security: Security | None = given["smtp_security"]
    host, port = Address.parse(given["smtp"], _SMTP_PORTS[security or "starttls"])
    security = security or ("tls" if port == _SMTP_PORTS["tls"] else "starttls")
    if security == "none" and given["smtp_user"] and not is_loopback(host):
        raise SetupError("With --smtp-security none, the password would travel in the clear.")
    return MailServer(host, port, security, given["smtp_user"], given["smtp_password"])


def _sender(server: MailServer) -> str:
    try:
        return checked_email(server.user or "")
    except ValueError:
        raise SetupError("--smtp needs --mail-from, the address that mail comes from.") from None
