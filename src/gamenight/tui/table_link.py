"""What a game's view may ask of its table: moves, questions, the table's time, and sounds."""

import asyncio
import secrets
import time
from collections.abc import Callable
from typing import Any

from gamenight.client import Refusal
from gamenight.tui.pictures import Pictures
from gamenight.tui.session import Session
from gamenight.tui.sounds import Speaker, Tune


class HallTableLink:
    """The `TableLink` of a table in a hall. It sends moves in order, each once."""

    def __init__(self, session: Session, speaker: Speaker, code: str) -> None:
        self._session, self._speaker, self._code = session, speaker, code
        self.notes = session.table_notes.setdefault((session.me.token, code), {})
        self._seat: int | None = None
        self._outbox: asyncio.Queue[tuple[dict[str, Any], int | None]] = asyncio.Queue()
        self._time_origin = time.monotonic()
        self.pictures = Pictures(session.me.call, code)
        self.unanswered = 0
        """Moves that are on their way, and will be sent again until the hall has answered."""
        self.dropped_a_move = False

    def hand_to(self, seat: int | None) -> None:
        """On a shared device. Each seat has its own notes."""
        key = (self._session.me.token, f"{self._code} {seat}")
        self._seat, self.notes = seat, self._session.table_notes.setdefault(key, {})

    def send(self, action: dict[str, Any], seat: int | None = None) -> bool:
        # Moves made blind, behind the banner, would all land at once when the hall came back.
        if self._session.connected:
            self._outbox.put_nowait((action, self._seat if seat is None else seat))
            self.unanswered += 1
        else:
            self.dropped_a_move = True
        return self._session.connected

    async def ask(self, query: dict[str, Any]) -> Any:
        return await self._session.call(self._session.me.ask, self._code, query, seat=self._seat)

    def table_time(self) -> int:
        return int((time.monotonic() - self._time_origin) * 1000)

    def sound(self, name: str, tune: Tune) -> None:
        self._speaker.play(name, tune)

    async def set_clock(self) -> None:
        me = self._session.me
        elapsed_ms = await self._session.call(me.call, "table_time", table=self._code)
        self._time_origin = time.monotonic() - elapsed_ms / 1000

    async def send_moves(self, refused: Callable[[str], None]) -> None:
        while True:
            action, seat = await self._outbox.get()
            # One id for all tries, so that a move whose answer was lost is not made twice.
            request_id = secrets.token_hex(8)
            try:
                await self._session.call(
                    self._session.me.move, self._code, action, request_id, seat=seat
                )
            except Refusal as refusal:
                refused(str(refusal))
            self.unanswered -= 1
