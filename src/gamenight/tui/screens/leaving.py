"""Giving up a table: cancelling a game of one's own, or leaving one with others, or a contest."""

from typing import Any, Literal

from gamenight.client import Refusal
from gamenight.display import people_at
from gamenight.messages import ListedContest, Table, Update
from gamenight.tui.dialogs import Confirm
from gamenight.tui.page import HallPage

WayOut = Literal["stand up", "cancel", "resign"]

_COUNTS = " If you have made an attempt, it counts as not won."
_RESIGNS = "Leaving resigns this game, and puts you in last place."
_STAYS_IN = " That is for this round only: you stay in the contest."
_GUESTS_GO = " Everyone on this device leaves with you."
_SPENDS = " It spends today's ranked try: another would enter no leaderboard."


def way_out(table: Table, seat: int | None) -> WayOut | None:
    if table.status == "finished" or seat is None or table.seats[seat].left:
        return None
    if table.status == "waiting":
        return "stand up"
    if table.seats[seat].done and not table.stopped:
        return None
    is_own = len(people_at(table)) == 1 and not table.contest
    return "cancel" if is_own or table.stopped else "resign"


def holds_others_up(update: Update) -> bool:
    """They are not ready, in a waiting room that other people could start without them."""
    table, seat = update.table, update.seat
    if table.status != "waiting" or table.hosted or seat is None:
        return False
    return not table.seats[seat].ready and len(people_at(table)) > 1


async def give_up(screen: HallPage[Any], table: Table, seat: int | None) -> bool:
    """Asks first where something would be lost. Call it from a worker."""
    session, me = screen.session, screen.session.me
    way = way_out(table, seat)
    if way == "cancel":
        question = Confirm(
            "Cancelling throws this game away."
            + _COUNTS * (len(table.seats) == 1 and not table.stopped)
            + _SPENDS * table.ranked_try,
            "Cancel the game",
        )
    else:
        has_guests = any(one.holder == seat for one in table.seats)
        more = _STAYS_IN * bool(table.contest) + _GUESTS_GO * has_guests
        question = Confirm(_RESIGNS + more, "Leave")
    if way is None or (way != "stand up" and not await screen.app.push_screen_wait(question)):
        return False
    if way == "cancel":
        await session.call(me.cancel, table.id)
    elif way == "resign":
        await session.call(me.leave, table.id)
    else:
        if await session.knows_mine():  # Or a rematch would go on keeping the seat.
            await session.call(me.decline_rematch, table.id)
        try:  # If the game has begun meanwhile, standing up must not turn into resigning.
            await session.call(me.leave, table.id, resign=False)
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
    return True


async def leave_contest(screen: HallPage[Any], contest: ListedContest) -> None:
    """Asks first, once it has begun. Call it from a worker."""
    question = Confirm(
        "You keep your points, and are not seated again."
        + " A game that you are playing in it is resigned." * contest.in_play,
        "Leave the contest",
    )
    if not contest.round or await screen.app.push_screen_wait(question):
        session = screen.session
        await session.once(session.me.call, "leave_contest", contest=contest.id, brief=True)
