"""The rules that the host has set for everyone: chat, the games on offer, an announcement."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from gamenight.engine import Refusal
from gamenight.engine.game import AnyGame
from gamenight.store.identity import Identity


class House:
    def __init__(self, identity: Identity, games: Mapping[str, AnyGame]) -> None:
        self._identity, self._games = identity, games
        self.on_change: Callable[[], None] = lambda: None
        self.rules = identity.house_rules()

    @property
    def offered(self) -> list[str]:
        """Never none, even if all that the host chose have been uninstalled."""
        return [one for one in self._games if one in (self.rules.games or ())] or list(self._games)

    def check_offered(self, game: str) -> None:
        if game not in self.offered:
            title = self._games[game].title
            raise Refusal("forbidden", f"The host is not offering {title} just now.")

    def change(self, **rules: object) -> None:
        self.rules = replace(self.rules, **rules)
        self._identity.save_house_rules(self.rules, self._reload)
        self.on_change()

    def _reload(self) -> None:
        self.rules = self._identity.house_rules()
        self.on_change()
