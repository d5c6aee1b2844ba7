"""FormForm at the hall's tables: its clock, battles, boards and the daily puzzle."""

import asyncio

import pytest

from tests.support.formform import remove, solving
from tests.support.local_hall import refused

BATTLE, DAILY = {"level": "battle"}, {"level": "daily"}
DAY = 24 * 60 * 60


async def solve(hall, token, code, after=0, but_one=False):
    await hall.clock.advance(after)
    *others, last = solving((await hall.poll(token, code))["view"])
    for action in others:
        await hall.move(token, code, action)
    return last if but_one else await hall.move(token, code, last)


async def won_alone(hall, token, options, seconds):
    code = await hall.started([token], "formform", options)
    await solve(hall, token, code, seconds)
    return code


async def times(hall, options, **more):
    scores = await hall.high_scores("formform", options=options, **more)
    return [(score["name"], score["seconds"]) for score in scores]


@pytest.mark.parametrize(
    ("level", "pieces", "seconds"), [("easy", 4, 60), ("medium", 5, 120), ("hard", 6, 180)]
)
async def test_the_clock_is_the_halls_and_running_out_loses(hall, level, pieces, seconds):
    [ana] = await hall.tokens("ana")
    code = await hall.started([ana], "formform", {"level": level})
    last = await solve(hall, ana, code, 20, but_one=True)
    hall.crash(down_for=500)
    await hall.clock.advance(seconds - 20.1)
    update = await hall.poll(ana, code)
    assert (len(update["view"]["pieces"]), update["table"]["status"]) == (pieces, "playing")
    hall.clock.time += 0.2  # The move gets there before the timer has rung.
    with refused("illegal_move", "time is up"):
        await hall.move(ana, code, last)
    assert [score["won"] for score in await hall.user_scores("ana")] == [False]
    assert len(await hall.ask(ana, code, {"type": "solution"})) == pieces


async def test_times_go_on_each_levels_boards_and_a_loss_ends_the_run_of_wins(hall):
    ana, bo = await hall.tokens("ana", "bo")
    await won_alone(hall, bo, {}, 5)
    hall.clock.wall_offset += 7 * DAY
    for level, seconds in [("easy", 30), ("hard", 2), ("easy", 9)]:
        await won_alone(hall, ana, {"level": level}, seconds)
    hinted = await hall.started([ana], "formform")
    for _ in range(4):
        await hall.move(ana, hinted, {"type": "hint"})
    hall.crash()
    assert await times(hall, {"level": "easy"}) == [("bo", 5), ("ana", 9), ("ana", 30)]
    assert await times(hall, {"level": "easy"}, period="week") == [("ana", 9), ("ana", 30)]
    assert await times(hall, {"level": "hard"}) == [("ana", 2)]
    await won_alone(hall, bo, {"level": "medium"}, 1)
    assert [size["level"] for size in await hall.board_sizes("formform")] == [
        "easy",
        "medium",
        "hard",
    ]
    assert (await hall.standing("ana", "formform", options={"level": "easy"}))["run_of_wins"] == 2
    await hall.leave(ana, await hall.started([ana, bo], "formform"))
    assert (await hall.standing("ana", "formform"))["run_of_wins"] == 3
    await hall.move(ana, await hall.started([ana], "formform"), {"type": "give_up"})
    assert (await hall.standing("ana", "formform"))["run_of_wins"] == 0


async def test_a_battle_shows_its_puzzle_to_all_at_once_and_has_one_winner(hall):
    ana, bo, cy = await hall.tokens("ana", "bo", "cy")
    code = await hall.seated([ana], "formform", BATTLE)
    assert (await hall.ready(ana, code))["status"] == "waiting"
    await hall.sit(bo, code), await hall.ready(bo, code)
    await hall.clock.advance(2.9)
    early = await hall.poll(ana, code)
    assert (early["view"]["target"], early["view"]["pieces"]) == ([], [])
    with refused("illegal_move", "countdown"):
        await hall.move(ana, code, remove(0))
    waiting = asyncio.gather(*(hall.poll(one, code, early["seq"], 9) for one in (ana, bo, cy)))
    await hall.clock.advance(0.1)
    first, *others = [update["view"] for update in await waiting]
    assert others == [first, first] and len(first["pieces"]) == 8

    last = [await solve(hall, one, code, 300, but_one=True) for one in (ana, bo)]
    assert all((await hall.poll(cy, code))["view"]["covered"])
    moves = [hall.move(one, code, move) for one, move in zip((ana, bo), last, strict=True)]
    won, late = await asyncio.gather(*moves, return_exceptions=True)
    assert [result["won"] for result in won["table"]["results"]] == [True, False]
    assert "already been solved" in str(late)
    assert await times(hall, BATTLE) == [("ana", 600)]


async def test_battles_have_a_weekly_board_of_wins_and_leaving_loses(hall):
    ana, bo, cy = await hall.tokens("ana", "bo", "cy")
    await hall.leave(ana, await hall.started([ana, cy], "formform", BATTLE))
    hall.clock.wall_offset += 7 * DAY
    for winner, loser in [(ana, bo), (bo, ana), (bo, ana), (cy, ana)]:
        await hall.leave(loser, await hall.started([winner, loser], "formform", BATTLE))
    week = await hall.rankings("formform", period="week", options=BATTLE, by="wins")
    assert [(row["name"], row["wins"], row["games"]) for row in week] == [
        ("bo", 2, 3),
        ("cy", 1, 1),
        ("ana", 1, 4),
    ]
    assert week[0]["rating"] > week[2]["rating"]


