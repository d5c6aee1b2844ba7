"""The host's commands about who is in a class, and their cards."""

from base64 import b64decode
from typing import Annotated

from msgspec import Meta, Struct

from gamenight.engine import Job, Refusal
from gamenight.hall.accounts.cards import code_of, new_card
from gamenight.hall.accounts.players import Players
from gamenight.hall.admin.host import host_command
from gamenight.hall.classes.class_list import (
    MOST_PUPILS,
    Choices,
    LeftOut,
    class_full,
)
from gamenight.hall.classes.list_files import read_file, read_text
from gamenight.hall.classes.naming import Listed, digest_of_name, free_name, name_order, usual_name
from gamenight.hall.classes.records import ClassRecord
from gamenight.hall.classes.registry import Classes
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.workers import Queue, Workers
from gamenight.hall.rpc.arguments import Count, Flag, Text, Texts
from gamenight.hall.tables.host_settings import HostSettings
from gamenight.names import name_key

Columns = Annotated[
    tuple[Annotated[int, Meta(ge=1)], ...],
    Meta(max_length=2, description="the numbers of one column or two, the first names' first"),
]
Lines = Annotated[tuple[Count, ...], Meta(description="a list of lines' numbers")]


class Card(Struct):
    """How a pupil signs in: by typing the name and the code, or by the link."""

    name: str
    code: str
    link: str
    """What follows the hall's address."""


class Added(Struct):
    """One person of a list."""

    line: int
    listed: str
    name: str
    is_new: bool
    """False if the class has them already."""
    told_apart: bool
    """They get another name than the usual, since that is someone else's."""
    code: str | None = None
    """None in a preview."""


class Enrolment(Struct):
    """What came of a list, or would."""

    class_name: str
    pupils: list[Added]
    left_out: list[LeftOut]


class Pupils:
    """`add_pupils`, `enrol`, `release_pupil`, `cards` and `new_card`."""

    def __init__(
        self,
        classes: Classes,
        players: Players,
        settings: HostSettings,
        workers: Workers,
        changes: Changes,
    ) -> None:
        self._classes, self._players, self._settings = classes, players, settings
        self._workers, self._changes = workers, changes

    @host_command()
    async def add_pupils(
        self,
        class_name: Text,
        pasted: Text = "",
        file: Text | None = None,
        columns: Columns = (),
        sheet: Text | None = None,
        without: Lines = (),
        initials: Flag = False,
        preview: Flag = False,
    ) -> Enrolment:
        """Makes the class or adds to it. `file` is in Base64, and `initials` shortens surnames."""
        choices = Choices(self._classes.to_add_to(class_name).name, columns, sheet)
        if file is None:
            found = read_text(pasted, choices)
        else:
            job = Job(read_file, _decoded(file), choices)
            found = await self._workers.start(job, Queue.SMALL_FILES)
        record = self._classes.to_add_to(class_name)
        people = [one for one in found.people if one.line not in without]
        added = self._named(record, people, initials)
        if len(record.pupils) + sum(one.is_new for one in added) > MOST_PUPILS:
            raise class_full()
        if not preview:
            with self._changes.atomic():
                self._add(record, added)
        return Enrolment(record.name, added, found.left_out)

    @host_command()
    def enrol(self, class_name: Text, names: Texts) -> list[Card]:
        """Puts players who have accounts into a class, and so out of any other."""
        self._classes.change(self._classes.to_add_to(class_name))
        players = [self._players.named(name) for name in names]
        for player in players:
            if player.id == self._settings.now.host_player:
                message = "The host's own account can't be in a class."
                raise Refusal("invalid", message, "host_in_class")
            old = self._classes.of(player.id)
            listed = old.pupils[player.id] if old else digest_of_name(player.name)
            self._classes.take_out(player.id)
            record = self._classes.named(class_name)
            if len(record.pupils) >= MOST_PUPILS:
                raise class_full()
            self._classes.change(record, pupils=record.pupils | {player.id: listed})
            status = "active" if player.status == "unclaimed" else player.status
            self._players.update(player.id, card=player.card or new_card(player.id), status=status)
        return [self._card(player.id) for player in players]

    @host_command()
    def release_pupil(self, name: Text) -> None:
        """Takes them out of their class. They keep their account and sign-ins, but no code."""
        player = pupil_named(name, self._players, self._classes)
        self._classes.take_out(player)
        self._players.update(player, card=None)

    @host_command(read_only=True)
    def cards(self, class_name: Text) -> list[Card]:
        cards = map(self._card, self._classes.named(class_name).pupils)
        return sorted(cards, key=lambda card: name_order(card.name))

    @host_command()
    def new_card(self, name: Text) -> Card:
        """For one that is lost. Whoever found it may have set a password, so that goes too."""
        player = pupil_named(name, self._players, self._classes)
        self._players.reset(player)
        return self._card(player)

    def _named(self, record: ClassRecord, people: list[Listed], initials: bool) -> list[Added]:
        """A name that is there twice is two people. Those whom the class has are not made again."""
        names = {one: self._players.name_of(one) for one in record.pupils}
        unmatched, added = dict(record.pupils), []
        known: dict[int, int] = {}
        for digests in (record.pupils, {one: digest_of_name(it) for one, it in names.items()}):
            for at, person in enumerate(people):
                digest = digest_of_name(person.whole)
                if at not in known and (same := [it for it in unmatched if digests[it] == digest]):
                    known[at] = same[0]
                    del unmatched[same[0]]
        in_class = set(map(name_key, names.values()))

        def is_taken(name: str) -> bool:
            return name_key(name) in in_class or self._players.find(name) is not None

        for at, person in enumerate(people):
            usual, is_new = usual_name(person, initials), at not in known
            if at in known:
                name = names[known[at]]
            else:
                has_namesake = name_key(usual) in in_class
                name = free_name(person, initials, None if has_namesake else record.name, is_taken)
                in_class.add(name_key(name))
            added.append(Added(person.line, person.whole, name, is_new, is_new and name != usual))
        return added

    def _add(self, record: ClassRecord, added: list[Added]) -> None:
        pupils = dict(record.pupils)
        for one in added:
            if one.is_new:
                player = self._players.add(one.name).id
                self._players.update(player, card=new_card(player))
                pupils[player] = digest_of_name(one.listed)
            one.code = self._card(self._players.named(one.name).id).code
        self._classes.change(record, pupils=pupils)

    def _card(self, pupil: int) -> Card:
        player = self._players[pupil]
        assert player.card
        return Card(player.name, code_of(player.card), f"/#in={player.card}")


def pupil_named(name: str, players: Players, classes: Classes) -> int:
    player = players.named(name)
    if classes.of(player.id) is None:
        raise Refusal("not_found", f"{player.name} is in no class.", "no_pupil", name=player.name)
    return player.id


def _decoded(file: str) -> bytes:
    try:
        return b64decode(file, validate=True)
    except ValueError:
        message = "The file must be in Base64."
        raise Refusal("invalid", message, "bad_argument", argument="file") from None
