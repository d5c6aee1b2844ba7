"""Remote methods for playing at a table and following it."""

from operator import itemgetter
from typing import Annotated, Any

from msgspec import Meta
from msgspec.json import encode

from gamenight import messages
from gamenight.engine.match import Step, plain
from gamenight.hall.accounts.long_polls import LongPolls
from gamenight.hall.kernel.changes import Changes
from gamenight.hall.kernel.events import Events
from gamenight.hall.rpc.arguments import Caller, Count, Data, Flag, Seconds, Text, page
from gamenight.hall.rpc.methods import remote
from gamenight.hall.tables import turn_clock
from gamenight.hall.tables.access import Access
from gamenight.hall.tables.preparer import GamePreparer
from gamenight.hall.tables.presenter import Presenter
from gamenight.hall.tables.registry import Tables
from gamenight.hall.tables.replies import Parts, Replies
from gamenight.hall.tables.runner import MatchRunner
from gamenight.hall.tables.table import Table
from gamenight.hall.tables.uptime import Uptime

RequestId = (
    Annotated[str, Meta(max_length=128, description="a number, or text of at most 128 characters")]
    | int
)
OwnSeat = Annotated[int, Meta(description="the number of one's own seat, or one's guest's")]
_KEYS = ("table", "view", "seat", "waiting_on", "turn_ends_at", "chat")


class Play:
    """Takes a caller's moves and questions to their match, and shows them what they may see."""

    def __init__(
        self,
        tables: Tables,
        runner: MatchRunner,
        access: Access,
        preparer: GamePreparer,
        presenter: Presenter,
        uptime: Uptime,
        polls: LongPolls,
        changes: Changes,
        events: Events,
    ) -> None:
        self._tables, self._runner, self._access = tables, runner, access
        self._preparer, self._presenter, self._uptime = preparer, presenter, uptime
        self._polls, self._changes = polls, changes
        self._replies = Replies[messages.Update](_KEYS, events)

    @remote(repeatable=True)
    async def move(
        self,
        caller: Caller,
        table: Text,
        action: Data,
        request_id: RequestId | None = None,
        patch_from: Count | None = None,
        seat: OwnSeat | None = None,
    ) -> messages.Update:
        """Makes a move, and gives its events. A seat's moves with the same `request_id` act once.

        With `patch_from` the result is a Patch. `seat` may name a guest of the caller's.
        """
        found = self._access.table(table, caller.id)
        seat = found.seat_for(caller.id, seat)
        now, held = self._runner.catch_up(found), self._replies.held(caller.id, patch_from)
        with self._changes.atomic():
            step = self._runner.move(found, seat, action, request_id, now)
            return self._update(found, caller.id, seat, [step], None, patch_from, held)

    @remote(read_only=True)
    async def poll(
        self,
        caller: Caller,
        table: Text,
        since: Count = 0,
        wait: Seconds = 0,
        patch_from: Count | None = None,
        seat: OwnSeat | None = None,
        as_spectator: Flag = False,
    ) -> messages.Update:
        """The table, the caller's view and the events after `since`.

        If there is nothing new, it waits for up to `wait` seconds, and 30 at most. With
        `patch_from` the result is a Patch. `seat` may name a guest of the caller's, and
        `as_spectator` gives what anyone may see, for while a device is passed on.
        """
        found, held = self._access.game(table, caller.id), self._replies.held(caller.id, patch_from)
        if wait and found.seq <= since:
            found.seat_for(caller.id, seat)  # A refusal need not wait.
            find, code = self._tables.find, found.code
            await self._polls.wait(caller, code, wait, lambda: find(code).seq > since)
            found = self._access.game(code, caller.id)
        seat, steps = found.seat_for(caller.id, seat), found.steps_after(since)
        seen_by = None if as_spectator else seat
        return self._update(found, caller.id, seen_by, steps, since, patch_from, held)

    @remote(read_only=True, off_loop=True, timeout=90)  # A busy machine's workers come last.
    async def ask(
        self, caller: Caller, table: Text, query: Data, seat: OwnSeat | None = None
    ) -> Any:
        """A game's answer to a question that changes nothing, such as what a play would score."""
        found = self._access.game(table, caller.id)
        seat = found.seat_for(caller.id, seat)
        if found.match is None and found.game.has_pregame(found.record.options):
            view = plain(found.game.pregame_view(found.prepared))
        else:
            match = found.started_match()
            view = match.view(seat)
            if match.outcome:
                view |= plain(found.game.postgame_view(match.state))
        await self._changes.settled()  # By the time of the answer, a failed commit would be past.
        return await self._preparer.ask(found, view, query)

    @remote(read_only=True)
    def table_time(self, caller: Caller, table: Text) -> int:
        """Milliseconds since the start, on a clock that stops while the hall is down."""
        return self._uptime.at(self._access.table(table, caller.id))

    @remote(read_only=True)
    def history(
        self,
        caller: Caller,
        table: Text,
        limit: Count | None = None,
        offset: Count = 0,
        seat: OwnSeat | None = None,
    ) -> list[messages.PastMove]:
        """The moves so far, less anything that is still secret from the caller."""
        found = self._access.game(table, caller.id)
        return found.history(found.seat_for(caller.id, seat))[page(limit, offset)]

    def _update(
        self,
        table: Table,
        player: int,
        seat: int | None,
        steps: list[Step],
        since: int | None,
        patch_from: int | None,
        held: Parts | None,
    ) -> messages.Update:
        """With `since`, it has the chat after that `seq`."""
        match, record, remark = table.match, table.record, self._presenter.remark
        events = [{"seq": step.seq, **event} for step in steps for event in step.events]
        if since is not None and table.chat and (chat := table.chat_after(since)):
            events += [{"seq": c.seq, "type": "chat", **plain(remark(c))} for c in chat]
            events.sort(key=itemgetter("seq"))
        is_revised = since and since < record.chat_revised
        parts = (
            self._presenter.json(table, player),
            match.encoded_view(seat) if match else b"null",
            encode(seat),
            encode(match.waiting_on) if match else b"[]",
            encode(turn_clock.shown_end(table)) if record.turn_seconds else b"null",
            encode(list(map(remark, table.chat))) if is_revised else b"null",
        )
        head = b'"seq":%d,"events":%s' % (table.seq, encode(events))
        if patch_from is None:
            return self._replies.whole(head, parts)
        return self._replies.patch(head, parts, player, held, parts)
