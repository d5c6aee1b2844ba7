"""What a class's answers to one deck add up to. A worker does it. docs/classes.md has the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from statistics import median
from typing import NamedTuple

from msgspec import Struct

from gamenight.flashcards.deck import Key
from gamenight.flashcards.model import face_key, tidy_face
from gamenight.hall.classes.answers import Trail, meaning_of, trails_of, wrong_answers
from gamenight.hall.classes.span import Span, monday_of
from gamenight.store.snapshot import Snapshot

NOT_ASKED, MISSED, SHAKY, SURE = "-", "x", "~", "+"
HARDEST = 10

_ANSWERS_JUDGED = 4
_WRONG_ANSWERS_SHOWN = 3
_BENEFIT_OF_DOUBT = 3
"""Right answers that each word is credited with, so that one slip does not make it the hardest."""
_FEWEST_ANSWERS, _LEAST_SHARE, _GAP_TO_MEDIAN = 6, 0.6, 0.15


class Question(NamedTuple):
    """What is to be reported on."""

    class_name: str
    deck: str
    pupils: dict[int, str]
    """Their names, in order."""
    cards: list[tuple[Key, int, str, str]]
    """Each once, with its number in the deck and its faces."""
    span: Span
    limit: int | None = None
    explained: int = HARDEST
    """How many of the hardest words have their wrong answers looked up."""


class Week(Struct, gc=False):
    """The answers of a week that has some."""

    monday: str
    answers: int = 0
    right: int = 0


class WrongAnswer(Struct, gc=False):
    """An empty one is "I don't know"."""

    given: str
    times: int


class WordRow(Struct, gc=False):
    """One card, over the whole class."""

    front: str
    back: str
    answers: int
    right: int
    number: int
    """In the deck, as the option `cards` takes it."""
    wrong: list[WrongAnswer] = []
    """The commonest, for the hardest words."""


class PupilRow(Struct):
    """One pupil, over the whole deck."""

    name: str
    answers: int
    right: int
    levels: dict[str, int]
    """How many of the deck's cards have each mark."""
    weeks: list[Week]
    marks: str = ""
    """One for each of the report's words: - is not asked, x missed, ~ shaky and + sure."""
    needs_help: bool = False


class Report(Struct):
    """Pupils and words are each weakest first, and those with no answers are last."""

    class_name: str
    deck: str
    cards: int
    pupils: list[PupilRow]
    words: list[WordRow]
    hardest: list[WordRow]
    weeks: list[Week]


def report(stored: Snapshot, question: Question) -> Report:
    words = {key: WordRow(front, back, 0, 0, number) for key, number, front, back in question.cards}
    pupils: list[tuple[PupilRow, dict[Key, str]]] = []
    by_word: defaultdict[Key, list[Trail]] = defaultdict(list)
    of_class: Counter[str] = Counter()
    for player, name in question.pupils.items():
        found = trails_of(stored, player, question.span)
        trails = {key: trail for key, trail in found.items() if key in words}
        letters = Counter("".join(trails.values()))
        outcomes = {ord(one): "01"[meaning_of(one)[1]] for one in letters}
        marks = {}
        for key, trail in trails.items():
            by_word[key].append(rights := trail.translate(outcomes))
            marks[key] = _mark(rights[-_ANSWERS_JUDGED:])
        of_class += letters
        pupils.append((_pupil(name, letters, marks, len(words)), marks))
    for key, pieces in by_word.items():
        rights = "".join(pieces)
        words[key].answers, words[key].right = len(rights), rights.count("1")

    missed = [key for key, word in words.items() if word.right < word.answers]
    missed.sort(key=lambda key: _ease(words[key]))
    for key in missed[: question.explained]:
        words[key].wrong = _commonest(wrong_answers(stored, question.pupils, key, question.span))
    order = sorted(words, key=lambda key: _weakest_first(words[key]))[: question.limit]
    for row, marks in pupils:
        row.marks = "".join([marks.get(key, NOT_ASKED) for key in order])
    rows = sorted((row for row, _ in pupils), key=_weakest_first)
    _find_who_needs_help(rows)
    return Report(
        question.class_name,
        question.deck,
        len(words),
        rows,
        [words[key] for key in order],
        [words[key] for key in missed[:HARDEST]],
        weeks_of(of_class),
    )


def weeks_of(letters: Counter[str]) -> list[Week]:
    weeks: dict[int, Week] = {}
    for letter, times in sorted(letters.items()):
        number, is_right = meaning_of(letter)
        week = weeks.get(number) or weeks.setdefault(number, Week(monday_of(number)))
        week.answers += times
        week.right += times * is_right
    return list(weeks.values())


def _pupil(name: str, letters: Counter[str], marks: dict[Key, str], cards: int) -> PupilRow:
    weeks, counts = weeks_of(letters), Counter(marks.values())
    levels = {mark: counts[mark] for mark in (SURE, SHAKY, MISSED)}
    levels[NOT_ASKED] = cards - len(marks)
    return PupilRow(name, letters.total(), sum(week.right for week in weeks), levels, weeks)


@cache
def _mark(latest: str) -> str:
    """Of a 0 or 1 for each answer. One right answer may be a guess, or an echo of a correction."""
    if latest[-1] == "0" or latest.count("1") < latest.count("0"):
        return MISSED
    return SHAKY if "0" in latest or len(latest) == 1 else SURE


def _weakest_first(row: PupilRow | WordRow) -> tuple[float, int]:
    return (row.right / row.answers if row.answers else 2, row.right - row.answers)


def _ease(word: WordRow) -> float:
    return (word.right + _BENEFIT_OF_DOUBT) / (word.answers + _BENEFIT_OF_DOUBT)


def _commonest(given: Counter[str]) -> list[WrongAnswer]:
    """Whatever their capitals, each under its commonest spelling."""
    found: dict[str, WrongAnswer] = {}
    for text, times in given.most_common():
        text = tidy_face(text)
        found.setdefault(face_key(text), WrongAnswer(text, 0)).times += times
    return sorted(found.values(), key=lambda one: (-one.times, one.given))[:_WRONG_ANSWERS_SHOWN]


def _find_who_needs_help(pupils: Iterable[PupilRow]) -> None:
    judged = [(one, one.right / one.answers) for one in pupils if one.answers >= _FEWEST_ANSWERS]
    usual = median(share for _, share in judged) if judged else 0
    for pupil, share in judged:
        pupil.needs_help = share < max(_LEAST_SHARE, usual - _GAP_TO_MEDIAN)
