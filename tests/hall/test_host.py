import asyncio
import csv
import io
import json

import pytest

from gamenight.hall.host.commands import COMMANDS
from tests.hall.test_bad_input import JUNK, everything_stored
from tests.support.local_hall import refused
from tests.support.memory import flip


async def listed(hall):
    return [table["id"] for table in (await hall.lobby())["tables"]]


def names_at(table):
    return sorted(seat["name"] for seat in table["seats"])


@pytest.mark.parametrize("command", COMMANDS)
async def test_each_command_wants_the_key_and_refuses_junk(hall, command):
    before = everything_stored(hall)
    for key in ("", "wrong"):
        with refused("unauthorized"):
            await hall.admin(key, command)
    for junk in JUNK:
        with refused("invalid"):
            await hall.host(command, unheard_of=junk)
    assert everything_stored(hall) == before


async def test_a_new_table_stays_empty_and_starts_only_on_the_hosts_word(hall):
    code = (await hall.host("new", game="pairs"))["id"]
    with refused("conflict", "needs a person"):
        await hall.host("start", table=code)
    ana, ben = await hall.tokens("ana", "ben")
    await hall.sit(ana, code)
    with refused("forbidden", "the host's"):
        await hall.cancel(ana, code)
    await hall.leave(ana, code)
    await hall.clock.advance(3600)
    hall.crash()
    assert await listed(hall) == [code]
    await hall.sit(ana, code)
    assert (await hall.ready(ana, code))["status"] == "waiting"
    await hall.sit(ben, code)
    assert (await hall.host("start", table=code.lower()))["status"] == "playing"
    assert (await hall.move(ana, code, flip(0)))["events"][0]["type"] == "flip"
    with refused("conflict", "already started"):
        await hall.host("start", table=code)


async def test_start_takes_an_opening_word_and_a_language_and_a_bad_one_changes_nothing(hall):
    code = (await hall.host("new"))["id"]
    ana, ben = await hall.tokens("ana", "ben")
    await hall.sit(ana, code)
    with refused("conflict", "needs 2 players"):
        await hall.host("start", table=code)
    await hall.sit(ben, code)
    before = await hall.poll(ana, code)
    for wrong in ({"word": "слово"}, {"word": "x" * 21}, {"word": "word", "lang": "xx"}):
        with refused("invalid"):
            await hall.host("start", table=code, **wrong)
    assert await hall.poll(ana, code) == before
    await hall.host("start", table=code, word="Слово", lang="RU")
    hall.crash()
    update = await hall.poll(ana, code)
    assert "".join(update["view"]["board"]).strip(".") == "слово"
    assert not update["view"]["rack"].isascii()
    await hall.move(ana, code, {"type": "play", "exchange": update["view"]["rack"][0]})


@pytest.mark.parametrize("game", [{"game": "ratscrew"}, {"options": {"rules": "classic"}}])
async def test_a_word_is_refused_where_no_word_opens_the_game(hall, game):
    code = (await hall.host("new", **game))["id"]
    for token in await hall.tokens("ana", "ben"):
        await hall.sit(token, code)
    with refused("invalid", "has no opening word"):
        await hall.host("start", table=code, word="hello")


async def test_load_keeps_a_dormant_table_in_the_lobby_until_its_people_come(hall):
    tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens)
    await hall.clock.advance(70)
    assert [table["in_lobby"] for table in await hall.host("tables")] == [False]
    await hall.host("load", table=code)
    await hall.clock.advance(600)
    hall.crash()
    assert await listed(hall) == [code]
    await hall.move(tokens[0], code, flip(0))
    await hall.clock.advance(70)
    assert await listed(hall) == []
    await hall.leave(tokens[0], code)
    with refused("conflict", "is over"):
        await hall.host("load", table=code)


