"""Who may come in, and whom they see. The classes, a feature above, decide both."""

from collections.abc import Collection
from typing import NamedTuple, Protocol


class Visible(NamedTuple):
    """The players whom someone's lobby and leaderboards show."""

    players: frozenset[int]
    only: bool
    """True if it is only these, and False if it is all but these."""

    def has(self, player: int) -> bool:
        return (player in self.players) == self.only

    def has_any(self, players: Collection[int]) -> bool:
        """Whether a table or a contest of these is shown. An empty one is."""
        return not players or any(map(self.has, players))


EVERYONE = Visible(frozenset(), only=False)


class AdmissionChanged:
    """Published when a class, its pupils, its assignments or the lesson have changed."""


class Admission(Protocol):
    """What the lower features ask of the classes."""

    def check_admitted(self, player: int) -> None:
        """Raises a refusal if the player is kept out."""

    def visible_to(self, player: int | None) -> Visible:
        """None is a caller with no token."""

    def class_name_of(self, player: int) -> str | None: ...

    def only_class(self) -> str | None:
        """The name of the class that has the hall to itself."""

    def has_pupils(self) -> bool: ...
