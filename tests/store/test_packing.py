"""Finished games are packed in the background, and nothing that reads them can tell."""

import sqlite3
import sys
import threading
from contextlib import closing
from itertools import count
from random import Random

import msgspec
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gamenight.hall.kernel.changes import Changes
from gamenight.hall.tables import packer
from gamenight.hall.tables.store import game_in
from gamenight.store import database, packing
from gamenight.store.database import FILE_NAME
from gamenight.store.packing import PART, pack, unpack
from gamenight.store.snapshot import snapshot
from tests.support.any_game import QUICK, SEATS, some_move
from tests.support.failing import FailingSql
from tests.support.formats import restore
from tests.support.private import WORDS, holds_the_deck, own_deck, played
from tests.support.processes import eventually
from tests.support.whole_changes import copy_of

LOOSE = "SELECT count(*) FROM steps JOIN tables ON id = table_id WHERE finished"
PACKED = "SELECT count(packed) FROM tables"


@pytest.fixture
async def hall(open_hall):
    hall = open_hall(rate_limits=False)
    hall.database.read("PRAGMA synchronous = OFF")
    return hall


def counted(folder, query):
    with snapshot(folder) as stored:
        return next(stored.read(query))[0]


def games_in(folder, where="finished"):
    with snapshot(folder) as stored:
        rows = stored.read(f"SELECT id, code FROM tables WHERE {where} ORDER BY id")
        return [game_in(stored, *row) for row in rows]


async def finished(hall, tokens, game, **options):
    """Its code, and the last move as it was sent."""
    code, rng = await hall.started(tokens, game, QUICK[game] | options), Random(0)
    while (update := await hall.poll(tokens[0], code))["table"]["status"] == "playing":
        for seat in update["waiting_on"][:1]:
            action = some_move(game, (await hall.poll(tokens[seat], code))["view"], rng)
            await hall.move(*(last := (tokens[seat], code, action, f"move {update['seq']}")))
        if not update["waiting_on"]:
            await hall.clock.advance(0.001)
    return code, last


async def long_game(hall, tokens, options):
    """Of Word Match, with more steps than are read, packed or deleted at once."""
    code = await hall.started(tokens, "wordmatch", options | {"reveal_ms": 0})
    for _ in range(140):
        await hall.miss(tokens[hall.state(code).turn], code)
    await hall.leave(tokens[1], code)
    return code


@given(st.text('0123456789,]}-.e"é', max_size=80), st.integers(1, 40))
@example("[0,007,-10,1.050,12345678901234567890,1e10]", 30)
def test_any_text_comes_back_byte_for_byte(text, part):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(packing, "PART", part)
        assert unpack(b"".join(pack(text.encode()))) == text.encode()


async def test_every_game_reads_as_before(hall):
    ana, _ = tokens = await hall.tokens("ana", "ben")
    games = [await finished(hall, tokens[: SEATS[game]], game) for game in QUICK]
    # One is to be packed in several parts, and an unlucky deal ends too soon for that.
    while (await hall.poll(ana, games[-1][0]))["seq"] < 140:
        games.append(await finished(hall, tokens, "ratscrew", max_flips=70))
    await hall.say(ana, games[0][0], "well played")

    async def answers():
        hall.tables._finished.clear()
        found = [(await hall.export_data(ana))["games"], await hall.my_games(ana)]
        for code, last_move in games:
            found += [await read(ana, code) for read in (hall.replay, hall.record, hall.history)]
            found += [await hall.poll(ana, code, 1), await hall.move(*last_move)]
        return found

    before = await answers()
    assert hall.blobs() == []
    await hall.pack()
    assert (counted(hall.folder, PACKED), counted(hall.folder, LOOSE)) == (len(games), 0)
    assert await answers() == before
    longest = max(hall.blobs(), key=len)
    assert len(unpack(longest)) > max(2 * PART, 10 * len(longest))

    seq = (await hall.poll(ana, code := games[1][0]))["seq"]
    await hall.host("rename", name="ben", new_name="Benno")
    assert (await hall.poll(ana, code))["seq"] > seq


async def test_games_from_before_are_packed_without_their_rules_and_then_all_is_still(
    open_hall, tmp_path
):
    restore(3, tmp_path)
    hall = open_hall(".")
    hall.games = {"scrabble": hall.games["scrabble"]}
    hall.crash()
    before = games_in(tmp_path)
    assert counted(tmp_path, LOOSE) > 0
    await hall.pack()
    assert (counted(tmp_path, LOOSE), games_in(tmp_path)) == (0, before)
    hall.crash()
    commits = hall.parts[Changes].commits
    await hall.pack()
    assert hall.parts[Changes].commits == commits
    statements = []
    FailingSql(hall.database, statements.append)
    await hall.clock.advance(70)
    assert all("steps" not in one for one in statements)


