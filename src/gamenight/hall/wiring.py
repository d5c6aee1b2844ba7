"""Builds the features, from the bottom up, and hands each what it needs.

Nothing else sees them all. Subscribers to an event are called in the order in which they are built.
"""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path

import msgspec

from gamenight.engine import Context
from gamenight.engine.game import AnyGame
from gamenight.hall.accounts.authenticator import Authenticator
from gamenight.hall.accounts.long_polls import LongPolls
from gamenight.hall.accounts.mail import Mailer
from gamenight.hall.accounts.own_account import OwnAccount
from gamenight.hall.accounts.own_data import OwnData
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence
from gamenight.hall.accounts.provider_sign_ins import ProviderSignIns
from gamenight.hall.accounts.store import AccountStore
from gamenight.hall.admin.classroom import Classroom
from gamenight.hall.admin.data_commands import DataCommands
from gamenight.hall.admin.deck_commands import DeckCommands
from gamenight.hall.admin.hall_commands import HallCommands
from gamenight.hall.admin.host import Host
from gamenight.hall.admin.host_sign_ins import HostSignIns
from gamenight.hall.admin.letting_in import LettingIn
from gamenight.hall.admin.loading import GameLoader
from gamenight.hall.admin.media_commands import MediaCommands
from gamenight.hall.admin.monitor import Monitor
from gamenight.hall.admin.player_commands import PlayerCommands
from gamenight.hall.admin.room import Room
from gamenight.hall.admin.score_commands import ScoreCommands
from gamenight.hall.admin.table_commands import TableCommands
from gamenight.hall.classes.assignments import Assignments, export_class
from gamenight.hall.classes.lessons import Lessons
from gamenight.hall.classes.pupils import Pupils
from gamenight.hall.classes.registry import Classes
from gamenight.hall.classes.reporting import Reporting
from gamenight.hall.classes.year_end import YearEnd
from gamenight.hall.config import Config
from gamenight.hall.contests.export import export_contests
from gamenight.hall.contests.members import Members
from gamenight.hall.contests.organising import Organising
from gamenight.hall.contests.planner import Planner
from gamenight.hall.contests.presenter import ContestPresenter
from gamenight.hall.contests.registry import Contests
from gamenight.hall.contests.rounds import Rounds
from gamenight.hall.contests.store import ContestStore
from gamenight.hall.contests.taking_part import TakingPart
from gamenight.hall.contests.wall import Wall
from gamenight.hall.kernel.changes import Changes, NotSaved
from gamenight.hall.kernel.clock import Clock
from gamenight.hall.kernel.events import Events, Ticker
from gamenight.hall.kernel.file_writer import FileWriter
from gamenight.hall.kernel.hall_row import HallRow
from gamenight.hall.kernel.limits import Limits
from gamenight.hall.kernel.long_reads import LongReads
from gamenight.hall.kernel.waiters import Waiters
from gamenight.hall.kernel.workers import Workers
from gamenight.hall.media.library import MediaLibrary, export_media
from gamenight.hall.media.methods import MediaMethods
from gamenight.hall.media.uploads import Uploads
from gamenight.hall.rankings.forfeits import Forfeits
from gamenight.hall.rankings.methods import RankingMethods
from gamenight.hall.rankings.results import export_scores
from gamenight.hall.rankings.scorekeeper import Scorekeeper
from gamenight.hall.rankings.store import ScoreStore
from gamenight.hall.rankings.strikes import Strikes
from gamenight.hall.rpc.dispatcher import Dispatcher
from gamenight.hall.rpc.methods import remote
from gamenight.hall.study.deck_edits import DeckEdits
from gamenight.hall.study.deck_uploads import DeckUploads
from gamenight.hall.study.decks import DeckService, export_study
from gamenight.hall.study.due import DueCards
from gamenight.hall.study.reviews import Reviews
from gamenight.hall.study.store import StudyStore
from gamenight.hall.tables.absences import Absences, ReadyClock
from gamenight.hall.tables.access import Access
from gamenight.hall.tables.chat import Chat
from gamenight.hall.tables.dailies import Dailies
from gamenight.hall.tables.erasure import Erasure
from gamenight.hall.tables.export import export_tables
from gamenight.hall.tables.guests import Guests
from gamenight.hall.tables.host_settings import HostSettings
from gamenight.hall.tables.info import HallInfo
from gamenight.hall.tables.lobby import Lobby
from gamenight.hall.tables.lobby_news import LobbyNews
from gamenight.hall.tables.matchmaker import Matchmaker
from gamenight.hall.tables.packer import Packer
from gamenight.hall.tables.play import Play
from gamenight.hall.tables.preparer import GamePreparer
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.quota import TableQuota
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.rematches import Rematches
from gamenight.hall.tables.reminders import Reminders
from gamenight.hall.tables.replays import Replays
from gamenight.hall.tables.runner import MatchRunner
from gamenight.hall.tables.seating import Seating
from gamenight.hall.tables.seating_methods import SeatingMethods
from gamenight.hall.tables.store import TableStore
from gamenight.hall.tables.upgrade import mark_private_decks
from gamenight.hall.tables.uptime import Uptime
from gamenight.store import backup
from gamenight.store.database import Database, DatabaseError
from gamenight.store.inspection import Inspection

