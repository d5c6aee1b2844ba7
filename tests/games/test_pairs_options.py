"""Pairs' rows and columns, and its helping hand."""

import pytest

from tests.support.local_hall import refused
from tests.support.memory import flip


@pytest.mark.parametrize(
    ("options", "cards", "columns"),
    [
        ({"rows": 3, "columns": 4, "pairs": 20}, 12, 4),
        ({"rows": 2}, 12, 6),
        ({"columns": 5, "pairs": 7}, 14, 5),
        ({}, 12, None),
    ],
)
async def test_rows_and_columns_shape_the_board(hall, options, cards, columns):
    [ana] = await hall.tokens("ana")
    update = await hall.poll(ana, await hall.started([ana], "pairs", options))
    assert (len(update["view"]["cards"]), update["view"].get("columns")) == (cards, columns)
    assert update["table"]["options"]["pairs"] == cards // 2


async def test_a_shape_that_cannot_be_filled_with_pairs_is_refused(hall):
    [ana] = await hall.tokens("ana")
    for rows, columns in ((3, 3), (1, 2), (9, 8)):
        with refused("invalid", reason="bad_board_shape", most=64):
            await hall.create_table(ana, "pairs", {"rows": rows, "columns": columns})


async def test_a_helped_seat_has_one_more_try_in_each_turn_and_the_game_is_not_ranked(hall):
    tokens = await hall.tokens("ana", "ben")
    code, seen = await hall.started(tokens, "pairs", {"helped": 2, "reveal_ms": 0}), []
    for step in ("miss", "miss", "match", "miss", "miss", "miss"):
        mover = tokens[hall.state(code).turn]
        await (hall.miss(mover, code) if step == "miss" else hall.match(mover, code, 1))
        view = (await hall.poll(tokens[0], code))["view"]
        seen.append((view["turn"], view.get("second_try", False)))
    assert seen == [(1, False), (1, True), (1, True), (0, False), (1, False), (1, True)]
    assert view["helped"] == 1
    await hall.match(tokens[1], code)
    table = (await hall.poll(tokens[0], code))["table"]
    assert "helping hand" in table["not_counted"]["text"]
    assert await hall.rankings("pairs") == await hall.rankings("pairs", by="wins") == []


async def test_in_a_rematch_the_helping_hand_stays_with_the_child(hall):
    [ana] = await hall.tokens("ana")
    code = await hall.seated([ana], "pairs", {"helped": 2, "pairs": 2})
    await hall.add_guest(ana, code, "Mia")
    await hall.ready(ana, code)
    for _ in range(2):
        for position in [one for pair in hall.pairs_left(code) for one in pair]:
            await hall.move(ana, code, flip(position), seat=0)
        update = await hall.poll(ana, code := (await hall.rematch(ana, code))["id"])
        assert update["table"]["seats"][update["view"]["helped"]]["name"] == "Mia"


async def test_a_second_try_ends_with_a_turn_that_runs_out(hall):
    ana, ben = await hall.tokens("ana", "ben")
    code = await hall.started([ana, ben], "pairs", {"helped": 1, "reveal_ms": 0}, turn_seconds=3)
    await hall.miss(ana, code)
    await hall.clock.advance(3.5)
    assert (hall.state(code).turn, hall.state(code).second_try) == (1, False)
    await hall.move(ben, code, flip(0))
