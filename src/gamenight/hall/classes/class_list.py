"""Finds the people in the rows of a class list: below any title, and in the columns of names."""

import re
from collections.abc import Callable
from itertools import dropwhile, takewhile, zip_longest
from typing import NamedTuple

from msgspec import Struct

from gamenight.engine import Refusal
from gamenight.hall.classes.list_headings import (
    Meaning,
    is_a_sex,
    is_a_subheading,
    is_a_surname_too,
    is_no_name,
    may_be_a_title,
    meaning_of,
)
from gamenight.hall.classes.naming import Listed
from gamenight.names import name_key

MOST_PUPILS = 200
_LONGEST_NAME, _LINES_OF_TITLE = 100, 20

Row = tuple[int, list[str]]
"""A line's number, and its cells."""


class Choices(NamedTuple):
    """What the host has said about a list."""

    class_name: str
    columns: tuple[int, ...] = ()
    """From 1: that of the whole names, or those of the first and the last."""
    sheet: str | None = None


class LeftOut(Struct):
    """A line that was not taken for a pupil, such as a title."""

    line: int
    text: str


class ClassList(NamedTuple):
    """The people of a list, in its order."""

    people: list[Listed]
    left_out: list[LeftOut]


def class_full() -> Refusal:
    message = f"A class has room for {MOST_PUPILS} pupils. Split the list."
    return Refusal("limit", message, "class_full", most=MOST_PUPILS)


def has_letters(text: str) -> bool:
    """Or digits, since a teacher may list pupils by their numbers. A rule of dashes has neither."""
    return any(map(str.isalnum, text))


def people_in(rows: list[Row], choices: Choices) -> ClassList:
    heading = heading_in(rows)
    meanings = [meaning_of(cell) for cell in heading[1]] if heading else []
    below = [row for row in rows if not heading or (row[0] > heading[0] and row[1] != heading[1])]
    body = _of_own_class(without_titles(below, choices, bool(heading)), meanings, choices)
    used = {heading[0]} if heading else set()
    if not heading and _has_heading_by_shape(body):
        heading, *body = body
    columns = [number - 1 for number in choices.columns] or _by_heading(meanings)
    columns = columns or _by_contents(body, heading)
    is_reversed = [meanings[at : at + 1] for at in columns] == [["last first"]]
    people = []
    for line, cells in body:
        first, *last = (cells[at] if at < len(cells) else "" for at in columns)
        if has_letters(first + "".join(last)):
            people.append(_checked(Listed(line, *_parts(first, "".join(last), is_reversed))))
            used.add(line)
    if not people:
        raise Refusal("invalid", "There are no names in that list.", "no_names")
    if len(people) > MOST_PUPILS:
        raise class_full()
    unused = [LeftOut(row[0], _text(row)[:80]) for row in rows if row[0] not in used]
    return ClassList(people, unused[:MOST_PUPILS])


def heading_in(rows: list[Row]) -> Row | None:
    """The fullest row near the top that names a column of names."""

    def strength(row: Row) -> tuple[int, int]:
        found = [it for it in row[1] if meaning_of(it)]
        is_idle = set(map(meaning_of, found)) == {"class"} or all(map(is_a_surname_too, found))
        return len(found) * (len(found) > 1 or not is_idle), sum(map(bool, row[1]))

    best = max(rows[:_LINES_OF_TITLE], key=strength, default=(0, []))
    words, filled = strength(best)
    return None if not words or filled == 1 < _usual_width(rows) else best


