"""Contests as callers are shown them."""

from collections.abc import Mapping

from msgspec.structs import asdict, replace

from gamenight import messages
from gamenight.engine.game import AnyGame
from gamenight.hall.accounts.players import Players
from gamenight.hall.contests.records import ContestRecord, Group, is_bye
from gamenight.hall.contests.registry import Contests
from gamenight.hall.contests.standings import gained_in, places_in, standings
from gamenight.hall.tables.host_settings import HostSettings
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.store import TableStore
from gamenight.hall.tables.uptime import Uptime

_BRIEF_PLACES = 10


class ContestPresenter:
    """Describes a contest, whole or in brief."""

    def __init__(
        self,
        contests: Contests,
        store: TableStore,
        tables: Presenter,
        players: Players,
        settings: HostSettings,
        uptime: Uptime,
        games: Mapping[str, AnyGame],
    ) -> None:
        self._contests, self._store, self._tables = contests, store, tables
        self._name, self._settings, self._uptime = players.name_of, settings, uptime
        self._games = games
        self._ranked: tuple[object, dict[int, messages.Place]] = (None, {})
        """The standings that were last asked for, since a whole room asks for the same."""

    def is_host(self, player: int | None) -> bool:
        return player is not None and player == self._settings.now.host_player

    def may_organise(self, contest: ContestRecord, player: int | None) -> bool:
        return player == contest.organiser or self.is_host(player)

    def contest(
        self, contest: ContestRecord, viewer: int | None, brief: bool = False
    ) -> messages.Contest:
        """In brief it has no tables and no results, and only the first places."""
        latest, places = contest.played[-1] if contest.played else None, self.places(contest)
        _, plan = self._contests.ahead_of(contest)
        game, own = plan and self._games.get(plan.game), latest and latest.entry_of(viewer)
        shown = messages.Contest(
            **asdict(self._contests.summary(contest)),
            seq=contest.seq,
            tables=[],
            standings=list(places.values()),
            latest=latest.plan if latest else None,
            next=plan,
            plan=list(contest.cycle or contest.plan),
            next_has_pregame=bool(plan and game and game.has_pregame(plan.options)),
            everyone=contest.everyone,
            top=contest.top,
            shown_table=contest.shown_table,
            may_organise=self.may_organise(contest, viewer),
            you=places.get(viewer or 0),
            your_table=own.table if own else None,
            has_bye=bool(own and is_bye((own,))),
        )
        if latest and latest.ends_ms and shown.in_play:
            shown.ms_left = max(0, latest.ends_ms - self._uptime.ms())
        if brief:
            shown.standings = first_places(shown.standings, contest.top)[:_BRIEF_PLACES]
        elif latest:
            records = self._store.records(latest.tables)
            shown.tables = [self._tables.record(record, viewer) for record in records]
            shown.results = self.results(contest)
        return shown

    def results(self, contest: ContestRecord) -> list[list[list[messages.Entrant]]]:
        def entrants(group: Group) -> list[messages.Entrant]:
            places = places_in(group)
            return [
                messages.Entrant(self._name(one.player), one.table, places.get(one.player))
                for one in group
            ]

        return [list(map(entrants, one.groups)) for one in contest.played]

    def places(self, contest: ContestRecord) -> dict[int, messages.Place]:
        """By player, the first place first."""
        if self._ranked[0] is not contest:
            self._ranked = contest, self._places(contest)
        return self._ranked[1]

    def _places(self, contest: ContestRecord) -> dict[int, messages.Place]:
        *earlier, latest = contest.played or [None]
        before = standings(replace(contest, played=tuple(earlier))) if earlier else []
        ranks = {line.player: line.rank for line in before}
        gained = gained_in(latest) if latest else {}
        return {
            line.player: messages.Place(
                line.rank,
                self._name(line.player),
                float(line.points),
                float(line.opponents_points),
                gained.get(line.player),
                ranks.get(line.player),
                contest.members[line.player] == "left",
                line.is_out,
            )
            for line in standings(contest)
        }


def first_places(places: list[messages.Place], top: int | None) -> list[messages.Place]:
    return [place for place in places if top is None or place.rank <= top]
