import pytest

from tests.support.local_hall import refused, stay
from tests.support.memory import flip


async def absent(hall, token, code):
    return [seat["absent"] for seat in (await hall.poll(token, code))["table"]["seats"]]


async def test_a_clock_covers_a_whole_turn_and_skips_it_when_it_runs_out(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens, turn_seconds=10)
    await stay(hall, tokens, 4)
    assert (await hall.move(ana, code, flip(0)))["turn_ends_at"] == 10_000
    await stay(hall, tokens, 6)
    update = await hall.poll(ben, code)
    assert [event["type"] for event in update["events"]] == ["flip", "timeout", "turn_back"]
    assert (update["waiting_on"], update["turn_ends_at"]) == ([1], 20_000)


async def test_a_player_is_absent_after_three_missed_turns_until_they_finish_one(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens, options={"reveal_ms": 0}, turn_seconds=10)
    for missed in (1, 2, 3):
        await stay(hall, tokens, 10)
        assert await absent(hall, ben, code) == [missed == 3, False]
        await hall.miss(ben, code)
    await hall.match(ana, code, 1)
    assert await absent(hall, ben, code) == [False, False]


async def test_silence_in_lockstep_counts_as_missed_turns(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens, "ratscrew", {"pace": "lockstep", "flip_ms": 0})
    await hall.clock.advance(0)
    for number in (1, 2, 3):
        await hall.move(ben, code, {"type": "pass", "flip": number})
        await stay(hall, tokens, 10)
        assert await absent(hall, ben, code) == [number == 3, False]
    await hall.move(ana, code, {"type": "pass", "flip": 4})
    assert await absent(hall, ben, code) == [False, False]


async def test_a_restart_uses_up_nobodys_time(hall):
    tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens, turn_seconds=10)
    await stay(hall, tokens, 4)
    hall.crash(down_for=3600)
    await hall.clock.advance(5.9)
    assert (await hall.poll(tokens[0], code))["waiting_on"] == [0]
    await hall.clock.advance(0.1)
    assert (await hall.poll(tokens[0], code))["waiting_on"] == [1]


async def test_the_clock_stops_when_nobody_is_playing(hall):
    ana, _ = tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens, turn_seconds=5)
    await hall.clock.advance(100)
    assert len(await hall.history(ana, code)) == 6
    await hall.match(ana, code, 1)
    assert (await hall.poll(ana, code))["turn_ends_at"] == 105_000


async def test_a_game_with_no_turns_takes_no_clock(hall):
    with refused("invalid", "no turns"):
        await hall.seated(await hall.tokens("ana"), "ratscrew", turn_seconds=10)


@pytest.mark.parametrize("game", ["pairs", "ratscrew"])
async def test_after_a_minute_offline_the_others_can_go_on_without_a_player(hall, game):
    ana, ben, eve = await hall.tokens("ana", "ben", "eve")
    code = await hall.started([ana, ben], game, {"flip_ms": 5000} if game == "ratscrew" else None)
    await stay(hall, [ben], 64)
    with refused("conflict"):
        await hall.go_on_without(ben, code, 0)
    seq = (await hall.poll(ben, code))["seq"]
    await stay(hall, [ben], 2)
    assert (await hall.poll(ben, code))["seq"] > seq
    with refused("forbidden"):
        await hall.go_on_without(eve, code, 0)
    for seat in (1, 2):
        with refused("invalid"):
            await hall.go_on_without(ben, code, seat)
    assert [r["won"] for r in (await hall.go_on_without(ben, code, 0))["results"]] == [False, True]


async def test_with_no_clock_someone_online_but_idle_is_waited_for_five_minutes(hall):
    _, ben = tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens)
    await stay(hall, tokens, 298)
    assert await absent(hall, ben, code) == [False, False]
    await stay(hall, tokens, 2)
    assert await absent(hall, ben, code) == [True, False]
    update = await hall.poll(ben, code)
    assert (update["waiting_on"], update["turn_ends_at"]) == ([0], None)


async def test_a_bot_stands_in_until_the_player_sits_down_again(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens, options={"pairs": 32})
    with refused("conflict"):
        await hall.add_bot(ben, code, seat=0)
    await stay(hall, [ben], 66)
    seat = (await hall.add_bot(ben, code, "easy", seat=0))["seats"][0]
    assert (seat["bot"], seat["standing_in_for"], seat["absent"]) == (True, "ana", False)
    hall.crash()
    await stay(hall, [ben], 4)
    assert len(await hall.history(ben, code)) >= 2
    with refused("forbidden", "Sit down again"):
        await hall.move(ana, code, flip(0))
    assert (await hall.sit(ana, code))["seats"][0]["name"] == "ana"
    moves = await hall.history(ben, code)
    await stay(hall, tokens, 10)
    assert await hall.history(ben, code) == moves


async def test_a_stand_ins_win_is_not_the_players(hall):
    _, ben = tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens, "wordmatch", {"pairs": 1})
    await stay(hall, [ben], 66)
    await hall.add_bot(ben, code, seat=0)
    await stay(hall, [ben], 4)
    assert (await hall.poll(ben, code))["table"]["results"][0]["won"] is True
    assert (await hall.user_scores("ana"))[0]["won"] is False
    assert [row["name"] for row in await hall.rankings("wordmatch", by="rating")] == ["ben", "ana"]


async def test_resigning_against_a_stand_in_is_still_last_place(hall):
    _, ben = tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens)
    await stay(hall, [ben], 66)
    await hall.add_bot(ben, code, seat=0)
    await hall.leave(ben, code)
    assert [row["name"] for row in await hall.rankings("pairs")] == ["ana", "ben"]
