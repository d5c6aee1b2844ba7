"""Classes for a test: their pupils signed in, a deck, and Word Race played by what each knows."""

from gamenight.flashcards.export import as_csv
from gamenight.flashcards.model import Flashcard
from tests.support.wordrace import meanings, reply

ANIMALS = [
    ("der Hund", "dog"),
    ("die Katze", "cat"),
    ("das Pferd", "horse"),
    ("der Vogel", "bird"),
    ("die Maus", "mouse"),
    ("der Fisch", "fish"),
]


def add_deck(folder, name="animals", cards=ANIMALS):
    """As the host's own, in a hall's data folder."""
    (folder / "decks").mkdir(exist_ok=True)
    (folder / "decks" / f"{name}.csv").write_bytes(as_csv([Flashcard(*card) for card in cards]))


async def codes_of(hall, class_name, *names, **more):
    """In a `LocalHall`: adds them, and gives the codes by the names that they got."""
    added = await hall.host("add_pupils", class_name=class_name, pasted="\n".join(names), **more)
    return {one["name"]: one["code"] for one in added["pupils"]}


async def pupils(hall, class_name, *names):
    """Adds them, and gives their tokens."""
    codes = await codes_of(hall, class_name, *names)
    return [(await hall.join(name, code))["token"] for name, code in codes.items()]


async def race(hall, token, wrong=None, deck="animals", pairs=ANIMALS, **options):
    """A game alone, which gives each answer that was made as (front, whether it was right).

    `wrong` has what they type, the first time that they are asked a front. They learn from that.
    """
    wrong, known, given = dict(wrong or {}), meanings(pairs), []
    options = {"words": len(pairs), "answer": "type", "direction": "front"} | options
    code = await hall.started([token], "wordrace", {"deck": deck, "seconds": 0} | options)
    while (update := await hall.poll(token, code))["table"]["status"] == "playing":
        if question := update["view"]["question"]:
            prompt = question["prompt"]
            given.append((prompt, prompt not in wrong))
            await hall.move(token, code, reply(question, wrong.pop(prompt, known[prompt])))
        else:
            await hall.clock.advance(3)
    return given
