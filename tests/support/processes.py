"""Real halls and name servers, on loopback."""

import os
import queue
import re
import shutil
import socket
import subprocess
import sys
import threading
import time

import Pyro5.api
import pytest

GAMENIGHT = [sys.executable, "-m", "gamenight"]


def eventually(check, seconds=20):
    """Waits for another process. Returns the first true answer."""
    end = time.monotonic() + seconds
    while not (answer := check()):
        assert time.monotonic() < end, f"never came true: {check}"
        time.sleep(0.05)
    return answer


def require(present, what):
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def require_program(name):
    require(shutil.which(name), name)


def free_port():
    """Left in TIME_WAIT, so that the system gives it to nobody else before it is asked for."""
    with (
        socket.create_server(("127.0.0.1", 0)) as sock,
        socket.create_connection(sock.getsockname()),
    ):
        sock.accept()[0].close()
        return sock.getsockname()[1]


def run(*arguments, prefix=(), **options):
    command = [*prefix, *GAMENIGHT, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, timeout=60, stdin=subprocess.DEVNULL, **options
    )


def one_clear_line(result):
    assert result.returncode != 0
    [line] = result.stderr.splitlines()
    return line


class Process:
    def __init__(self, command, ready, **options):
        self.command, self._ready, self._options = [*map(str, command)], ready, options
        self.start()

    def start(self):
        self.lines, self._news = [], queue.Queue()
        self.process = subprocess.Popen(
            self.command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **self._options,
        )
        threading.Thread(target=self._read, args=(self.process,), daemon=True).start()
        while not (found := re.search(self._ready, line := self._news.get(timeout=30) or "")):
            assert line, f"it ended before it was ready: {self.lines}"
        self.host, self.port = found[1], int(found[2])
        self.address = f"{self.host}:{self.port}"

    def _read(self, process):
        lines, news = self.lines, self._news
        with process.stdout:
            for line in process.stdout:
                lines.append(line)
                news.put(line)
        news.put(None)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        return self.process.wait(20)

    def proxy(self, serializer=None):
        proxy = Pyro5.api.Proxy(f"PYRO:hall@{self.address}")
        proxy._pyroSerializer, proxy._pyroTimeout = serializer, 20
        return proxy

    @property
    def url(self):
        return re.search(r"https?://\S+", "".join(self.lines))[0]

    @property
    def key(self):
        return (self.data / "host.key").read_text().strip()

    def host_runs(self, command, **arguments):
        with self.proxy() as proxy:
            return proxy.admin(self.key, command, arguments)

    @property
    def name_server(self):
        return re.search(r"name server at (\S+)", "".join(self.lines))[1]


class Launcher:
    HALL = r"PYRO:hall@(\S+):(\d+)"
    NAME_SERVER = r"PYRO:Pyro.NameServer@(\S+):(\d+)"

    def __init__(self, folder):
        self._folder, self.started = folder, []

    def launch(self, command, ready, **options):
        self.started.append(Process(command, ready, **options))
        return self.started[-1]

    def new_folder(self):
        return self._folder / f"hall-{len(self.started)}"

    def hall(self, *arguments, data=None, port=0, ns_port=0, http=False):
        data = data or self.new_folder()
        where = ["--host", "127.0.0.1", "--port", port, "--ns-port", ns_port]
        where += ["--http-port", 0] if http else ["--no-http"]
        hall = self.launch([*GAMENIGHT, "serve", *where, "--data", data, *arguments], self.HALL)
        hall.data = data
        return hall

    def restartable_hall(self):
        return self.hall(port=free_port())

    def name_server(self, stock=False):
        """On a port of its own, so that it can be started again there."""
        program = (
            [sys.executable, "-u", "-m", "Pyro5.nameserver"]
            if stock
            else [*GAMENIGHT, "nameserver"]
        )
        return self.launch(
            [*program, "--host", "127.0.0.1", "--port", free_port()], self.NAME_SERVER
        )

    def close(self):
        for process in self.started:
            process.kill()
        for process in self.started:
            assert "Traceback" not in "".join(process.lines), "".join(process.lines)
