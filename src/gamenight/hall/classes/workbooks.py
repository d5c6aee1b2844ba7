"""A report, and all of a class's figures, as Excel workbooks. A worker writes them."""

import io
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime

from gamenight.engine import Refusal
from gamenight.flashcards.decks import decks_in
from gamenight.flashcards.model import Flashcard, tidy_face
from gamenight.hall.classes.answers import totals_of, trails_of
from gamenight.hall.classes.records import AssignmentRecord
from gamenight.hall.classes.report import (
    MISSED,
    NOT_ASKED,
    SHAKY,
    SURE,
    PupilRow,
    Question,
    Week,
    WordRow,
    report,
    weeks_of,
)
from gamenight.hall.classes.span import Span
from gamenight.hall.rankings.store import scores_in
from gamenight.store.snapshot import Snapshot

Cell = str | float | date | None
Titles = Mapping[str, str]
"""The translation of each English word that a workbook has of its own."""

_LEVELS = {SURE: "Sure", SHAKY: "Shaky", MISSED: "Missed", NOT_ASKED: "Not asked yet"}
_COUNTS = ("Answers", "Right", "Share right")
_LONGEST_SHEET_NAME, _WIDEST = 31, 40


class _Book:
    """Every text is stored as text, so no spreadsheet calculates it or takes it for a date."""

    def __init__(self, titles: Titles) -> None:
        from openpyxl import Workbook

        self._book, self._titles = Workbook(write_only=True), titles

    def said(self, *english: str) -> list[str]:
        return [self._titles.get(one, one) for one in english]

    def sheet(self, title: str, heading: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
        from openpyxl.cell import WriteOnlyCell
        from openpyxl.utils import get_column_letter

        name = "".join(it for it in tidy_face(self.said(title)[0]) if it not in "[]:*?/\\'")
        sheet, table = self._book.create_sheet(name[:_LONGEST_SHEET_NAME]), [heading, *rows]
        sheet.freeze_panes = "A2"
        for column in range(len(heading)):
            longest = max(len(str(row[column] or "")) for row in table[:200])
            sheet.column_dimensions[get_column_letter(column + 1)].width = min(longest + 3, _WIDEST)
        shares = [at for at, one in enumerate(heading) if [one] == self.said("Share right")]

        def cell(value: Cell, column: int) -> object:
            if isinstance(value, str):
                made = WriteOnlyCell(sheet, tidy_face(value))
                made.data_type, made.number_format = "s", "@"
            elif column in shares:
                made = WriteOnlyCell(sheet, value)
                made.number_format = "0%"
            else:
                return value
            return made

        for row in table:
            sheet.append([cell(value, column) for column, value in enumerate(row)])

    def in_base64(self) -> str:
        self._book.save(file := io.BytesIO())
        return b64encode(file.getvalue()).decode()


def report_workbook(stored: Snapshot, question: Question, titles: Titles) -> str:
    found, book = report(stored, question._replace(explained=len(question.cards))), _Book(titles)
    levels = dict(zip(_LEVELS, book.said(*_LEVELS.values()), strict=True))
    [yes, no_idea] = book.said("Yes", "I don't know")
    book.sheet(
        "Pupils",
        book.said("Name", *_COUNTS, *_LEVELS.values(), "Needs help"),
        (
            [it.name, *_counts(it), *map(it.levels.get, _LEVELS), yes if it.needs_help else None]
            for it in found.pupils
        ),
    )
    book.sheet(
        "Words",
        book.said("Front", "Back", *_COUNTS, "Wrong answers"),
        ([it.front, it.back, *_counts(it), _wrong(it, no_idea)] for it in found.words),
    )
    book.sheet(
        "Grid",
        [*book.said("Front", "Back"), *(pupil.name for pupil in found.pupils)],
        (
            [word.front, word.back, *(levels[pupil.marks[at]] for pupil in found.pupils)]
            for at, word in enumerate(found.words)
            if word.answers
        ),
    )
    _add_weeks(book, ((pupil.name, pupil.weeks) for pupil in found.pupils))
    return book.in_base64()


def class_workbook(
    stored: Snapshot, pupils: dict[int, str], assigned: Sequence[AssignmentRecord], titles: Titles
) -> str:
    book, decks = _Book(titles), decks_in(stored.folder)
    weeks = [
        (name, weeks_of(Counter("".join(trails_of(stored, player, Span()).values()))))
        for player, name in pupils.items()
    ]
    book.sheet(
        "Pupils",
        book.said("Name", *_COUNTS),
        ([name, *_counts(*own)] for name, own in weeks),
    )
    words: list[list[Cell]] = []
    for player, name in pupils.items():
        for deck, front, back, answers, right, last in totals_of(stored, player):
            card = Flashcard(front, back)  # In small letters, if no deck has it any longer.
            with suppress(KeyError, Refusal):
                card = decks[deck].by_key[front, back]
            counts = answers, right, right / answers
            words.append([name, deck, card.front, card.back, *counts, date.fromtimestamp(last)])
    book.sheet("Words", book.said("Name", "Deck", "Front", "Back", *_COUNTS, "Date"), words)
    _add_weeks(book, weeks)
    [yes] = book.said("Yes")
    book.sheet(
        "Scores",
        book.said("Name", "Date", "Game", "Score", "Won"),
        (
            [name, datetime.fromtimestamp(it.finished), it.game, it.score, yes if it.won else None]
            for player, name in pupils.items()
            for it in scores_in(stored, player)
        ),
    )
    book.sheet(
        "Assignments",
        book.said("Deck", "Due"),
        ([it.deck, date.fromisoformat(it.due) if it.due else None] for it in assigned),
    )
    return book.in_base64()


def _add_weeks(book: _Book, pupils: Iterable[tuple[str, list[Week]]]) -> None:
    book.sheet(
        "Weeks",
        book.said("Name", "Week", *_COUNTS),
        (
            [name, date.fromisoformat(week.monday), *_counts(week)]
            for name, weeks in pupils
            for week in weeks
        ),
    )


def _counts(*rows: PupilRow | WordRow | Week) -> list[Cell]:
    answers, right = sum(it.answers for it in rows), sum(it.right for it in rows)
    return [answers, right, right / answers if answers else None]


def _wrong(word: WordRow, no_idea: str) -> Cell:
    return "; ".join(f"{one.given or no_idea} ({one.times})" for one in word.wrong) or None
