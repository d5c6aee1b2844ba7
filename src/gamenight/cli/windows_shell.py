"""Calls to Windows' shell, whose scripting objects would lose letters outside the code page."""

import ctypes
from pathlib import Path
from typing import Any
from uuid import UUID

_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_I_SHELL_LINK_W = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
# Places in those interfaces' tables of methods.
_QUERY_INTERFACE, _RELEASE, _SAVE, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 0, 2, 6, 11, 17, 20
_IN_PROCESS, _DESKTOP, _MAX_PATH = 1, 0x10, 260

_ctypes: Any = ctypes  # Its Windows half has no types elsewhere.


def desktop_folder() -> Path:
    """Wherever OneDrive or a school has moved it, which older platformdirs does not ask."""
    found = ctypes.create_unicode_buffer(_MAX_PATH)
    _ctypes.windll.shell32.SHGetFolderPathW(None, _DESKTOP, None, 0, found)
    return Path(found.value or Path.home() / "Desktop")


def save_shortcut(path: Path, program: Path, arguments: str, picture: Path) -> None:
    """Raises `OSError`."""
    link, file, com = ctypes.c_void_p(), ctypes.c_void_p(), _ctypes.oledll.ole32
    com.CoInitialize(None)
    com.CoCreateInstance(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK_W, ctypes.byref(link))
    _call(link, _SET_PATH, ctypes.c_wchar_p(str(program)))
    _call(link, _SET_ARGUMENTS, ctypes.c_wchar_p(arguments))
    _call(link, _SET_ICON, ctypes.c_wchar_p(str(picture)), ctypes.c_int(0))
    _call(link, _QUERY_INTERFACE, ctypes.c_char_p(_I_PERSIST_FILE), ctypes.pointer(file))
    _call(file, _SAVE, ctypes.c_wchar_p(str(path)), ctypes.c_int(True))
    _call(file, _RELEASE)
    _call(link, _RELEASE)


def _call(interface: ctypes.c_void_p, place: int, *arguments: Any) -> None:
    method = _ctypes.WINFUNCTYPE(_ctypes.HRESULT, *map(type, arguments))(place, f"method {place}")
    method(interface, *arguments)
