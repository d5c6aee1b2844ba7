"""Puts the hall's parts together, and keeps its time."""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from gamenight.engine import Context, Refusal
from gamenight.engine.errors import quoted
from gamenight.engine.game import AnyGame
from gamenight.hall.absences import Absences
from gamenight.hall.backstage import Backstage
from gamenight.hall.chat import Chat
from gamenight.hall.clock import Clock, Uptime
from gamenight.hall.commits import GroupCommit
from gamenight.hall.config import Config
from gamenight.hall.dailies import Dailies
from gamenight.hall.dealer import Dealer
from gamenight.hall.deck_files import DeckFiles
from gamenight.hall.house import House
from gamenight.hall.leaderboards import Leaderboards
from gamenight.hall.library import Library
from gamenight.hall.limits import Limits
from gamenight.hall.lobby import TOPIC as LOBBY
from gamenight.hall.lobby import Lobby
from gamenight.hall.matchmaker import Matchmaker
from gamenight.hall.people.accounts import Accounts
from gamenight.hall.people.door import Door
from gamenight.hall.people.presence import Presence, Stage
from gamenight.hall.people.provider_sign_ins import ProviderSignIns
from gamenight.hall.people.reminders import Reminders
from gamenight.hall.reports import Reports
from gamenight.hall.seating import Seating
from gamenight.hall.study import Study
from gamenight.hall.tables import Tables
from gamenight.hall.waiters import Waiters
from gamenight.hall.workers import Workers
from gamenight.store.accounts import AccountStore
from gamenight.store.dailies import DailyStore
from gamenight.store.database import CommitFailed, Database, DatabaseError
from gamenight.store.games import GameStore
from gamenight.store.identity import Identity
from gamenight.store.inspection import Inspection
from gamenight.store.study import StudyStore

_SWEEP_SECONDS = 0.5
# The most of a table's time that a crash can give back.
_SAVE_UPTIME_MS = 1000


class Core:
    """Made on the loop that it will run on."""

    def __init__(
        self, folder: Path, games: Mapping[str, AnyGame], clock: Clock, config: Config
    ) -> None:
        self.games, self.clock, self.context, self.config = games, clock, Context(folder), config
        self.limits = Limits(clock, config.rate_limits)
        self.workers = Workers()
        self.shut_outs = 0
        """A waiting poll checks its token again if this has risen."""
        self.database = Database(folder)
        try:
            self._assemble()
            self.database.commit()
        except (DatabaseError, CommitFailed, msgspec.DecodeError) as error:
            self.database.close()
            raise self.database.unusable(error) from None
        self.commits = GroupCommit(self.database)
        self.inspection = None
        if not self.database.checked:
            self.inspection = Inspection(self.database)
        self.reminders = Reminders(
            config,
            folder,
            self.identity.link_secret,
            self.accounts,
            self.tables,
            self.reports,
            self.commits,
            clock,
        )
        for table in self.tables.unfinished.values():
            self.backstage.load_at_start(table)
        self.dealer.resume_all()
        self._uptime_saved_ms = self._uptime.ms()
        self._sweeper = clock.call_later(_SWEEP_SECONDS, self._sweep)

    def game(self, game_id: str) -> AnyGame:
        if game_id not in self.games:
            known = ", ".join(self.games)
            raise Refusal("not_found", f"There is no game {quoted(game_id)}. Try: {known}.")
        return self.games[game_id]

    def name_changed(self, player: int) -> None:
        for table in self.tables.involving(player):
            self.tables.changed(table)
        self.lobby.all_changed()

    def close(self) -> None:
        self._sweeper.cancel()
        self.reminders.close()
        if self.provider_sign_ins:
            self.provider_sign_ins.close()
        for table in self.tables.unfinished.values():
            table.stop()
        self.workers.close()
        if self.inspection:
            self.inspection.close()
        self.identity.save_uptime(self._uptime.ms())
        self.commits.commit()
        self.database.close()

    def _assemble(self) -> None:
        clock, games = self.clock, self.games
        self.identity = Identity(self.database)
        self._uptime = Uptime(clock, self.identity.saved_uptime_ms)
        self.store, people = GameStore(self.database), AccountStore(self.database)
        self.waiters = Waiters(clock)
        self.house = House(self.identity, games)
        self.accounts = Accounts(people, clock)
        self.door = Door(self.accounts, self.limits, self.config.hall_password)
        self.provider_sign_ins: ProviderSignIns | None = None
        if provider := self.config.provider:
            self.provider_sign_ins = ProviderSignIns(
                provider, self.accounts, self.door, self.waiters, clock
            )
        self.presence = Presence(people, clock)
        self.reports = Reports(self.accounts, self.presence, self.store)
        self.tables = Tables(self.store, games, self.waiters)
        self.leaderboards = Leaderboards(self.store, games, people.deleted(), self.context, clock)
        schedules = StudyStore(self.database)
        self.backstage = Backstage(self.context, schedules, self.workers, clock)
        self.library = Library(
            self.context.data_folder, self.accounts, schedules, self.workers, clock
        )
        self.deck_files = DeckFiles(clock)
        at_the_end = [self.leaderboards.count, Study(schedules, clock).learn_from]
        self.dealer = Dealer(self.tables, self.store, at_the_end, clock, self._uptime, self.workers)
        self.dailies = Dailies(DailyStore(self.database), self.tables, clock)
        self.seating = Seating(
            self.tables, self.dealer, self.dailies, self.house, clock, self.limits
        )
        self.lobby = Lobby(
            self.tables,
            self.accounts,
            self.presence,
            self.reports,
            self.waiters,
            self.store,
            self.house,
            self.identity.earlier_starts,
        )
        self.matchmaker = Matchmaker(self.tables, self.seating, self.presence, self.backstage)
        self.absences = Absences(self.dealer, self.presence)
        self.chat = Chat(self.tables, self.lobby, self.store, self.house, clock, self.limits)
        self.tables.on_public_change = self.house.on_change = self.lobby.changed
        self.accounts.on_shut_out = self._wake_polls_of
        self.tables.on_reloaded = self.dealer.resume_after_undo
        people.reload = self._reload_people
        self.presence.on_change = self._presence_changed

    def _reload_people(self) -> None:
        self.accounts.load()
        self.presence.keep_only(lambda player: player in self.accounts)
        self.lobby.all_changed()

    def _presence_changed(self, player: int, stage: Stage) -> None:
        self.seating.presence_changed(player, stage)
        self.lobby.all_changed()

    def _wake_polls_of(self, player: int) -> None:
        self.shut_outs += 1
        for topic in [LOBBY, *(table.code for table in self.tables.involving(player))]:
            self.waiters.wake(topic)

    def _sweep(self) -> None:
        self._sweeper = self.clock.call_later(_SWEEP_SECONDS, self._sweep)
        self.commits.undo()
        if self.commits.to_undo:
            return
        if not self.commits.failure:
            self.presence.save_what_failed()
        self.presence.sweep()
        self.deck_files.sweep()
        now_ms = self._uptime.ms()
        if now_ms - self._uptime_saved_ms >= _SAVE_UPTIME_MS and self._anyone_playing():
            self._uptime_saved_ms = now_ms
            self.identity.save_uptime(now_ms)

    def _anyone_playing(self) -> bool:
        """An idle hall leaves its disk alone."""
        return any(
            table.record.status == "playing"
            for player in filter(self.presence.is_online, self.presence.remembered())
            for table in self.tables.involving(player)
        )
