"""The player's pieces as they handle them. Only a piece that is set down or taken off is sent."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from gamenight.games.formform.model import (
    Action,
    Clear,
    FormView,
    GiveUp,
    Hint,
    Place,
    Remove,
    covered_by,
)
from gamenight.games.formform.rules import in_the_way
from gamenight.games.formform.shapes import Cell, at_origin, extent, flipped, turned
from gamenight.games.formform.solver import Placements

_NOT_SENT = "Not sent: the hall is away. Try again soon."


@dataclass
class Held:
    """The piece that the player has picked up."""

    piece: int
    around: list[Cell]
    """Its cells, from the one by which it is held."""
    at: Cell
    """Where that one is, in the board's rows and columns. It may be far outside them."""
    by_mouse: bool = False
    """It follows the pointer."""

    @property
    def cells(self) -> list[Cell]:
        return sorted((self.at[0] + row, self.at[1] + col) for row, col in self.around)


def middle_of(cells: list[Cell]) -> Cell:
    rows, cols = (sum(numbers) / len(cells) for numbers in zip(*cells, strict=True))
    return min(cells, key=lambda cell: (cell[0] - rows) ** 2 + (cell[1] - cols) ** 2)


class PieceEditor:
    """Picks up, turns and sets down one player's pieces, and sends the moves that result."""

    def __init__(self, view: FormView, seat: int, send: Callable[[dict[str, Any]], bool]) -> None:
        self.target, self._send = view.target, send
        self.shapes = [list(piece) for piece in view.pieces]
        """Each piece as the player last turned it."""
        self.held: Held | None = None
        self.note = ""
        self._confirmed = view.placed[seat]
        self._unanswered: deque[Action] = deque()
        self._earlier: list[Placements] = []
        self._last_at = middle_of(view.target)
        self._last_down: int | None = None

    @property
    def placed(self) -> Placements:
        """With the moves still on their way, so that a piece lands the moment it is dropped."""
        placed = list(self._confirmed)
        for action in self._unanswered:
            if isinstance(action, Place | Remove):
                placed[action.piece] = action.cells if isinstance(action, Place) else None
            elif isinstance(action, Clear):
                placed = [None] * len(placed)
        return placed

    def answered(self, moves: int, confirmed: Placements | None = None) -> None:
        """That many moves have been made or refused."""
        self._confirmed = confirmed or self._confirmed
        for _ in range(min(moves, len(self._unanswered))):
            self._unanswered.popleft()

    # In the hand

    def pick(self, piece: int, by: Cell | None = None, at: Cell | None = None) -> None:
        """`by` is the cell that is grasped, on the board if the piece is there."""
        lying = self.placed[piece]
        cells = lying or self.shapes[piece]
        row, col = by if by in cells and by else middle_of(cells)
        around = [(r - row, c - col) for r, c in cells]
        self.held = Held(piece, around, at or ((row, col) if lying else self._last_at))
        if not (at or lying) and self.misfits(self.held):  # Or it would hide the last one set down.
            free = set(self.target).difference(covered_by(self.placed))
            self.held.at = min(self._fitting(self.held) or free or [self._last_at])

    def pick_next(self, after: int = -1) -> None:
        loose = [piece for piece, cells in enumerate(self.placed) if not cells]
        if loose:
            self.pick(next((piece for piece in loose if piece > after), loose[0]))

    def turn(self, piece: int, how: str) -> None:
        """`how` is `right`, `left` or `over`. The piece is in the hand or in the tray."""
        held = self.held if self.held and self.held.piece == piece else None
        cells = before = held.around if held else self.shapes[piece]
        for change in {"right": [turned], "left": [turned] * 3, "over": [flipped]}[how]:
            cells = change(cells)
        if at_origin(cells) == at_origin(before):
            self.note = "This piece is the same that way round."
        self.shapes[piece] = list(at_origin(cells))
        if held:
            held.around = cells

    def turn_in_place(self, piece: int, how: str, by: Cell | None = None) -> None:
        """One on the shape. If it then does not fit, it stays in the hand."""
        self.pick(piece, by)
        self.turn(piece, how)
        if self.held and not self.misfits(self.held):
            self.drop()

    def turn_last(self, how: str) -> None:
        """The piece in the hand, else the one just set down, else the next in the tray."""
        if not self.held and self._last_down is not None and self.placed[self._last_down]:
            self.turn_in_place(self._last_down, how)
            return
        if not self.held:
            self.pick_next()
        if self.held:
            self.turn(self.held.piece, how)

    def nudge(self, down: int, along: int) -> None:
        if held := self.held:
            rows, cols = extent(self.target)
            row, col = held.at[0] + down, held.at[1] + along
            held.at = (max(0, min(rows - 1, row)), max(0, min(cols - 1, col)))

    def jump(self) -> None:
        """To the next place where it fits, turned as it is."""
        if held := self.held:
            fitting = self._fitting(held)
            self.note = "" if fitting else "Turned this way, it fits nowhere."
            held.at = next((at for at in fitting if at > held.at), (fitting or [held.at])[0])

    def _fitting(self, held: Held) -> list[Cell]:
        return [at for at in self.target if not self.misfits(replace(held, at=at))]

    def misfits(self, held: Held) -> list[Cell]:
        placed = self.placed
        return [
            c for c in held.cells if c not in self.target or in_the_way(placed, held.piece, [c])
        ]

    # On the board

    def drop(self) -> bool:
        """Sets the piece down, if it fits."""
        held = self.held
        if held is None:
            return False
        if misfits := self.misfits(held):
            outside = not set(misfits).issubset(self.target)
            self.note = "It sticks out of the shape." if outside else "Another piece is in the way."
            return False
        self.held, self._last_at, self._last_down = None, held.at, held.piece
        self.shapes[held.piece] = list(at_origin(held.cells))
        if held.cells != self.placed[held.piece]:
            self._do(Place(held.piece, held.cells))
        return True

    def put_away(self) -> None:
        """The piece in the hand goes to the tray."""
        held, self.held = self.held, None
        if held:
            self.shapes[held.piece] = list(at_origin(held.around))
            if self.placed[held.piece]:
                self._do(Remove(held.piece))

    def clear(self) -> None:
        self.held = None
        if any(self.placed):
            self._do(Clear())
        else:
            self.note = "There is no piece on the shape."

    def hint(self) -> None:
        self.held = None
        self._do(Hint())

    def give_up(self) -> None:
        if not self._send(msgspec.to_builtins(GiveUp())):
            self.note = _NOT_SENT

    def undo(self) -> None:
        self.held, now = None, self.placed
        if not self._earlier:
            self.note = "There is nothing to undo."
        elif any(isinstance(action, Hint) for action in self._unanswered):
            self.note = "Wait for the hint."
        else:
            changes = [(n, was) for n, was in enumerate(self._earlier[-1]) if was != now[n]]
            steps: list[Action] = [Remove(n) for n, was in changes if now[n] and not was]
            steps += [
                Place(n, was) for n, was in sorted(changes, key=lambda c: not now[c[0]]) if was
            ]
            if all(map(self._post, steps)):
                self._earlier.pop()

    def _do(self, action: Action) -> None:
        before = self.placed
        if self._post(action):
            self._earlier.append(before)

    def _post(self, action: Action) -> bool:
        sent = self._send(msgspec.to_builtins(action))
        if sent:
            self._unanswered.append(action)
        else:
            self.note = _NOT_SENT
        return sent
