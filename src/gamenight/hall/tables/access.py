"""The one place that decides who may see a table, a deck and a person.

- A public table is open to all. A private one is open to whoever has its code, which the hall
  tells only to those who sit or sat there.
- A contest's table is closed to those who are still playing its deal at another.
- A private deck is listed only for its owner (`decks_in`), and dealt only at their table.
- A person's name, presence and scores are open to all. The rest of an account is only ever
  read through its own token. A pupil's lists leave out other classes, but that hides nothing.
"""

from gamenight.engine import Refusal
from gamenight.hall.accounts.admission import EVERYONE, Visible
from gamenight.hall.accounts.presence import Presence, Stage
from gamenight.hall.kernel.limits import Limits, Rate
from gamenight.hall.tables.dailies import Dailies
from gamenight.hall.tables.records import InRound, TableRecord
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.store import TableStore
from gamenight.hall.tables.table import Table


def _too_many_guesses(seconds: int) -> Refusal:
    message = "You have tried too many wrong codes. Wait a moment."
    return Refusal("limit", message, "too_many_wrong_codes", seconds=seconds)


class Access:
    """Gives a caller the tables, and the codes of tables, that they may have."""

    def __init__(
        self,
        tables: Tables,
        store: TableStore,
        dailies: Dailies,
        presence: Presence,
        limits: Limits,
    ) -> None:
        self._tables, self._store, self._dailies, self._presence = tables, store, dailies, presence
        self._guesses = limits.at(Rate(200, 0.1, _too_many_guesses))

    def table(self, code: str, player: int) -> Table:
        """A code is short, so past a limit a guess is refused whether it is right or wrong."""
        try:
            table = self._tables.find(code)
        except Refusal:
            self._guesses.spend(player)
            raise
        record = table.record
        if record.private and not record.has_seated(player) and player not in record.spectators:
            self._guesses.spend(player)
            self._guesses.refund(player)
        return table

    def game(self, code: str, player: int) -> Table:
        """As `table`, for a call that shows the game itself."""
        table = self.table(code, player)
        if table.record.daily and not table.record.has_seated(player):
            self._dailies.check_may_see(table.record.daily, player)
        if table.record.round and not table.record.has_seated(player):
            self._require_done_with(table.record.round, player)
        return table

    def is_listed(self, table: Table) -> bool:
        """In everyone's lobby."""
        record = table.record
        if record.is_unlisted:
            return False
        for seat in record.seats:
            if seat.player and not seat.left and self._presence.stage(seat.player) < Stage.AWAY:
                return True
        return record.recalled or (record.hosted and record.status == "waiting")

    def listed_only_for(self, player: int) -> list[Table]:
        return [table for table in self._tables.seating(player) if table.record.is_unlisted]

    def own_tables(self, player: int) -> list[Table]:
        """Where they sit, and where a seat is kept for them."""
        return [*self._tables.seating(player), *self._tables.awaiting(player)]

    def rematch_of(self, record: TableRecord, player: int | None) -> str | None:
        """The code of a private rematch is only for those who played. None is anyone."""
        if record.rematch is None or (player and record.has_seated(player)):
            return record.rematch
        rematch = self._tables.get(record.rematch)
        return record.rematch if rematch and not rematch.record.private else None

    def codes_hidden_from(self, player: int | None, table_ids: list[int]) -> set[int]:
        """Those of some finished tables that were private, and at which the player did not sit."""
        return self._store.private_without(player, table_ids)

    def _require_done_with(self, deal: InRound, player: int) -> None:
        for own in (table.record for table in self._tables.seating(player)):
            if own.round == deal and any(it.player == player and not it.done for it in own.seats):
                message = "That table has the same deal as yours. Finish your own game to see it."
                raise Refusal("forbidden", message, "same_deal")


def is_in_sight(table: Table, visible: Visible) -> bool:
    """Whether a public table is offered to someone who sees those players."""
    return visible == EVERYONE or visible.has_any(table.people)


def may_deal(record: TableRecord) -> bool:
    return record.deck_owner is None or record.has_seated(record.deck_owner)


def check_may_deal(record: TableRecord) -> None:
    if not may_deal(record):
        raise deck_owner_needed()


def deck_owner_needed() -> Refusal:
    message = "That game has a player's private deck, which is dealt only when they are playing."
    return Refusal("forbidden", message, "deck_owner_needed")
