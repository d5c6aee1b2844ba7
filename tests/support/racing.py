"""Scripted players of Word Race, and a race between them in the table's time."""

from gamenight.engine import Bot, Plan
from gamenight.games.wordrace.game import WordRace
from tests.support.wordrace import dealt, meanings, reply


class Scripted(Bot):
    def __init__(self, choose):
        self._choose, self._number, self._plan = choose, 0, None

    def plan(self, view, expected, now):
        question = view["question"]
        if question and question["number"] != self._number:
            text, ms = self._choose(question, view["last"])
            self._number, self._plan = question["number"], Plan(reply(question, text), now + ms)
        return question and self._plan


def guesser(prepared, rng):
    """Taps any choice, or sends nothing, in a tenth of a second, and reads nothing."""
    return Scripted(lambda question, last: (rng.choice(question["choices"] or [""]), 100))


def pupil(knows):
    """Takes 4 s to choose and 7 s to type, and learns from two corrections in three."""

    def make(prepared, rng):
        words = [[face["text"] for face in word["faces"]] for word in prepared["words"]]
        known = meanings([word for word in words if rng.random() < knows])

        def choose(question, last):
            if last and (last["right"] or rng.random() < 2 / 3):
                known.update(meanings([(last["prompt"], last["answer"])]))
            choices = question["choices"]
            return known.get(
                question["prompt"], rng.choice(choices or [""])
            ), 4000 if choices else 7000

        return Scripted(choose)

    return make


def bot(level):
    return lambda prepared, rng: WordRace().bot(0, level, {}, prepared, rng)


def race(folder, rng, players, **options):
    match, prepared = dealt(folder, rng, seats=len(players), **options)
    seats, now = [make(prepared, rng) for make in players], 0
    while not match.outcome:
        plans = [one.plan(match.view(n), n in match.waiting_on, now) for n, one in enumerate(seats)]
        due = [(plan.at, seat) for seat, plan in enumerate(plans) if plan]
        now, seat = min([*due, (match.deadline, -1)] if match.deadline else due)
        if seat < 0:
            match.fire_timer(now, rng)
        else:
            match.play(seat, plans[seat].action, now, rng)
    return match
