"""Word Race in a hall: what is shown before it, what is secret in it, and what is kept of it."""

import json

import pytest

from tests.support.local_hall import refused
from tests.support.wordrace import answer, meanings

CARDS = [("eins", "one"), ("zwei", "two"), ("drei", "three"), ("vier", "four"), ("fünf", "five")]
KNOWN = meanings(CARDS)
QUICK = {"deck": "numbers", "correction_ms": 0, "seconds": 0}


async def upload(hall, token, cards, name="numbers", **more):
    await hall.upload_deck(token, name, [{"front": a, "back": b} for a, b in cards], **more)


@pytest.fixture
async def players(hall):
    tokens = await hall.tokens("ana", "ben", "cy")
    await upload(hall, tokens[0], CARDS)
    return tokens


async def schedule(hall, token):
    return {one["front"]: one for one in (await hall.export_data(token))["flashcards"]}


@pytest.mark.parametrize(
    ("game", "options"), [("wordrace", {}), ("wordmatch", {"look": True, "pairs": 3})]
)
async def test_the_words_are_face_up_until_the_start_and_before_a_rematch(
    hall, players, game, options
):
    ana, ben, _ = players
    code = await hall.seated([ana], game, {"deck": "numbers", "cards": "2-4"} | options)
    words = await hall.ask(ben, code, {"type": "words"})
    assert {(word["front"], word["back"]) for word in words} == set(CARDS[1:4])
    assert (await hall.ready(ana, code))["pregame"]
    with refused("forbidden", reason="asked_before_the_end"):
        await hall.ask(ana, code, {"type": "words"})
    await hall.leave(ana, code)
    again = await hall.rematch(ana, code, ready=False)
    assert len(await hall.ask(ana, again["id"], {"type": "words"})) == 3
    unseen = await hall.seated([ana], game, {"look": False})
    with refused("conflict", reason="not_started"):
        await hall.ask(ana, unseen, {"type": "words"})


async def test_nobody_is_told_anothers_question_or_answer_before_the_end(hall, players):
    ana, ben, cy = players
    code = await hall.started([ana, ben], "wordrace", QUICK)
    await answer(hall, ana, code, KNOWN, times=9, wrongly=["zwei"])
    told = [await hall.poll(cy, code), await hall.history(ben, code), await hall.replay(ben, code)]
    told.append((await hall.poll(ben, code))["events"])
    assert told[0]["view"]["mastered"][0] > 0 and len(told[1]) == 9
    assert [face for face in [*KNOWN, "?"] if json.dumps(face) in json.dumps(told)] == []
    await hall.leave(ben, code)
    assert "?" in [move["action"].get("text") for move in await hall.history(cy, code)]


@pytest.mark.parametrize("way_out", ["cancel", "leave", "crash"])
async def test_answers_are_kept_at_once_and_so_from_a_game_that_is_left(hall, players, way_out):
    ana = players[0]
    code = await hall.started(players[: 3 if way_out == "leave" else 1], "wordrace", QUICK)
    right = (await answer(hall, ana, code, KNOWN))["last"]["prompt"]
    wrong = (await answer(hall, ana, code, KNOWN, wrongly=KNOWN))["last"]["prompt"]
    if way_out == "crash":
        hall.crash()
    else:
        await getattr(hall, way_out)(ana, code)
    answers = (await hall.export_data(ana))["answers"]
    assert [(one["front"], one["given"], one["right"]) for one in answers] == [
        (right, KNOWN[right], True),
        (wrong, "?", False),
    ]
    [deck] = [one for one in await hall.progress(ana) if one["name"] == "numbers"]
    assert (deck["learning"], deck["due"], deck["hardest"][0]["front"]) == (2, 1, wrong)
    await hall.delete_account(ana, "ana")
    assert hall.database.read("SELECT * FROM answers") == []


