"""Chooses the two columns of a table, and makes a card of each row."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gamenight.flashcards import markup
from gamenight.flashcards.formats.splitting import Quoted
from gamenight.flashcards.headers import BACK, FRONT, OTHERS, find_header, meaning_of
from gamenight.flashcards.model import (
    MAX_CARDS,
    MAX_FACE_LENGTH,
    Choices,
    DeckError,
    Flashcard,
    Reading,
    Row,
    Skipped,
    Table,
    face_key,
    tidy_face,
    too_many_cards,
)

FORMULA = re.compile(r"'*[=+\-@]")
"""What a spreadsheet would calculate. An export puts one more apostrophe before it."""

_SAMPLE_ROWS = 500


def cards_of(table: Table, choices: Choices) -> Reading:
    reading, rows, names = Reading(read_as=list(table.read_as)), table.rows, table.names
    header = None if names is not None else _named_header(rows, choices) or find_header(rows)
    if header:
        place, names = header
        reading.skipped += [Skipped(line, "it is above the header") for line, _ in rows[:place]]
        reading.read_as.append(f"header on line {rows[place][0]}")
        rows = rows[place + 1 :]
    sample = [cells for _, cells in rows[:_SAMPLE_ROWS] if isinstance(cells, list)]
    columns = _choose(names or [], sample, choices, by_meaning=bool(header))
    reading.read_as.append(" and ".join(_label(column, names or []) for column in columns))
    is_html = table.html
    if is_html is None and any(markup.looks_like_html(cell) for cells in sample for cell in cells):
        reading.read_as.append("HTML")
        is_html = True
    for line, cells in rows:
        found: Flashcard | str
        if isinstance(cells, str):
            found = cells
        elif header and cells == names and not all(isinstance(cell, Quoted) for cell in cells):
            found = "it repeats the header"
        else:
            found = _card(cells, columns, bool(is_html), stated=table.html is not None)
        if isinstance(found, str):
            reading.skipped.append(Skipped(line, found))
        else:
            reading.cards.append(found)
    if len(reading.cards) > MAX_CARDS:
        raise too_many_cards()
    return reading


def _card(
    cells: list[str], columns: tuple[int, int], is_html: bool, stated: bool
) -> Flashcard | str:
    raw = [cells[column] if column < len(cells) else "" for column in columns]
    if max(map(len, raw)) > 50 * MAX_FACE_LENGTH:
        return f"a face is over {MAX_FACE_LENGTH:,} letters"
    faces = []
    for side, text in zip((FRONT, BACK), markup.as_question(raw[0]) or raw, strict=True):
        text = markup.filled_in(markup.without_sounds(text))
        face = tidy_face(markup.without_html(text) if is_html else text)
        if not face and not stated and "<img" not in text:  # A card about `<br>` itself.
            face = tidy_face(text)
        if not face:
            only_media = re.search(r"<img|\[sound:", raw[side == BACK])
            return (
                f"its {side} is only a picture or a sound"
                if only_media
                else "it needs a front and a back"
            )
        if len(face) > MAX_FACE_LENGTH:
            return f"a face is over {MAX_FACE_LENGTH:,} letters"
        faces.append(face[1:] if face[0] == "'" and FORMULA.match(face) else face)
    return Flashcard(*faces)


def _label(column: int, names: Sequence[str]) -> str:
    name = tidy_face(names[column])[:30] if column < len(names) else ""
    return f"column {column + 1}" + f" ({name})" * bool(name)


def _named_header(rows: Sequence[Row], choices: Choices) -> tuple[int, list[str]] | None:
    """The row with the names that were asked for is the header, however unusual they are."""
    wanted = {
        face_key(name) for name in (choices.front, choices.back) if name and not name.isdecimal()
    }
    for place, (_, cells) in enumerate(rows[:20] if wanted else ()):
        if isinstance(cells, list) and wanted <= {face_key(tidy_face(cell)) for cell in cells}:
            return place, cells
    return None


def _choose(
    names: Sequence[str], sample: list[list[str]], choices: Choices, by_meaning: bool
) -> tuple[int, int]:
    width = max(map(len, [names, *sample]))
    front = _given(choices.front, "--front", names, width)
    back = _given(choices.back, "--back", names, width)
    if front is not None and front == back:
        raise DeckError("--front and --back name the same column")
    meanings = [meaning_of(name) if by_meaning else None for name in names]
    meanings += [None] * (width - len(meanings))
    if front is None:
        front = next((n for n, it in enumerate(meanings) if it == FRONT and n != back), None)
    if back is None:
        back = next((n for n, it in enumerate(meanings) if it == BACK and n != front), None)

    free = [n for n in _with_words(sample, width) if n not in (front, back)]
    languages = [n for n in free if meanings[n] not in (None, FRONT, BACK, *OTHERS)]
    if len(languages) > (front is None) + (back is None) > 0 and not choices.guess:
        listed = ", ".join(repr(tidy_face(names[n])) for n in languages)
        raise DeckError(f"it has the columns {listed}; choose two with --front and --back")
    free.sort(key=lambda n: (n not in languages, meanings[n] in OTHERS))
    spare = [*free, *(n for n in range(width + 2) if n not in (front, back, *free))]
    if front is None and back is None:
        return min(spare[:2]), max(spare[:2])
    return spare[0] if front is None else front, spare[0] if back is None else back


def _given(name: str | None, option: str, names: Sequence[str], width: int) -> int | None:
    if name is None:
        return None
    keys = [face_key(tidy_face(one)) for one in names]
    if face_key(name) in keys:
        return keys.index(face_key(name))
    if name in map(str, range(1, width + 1)):
        return int(name) - 1
    listed = "".join(f", {tidy_face(one)!r}" for one in names if one.strip())
    raise DeckError(f"it has no column {name!r}; {option} can be 1 to {width}{listed}")


def _with_words(sample: list[list[str]], width: int) -> list[int]:
    """The columns that are not empty, less one that only numbers the rows."""
    rows = [cells for cells in sample if sum(bool(cell.strip()) for cell in cells) > 1] or sample
    texts = {
        column: [text for cells in rows if column < len(cells) and (text := cells[column].strip())]
        for column in range(min(width, 100))
    }
    filled = [column for column, cells in texts.items() if cells]
    if len(filled) > 2 and len(texts[filled[2]]) > len(rows) // 2:
        numbers = [text.rstrip(".") for text in texts[filled[0]][1:]]
        are_numbers = len(numbers) > 1 and all(it.isdecimal() and len(it) < 9 for it in numbers)
        if are_numbers and all(int(a) < int(b) for a, b in pairwise(numbers)):
            return filled[1:]
    return filled
