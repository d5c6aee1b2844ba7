"""The remote methods of a contest's organiser. The host's own account may use them on any."""

import asyncio
from importlib import import_module
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from gamenight import messages
from gamenight.engine import Refusal, quoted
from gamenight.hall.accounts.players import Players
from gamenight.hall.contests.members import Members, require_unfinished
from gamenight.hall.contests.pairing import next_round, pairing
from gamenight.hall.contests.planner import MOST_ROUNDS, Planner, RoundData, RoundsData
from gamenight.hall.contests.presenter import ContestPresenter
from gamenight.hall.contests.records import ContestRecord, is_bye, is_decided
from gamenight.hall.contests.registry import Contests
from gamenight.hall.contests.rounds import Rounds
from gamenight.hall.contests.standings import places_in
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.codes import as_typed, own_rng
from gamenight.hall.rpc.arguments import Caller, Count, Flag, Text
from gamenight.hall.rpc.dispatcher import Gate
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.chat import checked_remark, require_not_muted

LONGEST_TITLE = 60
_OPEN_PER_PLAYER, _OPEN_IN_ALL = 10, 200

Format = Annotated[messages.Format, Meta(description='"swiss", "round_robin" or "knockout"')]
Places = Annotated[
    dict[str, Annotated[int, Meta(ge=1, le=10_000)]],
    Meta(min_length=1, description='names with their places, such as {"ana": 1, "ben": 2}'),
]


