"""Several people on one device."""

import json

import pytest

from tests.support.contests import Evening
from tests.support.local_hall import refused, stay
from tests.support.memory import flip

QUICK = {"reveal_ms": 0, "match_ms": 0}


async def family(hall, tokens, game="pairs", options=QUICK, guests=("Mia",), **more):
    """The first player, their guests, and then the other players."""
    code = await hall.seated(tokens[:1], game, options, **more)
    for name in guests:
        await hall.add_guest(tokens[0], code, name)
    for token in tokens[1:]:
        await hall.sit(token, code)
    for token in tokens:
        await hall.ready(token, code)
    return code


async def shown(hall, token, code, key):
    return [seat[key] for seat in (await hall.poll(token, code))["table"]["seats"]]


async def test_a_guest_plays_through_a_restart_and_nobody_enters_a_leaderboard(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    code = await family(hall, tokens)
    assert await shown(hall, ben, code, "holder") == [None, 0, None]
    assert await shown(hall, ben, code, "bot") == [False] * 3
    await hall.miss(ana, code)
    hall.crash()
    [own] = (await hall.lobby(ana, mine=True))["you"]["seats"]
    assert (own["seat"], own["your_turn"]) == (0, True)
    with refused("illegal_move", reason="not_your_turn"):
        await hall.move(ana, code, flip(0))
    for first, second in hall.pairs_left(code):
        for position in (first, first, second):  # A repeat acts once.
            update = await hall.move(ana, code, flip(position), position, seat=1)
    table = update["table"]
    assert update["seat"] == 1 and table["verdicts"][1] == "won"
    assert table["summary"]["text"].startswith("Mia wins")
    assert "guests" in table["not_counted"]["text"]
    assert await hall.rankings("pairs") == await hall.high_scores("pairs") == []
    assert [one["id"] for one in await hall.my_games(ana)] == [code]
    assert (await hall.join("Mia"))["name"] == "Mia"


async def test_only_the_holder_sees_or_moves_for_a_guest(hall):
    ana, ben, eve = await hall.tokens("ana", "ben", "eve")
    code = await family(hall, [ana, ben], "scrabble", {})
    racks = hall.state(code).racks
    assert [(await hall.poll(ana, code, seat=n))["view"]["rack"] for n in (0, 1)] == racks[:2]
    assert "rack" not in (await hall.poll(ana, code, as_spectator=True))["view"]
    assert (await hall.replay(ana, code, 1))["frames"][0]["view"]["rack"] == racks[1]
    for token, seat in [(ana, 2), (ana, 3), (ana, -1), (ben, 0), (ben, 1), (eve, 1)]:
        for call in (
            hall.poll(token, code, 999, 30, seat=seat),
            hall.move(token, code, {"type": "pass"}, seat=seat),
            hall.ask(token, code, {"type": "pass"}, seat=seat),
            hall.history(token, code, seat=seat),
        ):
            with refused("forbidden", reason="not_your_seat"):
                await call
    with refused("forbidden", reason="not_your_guest"):
        await hall.remove_guest(ben, code, 1)


async def test_a_guest_needs_a_free_name_a_free_seat_and_a_game_that_can_be_shared(hall):
    ana, ben = await hall.tokens("ana", "ben")
    code = await hall.seated([ana], "ratscrew")
    with refused("forbidden", reason="not_seated"):
        await hall.add_guest(ben, code, "Mia")
    for name in ("Mia", "Leo", "Zoe"):
        await hall.add_guest(ana, code, name)
    with refused("conflict", reason="device_full", most=4):
        await hall.add_guest(ana, code, "Max")
    await hall.remove_guest(ana, code, 2)
    for name in ("", "x" * 25, "a\x1bb", "Atom bot"):
        with refused("invalid"):
            await hall.add_guest(ana, code, name)
    for name in ("ANA", "mia"):
        with refused("conflict", reason="name_at_table", name=name):
            await hall.add_guest(ana, code, name)
    await hall.sit(ben, code)
    assert [seat["name"] for seat in (await hall.leave(ana, code))["seats"]] == ["ben"]
    with refused("invalid", reason="not_shareable", game="Word Race"):
        await hall.add_guest(ana, await hall.seated([ana], "wordrace"), "Mia")
    with refused("conflict", reason="table_full"):
        await hall.add_guest(ana, await hall.seated([ana], max_seats=1), "Mia")
    with refused("conflict", reason="already_started"):
        await hall.add_guest(ana, await hall.started([ana]), "Mia")
    await hall.host("mute", name="ben")
    with refused("forbidden", reason="muted"):
        await hall.add_guest(ben, code, "Mia")


@pytest.mark.parametrize("way", ["leave", "go_on_without"])
async def test_a_guest_can_resign_alone_and_the_rest_go_with_their_holder(hall, way):
    ana, ben, cy = tokens = await hall.tokens("ana", "ben", "cy")
    code = await family(hall, tokens, guests=("Mia", "Leo"))
    await hall.remove_guest(ana, code, 1)
    assert await shown(hall, ben, code, "left") == [False, True, False, False, False]
    await stay(hall, [ben, cy], 70)
    assert await shown(hall, ben, code, "absent") == [True, False, True, False, False]
    await (hall.leave(ana, code) if way == "leave" else hall.go_on_without(ben, code, 0))
    assert await shown(hall, ben, code, "left") == [True, True, True, False, False]
    assert (await hall.poll(ben, code))["waiting_on"] == [3]


async def test_a_bot_stands_in_for_a_guest_until_the_holder_sits_down_again(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    code = await family(hall, tokens)
    await stay(hall, [ben], 70)
    assert (await hall.add_bot(ben, code, seat=1))["seats"][1]["standing_in_for"] == "Mia"
    assert [seat["name"] for seat in (await hall.sit(ana, code))["seats"]] == ["ana", "Mia", "ben"]


async def test_a_family_alone_is_never_marked_away_and_may_cancel(hall):
    [ana] = tokens = await hall.tokens("ana")
    code = await family(hall, tokens)
    await hall.match(ana, code, 1)
    await stay(hall, tokens, 310)
    assert await shown(hall, ana, code, "absent") == [False, False]
    await hall.cancel(ana, code)
    assert await hall.rankings("pairs") == []


async def test_guests_come_to_a_rematch_with_their_holder_and_take_their_turn_to_begin(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    code = await family(hall, tokens, max_seats=3)
    await hall.match(ana, code)
    table = await hall.rematch(ben, code)
    assert (len(table["seats"]), table["kept_for"]) == (1, ["ana"])
    with refused("conflict", reason="seats_kept"):
        await hall.add_guest(ben, table["id"], "Leo")
    table = await hall.rematch(ana, code)
    assert table["status"] == "playing"
    seats = [(seat["name"], seat["holder"]) for seat in table["seats"]]
    assert seats == [("Mia", 2), ("ben", None), ("ana", None)]


async def test_guests_names_are_erased_with_their_holder(hall):
    ana, ben, _ = tokens = await hall.tokens("ana", "ben", "cy")
    over = await family(hall, [ana, ben], guests=["Wilhelmina"])
    await hall.match(ana, over)
    going_on = await family(hall, tokens, guests=["Wilhelmina"])
    await hall.rematch(ana, over)
    await hall.delete_account(ana, "ana")
    assert "Wilhelmina" not in "".join(hall.everything_stored())
    for code in (over, going_on):
        assert (await shown(hall, ben, code, "name"))[1] == "Player 2"


async def test_a_record_brings_its_guests_to_another_hall_without_accounts(
    hall, open_hall, tmp_path
):
    code = await family(hall, await hall.tokens("ana"))
    record = await hall.host("record", table=code)
    (path := tmp_path / "game.json").write_text(json.dumps(record))
    other = open_hall("other")
    await other.host("load_file", path=str(path))
    [ana] = await other.tokens("ana")
    assert (await other.poll(ana, code, seat=1))["table"]["seats"][1]["name"] == "Mia"
    assert [one["name"] for one in await other.host("players")] == ["ana"]


async def test_a_contests_table_takes_no_guest(hall):
    evening = await Evening(hall).open(["ana", "ben"])
    [table] = (await evening.start_round())["tables"]
    with refused("forbidden", reason="no_guests_here"):
        await hall.add_guest(evening.tokens["ana"], table["id"], "Mia")
