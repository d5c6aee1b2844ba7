"""The way in to the host's commands. docs/console.md describes them."""

import logging
from collections.abc import Callable, Iterable
from typing import Any

from gamenight.engine import Refusal, quoted
from gamenight.hall.accounts.passwords import same_secret
from gamenight.hall.config import Config
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.rpc.arguments import Data, Password, Text
from gamenight.hall.rpc.methods import Registry, remote

log = logging.getLogger(__name__)

host_command = Registry(guarded=False)
"""Declares one of the host's commands, as `remote` does a method."""

_SECRET_ARGUMENTS = {"password", "pasted", "file"}  # A class list may hold more than its names.


class Host:
    """Checks the host's key, and runs a command by its name.

    An argument that names a file is called `path`, and only the hall's own key may give it.
    """

    def __init__(
        self,
        services: Iterable[object],
        is_browsers_key: Callable[[str], bool],
        config: Config,
        changes: Changes,
    ) -> None:
        self._is_browsers_key = is_browsers_key
        self._commands, self._config = host_command.bind(services, changes), config

    @remote(unguarded=True, timeout=600)
    async def admin(self, key: Password, command: Text, arguments: Data | None = None) -> Any:
        """Carries `gamenight admin`. Its commands and results may change between releases."""
        self.check_key(key)
        if command not in self._commands:
            message = f"The host has no command {quoted(command)}."
            raise Refusal("not_found", message, "no_such_command", command=command)
        declared, work = self._commands[command]
        named = declared.signature.bind((), arguments or {})
        if named.get("path") and not self._is_own_key(key):
            message = "A browser can't name a file on the hall's machine."
            raise Refusal("forbidden", message, "no_files_from_a_browser")
        result = await work(**named) if declared.is_async else work(**named)
        if not declared.read_only:
            told = {
                name: it for name, it in (arguments or {}).items() if name not in _SECRET_ARGUMENTS
            }
            log.info("The host ran %s %s", command, told)
        return result

    def check_key(self, key: str) -> None:
        if not (self._is_own_key(key) or self._is_browsers_key(key)):
            raise Refusal("unauthorized", "That is not the host's key.", "wrong_host_key")

    def _is_own_key(self, key: str) -> bool:
        kept = self._config.host_key
        return bool(kept and same_secret(key, kept))
