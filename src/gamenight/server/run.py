"""Starts a hall or a name server, and stops it cleanly."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from gamenight.engine.registry import installed_games
from gamenight.hall.clock import SystemClock
from gamenight.hall.core import Core
from gamenight.hall.facade import SIGNATURES, Hall
from gamenight.net.addresses import LOOPBACK, Address, is_every_interface, reachable_host
from gamenight.net.listener import Listener, bind
from gamenight.net.nameserver import NameServer
from gamenight.net.proxy import HALL_OBJECT
from gamenight.server.naming import Naming
from gamenight.server.settings import Ready, Settings

LOG_FORMAT = "%(asctime)s %(message)s"


@asynccontextmanager
async def open_hall(settings: Settings) -> AsyncIterator[Ready]:
    async with AsyncExitStack() as opened:
        core = Core(Path(settings.data), installed_games(), SystemClock(), settings.rate_limits)
        opened.callback(core.close)
        hall = Hall(core, settings.hall_name)
        listener = Listener(
            HALL_OBJECT,
            SIGNATURES,
            lambda call, peer: hall.call(call.method, call.positional, call.named, peer.host),
            settings.rate_limits,
        )
        await listener.start(bind(Address(settings.host, settings.port), "--port"))
        opened.push_async_callback(listener.close)
        bound = listener.address
        naming = Naming(settings, core.identity.id, bound)
        opened.push_async_callback(naming.close)
        yield Ready(
            address=await naming.start(),
            local_address=bound._replace(host=LOOPBACK)
            if is_every_interface(bound.host)
            else bound,
            name=naming.registration.name,
            name_server=naming.registration.name_server,
            own_name_server=naming.own is not None,
        )


async def serve_hall(
    settings: Settings, announce: Callable[[Ready], None], stop: asyncio.Event | None = None
) -> None:
    stop = _stop_on_signals(stop or asyncio.Event())
    async with open_hall(settings) as ready:
        # Calls make many short-lived objects and few cycles. By default, collecting took a tenth
        # of the hall's time.
        gc.freeze()
        gc.set_threshold(20_000)
        # While a thread reads a deck, the loop waits this long after each call to the system.
        sys.setswitchinterval(0.0002)
        announce(ready)
        await stop.wait()


async def serve_names(address: Address, announce: Callable[[Address], None]) -> None:
    stop = _stop_on_signals(asyncio.Event())
    name_server = NameServer()
    bound = await name_server.start(address, "--port")
    announce(bound._replace(host=reachable_host(bound.host)))
    await stop.wait()
    await name_server.close()


def run(main: Coroutine[Any, Any, None]) -> None:
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)


def start_logging(file: Path | None = None) -> None:
    """To standard error, unless a file is given."""
    handler = logging.FileHandler(file, encoding="utf-8", delay=True) if file else None
    logging.basicConfig(format=LOG_FORMAT, handlers=[handler or logging.StreamHandler()])


def _stop_on_signals(stop: asyncio.Event) -> asyncio.Event:
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows has only KeyboardInterrupt.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop
