"""The mouse and the pieces. Besides dragging, one click picks up and the next sets down."""

from textual.geometry import Offset

from gamenight.games.formform.screen.layout import Layout
from gamenight.games.formform.screen.workbench import Workbench


class Pointer:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._grasped: tuple[Offset, object] | None = None
        """While the button that picked it up is down: where that was, and how the piece lay."""
        self._dragged = False

    @property
    def carrying(self) -> bool:
        return bool(self._bench.held and self._bench.held.by_mouse)

    def press(self, layout: Layout, point: Offset) -> None:
        bench, cell, slot = self._bench, layout.board.cell_at(point), layout.slot_at(point)
        bench.note, before = "", bench.held
        if self.carrying and before:
            self._follow(layout, point)
            if slot is None or not set(before.cells).isdisjoint(bench.target):
                self._let_go(keep_a_misfit=True)
                return
            bench.put_away()
            if slot == before.piece:
                return
        lying = next((n for n, cells in enumerate(bench.placed) if cell in (cells or ())), None)
        if lying is not None:
            bench.pick(lying, cell)
        elif slot is not None:
            grid = layout.tray_grid(slot, bench.shapes[slot])
            bench.pick(slot, None if bench.placed[slot] else grid.cell_at(point), cell)
        elif bench.held and cell in bench.target:  # One that the keyboard picked up.
            bench.held.at, bench.held.by_mouse = cell, True
            bench.drop()
            return
        else:
            return
        assert bench.held
        bench.held.by_mouse, self._dragged, self._grasped = True, False, (point, bench.held.around)

    def move(self, layout: Layout, point: Offset) -> None:
        if self.carrying:
            self._follow(layout, point)

    def release(self, layout: Layout, point: Offset) -> None:
        bench = self._bench
        if self._grasped and self.carrying and bench.held:
            self._follow(layout, point)
            start, around = self._grasped
            on_tray = layout.slot_at(start) is not None
            clicked = not self._dragged and bench.held.around == around
            if bench.placed[bench.held.piece] and clicked:
                bench.put_away()
            elif not (on_tray and layout.slot_at(point) == bench.held.piece):
                self._let_go(keep_a_misfit=False)
        self._grasped = None

    def turn(self, layout: Layout, point: Offset, how: str) -> None:
        """The piece in the hand, else the one in the tray under the mouse."""
        bench, slot = self._bench, layout.slot_at(point)
        if bench.held and (self.carrying or slot is None):
            bench.turn(bench.held.piece, how)
        elif slot is not None and not bench.placed[slot]:
            bench.turn(slot, how)

    def _follow(self, layout: Layout, point: Offset) -> None:
        if held := self._bench.held:
            cell = layout.board.cell_at(point)
            self._dragged |= cell != held.at
            held.at = cell

    def _let_go(self, keep_a_misfit: bool) -> None:
        bench = self._bench
        if bench.held and bench.held.at not in bench.target:
            bench.put_away()
        elif not bench.drop() and not keep_a_misfit:
            bench.held = None
