"""A user's desktop, and a hall that `gamenight open` starts from it."""

import os

import psutil

from tests.support.processes import Process, eventually, free_port, run


class Home:
    """A user's folder, with a localised desktop and a browser that notes what it is to open."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.desktop, self._noted = (
            folder,
            folder / "Área de trabalho",
            folder / "seen",
        )
        self.desktop.mkdir(parents=True)
        (folder / ".config").mkdir()
        line = 'XDG_DESKTOP_DIR="$HOME/Área de trabalho"\n'
        (folder / ".config/user-dirs.dirs").write_text(line)
        (browser := folder / "browser").write_text(f'#!/bin/sh\necho "$1" >> {self._noted}\n')
        browser.chmod(0o755)
        for name in [*os.environ]:
            if name.startswith(("XDG_", "DBUS_")) or name in ("DISPLAY", "WAYLAND_DISPLAY", "TERM"):
                monkeypatch.delenv(name)
        monkeypatch.setenv("HOME", str(folder))
        monkeypatch.setenv("BROWSER", str(browser))

    def opened(self):
        return self._noted.read_text().splitlines() if self._noted.exists() else []

    def halls(self):
        """Those that were started with this home."""
        found = psutil.process_iter(["cmdline", "environ"])
        return [
            one
            for one in found
            if "gamenight.server.hosted" in (one.info["cmdline"] or ())
            and (one.info["environ"] or {}).get("HOME") == str(self.folder)
        ]


class OpenedHall(Process):
    """As a `Process`, on an empty folder. `start` gives the link that the browser was sent to."""

    def __init__(self, home):
        self._home, self.data = home, home.folder / "hall"
        self.port, self._http_port = free_port(), free_port()
        self.address, self.lines = f"127.0.0.1:{self.port}", [f"http://127.0.0.1:{self._http_port}"]
        self.link = self.start()

    def start(self):
        ports = ["--port", self.port, "--http-port", self._http_port, "--ns-port", 0]
        done = run("open", "--host", "127.0.0.1", *ports, "--data", self.data)
        assert done.returncode == 0, done.stderr
        return self._home.opened()[-1]

    def kill(self):
        for hall in self._home.halls():
            hall.kill()
        eventually(lambda: not self._home.halls())
