"""Markdown's tables, which are known by the row of dashes under their header."""

import re

from gamenight.engine import phrase
from gamenight.flashcards.formats.list_marks import without_emphasis
from gamenight.flashcards.model import MAX_CARDS, Row, Table, too_many_cards

_RULE = re.compile(r"^(?= *\||.*--) *+\|?(?: *+:?-++:? *+\|)++(?: *+:?-++:?)? *$", re.MULTILINE)
_BETWEEN = re.compile(r"(?<!\\)\|")
_SAMPLE_LETTERS = 10_000


def read_markdown(text: str) -> Table | None:
    """None if there is no table near its start."""
    if not _RULE.search(text[:_SAMPLE_LETTERS].partition("\n")[2]):
        return None
    if text.count("\n") > 2 * MAX_CARDS:
        raise too_many_cards()
    lines = text.split("\n")
    table = Table([], [phrase("Markdown table")], is_split=True)
    names: list[str] = []
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        row: Row = number, phrase("it is outside the table")
        if not line.strip() or _RULE.match(line):
            continue
        if "|" in line and _RULE.match(below):
            names = _cells(line)
            if table.names is None:
                table.names = names
                table.decisions.append(phrase("header on line {number}", number=number))
                continue
            row = number, phrase("it is the header of another table")
        elif "|" in line and names:
            row = number, _cells(line)
            if names != table.names:
                table.other_names[number] = tuple(names)
        table.rows.append(row)
    return table if names else None


def _cells(line: str) -> list[str]:
    cells = _BETWEEN.split(line.strip().removeprefix("|"))
    cells = cells if cells[-1] else cells[:-1]
    return [without_emphasis(cell.strip()).replace("\\|", "|") for cell in cells]
