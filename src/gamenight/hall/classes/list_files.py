"""Splits a class list into rows, as a school's system saves it or a teacher types it."""

import csv
import io
import re
from zipfile import ZipFile

from gamenight.engine import Refusal
from gamenight.files import decode_text
from gamenight.flashcards.formats.xlsx import WORKBOOK, read_sheets
from gamenight.flashcards.formulas import from_text_cell
from gamenight.flashcards.model import DeckError, tidy_face
from gamenight.hall.classes.class_list import (
    Choices,
    ClassList,
    Row,
    class_full,
    has_letters,
    heading_in,
    is_a_name,
    people_in,
    without_titles,
)
from gamenight.names import name_key, without_controls

_MOST_LINES = 5000
_LIST_MARK = re.compile(r"^(?:\d{1,3} ?[.):-] *|\d{1,3} +(?=\D\D)|[-*•◦▪·–] *)(?=[^\W\d])")
_REMARK = re.compile(r" (?:\([^()]*\)|<?[^\s@]+@\S+)")
"""An aside or an email address after a name, which would be there for all to read."""
_THAI_TITLE = re.compile(r"^(?:ด\.[ชญ]\.|เด็กชาย|เด็กหญิง) *")


def read_file(content: bytes, choices: Choices) -> ClassList:
    try:
        if content.startswith(b"PK\3\4"):
            return people_in(_rows_of_workbook(content, choices), choices)
        text, _ = decode_text(content)
    except Refusal as refusal:
        if not isinstance(refusal, DeckError) or refusal.reason == "deck_unknown_sheet":
            raise
        raise _unreadable() from None
    except Exception:  # zipfile and its decompressors have many errors for a damaged file.
        raise _unreadable() from None
    if re.search("[\0-\x08]", text) or text.lstrip().startswith(("%PDF", "{\\rtf", "<")):
        raise _unreadable()
    return read_text(text, choices)


def read_text(text: str, choices: Choices) -> ClassList:
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", "")).rstrip("\x1a")
    if text.count("\n") > _MOST_LINES:
        raise class_full()
    text = re.sub(r"(?i)\Asep=.\n", "\n", text)
    lines = [line for line in text.split("\n") if line.strip()]
    mark = max("\t;|,", key=lambda it: sum(it in line for line in lines))
    reader = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True, strict=True)
    try:
        rows = [(reader.line_num, cells) for cells in reader]
    except csv.Error:  # A stray quotation mark would swallow the names after it.
        rows = [
            (n, line.replace('"', "").split(mark)) for n, line in enumerate(text.split("\n"), 1)
        ]
    rows, is_spaced = _tidied(rows), mark == "," and all(", " in it for it in lines if "," in it)
    return people_in(rows if choices.columns else _as_typed(rows, is_spaced, choices), choices)


def _unreadable() -> Refusal:
    message = "That file can't be read as a list. Save it as .xlsx or CSV, or paste its names."
    return Refusal("invalid", message, "class_list_unreadable")


def _rows_of_workbook(content: bytes, choices: Choices) -> list[Row]:
    with ZipFile(io.BytesIO(content)) as archive:
        if WORKBOOK not in archive.namelist():
            raise _unreadable()
        sheets = {name: it for name, it in read_sheets(archive, choices.sheet).items() if it.rows}
    if any(len(table.rows) > _MOST_LINES for table in sheets.values()):
        raise class_full()
    rows = {
        name: _tidied([(line, cells) for line, cells in table.rows if isinstance(cells, list)])
        for name, table in sheets.items()
    }
    likeliest = (
        [name for name in rows if name_key(name) == name_key(choices.class_name)]
        or [name for name in rows if heading_in(rows[name])]
        or list(rows)
    )
    if len(likeliest) > 1:
        message = f"The file has the sheets {', '.join(map(repr, rows))}. Choose one with --sheet."
        raise Refusal("invalid", message, "class_sheet_ambiguous", sheets=list(rows))
    return rows[likeliest[0]] if likeliest else []


def _tidied(rows: list[Row]) -> list[Row]:
    tidy = ((line, [_tidy(cell) for cell in cells]) for line, cells in rows)
    return [(line, cells) for line, cells in tidy if has_letters("".join(cells))]


def _tidy(cell: str) -> str:
    cell = without_controls(tidy_face(from_text_cell(cell))).strip()
    return _REMARK.sub("", _THAI_TITLE.sub("", _LIST_MARK.sub("", cell)))


def _as_typed(rows: list[Row], has_spaced_commas: bool, choices: Choices) -> list[Row]:
    """In text, a mark may part one pupil from the next, or a surname from a first name."""
    filled = [(line, list(filter(None, cells))) for line, cells in rows]
    body = [cells for _, cells in without_titles(filled, choices)]
    widths = set(map(len, body))
    if heading_in(rows) or not all(is_a_name(cell) for cells in body for cell in cells):
        return rows
    if max(widths, default=0) > 2:
        is_running = len(body) == 1 or (has_spaced_commas and len(widths) > 1)
        # They are numbered as if each had a line, so that one can be named alone.
        cells = ([cell] for _, cells in filled for cell in cells)
        return list(enumerate(cells, 1)) if is_running else rows
    are_whole = all(" " in cell for cells in body for cell in cells)
    if has_spaced_commas and 2 in widths and (len(body) == 1 or are_whole):
        text = ", ".join(next(cells for cells in body if cells[1:]))
        message = (
            f"{text!r} may be one pupil or two. Put each on a line of their own, with no comma."
        )
        raise Refusal("invalid", message, "one_pupil_or_two", text=text)
    return [(line, [", ".join(cells)]) for line, cells in filled] if has_spaced_commas else rows
