"""A round, from its start to its points."""

import asyncio
from importlib import import_module

import pytest

from gamenight.engine import Game
from gamenight.games.memory.game import MemoryGame
from gamenight.games.pairs.game import Pairs
from tests.support.any_game import QUICK
from tests.support.contests import PAIRS, RACE, Evening, names_at, points_of, ranks_of
from tests.support.local_hall import refused, stay
from tests.support.plugins import EXAMPLE
from tests.support.private import own_deck
from tests.support.wordrace import answer, meanings, shipped


@pytest.fixture
def evening(open_hall):
    return lambda *given, **named: Evening(open_hall(rate_limits=False)).open(*given, **named)


async def test_two_rounds_add_up_to_one_winner(evening):
    it = await evening("abcde", [PAIRS, PAIRS])
    hall, ana = it.hall, it.tokens["a"]
    assert [(one["title"], one["players"]) for one in (await hall.lobby())["contests"]] == [
        ("Cup", 5)
    ]
    with refused("forbidden", reason="not_organiser"):
        await hall.start_round(ana, it.code)
    started = await it.start_round()
    assert (started["status"], started["round"], len(started["tables"])) == ("playing", 1, 2)
    assert {(one["status"], one["turn_seconds"]) for one in started["tables"]} == {("playing", 30)}
    assert (await hall.lobby())["tables"] == []
    seated = names_at(started["tables"][0])[0]
    own = await hall.lobby(it.tokens[seated], mine=True)
    assert (own["you"]["contests"], own["tables"][0]["contest"]) == ([it.code], it.code)
    with refused("conflict", reason="round_in_play"):
        await it.start_round()
    for table in started["tables"]:
        await it.win(min(names_at(table)))
    assert sorted(points_of(await it.contest()).values()) == [0, 0, 1, 1, 1]

    over = await it.play_round()
    assert (over["status"], sum(points_of(over).values())) == ("finished", 6)
    assert points_of(over)["a"] == 2
    with refused("conflict", reason="contest_finished"):
        await it.start_round()
    assert (await hall.lobby())["contests"] == []
    hall.crash()
    assert (await it.contest())["standings"] == over["standings"]
    assert [one["status"] for one in await hall.contests(ana)] == ["finished"]
    assert (await hall.export_data(ana))["contests"][0]["points"] == 2


async def test_a_share_of_the_table_and_then_opponents_points_decide(evening):
    it = await evening("abcdef", [PAIRS | {"table_size": 3}, PAIRS | {"table_size": 6}])
    one, other = map(names_at, (await it.start_round())["tables"])
    await it.end_round()
    after = await it.correct_result(dict(zip(one + other, [1, 2, 3, 1, 1, 3], strict=True)))
    assert [points_of(after)[name] for name in one + other] == [1, 0.5, 0, 0.75, 0.75, 0]
    assert [ranks_of(after)[name] for name in one + other] == [1, 4, 5, 2, 2, 5]
    await it.remove_from_contest(one[0])
    await it.hall.leave_contest(it.tokens[one[1]], it.code)
    await it.start_round()
    last = await it.end_round()
    assert points_of(last)[one[1]] == 0.5 and one[0] not in points_of(last)
    # Each has half a point, and the other table's two had more points between them.
    assert [ranks_of(last)[name] for name in (other[2], one[2], one[1])] == [3, 4, 5]


async def test_a_race_has_one_deal_takes_a_latecomer_at_once_and_is_placed_as_one_table(evening):
    race = {"game": "wordmatch", "options": {"pairs": 8}, "table_size": 1}
    it = await evening("abcd", [race])
    hall, tokens = it.hall, it.tokens
    await it.start_round()
    hall.crash()
    tables = {names_at(one)[0]: one["id"] for one in (await it.arrive("e"))["tables"]}
    faces = [hall.state(code).faces for code in tables.values()]
    assert len({frozenset(one) for one in faces}) == 1 < len(set(map(tuple, faces))) == 5
    await hall.match(tokens["b"], tables["b"])
    for look in (hall.poll, hall.watch, hall.history, hall.replay, hall.record):
        with refused("forbidden", reason="same_deal"):
            await look(tokens["a"], tables["b"])
    await hall.poll(tokens["b"], tables["a"])
    await hall.clock.advance(5)
    await hall.match(tokens["a"], tables["a"])
    await hall.match(tokens["c"], tables["c"], pairs=7)
    await hall.cancel(tokens["c"], tables["c"])
    await hall.match(tokens["e"], tables["e"], pairs=1)
    over = await it.end_round()
    assert points_of(over) == {"b": 1, "a": 0.75, "e": 0.5, "d": 0.25, "c": 0}
    assert [one["name"] for one in await hall.high_scores("wordmatch")].count("e") == 0


