"""Reads a UTF-8 file of two columns."""

import csv
import io
import unicodedata
from collections.abc import Iterator

from msgspec import Struct

MAX_FACE_LENGTH = 200

# With equal fit the earlier wins: commas are the likeliest to be part of a face.
_SEPARATORS = "\t;,"


class Flashcard(Struct, frozen=True):
    front: str
    back: str


class Skipped(Struct, frozen=True):
    line: int
    reason: str


class Reading(Struct):
    cards: list[Flashcard] = []
    skipped: list[Skipped] = []


def read_deck(data: bytes) -> Reading:
    """Raises `ValueError`, with the reason, when there is no deck in the data."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8 text; save it again as CSV UTF-8") from None
    reading = max((_read(text, mark) for mark in _SEPARATORS), key=lambda tried: len(tried.cards))
    if not reading.cards:
        raise ValueError("no line has two columns, split by a comma, a semicolon or a tab")
    return reading


def _read(text: str, separator: str) -> Reading:
    reading = Reading()
    try:
        for line, cells in _rows(text, separator):
            first_row = not reading.cards and not reading.skipped
            if first_row and [cell.lower() for cell in cells[:2]] == ["front", "back"]:
                continue
            if len(cells) < 2 or not cells[0] or not cells[1]:
                reading.skipped.append(Skipped(line, "it needs a front and a back"))
            elif max(len(cells[0]), len(cells[1])) > MAX_FACE_LENGTH:
                reading.skipped.append(Skipped(line, f"a face is over {MAX_FACE_LENGTH} letters"))
            else:
                reading.cards.append(Flashcard(cells[0], cells[1]))
    except csv.Error:
        return Reading()
    return reading


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    line = 1
    for row in rows:
        cells = [_clean(cell) for cell in row]
        if any(cells):
            yield line, cells
        line = rows.line_num + 1


def _clean(cell: str) -> str:
    words = " ".join(unicodedata.normalize("NFC", cell).split())
    if words.isprintable():
        return words
    return "".join(letter for letter in words if unicodedata.category(letter) != "Cc")
