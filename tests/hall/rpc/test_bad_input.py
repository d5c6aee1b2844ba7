import pytest

from gamenight.hall.wiring import METHODS
from tests.support.junk import JUNK
from tests.support.local_hall import refused
from tests.support.memory import flip


@pytest.mark.parametrize("method", METHODS)
async def test_junk_in_any_argument_is_invalid_and_changes_nothing(hall, method):
    [ana] = await hall.tokens("ana")
    code = await hall.started([ana])
    good = {"token": ana, "table": code, "name": "ana", "game": "pairs", "password": "x"}
    good |= {
        "action": flip(0),
        "query": {},
        "seat": 0,
        "text": "hi",
        "email": "ana@example.org",
        "ticket": "none",
        "key": "none",
        "file_name": "a.csv",
        "data": "",
        "version": "",
        "contest": (await hall.create_contest(ana, "Cup", [{"game": "pairs"}]))["id"],
        "title": "Cup",
        "rounds": [{"game": "pairs"}],
        "round": {"game": "pairs"},
        "places": {"ana": 1},
        "code": "none",
        "size": 0,
        "pictures": [],
        "path": "none",
        "command": "status",
        "cards": [{"front": "a", "back": "b"}],
    }
    names = [*METHODS[method].signature.positional, "address"]
    arguments, before = (
        {name: good[name] for name in names if name in good},
        hall.everything_stored(),
    )
    for name in [*names, "unheard_of"]:
        for junk in JUNK:
            with refused("invalid"):
                await getattr(hall, method)(**arguments | {name: junk})
    if "token" in names:
        with refused("unauthorized"):
            await getattr(hall, method)(**arguments | {"token": "wrong"})
    if "table" in names:
        with refused("not_found", "no table 'NOPE'"):
            await getattr(hall, method)(**arguments | {"table": "NOPE"})
    if "game" in names:
        with refused("not_found", "Try: wordmatch, pairs"):
            await getattr(hall, method)(**arguments | {"game": "chess"})
    assert hall.everything_stored() == before


async def test_a_refusal_says_what_was_wanted(hall):
    with refused("invalid", "^The wait must be a number of seconds, 0 or more.$"):
        await hall.lobby(wait="soon")
    with refused("invalid", '^The period must be "all" or "week".$'):
        await hall.high_scores("pairs", period="day")
    with refused("invalid", r"^sit\(token, table\) needs table.$"):
        await hall.sit("token")
    with refused("invalid", "too many arguments"):
        await hall.join("ana", None, None, "10.9.9.9")
    with refused("invalid", "has no argument 'address'"):
        await hall.join("ana", address="10.9.9.9")
    with refused("not_found", "Nobody here is called 'zed'"):
        await hall.user_scores("zed")


@pytest.mark.parametrize(
    "action",
    [
        {},
        {"position": 0},
        {"type": "flip"},
        {"type": "timer"},
        {"type": "resign"},
        flip(0) | {"x": 1},
    ]
    + [flip(position) for position in (-1, 12, True, 1.0, "1", None)],
)
async def test_a_malformed_move_is_invalid(hall, action):
    [ana] = await hall.tokens("ana")
    code = await hall.started([ana])
    before = await hall.poll(ana, code)
    with refused("invalid"):
        await hall.move(ana, code, action)
    assert await hall.poll(ana, code) == before


@pytest.mark.parametrize(
    ("arguments", "saying"),
    [
        ({"options": {"pairs": 21}}, "from 1 to 20"),
        ({"options": {"pairs": 5, "max_attempts": 4}}, "at least 5 attempts"),
        ({"options": {"deck": "../klingon"}}, "one of german, spanish, thai"),
        ({"max_seats": 7}, "1 to 6 players"),
        ({"min_seats": 0}, "1 to 6 players"),
        ({"min_seats": 3, "max_seats": 2}, "room for 2"),
    ],
)
async def test_a_table_that_cant_be_is_not_made(hall, arguments, saying):
    [ana] = await hall.tokens("ana")
    with refused("invalid", saying):
        await hall.create_table(ana, "wordmatch", **arguments)
    assert await hall.my_games(ana) == []


async def test_defaults_are_filled_in(hall):
    [ana] = await hall.tokens("ana")
    table = await hall.create_table(ana, "wordmatch", {"pairs": 5})
    filled = {"deck": "german", "max_attempts": 10, "review": False, "reveal_ms": 2000}
    assert table["options"] == {"pairs": 5, "cards": None, "look": False} | filled
    with refused("illegal_move", "not started"):
        await hall.move(ana, table["id"], flip(0))
