import pytest
from rich.cells import cell_len

from gamenight.display import showable
from gamenight.games.memory.card_art import Look, draw
from gamenight.games.memory.layout import Grid, arrange
from gamenight.games.pairs.screen import PairsView
from gamenight.games.wordmatch.screen import WordMatchView
from gamenight.media import picture_sets_in
from tests.support.memory import shipped_deck

# What 80 by 24 leaves for the board, less a row for the status line of tmux.
ROOM = (80, 19)


def drawn(face, grid):
    lines = draw(
        Look(face, "red", "red", "red", mark="✓"), grid.cell_width, grid.cell_height, False
    )
    return ["".join(segment.text for segment in line) for line in lines]


@pytest.mark.parametrize(("view", "most"), [(WordMatchView, 20), (PairsView, 32)])
def test_every_board_fits_a_small_terminal(view, most):
    for pairs in range(1, most + 1):
        grid = arrange(2 * pairs, *ROOM, view.shape)
        assert grid.width <= ROOM[0] and grid.height <= ROOM[1], pairs


@pytest.mark.parametrize(
    ("pairs", "room", "columns", "rows"),
    [(6, ROOM, 4, 3), (8, ROOM, 4, 4), (18, ROOM, 6, 6), (32, (120, 40), 8, 8)],
)
def test_pairs_is_as_near_square_as_fits(pairs, room, columns, rows):
    grid = arrange(2 * pairs, *room, PairsView.shape)
    assert (grid.columns, grid.rows) == (columns, rows)


@pytest.mark.parametrize("deck", ["german", "spanish", "thai"])
@pytest.mark.parametrize("pairs", [8, 20])
def test_every_shipped_word_is_whole_on_its_card(deck, pairs):
    grid = arrange(2 * pairs, *ROOM, WordMatchView.shape)
    for face in (face for card in shipped_deck(deck) for face in card):
        lines = drawn(face, grid)
        assert [cell_len(line) for line in lines] == [grid.cell_width] * grid.cell_height
        assert all(any(word in line for line in lines) for word in showable(face).split()), face


def test_a_long_face_is_cut_without_breaking_the_grid():
    lines = drawn("Donaudampfschifffahrtsgesellschaftskapitän 日本語のカード", Grid(40, 8, 10, 4))
    assert [cell_len(line) for line in lines] == [10] * 4
    assert "…" in lines[2]


def test_the_cursor_skips_the_gaps_in_the_last_row():
    grid = Grid(count=10, columns=4, cell_width=5, cell_height=3)
    assert [grid.neighbour(9, 1, 0), grid.neighbour(7, 0, 1), grid.neighbour(0, 0, -1)] == [8, 3, 8]
    assert [grid.position_at(6, 7), grid.position_at(11, 7), grid.position_at(-1, 3)] == [
        9,
        None,
        None,
    ]


def test_shipped_pictures_are_single_code_points_of_one_width(tmp_path):
    sets = picture_sets_in(tmp_path)
    assert set(sets) == {"animals", "food", "travel", "letters"}
    for name, found in sets.items():
        assert len(set(found.pictures)) == 32
        width = 1 if name == "letters" else 2
        assert {(len(picture), cell_len(picture)) for picture in found.pictures} == {(1, width)}
