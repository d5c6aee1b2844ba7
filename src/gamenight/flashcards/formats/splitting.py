"""Splits text into rows and cells.

Not by `csv`, which takes only one character as a separator, knows no other end to a row than a line
break, and lets one stray quotation mark swallow the rows after it.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from statistics import mode
from typing import NamedTuple

from gamenight.engine import Phrase, phrase
from gamenight.flashcards.model import Row

# These split a table into columns. Any other mark splits a line once, into a term and the rest.
COLUMN_MARKS = ("\t", ",", ";", "|")

# A word processor or a keyboard's mode changes one of these into another, within one list.
TWINS = (
    (" - ", " – ", " — ", " − ", " -- ", "–", "—", "- ", " -"),
    ("→", "->", "=>"),
    (":", "："),
    (",", "，"),
)
# A time's colon, a range's dash and the hyphens of `Vor- und Nachteil, -e` are no separators.
_PATTERNS = {mark: rf"(?<!\d){mark}|{mark}(?!\d)" for mark in ":：–—"} | {
    "- ": r"(?<=\w)- (?!und |oder |and |or )",
    " -": r"(?<=\w) -(?=[^\W\d])",
}
_MOST_PIECES, _MOST_CELLS = 50, 1_000

_NAMES = {
    "\t": phrase("tab"),
    ",": phrase("comma"),
    ";": phrase("semicolon"),
    "|": phrase("pipe"),
    ":": phrase("colon"),
    " ": phrase("space"),
}
_BY_NAME = {name.text: mark for mark, name in _NAMES.items()}
_TOO_MANY = {
    ",": phrase("it has a comma too many; put the face that holds it in quotes"),
    ";": phrase("it has a semicolon too many; put the face that holds it in quotes"),
}
_UNCLOSED = phrase("a quotation mark is not closed")
_NO_MORE = Phrase("", "")
"""After the last row, to let it out."""


class Quoted(str):
    """A cell that was in quotation marks, and so is certain to be whole."""


class Dialect(NamedTuple):
    """The marks that split a text: one between the faces, and one between the cards."""

    separator: str
    card_separator: str = "\n"
    columns: bool = False
    """The separator splits columns, although it is not one of the usual marks."""

    @property
    def described(self) -> Phrase:
        mark, end = (_NAMES.get(it, repr(it)) for it in (self.separator, self.card_separator))
        if self.card_separator == "\n":
            return phrase("split by {mark}", mark=mark)
        return phrase("split by {mark}, with {other_mark} between cards", mark=mark, other_mark=end)


def name_of(mark: str) -> str:
    return _NAMES[mark].text if mark in _NAMES else repr(mark)


def mark_named(name: str) -> str:
    """As a person or Anki writes it: `comma`, `\\t`, or the mark itself."""
    return _BY_NAME.get(name.lower()) or name.replace("\\t", "\t").replace("\\n", "\n")


def rows_of(text: str, dialect: Dialect, first_line: int = 1) -> Iterator[Row]:
    """Those that are not blank. Line ends must be `\\n` already."""
    rows, end = _records(text, dialect, first_line), dialect.card_separator
    return _with_pieces_rejoined(rows, end) if end in (";", ",") else rows


def twins_of(mark: str) -> tuple[str, ...]:
    """With the mark itself."""
    return next((twins for twins in TWINS if mark in twins), (mark,))


def _pattern(mark: str) -> str:
    return _PATTERNS.get(mark) or re.escape(mark)


def _records(text: str, dialect: Dialect, first_line: int) -> Iterator[Row]:
    mark, end = dialect.separator, dialect.card_separator
    own = re.compile(re.escape(mark) if mark in ("- ", " -") else _pattern(mark))
    has_twins = end == "\n" and not dialect.columns
    twins = [re.compile(_pattern(it)) for it in twins_of(mark) if has_twins and it != mark]
    most = _MOST_CELLS if mark in COLUMN_MARKS or dialect.columns else 1
    in_quotes = re.compile(
        rf' *"([^"]*+(?:""[^"]*+){{0,2000}}+)" *?(?={own.pattern}|{re.escape(end)}|\Z)'
    )
    at, line = 0, first_line
    while at < len(text):
        if end == "\n\n" and text[at] == "\n":  # One blank line more than it takes.
            at, line = at + 1, line + 1
            continue
        stop = _end_of(text, end, at)
        record = text[at:stop]
        between = own
        if twins and record and record[0] != '"' and not own.search(record):
            between = next((twin for twin in twins if twin.search(record)), own)
        cells: list[str] | None
        if '"' in record:
            cells, stop = _cells_with_quotes(text, at, end, between, in_quotes, most)
            if cells and stop > at + len(record) and _swallows_rows(cells, dialect):
                cells, stop = None, at + len(record)
        else:
            cells = between.split(record, most)
        start = line + (record[0] == "\n" if record else 0)
        if cells is None:
            yield start, _UNCLOSED
        elif "".join(cells).strip():
            yield start, cells
        line += text.count("\n", at, stop + len(end))
        at = stop + len(end)


def _with_pieces_rejoined(rows: Iterator[Row], end: str) -> Iterator[Row]:
    """In `a<tab>b; c;d<tab>e`, what has no separator is part of a face: Quizlet quotes none.

    It belongs to the back before it, unless only a space shows that the next front goes on from it.
    """
    card: list[str] = []
    pieces: list[str] = []
    start = 0
    for line, cells in chain(rows, [(0, _NO_MORE)]):
        is_piece = isinstance(cells, list) and len(cells) == 1 and cells[0][0] != "\n"
        if card and is_piece and isinstance(cells, list) and len(pieces) < _MOST_PIECES:
            pieces += cells
            continue
        tight = [n for n, piece in enumerate(pieces) if piece[0] != " "]
        if tight and isinstance(cells, list) and cells[0][:1] == " ":
            cells[0] = end.join([*pieces[tight[-1] :], cells[0]])
            del pieces[tight[-1] :]
        if card:
            yield start, [*card[:-1], end.join([card[-1], *pieces])] if pieces else card
        start, card, pieces = line, cells if isinstance(cells, list) and cells[1:] else [], []
        if not card and cells is not _NO_MORE:
            yield line, cells


def without_aligning_tabs(rows: list[Row]) -> list[Row]:
    """People line up the backs with as many tabs as it takes. A sheet's rows are of one width."""
    lists = [cells for _, cells in rows if isinstance(cells, list) and len(cells) > 1]
    is_even = len(set(map(len, lists))) < 2
    if is_even or any(sum(bool(it.strip()) for it in cells) > 2 for cells in lists):
        return rows
    return [
        (line, [it for it in cells if it.strip()])
        if isinstance(cells, list) and len(cells) > 2 and cells[0].strip() and cells[-1].strip()
        else (line, cells)
        for line, cells in rows
    ]


