"""How the host's commands reach their hall."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from gamenight.cli.options import data_folder
from gamenight.client import Hall, Player, Refusal, Unreachable
from gamenight.client.locate import HallLocator
from gamenight.client.pins import PLAIN
from gamenight.engine.errors import SetupError
from gamenight.files import folder_identity
from gamenight.server.settings import KEY_FILE, Ready

NO_PAGE = "A hall with --no-http has no page. Start it without that."


class NoHall(SetupError):
    """No hall is running on the data folder."""


@dataclass
class HostConnection:
    """Calls the host's commands, on a connection that it opens at the first."""

    data: str | None = None
    server: str | None = None
    host_key: str | None = None
    trust: str | None = None
    _hall: Hall | None = None
    _folder_identity: str | None = None

    @property
    def reached(self) -> Hall:
        self._hall = self._hall or self._connect()
        return self._hall

    def __call__(self, command: str, /, **arguments: object) -> Any:
        hall = self.reached
        call = partial(hall.call, "admin", key=self.host_key)
        # A copy of a folder has the original's address and key. This is asked before each command,
        # since a console may outlast its hall.
        if self._folder_identity and not _is_running_on(call, self._folder_identity):
            self._hall = None
            hall.close()
            raise _no_hall(data_folder(self.data))
        return call(command=command, arguments=arguments)

    @contextmanager
    def own_player(self) -> Iterator[Player]:
        """The host's own account, signed in for one command."""
        token = self("own_player")["token"]
        me = self.reached.resume(token)
        try:
            yield me
        finally:
            with suppress(Refusal, Unreachable):  # The hall keeps an account's only sign-in.
                me.call("sign_out")

    def _connect(self) -> Hall:
        folder = data_folder(self.data)
        try:
            ready = None if self.server else Ready.left_in(folder)
            if not (ready or self.server):
                raise _no_hall(folder)
            self._folder_identity = folder_identity(folder) if ready else None
            self.host_key = self.host_key or _key_in(folder)
        except OSError as error:
            raise SetupError(f"Can't read the data folder {folder}: {error.strerror}.") from None
        if ready:
            return HallLocator(str(ready.local_address), trust=ready.fingerprint or PLAIN).connect()
        return HallLocator(self.server, trust=self.trust).connect()


def _is_running_on(call: Callable[..., object], folder: str) -> bool:
    try:
        return call(command="folder") == folder
    except Refusal as refusal:
        if refusal.code != "not_found":
            raise
        raise SetupError(
            "The hall is too old to say which folder it is running on. "
            "Start it again, or name it with --server."
        ) from None


def _no_hall(folder: Path) -> NoHall:
    return NoHall(
        f"No hall is running on the data folder {folder}. "
        "Name its folder with --data, or give --server and --host-key."
    )


def _key_in(folder: Path) -> str:
    try:
        return (folder / KEY_FILE).read_text("utf-8", "replace").strip()
    except FileNotFoundError:
        raise SetupError(
            f"There is no {KEY_FILE} in {folder}. Give the key with --host-key or "
            "GAMENIGHT_HOST_KEY, or the hall's folder with --data."
        ) from None
