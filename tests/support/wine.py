"""Windows' own Python under Wine, with Gamenight installed in it from Windows' wheels."""

import shutil
import subprocess
import sys

from tests.support.memory import ROOT

# Later ones crash in Wine 8.
PYTHON = "3.11"


def as_windows_has_it(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, folder):
        self._python, self._prefix = folder / "python", folder / "prefix"
        self._env = [
            "env",
            f"WINEPREFIX={self._prefix}",
            f"WINEPATH={as_windows_has_it(self._python / 'Library/bin')}",
            "WINEDEBUG=-all",
            "WINEDLLOVERRIDES=mscoree=;mshtml=",  # Or Wine offers to download them.
        ]
        self.python = [*self._env, "wine", str(self._python / "python.exe"), "-u"]
        self.gamenight = [*self.python, "-m", "gamenight"]

    def install(self):
        create = ["micromamba", "create", "-qy", "-p", self._python, "--platform", "win-64"]
        subprocess.run([*create, "-c", "conda-forge", f"python={PYTHON}"], check=True)
        source = self._python.with_name("source")
        shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "node_modules"))
        install = [sys.executable, "-m", "uv", "pip", "install", "-q", source]
        install += ["--python-platform", "windows", "--python-version", PYTHON]
        subprocess.run([*install, "--target", self._python / "Lib/site-packages"], check=True)
        subprocess.run([*self._env, "wine", "winecfg", "-v", "win10"], check=True)

    def share(self, folder):
        """Makes a folder look like one on a file server."""
        (server := self._prefix / "dosdevices/unc/school").mkdir(parents=True)
        (server / "staff").symlink_to(folder)
        return r"\\school\staff"

    def desktop_icon(self, *arguments):
        """Wine would link its desktop to the real one, so that is made a folder of its own."""
        [desktop] = (
            it for it in self._prefix.glob("drive_c/users/*/Desktop") if "Public" not in it.parts
        )
        if desktop.is_symlink():
            desktop.unlink()
            desktop.mkdir()
        subprocess.run([*self.gamenight, *arguments], input=b"", capture_output=True, check=True)
        return desktop / "Gamenight.lnk"

    def double_click(self, icon, browser):
        """`browser` is a Python script, which is given each address."""
        command = [*self._env, f"BROWSER=Z:{self._python}/python.exe Z:{browser} %s"]
        quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        subprocess.run([*command, "wine", "start", "/unix", icon], check=True, **quiet)

    def close(self):
        """Ends the programs of this prefix, and no others."""
        subprocess.run([*self._env, "wineserver", "--kill"])