class Organising:
    """Makes a contest, runs its rounds, and puts it right."""

    def __init__(
        self,
        contests: Contests,
        rounds: Rounds,
        members: Members,
        planner: Planner,
        presenter: ContestPresenter,
        players: Players,
        gate: Gate,
        changes: Changes,
    ) -> None:
        self._contests, self._rounds, self._members = contests, rounds, members
        self._planner, self._presenter, self._players = planner, presenter, players
        self._gate, self._changes = gate, changes

    @remote(off_loop=True, timeout=90)
    async def create_contest(
        self,
        caller: Caller,
        title: Text,
        rounds: RoundsData,
        format: Format = "swiss",
        everyone: Flag = False,
    ) -> messages.Contest:
        """The caller organises it, and plays only if they join.

        With `everyone`, which is for the host, all who are in the hall take part without asking.
        """
        title = self._checked_title(caller, title)
        if not rounds:
            raise _no_rounds()
        if everyone and not self._presenter.is_host(caller.id):
            raise _only_the_host()
        plan = await self._planner.checked(rounds, format, caller.id)
        await asyncio.to_thread(import_module, "networkx")  # Or the first round would wait for it.
        self._gate.admit(caller.token)
        self._check_room(caller.id)
        with self._changes.atomic():
            contest = self._contests.add(
                title=title,
                format=format,
                organiser=caller.id,
                plan=plan if format == "swiss" else (),
                cycle=() if format == "swiss" else plan,
                everyone=everyone,
                members=self._members.online() if everyone else {},
            )
            return self._presenter.contest(contest, caller.id)

    @remote(off_loop=True, timeout=90)
    async def start_round(
        self, caller: Caller, contest: Text, number: Count | None = None
    ) -> messages.Contest:
        """Seats everyone, and starts the tables. With `number`, it starts only that round."""
        found = self._own(caller, contest)
        plan = _next_to_start(found, number)
        setup = await self._rounds.prepare(found, plan)
        self._gate.admit(caller.token)
        now = self._own(caller, contest)
        if _next_to_start(now, len(found.played) + 1) != plan:
            raise Refusal("conflict", "The rounds have just been changed.", "rounds_changed")
        players = self._members.to_seat(now)
        fewest = 1 if plan.table_size == 1 else max(2, setup.game.seat_limits(setup.options)[0])
        if len(players) < fewest:
            message = f"This round needs at least {fewest} in the contest."
            raise Refusal("conflict", message, "too_few_players", fewest=fewest)
        paired = pairing(now, players, fewest, own_rng())
        with self._changes.atomic():
            return self._presenter.contest(self._rounds.start(now, plan, setup, paired), caller.id)

    @remote()
    def end_round(
        self, caller: Caller, contest: Text, number: Count | None = None
    ) -> messages.Contest:
        """Ends the round's games, scored as they stand. With `number`, only that round's."""
        found = self._own(caller, contest)
        if not found.played:
            raise _not_begun()
        if number in (None, len(found.played)):
            found = self._rounds.end(found)
        return self._presenter.contest(found, caller.id)

    @remote(off_loop=True, timeout=90)
    async def add_round(self, caller: Caller, contest: Text, round: RoundData) -> messages.Contest:
        """Adds a last round, to a finished contest too. A knockout goes through it in its turn."""
        found = self._own(caller, contest)
        is_knockout = found.format == "knockout"
        new = await self._planner.checked(
            [round], "knockout" if is_knockout else "swiss", caller.id
        )
        found = self._own(caller, contest)
        if len(found.plan) + len(found.cycle) >= MOST_ROUNDS:
            message = f"A contest can have {MOST_ROUNDS} rounds planned."
            raise Refusal("limit", message, "too_many_rounds", most=MOST_ROUNDS)
        if is_knockout:
            require_unfinished(found)
            return self._changed(caller, found, cycle=found.cycle + new)
        if found.finished:
            self._check_room(found.organiser)
        return self._changed(caller, found, plan=found.plan + new, finished=False)

    @remote(off_loop=True, repeatable=True, timeout=90)
    async def change_contest(
        self,
        caller: Caller,
        contest: Text,
        title: Text | None = None,
        plan: RoundsData | None = None,
        top: Count | None = None,
        shown_table: Text | None = None,
    ) -> messages.Contest:
        """Changes what is given. A `top` of 0 shows all places, and a `shown_table` of "" none."""
        found = self._own(caller, contest)
        fields: dict[str, object] = {} if top is None else {"top": top or None}
        if title is not None:
            fields["title"] = self._checked_title(caller, title)
        if plan is not None:
            require_unfinished(found)
            if not plan and (found.cycle or not found.played):
                raise _no_rounds()
            checked = await self._planner.checked(plan, found.format, caller.id)
            fields["cycle" if found.cycle else "plan"], found = checked, self._own(caller, contest)
        if shown_table is not None:
            code = fields["shown_table"] = as_typed(shown_table) or None
            if code and not (found.played and code in found.played[-1].tables):
                message = f"There is no table {quoted(shown_table)} in this round."
                raise Refusal("not_found", message, "no_such_table", table=shown_table)
        return self._changed(caller, found, **fields)

    @remote(repeatable=True)
    def correct_result(
        self, caller: Caller, contest: Text, places: Places, number: Count | None = None
    ) -> messages.Contest:
        """Gives players other places at their tables, in the latest round or that of `number`."""
        found = self._own(caller, contest)
        played, number = list(found.played), len(found.played) if number is None else number
        if not 1 <= number <= len(played):
            raise _not_begun()
        if found.format == "knockout" and number < len(played):
            message = "In a knockout, only the latest round can be corrected."
            raise Refusal("conflict", message, "round_built_on")
        given = {self._players.named(name).id: place for name, place in places.items()}
        old = played[number - 1]
        scored = [group for group in old.groups if is_decided(group) and not is_bye(group)]
        if missing := given.keys() - {entry.player for group in scored for entry in group}:
            name = self._players.name_of(min(missing))
            message = f"{name} has no result in that round."
            raise Refusal("conflict", message, "no_result", name=name)
        groups = list(old.groups)
        for at, group in enumerate(groups):
            if any(entry.player in given for entry in group):
                new = places_in(group) | given
                groups[at] = tuple(replace(entry, key=(new[entry.player],)) for entry in group)
        played[number - 1] = replace(old, groups=tuple(groups))
        # A final that becomes a draw has to be played again.
        finished = found.finished and found.format != "knockout"
        found = self._contests.change(found, played=tuple(played), finished=finished)
        return self._presenter.contest(found, caller.id)

    @remote(repeatable=True)
    def remove_from_contest(self, caller: Caller, contest: Text, name: Text) -> messages.Contest:
        """Takes a player off the standings, and keeps them out. Opponents keep their points."""
        found, player = self._own(caller, contest), self._players.named(name)
        return self._presenter.contest(self._members.drop(found, player.id, "removed"), caller.id)

    @remote(repeatable=True)
    def add_to_contest(self, caller: Caller, contest: Text, name: Text) -> messages.Contest:
        """The host brings a player in. Another organiser only lets a removed one join again."""
        found, player = self._own(caller, contest), self._players.named(name)
        if self._presenter.is_host(caller.id):
            found = self._members.add(found, player.id)
        elif found.members.get(player.id) == "removed":
            found = self._members.drop(found, player.id, "left")
        else:
            raise _only_the_host()
        return self._presenter.contest(found, caller.id)

    @remote(repeatable=True)
    def finish_contest(self, caller: Caller, contest: Text) -> messages.Contest:
        """Ends any round that is in play, and makes the standings final."""
        found = self._own(caller, contest)
        if not found.played:
            raise _not_begun()
        found = self._contests.change(self._rounds.end(found), plan=(), cycle=(), finished=True)
        return self._presenter.contest(found, caller.id)

    @remote()
    def cancel_contest(self, caller: Caller, contest: Text) -> None:
        """Throws it away, with its games in play. Those that are finished stay on record."""
        self._rounds.throw_away(self._own(caller, contest))

    def _own(self, caller: Caller, code: str) -> ContestRecord:
        contest = self._contests.find(code)
        if not self._presenter.may_organise(contest, caller.id):
            raise Refusal("forbidden", "Only its organiser can do that.", "not_organiser")
        return contest

    def _changed(
        self, caller: Caller, contest: ContestRecord, **fields: object
    ) -> messages.Contest:
        with self._changes.atomic():
            return self._presenter.contest(self._contests.change(contest, **fields), caller.id)

    def _checked_title(self, caller: Caller, title: str) -> str:
        """Everyone reads it, so it is held to the rules of the chat."""
        require_not_muted(self._players[caller.id])
        if not 0 < len(title.strip()) <= LONGEST_TITLE:
            message = f"A title is 1 to {LONGEST_TITLE} characters long."
            raise Refusal("invalid", message, "title_length", most=LONGEST_TITLE)
        return checked_remark(title)

    def _check_room(self, player: int) -> None:
        organisers = [one.organiser for one in self._contests.unfinished()]
        is_full = len(organisers) >= _OPEN_IN_ALL and not self._presenter.is_host(player)
        if is_full or organisers.count(player) >= _OPEN_PER_PLAYER:
            message = "Too many contests are open. Finish one, or throw one away."
            raise Refusal("limit", message, "too_many_contests")


def _next_to_start(contest: ContestRecord, number: int | None) -> messages.Round:
    require_unfinished(contest)
    if contest.in_play:
        raise Refusal("conflict", "A round is in play.", "round_in_play")
    if number not in (None, len(contest.played) + 1):
        raise Refusal("conflict", "That is not the next round.", "not_next_round")
    plan = next_round(contest)
    assert plan
    return plan


def _no_rounds() -> Refusal:
    return Refusal("invalid", "A contest needs at least one round.", "no_rounds")


def _not_begun() -> Refusal:
    return Refusal("conflict", "That round has not been started.", "round_not_started")


def _only_the_host() -> Refusal:
    return Refusal("forbidden", "Only the host can bring players in unasked.", "only_the_host")
