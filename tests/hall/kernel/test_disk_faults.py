"""A disk that takes no more writes."""

import asyncio
import shutil
import sqlite3
import subprocess

import pytest

from gamenight.client import connect
from gamenight.hall.accounts.presence import Presence, Stage
from gamenight.hall.kernel.changes import Changes
from tests.support.failing import FailingSql
from tests.support.http import fetch
from tests.support.local_hall import refused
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
    hall.database.read("PRAGMA query_only = ON")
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
    hall.database.read("PRAGMA query_only = OFF")
    await hall.move(ana, ending, flip(last))
    after = await all_that_is_told(hall, tokens, [ending, waiting])
    hall.crash()
    assert await all_that_is_told(hall, tokens, [ending, waiting]) == after != before


async def test_a_disk_that_cant_be_read_either_shows_nothing_unsaved(hall):
    [ana] = await hall.tokens("ana")
    before = await hall.poll(ana, code := await hall.started([ana]))
    hall.database._sql.set_authorizer(lambda *_: sqlite3.SQLITE_DENY)
    with refused("limit", "Tell the host", "not_saved"):
        await hall.move(ana, code, flip(0))
    with refused("limit", "Tell the host", "not_read"):
        await hall.user_scores("ana")
    assert await hall.poll(ana, code) == before
    await hall.clock.advance(2)
    hall.database._sql.set_authorizer(None)
    await hall.clock.advance(1)
    assert await hall.poll(ana, code) == before
    assert (await hall.move(ana, code, flip(2)))["seq"] == before["seq"] + 1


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


def broken(*_, **__):
    raise ZeroDivisionError("/a/secret/path.py")


async def test_a_waiting_poll_outlasts_any_number_of_failed_moves_and_ends_on_time(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    before = await hall.poll(ben, code := await hall.started(tokens))
    waiting = asyncio.ensure_future(hall.poll(ben, code, before["seq"], 3))
    hall.database.read("PRAGMA query_only = ON")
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
    monkeypatch.setattr(hall.games["pairs"], "ask", lambda view, query: view)
    FailingSql(hall.database, lambda statement: statement == "COMMIT")
    calls = hall.move(ana, code, flip(0)), hall.ask(ana, code, {})
    assert (await asyncio.gather(*calls, return_exceptions=True))[1] == before["view"]


async def test_a_message_whose_commit_failed_is_not_in_the_lobby(hall):
    ana, ben = await hall.tokens("ana", "ben")
    waiting = asyncio.ensure_future(hall.lobby(ben, (await hall.lobby(ben))["seq"], 3))
    await hall.clock.advance(0.5)
    sql = FailingSql(hall.database, lambda statement: statement == "COMMIT")
    with refused("limit", reason="not_saved"):
        await hall.say(ana, None, "never saved")
    sql.mend()
    await hall.clock.advance(0.5)
    assert (await waiting)["chat"] == (await hall.lobby())["chat"] == []


async def test_presence_that_could_not_be_saved_is_saved_when_there_is_room(hall):
    [ana] = await hall.tokens("ana")
    with hall.parts[Changes].atomic():
        hall.parts[Presence].set_stage(1, Stage.FORGOTTEN)
    await hall.lobby()
    hall.database.read("PRAGMA query_only = ON")
    await hall.account(ana)
    hall.database.read("PRAGMA query_only = OFF")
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
    hall.database.read("PRAGMA query_only = ON")
    await asyncio.gather(*(hall.move(ana, one, flip(0)) for one in codes), return_exceptions=True)
    hall.database.read("PRAGMA query_only = OFF")
    await hall.join("ben")
    await hall.clock.advance(1)
    update = await hall.poll(ana, code)
    assert update["table"]["stopped"] and update["seq"] > seq
