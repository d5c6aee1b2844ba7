"""The mouse and the pieces. Besides dragging, one click picks up and the next sets down."""

from textual.geometry import Offset

from gamenight.games.formform.screen.editor import PieceEditor
from gamenight.games.formform.screen.layout import Layout
from gamenight.games.formform.shapes import Cell


class Pointer:
    """Turns the mouse's presses, moves and wheel into what a `PieceEditor` does."""

    def __init__(self, editor: PieceEditor) -> None:
        self._editor = editor
        self._grasped: tuple[Offset, object] | None = None
        """While the button that picked it up is down: where that was, and how the piece lay."""
        self._dragged = False

    @property
    def carrying(self) -> bool:
        return bool(self._editor.held and self._editor.held.by_mouse)

    def press(self, layout: Layout, point: Offset) -> None:
        editor, cell, slot = self._editor, layout.board.cell_at(point), layout.slot_at(point)
        editor.note, before = "", editor.held
        if self.carrying and before:
            self._follow(layout, point)
            if slot is None or not set(before.cells).isdisjoint(editor.target):
                self._let_go(keep_a_misfit=True)
                return
            editor.put_away()
            if slot == before.piece:
                return
        if (lying := self._lying_on(cell)) is not None:
            editor.pick(lying, cell)
        elif slot is not None:
            grid = layout.tray_grid(slot, editor.shapes[slot])
            editor.pick(slot, None if editor.placed[slot] else grid.cell_at(point), cell)
        elif editor.held and cell in editor.target:  # One that the keyboard picked up.
            editor.held.at, editor.held.by_mouse = cell, True
            editor.drop()
            return
        else:
            editor.note = "First pick up a piece." * (cell in editor.target)
            return
        assert editor.held
        editor.held.by_mouse, self._dragged, self._grasped = (
            True,
            False,
            (point, editor.held.around),
        )

    def move(self, layout: Layout, point: Offset) -> None:
        if self.carrying:
            self._follow(layout, point)

    def release(self, layout: Layout, point: Offset) -> None:
        editor = self._editor
        if self._grasped and self.carrying and editor.held:
            self._follow(layout, point)
            start, around = self._grasped
            on_tray = layout.slot_at(start) is not None
            clicked = not self._dragged and editor.held.around == around
            if editor.placed[editor.held.piece] and clicked:
                editor.put_away()
            elif not (on_tray and layout.slot_at(point) == editor.held.piece):
                self._let_go(keep_a_misfit=False)
        self._grasped = None

    def turn(self, layout: Layout, point: Offset, how: str) -> None:
        """The piece in the hand, else the one under the mouse."""
        editor, cell, slot = self._editor, layout.board.cell_at(point), layout.slot_at(point)
        editor.note = ""
        if editor.held and (self.carrying or slot is None):
            editor.turn(editor.held.piece, how)
        elif slot is not None and not editor.placed[slot]:
            editor.turn(slot, how)
        elif (lying := self._lying_on(cell)) is not None:
            editor.turn_in_place(lying, how, cell)
            if editor.held:
                editor.held.by_mouse = True
        else:
            editor.note = "Point at a piece to turn or flip it."

    def _lying_on(self, cell: Cell) -> int | None:
        return next(
            (n for n, cells in enumerate(self._editor.placed) if cell in (cells or ())), None
        )

    def _follow(self, layout: Layout, point: Offset) -> None:
        if held := self._editor.held:
            cell = layout.board.cell_at(point)
            self._dragged |= cell != held.at
            held.at = cell

    def _let_go(self, keep_a_misfit: bool) -> None:
        editor = self._editor
        if editor.held and editor.held.at not in editor.target:
            editor.put_away()
        elif not editor.drop() and not keep_a_misfit:
            editor.held = None