async def test_typing_shows_more_than_choosing_and_a_corrected_word_stays_due(hall, players):
    found = []
    for token, way in zip(players, ("choose", "mixed", "type"), strict=True):
        code = await hall.started([token], "wordrace", QUICK | {"answer": way})
        await answer(hall, token, code, KNOWN, times=5, wrongly=["drei"])
        assert (await answer(hall, token, code, KNOWN, times=9))["mastered"] == [5]
        found.append(await schedule(hall, token))
        assert (found[-1]["drei"]["reviews"], found[-1]["drei"]["lapses"]) == (1, 1)
        assert await hall.cards_due(token) == 1
        review = QUICK | {"review": True, "words": 1}
        code = await hall.started([token], "wordrace", review)
        assert (await hall.poll(token, code))["view"]["question"]["prompt"] == "drei"
    chosen, mixed, typed = (one["eins"]["stability"] for one in found)
    assert chosen < mixed < typed


async def test_a_review_of_some_cards_asks_only_those_and_enters_no_leaderboard(hall, players):
    ana = players[0]
    code = await hall.started([ana], "wordrace", QUICK | {"review": True, "cards": "2,5"})
    words = (await answer(hall, ana, code, KNOWN, times=4))["words"]
    assert [word["front"] for word in words] == ["zwei", "fünf"]
    table = (await hall.poll(ana, code))["table"]
    assert (table["options"]["words"], table["summary"]["text"][:20]) == (2, "ana mastered 2 words")
    assert await hall.high_scores("wordrace") == []


async def test_a_bots_answers_are_nobodys_and_nobody_waits_for_a_bot(hall, players):
    ana = players[0]
    code = await hall.seated([ana], "wordrace", QUICK)
    await hall.add_bot(ana, code, "easy")
    await hall.ready(ana, code)
    await hall.clock.advance(20)
    assert len(await hall.history(ana, code)) > 1 and await schedule(hall, ana) == {}
    await answer(hall, ana, code, KNOWN, times=10)
    await hall.clock.advance(0.01)
    table = (await hall.poll(ana, code))["table"]
    assert (table["options"]["words"], table["verdicts"]) == (5, ["won", "lost"])


async def test_a_private_deck_shows_its_guests_only_the_dealt_cards_and_can_be_erased(
    hall, players
):
    ana, ben, _ = players
    cards = [(f"geheim{letter}", f"secret{letter}") for letter in "abcdefghijkl"]
    await upload(hall, ana, cards, "diary", private=True)
    code = await hall.started([ana, ben], "wordrace", QUICK | {"deck": "diary", "cards": "1-4"})
    await answer(hall, ben, code, meanings(cards), times=8)
    await hall.leave(ana, code)
    record = json.dumps(await hall.record(ben, code))
    assert [card for card in cards if card[0] in record or card[1] in record] == cards[:4]
    await hall.delete_account(ana, "ana")
    assert not any(face in "".join(hall.everything_stored()) for face in meanings(cards))
    assert (await hall.poll(ben, code))["view"]["words"][0]["front"] == "…"


async def test_who_has_finished_keeps_their_place_whether_or_not_they_stay(hall, players):
    ana, ben, cy = players
    code = await hall.started(players, "wordrace", QUICK | {"words": 1})
    await hall.clock.advance(5)
    await answer(hall, ana, code, KNOWN, times=2)
    assert (await hall.leave(ana, code))["seats"][0]["done"]
    hall.crash()
    await hall.clock.advance(120)
    seats = (await hall.poll(ben, code))["table"]["seats"]
    assert [seat["absent"] for seat in seats] == [False, False, True]
    with refused("conflict", reason="not_absent"):
        await hall.go_on_without(ben, code, 0)
    await hall.delete_account(ana, "ana")
    hall.crash()
    assert "ana" not in json.dumps(await hall.lobby())
    await answer(hall, ben, code, KNOWN, times=2)
    assert (await hall.leave(cy, code))["verdicts"] == ["won", "placed", "resigned"]
    assert [row["name"] for row in await hall.rankings("wordrace")] == ["ben", "cy"]
    assert [row["name"] for row in await hall.high_scores("wordrace")] == ["ben"]
