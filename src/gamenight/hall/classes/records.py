"""Classes as they are stored. A field added later needs a default, so that old ones still open."""

from msgspec import Struct


class AssignmentRecord(Struct, frozen=True):
    """A deck that a class is to learn."""

    deck: str
    due: str | None = None
    """A day, as in ISO 8601."""


class LessonRecord(Struct, frozen=True):
    """A lesson that is on. One class at most has one."""

    started: float
    only: bool
    """Nobody else may come in."""


class ClassRecord(Struct, frozen=True):
    """All about a class. Its dictionary is never altered, but replaced."""

    id: int
    name: str
    pupils: dict[int, str] = {}
    """For each, a digest of their name as it was listed, so that a list can be added again."""
    assignments: tuple[AssignmentRecord, ...] = ()
    lesson: LessonRecord | None = None
    archived: bool = False