@pytest.mark.parametrize("game", ["wordmatch", "pairs", "ratscrew", "scrabble", "formform"])
async def test_a_game_goes_on_in_another_hall_from_its_record(hall, open_hall, tmp_path, game):
    tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens, game, {"level": "battle"} if game == "formform" else {})
    await hall.clock.advance(4)
    (path := tmp_path / "game.json").write_text(json.dumps(await hall.host("record", table=code)))
    other = open_hall("other")
    [ben] = await other.tokens("ben")
    for _ in range(2):
        assert (await other.host("load_file", path=str(path)))["id"] == code
    other.crash()
    assert await listed(other) == [code]
    [ana] = await other.tokens("ana")
    with refused("conflict", "taken"):
        await other.join("ana")
    for there, here in zip((ana, ben), tokens, strict=True):
        assert (await other.poll(there, code))["view"] == (await hall.poll(here, code))["view"]
    assert (await other.leave(ana, code))["results"][1]["won"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda record: record.update(version=99),
        lambda record: record.update(format="other"),
        lambda record: record.update(first_state={}),
        lambda record: record.update(prepared=None),
        lambda record: record["steps"][0].update(changes=[[["no", "such"], 1]]),
        lambda record: record["table"]["seats"].pop(),
        lambda record: record["table"]["seats"][0].update(name="ben"),
        lambda record: record["table"]["seats"][0].update(name="a\x1bb"),
        lambda record: record["table"].update(created="yesterday"),
        lambda record: record["table"].update(options={}),
        lambda record: record["table"]["options"].update(target=[1]),
    ],
)
async def test_a_spoiled_record_is_refused_and_changes_nothing(hall, open_hall, tmp_path, spoil):
    ana, _ = tokens = await hall.tokens("ana", "ben")
    await hall.move(ana, code := await hall.started(tokens, "scrabble"), {"type": "pass"})
    spoil(record := await hall.host("record", table=code))
    (path := tmp_path / "game.json").write_text(json.dumps(record))
    other = open_hall("other")
    before = everything_stored(other)
    with refused("invalid"):
        await other.host("load_file", path=str(path))
    assert everything_stored(other) == before


async def test_closing_a_game_in_play_must_be_forced(hall):
    code = await hall.started(await hall.tokens("ana", "ben"))
    with refused("conflict", "--force"):
        await hall.host("close", table=code)
    await hall.host("close", table=code, force=True)
    assert await hall.host("tables") == []


async def test_disconnecting_ends_their_polls_and_keeps_their_game(hall):
    ana, ben = await hall.tokens("ana", "ben")
    playing, waiting = await hall.started([ana, ben]), await hall.seated([ben, ana])
    polls = [asyncio.ensure_future(hall.poll(ana, playing, 99, 30))]
    polls.append(asyncio.ensure_future(hall.lobby(ana, 2**50, 30)))
    await hall.clock.advance(0)
    await hall.host("disconnect", name="ANA")
    for poll in polls:
        with refused("unauthorized", "disconnected you"):
            await poll
    assert [s["online"] for s in (await hall.poll(ben, playing))["table"]["seats"]] == [False, True]
    assert names_at((await hall.poll(ben, waiting))["table"]) == ["ben"]
    with refused("conflict", "not online"):
        await hall.host("disconnect", name="ana")
    await hall.clock.advance(5)
    assert await hall.move(ana, playing, flip(0))


async def test_a_ban_shuts_every_way_in_until_it_is_lifted(hall):
    ana = (await hall.join("ana", "sesame"))["token"]
    await hall.seated([ana])
    await hall.host("ban", name="ana")
    hall.crash()
    assert (await hall.lobby())["players"] == await listed(hall) == []
    with refused("unauthorized", "banned"):
        await hall.account(ana)
    with refused("forbidden", "banned"):
        await hall.join("ana", "sesame")
    await hall.host("ban", name="ana", banned=False)
    assert (await hall.account(ana))["name"] == "ana"


async def test_mute_and_chat_off_hold_across_a_restart(hall):
    ana, ben = await hall.tokens("ana", "ben")
    code = await hall.seated([ana, ben])
    await hall.host("mute", name="ana")
    hall.crash()
    with refused("forbidden", "muted"):
        await hall.say(ana, code, "hi")
    await hall.say(ben, None, "hi")
    await hall.host("mute", name="ana", muted=False)
    await hall.say(ana, code, "hi")
    await hall.host("chat", on=False)
    await hall.host("announce", text="Books\x1b away")
    hall.crash()
    lobby = await hall.lobby()
    assert (lobby["chat_on"], lobby["announcement"]["text"]) == (False, "Books␛ away")
    for where in (None, code):
        with refused("forbidden", "chat off"):
            await hall.say(ben, where, "hi")
    await hall.host("announce")
    assert (await hall.lobby())["announcement"] is None


async def test_a_rename_shows_everywhere_and_frees_the_old_name(hall):
    rude, ben = await hall.tokens("rude", "ben")
    await hall.solo_word_match(rude, 2, 4, 2)
    code = await hall.started([rude, ben])
    waiting = asyncio.ensure_future(hall.poll(ben, code, (await hall.poll(ben, code))["seq"], 30))
    with refused("conflict", "taken"):
        await hall.host("rename", name="rude", new_name="BEN")
    await hall.host("rename", name="rude", new_name="Ruth")
    assert names_at((await waiting)["table"]) == ["Ruth", "ben"]
    hall.crash()
    assert (await hall.high_scores("wordmatch"))[0]["name"] == (await hall.account(rude))["name"]
    assert await hall.my_games(*await hall.tokens("rude")) == []