async def test_a_race_of_words_goes_by_those_mastered_and_then_by_mistakes(evening):
    options = {"words": 2, "cards": "1-30", "correction_ms": 0}
    it = await evening("abc", [{"game": "wordrace", "options": options, "table_size": 1}])
    hall, known = it.hall, meanings(shipped(it.hall.folder))
    looked_at = await it.ask_contest({"type": "words"})
    hall.crash()
    a, b, _ = [one["id"] for one in (await it.start_round())["tables"]]
    with refused("conflict", reason="no_pregame"):
        await it.ask_contest({"type": "words"})
    await answer(hall, it.tokens["a"], a, known, wrongly=known)
    await answer(hall, it.tokens["b"], b, known, times=3)
    assert list(points_of(await it.end_round()).items()) == [("b", 1), ("c", 0.5), ("a", 0)]
    played = (await hall.poll(it.tokens["b"], b))["view"]["words"]
    assert {one["front"] for one in played} == {one["front"] for one in looked_at}


async def test_hints_win_no_race(evening):
    it = await evening("ab", [{"game": "formform", "table_size": 1}])
    table = (await it.start_round())["tables"][0]["id"]
    for _ in range(4):
        await it.hall.move(it.tokens["a"], table, {"type": "hint"})
    assert points_of(await it.end_round()) == {"b": 1, "a": 0}


@pytest.mark.parametrize("game", QUICK)
async def test_the_time_limit_ends_any_game_as_it_stands_and_waits_while_the_hall_is_down(
    evening, game
):
    it = await evening("ab", [{"game": game, "options": QUICK[game], "minutes": 0.1}])
    hall, [table] = it.hall, (await it.start_round())["tables"]
    assert table["round_ends_at"] == 6000
    await stay(hall, it.tokens.values(), 4)
    hall.crash(down_for=600)
    assert 2000 <= (await it.contest())["ms_left"] <= 3000
    await hall.clock.advance(3.5)
    over = await it.contest()
    assert (over["status"], sum(points_of(over).values())) == ("finished", 1)
    assert "round ended" in over["tables"][0]["not_counted"]["text"]
    assert await hall.rankings(game) == []
    hall.crash()
    record = await hall.record(it.tokens["a"], table["id"])
    assert record["table"]["results"] == over["tables"][0]["results"]
    assert (await hall.replay(it.tokens["a"], table["id"]))["steps"] == len(record["steps"])


@pytest.mark.parametrize(("has_progress", "points"), [(True, [1, 0]), (False, [0.5, 0.5])])
async def test_a_game_that_knows_nothing_of_contests_is_scored_too(
    evening, monkeypatch, has_progress, points
):
    monkeypatch.setattr(Pairs, "results", lambda game, state: None)
    if not has_progress:
        monkeypatch.setattr(MemoryGame, "seat_progress", Game.seat_progress)
    it = await evening("ab")
    [table] = (await it.start_round())["tables"]
    await it.hall.match(it.tokens[names_at(table)[0]], table["id"], pairs=1)
    over = await it.end_round()
    assert [points_of(over)[name] for name in names_at(table)] == points


async def test_a_game_that_is_closed_or_fails_is_a_draw_and_holds_up_no_round(evening, monkeypatch):
    it = await evening("abcd")
    closed, _ = (await it.start_round())["tables"]
    await it.hall.host("close", table=closed["id"], force=True)
    monkeypatch.setattr(Pairs, "end_early", lambda *given: 1 / 0)
    over = await it.end_round()
    assert (over["status"], set(points_of(over).values())) == ("finished", {0.5})


async def test_an_idle_player_stalls_nobody(evening):
    it = await evening("ab")
    [table] = (await it.start_round())["tables"]
    _, second = names_at(table)
    await stay(it.hall, it.tokens.values(), 32)
    await it.hall.match(it.tokens[second], table["id"])
    assert points_of(await it.contest())[second] == 1


async def test_a_race_waits_for_a_slow_player_but_not_for_an_idle_one(evening):
    it = await evening("abc", [RACE])
    _, slow, _ = [one["id"] for one in (await it.start_round())["tables"]]
    await it.hall.clock.advance(200)
    await it.win("a")
    await it.hall.match(it.tokens["b"], slow, pairs=1)
    await it.hall.clock.advance(89)
    assert (await it.contest())["in_play"]
    await it.hall.clock.advance(2)
    assert points_of(await it.contest()) == {"a": 1, "b": 0.5, "c": 0}


