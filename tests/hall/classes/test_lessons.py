"""Lessons, what a pupil sees of the hall, and assignments."""

import asyncio

from gamenight.hall.admin.host import host_command
from tests.support.classes import ANIMALS, add_deck, codes_of, pupils, race
from tests.support.clock import settle
from tests.support.local_hall import refused


def names(rows):
    return [row["name"] for row in rows]


def ranks(rows):
    return [(row["rank"], row["name"]) for row in rows]


async def test_a_lesson_shows_who_is_missing_and_outlasts_a_kill(hall):
    codes = await codes_of(hall, "7b", "Ben", "Élodie", "Zed")
    await codes_of(hall, "8a", "Cy")
    await hall.host("start_lesson", class_name="8a")
    started = (await hall.host("start_lesson", class_name="7b"))["lesson"]["started"]
    await hall.join("Élodie", codes["Élodie"])
    hall.crash(down_for=60)
    found = await hall.host("start_lesson", class_name="7b", only=True)
    assert [tuple(one.values()) for one in found["pupils"]] == [
        *(("Ben", False), ("Élodie", True), ("Zed", False))
    ]
    assert found["lesson"] == {"started": started, "only": True} and found == await hall.host(
        "lesson"
    )
    assert [bool(one["lesson"]) for one in await hall.host("classes")] == [True, False]
    await hall.host("end_lesson")
    assert await hall.host("lesson") is None


async def test_with_only_the_class_let_in_nobody_else_gets_in_by_any_way(hall):
    [anna], [batman] = await pupils(hall, "7b", "Anna"), await hall.tokens("Batman")
    other = (await codes_of(hall, "8a", "Cy"))["Cy"]
    game = await hall.started([batman])
    link = (await hall.host("let_in", name="Batman"))["link"].removeprefix("/#in=")
    waiting = asyncio.create_task(hall.lobby(batman, (await hall.lobby(batman))["seq"], 20))
    await settle()
    await hall.host("start_lesson", class_name="7b", only=True)
    with refused("unauthorized", reason="only_the_class", name="7b"):
        await waiting
    hall.crash()
    assert (await hall.info())["only_class"] == "7b"
    for way_in in (hall.join("Robin"), hall.join("Robin", "x"), hall.join("Cy", other)):
        with refused("forbidden", reason="only_the_class", name="7b"):
            await way_in
    with refused("unauthorized"):
        await hall.join_by_link(link)
    with refused("unauthorized", reason="only_the_class", name="7b"):
        await hall.poll(batman, game)
    host = (await hall.host("own_player"))["token"]
    contest = await hall.create_contest(host, "Lesson", [{"game": "pairs"}], everyone=True)
    assert names(contest["standings"]) == ["Anna"]
    assert names((await hall.lobby(anna))["players"]) == names((await hall.lobby())["players"])
    assert "Batman" not in str(await hall.lobby()) and "Robin" not in str(
        await hall.host("players")
    )

    await hall.host("enrol", class_name="7b", names=["Cy"])
    cy = (await hall.join("Cy", other))["token"]
    await hall.host("release_pupil", name="Cy")
    with refused("unauthorized", reason="only_the_class", name="7b"):
        await hall.account(cy)
    await hall.host("end_lesson")
    assert (await hall.poll(batman, game))["table"]["status"] == "playing"


async def test_a_pupil_sees_no_other_class_in_the_lobby_or_on_the_leaderboards(hall):
    [cy], [guest] = await pupils(hall, "8a", "Cy"), await hall.tokens("guest")
    anna, ben = await pupils(hall, "7b", "Anna", "Ben")
    tables = {}
    for misses, token in enumerate((cy, guest, anna, ben)):
        await hall.solo_word_match(token, 3, 6 + misses, 3)
        await hall.say(token, None, "hello")
        tables[token] = await hall.seated([token], min_seats=2)

    async def seen(token, *wanted):
        lobby = await hall.lobby(token, mine=True)
        assert (
            names(lobby["chat"])
            == list(wanted)
            == [it["seats"][0]["name"] for it in lobby["tables"]]
        )
        assert sorted(names(lobby["players"])) == sorted(wanted)
        best = await hall.high_scores("wordmatch", token=token)
        assert ranks(best) == list(enumerate(wanted, 1))
        assert sorted(names(await hall.rankings("wordmatch", token=token))) == sorted(wanted)
        own = await hall.standing(wanted[-1], "wordmatch", token=token)
        career = (await hall.profile(wanted[-1], token))["games"]["wordmatch"]
        assert own["high_score_rank"] == career["best_scores"][0]["rank"] == len(wanted)
        return lobby["you"]

    assert (await seen(anna, "guest", "Anna", "Ben"))["class_name"] == "7b"
    assert (await seen(guest, "Cy", "guest", "Anna", "Ben"))["class_name"] is None
    await seen(cy, "Cy", "guest")
    await hall.host("start_lesson", class_name="7b", only=True)
    await seen(anna, "Anna", "Ben")
    await seen(None, "Anna", "Ben")
    await hall.solo_word_match(ben, 3, 3, 3)
    assert names(await hall.high_scores("wordmatch", token=anna)) == ["Ben", "Anna", "Ben"]
    assert (await hall.standing("Ben", "wordmatch", token=anna))["high_score_rank"] == 1
    await hall.host("end_lesson")
    for _ in range(2):
        assert names(await hall.high_scores("wordmatch", token=cy)) == ["Cy", "guest"]
        await hall.solo_word_match(anna, 3, 3, 3)
    await hall.seated([cy], min_seats=2)
    await hall.cancel(anna, tables[anna])
    assert (await hall.quick_play(ben, "pairs"))["id"] == tables[ben]


