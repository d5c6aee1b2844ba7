"""Turns tables into the messages that callers get."""

from collections.abc import Iterable, Mapping

from msgspec.json import encode

from gamenight import messages
from gamenight.engine.game import AnyGame, has_expert
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence, PresenceChanged, Stage
from gamenight.hall.kernel.changes import Undone
from gamenight.hall.kernel.events import Events
from gamenight.hall.rpc.encoded import from_json
from gamenight.hall.tables import endings
from gamenight.hall.tables.absences import is_absent
from gamenight.hall.tables.access import Access
from gamenight.hall.tables.events import TableChanged
from gamenight.hall.tables.records import ChatRecord, TableRecord
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.table import Table
from gamenight.labels import bot_label


class Presenter:
    """Describes a table as it is now, with names and presence. Later changes don't alter that."""

    def __init__(
        self,
        tables: Tables,
        games: Mapping[str, AnyGame],
        access: Access,
        players: Players,
        presence: Presence,
        events: Events,
    ) -> None:
        self._games, self._access = games, access
        self._tables, self._name, self._presence = tables, players.name_of, presence
        self._encoded: dict[Table, bytes] = {}
        events.subscribe(TableChanged, lambda event: self._forget([event.table]))
        events.subscribe(PresenceChanged, lambda it: self._forget(tables.involving(it.player)))
        events.subscribe(Undone, lambda _: self._encoded.clear())

    def table(self, table: Table, viewer: int | None = None) -> messages.Table:
        """Only a finished table differs by its viewer. With none, it is as anyone may see it."""
        return self.record(table.record, viewer, table.stopped)

    def json(self, table: Table, viewer: int | None = None) -> bytes:
        """The same, encoded once for all until it changes."""
        shown = self._encoded.get(table)
        if shown is None:
            shown = encode(self.table(table, viewer))
            if self._tables.is_open(table.code):  # Nothing tells a finished one who is online.
                self._encoded[table] = shown
        return shown

    def encoded(self, table: Table, viewer: int | None = None) -> messages.Table:
        return from_json(self.json(table, viewer), messages.Table)

    def record(
        self, record: TableRecord, viewer: int | None, stopped: bool = False
    ) -> messages.Table:
        game = self._games.get(record.game)
        shown = messages.Table(
            record.code,
            record.game,
            record.options,
            record.status,
            [self._seat(record, number) for number in range(len(record.seats))],
            record.results,
            record.min_seats,
            record.max_seats,
            record.private,
            len(record.spectators),
            record.created,
            record.turn_seconds,
            self._access.rematch_of(record, viewer),
            record.counts,
            record.hosted,
            stopped,
            list(map(self._name, record.awaited)),
            is_rematch=record.rematch_of is not None,
            declined=list(map(self._name, record.declined)),
            ranked_try=bool(record.daily) and record.counts and record.status == "playing",
            pregame=bool(game and game.has_pregame(record.options)),
        )
        if record.round:
            ends_ms, shown.contest = record.round.ends_ms, record.round.contest
            shown.round_ends_at = ends_ms and ends_ms - record.started_ms
        if results := record.results:
            shown.summary = endings.summary(game, record, results, self._name)
            shown.not_counted = endings.not_counted(record, self._name)
            shown.verdicts = endings.verdicts(record, results)
            if viewer and shown.rematch and self._tables.is_open(shown.rematch):
                waiting = self._waiting_at(self._tables.find(shown.rematch), viewer)
                shown.rematch_waiting = list(map(self._name, filter(record.has_seated, waiting)))
        return shown

    def remark(self, remark: ChatRecord) -> messages.Remark:
        return messages.Remark(self._name(remark.player), remark.text, remark.date)

    def _waiting_at(self, rematch: Table, viewer: int) -> list[int]:
        if rematch.record.status != "waiting" or viewer in rematch.record.declined:
            return []
        return [one for one in rematch.people if self._presence.stage(one) < Stage.AWAY]

    def _seat(self, record: TableRecord, number: int) -> messages.Seat:
        seat = record.seats[number]
        person = self._name(seat.player) if seat.player else seat.guest
        holder = record.seat_of(seat.holder) if seat.holder else None
        if seat.bot:
            name, game = bot_label(number), self._games.get(record.game)
            expert = seat.expert and game is not None and has_expert(game)
            return messages.Seat(
                name, True, True, True, seat.left, False, seat.bot, person, False, holder, expert
            )
        assert person and seat.owner
        online = self._presence.is_online(seat.owner)
        absent = is_absent(record, seat, self._presence)
        return messages.Seat(
            person, seat.ready, online, False, seat.left, absent, None, None, seat.done, holder
        )

    def _forget(self, tables: Iterable[Table]) -> None:
        for table in tables:
            self._encoded.pop(table, None)
