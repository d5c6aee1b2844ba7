"""All that the wall draws, in one reply. It holds nothing that a spectator may not see."""

from msgspec import Struct

from gamenight import messages
from gamenight.hall.accounts.admission import Admission, Visible
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence, Stage
from gamenight.hall.contests.bracket import Tie, bracket
from gamenight.hall.contests.presenter import ContestPresenter, first_places
from gamenight.hall.contests.records import ContestRecord, Entry, Group
from gamenight.hall.contests.registry import Contests
from gamenight.hall.contests.rounds import progress_at
from gamenight.hall.contests.standings import places_in
from gamenight.hall.rpc.arguments import Text
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables import turn_clock
from gamenight.hall.tables.host_settings import HostSettings
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.uptime import Uptime


class Lane(Struct):
    """One player in the latest round."""

    name: str
    online: bool
    table: str | None
    """None is a bye."""
    score: float | None
    """None if the game does not say how far a seat has got."""
    total: int | None
    done: bool
    place: int | None
    """Once their whole group is done."""


class WallView(Struct):
    """The room, as the wall shows it."""

    people: list[messages.Person]
    """The contest's players, or with no contest those who are here. The latest are last."""
    announcement: messages.Announcement | None
    contest: messages.Contest | None = None
    """With no tables or results."""
    way_in: str = ""
    """The path that a newcomer opens. The hall's own address does if that enrols them."""
    bracket: list[list[Tie]] = []
    """A knockout's stages."""
    groups: list[list[Lane]] = []
    """The latest round's. A race is one group, with the leader first."""
    large: messages.Update | None = None
    """The table that is shown large, unless that would give its deal away."""
    large_time: int = 0
    """That table's time."""


class Wall:
    """Answers the wall, which asks about once a second, since moves wake no contest's polls."""

    def __init__(
        self,
        contests: Contests,
        describer: ContestPresenter,
        tables: Tables,
        presenter: Presenter,
        players: Players,
        presence: Presence,
        admission: Admission,
        settings: HostSettings,
        uptime: Uptime,
    ) -> None:
        self._contests, self._describer, self._tables = contests, describer, tables
        self._presenter, self._name, self._presence = presenter, players.name_of, presence
        self._settings, self._uptime, self._admission = settings, uptime, admission

    @remote(read_only=True)
    def wall(self, contest: Text | None = None) -> WallView:
        """What `/wall` draws: that contest, or else the host's, or the last to have changed.

        Its result may change between releases.
        """
        visible = self._admission.visible_to(None)
        found = self._contests.find(contest) if contest else self._likeliest(visible)
        if found is None:
            here = (
                it for it in self._presence.remembered() if self._presence.stage(it) < Stage.GONE
            )
            people = sorted(set(here) - {self._settings.now.host_player or 0})
        else:
            people = list(filter(visible.has, found.active))
        named = [messages.Person(self._name(it), self._presence.is_online(it)) for it in people]
        view = WallView(named, self._settings.now.announcement)
        if found is None:
            return view
        view.contest = shown = self._describer.contest(found, None, brief=True)
        shown.standings = first_places(list(self._describer.places(found).values()), found.top)
        if found is not self._contests.for_everyone() or not found.takes_passers_by:
            view.way_in = f"/c/{found.code}"
        if found.format == "knockout":
            view.bracket = bracket(found, self._name)
        if found.played:
            view.groups = list(map(self._lanes, found.played[-1].groups))
            if found.played[-1].is_race:
                view.groups = [view.groups[0][: found.top]]
            self._add_large_table(view, found)
        return view

    def _likeliest(self, visible: Visible) -> ContestRecord | None:
        """A player's contest does not push the host's podium off the wall."""
        hosts = [it for it in self._contests.unfinished() if self._describer.is_host(it.organiser)]
        return max(
            (it for it in self._contests.changed_lately() + hosts[:1] if it.is_shown_to(visible)),
            key=lambda it: (self._describer.is_host(it.organiser), it.changed_at, not it.finished),
            default=None,
        )

    def _lanes(self, group: Group) -> list[Lane]:
        places = places_in(group)

        def lane(entry: Entry) -> tuple[tuple[float, ...], Lane]:
            score, total, is_done = entry.score, entry.total, entry.key is not None
            if entry.table and self._tables.is_open(entry.table):
                table = self._tables.find(entry.table)
                if progress := progress_at(table, table.seat_of(entry.player) or 0):
                    score, total = progress.score, progress.total
            name, is_online = self._name(entry.player), self._presence.is_online(entry.player)
            shown = Lane(
                name, is_online, entry.table, score, total, is_done, places.get(entry.player)
            )
            return entry.key or (0, 1, -(score or 0)), shown

        lanes = list(map(lane, group))
        if len({entry.table for entry in group}) > 1:
            lanes.sort(key=lambda it: it[0])
        return [shown for _, shown in lanes]

    def _add_large_table(self, view: WallView, contest: ContestRecord) -> None:
        table = self._tables.get(contest.shown_table) if contest.shown_table else None
        if not (table and table.match):
            return
        others = (code for code in contest.played[-1].tables if code != table.code)
        has_deal = table.prepared is not None and table.game.view_gives_deal_away
        # A latecomer may still come into a race.
        is_open = any(map(self._tables.is_open, others))
        if has_deal and (is_open or (contest.in_play and contest.played[-1].is_race)):
            return
        view.large_time = self._uptime.at(table)
        view.large = messages.Update(
            table.seq,
            self._presenter.table(table),
            table.match.view(None),
            [{"seq": step.seq, **event} for step in table.steps[-20:] for event in step.events],
            None,
            table.match.waiting_on,
            turn_clock.shown_end(table) if table.record.turn_seconds else None,
        )
