"""Who is in a contest: joining, being brought in by the host, leaving and being removed."""

from gamenight.engine import Refusal
from gamenight.hall.accounts.events import PlayerDeleted
from gamenight.hall.accounts.players import Players
from gamenight.hall.accounts.presence import Presence, PresenceChanged, Stage
from gamenight.hall.contests.pairing import rounds_in_cycle
from gamenight.hall.contests.records import ContestRecord, Membership
from gamenight.hall.contests.registry import Contests
from gamenight.hall.contests.rounds import Rounds
from gamenight.hall.kernel.events import Events
from gamenight.hall.tables.host_settings import HostSettings

MOST_PLAYERS = 1000


class Members:
    """Keeps each contest's players. It runs in its caller's change."""

    def __init__(
        self,
        contests: Contests,
        rounds: Rounds,
        players: Players,
        presence: Presence,
        settings: HostSettings,
        events: Events,
    ) -> None:
        self._contests, self._rounds, self._players = contests, rounds, players
        self._presence, self._settings = presence, settings
        events.subscribe(PresenceChanged, self._follow_presence)
        events.subscribe(PlayerDeleted, lambda event: self._remove_everywhere(event.player))

    def add(self, contest: ContestRecord, player: int) -> ContestRecord:
        if contest.members.get(player) != "in":
            if contest.members.get(player) != "removed":  # Or a slip could not be put right.
                require_unfinished(contest)
            if player not in contest.members and len(contest.members) >= MOST_PLAYERS:
                message = f"A contest has room for {MOST_PLAYERS:,} players."
                raise Refusal("limit", message, "contest_full", most=MOST_PLAYERS)
            contest = self._contests.change(contest, members=contest.members | {player: "in"})
        return self._rounds.seat_latecomer(contest, player)

    def drop(self, contest: ContestRecord, player: int, how: Membership) -> ContestRecord:
        """A game that they are playing in it is resigned."""
        self._contests.change(contest, members=contest.members | {player: how})
        self._rounds.resign(contest, player)
        return self._contests.find(contest.code)

    def online(self) -> dict[int, Membership]:
        """The first members of a contest for everyone."""
        online = (one for one in self._presence.online() if one != self._settings.now.host_player)
        return dict.fromkeys(sorted(online)[:MOST_PLAYERS], "in")

    def to_seat(self, contest: ContestRecord) -> list[int]:
        """Those who never asked to join are not waited for once they have been gone for long."""
        if not contest.everyone or rounds_in_cycle(contest):
            return contest.active
        return [one for one in contest.active if self._presence.stage(one) < Stage.GONE]

    def _follow_presence(self, event: PresenceChanged) -> None:
        player, stage = event
        if stage is Stage.FORGOTTEN and self._players[player].status == "banned":
            self._remove_everywhere(player)
        newest = self._contests.for_everyone()
        if stage is not Stage.ONLINE or not newest or player == self._settings.now.host_player:
            return
        has_room = player not in newest.members and len(newest.members) < MOST_PLAYERS
        if newest.members.get(player) == "in" or (newest.takes_passers_by and has_room):
            self.add(newest, player)

    def _remove_everywhere(self, player: int) -> None:
        for contest in self._contests.unfinished():
            if contest.organiser == player and not contest.played:
                self._rounds.throw_away(contest)
            elif player in contest.members:
                self.drop(contest, player, "removed")


def require_unfinished(contest: ContestRecord) -> None:
    if contest.finished:
        raise Refusal("conflict", "That contest is over.", "contest_finished")
