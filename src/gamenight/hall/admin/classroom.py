"""Seating everyone at once."""

from collections.abc import Mapping
from math import ceil

from msgspec import Struct

from gamenight import messages
from gamenight.engine import Level, Refusal
from gamenight.engine.game import AnyGame, has_bots
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence
from gamenight.hall.admin.arguments import default_game
from gamenight.hall.admin.host import host_command
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.codes import rng
from gamenight.hall.rpc.arguments import Count, Data, Flag, Text, Texts
from gamenight.hall.tables.dailies import Dailies
from gamenight.hall.tables.host_settings import HostSettings
from gamenight.hall.tables.preparer import GamePreparer, Setup
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.seating import Seating, Terms, seat_limits
from gamenight.hall.tables.table import Table


class Seated(Struct):
    """The new tables, the names of those left at games that they share, and the games closed."""

    tables: list[messages.Table]
    busy: list[str]
    closed: list[str]


class Classroom:
    """The host's `seat`, which deals all who are online out to tables of one size."""

    def __init__(
        self,
        tables: Tables,
        seating: Seating,
        preparer: GamePreparer,
        presenter: Presenter,
        dailies: Dailies,
        settings: HostSettings,
        players: Players,
        presence: Presence,
        games: Mapping[str, AnyGame],
        changes: Changes,
    ) -> None:
        self._tables, self._seating, self._preparer = tables, seating, preparer
        self._presenter, self._dailies, self._settings = presenter, dailies, settings
        self._players, self._presence = players, presence
        self._games, self._changes = games, changes

    @host_command()
    async def seat(
        self,
        size: Count,
        game: Text | None = None,
        options: Data | None = None,
        without: Texts = (),
        interrupt: Flag = False,
        start: Flag = True,
    ) -> Seated:
        game = default_game(self._games, "seat") if game is None else game
        left_out = {self._settings.now.host_player, *(self._players.named(it).id for it in without)}
        self._settings.check_offered(game)
        setups = [await self._preparer.prepare(game, options or {}, None)]
        fewest, _ = seat_limits(setups[0].game, setups[0].options, None, size)
        while True:  # People come and go while the deals are prepared.
            wanted = [one for one in self._presence.online() if one not in left_out]
            busy = [] if interrupt else list(filter(self._shared_games, wanted))
            people = [one for one in wanted if one not in busy]
            count = ceil(len(people) / size)
            if len(setups) >= count:
                break
            setups.append(await self._preparer.prepare(game, options or {}, None))
        if busy and not people:
            message = (
                "There is nobody in the lobby to seat. "
                "Those online are in games with others: add --interrupt."
            )
            raise Refusal("conflict", message, "everyone_busy")
        if not people:
            raise Refusal("conflict", "There is nobody in the lobby to seat.", "nobody_to_seat")
        if len(people) // count < fewest and not has_bots(setups[0].game):
            message = f"{len(people)} can't be split into tables of {fewest} to {size}."
            raise Refusal(
                "conflict", message, "cannot_split", count=len(people), fewest=fewest, most=size
            )
        for player in people:
            self._dailies.check_may_start(setups[0].daily, player)
        rng.shuffle(people)
        with self._changes.atomic():
            closed = self._interrupt(people)
            self._seating.take_from_lobby(*people)
            tables = [self._open(setups[n], people[n::count], fewest, size) for n in range(count)]
            for table in tables if start else ():
                self._seating.start(table)
            return Seated(
                [*map(self._presenter.table, tables)], [*map(self._players.name_of, busy)], closed
            )

    def _shared_games(self, player: int) -> list[Table]:
        """Those in play with someone else who is online."""
        return [
            table
            for table in self._tables.seating(player)
            if table.record.status == "playing"
            and sum(map(self._presence.is_online, table.people)) > 1
        ]

    def _interrupt(self, people: list[int]) -> list[str]:
        """A game is thrown away, so that nobody loses it, unless two others can play on."""
        closed = []
        for table in {table: None for one in people for table in self._shared_games(one)}:
            leaving = [one for one in table.people if one in people]
            if len(table.people) - len(leaving) > 1 and not table.stopped:
                for player in leaving:
                    self._seating.leave(table, player)
            else:
                self._tables.remove(table)
                closed.append(table.code)
        return closed

    def _open(self, setup: Setup, people: list[int], fewest: int, size: int) -> Table:
        bots: list[Level] = ["easy"] * (fewest - len(people))
        return self._seating.open(None, setup, Terms(max_seats=size, bots=bots, lineup=people))
