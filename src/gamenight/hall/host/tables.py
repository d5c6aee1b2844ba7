"""The host's tables: opening, starting, and bringing one back."""

import asyncio
from datetime import datetime
from pathlib import Path

import msgspec

from gamenight.engine import Choice, Options, Refusal
from gamenight.engine.errors import quoted
from gamenight.engine.match import Match
from gamenight.engine.options import dated_names
from gamenight.hall.clock import date_text
from gamenight.hall.core import Core
from gamenight.hall.table import Table
from gamenight.names import checked_name, name_key
from gamenight.replay.frames import game_of, replay_of
from gamenight.replay.record import Record, read_record
from gamenight.store.records import SeatRecord, TableRecord


async def start(core: Core, code: str, changes: Options) -> Table:
    """`changes` are options that replace the table's own."""
    table = core.tables.find(code)
    core.seating.check_may_start(table)
    if changes:
        record = table.record
        if missing := changes.keys() - record.options.keys():
            what = missing.pop().replace("_", " ")
            raise Refusal("invalid", f"That game of {table.game.title} has no {what}.")
        options = record.options | changes
        setup = await core.backstage.prepare(record.game, table.game, options, record.opened_by)
        table = core.tables.find(code)
        core.seating.check_may_start(table)
        core.tables.prepare_again(table, setup.options, setup.prepared)
    core.seating.start(table)
    return table


def recall(core: Core, table: Table) -> Table:
    if table.record.status == "finished":
        raise Refusal("conflict", f"The game at {table.code} is over. `gamenight replay` shows it.")
    if table.stopped:
        core.dealer.resume(table)
    table.record.private = False
    table.record.recalled = not any(map(core.presence.is_online, table.people))
    core.tables.changed(table)
    return table


async def bring_in(core: Core, path: Path) -> Table:
    record, match, is_daily = await asyncio.to_thread(_opened, core, path)
    shown = record.table
    here = core.tables.get(shown.id)
    if here and (here.record.game, here.record.created) == (shown.game, shown.created):
        return recall(core, here)
    names = [seat.standing_in_for if seat.bot else seat.name for seat in shown.seats]
    people = [checked_name(name) for name in names if name is not None]
    if not people or len(set(map(name_key, people))) < len(people):
        raise Refusal("invalid", f"The record {path} needs a different person in each seat.")
    for name in people:
        if not core.accounts.find(name):
            core.accounts.add(name, unclaimed=True)
    seats = [
        SeatRecord(core.accounts.named(name).id if name else None, seat.level, True, seat.left)
        for name, seat in zip(names, shown.seats, strict=True)
    ]
    number, code = core.tables.new_identity(shown.id)
    stored = TableRecord(
        id=number,
        code=code,
        game=shown.game,
        options=shown.options,
        min_seats=len(seats),
        max_seats=len(seats),
        private=False,
        created=shown.created if code == shown.id else date_text(core.clock.wall()),
        seats=seats,
        turn_seconds=shown.turn_seconds,
        status="playing",
        counts=shown.counts and not is_daily,
    )
    table = Table(match.game, stored, record.prepared)
    table.match = match
    core.tables.add_in_play(table, record.first_state, record.steps)
    core.dealer.take_over(table)
    return recall(core, table)


def _opened(core: Core, path: Path) -> tuple[Record, Match, bool]:
    """Checks all that could fail later. The flag is for a daily deal."""
    record = read_record(path)
    game, shown = game_of(record, core.games), record.table
    for seat in [None, *range(len(shown.seats))]:
        replay_of(game, record, seat, offset=len(record.steps))
    match = Match.replay(game, record.first_state, record.steps)
    if match.outcome:
        raise Refusal("conflict", f"The game in {path} is over. `gamenight replay` shows it.")
    declared = {option.name: option for option in game.options(core.context)}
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
        game.load(record.prepared, core.context)
    except Refusal:
        raise
    except Exception as error:
        raise Refusal("invalid", f"The record {path} is damaged: {quoted(str(error))}.") from None
    return record, match, not shown.options.keys().isdisjoint(dated_names(declared.values()))
