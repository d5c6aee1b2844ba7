"""Puts a hall together with its ports, and takes it apart again."""

import asyncio
import importlib
import logging
import secrets
import socket
import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import msgspec

from gamenight.engine import Refusal
from gamenight.engine.errors import SetupError
from gamenight.engine.registry import installed_games
from gamenight.files import write_privately
from gamenight.hall.kernel.clock import SystemClock
from gamenight.hall.wiring import METHODS, Hall
from gamenight.net.addresses import HTTP_PORT, LOOPBACK, Address, is_every_interface
from gamenight.net.connections import ConnectionLimiter, bind
from gamenight.net.listener import Listener
from gamenight.net.proxy import HALL_OBJECT
from gamenight.server.naming import Naming
from gamenight.server.settings import (
    KEY_FILE,
    RUNNING_FILE,
    SHORTEST_KEY,
    Ready,
    Settings,
    load_command,
)

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_hall(
    settings: Settings, stop: Callable[[], None] = lambda: None
) -> AsyncIterator[Ready]:
    folder, config = Path(settings.data), settings.config
    async with AsyncExitStack() as opened:
        hall = Hall(folder, installed_games(), SystemClock(), config, stop)
        opened.callback(hall.close)
        config.host_key = config.host_key or _own_key(folder / KEY_FILE)
        tls, fingerprint = None, None
        if settings.tls:
            from gamenight.net.certificate import server_context

            tls, fingerprint = server_context(folder)
        sock = opened.enter_context(bind(Address(settings.host, settings.port), "--port"))
        http_sock = opened.enter_context(_bind_http(settings)) if settings.http else None
        for table in settings.load:
            await _load(hall, table)
        limiter = ConnectionLimiter(config.rate_limits)
        listener = Listener(
            HALL_OBJECT,
            METHODS,
            lambda call, peer: hall.call(call.method, call.params, call.kwargs or {}, peer.host),
            limiter,
        )
        await listener.start(sock, tls)
        opened.push_async_callback(listener.close)
        bound = listener.address
        naming = Naming(settings, hall.id, bound, limiter)
        opened.push_async_callback(naming.close)
        address, url = await naming.start(), None
        if http_sock:
            where = address._replace(port=http_sock.getsockname()[1])
            url = f"{'https' if tls else 'http'}://{where}"
            config.public_url = config.public_url or url
            web = asyncio.create_task(_serve_http(hall, http_sock, tls, limiter))
            opened.push_async_callback(asyncio.wait, [web])
            opened.callback(web.cancel)
        ready = Ready(
            address=address,
            local_address=bound._replace(host=LOOPBACK)
            if is_every_interface(bound.host)
            else bound,
            name=naming.registration.name,
            name_server=naming.registration.name_server,
            own_name_server=naming.own is not None,
            url=url,
            fingerprint=fingerprint,
        )
        _write(folder / RUNNING_FILE, msgspec.json.encode(ready))
        opened.callback(_remove, folder / RUNNING_FILE)
        if url and config.public_url:
            link = await hall.call("admin", [config.host_key, "link"], {}, LOOPBACK)
            ready.host_link = config.public_url.rstrip("/") + msgspec.convert(link, str)
        yield ready


async def _serve_http(
    hall: Hall, sock: socket.socket, tls: ssl.SSLContext | None, limiter: ConnectionLimiter
) -> None:
    """aiohttp is slow to import, so the hall opens first. Meanwhile browsers wait at the socket."""
    try:
        await asyncio.to_thread(importlib.import_module, "gamenight.web.server")
        from gamenight.web.server import serving

        async with serving(hall, sock, tls, limiter):
            await asyncio.Event().wait()
    except Exception:
        log.exception("The HTTP server has failed")


def _bind_http(settings: Settings) -> socket.socket:
    port = settings.http_port
    if port is None:  # A second hall on a machine needs no more options than it has to.
        with suppress(SetupError):
            return bind(Address(settings.host, HTTP_PORT), "--http-port")
    return bind(Address(settings.host, port or 0), "--http-port")


async def _load(hall: Hall, given: str) -> None:
    try:
        await hall.call("admin", [hall.config.host_key, *load_command(given)], {}, LOOPBACK)
    except Refusal as refusal:
        # A settings file may still name a game that has ended since.
        if refusal.code != "conflict":
            raise SetupError(f"--load: {refusal}") from None
        log.warning("--load: %s", refusal)


def _own_key(path: Path) -> str:
    with suppress(OSError, ValueError):
        if len(key := path.read_text("utf-8").strip()) >= SHORTEST_KEY:
            return key
    key = secrets.token_urlsafe(24)
    _write(path, f"{key}\n".encode())
    return key


def _write(path: Path, content: bytes) -> None:
    try:
        write_privately(path, content)
    except OSError as error:
        raise SetupError(f"Can't write {path}: {error.strerror}.") from None


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
