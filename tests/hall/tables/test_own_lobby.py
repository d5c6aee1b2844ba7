"""What the lobby tells a player of themselves, and when it wakes them."""

import asyncio

import pytest

from tests.support.private import WORDS, own_deck, played


@pytest.fixture
async def players(hall):
    return await hall.tokens("ana", "ben", "cy")


async def seats_of(hall, token):
    seats = (await hall.lobby(token, mine=True))["you"]["seats"]
    return [(one["table"], one["seat"], one["your_turn"]) for one in seats]


async def waiting(hall, token, mine=True):
    seq = (await hall.lobby(token, mine=mine))["seq"]
    poll = asyncio.ensure_future(hall.lobby(token, seq, 3, mine=mine))
    await hall.clock.advance(0.1)
    return poll


async def test_ones_own_tables_are_there_whatever_the_page(hall, players):
    ana, ben, cy = players
    others = await hall.seated([cy])
    public, private = await hall.started([ben, ana]), await hall.started([ana], private=True)
    await hall.leave(ana, await hall.started([ana, ben, cy], private=True))
    await hall.watch(ana, others)
    assert await seats_of(hall, ana) == [(public, 1, False), (private, 0, False)]
    for limit, codes in [(None, [private, others, public]), (0, [public, private])]:
        lobby = await hall.lobby(ana, limit=limit, mine=True)
        assert [table["id"] for table in lobby["tables"]] == codes
    assert (await hall.lobby(ana))["you"] is (await hall.lobby(mine=True))["you"] is None


async def test_a_turn_wakes_only_the_two_who_asked_and_pass_it(hall, players):
    ana = players[0]
    code = await hall.started(players, options={"reveal_ms": 0})
    polls = [await waiting(hall, one) for one in players] + [await waiting(hall, ana, mine=False)]
    await hall.match(ana, code, 1)
    await hall.clock.advance(0.1)
    assert not any(poll.done() for poll in polls)
    await hall.miss(ana, code)
    await hall.clock.advance(0.1)
    assert [poll.done() for poll in polls] == [True, True, False, False]
    turns = [poll.result()["you"]["seats"][0]["your_turn"] for poll in polls[:2]]
    assert turns == [False, True]
    await hall.clock.advance(3)


async def test_a_game_without_turns_is_never_ones_turn(hall, players):
    code = await hall.started(players[:2], "ratscrew", {"pace": "lockstep", "flip_ms": 0})
    await hall.clock.advance(0.1)
    assert (await hall.poll(players[0], code))["waiting_on"] == [0, 1]
    assert await seats_of(hall, players[0]) == [(code, 0, False)]


async def test_a_waiting_room_wants_those_who_are_not_ready(hall, players):
    ana, ben, _ = players
    code = await hall.seated([ana, ben])
    await hall.add_bot(ana, code)
    assert await seats_of(hall, ben) == [(code, 1, False)]
    await hall.ready(ana, code)
    assert await seats_of(hall, ana) + await seats_of(hall, ben) == [
        (code, 0, False),
        (code, 1, True),
    ]


async def test_a_private_seat_that_is_kept_is_news_as_it_comes_and_goes(hall, players):
    ana, ben, cy = players
    over = await played(hall, [ana, ben], {}, private=True)
    own, plain, others = (
        await waiting(hall, ben),
        await waiting(hall, ben, False),
        await waiting(hall, cy),
    )
    code = (await hall.rematch(ana, over))["id"]
    await hall.clock.advance(0.1)
    assert [table["id"] for table in own.result()["tables"]] == [code]
    hall.crash()
    assert await seats_of(hall, ben) == [(code, None, True)]
    assert not plain.done() and not others.done()
    plain.cancel(), others.cancel()
    own = await waiting(hall, ben)
    await hall.leave(ana, code)
    await hall.clock.advance(0.1)
    assert own.result()["you"]["seats"] == []


async def test_a_table_that_waits_for_its_decks_owner_is_theirs_until_they_decline(hall, players):
    ana, ben, _ = players
    await own_deck(hall, ana)
    await hall.leave(ana, code := await hall.seated([ana, ben], "wordmatch", WORDS))
    assert await seats_of(hall, ana) == [(code, None, False)]
    await hall.decline_rematch(ana, code)
    assert await seats_of(hall, ana) == await seats_of(hall, ben) == []


async def test_a_new_name_reaches_the_lobby_and_every_open_chat(hall, players):
    ana, ben, _ = players
    codes = [await played(hall, [ana, ben], {}), await hall.started([ana, ben])]
    for code in (None, *codes):
        await hall.say(ana, code, "hello")
    seqs = [(await hall.poll(ben, code))["seq"] for code in codes]
    polls = [asyncio.ensure_future(hall.poll(ben, *it, 3)) for it in zip(codes, seqs, strict=True)]
    lobby = await waiting(hall, ana)
    await hall.host("rename", name="ana", new_name="Anna")
    await hall.clock.advance(0.1)
    assert lobby.result()["you"]["name"] == "Anna"
    assert [one.result()["chat"][0]["name"] for one in (lobby, *polls)] == ["Anna"] * 3
    assert polls[0].result()["table"]["summary"]["text"].startswith("Anna ")
