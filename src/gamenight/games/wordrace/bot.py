"""A pupil who knows some of the words, learns the others from corrections, and types slowly."""

from random import Random
from typing import Any, NamedTuple

from gamenight.engine import Bot, Level, Plan
from gamenight.games.wordrace.model import SIDES, Deal


class _Skill(NamedTuple):
    """How much a bot of one level knows, and how quick it is."""

    knows: float
    """The share of the words that it knows at the start."""
    learns: float
    """Its chance of knowing a word once it has answered it."""
    thinks_ms: int
    letter_ms: int


_SKILLS: dict[Level, _Skill] = {
    "easy": _Skill(0.4, 0.6, 4500, 450),
    "medium": _Skill(0.7, 0.75, 3000, 300),
    "hard": _Skill(0.92, 0.9, 1700, 180),
}
_SPREAD = 0.25  # Of the logarithm.
_MOST_LETTERS = 30


class RaceBot(Bot):
    """Plays one seat of Word Race, from the list that anyone may look at beforehand."""

    def __init__(self, level: Level, deal: Deal, rng: Random) -> None:
        self._skill, self._rng = _SKILLS[level], rng
        self._words = [[face.text for face in word.faces] for word in deal.words]
        self._known = [word for word in self._words if rng.random() < self._skill.knows]
        self._plan, self._number = Plan({}, 0), 0

    def plan(self, view: dict[str, Any], expected: bool, now: int) -> Plan | None:
        if expected and self.only_bots_expected:  # Nobody should have to wait for a bot.
            return Plan({"type": "stop"}, now)
        question = view["question"]
        if question and question["number"] != self._number:
            self._plan, self._number = self._answer(question, now), question["number"]
        return self._plan if question else None

    def _answer(self, question: dict[str, Any], now: int) -> Plan:
        rng, skill, choices = self._rng, self._skill, question["choices"]
        shown = SIDES.index(question["side"])
        word = next(
            one
            for one in self._words
            if one[shown] == question["prompt"] and (not choices or one[1 - shown] in choices)
        )
        text = word[1 - shown]
        if word not in self._known:
            text = rng.choice(choices) if choices else ""
            if rng.random() < skill.learns:
                self._known.append(word)
        pause = skill.thinks_ms + (0 if choices else skill.letter_ms * len(text[:_MOST_LETTERS]))
        action = {"type": "answer", "question": question["number"], "text": text}
        return Plan(action, now + int(pause * rng.lognormvariate(0, _SPREAD)))