async def test_a_player_who_organises_seats_nobody_unasked_and_is_held_to_the_hosts_word(hall):
    ana, ben = await hall.tokens("ana", "ben")
    code = (await hall.create_contest(ana, "Cup", [RACE]))["id"]
    with refused("forbidden", reason="only_the_host"):
        await hall.add_to_contest(ana, code, "ben")
    await hall.remove_from_contest(ana, code, "ben")
    assert (await hall.add_to_contest(ana, code, "ben"))["players"] == 0
    await hall.join_contest(ben, code), await hall.start_round(ana, code)
    await hall.end_round(ana, code)
    for _ in range(10):
        await hall.create_contest(ana, "Another", [RACE])
    for one_more in (hall.create_contest(ana, "Cup", [RACE]), hall.add_round(ana, code, RACE)):
        with refused("limit", reason="too_many_contests"):
            await one_more
    await hall.host("mute", name="ana")
    with refused("forbidden", "muted"):
        await hall.change_contest(ana, code, title="Rude")
    await hall.host("ban", name="ana")
    assert (await hall.lobby())["contests"] == []


async def test_a_leaver_resigns_and_a_removed_player_stays_out(evening):
    it = await evening("abc", [PAIRS | {"table_size": 3}, PAIRS])
    hall = it.hall
    await it.start_round()
    await hall.leave_contest(it.tokens["a"], it.code)
    assert points_of(await it.remove_from_contest("b")) == {"c": 1, "a": 0}
    with refused("forbidden", reason="removed_from_contest"):
        await hall.join_contest(it.tokens["b"], it.code)
    with refused("conflict", reason="too_few_players", fewest=2):
        await it.start_round()
    await it.add_to_contest("b")
    assert sorted(names_at((await it.start_round())["tables"][0])) == ["b", "c"]
    await hall.delete_account(it.tokens["b"], "b")
    over = await it.contest()
    assert (over["status"], points_of(over)) == (
        "finished",
        {"c": 2, "Former player 3": 0.5, "a": 0},
    )


async def test_the_organiser_adds_a_round_changes_the_plan_stops_early_or_throws_it_away(evening):
    it = await evening("ab")
    assert (await it.play_round())["status"] == "finished"
    assert (await it.add_round(RACE))["next"]["table_size"] == 1
    assert (await it.change_contest(title="Final", plan=[PAIRS] * 3))["rounds"] == 4
    await it.start_round()
    with refused("conflict", reason="no_result", name="a"):
        await it.correct_result({"a": 1})
    assert (await it.end_round(number=1))["in_play"]
    over = await it.finish_contest()
    assert (over["status"], over["rounds"], points_of(over)) == (
        "finished",
        2,
        {"a": 1.5, "b": 0.5},
    )
    assert points_of(await it.correct_result({"a": 2, "b": 1}, 1)) == {"b": 1.5, "a": 0.5}
    await it.hall.host("rename", name="b", new_name="007")
    assert (await it.contest_csv()).splitlines() == [
        "\ufeffname,rank,points,opponents' points,round 1 pairs,round 2 pairs",
        '"\'007","1","1.5","1","1","0.5"',
        '"a","2","0.5","3","0","0.5"',
    ]
    await it.add_round(PAIRS), await it.start_round(), await it.cancel_contest()
    assert it.hall.tables.unfinished() == []
    with refused("not_found", reason="no_such_contest", contest=it.code):
        await it.contest()


async def test_two_starts_at_once_start_one_round(evening):
    it = await evening("ab", [PAIRS, PAIRS])
    both = await asyncio.gather(it.start_round(), it.start_round(), return_exceptions=True)
    assert [getattr(one, "code", None) for one in both].count("conflict") == 1
    assert len(it.hall.tables.unfinished()) == 1


async def test_a_poll_wakes_for_a_table_and_a_brief_one_only_for_the_round(evening):
    it = await evening("abcd")
    started = await it.start_round()
    whole, brief = (
        asyncio.ensure_future(it.contest(started["seq"], 30, brief=one)) for one in (False, True)
    )
    await it.hall.clock.advance(0.1)
    await it.win(names_at(started["tables"][0])[0])
    assert (await whole)["seq"] > started["seq"] and not brief.done()
    await it.end_round()
    assert ((await brief)["status"], (await brief)["tables"]) == ("finished", [])


