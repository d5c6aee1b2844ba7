"""What games teach the schedule, and what the schedule deals."""

import pytest

from tests.support.local_hall import refused
from tests.support.memory import flip

DAY = 24 * 60 * 60
WORDS = {"eins": "one", "zwei": "two", "drei": "three", "vier": "four", "fünf": "five"}


async def upload(hall, token, words, name="numbers"):
    cards = [{"front": front, "back": back} for front, back in words.items()]
    await hall.upload_deck(token, name, cards, replace=True)


async def review(hall, token, pairs=3, **more):
    options = {"deck": "numbers", "pairs": pairs, "max_attempts": 99, "review": True}
    return await hall.started([token], "wordmatch", options | more)


async def turn(hall, token, code, faces):
    for face in faces.split():
        await hall.move(token, code, flip(hall.state(code).faces.index(face)))


async def progress(hall, token, name="numbers"):
    [deck] = [deck for deck in await hall.progress(token) if deck["name"] == name]
    hardest = [(word["front"], word["lapses"], word["reviews"]) for word in deck["hardest"]]
    return (deck["new"], deck["learning"], deck["known"], deck["due"]), hardest


# One success (eins), one lapse that is then put right (zwei), and a lucky find (drei).
MIXED = "drei three  one two  zwei one  eins one  zwei two"


@pytest.fixture
async def ana(hall):
    [token] = await hall.tokens("ana")
    await upload(hall, token, WORDS)
    return token


async def test_a_success_a_lapse_and_a_lucky_find(hall, ana):
    code = await review(hall, ana)
    with refused("forbidden"):
        await hall.ask(ana, code, {"type": "words"})
    await turn(hall, ana, code, MIXED[:20])
    hall.crash()
    await turn(hall, ana, code, MIXED[20:])
    hall.crash()
    assert await progress(hall, ana) == ((3, 2, 0, 1), [("zwei", 1, 1)])
    words = await hall.ask(ana, code, {"type": "words"})
    assert [(word["front"], word["back"], word["missed_by"]) for word in words] == [
        ("zwei", "two", [0]),
        ("drei", "three", []),
        ("eins", "one", []),
    ]
    for seconds, due in [(61, 1), (600, 2)]:
        hall.clock.wall_offset += seconds
        assert (await progress(hall, ana))[0][3] == due


async def test_a_review_of_a_small_deck_with_synonyms_deals_what_it_can(hall, ana):
    await upload(hall, ana, {"zwei": "two", "zwo": "two", "eins": "one"})
    code = await review(hall, ana, 3)
    await turn(hall, ana, code, "zwei two  eins one")
    assert hall.state(code).over


async def test_a_review_deals_what_is_due_then_what_is_new_and_enters_no_leaderboard(hall, ana):
    await turn(hall, ana, await review(hall, ana), MIXED)

    async def fronts(pairs):
        return set(hall.state(await review(hall, ana, pairs)).faces) & set(WORDS)

    assert await fronts(3) == {"zwei", "drei", "vier"}
    hall.clock.wall_offset += 61
    assert await fronts(2) == {"zwei", "drei"}
    hall.clock.wall_offset += DAY
    assert await fronts(1) == {"zwei"}
    assert await fronts(3) == {"zwei", "eins", "drei"}
    assert await fronts(5) == set(WORDS)
    assert await hall.high_scores("wordmatch") == await hall.rankings("wordmatch") == []
    with refused("invalid", "1 player"):
        await hall.create_table(ana, "wordmatch", {"review": True}, max_seats=2)


async def test_a_review_deals_the_words_just_missed_before_any_that_are_overdue(hall, ana):
    await turn(hall, ana, await review(hall, ana), MIXED)
    hall.clock.wall_offset += DAY
    code = await hall.started([ana], "wordmatch", {"deck": "numbers", "pairs": 5})
    await turn(hall, ana, code, "four five  vier five  vier four  fünf five")
    await hall.match(ana, code)
    assert set(hall.state(await review(hall, ana, 1)).faces) == {"vier", "four"}


