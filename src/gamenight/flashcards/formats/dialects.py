"""Finds what splits a text: the mark that does so most evenly, and is least like punctuation."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice, permutations
from typing import NamedTuple

from gamenight.flashcards.formats.splitting import (
    COLUMN_MARKS,
    Dialect,
    name_of,
    rows_of,
    twins_of,
    with_punctuation_rejoined,
)
from gamenight.flashcards.headers import find_header, is_header
from gamenight.flashcards.markup import filled_in
from gamenight.flashcards.model import Choices, DeckError, Row

_SAMPLE_LETTERS, _SAMPLE_ROWS = 60_000, 300
# With equal fit the earlier wins: commas are the likeliest to be part of a face.
_USUAL_MARKS = ("\t", ";", "|", ",", " - ", " = ", " – ", " — ", ":", "=", "：", "＝")
# As often as not these are punctuation, so they are tried only if no other mark is sure.
_WEAK_MARKS = ("–", "—", "，", "；", "- ", "  ", "\u3000")
# Quizlet lets its users choose any text as a separator. What they choose is a run of symbols.
_SYMBOLS = re.compile(r"([^\w\s\"'().,?!\[\]{}])\1+|[-=]+>|<[-=]*>|(?<= )[/~→•](?= )|[~→^]")
_EVEN, _BY_CHANCE, _AS_GOOD = 0.9, 0.15, 0.02


class _Trial(NamedTuple):
    """How well one dialect splits a sample of the text."""

    score: float
    evenness: float
    cards: list[tuple[str, ...]]
    dialect: Dialect


def dialect_of(text: str, choices: Choices, named_csv: bool = False) -> Dialect:
    separator, card_separator = choices.separator, choices.card_separator
    sample = text[:_SAMPLE_LETTERS]
    if not separator and _is_of_clozes(sample):
        return Dialect("\t", card_separator or "\n")
    sample = filled_in(sample)
    odd = Counter(found[0] for found in _SYMBOLS.finditer(sample))
    marks = _in_use([*_USUAL_MARKS, *dict(odd.most_common(4))], sample)
    separators = [separator] if separator else marks
    if separator and card_separator:
        return Dialect(separator, card_separator)
    trials = [_trial(sample, Dialect(mark, card_separator or "\n")) for mark in separators]
    if not separator and all(trial.score < 1 + _AS_GOOD for trial in trials):
        trials += _with_weak_mark(sample, card_separator or "\n", trials)
    trials.sort(key=lambda trial: -trial.score)
    best = trials[0] if trials else None
    if not card_separator and (better := _with_card_separator(sample, separators, marks, best)):
        return better.dialect
    if best is None or not (best.cards or separator):
        raise DeckError(
            "invalid",
            "no line has two columns; if something unusual splits them, name it with --separator",
            "deck_no_separator",
        )
    by_chance = best.evenness < _BY_CHANCE and best.dialect.separator != "\t"
    if by_chance and not (separator or choices.guess):
        raise DeckError(
            "invalid",
            f"only a few lines are {best.dialect.described.text}; name what parts the faces with "
            "--separator, and the cards with --card-separator",
            "deck_separator_rare",
            separator=best.dialect.separator,
        )
    return _settled(trials, sample, named_csv, choices.guess)


def _in_use(marks: Iterable[str], sample: str) -> list[str]:
    """Less any whose twin is on many more lines, since that stands in for it."""
    lines = sample.split("\n", _SAMPLE_ROWS)[:_SAMPLE_ROWS]
    loose = ("–", "—", "- ", " -")  # These are found in their spaced twins too.

    def uses(mark: str) -> int:
        return sum(mark in line.strip() for line in lines)

    return [
        mark
        for mark in dict.fromkeys(marks)
        if mark in sample
        and all(3 * uses(mark) >= 2 * uses(it) for it in twins_of(mark) if it not in loose)
    ]


def _with_weak_mark(sample: str, end: str, trials: list[_Trial]) -> list[_Trial]:
    """The first that splits most lines, unless a twin of it does already."""
    tried = {twin for it in trials if it.evenness > 0.5 for twin in twins_of(it.dialect.separator)}
    marks = (mark for mark in _in_use(_WEAK_MARKS, sample) if mark not in tried)
    weak = (_trial(sample, Dialect(mark, end)) for mark in marks)
    return list(islice((trial for trial in weak if trial.evenness > 0.5), 1))


def _settled(trials: list[_Trial], sample: str, named_csv: bool, guess: bool) -> Dialect:
    """The best, unless another is as good. `5 - 3,2` is a sum and its answer, or has a decimal."""
    best, *others = trials
    rivals = [trial for trial in others if best.score - trial.score < _AS_GOOD]
    is_contested = any(it.dialect.separator not in COLUMN_MARKS for it in (best, *rivals))
    for trial in trials if is_contested else ():
        mark = trial.dialect.separator
        if mark in COLUMN_MARKS and trial.evenness >= max(_EVEN, best.evenness):
            tight = len(re.findall(rf"(?m)^.*{re.escape(mark)}\S", sample)) >= len(trial.cards)
            ends_question = f"?{mark}" in sample  # No face goes on like `?,2`.
            if tight and (named_csv or ends_question):
                return trial.dialect
            if (tight or named_csv) and trial is not best:
                rivals.append(trial)
    for rival in [] if guess else rivals:
        if rival.cards != best.cards:
            marks = [best.dialect.separator, rival.dialect.separator]
            names = " or by ".join(map(name_of, marks))
            raise DeckError(
                "invalid",
                f"its lines could be split by {names}; choose with --separator",
                "deck_separator_ambiguous",
                separators=marks,
            )
    return best.dialect


def _is_of_clozes(sample: str) -> bool:
    """A cloze needs no second column, so the marks in its sentence may all be punctuation."""
    lines = [line for line in sample.split("\n")[:_SAMPLE_ROWS] if line.strip()]
    clozes = [line for line in lines if filled_in(line) != line]
    tight = re.compile(r"[,;|](?:\S|$)|\|")
    split = sum("\t" not in line and bool(tight.search(filled_in(line))) for line in clozes)
    return 2 * len(clozes) > len(lines) and 2 * split <= len(clozes)


def _trial(sample: str, dialect: Dialect) -> _Trial:
    mark = dialect.separator
    rows = list(islice(with_punctuation_rejoined(rows_of(sample, dialect), dialect), _SAMPLE_ROWS))
    if mark not in COLUMN_MARKS and mark != "\n":
        wide = dialect._replace(columns=True)
        columns = list(islice(rows_of(sample, wide), _SAMPLE_ROWS))
        if (
            len(columns) > 2
            and all(len(cells) > 2 for _, cells in columns if isinstance(cells, list))
            and find_header(columns)
        ):
            rows, dialect = columns, wide
    filled = [
        [cell.strip() for cell in cells]
        for _, cells in rows
        if isinstance(cells, list) and sum(bool(cell.strip()) for cell in cells) > 1
    ]
    if not filled:
        return _Trial(0, 0, [], dialect)
    [(_, even)] = Counter(map(len, filled)).most_common(1)
    evenness = (0.8 * len(filled) + 0.2 * even) / len(rows)
    score = evenness * (1.5 if find_header(rows) else 1) + _strength(sample, mark) + _quoting(rows)
    return _Trial(score, evenness, [tuple(cells) for cells in filled], dialect)


def _strength(sample: str, mark: str) -> float:
    """How unlike punctuation the mark is, as this text uses it."""
    if mark == "\t":
        return 0.45
    if mark in _WEAK_MARKS:
        return 0
    if len(mark) > 1:
        return 0.2 + 0.04 * (len(mark.strip()) > 1)
    lines = [line for line in sample.split("\n", _SAMPLE_ROWS)[:_SAMPLE_ROWS] if mark in line]
    # A space after it, or digits on both sides, make it punctuation. A space before it undoes that.
    tight = re.compile(rf" {re.escape(mark)}|(?<!\d){re.escape(mark)}\S|{re.escape(mark)}[^\s\d]")
    share = sum(bool(tight.search(line)) for line in lines) / max(1, len(lines))
    return share * (0.2 if mark in COLUMN_MARKS else 0.1) + 0.03 * (mark == ":")


def _quoting(rows: list[Row]) -> float:
    """The wrong mark leaves quotation marks lying in cells."""
    stray = sum(
        not isinstance(cells, list) or any(c.count('"') % 2 for c in cells) for _, cells in rows
    )
    return -0.3 * stray / len(rows)


def _with_card_separator(
    sample: str, separators: list[str], marks: list[str], by_lines: _Trial | None
) -> _Trial | None:
    """Quizlet can put all the cards on one line, or let each run over several."""
    fitting = by_lines.cards if by_lines and by_lines.evenness >= _EVEN else []
    if len(fitting) > 1 and len(fitting[0]) == 2 and is_header(fitting[0]):
        return None  # A header on a line of its own shows that lines are rows.
    lines = [line.rstrip() for line in sample.split("\n") if line.strip()]
    pairs = []
    if not by_lines or by_lines.evenness < _EVEN:
        pairs += [(mark, "\n\n") for mark in [*separators, *["\n"] * (separators is marks)]]
    for mark, end in permutations(dict.fromkeys([*separators, *marks]), 2):
        ends_lines = len(lines) > 2 and all(line.endswith(end) for line in lines[:-1])
        crowded = sample.count(end) >= 2 * len(lines) - 1 or (
            by_lines and by_lines.evenness < _EVEN
        )
        if mark in separators and mark not in end and end not in mark and (ends_lines or crowded):
            pairs.append((mark, end))
    found = []
    for mark, end in pairs:
        records = [record for record in sample.split(end)[:_SAMPLE_ROWS] if record.strip()]
        once = re.compile(rf"{re.escape(mark)}(?! )" if mark in ",;" else re.escape(mark))
        split = sum(len(once.findall(record.strip("\n"))) == 1 for record in records)
        several = len(records) > 1 + (end != "\n\n" and len(lines) > 1)
        # On one line, a face may hold the mark that ends cards. The two marks still take turns.
        inner = sample.split(mark)[1:-1] if len(lines) == 1 else []
        take_turns = len(inner) > 1 and all(end in piece for piece in inner)
        if several and (split >= _EVEN * len(records) or take_turns):
            found.append(_trial(sample, Dialect(mark, end)))
    best = max(found, key=lambda trial: trial.score, default=None)
    # A line above a card is likelier a heading than part of its front, and is reported if skipped.
    if best and best.dialect.card_separator == "\n\n" and any("\n" in it[0] for it in best.cards):
        return None
    return best
