"""Saving something for the player, in the working folder."""

import os
from itertools import count
from pathlib import Path

from gamenight.display import showable


def save_here(name: str, suffix: str, content: bytes, private: bool = False) -> str:
    """Never over another file. Returns what to tell the player."""
    stem = "".join(letter for letter in name if letter.isalnum() or letter == "-")[:60]
    try:
        paths = (Path(f"{stem}{f'-{n}' * (n > 1)}{suffix}").absolute() for n in count(1))
        path = next(
            p
            for p in paths
            if not os.path.lexists(p) or (p.is_file() and p.read_bytes() == content)
        )
        path.touch(mode=0o600 if private else 0o666)
        path.write_bytes(content)
    except OSError as error:
        return f"It can't be saved in this folder: {error.strerror}."
    return showable(f"Saved as {path}")
