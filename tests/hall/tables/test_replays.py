from pathlib import Path

import msgspec
import pytest

from gamenight.engine import Refusal
from gamenight.replay.frames import replay_of
from gamenight.replay.local_copy import LocalCopy
from gamenight.replay.record import Record, read_record
from tests.support.formform import solving
from tests.support.local_hall import refused
from tests.support.memory import flip
from tests.support.scrabble import add_list
from tests.support.wordrace import reply

OPTIONS = {
    "wordmatch": {"reveal_ms": 0},
    "pairs": {"reveal_ms": 0},
    "ratscrew": {"pace": "lockstep", "flip_ms": 0},
    "scrabble": {},
    "formform": {"level": "battle"},
    "wordrace": {"correction_ms": 0},
}


def a_move(game, view, number):
    if game == "scrabble":
        return {"type": "play", "exchange": view["rack"][:2]}
    if game == "ratscrew":
        return {"type": "pass", "flip": view["flip"]}
    if game == "formform":
        return solving(view)[number]
    if game == "wordrace":
        return reply(view["question"], view["question"]["choices"][0])
    return flip(next(n for n, card in enumerate(view["cards"]) if card["state"] == "down"))


async def played(hall, game, options=None):
    """The table, the tokens, and what each seat and then a spectator saw after each move."""
    tokens = await hall.tokens("ana", "ben", "eve")
    code, seen = await hall.started(tokens[:2], game, options or OPTIONS[game]), []
    for number in range(3):
        await hall.clock.advance(3 if game == "formform" else 0.01)
        seat = (await hall.poll(tokens[0], code))["waiting_on"][0]
        view = (await hall.poll(tokens[seat], code))["view"]
        await hall.move(tokens[seat], code, a_move(game, view, number))
        seen.append([(await hall.poll(token, code))["view"] for token in tokens])
    return code, tokens, seen


@pytest.mark.parametrize("game", OPTIONS)
async def test_a_replay_shows_what_each_saw_and_a_copy_plays_on(hall, game):
    code, (ana, _, eve), seen = await played(hall, game)
    for secret in (hall.record(ana, code), hall.replay(ana, code, 1), hall.replay(eve, code, 0)):
        with refused("forbidden", "still secret"):
            await secret
    for token, seat, column in [(ana, 0, 0), (eve, None, 2)]:
        frames = (await hall.replay(token, code, seat))["frames"]
        assert [f["view"] for f in frames if f["by"] is not None] == [row[column] for row in seen]
    await hall.leave(ana, code)
    whole = await hall.replay(eve, code, 1)
    assert [f["view"] for f in whole["frames"] if f["by"] is not None][:3] == [r[1] for r in seen]
    assert (await hall.replay(eve, code, 1, limit=2, offset=1))["frames"] == whole["frames"][1:3]

    stored = await hall.record(eve, code)
    record, rules = msgspec.convert(stored, Record), hall.games[game]
    assert msgspec.json.decode(msgspec.json.encode(replay_of(rules, record, 1))) == whole
    with pytest.raises(Refusal, match="was over"):
        LocalCopy(rules, record, len(record.steps), 0, hall.folder).seat_bots()
    copy = LocalCopy(rules, record, len(record.steps) - 1, 0, hall.folder)
    copy.seat_bots()
    movers, now = set(), record.steps[-1].at
    for _ in range(40):
        view = copy.match.view(0)
        if 0 in copy.match.waiting_on and (0 not in movers or copy.due is None):
            movers.add(copy.play(a_move(game, view, 3), now).by)
        elif frame := copy.advance(now := max(now, copy.due)):
            movers.add(frame.by)
        if movers >= {0, 1}:
            break
    assert movers >= {0, 1}
    assert (
        msgspec.json.decode(msgspec.json.encode(record)) == stored == await hall.record(eve, code)
    )


@pytest.mark.parametrize("game", ["wordmatch", "scrabble"])
async def test_a_replay_outlives_its_deck_and_its_word_list(hall, game):
    (deck := hall.folder / "own.csv").write_text("Hund,dog\nKatze,cat\nMaus,mouse\n")
    add_list(hall.folder, "own.txt", b"dog\ncat\nmouse\n")
    own = (
        {"deck": "own", "pairs": 3, "reveal_ms": 0} if game == "wordmatch" else {"word_list": "own"}
    )
    code, (ana, *_), _ = await played(hall, game, own)
    await hall.leave(ana, code)
    before = await hall.replay(ana, code, 0)
    deck.write_text("Baum,tree\n")
    for path in (hall.folder / "words").rglob("*.txt"):
        path.unlink()
    hall.crash()
    assert (await hall.replay(ana, code, 0))["frames"] == before["frames"]


async def test_the_daily_puzzle_is_not_given_away_by_its_record(hall):
    ana, ben = await hall.tokens("ana", "ben")
    code = await hall.started([ana], "formform", {"level": "daily"})
    await hall.move(ana, code, {"type": "give_up"})
    for peek in (hall.record, hall.replay):
        with refused("forbidden", "daily"):
            await peek(ben, code)


RECORDS = sorted((Path(__file__).parents[2] / "store/formats").glob("record-*.json"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
async def test_a_record_of_every_released_version_replays_to_its_result(hall, path):
    record = read_record(path)
    rules = hall.games[record.table.game]
    assert replay_of(rules, record, 0).frames[-1].left == [0]
    ending = LocalCopy(rules, record, len(record.steps), 0, hall.folder).match.outcome
    assert ending.results == record.table.results
