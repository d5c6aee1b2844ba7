"""Giving up a table: cancelling a game of one's own, or leaving one with others."""

from typing import TYPE_CHECKING, Literal

from gamenight.messages import Table
from gamenight.tui.screens.dialogs import Confirm

if TYPE_CHECKING:
    from gamenight.tui.app import GamenightApp

WayOut = Literal["stand up", "cancel", "resign"]


def way_out(table: Table, me: str) -> WayOut | None:
    if table.status == "finished" or not any(s.name == me and not s.left for s in table.seats):
        return None
    if table.status == "waiting":
        return "stand up"
    return "cancel" if len(table.seats) == 1 else "resign"


async def give_up(client: "GamenightApp", table: Table) -> bool:
    """Asks first where something would be lost. Call it from a worker."""
    me = client.session.me
    way = way_out(table, me.name)
    if way == "cancel":
        question = Confirm(
            "Cancelling throws this game away. It will not count.", "Cancel the game"
        )
    else:
        question = Confirm("Leaving resigns this game, and puts you in last place.", "Leave")
    if way is None or (way != "stand up" and not await client.push_screen_wait(question)):
        return False
    await client.session.call(me.cancel if way == "cancel" else me.leave, table.id)
    return True
