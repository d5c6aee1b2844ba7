"""The remote methods by which anyone follows a contest, or plays in it."""

from typing import Any

from gamenight import messages
from gamenight.engine import Refusal
from gamenight.engine.match import plain
from gamenight.hall.accounts.long_polls import LongPolls
from gamenight.hall.contests.export import standings_csv
from gamenight.hall.contests.members import Members
from gamenight.hall.contests.presenter import ContestPresenter
from gamenight.hall.contests.registry import Contests, topic
from gamenight.hall.rpc.arguments import Caller, Count, Data, Flag, Seconds, Text
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables.preparer import GamePreparer

_PAGE = 50


class TakingPart:
    """Joins, leaves, lists and shows contests."""

    def __init__(
        self,
        contests: Contests,
        members: Members,
        presenter: ContestPresenter,
        preparer: GamePreparer,
        polls: LongPolls,
    ) -> None:
        self._contests, self._members, self._presenter = contests, members, presenter
        self._preparer, self._polls = preparer, polls

    @remote(repeatable=True)
    def join_contest(self, caller: Caller, contest: Text, brief: Flag = False) -> messages.Contest:
        """A latecomer joins a race at once, and otherwise the next round."""
        found = self._contests.find(contest)
        is_removed = found.members.get(caller.id) == "removed"
        if is_removed and not self._presenter.may_organise(found, caller.id):
            message = "The organiser has removed you from that contest."
            raise Refusal("forbidden", message, "removed_from_contest")
        return self._presenter.contest(self._members.add(found, caller.id), caller.id, brief)

    @remote(repeatable=True)
    def leave_contest(self, caller: Caller, contest: Text, brief: Flag = False) -> messages.Contest:
        """The caller keeps their points, resigns their game in it, and is not seated again."""
        found = self._contests.find(contest)
        if found.members.get(caller.id) == "in" and not found.finished:
            found = self._members.drop(found, caller.id, "left")
        return self._presenter.contest(found, caller.id, brief)

    @remote(read_only=True)
    async def contest(
        self,
        caller: Caller,
        contest: Text,
        since: Count = 0,
        wait: Seconds = 0,
        brief: Flag = False,
    ) -> messages.Contest:
        """It waits as `poll` does.

        With `brief` it has no tables or results, and only the first ten places, and it does not
        wake for a change to one table.
        """
        code = self._contests.find(contest).code

        def has_news() -> bool:
            found = self._contests.find(code)
            return (found.stage_seq if brief else found.seq) > since

        if wait and not has_news():
            await self._polls.wait(caller, topic(code, brief), wait, has_news)
        return self._presenter.contest(self._contests.find(code), caller.id, brief)

    @remote(read_only=True)
    def contests(
        self, caller: Caller, limit: Count = _PAGE, offset: Count = 0
    ) -> list[messages.ListedContest]:
        """Finished ones too, the newest first, and at most 50."""
        found = self._contests.store.newest(min(limit, _PAGE), offset)
        return list(map(self._contests.summary, found))

    @remote(read_only=True)
    def contest_csv(self, caller: Caller, contest: Text, semicolons: Flag = False) -> str:
        """The standings, with each round's points, for a spreadsheet."""
        found = self._contests.find(contest)
        return standings_csv(found, self._presenter.places(found), semicolons)

    @remote(read_only=True, off_loop=True, timeout=90)
    async def ask_contest(self, caller: Caller, contest: Text, query: Data) -> Any:
        """As `ask` at a waiting table, about the next round, if that `next_has_pregame`."""
        found = self._contests.find(contest)
        shown = self._presenter.contest(found, caller.id, brief=True)
        if not (shown.next and shown.next_has_pregame) or shown.in_play:
            raise Refusal("conflict", "There is nothing to look at just now.", "no_pregame")
        plan = shown.next
        setup = await self._preparer.prepare(plan.game, plan.options, None, found.next_seed)
        return await self._preparer.ask(
            setup, plain(setup.game.pregame_view(setup.prepared)), query
        )