async def test_an_empty_room_goes_away(hall):
    [ana] = await hall.tokens("ana")
    left, forgotten = [await hall.seated([ana], "formform", BATTLE) for _ in range(2)]
    await hall.add_bot(ana, left, "easy"), await hall.ready(ana, left, False)
    await hall.leave(ana, left)
    await hall.clock.advance(130)
    for code in (left, forgotten):
        with refused("not_found"):
            await hall.poll(ana, code)


async def test_bots_finish_a_battle_however_busy_the_others_are(hall):
    [ana] = await hall.tokens("ana")
    code = await hall.seated([ana], "formform", BATTLE)
    await hall.add_bot(ana, code, "hard"), await hall.add_bot(ana, code, "easy")
    await hall.ready(ana, code)
    await hall.clock.advance(3)
    for second in range(900):
        if (await hall.poll(ana, code))["table"]["results"]:
            break
        await hall.move(ana, code, {"type": "clear"})
        if second == 10:
            hall.crash()
        await hall.think(1)
    assert (await hall.poll(ana, code))["view"]["winner"] in (1, 2)


async def test_a_battle_against_bots_sets_no_time(hall):
    [ana] = await hall.tokens("ana")
    code = await hall.seated([ana], "formform", BATTLE)
    await hall.add_bot(ana, code), await hall.ready(ana, code)
    assert (await solve(hall, ana, code, 3))["table"]["results"][0]["won"]
    assert await times(hall, BATTLE) == []


async def puzzle_at(hall, token, code):
    view = (await hall.poll(token, code))["view"]
    return view["target"], view["pieces"]


async def test_the_daily_puzzle_is_the_same_for_all_and_changes_with_the_day(hall):
    ana, bo = await hall.tokens("ana", "bo")
    first, second = await asyncio.gather(
        *(hall.started([one], "formform", DAILY) for one in (ana, bo))
    )
    today = await puzzle_at(hall, ana, first)
    assert today == await puzzle_at(hall, bo, second)
    await hall.cancel(ana, first), await hall.cancel(bo, second)
    hall.crash()
    tomorrows = await hall.started([ana], "formform", DAILY | {"day": "2026-03-05"})
    assert today == await puzzle_at(hall, ana, tomorrows)
    hall.clock.wall_offset += DAY
    assert today != await puzzle_at(hall, bo, await hall.started([bo], "formform", DAILY))
    with refused("invalid", "for 1 player"):
        await hall.create_table(ana, "formform", DAILY, max_seats=2)


async def test_only_a_first_try_counts_even_if_it_is_cancelled(hall):
    ana, bo, cy = await hall.tokens("ana", "bo", "cy")
    await hall.cancel(ana, await hall.seated([ana], "formform", DAILY))  # She saw nothing.
    first = await won_alone(hall, ana, DAILY, 50)
    await hall.cancel(bo, await hall.started([bo], "formform", DAILY))
    spare = await hall.seated([cy], "formform", DAILY)
    looked_at = await hall.started([cy], "formform", DAILY)
    hall.crash()
    again = await hall.rematch(ana, first)
    assert not again["counts"]
    await solve(hall, ana, again["id"], 1)
    await won_alone(hall, bo, DAILY, 2)
    for second_try in (hall.ready(cy, spare), hall.create_table(cy, "formform", DAILY)):
        with refused("conflict", looked_at):
            await second_try
    await solve(hall, cy, looked_at, 3)
    await won_alone(hall, cy, DAILY, 1)
    assert [name for name, _ in await times(hall, DAILY)] == ["cy", "ana"]
    assert (await times(hall, DAILY))[0][1] >= 6


async def test_each_day_has_its_board_and_an_old_puzzle_counts_for_nothing(hall):
    ana, bo = await hall.tokens("ana", "bo")
    await won_alone(hall, ana, DAILY, 50)
    kept_waiting = await hall.seated([bo], "formform", DAILY)
    hall.clock.wall_offset += DAY
    await hall.ready(bo, kept_waiting)
    await solve(hall, bo, kept_waiting, 1)
    await won_alone(hall, bo, DAILY, 70)
    assert await times(hall, DAILY) == [("bo", 70)]
    assert await times(hall, DAILY | {"day": "2026-03-04"}) == [("ana", 50)]
    hall.clock.wall_offset += DAY
    assert [size.get("day") for size in await hall.board_sizes("formform")] == [None, "2026-03-05"]


async def test_others_tries_are_hidden_until_ones_own_has_ended(hall):
    ana, bo, cy = await hall.tokens("ana", "bo", "cy")
    code = await won_alone(hall, ana, DAILY, 5)
    looks = [hall.poll, hall.history, hall.watch, lambda *who: hall.ask(*who, {"type": "solution"})]

    async def is_hidden_from(token):
        for look in looks:
            with refused("forbidden", "daily"):
                await look(token, code)
        with refused("forbidden"):
            await hall.move(token, code, remove(0))

    await is_hidden_from(bo)
    own = await hall.started([bo], "formform", DAILY)
    await is_hidden_from(bo)
    assert (await hall.poll(ana, own))["view"]["target"]
    hall.clock.wall_offset += DAY
    await is_hidden_from(bo)
    await hall.leave(bo, own)
    for token in (bo, cy):
        assert all([await look(token, code) for look in looks])
