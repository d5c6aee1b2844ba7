import asyncio
import os
import shutil
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from gamenight.client import connect
from gamenight.engine import Outcome
from gamenight.engine.errors import Refusal, SetupError
from gamenight.hall.people.presence import Stage
from gamenight.store import database
from tests.support.http import fetch
from tests.support.local_hall import LocalHall, refused
from tests.support.memory import flip
from tests.support.processes import free_port, require


async def all_that_is_told(hall, tokens, codes):
    lobby = await hall.lobby()
    told = [lobby | {"seq": 0}, await hall.host("players"), await hall.average_attempts()]
    told += [await hall.poll(token, code) for token in tokens for code in codes]
    for token in tokens:
        name = (account := await hall.account(token))["name"]
        told += [account, await hall.profile(name), await hall.my_games(token)]
    return told


async def test_whatever_cant_be_saved_leaves_memory_as_a_restart_would(hall):
    ana, ben, cy = tokens = await hall.tokens("ana", "ben", "cy")
    await hall.solo_word_match(cy, 2, 4, 2)
    await hall.say(cy, None, "hello")
    ending, waiting = await hall.started([ana, ben], options={"pairs": 2}), await hall.seated([cy])
    await hall.match(ana, ending, 1)
    first, last = hall.pairs_left(ending)[0]
    await hall.move(ana, ending, flip(first))
    before = await all_that_is_told(hall, tokens, [ending, waiting])
    hall.core.database.read("PRAGMA query_only = ON")
    for change in [
        lambda: hall.move(ana, ending, flip(last)),
        lambda: hall.leave(ben, ending),
        lambda: hall.join("dee"),
        lambda: hall.create_table(ana, "formform", {"level": "daily"}),
        lambda: hall.sit(ben, waiting),
        lambda: hall.ready(cy, waiting),
        lambda: hall.cancel(cy, waiting),
        lambda: hall.say(ana, None, "hi"),
        lambda: hall.say(ana, ending, "hi"),
        lambda: hall.set_email(ana, "a@b.org"),
        lambda: hall.delete_account(cy, "cy"),
        lambda: hall.host("rename", name="ana", new_name="Anna"),
        lambda: hall.host("ban", name="ben"),
        lambda: hall.host("reset_password", name="ben"),
        lambda: hall.host("chat", on=False),
    ]:
        with refused("limit", "could not save"):
            await change()
        for token in tokens:
            await hall.account(token)
        assert await all_that_is_told(hall, tokens, [ending, waiting]) == before
    hall.core.database.read("PRAGMA query_only = OFF")
    await hall.move(ana, ending, flip(last))
    after = await all_that_is_told(hall, tokens, [ending, waiting])
    hall.crash()
    assert await all_that_is_told(hall, tokens, [ending, waiting]) == after != before


async def test_a_disk_that_cant_be_read_either_shows_nothing_unsaved(hall):
    [ana] = await hall.tokens("ana")
    before = await hall.poll(ana, code := await hall.started([ana]))
    hall.core.database._sql.set_authorizer(lambda *_: sqlite3.SQLITE_DENY)
    for call in (
        hall.move(ana, code, flip(0)),
        hall.poll(ana, code),
        hall.move(ana, code, flip(1)),
    ):
        with refused("limit", "Tell the host"):
            await call
    await hall.clock.advance(2)
    hall.core.database._sql.set_authorizer(None)
    await hall.clock.advance(1)
    assert await hall.poll(ana, code) == before
    assert (await hall.move(ana, code, flip(2)))["seq"] == before["seq"] + 1


async def test_two_games_that_end_in_one_commit_both_move_the_rating(hall, open_hall):
    ratings = []
    for one, together in [(hall, True), (open_hall("other"), False)]:
        tokens = await one.tokens("ana", "ben")
        ends = [one.leave(tokens[0], await one.started(tokens)) for _ in range(2)]
        await asyncio.gather(*ends) if together else [await end for end in ends]
        ratings.append(await one.rankings("pairs"))
    assert ratings[0] == ratings[1]


