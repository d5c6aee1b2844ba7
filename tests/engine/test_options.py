import pytest

from gamenight.engine import Choice, Number, Switch, Text, place_by_score
from gamenight.engine.options import with_defaults
from tests.support.local_hall import refused

WORDS = {"label": "", "help": ""}
DECLARED = [
    Number(name="size", default=3, min=1, max=5, **WORDS),
    Choice(name="level", default="easy", choices=["easy", "hard"], **WORDS),
    Switch(name="hints", default=True, **WORDS),
    Text(name="word", default=None, max_length=4, **WORDS),
]


def test_what_is_left_out_takes_its_default():
    expected = {"size": 5, "level": "easy", "hints": True, "word": None}
    assert with_defaults(DECLARED, {"size": 5}) == expected


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("size", value) for value in (0, 6, True, 2.0, "2", None)),
        *(("level", value) for value in ("EASY", ["easy"], None)),
        ("hints", 1),
        ("word", "seven"),
        ("word", "\x1b"),
        ("colour", "red"),
    ],
)
def test_a_bad_value_is_refused_by_name(name, value):
    with refused("invalid", name):
        with_defaults(DECLARED, {name: value})


@pytest.mark.parametrize(
    ("scores", "left", "places", "winners"),
    [
        ([1, 3, 2], [], [3, 1, 2], [1]),
        ([2, 2, 1], [], [1, 1, 3], []),
        ([3, 1, 1], [], [1, 2, 2], [0]),
        ([9, 8, 0], [0, 1], [3, 2, 1], [2]),
        ([5], [0], [1], []),
    ],
)
def test_places(scores, left, places, winners):
    results = place_by_score(scores, left)
    assert [result.place for result in results] == places
    assert [result.seat for result in results if result.won] == winners