async def test_a_large_hall_opens_before_it_is_checked_and_is_packed_only_after(
    open_hall, tmp_path, monkeypatch
):
    restore(4, tmp_path)
    monkeypatch.setattr(database, "_CHECKED_AT_ONCE_MB", 0)
    read_through = threading.Event()
    monkeypatch.setattr("gamenight.store.inspection.damage_in", lambda _: not read_through.wait(20))
    hall = open_hall(".")
    await hall.pack()
    assert hall.blobs() == []
    read_through.set()
    eventually(lambda: hall.database.checked)
    await hall.pack()
    assert len(hall.blobs()) == 3


async def test_a_damaged_game_fails_alike_in_both_forms_and_holds_up_no_other(hall, caplog):
    ana, _ = tokens = await hall.tokens("ana", "ben")
    in_rows, flipped, cut, whole = [await played(hall, tokens, {}) for _ in range(4)]

    def damage(statement, *values):
        with hall.parts[Changes].atomic():
            hall.database.write(statement, *values)
        hall.parts[Changes].commit()

    damage("UPDATE steps SET step = char(1) || step WHERE table_id = 1")
    await hall.pack()
    assert "Table number 1 can't be packed" in caplog.text
    one, other, _ = hall.blobs()
    damage("UPDATE tables SET packed = ? WHERE code = ?", one[:-1] + bytes([one[-1] ^ 1]), flipped)
    damage("UPDATE tables SET packed = ? WHERE code = ?", other[:-4], cut)
    hall.crash()
    for code in (in_rows, flipped, cut):
        with pytest.raises(msgspec.DecodeError):
            await hall.poll(ana, code)
    assert len(await hall.history(ana, whole)) == 4


async def test_a_fault_at_any_statement_loses_nothing_and_only_delays_it(hall, tmp_path):
    tokens = await hall.tokens("ana", "ben")
    for _ in range(2):
        await played(hall, tokens, {})
    before = games_in(hall.folder)
    for point in count():
        with closing(copy_of(hall, tmp_path / "trial")) as trial:
            statements = count()
            FailingSql(trial.database, lambda _, n=statements, at=point: next(n) == at, True)
            await trial.clock.advance(70)
            assert games_in(trial.folder) == before
            assert counted(trial.folder, LOOSE) == 0  # It has tried again.
            if next(statements) <= point:
                assert point > 10
                return


@pytest.mark.parametrize("pauses", [1, 4])
async def test_a_deck_that_is_erased_while_its_game_is_being_packed_stays_erased(hall, pauses):
    ana, _ = tokens = await hall.tokens("ana", "ben")
    await own_deck(hall, ana)
    await long_game(hall, tokens, WORDS)
    await hall.clock.advance(packer.WAIT_SECONDS + (pauses - 1) * packer.PAUSE_SECONDS)
    assert counted(hall.folder, LOOSE) and len(hall.blobs()) == (pauses > 1)
    await hall.delete_account(ana, "ana")
    await hall.match(tokens[1], await hall.started(tokens[1:]), 2)  # In the freed rows.
    await hall.pack()
    assert not holds_the_deck(hall.everything_stored())
    assert len(games_in(hall.folder, "NOT finished")[0].steps) == 4


async def with_a_backlog(hall):
    """Closes it with twelve long games in rows."""
    await long_game(hall, await hall.tokens("ana", "ben"), {"pairs": 2})
    hall.close()
    with closing(sqlite3.connect(hall.folder / FILE_NAME)) as sql, sql:
        for number in range(2, 13):
            sql.execute(
                "INSERT INTO tables SELECT ?1, ?1, 1, record, prepared, first_state, NULL, NULL"
                " FROM tables WHERE id = 1",
                [number],
            )
            sql.execute(
                "INSERT INTO steps SELECT ?, seq, step FROM steps WHERE table_id = 1", [number]
            )


async def test_it_gives_way_to_players(hall):
    await with_a_backlog(hall)
    hall.crash()
    await hall.clock.advance(packer.WAIT_SECONDS + 2 * packer.PAUSE_SECONDS)
    await hall.tokens("cy")
    await hall.clock.advance(1)
    assert len(hall.blobs()) < 4
    await hall.clock.advance(9)
    assert counted(hall.folder, LOOSE) == 0


async def test_kill_9_during_the_packing_harms_no_game(hall, launch):
    await with_a_backlog(hall)
    before, rows = games_in(hall.folder), counted(hall.folder, LOOSE)
    program = (
        "from gamenight.cli import main; from gamenight.hall.tables import packer;"
        "packer.WAIT_SECONDS, packer.PAUSE_SECONDS = 0, {}; main()"
    )
    serve = ["serve", "--host", "127.0.0.1", "--port", 0, "--ns-port", 0, "--no-http"]
    for pause, has_begun in [
        (0.005, lambda: counted(hall.folder, PACKED)),
        (0.02, lambda: counted(hall.folder, LOOSE) < rows),
    ]:
        command = [sys.executable, "-c", program.format(pause), *serve, "--data", hall.folder]
        process = launch.launch(command, launch.HALL)
        eventually(has_begun)
        process.kill()
        assert games_in(hall.folder) == before
    hall.crash()
    await hall.pack()
    assert (counted(hall.folder, LOOSE), games_in(hall.folder)) == (0, before)