METHODS = remote.methods
"""Every remote method by name. The imports above have declared them."""


class Hall:
    """A running hall on one data folder, as the transports see it. Make it on its event loop."""

    def __init__(
        self,
        folder: Path,
        games: Mapping[str, AnyGame],
        clock: Clock,
        config: Config,
        stop: Callable[[], None] = lambda: None,
    ) -> None:
        """`stop` is called when the host asks for the hall to be closed."""
        self.folder, self.games, self.config, self._stop = folder, games, config, stop
        with ExitStack() as opened:
            backup.check_restored(folder)
            database, events = Database(folder), Events()
            opened.callback(database.close)
            backup.remove_leftovers(folder)
            changes = Changes(database, events)
            try:
                self._build(folder, database, changes, events, clock, opened)
                changes.commit()
            except (DatabaseError, NotSaved, msgspec.DecodeError) as error:
                raise database.unusable(changes.failure or error) from None
            if changes.failure:
                raise database.unusable(changes.failure)
            if not database.checked:
                opened.callback(Inspection(database).close)
            self.close = opened.pop_all().close

    async def stop_reminders(self, key: str, address: str) -> None:
        self._dispatcher.limit.spend(address)
        await self._reminders.stop_for(key)

    def _build(
        self,
        folder: Path,
        database: Database,
        changes: Changes,
        events: Events,
        clock: Clock,
        opened: ExitStack,
    ) -> None:
        games, config, context = self.games, self.config, Context(folder)
        services: list[object] = []

        # kernel
        row, limits = HallRow(database), Limits(clock, config.rate_limits)
        waiters, workers = Waiters(clock), Workers()
        long_reads = LongReads(folder, changes, workers, limits)
        opened.callback(workers.close)
        writer = FileWriter()
        opened.callback(writer.close)

        # accounts
        accounts = AccountStore(database)
        settings = HostSettings(database, games, config.hall_password, changes, events)
        classes = Classes(database, settings, changes, events)
        players = Players(accounts, classes, changes, events, clock)
        presence = Presence(accounts, changes, events, clock)
        gate = Authenticator(players, presence, changes, limits, lambda: settings.password)
        polls = LongPolls(players, presence, waiters, events, clock)
        mailer = Mailer(config, folder, clock)
        sign_ins = ProviderSignIns(
            config.provider, players, gate, accounts, changes, waiters, limits, clock
        )
        opened.callback(sign_ins.close)
        exporters = [
            export_scores,
            export_tables,
            export_study,
            export_contests,
            export_class,
            export_media,
        ]
        own_data = OwnData(players, gate, accounts, exporters, long_reads, writer, changes)
        services += [
            gate,
            sign_ins,
            OwnAccount(players, presence, accounts, has_provider=config.provider is not None),
            own_data,
        ]

        # tables
        store, studied = TableStore(database), StudyStore(database)
        with changes.atomic():
            mark_private_decks(store, games, context, players.deleted())
        tables = Tables(store, games, changes, events, waiters)
        dailies = Dailies(database, tables, events, clock)
        access = Access(tables, store, dailies, presence, limits)
        presenter = Presenter(tables, games, access, players, presence, events)
        preparer = GamePreparer(games, context, studied.studied_by, workers, clock)
        preparer.load_at_start(tables.unfinished())
        uptime = Uptime(row, tables, presence, changes, events, clock)
        runner = MatchRunner(tables, uptime, changes, events, workers, clock)
        quota = TableQuota(tables, limits.enforced)
        seating = Seating(tables, runner, dailies, settings, quota, events, clock)
        ReadyClock(tables, changes, events, clock)
        erasure = Erasure(tables, store, seating, players, games, changes, events)
        opened.callback(Packer(database, changes, events, clock).close)
        replays = Replays(tables, store, access, presenter, long_reads)
        self._reminders = reminders = Reminders(
            tables, presenter, players, mailer, config, row.link_secret, changes, clock
        )
        opened.callback(reminders.close)
        contests = Contests(ContestStore(database), players, changes, events, waiters, clock)
        news = LobbyNews(presence, polls, waiters, events, clock, row.earlier_starts)
        services += [
            replays,
            HallInfo(row.id, config, games, settings, classes, context),
            Lobby(
                tables,
                store,
                access,
                presenter,
                settings,
                players,
                presence,
                news,
                contests,
                classes,
                events,
            ),
            Chat(tables, store, access, settings, players, events, limits, clock),
            Matchmaker(
                tables,
                access,
                seating,
                preparer,
                presenter,
                quota,
                players,
                presence,
                classes,
                gate,
                changes,
            ),
            SeatingMethods(seating, Absences(runner, seating, presence), access, presenter),
            Guests(seating, runner, access, presenter, players),
            Rematches(tables, access, seating, events),
            Play(tables, runner, access, preparer, presenter, uptime, polls, changes, events),
        ]

        # rankings
        scores = ScoreStore(database)
        scorekeeper = Scorekeeper(scores, games, players.deleted(), context, changes, events, clock)
        Forfeits(scorekeeper, scores, tables, uptime, changes, events)
        services.append(
            RankingMethods(scorekeeper, scores, games, players, presence, access, classes)
        )

        # media
        uploads = Uploads(folder, writer, changes, events, clock)
        media = MediaLibrary(folder, database, players, settings, writer, changes, events, clock)
        opened.callback(media.close)
        services.append(MediaMethods(folder, media, uploads, access, players, workers, writer))

        # study
        Reviews(studied, players, events, clock)
        services.append(DueCards(folder, studied, clock))
        decks = DeckService(folder, studied, players, writer, media, clock)
        edits = DeckEdits(folder, studied, players, changes, writer)
        services += [decks, DeckUploads(decks, edits, uploads, media, workers)]

        # contests
        rounds = Rounds(
            contests, tables, seating, runner, preparer, settings, uptime, games, changes, events
        )
        members = Members(contests, rounds, players, presence, settings, events)
        describer = ContestPresenter(contests, store, presenter, players, settings, uptime, games)
        planner = Planner(preparer, settings)
        services += [
            Organising(contests, rounds, members, planner, describer, players, gate, changes),
            TakingPart(contests, members, describer, preparer, polls),
            Wall(
                contests, describer, tables, presenter, players, presence, classes, settings, uptime
            ),
        ]

        # admin
        host_sign_ins = HostSignIns(database, settings, players, gate, changes, clock)
        letting_in = LettingIn(players, gate, changes, events, clock)
        commands = [
            host_sign_ins,
            letting_in,
            Room(players, presence, tables, store, presenter, contests, settings, uptime),
            DeckCommands(folder, players, writer),
            MediaCommands(folder, media, writer),
            HallCommands(
                config.name,
                settings,
                games,
                tables,
                players,
                presence,
                mailer,
                changes,
                clock,
                self._stop,
            ),
            PlayerCommands(players, presence, tables, seating),
            ScoreCommands(Strikes(scorekeeper, scores, changes), scores, tables, players, games),
            TableCommands(tables, seating, preparer, presenter, access, players, games, changes),
            Classroom(
                tables,
                seating,
                preparer,
                presenter,
                dailies,
                settings,
                players,
                presence,
                games,
                changes,
            ),
            GameLoader(
                tables, runner, presenter, uptime, players, presence, games, context, changes, clock
            ),
            DataCommands(folder, games, tables, replays, long_reads, changes, clock),
        ]

        # classes
        assignments = Assignments(folder, classes, studied, changes)
        services.append(assignments)
        commands += [
            assignments,
            Pupils(classes, players, settings, workers, changes),
            Lessons(classes, players, presence, events, clock),
            Reporting(folder, classes, players, long_reads),
            YearEnd(classes, players, own_data, accounts, changes),
        ]

        host = Host(commands, host_sign_ins.is_key, config, changes)
        self._dispatcher = Dispatcher(
            [*services, host_sign_ins, letting_in, host], gate, changes, limits, clock
        )

        self.id, self.call, self.check_host_key = (
            row.id,
            self._dispatcher.call,
            host.check_key,
        )
        self.monitor = Monitor(games, tables, presence, reminders, self._dispatcher, changes)
        with changes.atomic():
            row.count_start()
        runner.resume_all()
        erasure.catch_up()
        # At the close these go in reverse: the clocks stop, and then the last change is saved.
        for close in (changes.commit, uptime.save, runner.close, Ticker(events, clock).close):
            opened.callback(close)
