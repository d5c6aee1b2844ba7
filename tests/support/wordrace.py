"""Word Race for a test: a deck of its own, and players who know it or guess."""

from gamenight.engine import Context
from gamenight.engine.match import Match, plain
from gamenight.engine.options import with_defaults
from gamenight.flashcards.export import as_csv
from gamenight.flashcards.model import Flashcard
from gamenight.flashcards.study import decks_in
from gamenight.games.wordrace.game import WordRace


def reply(question, text):
    return {"type": "answer", "question": question["number"], "text": text}


def meanings(cards):
    """What a player who knows these pairs answers to each face."""
    return {**{back: front for front, back in cards}, **dict(cards)}


def shipped(folder, name="german"):
    return [(card.front, card.back) for card in decks_in(folder)[name].cards]


def dealt(folder, rng, deck=None, seats=1, languages=("", ""), **given):
    """A match with no hall, and what was prepared for it. With no deck it is on `german`."""
    if deck:
        (folder / "own.csv").write_bytes(as_csv([Flashcard(*card) for card in deck], languages))
        given["deck"] = "own"
    game, context = WordRace(), Context(folder)
    options = game.settle(with_defaults(game.options(context), given))
    prepared = plain(game.prepare(options, context, rng))
    return Match.deal(game, seats, options, prepared, rng), prepared


async def answer(hall, token, code, known, times=1, wrongly=()):
    """In a `LocalHall`. A face in `wrongly` is missed. It stops early if there is no question."""
    for _ in range(times):
        if question := (await hall.poll(token, code))["view"]["question"]:
            prompt = question["prompt"]
            await hall.move(
                token, code, reply(question, "?" if prompt in wrongly else known[prompt])
            )
    return (await hall.poll(token, code))["view"]


def a_tie_that_mistakes_decide(winner, other):
    """At a real hall. Neither masters a word. It returns the table's code."""
    code = winner.create_table("wordrace", min_seats=2).id
    other.sit(code), other.ready(code), winner.ready(code)
    other.move(code, reply({"number": 1}, ""))
    other.move(code, {"type": "stop"}), winner.move(code, {"type": "stop"})
    return code
