"""Where a hall keeps its files, and writing the small ones that hold secrets."""

import os
import tempfile
from pathlib import Path

import platformdirs


def usual_data_folder() -> Path:
    return platformdirs.user_data_path("gamenight") / "hall"


def write_privately(path: Path, content: bytes) -> None:
    """Whole or not at all, and for its owner's eyes alone. Raises `OSError`."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
