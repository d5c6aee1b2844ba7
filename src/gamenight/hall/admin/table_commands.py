"""The host's commands for opening, starting, listing and closing tables."""

from collections.abc import Mapping

from msgspec.structs import asdict

from gamenight import messages
from gamenight.engine import Refusal
from gamenight.engine.game import AnyGame
from gamenight.engine.options import missing_option
from gamenight.hall.accounts.players import Players, require_not_banned
from gamenight.hall.admin.arguments import default_game
from gamenight.hall.admin.host import host_command
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.rpc.arguments import Count, Data, Flag, Text
from gamenight.hall.tables.access import Access
from gamenight.hall.tables.matchmaker import TurnSeconds
from gamenight.hall.tables.preparer import GamePreparer
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.runner import deal
from gamenight.hall.tables.seating import Seating, Terms


class HostsTable(messages.Table):
    """A table in the host's list."""

    in_lobby: bool = False


class TableCommands:
    """`new`, `start`, `start_all`, `close`, `seat_player` and `tables`."""

    def __init__(
        self,
        tables: Tables,
        seating: Seating,
        preparer: GamePreparer,
        presenter: Presenter,
        access: Access,
        players: Players,
        games: Mapping[str, AnyGame],
        changes: Changes,
    ) -> None:
        self._tables, self._seating, self._preparer = tables, seating, preparer
        self._presenter, self._access, self._players = presenter, access, players
        self._games, self._changes = games, changes

    @host_command()
    async def new(
        self,
        game: Text | None = None,
        options: Data | None = None,
        max_seats: Count | None = None,
        turn_seconds: TurnSeconds | None = None,
    ) -> messages.Table:
        game = default_game(self._games, "new") if game is None else game
        setup = await self._preparer.prepare(game, options or {}, None)
        with self._changes.atomic():
            terms = Terms(max_seats=max_seats, turn_seconds=turn_seconds)
            return self._presenter.table(self._seating.open(None, setup, terms))

    @host_command()
    async def start(
        self, table: Text, word: Text | None = None, lang: Text | None = None
    ) -> messages.Table:
        """The game says which of the table's options `word` and `lang` replace."""
        found, setup = self._tables.find(table), None
        self._seating.check_may_start(found)
        if given := found.game.options_for_start(word, lang and lang.lower()):
            record = found.record
            if missing := sorted(given.keys() - record.options.keys()):
                raise missing_option(found.game.title, missing[0])
            options = record.options | given
            setup = await self._preparer.prepare(record.game, options, record.opened_by)
            found = self._tables.find(table)
            self._seating.check_may_start(found)
        with self._changes.atomic():
            if setup:
                self._tables.changed(found, options=setup.options)
                self._tables.set_prepared(found, setup.prepared)
            self._seating.start(found)
            return self._presenter.table(found)

    @host_command()
    def start_all(self) -> list[messages.Table]:
        started = []
        for table in self._tables.unfinished():
            if table.record.hosted:
                try:
                    self._seating.check_may_start(table)
                    match = deal(table)
                except Refusal:
                    continue
                self._seating.start(table, match)
                started.append(self._presenter.table(table))
        if not started:
            message = "No table of yours is waiting with enough players."
            raise Refusal("conflict", message, "nothing_to_start")
        return started

    @host_command()
    def close(self, table: Text, force: Flag = False) -> None:
        found = self._tables.find(table)
        if found.record.status == "finished":
            raise Refusal("conflict", "That game is over, and stays on record.", "table_finished")
        if found.record.status == "playing" and not force:
            message = "That game is in play. --force throws it away."
            raise Refusal("conflict", message, "force_needed")
        self._tables.remove(found)

    @host_command()
    def seat_player(self, name: Text, table: Text) -> messages.Table:
        """At a table that is waiting. They give up their seat at any other that is."""
        player, found = self._players.named(name), self._tables.find(table)
        require_not_banned(player)
        if player.id not in found.people:
            self._seating.take_from_lobby(player.id)
        self._seating.sit(found, player.id)
        return self._presenter.table(found)

    @host_command(read_only=True)
    def tables(self, waiting: Flag = False) -> list[HostsTable]:
        return [
            HostsTable(**asdict(self._presenter.table(one)), in_lobby=self._access.is_listed(one))
            for one in self._tables.unfinished()
            if not waiting or one.record.status == "waiting"
        ]
