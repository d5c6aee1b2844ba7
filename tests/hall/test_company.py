"""Chat, rematches, quick play and the profile."""

import asyncio

import pytest

from tests.support.clock import settle
from tests.support.local_hall import refused
from tests.support.memory import flip


def names(table):
    return [seat["name"] for seat in table["seats"]]


async def test_table_chat_comes_in_order_with_the_moves_and_stays_at_its_table(hall):
    ana, eve = await hall.tokens("ana", "eve")
    code, other = await hall.started([ana]), await hall.started([ana])
    waiting = asyncio.ensure_future(hall.poll(ana, code, (await hall.poll(ana, code))["seq"], 30))
    await settle()
    await hall.say(eve, code, "good luck")
    assert (await waiting)["events"][0]["name"] == "eve"
    await hall.move(ana, code, flip(0))
    await hall.leave(ana, code)
    await hall.say(ana, code, "oh well")
    hall.crash()
    events = (await hall.poll(eve, code))["events"]
    assert [event.get("text", event["type"]) for event in events] == [
        "good luck",
        "flip",
        "left",
        "oh well",
    ]
    assert (await hall.poll(eve, code, events[2]["seq"]))["events"] == events[3:]
    assert (await hall.poll(ana, other))["events"] == (await hall.lobby())["chat"] == []


async def test_lobby_chat_keeps_its_last_fifty_across_a_restart(hall):
    [ana] = await hall.tokens("ana")
    for number in range(55):
        await hall.say(ana, None, f"message {number}")
        await hall.clock.advance(2)
    hall.crash()
    assert [one["text"] for one in (await hall.lobby())["chat"]] == [
        f"message {n}" for n in range(5, 55)
    ]


async def test_escapes_become_visible_text(hall):
    [ana] = await hall.tokens("ana")
    await hall.say(ana, None, " \x1b[2J[b]hi\r\nall\x07\x9b")
    assert (await hall.lobby())["chat"][0]["text"] == "␛[2J[b]hi all␇\ufffd"


@pytest.mark.parametrize("text", ["", " \n", "x" * 201])
async def test_chat_is_bounded_in_length(hall, text):
    with refused("invalid", "1 to 200"):
        await hall.say(*await hall.tokens("ana"), None, text)


async def test_chat_is_bounded_in_rate_for_each_player(hall):
    ana, ben = await hall.tokens("ana", "ben")
    for _ in range(8):
        await hall.say(ana, None, "spam")
    with refused("limit"):
        await hall.say(ana, None, "spam")
    await hall.say(ben, None, "stop")
    assert len((await hall.lobby())["chat"]) == 9


async def test_a_rematch_rotates_the_seats_whoever_asks_first(hall):
    ana, ben, cho = tokens = await hall.tokens("ana", "ben", "cho")
    code = await hall.seated(tokens, options={"pairs": 3}, turn_seconds=30)
    await hall.add_bot(ana, code, "hard")
    for token in tokens:
        await hall.ready(token, code)
    with refused("conflict", "not over"):
        await hall.rematch(ana, code)
    await hall.match(ana, code)
    one, two = await asyncio.gather(hall.rematch(ana, code), hall.rematch(cho, code))
    assert one["id"] == two["id"] == (await hall.poll(ben, code))["table"]["rematch"]
    hall.crash()
    table = await hall.rematch(ben, code)
    assert (table["status"], table["turn_seconds"], table["options"]["pairs"]) == ("playing", 30, 3)
    assert [seat["level"] or seat["name"] for seat in table["seats"]] == [
        "ben",
        "cho",
        "hard",
        "ana",
    ]
    assert (await hall.rematch(ben, code))["id"] == table["id"]
    with refused("forbidden"):
        await hall.rematch(*await hall.tokens("eve"), code)


async def test_a_rematch_need_not_wait_for_someone_who_has_had_enough(hall):
    ana, ben, _ = tokens = await hall.tokens("ana", "ben", "cho")
    code = await hall.started(tokens)
    await hall.match(ana, code)
    await hall.rematch(ana, code)
    again = await hall.rematch(ben, code)
    assert again["status"] == "waiting"
    with refused("conflict", "keeping its seats"):
        await hall.sit(*await hall.tokens("eve"), again["id"])
    assert (await hall.stop_waiting(ben, again["id"]))["status"] == "playing"


async def test_alone_a_rematch_starts_at_once(hall):
    [ana] = await hall.tokens("ana")
    table = await hall.rematch(ana, await hall.solo_word_match(ana, 2, 5, 2))
    assert (table["status"], table["options"]["max_attempts"]) == ("playing", 5)


async def test_two_who_ask_for_quick_play_at_once_meet(hall):
    ana, ben = await hall.tokens("ana", "ben")
    one, two = await asyncio.gather(hall.quick_play(ana, "pairs"), hall.quick_play(ben, "pairs"))
    assert one["id"] == two["id"]


async def test_quick_play_opens_a_table_that_waits_for_a_second_player(hall):
    ana, ben, cho = await hall.tokens("ana", "ben", "cho")
    await hall.seated([cho], min_seats=2)
    await hall.clock.advance(6)  # Cho has gone offline.
    await hall.seated([ben], private=True)
    await hall.seated([ben], max_seats=1)
    await hall.seated([ben], "wordmatch")
    table = await hall.quick_play(ana, "pairs")
    assert names(table) == ["ana"]
    assert (await hall.ready(ana, table["id"]))["status"] == "waiting"
    assert (await hall.quick_play(ana, "pairs"))["id"] == table["id"]
    assert names(await hall.quick_play(ben, "pairs")) == ["ana", "ben"]


async def test_a_profile_has_the_ratings_trend_and_the_best_score_of_each_size(hall):
    ana, ben = await hall.tokens("ana", "ben")
    for order in ([ana, ben], [ben, ana]):
        await hall.match(order[0], await hall.started(order, "wordmatch"))
    for pairs, attempts in [(2, 8), (2, 4), (1, 1)]:
        await hall.solo_word_match(ana, pairs, attempts, pairs)
    hall.crash()
    career = (await hall.profile("ana"))["games"]["wordmatch"]
    start, won, lost = career["recent_ratings"]
    assert start == 1000 < won > lost == career["rating"]
    assert [(s["options"]["pairs"], s["difficulty"]) for s in career["best_scores"]] == [
        (1, 1),
        (2, 0.5),
    ]
