"""Seating guests, who play at this terminal and have no account, and taking one away."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.suggester import SuggestFromList
from textual.widgets import Button, Input, Static

from gamenight.client import Player, Refusal, Table
from gamenight.client.folder import client_folder, file_name
from gamenight.display import showable
from gamenight.engine import Options
from gamenight.files import write_privately
from gamenight.messages import Update
from gamenight.names import MAX_LENGTH, name_key
from gamenight.tui.dialogs import Confirm
from gamenight.tui.look import RED, put, safe_text
from gamenight.tui.page import Dialog, HallPage
from gamenight.tui.session import Session

_NAMES_KEPT = 6


class AddGuest(Dialog[None]):
    """Asks for a name, offering the last one, and seats that guest."""

    heading = "Add a player on this device"

    def __init__(self, session: Session, table: Table) -> None:
        super().__init__()
        self.session, self._table = session, table

    def body(self) -> ComposeResult:
        me = self.session.me
        self._offered = _next_name(me, self._table)
        yield Static("Their name, if you like. The game will enter no leaderboard.")
        known = SuggestFromList(map(showable, _remembered(me)), case_sensitive=False)
        yield Input(placeholder=showable(self._offered), max_length=MAX_LENGTH, suggester=known)
        yield Static(id="trouble")
        with Horizontal(classes="buttons"):
            yield Button("Add", id="add", action="screen.add")
            yield Button("Back", action="screen.close")

    def on_input_submitted(self) -> None:
        self.action_add()

    def action_add(self) -> None:
        async def add() -> None:
            me, typed = self.session.me, self.query_one(Input).value.strip()
            try:
                await self.session.once(me.add_guest, self._table.id, typed or self._offered)
            except Refusal as refusal:
                put(self, "#trouble", safe_text(f"✕ {refusal}", RED))
            else:
                if typed:
                    _remember(me, typed)
                self.close()

        self.attempt(add, "add")


def start_on_this_device(me: Player, game: str, options: Options) -> Table:
    """It is left waiting, so that the company can be changed."""
    table = me.create_table(game, options, private=True)
    try:
        return me.add_guest(table.id, _next_name(me, table))
    except Refusal:
        me.cancel(table.id)
        raise


def guest_to_remove(update: Update) -> int | None:
    """The one whose turn it is, or else the last."""
    guests = [
        number
        for number, seat in enumerate(update.table.seats)
        if update.seat is not None and seat.holder == update.seat and not (seat.left or seat.done)
    ]
    in_order = sorted(guests, key=lambda seat: seat in update.waiting_on)
    return in_order[-1] if guests and not update.table.results else None


async def remove_guest(screen: HallPage[Any], update: Update) -> None:
    """Asks first, once the game has begun. Call it from a worker."""
    table, seat = update.table, guest_to_remove(update)
    if seat is None:
        return
    question = Confirm(f"This resigns the game for {table.seats[seat].name}.", "Go on without")
    if table.status == "waiting" or await screen.app.push_screen_wait(question):
        await screen.session.once(screen.session.me.remove_guest, table.id, seat)


def _next_name(me: Player, table: Table) -> str:
    taken = {name_key(seat.name) for seat in table.seats}
    numbered = (f"Player {number}" for number in count(len(table.seats) + 1))
    free = (
        name for it in (_remembered(me), numbered) for name in it if name_key(name) not in taken
    )
    return next(free)


def _path(me: Player) -> Path:
    return client_folder() / "guests" / f"{file_name(name_key(me.name))}.txt"


def _remembered(me: Player) -> list[str]:
    """The latest first."""
    try:
        return _path(me).read_text("utf-8", "replace").splitlines()
    except OSError:
        return []


def _remember(me: Player, name: str) -> None:
    names = [*dict.fromkeys([name, *_remembered(me)])][:_NAMES_KEPT]
    with suppress(OSError):
        write_privately(_path(me), "\n".join(names).encode())