@pytest.fixture
def small_disk(tmp_path):
    (folder := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", folder]
    require(
        shutil.which("mount") and subprocess.run(mount).returncode == 0, "root, to mount a disk"
    )
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def test_a_full_disk_refuses_moves_until_there_is_room(small_disk, launch):
    process = launch.hall(data=small_disk / "hall", port=free_port(), http=True)
    me = connect(process.address).join("ana")
    me.ready(code := me.create_table("pairs").id)
    before = me.move(code, flip(0))
    with pytest.raises(OSError, match="No space"):
        (small_disk / "filler").write_bytes(bytes(4 << 20))
    for _ in range(3):
        with refused("limit", "could not save"):
            me.move(code, flip(1), "second")
    assert (me.poll(code).seq, me.poll(code).view) == (before.seq, before.view)
    assert fetch(f"{process.url}/healthz")[0] == 503
    (small_disk / "filler").unlink()
    me.move(code, flip(1), "second")
    assert fetch(f"{process.url}/healthz")[0] == 200
    process.kill()
    process.start()
    assert [move.action for move in me.history(code)] == [flip(0), flip(1)]


async def damaged_hall(folder, table):
    """One page of that table is overwritten."""
    hall = LocalHall(folder)
    [ana] = await hall.tokens("ana")
    code = await hall.solo_word_match(ana, 2, 4, 2)
    [(page,)] = hall.core.database.read("SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    hall.core.close()
    with (path := folder / database.FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(Random(0).randbytes(4096))
    return path, ana, code


@pytest.mark.parametrize("table", ["players", "steps", "studied", "cut short"])
async def test_a_damaged_database_is_reported_and_left_as_it_is(tmp_path, table):
    path, *_ = await damaged_hall(tmp_path, "chat" if table == "cut short" else table)
    if table == "cut short":
        os.truncate(path, 3 * 4096 + 100)
    before = path.read_bytes()
    with pytest.raises(SetupError, match=r"untouched.*gamenight restore"):
        LocalHall(tmp_path)
    assert path.read_bytes() == before


async def test_damage_in_a_large_database_is_found_after_the_start_and_stops_writes(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(database, "_CHECKED_AT_ONCE_MB", 0)
    _, ana, _ = await damaged_hall(tmp_path, "studied")
    hall = LocalHall(tmp_path)
    hall.core.inspection.thread.join()
    assert "damaged" in (await hall.host("status"))["trouble"]
    with refused("limit", "could not save"):
        await hall.create_table(ana, "pairs")
    assert len(await hall.high_scores("wordmatch")) == 1
    hall.core.close()


def broken(*_, **__):
    raise ZeroDivisionError("/a/secret/path.py")


@pytest.mark.parametrize("part", ["apply", "view", "results", "deadline", "waiting_on"])
async def test_rules_that_fail_at_a_move_refuse_it_and_change_nothing(hall, monkeypatch, part):
    [ana] = await hall.tokens("ana")
    before = await hall.poll(ana, code := await hall.started([ana]))
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(hall.games["pairs"], part, broken)
        await hall.move(ana, code, flip(0))
    assert await hall.poll(ana, code) == before
    hall.crash()
    assert await hall.poll(ana, code) == before


@pytest.mark.parametrize("blind", [1, None])
async def test_a_move_that_someone_else_could_not_be_shown_is_refused(hall, monkeypatch, blind):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    before = await hall.poll(ben, code := await hall.started(tokens, "scrabble"))
    view = hall.games["scrabble"].view
    monkeypatch.setattr(
        hall.games["scrabble"],
        "view",
        lambda state, seat: broken() if seat == blind else view(state, seat),
    )
    with pytest.raises(ZeroDivisionError):
        await hall.move(ana, code, {"type": "pass"})
    assert await hall.poll(ben, code) == before


@pytest.mark.parametrize("part", ["on_timer", "bot"])
async def test_a_game_that_fails_by_itself_stops_its_table_and_no_other(hall, monkeypatch, part):
    ana, ben = await hall.tokens("ana", "ben")
    code, other = await hall.seated([ana, ben]), await hall.started([ana], "wordmatch")
    await hall.add_bot(ana, code)
    for token in (ana, ben):
        await hall.ready(token, code)
    await hall.miss(ana, code)
    await hall.miss(ana, other)
    with monkeypatch.context() as patch:
        for hook in (part, "options", "standing"):
            patch.setattr(type(hall.games["pairs"]), hook, broken)
        hall.crash()
        await hall.clock.advance(3)
        assert (await hall.poll(ben, code))["table"]["stopped"]
        with refused("conflict", "has stopped"):
            await hall.move(ben, code, flip(0))
        assert hall.state(other).up == [] and len((await hall.info())["games"]) >= 5
    await hall.host("load", table=code)
    await hall.clock.advance(2)
    assert (await hall.move(ben, code, flip(0)))["table"]["stopped"] is False


async def test_anyone_at_a_stopped_table_may_cancel_it_and_nothing_counts(hall, monkeypatch):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    await hall.miss(ana, code := await hall.started(tokens))
    monkeypatch.setattr(hall.games["pairs"], "on_timer", broken)
    await hall.clock.advance(1)
    await hall.cancel(ben, code)
    assert await hall.my_games(ana) == await hall.user_scores("ana") == []


@pytest.mark.parametrize("days", [-400, 400])
async def test_a_jump_of_the_wall_clock_ends_no_game_and_loses_no_board(hall, days):
    tokens = await hall.tokens("ana", "ben")
    await hall.solo_word_match(tokens[0], 2, 4, 2)
    timed = [await hall.started(tokens, turn_seconds=30), await hall.seated(tokens)]
    timed += [await hall.started(tokens, "ratscrew"), await hall.started(tokens[:1], "formform")]
    timed.append(await hall.started(tokens, "formform", {"level": "battle"}))
    before = [await hall.poll(tokens[0], code) for code in timed]
    week = await hall.high_scores("wordmatch", period="week")
    hall.clock.wall_offset += days * 86400
    await hall.clock.advance(1)
    assert [await hall.poll(tokens[0], code) for code in timed] == before
    assert await hall.high_scores("wordmatch", period="week") == []
    hall.clock.wall_offset -= days * 86400
    assert await hall.high_scores("wordmatch", period="week") == week != []


def test_a_class_of_40_at_one_address_all_get_back_in_after_a_crash(launch):
    process = launch.restartable_hall()
    pupils = [connect(process.address, patience=30).join(f"pupil {n}") for n in range(40)]
    codes = [pupil.create_table("pairs").id for pupil in pupils]

    def come_back(pupil, code):
        pupil.info(), pupil.call("account"), pupil.lobby(), pupil.my_games(), pupil.call("progress")
        pupil.ready(code)
        return pupil.move(code, flip(0)).table.status

    process.kill()
    with ThreadPoolExecutor(40) as pool:
        returning = pool.map(come_back, pupils, codes)
        process.start()
        assert list(returning) == ["playing"] * 40


async def test_a_waiting_poll_outlasts_any_number_of_failed_moves_and_ends_on_time(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    before = await hall.poll(ben, code := await hall.started(tokens))
    waiting = asyncio.ensure_future(hall.poll(ben, code, before["seq"], 3))
    hall.core.database.read("PRAGMA query_only = ON")
    for _ in range(5):
        await hall.clock.advance(0.5)
        with refused("limit", "could not save"):
            await hall.move(ana, code, flip(0))
    assert not waiting.done()
    await hall.clock.advance(0.6)
    assert waiting.result() == before | {"events": []}


async def test_a_question_is_not_answered_from_a_move_that_was_undone(hall, monkeypatch):
    [ana] = await hall.tokens("ana")
    before = await hall.poll(ana, code := await hall.started([ana]))
    monkeypatch.setattr(hall.games["pairs"], "ask", lambda view, query: time.sleep(0.02) or view)
    hall.core.database.read("PRAGMA query_only = ON")
    calls = hall.move(ana, code, flip(0)), hall.ask(ana, code, {})
    assert (await asyncio.gather(*calls, return_exceptions=True))[1] == before["view"]


async def test_presence_that_could_not_be_saved_is_saved_when_there_is_room(hall):
    [ana] = await hall.tokens("ana")
    hall.core.presence.drop(1, Stage.FORGOTTEN)
    await hall.lobby()
    hall.core.database.read("PRAGMA query_only = ON")
    await hall.account(ana)
    hall.core.database.read("PRAGMA query_only = OFF")
    code = await hall.seated([ana])
    await hall.clock.advance(1)
    hall.crash()
    assert [table["id"] for table in (await hall.lobby())["tables"]] == [code]


async def test_tables_whose_bots_fail_dont_keep_the_hall_from_saving_again(hall, monkeypatch):
    [ana] = await hall.tokens("ana")
    codes = [await hall.seated([ana]) for _ in range(2)]
    for code in codes:
        await hall.add_bot(ana, code)
        seq = (await hall.ready(ana, code), await hall.poll(ana, code))[1]["seq"]
    monkeypatch.setattr(hall.games["pairs"], "bot", broken)
    hall.core.database.read("PRAGMA query_only = ON")
    await asyncio.gather(*(hall.move(ana, one, flip(0)) for one in codes), return_exceptions=True)
    hall.core.database.read("PRAGMA query_only = OFF")
    await hall.join("ben")
    await hall.clock.advance(1)
    update = await hall.poll(ana, code)
    assert update["table"]["stopped"] and update["seq"] > seq


async def test_a_game_that_cant_deal_holds_nobody_at_other_tables(hall, monkeypatch):
    ana, _ = tokens = await hall.tokens("ana", "ben")
    codes = [await hall.seated(tokens), await hall.seated(tokens, "wordmatch")]
    for code in codes:
        await hall.ready(ana, code)
    monkeypatch.setattr(hall.games["pairs"], "start", broken)
    hall.core.presence.drop(2, Stage.GONE)
    tables = [(await hall.poll(ana, code))["table"] for code in codes]
    assert [(one["status"], len(one["seats"])) for one in tables] == [
        ("waiting", 1),
        ("playing", 1),
    ]


@pytest.mark.parametrize("method", ["quick_play", "rematch"])
async def test_someone_deleted_while_a_table_is_prepared_gets_no_seat(hall, method):
    [ana] = await hall.tokens("ana")
    code = await hall.solo_word_match(ana, 2, 4, 2)
    asking = getattr(hall, method)(ana, code if method == "rematch" else "pairs")
    with refused("unauthorized"):
        await asyncio.gather(asking, hall.delete_account(ana, "ana"))
    assert not hall.core.tables.unfinished


async def test_a_bot_whose_move_is_refused_stops_the_table_that_waits_for_it(hall, monkeypatch):
    def refuse(*_):
        raise Refusal("illegal_move", "No.")

    [ana] = await hall.tokens("ana")
    await hall.add_bot(ana, code := await hall.seated([ana]))
    await hall.ready(ana, code)
    await hall.miss(ana, code)
    monkeypatch.setattr(hall.games["pairs"], "apply", refuse)
    await hall.clock.advance(10)
    assert (await hall.poll(ana, code))["table"]["stopped"]


async def test_results_that_miss_a_seat_refuse_the_last_move(hall, monkeypatch):
    ana, _ = tokens = await hall.tokens("ana", "ben")
    before = await hall.poll(ana, code := await hall.started(tokens))
    monkeypatch.setattr(hall.games["pairs"], "results", lambda state: Outcome([]))
    with pytest.raises(TypeError, match="each seat"):
        await hall.move(ana, code, flip(0))
    assert await hall.poll(ana, code) == before
