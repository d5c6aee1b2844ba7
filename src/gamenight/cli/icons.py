"""An icon on the desktop that runs a command with no terminal, as each system wants it."""

import plistlib
import re
import shlex
import struct
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from gamenight.files import usual_data_folder

_PICTURES = Path(__file__).parents[1] / "web" / "static"


def desktop_folder() -> Path:
    if sys.platform == "win32":
        from gamenight.cli import windows_shell

        return windows_shell.desktop_folder()
    return platformdirs.user_desktop_path()


def put_on_desktop(command: list[str]) -> Path:
    """The command's program is this Python. Raises `OSError`."""
    (desktop := desktop_folder()).mkdir(parents=True, exist_ok=True)
    make = {"win32": for_windows, "darwin": for_macos}.get(sys.platform, for_linux)
    return make(desktop, command)


def for_linux(desktop: Path, command: list[str]) -> Path:
    """A Desktop Entry, whose `Exec` is escaped once as arguments and once more as a string."""
    quoted = ('"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"' for word in command)
    entry = {
        "Type": "Application",
        "Name": "Gamenight",
        "Comment": "Open your game hall",
        "Exec": " ".join(quoted).replace("%", "%%"),
        "Icon": str(_PICTURES / "icon.svg"),
        "Terminal": "false",
    }
    lines = "".join(f"{key}={value}\n" for key, value in entry.items()).replace("\\", "\\\\")
    icon = desktop / "Gamenight.desktop"
    icon.write_text(f"[Desktop Entry]\n{lines}", "utf-8")
    icon.chmod(0o755)
    with suppress(OSError, subprocess.TimeoutExpired):  # Or GNOME would ask before it runs it.
        trust = ["gio", "set", str(icon), "metadata::trusted", "true"]
        subprocess.run(trust, capture_output=True, timeout=5)
    return icon


def for_macos(desktop: Path, command: list[str]) -> Path:
    """An application, since a `.command` file would open Terminal."""
    contents = desktop / "Gamenight.app" / "Contents"
    about = {
        "CFBundleName": "Gamenight",
        "CFBundleIdentifier": "local.gamenight.open",
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "Gamenight",
        "CFBundleIconFile": "Gamenight.icns",
        "LSUIElement": True,
        "LSArchitecturePriority": ["arm64", "x86_64"],  # Or a script is taken to need Rosetta.
    }
    png = (_PICTURES / "icon-512.png").read_bytes()
    heading = struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic09", len(png) + 8)
    files = {
        "Info.plist": plistlib.dumps(about),
        "MacOS/Gamenight": f"#!/bin/sh\nexec {shlex.join(command)}\n".encode(),
        "Resources/Gamenight.icns": heading + png,
    }
    for name, content in files.items():
        (contents / name).parent.mkdir(parents=True, exist_ok=True)
        (contents / name).write_bytes(content)
    (contents / "MacOS/Gamenight").chmod(0o755)
    return contents.parent


def for_windows(desktop: Path, command: list[str]) -> Path:
    """A shortcut to `pythonw`, which has no console window."""
    from gamenight.cli import windows_shell

    png, picture = (
        (_PICTURES / "icon-192.png").read_bytes(),
        usual_data_folder().parent / "icon.ico",
    )
    picture.parent.mkdir(parents=True, exist_ok=True)
    picture.write_bytes(
        struct.pack("<3H4B2H2I", 0, 1, 1, 192, 192, 0, 0, 1, 32, len(png), 22) + png
    )
    python, icon = Path(command[0]), desktop / "Gamenight.lnk"
    if (windowless := python.with_name("pythonw.exe")).exists():
        python = windowless
    windows_shell.save_shortcut(icon, python, subprocess.list2cmdline(command[1:]), picture)
    return icon
