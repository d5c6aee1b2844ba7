"""From starting a command in a terminal to the question that its first screen asks."""

import os
import pty
import select
import subprocess
import sys
import tempfile
import termios
import time

from bench.harness import LOOPBACK, running_hall


def seconds_to_first_screen(*arguments: str, folder: str) -> float:
    near, far = pty.openpty()
    termios.tcsetwinsize(far, (24, 80))
    command = [sys.executable, "-m", "gamenight", *arguments]
    environment = os.environ | {"GAMENIGHT_CLIENT_DIR": folder, "TERM": "xterm-256color"}
    start, shown = time.perf_counter(), b""
    with subprocess.Popen(command, stdin=far, stdout=far, stderr=far, env=environment) as process:
        try:
            while b"What is your name?" not in shown:
                if not select.select([near], [], [], 10)[0]:
                    raise RuntimeError(f"No first screen came: {shown[-300:]!r}")
                shown += os.read(near, 65536)
            return time.perf_counter() - start
        finally:
            process.terminate()
            os.close(near)
            os.close(far)


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, running_hall() as hall:
        play = seconds_to_first_screen("play", "--server", f"127.0.0.1:{hall.port}", folder=folder)
        host = seconds_to_first_screen("host", *LOOPBACK, "--data", folder, folder=folder)
    return {"gamenight play, ms": play * 1000, "gamenight host, ms": host * 1000}
