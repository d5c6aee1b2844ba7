"""The host's view of the classes, and lessons: who is missing, and who is let in."""

from msgspec import Struct

from gamenight.engine import Refusal
from gamenight.hall.accounts.admission import AdmissionChanged
from gamenight.hall.accounts.events import AccessEnded
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence, Stage
from gamenight.hall.admin.host import host_command
from gamenight.hall.classes.naming import name_order
from gamenight.hall.classes.records import AssignmentRecord, ClassRecord, LessonRecord
from gamenight.hall.classes.registry import Classes, require_not_archived
from gamenight.hall.kernel.clock import Clock, date_text
from gamenight.hall.kernel.events import Events
from gamenight.hall.rpc.arguments import Flag, Text
from gamenight.messages import Person


class Lesson(Struct):
    """A lesson that is on."""

    started: str
    only: bool


class ClassView(Struct):
    """A class, with who of it is here. It has no codes."""

    name: str
    archived: bool
    lesson: Lesson | None
    pupils: list[Person]
    assignments: tuple[AssignmentRecord, ...]


class Lessons:
    """`classes`, `lesson`, `start_lesson` and `end_lesson`."""

    def __init__(
        self, classes: Classes, players: Players, presence: Presence, events: Events, clock: Clock
    ) -> None:
        self._classes, self._players, self._presence = classes, players, presence
        self._events, self._clock = events, clock
        events.subscribe(AdmissionChanged, self._send_out_others)

    @host_command(read_only=True)
    def classes(self, class_name: Text | None = None) -> list[ClassView]:
        """All, with the archived last, or the one that is named."""
        found = self._classes if class_name is None else [self._classes.named(class_name)]
        return sorted(map(self._view, found), key=lambda it: (it.archived, name_order(it.name)))

    @host_command(read_only=True)
    def lesson(self) -> ClassView | None:
        """The class that has one now."""
        return self._view(found) if (found := self._classes.in_lesson) else None

    @host_command()
    def start_lesson(self, class_name: Text, only: Flag = False) -> ClassView:
        """It ends any other class's. For a lesson that is on, it changes only `only`."""
        record = self._classes.named(class_name)
        require_not_archived(record)
        if record.lesson is None:
            self.end_lesson()
        started = record.lesson.started if record.lesson else self._clock.wall()
        return self._view(self._classes.change(record, lesson=LessonRecord(started, only)))

    @host_command()
    def end_lesson(self) -> None:
        if found := self._classes.in_lesson:
            self._classes.change(found, lesson=None)

    def _view(self, record: ClassRecord) -> ClassView:
        name, is_online, lesson = self._players.name_of, self._presence.is_online, record.lesson
        pupils = [Person(name(one), is_online(one)) for one in record.pupils]
        return ClassView(
            record.name,
            record.archived,
            Lesson(date_text(lesson.started), lesson.only) if lesson else None,
            sorted(pupils, key=lambda one: name_order(one.name)),
            record.assignments,
        )

    def _send_out_others(self, event: AdmissionChanged) -> None:
        """Those who are no longer admitted keep their sign-ins, and their games wait for them."""
        for player in list(self._presence.remembered()):
            try:
                self._classes.check_admitted(player)
            except Refusal:
                self._events.publish(AccessEnded(player))
                self._presence.set_stage(player, Stage.FORGOTTEN)
