import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from gamenight.client import connect
from gamenight.engine.errors import SetupError
from gamenight.engine.registry import installed_games
from gamenight.store.database import FILE_NAME, Database
from gamenight.store.schema import MIGRATIONS
from tests.support.clock import settle
from tests.support.crashing import crash_test
from tests.support.local_hall import refused
from tests.support.memory import flip
from tests.support.processes import free_port


def on_disk(folder, query):
    with closing(sqlite3.connect(folder / FILE_NAME)) as outsider:
        return outsider.execute(query).fetchone()[0]


async def test_nobody_hears_of_a_move_before_it_is_on_disk(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    code = await hall.started(tokens)
    seq = (await hall.poll(ben, code))["seq"]

    async def steps_on_disk_after(call):
        await call
        return on_disk(hall.folder, "SELECT count(*) FROM steps")

    async def told_it_is_up():
        with refused("illegal_move", "already up"):
            await hall.move(ana, code, flip(0))

    early = asyncio.ensure_future(steps_on_disk_after(hall.poll(ben, code, seq, 30)))
    await settle()
    calls = [hall.move(ana, code, flip(0)), hall.history(ben, code), told_it_is_up()]
    assert await asyncio.gather(early, *map(steps_on_disk_after, calls)) == [1] * 4


async def test_the_database_is_versioned_and_synchronous(hall):
    settings = ["user_version", "journal_mode", "synchronous"]
    assert [hall.database.read(f"PRAGMA {one}")[0][0] for one in settings] == [
        len(MIGRATIONS),
        "wal",
        2,
    ]


async def test_a_timer_stands_still_while_the_hall_is_down(hall):
    [ana] = await hall.tokens("ana")
    code = await hall.started([ana], options={"reveal_ms": 10_000})
    await hall.miss(ana, code)
    await hall.clock.advance(4)
    hall.crash(down_for=3600)
    assert await hall.table_time(ana, code) == 4000
    await hall.clock.advance(5.9)
    assert len(hall.state(code).up) == 2
    await hall.clock.advance(0.1)
    assert hall.state(code).up == []


async def test_time_never_runs_back_past_a_move(hall):
    [ana] = await hall.tokens("ana")
    code = await hall.started([ana])
    await hall.clock.advance(0.4)
    await hall.move(ana, code, flip(0))
    hall.crash()
    assert await hall.table_time(ana, code) == 400


async def test_a_waiting_table_survives_and_the_lobbys_seq_still_rises(hall):
    ana, ben = tokens = await hall.tokens("ana", "ben")
    code = await hall.seated(tokens, "wordmatch")
    await hall.ready(ana, code)
    before = await hall.lobby()
    hall.crash()
    after = await hall.lobby()
    assert after["seq"] > before["seq"]
    assert after | {"seq": 0} == before | {"seq": 0}
    assert (await hall.ready(ben, code))["status"] == "playing"


async def test_a_move_that_cant_be_saved_is_refused_and_undone(hall):
    [ana] = await hall.tokens("ana")
    code = await hall.started([ana], "wordmatch", {"pairs": 1})
    before = await hall.move(ana, code, flip(0))
    waiting = asyncio.ensure_future(hall.poll(ana, code, before["seq"], 30))
    await settle()
    hall.database.read("PRAGMA query_only = ON")
    with refused("limit", "could not save"):
        await hall.move(ana, code, flip(1), "last")
    await settle()
    assert not waiting.done()
    assert await hall.poll(ana, code) == before
    assert await hall.high_scores("wordmatch") == []
    hall.database.read("PRAGMA query_only = OFF")
    await hall.move(ana, code, flip(1), "last")
    assert (await waiting)["table"]["status"] == "finished"
    assert len(await hall.high_scores("wordmatch")) == 1


async def test_the_tables_of_a_game_that_is_uninstalled_wait_for_its_return(hall):
    [ana] = await hall.tokens("ana")
    code = await hall.started([ana])
    pairs = hall.games.pop("pairs")
    hall.crash()
    assert await hall.my_games(ana) == []
    hall.games["pairs"] = pairs
    hall.crash()
    assert [table["id"] for table in await hall.my_games(ana)] == [code]


@pytest.mark.parametrize(
    ("script", "saying"),
    [
        ("PRAGMA user_version = 99", "newer Gamenight"),
        ("PRAGMA application_id = 7", "other program"),
        (None, "not a database"),
    ],
)
def test_a_database_that_is_not_ours_to_open_is_left_alone(tmp_path, script, saying):
    Database(tmp_path).close()
    path = tmp_path / FILE_NAME
    if script:
        with closing(sqlite3.connect(path)) as database:
            database.execute(script)
    else:
        path.write_bytes(b"holiday photos" * 500)
    before = path.read_bytes()
    with pytest.raises(SetupError, match=saying):
        Database(tmp_path)
    assert path.read_bytes() == before


def test_all_games_go_on_through_kill_9_with_nothing_lost_or_doubled(launch):
    process = launch.hall("--no-rate-limit", port=free_port())
    faults, moves, _ = crash_test(process, rounds=3, seed=0)
    assert faults == {"lost": 0, "doubled": 0, "changed": 0, "miscounted": 0}
    assert set(+moves) == set(installed_games())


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
