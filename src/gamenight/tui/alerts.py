"""Tells a player who is looking elsewhere that a game wants them: the bell and the window title."""

from collections.abc import Callable

from gamenight.display import seats_here
from gamenight.messages import GameInfo, Update

_SAVE_TITLE, _RESTORE_TITLE = "\x1b[22;2t", "\x1b[23;2t"


class Alerts:
    """Rings the bell and sets the window's title when a game starts or a turn comes round."""

    def __init__(self, write: Callable[[str], object], ring: Callable[[], object]) -> None:
        """`write` goes straight to the terminal."""
        self._write, self.ring = write, ring
        self._latest: dict[str, Update] = {}
        self._my_turn_at: set[str] = set()
        write(_SAVE_TITLE)
        self._show_title()

    def note(self, update: Update, game: GameInfo | None) -> bool:
        """Returns whether the game has just started, or the turn has just come round."""
        table = update.table
        before, self._latest[table.id] = self._latest.get(table.id), update
        shared = (
            update.seat is not None and not table.seats[update.seat].bot and len(table.seats) > 1
        )
        has_turns = shared and game is not None and game.has_turns
        my_turn = has_turns and any(seat in update.waiting_on for seat in seats_here(update))
        came_round = my_turn and table.id not in self._my_turn_at
        started = shared and before is not None and before.view is None and update.view is not None
        self._set_turn(table.id, my_turn)
        if came_round or started:
            self.ring()
        return came_round or started

    def forget(self, code: str) -> None:
        self._latest.pop(code, None)
        self._set_turn(code, False)

    def close(self) -> None:
        self._write("\x1b]2;\x07" + _RESTORE_TITLE)

    def _set_turn(self, code: str, mine: bool) -> None:
        if mine != (code in self._my_turn_at):
            self._my_turn_at ^= {code}
            self._show_title()

    def _show_title(self) -> None:
        title = "▸ Your turn · Gamenight" if self._my_turn_at else "Gamenight"
        self._write(f"\x1b]2;{title}\x07")
