"""What `serve` and `host` are told, and what a running hall leaves for `gamenight admin`."""

from pathlib import Path
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from gamenight.files import LOCK
from gamenight.hall.config import Config
from gamenight.net.addresses import Address

LOG_FILE, KEY_FILE, RUNNING_FILE = "hall.log", "host.key", "running.json"
SHORTEST_KEY = 16


class Settings(Struct, kw_only=True):
    """Where a hall listens and keeps its data, with its other settings in `config`."""

    host: str
    port: int
    data: str
    ns: Address | None
    ns_port: int
    http: bool
    http_port: int | None
    """None is the usual one, or any if that is taken."""
    tls: bool
    load: list[str]
    log_file: str | None
    log_level: str
    config: Config


class Ready(Struct):
    """Where a hall that has started can be found."""

    address: Address
    """For other machines."""
    local_address: Address
    name: str
    name_server: Address
    own_name_server: bool
    url: str | None
    fingerprint: str | None
    host_link: str | None = None
    """A one-time link to the host's page. It is never written to the data folder."""

    @property
    def local_url(self) -> str | None:
        """For a browser on the hall's own machine, whatever the network or a proxy does."""
        if not self.url:
            return None
        url = urlsplit(self.url)
        return f"{url.scheme}://{self.local_address._replace(port=url.port or 0)}"

    @classmethod
    def left_in(cls, data_folder: Path) -> "Ready | None":
        try:
            return msgspec.json.decode((data_folder / RUNNING_FILE).read_bytes(), type=cls)
        except (FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
            return None


def is_in_use(data_folder: Path) -> bool:
    """A hall holds it, though that may still be starting, or be closing."""
    from filelock import FileLock, Timeout

    try:
        if (lock := data_folder / LOCK).exists():
            with FileLock(lock, timeout=0):
                pass
    except OSError as error:  # Of any other trouble, a hall's start says more.
        return isinstance(error, Timeout)
    return False


def load_command(given: str) -> tuple[str, dict[str, str]]:
    """The host's command for a table's code, or for a record file."""
    if is_a_path(given):
        return "load_file", {"path": str(Path(given).absolute())}
    return "load", {"table": given}


def is_a_path(given: str) -> bool:
    return any(mark in given for mark in "./\\") or (len(given) < 60 and Path(given).is_file())
