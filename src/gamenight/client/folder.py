"""Where the client keeps what it remembers."""

import hashlib
import os
from pathlib import Path

import platformdirs


def client_folder() -> Path:
    given = os.environ.get("GAMENIGHT_CLIENT_DIR")
    return Path(given) if given else platformdirs.user_config_path("gamenight") / "client"


def file_name(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]