async def test_another_classs_contest_is_in_neither_the_lobby_nor_on_the_wall(hall):
    await pupils(hall, "8a", "Cy", "Dee")
    host = (await hall.host("own_player"))["token"]
    code = (await hall.create_contest(host, "8a's", [{"game": "pairs"}]))["id"]
    for name in ("Cy", "Dee"):
        await hall.add_to_contest(host, code, name)
    await hall.start_round(host, code)
    [anna] = await pupils(hall, "7b", "Anna")
    assert (await hall.lobby(anna))["contests"] == [] != (await hall.lobby())["contests"]
    assert (await hall.wall())["contest"]["id"] == code
    await hall.host("start_lesson", class_name="7b", only=True)
    assert (wall := await hall.wall())["contest"] is None and names(wall["people"]) == ["Anna"]


async def test_an_assignment_reaches_a_waiting_pupil_and_follows_their_progress(hall):
    add_deck(hall.folder)
    [anna], [cy] = await pupils(hall, "7b", "Anna"), await pupils(hall, "8a", "Cy")
    [guest] = await hall.tokens("guest")
    before = await hall.lobby(anna, mine=True)
    waiting = asyncio.create_task(hall.lobby(anna, before["seq"], 20, mine=True))
    await hall.host("assign", class_name="7b", deck="thai")
    await hall.clock.advance(1)
    assert (await waiting)["you"]["names_seq"] > before["you"]["names_seq"]
    for due in ("2027-03-01", "2027-01-31"):
        await hall.host("assign", class_name="7b", deck="ANIMALS", due=due)
    assert await hall.assignments(cy) == await hall.assignments(guest) == []

    await race(hall, anna, {"der Hund": ""}, cards="1-3")
    animals, thai = await hall.assignments(anna)
    wanted = {"class": "7b", "deck": "animals", "due": "2027-01-31", "cards": 6, "known": 2}
    assert animals == wanted | {"practised": 2, "hidden_by_own": False}
    assert (thai["deck"], thai["due"], thai["known"]) == ("thai", None, 0)
    [progress] = [one for one in await hall.progress(anna) if one["name"] == "animals"]
    assert progress["known"] == animals["known"]

    (hall.folder / "decks/animals.csv").unlink()
    assert [one["deck"] for one in await hall.assignments(anna)] == ["thai"]
    await hall.upload_deck(anna, "animals", [{"front": "a", "back": "b"}], private=True)
    add_deck(hall.folder, cards=ANIMALS[:4])
    [animals, _] = await hall.assignments(anna)
    assert (animals["cards"], animals["hidden_by_own"]) == (4, True)
    await hall.host("unassign", class_name="7b", deck="Thai")
    with refused("not_found", reason="not_assigned", name="7b"):
        await hall.host("unassign", class_name="7b", deck="thai")
    for number in range(20):
        add_deck(hall.folder, f"unit {number}")
    with refused("limit", reason="too_many_assignments", most=20):
        for number in range(20):
            await hall.host("assign", class_name="7b", deck=f"unit {number}")
    assert len(await hall.assignments(anna)) == 20


async def test_no_players_token_opens_a_command_about_classes(hall):
    [anna] = await pupils(hall, "7b", "Anna")
    declared = host_command.methods.items()
    commands = [name for name, it in declared if ".classes." in it.function.__module__]
    assert {"class_report", "cards"} < set(commands)
    for token in (anna, (await hall.host("own_player"))["token"]):
        for command in commands:
            with refused("unauthorized", reason="wrong_host_key"):
                await hall.admin(token, command, {"class_name": "7b"})
