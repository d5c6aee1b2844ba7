"""Takes a deleted player's chat, answers, guests and decks, or an old name, out of the tables."""

import logging
from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace

from gamenight.engine.game import AnyGame, keeps_answers
from gamenight.engine.match import Match, plain
from gamenight.hall.accounts.events import PlayerDeleted, PlayerRenamed
from gamenight.hall.accounts.players import Players
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.events import Events
from gamenight.hall.tables.events import GameFinished
from gamenight.hall.tables.records import TableRecord
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.seating import Seating
from gamenight.hall.tables.store import TableStore

log = logging.getLogger(__name__)


class Erasure:
    """Rewrites the tables that name a player, so that open screens are told to draw them again."""

    def __init__(
        self,
        tables: Tables,
        store: TableStore,
        seating: Seating,
        players: Players,
        games: Mapping[str, AnyGame],
        changes: Changes,
        events: Events,
    ) -> None:
        self._tables, self._store, self._seating = tables, store, seating
        self._players, self._changes = players, changes
        self._with_answers = {name for name, game in games.items() if keeps_answers(game)}
        events.subscribe(PlayerRenamed, lambda event: self._revise(event.player))
        events.subscribe(PlayerDeleted, self._erase_player)
        events.subscribe(GameFinished, lambda event: self._erase_if_ownerless(event.table))

    def catch_up(self) -> None:
        """At a start, for the games that were not installed when their players were deleted."""
        named = {
            player
            for table in self._tables.unfinished()
            for player in (*table.people, *table.record.spectators, *table.record.awaited)
        }
        deleted = self._players.deleted()
        for player in sorted(named & deleted):
            self._try(partial(self._seating.withdraw, player))
        holders = {seat.holder for one in self._tables.unfinished() for seat in one.record.seats}
        for player in sorted(deleted & (named | holders)):
            self._try(partial(self._erase_guests, player))
        self._try(partial(self._erase_decks, deleted))

    def _try(self, change: Callable[[], None]) -> None:
        try:
            with self._changes.atomic():
                change()
        except Exception:  # One game's fault must not keep the hall from starting.
            log.exception("A deleted player could not be taken from their tables")

    def _erase_player(self, event: PlayerDeleted) -> None:
        self._seating.withdraw(event.player)
        self._erase_guests(event.player)
        self._revise(event.player)
        self._store.erase_chat_of(event.player)
        for table in self._tables.unfinished():
            if any(remark.player == event.player for remark in table.chat):
                table.chat = tuple(one for one in table.chat if one.player != event.player)
        self._erase_decks({event.player})
        for record in self._store.finished_naming(event.player):
            self._erase_if_ownerless(record)

    def _erase_guests(self, holder: int) -> None:
        for table in self._tables.involving(holder):
            if (record := _without_guests_names(table.record, holder)) != table.record:
                self._tables.changed(table, record)
        for named in self._store.finished_naming(holder):
            if (record := _without_guests_names(named, holder)) != named:
                self._tables.revise(record)

    def _erase_decks(self, owners: set[int]) -> None:
        for record in self._store.finished_on_private_decks_of(owners):
            self._erase_if_ownerless(record)

    def _erase_if_ownerless(self, record: TableRecord) -> None:
        """A finished game keeps its results and its last state, less all that came of the deck.

        That is once its private deck's owner has gone, or all who typed answers in it.
        """
        owners = [[record.deck_owner]] if record.deck_owner else []
        if record.game in self._with_answers:
            owners.append([seat.player for seat in record.seats if seat.player])
        if record.erased or all(any(one in self._players for one in it) for it in owners):
            return
        if table := self._tables.get(record.code):
            state = Match.replay(table.game, table.started_match().saved, ()).state
            table.game.erase_private(state)
            options = record.options | dict.fromkeys(record.private_options, "")
            self._tables.revise(replace(record, options=options, private_options=(), erased=True))
            self._store.keep_only(record.id, plain(state))

    def _revise(self, player: int) -> None:
        for table in self._tables.unfinished():
            record, spoke = table.record, any(remark.player == player for remark in table.chat)
            if spoke or record.has_seated(player) or player in (*record.awaited, *record.declined):
                self._tables.changed(table, chat_revised=table.seq + 1)
        for record in self._store.finished_naming(player):
            self._tables.revise(record)


def _without_guests_names(record: TableRecord, holder: int) -> TableRecord:
    for seat in record.seats_on_device(holder)[1:]:
        record = record.with_seat(seat, guest=f"Player {seat + 1}")
    return record
