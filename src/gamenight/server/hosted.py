"""The hall that `gamenight host` runs beside its client, or that `gamenight open` leaves running.

It is a process of its own, so that drawing the host's screen never delays anyone's move. It
reports in one line of JSON. Unless it is detached, it stops when its standard input closes, however
the client ends.
"""

import asyncio
import logging
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from gamenight.engine.errors import SetupError
from gamenight.logs import start_logging
from gamenight.server.settings import LOG_FILE, Ready, Settings

_DETACHED = "--detached"


class HostedHall:
    """Starts a hall in a child process, and stops it."""

    def __init__(self, settings: Settings, detached: bool = False) -> None:
        # -P keeps the working folder's files from standing in for installed modules.
        command = [sys.executable, "-P", "-m", __name__, *[_DETACHED] * detached]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **(_apart() if detached else {})
        )
        assert self._process.stdin
        # Not as an argument, where other users could read the passwords.
        self._process.stdin.write(msgspec.json.encode(settings) + b"\n")
        self._process.stdin.flush()

    def wait_until_ready(self) -> Ready:
        assert self._process.stdout
        report = msgspec.json.decode(
            self._process.stdout.readline() or b'"The hall stopped before it was ready."',
            type=Ready | str,
        )
        if not isinstance(report, Ready):
            raise SetupError(report)
        return report

    def close(self) -> None:
        self._process.communicate()


def _apart() -> dict[str, Any]:
    """So that it outlives the terminal, and keeps nobody waiting for the end of its output."""
    if sys.platform == "win32":  # With a hidden console, its workers open no windows either.
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        return {"stderr": subprocess.DEVNULL, "creationflags": flags}
    return {"stderr": subprocess.DEVNULL, "start_new_session": True}


def _report(news: Ready | str) -> None:
    with suppress(OSError):  # Whoever started it may have gone.
        os.write(sys.stdout.fileno(), msgspec.json.encode(news) + b"\n")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


async def _serve(settings: Settings) -> None:
    from gamenight.server.run import serve_hall

    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def await_the_clients_end() -> None:
        os.read(sys.stdin.fileno(), 1)
        loop.call_soon_threadsafe(stop.set)

    if _DETACHED not in sys.argv:
        threading.Thread(target=await_the_clients_end, daemon=True).start()
    try:
        start_logging(settings.log_file, Path(settings.data) / LOG_FILE, settings.log_level)
        await serve_hall(settings, _report, stop)
    except SetupError as error:
        _report(str(error))
    except Exception:
        logging.getLogger("gamenight").exception("The hall has failed")
        _report("The hall stopped before it was ready. Its log has more.")
        raise


if __name__ == "__main__":
    from gamenight.server.run import run

    run(_serve(msgspec.json.decode(sys.stdin.buffer.readline(), type=Settings)))
