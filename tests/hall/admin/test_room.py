"""What the host's page asks about the room, and the commands that came with it."""

import logging

from tests.support.contests import RACE, Evening
from tests.support.local_hall import refused, stay

CARDS = [{"front": "Hund", "back": "dog"}, {"front": "Katze", "back": "cat"}]


async def people(hall, key):
    return {one["name"]: one[key] for one in (await hall.host("room"))["people"]}


async def test_the_room_says_who_is_away_who_is_stuck_and_how_far_each_has_got(hall):
    evening = await Evening(hall).open(["ana", "ben", "cy"], [RACE])
    await evening.start_round()
    ana, ben, _ = evening.tokens.values()
    await stay(hall, [ana, ben], 16)
    assert not any((await people(hall, "stuck_seconds")).values())
    await hall.match(ana, (await hall.contest(ana, evening.code))["your_table"], pairs=1)
    await stay(hall, [ana, ben], 6)
    assert await people(hall, "online") == {"ana": True, "ben": True, "cy": False, "Host": False}
    assert await people(hall, "stuck_seconds") == {"ana": None, "ben": 22, "cy": 22, "Host": None}
    assert await people(hall, "score") == {"ana": 1, "ben": 0, "cy": 0, "Host": None}
    await hall.create_contest(ana, "Her own", [RACE])
    assert (await hall.host("room"))["contest"] == evening.code


async def test_only_whoever_has_the_turn_is_stuck(hall):
    tokens = await hall.tokens("ana", "ben")
    update = await hall.poll(tokens[0], await hall.started(tokens))
    await stay(hall, tokens, 24)
    stuck = [name for name, seconds in (await people(hall, "stuck_seconds")).items() if seconds]
    assert stuck == [update["table"]["seats"][update["waiting_on"][0]]["name"]]


async def test_a_player_whose_turn_was_skipped_is_stuck_until_they_play(hall):
    tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens, turn_seconds=30)
    [seat] = (await hall.poll(tokens[0], code))["waiting_on"]
    await stay(hall, tokens, 34)
    seconds = list((await people(hall, "stuck_seconds")).values())
    assert (seconds[seat], seconds[1 - seat]) == (34, None)
    await hall.miss(tokens[1 - seat], code)
    await stay(hall, tokens, 2)
    await hall.miss(tokens[seat], code)
    assert not any((await people(hall, "stuck_seconds")).values())


async def test_a_player_is_moved_to_a_table_unless_it_is_full(hall):
    ana, _ = await hall.tokens("ana", "ben")
    own, table = await hall.seated([ana]), (await hall.host("new", game="pairs", max_seats=1))["id"]
    await hall.host("seat_player", name="ben", table=table)
    with refused("conflict", reason="table_full"):
        await hall.host("seat_player", name="ana", table=table)
    assert [one["tables"] for one in await hall.host("players")] == [[own], [table]]
    await hall.host("seat_player", name="ben", table=own)
    assert (await hall.host("players", name="ben"))[0]["tables"] == [own]


async def test_the_host_reads_a_private_tables_chat(hall):
    [ana] = await hall.tokens("ana")
    await hall.say(ana, code := await hall.seated([ana], private=True), "psst")
    assert [one["text"] for one in await hall.host("chat_log", table=code)] == ["psst"]
    assert await hall.host("chat_log") == []


async def test_a_password_is_kept_and_never_logged(hall, caplog):
    caplog.set_level(logging.DEBUG)
    [ana] = await hall.tokens("ana")
    await hall.host("password", password="sesame")
    hall.crash()
    assert (await hall.info())["needs_password"]
    with refused("unauthorized", reason="hall_password_needed"):
        await hall.join("ben")
    await hall.join("ben", hall_password="sesame")
    assert "sesame" not in str(await hall.lobby(ana))
    with refused("invalid", reason="password_has_controls"):
        await hall.host("password", password="a\nb")
    await hall.host("password", password="")
    await hall.join("cy")
    assert "The host ran password" in caplog.text and "sesame" not in caplog.text


async def test_the_newer_of_the_option_and_the_command_gives_the_password(open_hall):
    hall = open_hall(hall_password="first")
    await hall.host("password", password="second")
    starts = [("first", "second"), (None, "second"), ("third", "third"), ("first", "first")]
    for number, (option, in_use) in enumerate(starts):
        hall.config.hall_password = option
        hall.crash()
        await hall.join(f"player {number}", hall_password=in_use)
        with refused("unauthorized"):
            await hall.join("stranger", hall_password="second" if option == in_use else "first")


async def test_the_host_takes_over_or_withdraws_any_deck_but_a_private_or_shipped_one(hall):
    [ana], host = await hall.tokens("ana"), await hall.host("own_player")
    await hall.upload_deck(ana, "pets", CARDS, languages=["de", "en"])
    await hall.upload_deck(ana, "diary", CARDS, private=True)
    await hall.host("give_deck", deck="pets", name=host["name"])
    [row] = [one for one in await hall.progress(host["token"]) if one["name"] == "pets"]
    assert (row["mine"], row["languages"], await hall.deck("pets")) == (True, ["de", "en"], CARDS)
    await hall.host("withdraw_deck", deck="pets")
    for deck, code in [("pets", "not_found"), ("diary", "not_found"), ("german", "forbidden")]:
        with refused(code):
            await hall.host("withdraw_deck", deck=deck)
        with refused(code):
            await hall.host("give_deck", deck=deck, name="ana")