async def test_the_hosts_contest_takes_in_everyone_but_the_host(open_hall):
    hall = open_hall()
    [ana] = await hall.tokens("ana")
    with refused("forbidden", reason="only_the_host"):
        await hall.create_contest(ana, "Mine", [RACE], everyone=True)
    it = await Evening(hall).open("", [RACE, PAIRS, RACE], everyone=True)
    ben, cy = await hall.tokens("ben", "cy")
    await hall.leave_contest(cy, it.code)
    await it.start_round()
    [dee] = await hall.tokens("dee")
    assert [names_at(one) for one in (await it.contest())["tables"]] == [["ana"], ["ben"], ["dee"]]
    await it.end_round()
    await stay(hall, [ana, dee, cy], 130)
    assert [sorted(names_at(one)) for one in (await it.start_round())["tables"]] == [["ana", "dee"]]
    await it.end_round(), await it.start_round()
    assert (await hall.contest(ben, it.code))["your_table"]
    await hall.host("ban", name="ben")
    assert sorted(points_of(await it.contest())) == ["ana", "dee"]


@pytest.mark.parametrize(
    ("rounds", "format", "reason"),
    [
        ([], "swiss", "no_rounds"),
        ([PAIRS] * 51, "swiss", "bad_argument"),
        ([PAIRS], "ladder", "bad_argument"),
        ([{"game": "chess"}], "swiss", "no_such_game"),
        ([{"options": {}}], "swiss", "bad_round"),
        ([PAIRS | {"minutes": -1}], "swiss", "bad_round"),
        ([PAIRS | {"tablesize": 3}], "swiss", "bad_round"),
        ([PAIRS | {"table_size": 7}], "swiss", "seats_out_of_range"),
        ([{"game": "scrabble", "table_size": 1}], "swiss", "seats_out_of_range"),
        ([PAIRS | {"table_size": 3}], "knockout", "two_at_a_table"),
        ([{"game": "formform", "options": {"level": "daily"}}], "swiss", "daily_in_contest"),
        (
            [{"game": "wordrace", "options": {"deck": "secret deck"}}],
            "swiss",
            "private_deck_in_contest",
        ),
    ],
)
async def test_a_plan_that_could_not_be_played_is_refused_at_once(hall, rounds, format, reason):
    [ana] = await hall.tokens("ana")
    await own_deck(hall, ana)
    with pytest.raises(ValueError) as refusal:
        await hall.create_contest(ana, "Cup", rounds, format)
    assert (refusal.value.reason, await hall.contests(ana)) == (reason, [])


async def test_the_wall_follows_a_race_hides_the_last_places_and_gives_no_deal_away(evening):
    it = await evening("abc", [{"game": "wordmatch", "table_size": 1}, PAIRS])
    hall = it.hall
    assert [one["name"] for one in (await hall.wall())["people"]] == ["a", "b", "c"]
    _, table, _ = [one["id"] for one in (await it.start_round())["tables"]]
    await hall.match(it.tokens["b"], table, pairs=2)
    await it.change_contest(shown_table=table)
    wall = await hall.wall()
    lanes = [(one["name"], one["score"], one["total"]) for one in wall["groups"][0]]
    assert lanes == [("b", 2, 8), ("a", 0, 8), ("c", 0, 8)]
    assert wall["large"] is None
    await it.change_contest(top=1), await it.end_round()
    wall = await hall.wall()
    assert [one["name"] for one in wall["groups"][0] + wall["contest"]["standings"]] == ["b", "b"]
    assert wall["large"]["view"]["scores"] == [2]
    [table] = (await it.start_round())["tables"]
    await it.change_contest(shown_table=table["id"])
    assert (await hall.wall())["large"]["view"]["cards"] == [{"state": "down"}] * 6


async def test_the_example_plug_in_plays_a_contest_unchanged(open_hall, monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE / "src")
    game = import_module("connectfour.game").ConnectFour()
    it = await Evening(open_hall(games={"four": game})).open("abcd", [{"game": "four"}])
    won, drawn = (await it.start_round())["tables"]
    for number in range(7):
        drop = {"type": "drop", "column": number % 2}
        await it.hall.move(it.tokens[names_at(won)[number % 2]], won["id"], drop)
    assert {lane["score"] for lane in (await it.hall.wall())["groups"][1]} == {None}
    points = points_of(await it.end_round())
    assert [points[name] for name in names_at(won) + names_at(drawn)] == [1, 0, 0.5, 0.5]


async def test_what_a_bot_wins_for_someone_is_not_theirs(evening):
    it = await evening("ab", [PAIRS | {"turn_seconds": 0}])
    hall, [table] = it.hall, (await it.start_round())["tables"]
    gone, here = names_at(table)
    await hall.match(it.tokens[gone], table["id"], pairs=2)
    await stay(hall, [it.tokens[here]], 70)
    await hall.add_bot(it.tokens[here], table["id"], seat=0)
    assert points_of(await it.end_round()) == {here: 1, gone: 0}
