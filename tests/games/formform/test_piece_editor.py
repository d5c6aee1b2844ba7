"""Handling the pieces by mouse and key, with no terminal, against the real rules."""

from random import Random

import msgspec
import pytest
from textual.geometry import Offset, Region

from gamenight.games.formform.model import FormView
from gamenight.games.formform.puzzles import GRADES, deal
from gamenight.games.formform.screen.editor import PieceEditor
from gamenight.games.formform.screen.layout import RIVAL_WIDTH, arrange
from gamenight.games.formform.screen.pointer import Pointer
from gamenight.games.formform.shapes import extent
from tests.support.formform import dealt, place, puzzle, remove

ROOM = Region(0, 0, 80, 20)


class Hands:
    def __init__(self, prepared=None):
        self.match = dealt(prepared or puzzle("####/####", "##/#.", "###", "##"))
        self.sent, self.on_the_way = [], []
        self.editor = PieceEditor(self.view(), 0, self.send)
        self.layout, self.pointer = arrange(ROOM, self.view(), 0), Pointer(self.editor)

    def view(self):
        return msgspec.convert(self.match.view(0), FormView)

    def send(self, action):
        action = msgspec.json.decode(msgspec.json.encode(action))
        self.sent.append(action), self.on_the_way.append(action)
        return True

    def deliver(self):
        while self.on_the_way and not self.match.outcome:
            self.match.play(0, self.on_the_way.pop(0), 0, Random())
            self.editor.answered(1, self.view().placed[0])
        return self.match.state.placed[0]

    def on_board(self, cell):
        return self.layout.board.region_of(cell).offset

    def in_tray(self, piece, cell=(0, 0)):
        return self.layout.tray_grid(piece, self.editor.shapes[piece]).region_of(cell).offset

    def drag(self, start, end, turns=()):
        self.pointer.press(self.layout, start)
        self.pointer.move(self.layout, end)
        for how in turns:
            self.pointer.turn(self.layout, end, how)
        self.pointer.release(self.layout, end)

    def click(self, point):
        self.drag(point, point)


def test_a_piece_lands_by_the_cell_that_was_grasped_and_turns_about_it():
    hands = Hands()
    hands.drag(hands.in_tray(1, (0, 2)), hands.on_board((1, 3)))
    hands.drag(hands.in_tray(0), hands.on_board((0, 0)), ["right", "over", "left", "right"])
    assert hands.sent == [place(1, [(1, 1), (1, 2), (1, 3)]), place(0, [(0, 0), (0, 1), (1, 0)])]
    assert hands.editor.placed == hands.deliver()


def test_nothing_is_sent_during_a_drag_or_for_a_piece_that_does_not_fit():
    hands = Hands()
    hands.pointer.press(hands.layout, hands.in_tray(1))
    for cell, misfits in [((0, 0), []), ((0, 2), [(0, 4)])]:
        hands.pointer.move(hands.layout, hands.on_board(cell))
        assert hands.editor.misfits(hands.editor.held) == misfits
    hands.pointer.release(hands.layout, hands.on_board((0, 2)))
    assert (hands.sent, hands.editor.held, hands.editor.note) == (
        [],
        None,
        "It sticks out of the shape.",
    )


def test_a_piece_on_the_board_is_moved_dragged_off_or_clicked_off():
    hands = Hands()
    hands.drag(hands.in_tray(2), hands.on_board((0, 0)))
    hands.drag(hands.on_board((0, 0)), hands.on_board((0, 1)))
    hands.drag(hands.on_board((0, 1)), hands.on_board((0, 3)))  # It would stick out, so it stays.
    hands.click(hands.on_board((0, 2)))
    hands.editor.undo()
    hands.drag(hands.on_board((0, 1)), Offset(79, 0))
    moved = place(2, [(0, 1), (0, 2)])
    assert hands.sent == [place(2, [(0, 0), (0, 1)]), moved, remove(2), moved, remove(2)]


def test_two_clicks_do_as_well_as_a_drag_and_a_piece_turns_in_the_tray():
    hands = Hands()
    hands.pointer.turn(hands.layout, hands.in_tray(2), "right")
    hands.click(hands.in_tray(2))
    hands.click(hands.on_board((1, 3)))
    assert hands.editor.held
    hands.click(hands.on_board((0, 3)))
    assert (hands.sent, hands.editor.held) == ([place(2, [(0, 3), (1, 3)])], None)


def test_a_piece_picked_up_by_key_after_a_drag_does_not_follow_the_mouse():
    hands = Hands()
    hands.drag(hands.in_tray(2), hands.on_board((0, 0)))
    hands.editor.pick(1)
    before = hands.editor.held.cells
    hands.pointer.move(hands.layout, Offset(79, 0))
    assert hands.editor.held.cells == before


def test_a_refused_move_is_taken_off_the_screen():
    hands = Hands()
    hands.drag(hands.in_tray(2), hands.on_board((0, 0)))
    hands.editor.answered(1)
    assert hands.editor.placed == [None] * 3


@pytest.mark.parametrize("seed", range(20))
def test_random_handling_sends_nothing_that_is_refused_and_undo_goes_back_through_it(seed):
    hands, rng = Hands(deal("battle", seed)), Random(seed)
    editor, boards = hands.editor, [[None] * 8]
    for number in range(150):
        spots = [*map(hands.on_board, editor.target), *(hands.in_tray(n) for n in range(8))]
        if number % 60 == 30:
            editor.hint() if number == 30 else editor.clear()
        elif rng.random() < 0.3:
            editor.pick(rng.randrange(8)), editor.jump(), editor.drop()
        else:
            turns = rng.choices(["right", "over"], k=rng.randrange(2))
            hands.drag(rng.choice(spots), rng.choice(spots), turns)
        for action in hands.on_the_way[:]:
            hands.on_the_way[:] = [action]
            boards.append(list(hands.deliver()))
    assert len(boards) > 10
    while boards[1:]:
        boards.pop()
        editor.undo()
        assert hands.deliver() == boards[-1]


@pytest.mark.parametrize("level", GRADES)
def test_every_puzzle_fits_a_small_terminal_beside_three_rivals(level):
    for seed in range(100):
        view = msgspec.convert(dealt(deal(level, seed)).view(0), FormView)
        layout, height = arrange(ROOM, view, 3), (extent(view.target)[0] + 3) // 2
        parts = [layout.board.region_of(cell) for cell in view.target] + layout.slots
        parts += [Region(*corner, RIVAL_WIDTH - 1, height) for corner in layout.rivals]
        assert layout.board.scale >= 2 and all(map(ROOM.contains_region, parts))
        assert not any(a.overlaps(b) for n, a in enumerate(parts) for b in parts[:n])


def test_a_flip_is_for_the_piece_just_set_down_or_pointed_at():
    hands = Hands()
    editor = hands.editor
    hands.drag(hands.in_tray(0), hands.on_board((0, 1)))
    editor.turn_last("over")
    assert (editor.held, hands.deliver()[0]) == (None, [(0, 0), (0, 1), (1, 1)])
    hands.pointer.turn(hands.layout, hands.on_board((0, 1)), "over")
    assert hands.deliver()[0] == [(0, 1), (0, 2), (1, 1)]
    hands.pointer.turn(hands.layout, hands.on_board((1, 3)), "over")
    assert editor.note == "Point at a piece to turn or flip it."