async def test_a_reset_lets_in_only_whoever_has_the_code(hall):
    old = (await hall.join("ana", "forgotten"))["token"]
    code = (await hall.host("reset_password", name="ana"))["code"]
    await hall.clock.advance(0)
    for shut in (hall.account(old), hall.join("ana", "forgotten")):
        with refused("unauthorized"):
            await shut
    with refused("conflict"):
        await hall.join("ana")
    hall.crash(down_for=20 * 3600)
    await hall.set_password((await hall.join("ana", code))["token"], "new")


async def test_only_the_games_on_offer_can_be_begun_and_others_go_on(hall):
    ana, ben = await hall.tokens("ana", "ben")
    playing, waiting = await hall.started([ana]), await hall.seated([ana])
    with refused("not_found"):
        await hall.host("offer", games=["chess"])
    await hall.host("offer", games=["scrabble", "wordmatch"])
    hall.crash()
    assert [game["id"] for game in (await hall.info())["games"]] == ["wordmatch", "scrabble"]
    await hall.match(ana, playing)
    for begin in (
        hall.create_table(ana, "pairs"),
        hall.quick_play(ben, "formform"),
        hall.sit(ben, waiting),
        hall.rematch(ana, playing),
    ):
        with refused("forbidden", "not offering"):
            await begin
    assert len(await hall.host("offer")) == len((await hall.lobby())["games"]) >= 5


async def test_a_class_is_seated_evenly_with_one_deck_and_starts_together(hall):
    await hall.join("absent")
    await hall.clock.advance(6)
    pupils = [f"pupil {n}" for n in range(10)]
    tokens = await hall.tokens(*pupils, "teacher", "busy 1", "busy 2")
    await hall.started(tokens[-2:])
    await hall.ready(tokens[1], own := await hall.seated(tokens[:2]))
    with refused("invalid", "one of german"):
        await hall.host("seat", size=4, options={"deck": "klingon"})
    with refused("invalid", "1 to 6 players"):
        await hall.host("seat", size=9)
    seated = await hall.host("seat", size=4, options={"deck": "thai"}, without=["teacher"])
    tables = seated["tables"]
    assert sorted(len(table["seats"]) for table in tables) == [3, 3, 4]
    assert sorted(name for table in tables for name in names_at(table)) == pupils
    assert {(table["status"], table["options"]["deck"]) for table in tables} == {
        ("playing", "thai")
    }
    assert seated["busy"] == ["busy 1", "busy 2"]
    assert own not in await listed(hall)


async def test_the_odd_one_out_gets_a_bot_and_the_start_can_wait(hall):
    await hall.tokens("ana", "ben", "cy")
    tables = (await hall.host("seat", size=2, game="ratscrew", start=False))["tables"]
    assert [[seat["bot"] for seat in one["seats"]] for one in tables] == [
        [False, False],
        [False, True],
    ]
    assert [table["status"] for table in await hall.host("start_all")] == ["playing"] * 2
    with refused("conflict"):
        await hall.host("start_all")


async def test_seating_a_class_again_leaves_no_empty_tables_but_the_hosts_own(hall):
    ana, *_ = await hall.tokens("ana", "ben", "cy", "dee")
    await hall.sit(ana, own := (await hall.host("new"))["id"])
    await hall.host("seat", size=2, start=False)
    [again] = (await hall.host("seat", size=4, start=False))["tables"]
    assert {table["id"] for table in await hall.host("tables")} == {own, again["id"]}


async def test_exports_open_right_in_a_spreadsheet(hall):
    formula, bond, thai = await hall.tokens("=1+1", "007", 'สม, "ชาย"')
    cards = [{"front": "@home", "back": "1/2"}, {"front": "-ing", "back": "Mar 3"}]
    await hall.upload_deck(bond, "odd", cards)
    await hall.solo_word_match(formula, 3, 6, 1)
    await hall.solo_word_match(thai, 2, 4, 2)
    code = await hall.started([bond], "wordmatch", {"deck": "odd", "pairs": 2, "max_attempts": 4})
    (a, b), (c, d) = hall.pairs_left(code)
    for position in (a, c, b, d, a, c, d, b):
        await hall.move(bond, code, flip(position))

    async def rows(sheet, **how):
        text = await hall.host("export", sheet=sheet, **how)
        assert text.startswith("\ufeff") and text.endswith("\r\n")
        return list(csv.DictReader(io.StringIO(text[1:]), delimiter=";" if how else ","))

    scores = await rows("scores")
    assert [row["name"] for row in scores] == ["'=1+1", 'สม, "ชาย"', "'007"]
    assert [row["deck"] for row in scores] == ["german", "german", "odd"]
    assert (scores[0]["date"], scores[0]["percent_matched"]) == ("2026-03-04 12:00:00", "33.333")
    assert (await rows("scores", semicolons=True))[0]["percent_matched"] == "33,333"
    words = {(row["front"], row["back"]) for row in await rows("words") if row["name"] == "'007"}
    assert words == {("'@home", "'1/2"), ("'-ing", "'Mar 3")}
