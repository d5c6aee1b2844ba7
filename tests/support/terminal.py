"""A real terminal of 80 by 24, in a tmux server of the test's own."""

import os
import re
import shlex
import subprocess
import time
import uuid

import psutil
from rich.cells import cell_len

from tests.support.processes import GAMENIGHT, require_program


class Terminal:
    def __init__(self, *arguments, program=GAMENIGHT, folder=None):
        require_program("tmux")
        self._tmux = ["tmux", "-u", "-f", os.devnull, "-L", f"gamenight-{uuid.uuid4().hex}"]
        command = shlex.join(map(str, [*program, *arguments]))
        shell = f'{command}; echo "[exit $?]"; exec sleep 600'
        session = ["new-session", "-d", "-x", "80", "-y", "24", "-c", str(folder or "."), shell]
        self._run("set", "-g", "status", "off", ";", *session)

    def _run(self, *arguments):
        environment = os.environ | {"LC_ALL": "C.UTF-8", "SHELL": "/bin/sh"}
        done = subprocess.run(
            [*self._tmux, *arguments], capture_output=True, check=True, env=environment
        )
        return done.stdout.decode()

    def screen(self):
        return self._run("capture-pane", "-p")

    def shows(self, pattern, seconds=20):
        end = time.monotonic() + seconds
        while not (found := re.search(pattern, screen := self.screen())):
            assert time.monotonic() < end, f"{pattern!r} never showed:\n{screen}"
            time.sleep(0.05)
        return found

    def press(self, *keys):
        self._run("send-keys", *keys)

    def type(self, text):
        self._run("send-keys", "-l", text)

    def click_at(self, x, y):
        self.type(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def click(self, text):
        found = self.shows(re.escape(text))
        *above, before = found.string[: found.start()].split("\n")
        self.click_at(cell_len(before), len(above))

    def title_and_bell(self):
        shown = self._run("display", "-p", "#{pane_title}|#{window_bell_flag}").strip()
        return shown[:-2], shown[-1] == "1"

    def shell(self):
        return psutil.Process(int(self._run("display", "-p", "#{pane_pid}")))

    def close(self):
        subprocess.run([*self._tmux, "kill-server"], capture_output=True)
