"""Reads a UTF-8 file of two columns."""

import csv
import io
import unicodedata
from collections import Counter
from collections.abc import Iterator
from statistics import multimode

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
    lines = io.StringIO(text, newline="").readlines()
    readings = {mark: _read(lines, mark) for mark in _SEPARATORS}

    def fit(mark: str) -> tuple[int, int]:
        # A mark with a space after it is more likely punctuation, as in "to go; to walk".
        tight = sum(line.count(mark) > line.count(mark + " ") for line in lines)
        return len(readings[mark].cards), tight

    reading = readings[max(_SEPARATORS, key=fit)]
    if not reading.cards:
        raise ValueError("no line has two columns, split by a comma, a semicolon or a tab")
    return reading


def _read(lines: list[str], separator: str) -> Reading:
    rows, reading = list(_rows(lines, separator)), Reading()
    widths = Counter(len(cells) for _, cells in rows if cells and len(cells) > 1)
    usual = min(multimode(widths.elements()), default=2)
    for number, (line, cells) in enumerate(rows):
        if cells is None:
            reading.skipped.append(Skipped(line, "a quotation mark is not closed"))
        elif number == 0 and [cell.lower() for cell in cells[:2]] == ["front", "back"]:
            continue
        elif len(cells) < 2 or not cells[0] or not cells[1]:
            reading.skipped.append(Skipped(line, "it needs a front and a back"))
        elif any(cells[usual:]):
            reading.skipped.append(
                Skipped(line, f"it has too many columns; quote any {separator!r}")
            )
        elif max(len(cells[0]), len(cells[1])) > MAX_FACE_LENGTH:
            reading.skipped.append(Skipped(line, f"a face is over {MAX_FACE_LENGTH} letters"))
        else:
            reading.cards.append(Flashcard(cells[0], cells[1]))
    return reading


def _rows(lines: list[str], separator: str) -> Iterator[tuple[int, list[str] | None]]:
    """Each row that is not blank, after its line number. None is one that can't be read."""
    done = 0
    while done < len(lines):
        rest = (lines[index] for index in range(done, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = [_clean(cell) for cell in next(reader)]
        except csv.Error:
            done += 1
            yield done, None
            continue
        if any(cells):
            yield done + 1, cells
        done += reader.line_num


def _clean(cell: str) -> str:
    words = " ".join(unicodedata.normalize("NFC", cell).split())
    if words.isprintable():
        return words
    return "".join(letter for letter in words if unicodedata.category(letter) != "Cc")
