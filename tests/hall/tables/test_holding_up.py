"""Nobody is kept waiting for good: by a rematch that is not wanted, or by an unready player."""

import asyncio

import pytest

from tests.support.local_hall import refused, stay
from tests.support.private import WORDS, own_deck, played


@pytest.fixture
async def players(hall):
    return await hall.tokens("ana", "ben", "cy")


async def table_at(hall, token, code):
    return (await hall.poll(token, code))["table"]


async def woken_by(hall, token, code, change):
    poll = asyncio.ensure_future(hall.poll(token, code, (await hall.poll(token, code))["seq"], 3))
    await hall.clock.advance(0.1)
    await change
    await hall.clock.advance(0.1)
    return poll.result()["table"]


async def absent(hall, token, code):
    return [seat["name"] for seat in (await table_at(hall, token, code))["seats"] if seat["absent"]]


async def test_the_last_to_decline_leaves_an_ordinary_table(hall, players):
    ana, ben, cy = players
    over = await played(hall, [ana, ben], {})
    code = (await hall.rematch(ana, over))["id"]
    table = await woken_by(hall, ana, code, hall.decline_rematch(ben, over))
    assert (table["status"], table["kept_for"], table["declined"]) == ("waiting", [], ["ben"])
    assert (await table_at(hall, ben, over))["rematch_waiting"] == []
    await hall.decline_rematch(ben, code)
    assert await table_at(hall, ana, code) == table
    await hall.sit(cy, code)
    assert (await hall.sit(ben, code))["declined"] == []


async def test_a_rematch_starts_without_one_who_declines(hall, players):
    ana, ben, cy = players
    over = await played(hall, players, {})
    await hall.rematch(ben, over)
    code = (await hall.rematch(ana, over))["id"]
    assert (await woken_by(hall, ana, code, hall.decline_rematch(cy, code)))["status"] == "playing"


async def test_a_declined_rematch_does_not_start_against_its_bots_unasked(hall, players):
    ana, ben, _ = players
    over = await hall.seated([ana, ben], options={"pairs": 2})
    await hall.add_bot(ana, over)
    for one in (ana, ben):
        await hall.ready(one, over)
    await hall.match(ana, over)
    code = (await hall.rematch(ana, over))["id"]
    await hall.decline_rematch(ben, over)
    assert (await table_at(hall, ana, code))["status"] == "waiting"
    assert (await hall.ready(ana, code))["status"] == "playing"


async def test_a_finished_table_follows_who_is_waiting_for_its_rematch(hall, players):
    ana, ben, cy = players
    over = await played(hall, players, {}, private=True)

    async def after(change):
        return (await woken_by(hall, cy, over, change))["rematch_waiting"]

    assert await after(hall.rematch(ana, over)) == ["ana"]
    code = (await table_at(hall, cy, over))["rematch"]
    assert await after(hall.rematch(ben, over)) == ["ben", "ana"]
    assert await after(hall.leave(ben, code)) == ["ana"]
    assert await after(hall.cancel(ana, code)) == []
    assert await after(hall.rematch(ben, over)) == ["ben"]
    await stay(hall, [cy], 70)
    assert (await table_at(hall, cy, over))["rematch_waiting"] == []
    for one in (ana, ben):
        await hall.rematch(one, over)
    assert await after(hall.rematch(cy, over)) == []


async def test_the_ready_may_go_on_after_thirty_seconds(hall, players):
    ana, ben, cy = players
    code = await hall.seated(players)
    await stay(hall, players, 40)
    for one in (ana, ben):
        await hall.ready(one, code)
    await stay(hall, players, 28)
    with refused("conflict", reason="not_absent"):
        await hall.go_on_without(ana, code, 2)
    await stay(hall, players, 4)
    hall.crash()
    await stay(hall, players, 2)
    assert await absent(hall, ana, code) == ["cy"]
    assert (await hall.lobby(cy, mine=True))["you"]["seats"][0]["away"]
    with refused("conflict", reason="not_started"):
        await hall.add_bot(ana, code, seat=2)
    table = await hall.go_on_without(ana, code, 2)
    assert (table["status"], len(table["seats"])) == ("playing", 2)


