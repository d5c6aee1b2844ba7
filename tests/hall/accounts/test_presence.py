import asyncio

from tests.support.local_hall import refused


async def online(hall):
    return {player["name"]: player["online"] for player in (await hall.lobby())["players"]}


def keep_polling(hall, token):
    async def poll():
        while True:
            await hall.lobby(token, 2**50, 30)

    return asyncio.ensure_future(poll())


async def test_a_player_is_online_for_five_seconds_after_a_call(hall):
    [ana] = await hall.tokens("ana")
    await hall.clock.advance(4.5)
    assert await online(hall) == {"ana": True}
    await hall.clock.advance(0.5)
    assert await online(hall) == {"ana": False}
    await hall.my_games(ana)
    assert await online(hall) == {"ana": True}
    await hall.clock.advance(1806)
    assert await online(hall) == {}


async def test_a_waiting_poll_keeps_a_player_online_until_its_connection_drops(hall):
    polling = keep_polling(hall, *await hall.tokens("ana"))
    await hall.clock.advance(20)
    assert await online(hall) == {"ana": True}
    polling.cancel()
    await hall.clock.advance(0.5)
    assert await online(hall) == {"ana": False}


async def test_the_others_at_a_table_hear_of_a_drop(hall):
    ana, _ = tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens)
    waiting = asyncio.ensure_future(hall.poll(ana, code, (await hall.poll(ana, code))["seq"], 30))
    await hall.clock.advance(5)
    assert [seat["online"] for seat in (await waiting)["table"]["seats"]] == [True, False]


async def test_a_table_leaves_the_lobby_after_a_minute_with_nobody_and_comes_back(hall):
    [ana] = await hall.tokens("ana")
    code = await hall.started([ana])
    await hall.clock.advance(64)
    assert len((await hall.lobby())["tables"]) == 1
    await hall.clock.advance(1)
    assert (await hall.lobby())["tables"] == []
    hall.crash(down_for=3 * 86400)
    assert (await hall.lobby())["tables"] == []
    assert (await hall.poll(ana, code))["table"]["status"] == "playing"
    assert len((await hall.lobby())["tables"]) == 1


async def test_two_minutes_offline_costs_a_seat_at_a_waiting_table(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    shared, alone = await hall.seated(tokens), await hall.seated([ben])
    await hall.ready(ana, shared)
    polling = keep_polling(hall, ana)
    await hall.clock.advance(124)
    assert len((await hall.poll(ana, shared))["table"]["seats"]) == 2
    await hall.clock.advance(1)
    table = (await hall.poll(ana, shared))["table"]
    assert (table["status"], len(table["seats"])) == ("playing", 1)
    with refused("not_found"):
        await hall.poll(ana, alone)
    polling.cancel()


async def test_the_lobby_wakes_when_someone_readies(hall):
    [ana] = await hall.tokens("ana")
    code = await hall.seated([ana], min_seats=2)
    waiting = asyncio.ensure_future(hall.lobby(None, (await hall.lobby())["seq"], 30))
    await hall.clock.advance(1)
    assert not waiting.done()
    await hall.ready(ana, code)
    await hall.clock.advance(1)
    assert waiting.result()["tables"][0]["seats"][0]["ready"] is True
