"""Bringing a game back to the lobby: one of the hall's own, or one from a record file."""

import asyncio
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace

from gamenight import messages
from gamenight.display import people_at, without_direction_controls
from gamenight.engine import Choice, Context, Refusal, quoted
from gamenight.engine.game import AnyGame
from gamenight.engine.match import Match
from gamenight.engine.options import dated_names
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence
from gamenight.hall.admin.arguments import checked_path
from gamenight.hall.admin.host import host_command
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.clock import Clock, date_text
from gamenight.hall.rpc.arguments import Text
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.records import SeatRecord, TableRecord
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.runner import MatchRunner
from gamenight.hall.tables.store import StoredTable
from gamenight.hall.tables.table import Table
from gamenight.hall.tables.uptime import Uptime
from gamenight.names import checked_name, name_key
from gamenight.replay.frames import game_of, replay_of
from gamenight.replay.record import Record, read_record


class GameLoader:
    """The host's `load` and `load_file`."""

    def __init__(
        self,
        tables: Tables,
        runner: MatchRunner,
        presenter: Presenter,
        uptime: Uptime,
        players: Players,
        presence: Presence,
        games: Mapping[str, AnyGame],
        context: Context,
        changes: Changes,
        clock: Clock,
    ) -> None:
        self._tables, self._runner, self._presenter, self._uptime = (
            tables,
            runner,
            presenter,
            uptime,
        )
        self._players, self._presence, self._games = players, presence, games
        self._context, self._changes, self._clock = context, changes, clock

    @host_command()
    def load(self, table: Text) -> messages.Table:
        return self._recall(self._tables.find(table))

    @host_command()
    async def load_file(self, path: Text) -> messages.Table:
        file = checked_path(path)
        record, match, is_daily = await asyncio.to_thread(_read, file, self._games, self._context)
        shown, table = record.table, self._tables.get(record.table.id)
        with self._changes.atomic():
            if not table or (table.record.game, table.record.created) != (
                shown.game,
                shown.created,
            ):
                table = self._add(file, record, match, counts=shown.counts and not is_daily)
            return self._recall(table)

    def _recall(self, table: Table) -> messages.Table:
        if table.record.status == "finished":
            message = f"The game at {table.code} is over. `gamenight replay` shows it."
            raise Refusal("conflict", message, "table_finished")
        self._runner.resume(table)
        nobody_here = not any(map(self._presence.is_online, table.people))
        private = table.record.private and table.record.deck_owner is not None
        self._tables.changed(table, private=private, recalled=nobody_here)
        return self._presenter.table(table)

    def _add(self, file: Path, record: Record, match: Match, counts: bool) -> Table:
        shown = record.table
        names = [seat.standing_in_for if seat.bot else seat.name for seat in shown.seats]
        guests = {
            n: checked_name(names[n] or "")
            for n, it in enumerate(shown.seats)
            if it.holder is not None
        }
        people = [
            checked_name(it) for n, it in enumerate(names) if it is not None and n not in guests
        ]
        if not people or len(set(map(name_key, people))) < len(people):
            message = f"The record {file} needs a different person in each seat."
            raise Refusal("invalid", message, "record_needs_people", path=file)
        for name in people:
            if not self._players.find(name):
                self._players.add(name, status="unclaimed")
        ids = [
            self._players.named(it).id if it and n not in guests else None
            for n, it in enumerate(names)
        ]
        seats = tuple(
            SeatRecord(
                ids[n],
                ready=True,
                left=seat.left,
                guest=guests.get(n),
                holder=None if seat.holder is None else ids[seat.holder],
            ).with_level(seat.bot_level)
            for n, seat in enumerate(shown.seats)
        )
        number, code = self._tables.new_identity(shown.id)
        steps = [replace(step, seq=seq) for seq, step in enumerate(record.steps, 2)]
        table = TableRecord(
            id=number,
            code=code,
            game=shown.game,
            options=shown.options,
            min_seats=len(seats),
            max_seats=len(seats),
            private=False,
            created=shown.created if code == shown.id else date_text(self._clock.wall()),
            seats=seats,
            turn_seconds=shown.turn_seconds,
            status="playing",
            started_ms=self._uptime.ms() - (steps[-1].at if steps else 0),
            counts=counts and not guests,
        )
        return self._tables.add(
            StoredTable(table, record.prepared, record.first_state, steps), match
        )


def _read(path: Path, games: Mapping[str, AnyGame], context: Context) -> tuple[Record, Match, bool]:
    """Checks all that could fail later. The flag is for a daily deal."""
    text = without_direction_controls(msgspec.json.encode(read_record(path)).decode())
    record = msgspec.json.decode(text, type=Record)
    game, shown = game_of(record, games), record.table
    for seat in [None, *range(len(shown.seats))]:
        replay_of(game, record, seat, offset=len(record.steps))
    match = Match.replay(game, record.first_state, record.steps)
    if match.outcome:
        message = f"The game in {path} is over. `gamenight replay` shows it."
        raise Refusal("conflict", message, "table_finished")
    declared = {option.name: option for option in game.options(context)}
    try:
        datetime.fromisoformat(shown.created).timestamp()
        game.seat_limits(shown.options)
        for name, value in shown.options.items():
            if isinstance(declared[name], Choice):  # Its deck need not be in this hall.
                msgspec.convert(value, str)
            elif value is not None:
                declared[name].check(value)
        if any(seat.bot != bool(seat.level) for seat in shown.seats):
            raise ValueError("a bot has no level")
        if not {seat.holder for seat in shown.seats} <= {None, *people_at(shown).values()}:
            raise ValueError("a guest is on no player's device")
        game.load(record.prepared, context)
    except Refusal:
        raise
    except Exception as error:
        message = f"The record {path} is damaged: {quoted(str(error))}."
        raise Refusal("invalid", message, "record_unplayable", path=path, why=error) from None
    return record, match, not shown.options.keys().isdisjoint(dated_names(declared.values()))
