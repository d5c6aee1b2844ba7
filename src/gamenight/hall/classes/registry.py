"""Every class: finds them, saves each change, and says who may come in and whom they see."""

import unicodedata
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from gamenight.display import without_direction_controls
from gamenight.engine import Refusal, quoted
from gamenight.hall.accounts.admission import AdmissionChanged, Visible
from gamenight.hall.accounts.events import PlayerDeleted
from gamenight.hall.classes.records import ClassRecord
from gamenight.hall.kernel.changes import Changes, Undone
from gamenight.hall.kernel.events import Events
from gamenight.hall.kernel.undo import Undoable, UndoableDict
from gamenight.hall.tables.host_settings import HostSettings, SettingsChanged
from gamenight.names import name_key
from gamenight.store.database import Database, as_json
from gamenight.store.snapshot import Snapshot

LONGEST_NAME = 40

_ALL = "SELECT record FROM classes"
_decode = msgspec.json.Decoder(ClassRecord).decode


class Classes(Undoable):
    """Holds them all in memory. A player is in one at most."""

    def __init__(
        self, database: Database, settings: HostSettings, changes: Changes, events: Events
    ) -> None:
        super().__init__(changes)
        self._db, self._settings, self._events = database, settings, events
        stored = [_decode(record) for (record,) in database.read(_ALL)]
        self._by_id = UndoableDict(changes, {one.id: one for one in stored})
        self._by_pupil = UndoableDict(changes, {it: one.id for one in stored for it in one.pupils})
        self._in_lesson = next((one.id for one in stored if one.lesson), None)
        self._visible: dict[int | None, Visible] = {}
        """By the id of the viewer's class."""
        for kind in (AdmissionChanged, SettingsChanged, Undone):
            events.subscribe(kind, lambda _: self._visible.clear())
        events.subscribe(PlayerDeleted, lambda event: self.take_out(event.player))

    def __iter__(self) -> Iterator[ClassRecord]:
        return iter(self._by_id.values())

    @property
    def in_lesson(self) -> ClassRecord | None:
        return self._by_id[self._in_lesson] if self._in_lesson else None

    def find(self, name: str) -> ClassRecord | None:
        key = name_key(name)
        return next((one for one in self if name_key(one.name) == key), None)

    def named(self, name: str) -> ClassRecord:
        if found := self.find(name):
            return found
        raise Refusal("not_found", f"There is no class {quoted(name)}.", "no_such_class", name=name)

    def of(self, player: int) -> ClassRecord | None:
        return self._by_id[self._by_pupil[player]] if player in self._by_pupil else None

    def to_add_to(self, name: str) -> ClassRecord:
        """If there is none of that name, a new one, which `change` stores."""
        found = self.find(name) or ClassRecord(max(self._by_id, default=0) + 1, checked_name(name))
        require_not_archived(found)
        return found

    def change(self, record: ClassRecord, **fields: Any) -> ClassRecord:
        new = self._by_id[record.id] = replace(record, **fields)
        for player in record.pupils.keys() - new.pupils.keys():
            del self._by_pupil[player]
        self._by_pupil.update(dict.fromkeys(new.pupils.keys() - record.pupils.keys(), new.id))
        if new.lesson or self._in_lesson == new.id:
            self._in_lesson = new.id if new.lesson else None
        self._db.write("REPLACE INTO classes VALUES (?, ?)", new.id, as_json(new))
        self._events.publish(AdmissionChanged())
        return new

    def take_out(self, player: int) -> None:
        if old := self.of(player):
            self.change(old, pupils={one: it for one, it in old.pupils.items() if one != player})

    def remove(self, record: ClassRecord) -> None:
        self.change(record, pupils={}, lesson=None)
        del self._by_id[record.id]
        self._db.write("DELETE FROM classes WHERE id = ?", record.id)

    # What `Admission` asks

    def check_admitted(self, player: int) -> None:
        if not (self._in_lesson or player in self._by_pupil):  # Every call comes this way.
            return
        own, only = self.of(player), self._only()
        if own and own.archived:
            message = f"The class {own.name} has been archived. Ask the host."
            raise Refusal("forbidden", message, "own_class_archived", name=own.name)
        if only and own is not only and player != self._settings.now.host_player:
            message = f"Only the class {only.name} may come in now, with the codes on their cards."
            raise Refusal("forbidden", message, "only_the_class", name=only.name)

    def visible_to(self, player: int | None) -> Visible:
        """A pupil sees no other class, and nobody sees one that is archived."""
        own = self._by_pupil.get(player or 0)
        if own not in self._visible:
            if only := self._only():
                host = self._settings.now.host_player or 0
                self._visible[own] = Visible(frozenset([*only.pupils, host]), only=True)
            else:
                hidden = (one for one in self if one.archived or own not in (None, one.id))
                pupils = frozenset(pupil for one in hidden for pupil in one.pupils)
                self._visible[own] = Visible(pupils, only=False)
        return self._visible[own]

    def class_name_of(self, player: int) -> str | None:
        return own.name if (own := self.of(player)) else None

    def only_class(self) -> str | None:
        return only.name if (only := self._only()) else None

    def has_pupils(self) -> bool:
        return any(one.pupils and not one.archived for one in self)

    def _only(self) -> ClassRecord | None:
        found = self.in_lesson
        return found if found and found.lesson and found.lesson.only else None


def checked_name(name: str) -> str:
    name = " ".join(without_direction_controls(name).split())
    has_controls = any(unicodedata.category(letter) == "Cc" for letter in name)
    if len(name) > LONGEST_NAME or not name_key(name) or has_controls:
        message = f"A class's name is 1 to {LONGEST_NAME} characters of plain text."
        raise Refusal("invalid", message, "class_name_length", most=LONGEST_NAME)
    return name


def require_not_archived(record: ClassRecord) -> None:
    if record.archived:
        message = f"The class {record.name} is archived. Bring it back, or give it another name."
        raise Refusal("conflict", message, "class_archived", name=record.name)


def classes_in(stored: Snapshot) -> Iterator[ClassRecord]:
    return (_decode(record) for (record,) in stored.read(_ALL))
