"""What the terminal client remembers: a sign-in for each hall and name.

Each is a file of its own, so that two terminals never write over each other.
"""

import hashlib
import os
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec
import platformdirs

from gamenight.client.hall import Hall
from gamenight.client.player import Player
from gamenight.engine.errors import SetupError
from gamenight.names import name_key


class SignIn(msgspec.Struct):
    name: str
    token: str
    version: int = 1


def client_folder() -> Path:
    given = os.environ.get("GAMENIGHT_CLIENT_DIR")
    return Path(given) if given else platformdirs.user_config_path("gamenight") / "client"


def _file_name(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


class SavedSignIns:
    def __init__(self, hall_id: str) -> None:
        self._folder = client_folder() / "sign-ins" / _file_name(hall_id)

    def all(self) -> list[SignIn]:
        """The most recently used first."""
        found = []
        for path in self._folder.glob("*.json"):
            with suppress(OSError, msgspec.DecodeError):
                sign_in = msgspec.json.decode(path.read_bytes(), type=SignIn)
                found.append((path.stat().st_mtime_ns, sign_in))
        return [sign_in for _, sign_in in sorted(found, key=lambda item: -item[0])]

    def find(self, name: str) -> SignIn | None:
        return next((one for one in self.all() if name_key(one.name) == name_key(name)), None)

    def save(self, name: str, token: str) -> None:
        """Raises `OSError` if the folder can't be written."""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=self._folder)  # Only its owner can read it.
        with os.fdopen(handle, "wb") as file:
            file.write(msgspec.json.encode(SignIn(name, token)))
            file.flush()
            os.fsync(handle)
        Path(draft).replace(self._path(name))

    def _path(self, name: str) -> Path:
        return self._folder / f"{_file_name(name_key(name))}.json"


def signed_in(hall: Hall, name: str | None, option: str) -> Player:
    """For a command: as the player named with `option`, or the last to sign in from here."""
    saved = SavedSignIns(hall.info().id)
    if known := saved.find(name) if name else next(iter(saved.all()), None):
        return hall.resume(known.token)
    if not name:
        raise SetupError(
            f"Nobody has played in that hall from here. Say who you are with {option}."
        )
    player = hall.join(name)
    try:
        saved.save(player.name, player.token)
    except OSError as error:
        raise SetupError(f"The sign-in of {name} can't be saved: {error.strerror}.") from None
    return player