async def test_a_word_becomes_known_over_days_and_a_lapse_takes_that_back(hall, ana):
    await upload(hall, ana, {"eins": "one", "zwei": "two"})
    for pause in (700, 3 * DAY, 0):
        assert (await progress(hall, ana))[0][2] == 0
        await turn(hall, ana, await review(hall, ana, 2), "one two  eins one  zwei two")
        hall.clock.wall_offset += pause
    assert await progress(hall, ana) == ((0, 0, 2, 0), [])
    hall.clock.wall_offset -= 9 * DAY  # The host has put the date right.
    await turn(hall, ana, await review(hall, ana, 2), "one two  eins two  eins one  zwei two")
    assert await progress(hall, ana) == ((0, 1, 1, 0), [("eins", 1, 4)])


async def test_in_company_each_learns_from_their_own_turns_and_what_anyone_showed(hall, ana):
    [bo] = await hall.tokens("bo")
    await upload(hall, ana, {"eins": "one", "zwei": "two"})
    code = await hall.started(
        [ana, bo], "wordmatch", {"deck": "numbers", "pairs": 2, "reveal_ms": 0}
    )
    await turn(hall, ana, code, "one two")
    await turn(hall, bo, code, "eins two")
    await turn(hall, ana, code, "zwei two  one eins")
    assert await progress(hall, ana) == ((0, 2, 0, 0), [])
    assert await progress(hall, bo) == ((1, 1, 0, 1), [("eins", 1, 1)])


@pytest.mark.parametrize(
    ("edited", "name", "word"),
    [
        ({"null": "zero", "ZWEI": "Two"}, "numbers", "ZWEI"),
        ({"null": "zero", "zwei": "2"}, "numbers", "zwei"),
        ({"null": "zero", "zwo": "two"}, "numbers", "zwo"),
        ({"null": "zero", "zwei": "two"}, "renamed", "zwei"),
    ],
)
async def test_a_schedule_survives_an_edit(hall, ana, edited, name, word):
    await turn(hall, ana, await review(hall, ana), MIXED)
    await hall.remove_deck(ana, "numbers")
    await upload(hall, ana, edited, name)
    assert await progress(hall, ana, name) == ((1, 1, 0, 1), [(word, 1, 1)])
    faces = f"{edited[word]} zero  {word} {edited[word]}  null zero"
    await turn(hall, ana, await review(hall, ana, 2, deck=name), faces)
    assert await progress(hall, ana, name) == ((0, 2, 0, 0), [(word, 1, 2)])


async def test_a_card_that_only_shares_a_face_has_a_schedule_of_its_own(hall, ana):
    await turn(hall, ana, await review(hall, ana), MIXED)
    await upload(hall, ana, WORDS | {"zwo": "two"})
    await upload(hall, ana, {"dos": "two"}, "números")
    assert await progress(hall, ana) == ((4, 2, 0, 1), [("zwei", 1, 1)])
    assert await progress(hall, ana, "números") == ((1, 0, 0, 0), [])


async def test_the_hall_says_how_large_a_game_each_choice_allows(hall, ana):
    await upload(hall, ana, {"Ufer": "bank", "Bank": "bench", "Küste": "Ufer", "Taxi": "taxi"})
    (hall.folder / "pictures").mkdir()
    (hall.folder / "pictures/three.toml").write_text('pictures = ["a", "b", "c", "a"]')
    options = {game["id"]: game["options"] for game in (await hall.info(ana))["games"]}
    assert options["wordmatch"]["deck"]["caps"] == {"numbers": {"pairs": 2}}
    assert options["pairs"]["pictures"]["caps"] == {"three": {"pairs": 3}}
    [deck] = [one for one in await hall.progress(ana) if one["mine"]]
    assert (deck["cards"], deck["most_pairs"]) == (4, 2)
    await hall.started([ana], "wordmatch", {"deck": "numbers", "pairs": 2})

    [kept] = hall.folder.glob("decks/shared/*/numbers.csv")
    kept.with_name("found.csv").write_bytes(
        kept.read_bytes() + b'"x","y"\r\n'
    )  # As after a restart.
    assert [one["most_pairs"] for one in await hall.progress(ana) if one["mine"]] == [3, 2]
