"""The host brings a game back, or in from a record."""

import json

import pytest

from tests.support.any_game import QUICK
from tests.support.local_hall import refused
from tests.support.memory import flip


async def listed(hall):
    return [table["id"] for table in (await hall.lobby())["tables"]]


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


@pytest.mark.parametrize("game", QUICK)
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
    before = other.everything_stored()
    with refused("invalid"):
        await other.host("load_file", path=str(path))
    assert other.everything_stored() == before
