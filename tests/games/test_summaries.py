"""What Scrabble, Rat Screw and FormForm say of a result, with no more than a release has stored."""

import pytest

from gamenight.engine import place_by_score
from gamenight.engine.registry import installed_game

NAMES = ["ana", "ben", "cy"]


@pytest.mark.parametrize(
    ("game", "scores", "left", "said"),
    [
        ("scrabble", [95, 120], [], "ben wins by 120 points to 95"),
        ("scrabble", [-4, 0, 1], [], "cy wins by 1 point to 0 and -4"),
        ("scrabble", [20, 95], [1], "ana wins with 20 points"),
        ("scrabble", [7, 7, 7], [1], "ana and cy draw with 7 points each"),
        ("ratscrew", [12, 30], [], "ben wins by 30 to 12, with 10 cards left in the pile"),
        ("ratscrew", [0, 52], [], "ben wins all 52 cards"),
        ("ratscrew", [25, 1, 25], [], "ana and cy draw with 25 each, and 1 card left in the pile"),
        ("formform", [4, 4], [], "The shape was not filled"),
        ("formform", [4, 9], [1], None),
    ],
)
def test_a_summary_needs_no_details(game, scores, left, said):
    summary = installed_game(game).summary(place_by_score(scores, left), {}, NAMES)
    assert (summary and summary.text) == said


def test_a_battle_has_the_winners_time():
    results = place_by_score([9, 30], [])
    results[1].details["seconds"] = 59.996
    summary = installed_game("formform").summary(results, {}, NAMES)
    assert summary.text == "ben wins, filling the shape in 1 min 0 s"