def _swallows_rows(cells: list[str], dialect: Dialect) -> bool:
    """Two stray quotation marks look like one cell of many lines, but those lines are rows."""
    mark, filled = dialect.separator, [cell for cell in cells if cell.strip()]
    for cell in filled:
        later = [it.strip() for it in cell.split(dialect.card_separator)[1:] if it.strip()]
        if len(filled) == 1 and any(mark in line for line in later):
            return True
        # Other marks are at home in a face. The last line may have its tab after the quote.
        if mark == "\t" and not dialect.columns and any(mark in line for line in later):
            return all(mark in line for line in later[:-1])
    return False


def _end_of(text: str, end: str, at: int) -> int:
    stop = text.find(end, at)
    return len(text) if stop < 0 else stop


def _cells_with_quotes(
    text: str, at: int, end: str, between: re.Pattern[str], in_quotes: re.Pattern[str], most: int
) -> tuple[list[str] | None, int]:
    cells: list[str] = []
    first_stop = stop = _end_of(text, end, at)
    while True:
        whole = in_quotes.match(text, at)
        if whole and whole.end() > stop:
            stop = _end_of(text, end, whole.end())
        is_last = len(cells) == most
        following = None if is_last else between.search(text, whole.end() if whole else at, stop)
        cell = text[at : following.start() if following else stop]
        if whole and (not is_last or whole.end() == stop):
            cell = Quoted(whole[1].replace('""', '"'))
        elif cell.lstrip().startswith('"') and text.find('"', at + cell.index('"') + 1, stop) < 0:
            return None, first_stop
        cells.append(cell)
        if not following:
            return cells, stop
        at = following.end()


def with_punctuation_rejoined(rows: Iterator[Row], dialect: Dialect) -> Iterator[Row]:
    """In `gehen,to go, to walk` the second comma is punctuation, since a space follows it."""
    if dialect.separator not in _TOO_MANY:
        yield from rows
        return
    first = list(islice(rows, 200))
    split = [cells for _, cells in first if isinstance(cells, list) and len(cells) > 1]
    usual = usual_width(_rejoined(cells, dialect.separator) for cells in split)
    spaced = sum(cells[1][:1] == " " for cells in split) > len(split) / 2
    always_spaced = spaced and usual_width(split) == 2
    for part in (first, rows):
        for line, cells in part:
            if isinstance(cells, Phrase) or len(cells) <= max(2, usual):
                yield line, cells
            elif (
                always_spaced
                and cells[2].strip()
                and cells[0][-1:].strip()
                and Quoted not in map(type, cells[:3])
            ):
                yield line, _TOO_MANY[dialect.separator]
            else:
                joined = _rejoined(cells, dialect.separator)
                yield line, joined if len(joined) == usual > 1 else cells


def usual_width(rows: Iterable[list[str]]) -> int:
    """The commonest number of cells, and the smallest of several that are as common."""
    return mode(sorted(map(len, rows)) or [2])


def _rejoined(cells: list[str], mark: str) -> list[str]:
    joined = cells[:1]
    for cell in cells[1:]:
        before = joined[-1]
        is_punctuation = cell[:1] == " " and cell.strip() and before[-1:].strip()
        if is_punctuation and not isinstance(cell, Quoted) and not isinstance(before, Quoted):
            joined[-1] += mark + cell
        else:
            joined.append(cell)
    return joined
