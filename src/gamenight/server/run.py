"""Starts a hall or a name server, and stops it cleanly."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable, Coroutine
from typing import Any

from gamenight import __version__
from gamenight.net.addresses import Address, reachable_host
from gamenight.net.connections import ConnectionLimiter, is_lost_connection
from gamenight.net.nameserver import NameServer
from gamenight.server.opening import open_hall
from gamenight.server.settings import Ready, Settings

log = logging.getLogger(__name__)

_LAST_REPLY_SECONDS = 0.3
"""For the answer to the host's `stop` to be sent."""


async def serve_hall(
    settings: Settings, announce: Callable[[Ready], None], stop: asyncio.Event | None = None
) -> None:
    stop = _stop_on_signals(stop or asyncio.Event())

    def stop_soon() -> None:
        asyncio.get_running_loop().call_later(_LAST_REPLY_SECONDS, stop.set)

    gc.disable()  # What is loaded is nearly all kept.
    async with open_hall(settings, stop_soon) as ready:
        # Calls make many short-lived objects and few cycles. By default, collecting took a tenth
        # of the hall's time.
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()
        # While a thread reads a deck, the loop waits this long after each call to the system.
        sys.setswitchinterval(0.0002)
        log.info("Gamenight %s is open at %s", __version__, ready.address)
        announce(ready)
        await stop.wait()
    log.info("The hall has closed")


async def serve_names(address: Address, announce: Callable[[Address], None]) -> None:
    stop = _stop_on_signals(asyncio.Event())
    name_server = NameServer(ConnectionLimiter())
    bound = await name_server.start(address, "--port")
    announce(bound._replace(host=reachable_host(bound.host)))
    await stop.wait()
    await name_server.close()


def run(main: Coroutine[Any, Any, None]) -> None:
    if sys.platform == "win32":
        from asyncio import new_event_loop
    else:
        from uvloop import new_event_loop
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.get_loop().set_exception_handler(_report_unless_a_peer_has_gone)
        runner.run(main)


def _report_unless_a_peer_has_gone(
    loop: asyncio.AbstractEventLoop, context: dict[str, Any]
) -> None:
    """Windows' loop takes a connection that is reset as it opens or closes for a fault."""
    if is_lost_connection(error := context.get("exception")):
        log.debug("A connection was lost: %s", error)
    else:
        loop.default_exception_handler(context)


def _stop_on_signals(stop: asyncio.Event) -> asyncio.Event:
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":
        for number in (signal.SIGINT, signal.SIGBREAK):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    else:
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stop.set)
    return stop