async def test_the_thirty_seconds_begin_again_when_nobody_was_waiting(hall, players):
    ana, ben, _ = players
    code = await hall.seated([ana, ben])
    await hall.ready(ana, code)
    await stay(hall, players, 32)
    await hall.ready(ana, code, False)
    assert await absent(hall, ana, code) == []
    await stay(hall, players, 2)
    await hall.ready(ana, code)
    await stay(hall, players, 28)
    assert await absent(hall, ana, code) == []


async def test_too_few_are_held_up_only_by_one_who_is_away(hall, players):
    ana, ben, _ = players
    code = await hall.seated([ben, ana], min_seats=3)
    await hall.ready(ana, code)
    await stay(hall, [ana], 60)
    assert await absent(hall, ana, code) == []
    await stay(hall, [ana], 8)
    assert await absent(hall, ana, code) == ["ben"]
    assert (await hall.go_on_without(ana, code, 0))["status"] == "waiting"


async def test_nobody_goes_on_without_the_owner_of_the_deck(hall, players):
    ana, ben, _ = players
    await own_deck(hall, ana)
    await hall.ready(ben, code := await hall.seated([ana, ben], "wordmatch", WORDS))
    await stay(hall, [ben], 70)
    assert await absent(hall, ben, code) == []


async def test_stepping_away_gives_up_only_a_seat_that_would_hold_others_up(hall, players):
    ana, ben, cy = players
    code = await hall.seated([ana], min_seats=3)
    assert await hall.step_away(ana, code) is False
    await hall.sit(ben, code), await hall.ready(ben, code), await hall.watch(cy, code)
    assert [await hall.step_away(one, code) for one in (ben, cy, ana)] == [False, False, True]
    table = await table_at(hall, ben, code)
    assert ([seat["name"] for seat in table["seats"]], table["spectators"]) == (["ben"], 0)


async def test_a_decks_owner_who_looks_in_on_its_rematch_does_not_close_it(hall, players):
    ana, ben, cy = players
    await own_deck(hall, ana)
    over = await played(hall, players)
    code = (await hall.rematch(ben, over))["id"]
    await hall.sit(ana, code), await hall.sit(cy, code)
    assert [await hall.step_away(one, code) for one in (ana, cy)] == [False, True]
    assert (await table_at(hall, ben, code))["declined"] == ["cy"]
    assert (await hall.ready(ana, code))["status"] == "playing"


async def test_a_stranger_at_a_rematch_neither_waits_for_it_nor_declines_it(hall, players):
    ana, ben, cy = players
    over = await played(hall, [ana, ben], {})
    code = (await hall.rematch(ana, over))["id"]
    await hall.decline_rematch(ben, over), await hall.sit(cy, code)
    assert (await table_at(hall, ana, over))["rematch_waiting"] == ["ana"]
    await hall.decline_rematch(cy, code)
    table = await table_at(hall, ana, code)
    assert (len(table["seats"]), table["declined"]) == (1, ["ben"])


async def test_a_rematch_starts_without_a_deleted_player(hall, players):
    ana, ben, cy = players
    over = await played(hall, players, {})
    await hall.rematch(ana, over)
    code = (await hall.rematch(ben, over))["id"]
    await hall.delete_account(cy, "cy")
    assert (await table_at(hall, ana, code))["status"] == "playing"


async def test_nobody_is_waited_for_by_someone_who_is_away(hall, players):
    ana, ben, _ = players
    await hall.rematch(ana, await played(hall, [ana, ben], {}))
    for wanted in (True, False):
        [seat] = (await hall.lobby(ben, mine=True))["you"]["seats"]
        assert seat["your_turn"] is wanted
        await stay(hall, [ben], 70)
