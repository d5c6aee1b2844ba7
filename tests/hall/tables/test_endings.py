"""What the hall says of a finished game, and where it is to be found on the leaderboards."""

import pytest

from gamenight.engine import phrase
from gamenight.games.pairs.game import Pairs
from tests.support.private import WORDS, miss_a_seen_card, own_deck, played

TWO = {"pairs": 2, "reveal_ms": 0}


@pytest.fixture
async def players(hall, monkeypatch):
    def summary(self, results, options, names):
        return phrase("{name} wins on points", name=next(names[r.seat] for r in results if r.won))

    monkeypatch.setattr(Pairs, "summary", summary)
    return await hall.tokens("ana", "ben", "cy")


async def told(hall, token, code):
    table = (await hall.poll(token, code))["table"]
    listed = next(one for one in await hall.my_games(token) if one["id"] == code)
    assert listed == table | {"seat": listed["seat"]}
    return table["summary"]["text"], table["verdicts"], (table["not_counted"] or {}).get("text")


async def test_a_resignation_is_told_and_is_no_win_on_points(hall, players):
    ana, ben, cy = players
    await hall.leave(cy, three := await hall.started(players, options=TWO))
    await hall.match(ana, three)
    assert await told(hall, ben, three) == (
        "ana wins on points; cy resigned.",
        ["won", "placed", "resigned"],
        None,
    )
    await hall.leave(ana, two := await hall.started([ana, ben]))
    await hall.leave(ana, alone := await hall.started([ana]))
    hall.crash()
    assert await told(hall, ana, two) == ("ben wins; ana resigned.", ["resigned", "won"], None)
    assert await told(hall, ana, alone) == ("ana resigned.", ["resigned"], None)
    assert [one["seat"] for one in await hall.my_games(ben)] == [1, 1]


async def test_what_a_bot_wins_is_not_the_leavers(hall, players):
    ana, ben, _ = players
    code = await hall.started([ben, ana], options=TWO)
    await hall.match(ben, code, 1)
    await hall.clock.advance(70)
    await hall.add_bot(ana, code, "hard", 0)
    await hall.think(20)
    assert await told(hall, ben, code) == (
        "Atom bot wins on points; Atom bot stood in for ben.",
        ["stood_in", "lost"],
        "What a bot played is no win or high score for ben.",
    )
    assert not (await hall.user_scores("ben"))[0]["won"]


async def test_a_game_that_cant_sum_itself_up_still_has_a_result(hall, players, caplog):
    ana, ben, _ = players
    code = await hall.started([ana, ben], options={"pairs": 4, "reveal_ms": 0})
    await hall.match(ana, code, 2)
    await hall.miss(ana, code)
    await hall.match(ben, code)
    assert await told(hall, ana, code) == ("ana and ben draw.", ["drew", "drew"], None)
    assert caplog.text.count("can't sum up") == 1
    caplog.clear()


async def test_a_game_says_why_it_does_not_count(hall, players):
    ana, ben, _ = players
    practice = await hall.seated([ana], options=TWO)
    await hall.add_bot(ana, practice)
    await hall.ready(ana, practice)
    await hall.match(ana, practice)
    assert "is practice" in (await told(hall, ana, practice))[2]
    review = await played(hall, [ana], {"review": True})
    assert (await told(hall, ana, review))[2]
    code = await played(hall, [ana, ben], {})
    for strike, why in [
        ({"name": "ben"}, "The host has taken it off the leaderboards for ben."),
        ({}, "The host has taken this game off the leaderboards."),
        ({"undo": True}, None),
    ]:
        await hall.host("strike", table=code, **strike)
        assert (await told(hall, ana, code))[2] == why


async def test_only_a_first_daily_in_play_is_the_ranked_try(hall, players):
    ana = players[0]
    for first in (True, False):
        table = await hall.create_table(ana, "formform", {"level": "daily"})
        assert not table["ranked_try"]
        assert (await hall.ready(ana, table["id"]))["ranked_try"] == first
        assert not (await hall.leave(ana, table["id"]))["ranked_try"]
        why = (await told(hall, ana, table["id"]))[2]
        assert ("first try" in (why or "")) != first


async def test_the_last_game_played_is_on_the_list_that_is_named(hall, players):
    ana, ben, _ = players
    assert await hall.last_played(ana) is None
    await played(hall, [ana], {"review": True})
    assert (await hall.last_played(ana))["game"] == "wordmatch"
    await hall.match(ana, await hall.started([ana], options=TWO))  # Too quick for a high score.
    await played(hall, [ana], {"review": True})
    last = await hall.last_played(ana)
    assert last == {"game": "pairs", "options": {"pairs": 2}, "list": "standard"}
    assert (await hall.rankings("pairs", options=last["options"]))[0]["name"] == "ana"
    await played(hall, [ana], {})
    assert (await hall.last_played(ana))["list"] == "best"
    await played(hall, [ana, ben], {})
    assert (await hall.last_played(ben))["list"] == "rating"


async def test_cards_are_due_only_in_decks_that_are_still_there(hall, players):
    ana, ben, _ = players
    for name in ("secret deck", "a copy"):
        await own_deck(hall, ana, name)
    code = await hall.started([ana], "wordmatch", WORDS | {"reveal_ms": 0, "max_attempts": 9})
    for _ in range(3):
        await miss_a_seen_card(hall, ana, code)
    await hall.match(ana, code)
    hall.crash(down_for=30 * 24 * 3600)
    due = next(one["due"] for one in await hall.progress(ana) if one["name"] == "secret deck")
    assert (await hall.cards_due(ana), await hall.cards_due(ben)) == (due, 0) != (0, 0)
    await hall.remove_deck(ana, "secret deck")
    assert await hall.cards_due(ana) == due
    await hall.remove_deck(ana, "a copy")
    assert await hall.cards_due(ana) == 0
