"""Contests as they are stored. A field added later needs a default, so that old ones still open."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from gamenight.hall.accounts.admission import Visible
from gamenight.messages import Format, Round, Status

Membership = Literal["in", "left", "removed"]


class Entry(Struct, frozen=True, omit_defaults=True):
    """One player in one round."""

    player: int
    table: str | None = None
    """None is a bye."""
    key: tuple[float, ...] | None = None
    """What places them in their group, the lowest first. None until their game is over."""
    score: float | None = None
    total: int | None = None


Group = tuple[Entry, ...]
"""Those who are placed together, in the order of their seats: a table, a whole race, or a bye."""


class RoundRecord(Struct, frozen=True):
    """A round that has been started."""

    plan: Round
    groups: tuple[Group, ...]
    ends_ms: int | None = None
    """In the hall's uptime."""
    is_replay: bool = False
    """It has only the drawn games of the knockout round before it."""

    @property
    def is_race(self) -> bool:
        return self.plan.table_size == 1

    @property
    def entries(self) -> Iterator[Entry]:
        return (entry for group in self.groups for entry in group)

    @property
    def in_play(self) -> bool:
        return not all(map(is_decided, self.groups))

    @property
    def tables(self) -> list[str]:
        return list({entry.table: None for entry in self.entries if entry.table})

    def entry_of(self, player: int | None) -> Entry | None:
        return next((entry for entry in self.entries if entry.player == player), None)


class ContestRecord(Struct, frozen=True):
    """All about a contest. Its dictionary is never altered, but replaced."""

    code: str
    title: str
    format: Format
    organiser: int
    created: str
    seed: str
    """Secret. With a round's number it gives that round's deal, which can so be shown early."""
    plan: tuple[Round, ...]
    """The Swiss rounds to come. A round robin has them once all have met."""
    cycle: tuple[Round, ...]
    """What a round robin or knockout goes through again and again."""
    everyone: bool = False
    members: dict[int, Membership] = {}
    """In the order of their joining."""
    played: tuple[RoundRecord, ...] = ()
    finished: bool = False
    top: int | None = None
    shown_table: str | None = None
    seq: int = 1
    stage_seq: int = 1
    """The `seq` of the last change that was to more than one of its tables."""
    changed_at: float = 0

    @property
    def active(self) -> list[int]:
        return [player for player, state in self.members.items() if state == "in"]

    @property
    def in_play(self) -> bool:
        return bool(self.played) and self.played[-1].in_play

    @property
    def takes_passers_by(self) -> bool:
        """Later, one would go straight into a final, or give a round robin many more rounds."""
        return self.format == "swiss" or not self.played

    @property
    def status(self) -> Status:
        return "finished" if self.finished else "playing" if self.played else "waiting"

    def is_shown_to(self, visible: Visible) -> bool:
        """Not one that other classes have begun. Until then, anyone may be meant to join."""
        return not self.played or visible.has_any(self.active)

    @property
    def next_seed(self) -> str:
        return f"{self.seed} {len(self.played)}"


def is_decided(group: Group) -> bool:
    return all(entry.key is not None for entry in group)


def is_bye(group: Group) -> bool:
    return group[0].table is None