def _usual_width(rows: list[Row]) -> int:
    widths = sorted(sum(map(bool, cells)) for _, cells in rows)
    return widths[len(widths) // 2] if rows else 0


def without_titles(rows: list[Row], choices: Choices, has_heading: bool = False) -> list[Row]:
    """Those above the first pupil and below the last.

    In doubt a row stays, since a title among the names is noticed sooner than a pupil's absence.
    """
    kept = [row for row in rows if not is_a_subheading(_text(row))]
    usual, typical = _usual_width(kept), kept[len(kept) // 2] if kept else (0, [])
    last = kept[-1:]

    def is_title(row: Row, looks_so: Callable[[str], bool]) -> bool:
        filled = list(filter(None, row[1]))
        is_alike = list(map(is_a_name, row[1])) == list(map(is_a_name, typical[1]))
        if 2 * len(filled) > usual > 1 and (is_alike or usual > 2):
            return filled[0].endswith(":")
        all_do = (
            usual == 1 and len(rows) > 1 and all(looks_so(_text(it)) for it in (typical, *last))
        )
        return looks_so(_text(row)) and not all_do

    def may_be_one(text: str) -> bool:
        return may_be_a_title(text) or name_key(text) == name_key(choices.class_name)

    while kept and is_title(kept[-1], is_no_name):
        kept.pop()
    if has_heading:
        return list(dropwhile(lambda row: is_title(row, is_no_name), kept))
    # A school's name looks like anyone's, but may stand above a line that does not.
    ends = [at + 1 for at, row in enumerate(kept[:3]) if is_title(row, is_no_name)]
    ends += [end for end in (1, 2) if _is_set_apart(kept[:end], kept[end:])]
    return list(dropwhile(lambda row: is_title(row, may_be_one), kept[max(ends, default=0) :]))


def _is_set_apart(top: list[Row], rest: list[Row]) -> bool:
    """Lone cells, which are shaped like no cell below them."""
    if len(rest) < 2 or not all(cells[0] == _text((0, cells)) for _, cells in top):
        return False
    below, is_table = [cells[0] for _, cells in rest], _usual_width(rest) > 1
    lengths = {len(cell.split()) for cell in below}
    if is_table:
        is_over_numbers = not any(map(is_a_name, below))
        return is_over_numbers or (1 in lengths and all(" " in cells[0] for _, cells in top))
    is_after_gap = rest[0][0] - top[-1][0] > 1 and rest[-1][0] - rest[0][0] < len(rest)
    return is_after_gap and all(len(cells[0].split()) not in lengths for _, cells in top)


def _text(row: Row) -> str:
    return " ".join(filter(None, row[1]))


def _of_own_class(rows: list[Row], meanings: list[Meaning | None], choices: Choices) -> list[Row]:
    """A whole school's list says which class each pupil is in."""
    if "class" not in meanings:
        return rows
    at = meanings.index("class")
    classes = {name_key(cells[at]): cells[at] for _, cells in rows if any(cells[at : at + 1])}
    if len(classes) < 2 or choices.columns:
        return rows
    if (own := name_key(choices.class_name)) not in classes:
        named = list(classes.values())[:20]
        message = (
            f"The list has the classes {', '.join(named)}. Give this class one of those names."
        )
        raise Refusal("invalid", message, "several_classes", classes=named)
    return [row for row in rows if name_key("".join(row[1][at : at + 1])) == own]


def _has_heading_by_shape(rows: list[Row]) -> bool:
    """In any language, it has a word above the rows' numbers."""
    numbers = [cells[0].rstrip(".").isdecimal() for _, cells in rows]
    return len(rows) > 2 and len(rows[0][1]) > 1 and is_a_name(rows[0][1][0]) and all(numbers[1:])


def _by_heading(meanings: list[Meaning | None]) -> list[int]:
    """None if one of them is there twice, as with two lists side by side."""
    at = {meaning: meanings.index(meaning) for meaning in meanings}
    first, last = at.get("first", at.get("name")), at.get("last", at.get("name"))
    kinds: tuple[Meaning, ...] = ("name", "whole", "last first", "first", "last")
    found = [at[kind] for kind in kinds if kind in at][:1]
    if first is not None and last is not None and first != last:
        found = [first, last]
    is_twice = any(meanings.count(meanings[it]) > 1 for it in found if meanings[it] != "last")
    return [] if is_twice else found


def _by_contents(rows: list[Row], heading: Row | None) -> list[int]:
    every = zip_longest(*(cells for _, cells in rows), fillvalue="")
    columns = {at: list(filter(None, cells)) for at, cells in enumerate(every) if any(cells)}
    found = [
        at
        for at, cells in columns.items()
        if 2 * sum(map(is_a_name, cells)) > len(cells) and not all(map(is_a_sex, cells))
    ]
    if len(found) > 2:  # A class or a subject is the same for many.
        found = [at for at in found if len(set(columns[at])) > 1] or found
    # Two columns of whole names may be two lists side by side, or pupils and their parents.
    are_whole = all(" " in cell for at in found for cell in columns[at])
    titles = dict(enumerate(heading[1] if heading else ()))
    are_named_alike = bool(titles) and len(set(map(titles.get, found))) == 1
    if len(found) > 2 or (len(found) == 2 and (are_whole or are_named_alike)):
        samples = [
            titles.get(at) or "".join(columns.get(at, [])[:1]) for at in range(found[-1] + 1)
        ]
        offered = ", ".join(f"{at + 1} ({samples[at]})" for at in found)
        message = f"The names could be in the columns {offered}. Choose one or two with --columns."
        raise Refusal("invalid", message, "name_columns_ambiguous", columns=samples)
    return found or [at for at, cells in columns.items() if "@" not in cells[0]][-1:] or [0]


def is_a_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not re.search(r"^\W*\d|\d{3}|[@/]", cell)


def _parts(first: str, last: str, is_reversed: bool) -> tuple[str, str]:
    """The first names and the surname, of two cells or of one."""
    if first and last:
        return first, last
    whole = re.sub(r"(?<=\w),? [\d./-]{8,10}$", "", first or last)  # A date of birth.
    before, _, after = (part.strip() for part in whole.partition(","))
    if before and after:
        return after, before
    words = whole.strip(", ").split()
    capitals = list(takewhile(lambda word: word.isupper() and "." not in word, words))
    if len(words) > len(capitals) and len("".join(capitals)) > 2:  # A surname, as in France.
        return " ".join(words[len(capitals) :]), " ".join(capitals)
    if is_reversed and len(words) > 1:
        return " ".join(words[1:]), words[0]
    return (" ".join(words[:-1]), words[-1]) if len(words) > 1 else (words[0], "")


def _checked(person: Listed) -> Listed:
    if len(person.whole) > _LONGEST_NAME:
        message = (
            f"Line {person.line} is too long for a name. Put each pupil on a line of their own."
        )
        raise Refusal("invalid", message, "not_a_name", line=person.line)
    return person
