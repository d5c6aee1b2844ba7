"""Word Race, as a player in a terminal meets it."""

import re

from gamenight.client import connect
from tests.support.tui import signed_in
from tests.support.wordrace import a_tie_that_mistakes_decide, meanings, reply

CARDS = [("der Bär", "bear"), ("[b]die Taxe", "tax"), ("das Meer", "sea"), ("der Text", "text")]
KNOWN = meanings(CARDS)


async def asked(user, code, number):
    def question():
        return user.me.poll(code).view["question"] or {"number": 0}

    await user.until(lambda: question()["number"] == number)
    await user.until(lambda: re.search(rf"│ +{re.escape(question()['prompt'])} +│", user.screen()))
    return question()


async def test_looking_racing_being_corrected_and_practising(visit, process, monkeypatch):
    monkeypatch.setattr("gamenight.games.wordrace.screen._DOUBLE_KEY_SECONDS", 600)
    ben = signed_in(process, "ben")
    ben.upload_deck("things", CARDS)
    options = {"deck": "things", "cards": "1-2", "correction_ms": 1000}
    code = ben.create_table("wordrace", options, min_seats=2).id
    ben.ready(code)
    async with visit("ana", code) as ana:
        await ana.until(lambda: re.search(r"der Bär  bear .*\[b\]die Taxe  tax", ana.screen()))
        await ana.press("r")
        missed = await asked(ana, code, 1)
        right = KNOWN[missed["prompt"]]
        await ana.click(next(it for it in missed["choices"] if it in ("sea", "text")))
        await ana.sees(f"✓ {right}")
        await ana.press("t", "x")  # The end of a word is no command.
        for number in range(2, 6):
            question = await asked(ana, code, number)
            right = KNOWN[question["prompt"]]
            if question["choices"]:
                await ana.press(str(1 + question["choices"].index(right)))
            elif right == "der Bär":
                await ana.press("enter", "b")  # The last answer's Enter, pressed twice.
                await ana.click(" ä ")
                await ana.press("r", "x", "backspace", "enter")
            else:
                await ana.press(*"taxe", "enter")
        await ana.until(lambda: re.search(r"ana \(you\) +█+ +2/2 ✓", ana.screen()))
        await ana.sees("while the others finish")
        ben.move(code, reply(ben.poll(code).view["question"], "no"))
        ben.move(code, {"type": "stop"})
        await ana.sees("You win")
        await ana.until(
            lambda: re.search(rf"missed 1× +{re.escape(missed['prompt'])}", ana.screen())
        )
        await ana.click("Practise this word")
        await ana.sees("1 word · Mixed")
        [practice] = ana.me.my_games(active=True)
        assert practice.options["review"]
        assert (await asked(ana, practice.id, 1))["prompt"] == missed["prompt"]
        await ana.press("tab", "q", "q")
        await ana.sees("ana mastered 0 of 1 word.")


async def test_a_review_is_word_race_unless_the_other_game_is_chosen(visit):
    async with visit("ana") as ana:
        await ana.press("d")
        await ana.sees("German")
        await ana.press("enter")
        await ana.sees("Word Race · German")
        await ana.sees("1-4 choose")


async def test_a_game_alone_waits_while_the_words_are_looked_at(visit):
    async with visit("ana") as ana:
        await ana.press("d")
        await ana.sees("German")
        await ana.press("p")
        await ana.sees("Look first")
        await ana.press("enter")
        await ana.sees("Waiting for you to be ready")
        [table] = ana.me.my_games()
        for word in ana.me.ask(table.id, {"type": "words"}):
            await ana.sees(f"{word['front']}  {word['back']}")


async def test_the_result_says_what_parted_equal_scores(visit, process):
    async with visit("ana") as ana:
        ana.app.open_table(a_tie_that_mistakes_decide(ana.me, connect(process.address).join("ben")))
        await ana.until(lambda: re.search(r"2nd +ben +0 +mistakes 1", ana.screen()))
