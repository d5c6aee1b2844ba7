"""Chooses the two columns of a table, and makes a card of each row."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from gamenight.engine import Phrase, phrase, quoted
from gamenight.flashcards import markup
from gamenight.flashcards.formats.splitting import Quoted, usual_width
from gamenight.flashcards.formulas import from_text_cell
from gamenight.flashcards.headers import BACK, FRONT, OTHERS, find_header, meaning_of
from gamenight.flashcards.model import (
    MAX_CARDS,
    MAX_FACE_LENGTH,
    Choices,
    Columns,
    DeckError,
    Flashcard,
    Reading,
    Row,
    Skipped,
    Table,
    face_key,
    tidy_face,
    too_many_cards,
    verbatim,
)

_SAMPLE_ROWS = 500
_ROWS_SHOWN, _COLUMNS_SHOWN, _LETTERS_SHOWN = 4, 40, 60
_WORDLESS = re.compile(r"</?(?:img|br|div|p|span)\b[^<>]*>|&nbsp;|\[sound:[^\[\]]*\]")
_TOO_LONG = phrase("a face is over 2,000 letters")
_MEDIA_FRONT = phrase("its front is only a picture or a sound")
_MEDIA_BACK = phrase("its back is only a picture or a sound")
_INCOMPLETE = phrase("it needs a front and a back")

_Pair = tuple[int, int]


def cards_of(table: Table, choices: Choices) -> Reading:
    reading, rows, names = Reading(decisions=list(table.decisions)), table.rows, table.names
    header = None if names is not None else _header(rows, choices)
    if header:
        place, names = header
        reading.skipped += [
            Skipped.of(line, phrase("it is above the header")) for line, _ in rows[:place]
        ]
        reading.decisions.append(phrase("header on line {number}", number=rows[place][0]))
        rows = rows[place + 1 :]
    sample = [cells for _, cells in rows[:_SAMPLE_ROWS] if isinstance(cells, list)]
    columns = _choose(names or [], sample, choices)
    lists = [columns, *(_beside(columns, header[1]) if header else ())]
    first_rows = list(map(_shown, sample[:_ROWS_SHOWN]))
    reading.columns = Columns(_shown(names or []), first_rows, *columns)
    if sorted(columns) == [0, 1]:
        reading.languages = table.languages[columns[0]], table.languages[columns[1]]
    for pair in lists:
        front, back = (_label(column, names or []) for column in pair)
        reading.decisions.append(
            phrase("{front_column} and {back_column}", front_column=front, back_column=back)
        )
    own_columns = _own_columns(table, choices)
    usual = usual_width(cells for cells in sample if len(cells) > 1)
    width = max(usual, len(names or []), max(columns) + 1)
    may_spill = table.is_split and table.names != []
    if table.html is None and any(markup.looks_like_html(it) for cells in sample for it in cells):
        reading.decisions.append(verbatim("HTML"))
    for line, cells in rows:
        found: list[Flashcard | Phrase]
        if isinstance(cells, Phrase):
            found = [cells]
        elif header and cells == names and not all(isinstance(cell, Quoted) for cell in cells):
            found = [phrase("it repeats the header")]
        else:
            pairs = [own_columns.get(line, columns)]
            if len(lists) > 1:
                pairs = [pair for pair in lists if "".join(_cells_in(pair, cells)).strip()] or pairs
            found = [_card(_cells_in(pair, cells), table.html) for pair in pairs]
            if may_spill and len(cells) > width and isinstance(found[0], Flashcard):
                found += _left_over(cells[width:])
        for one in found:
            if isinstance(one, Phrase):
                reading.skipped.append(Skipped.of(line, one))
            else:
                reading.cards.append(one)
    if len(reading.cards) > MAX_CARDS:
        raise too_many_cards()
    return reading


def _shown(cells: list[str]) -> list[str]:
    return [tidy_face(cell[:_LETTERS_SHOWN]) for cell in cells[:_COLUMNS_SHOWN]]


def _header(rows: Sequence[Row], choices: Choices) -> tuple[int, list[str]] | None:
    found = _named_header(rows, choices) or find_header(rows)
    if choices.header == "yes" and not found:
        lists = ((place, cells) for place, (_, cells) in enumerate(rows) if isinstance(cells, list))
        return next((one for one in lists if len(one[1]) > 1), None)
    return None if choices.header == "no" else found


def _left_over(cells: list[str]) -> list[Phrase]:
    """The card is kept, since these may as well be a note."""
    extra = ", ".join(filter(None, map(tidy_face, cells)))
    reason = phrase(
        "only the extra {text}; if that belongs to a face, put the face in quotes",
        text=quoted(extra),
    )
    return [reason] if extra else []


def _beside(columns: _Pair, names: Sequence[str]) -> list[_Pair]:
    """Further lists under the same two names, as on a sheet that is laid out for printing."""
    keys = [face_key(name.strip()) for name in names]
    fronts, backs = (
        [n for n, key in enumerate(keys) if key and [key] == keys[column : column + 1]]
        for column in columns
    )
    pairs = list(zip(fronts, backs, strict=False))
    return pairs[1:] if pairs[:1] == [columns] else []


def _own_columns(table: Table, choices: Choices) -> dict[int, _Pair]:
    """By line. Where what was asked for does not fit a type of note, its columns are worked out."""
    kinds: dict[tuple[str, ...], dict[int, list[str]]] = defaultdict(dict)
    for line, cells in table.rows if table.other_names else ():
        if line in table.other_names and isinstance(cells, list):
            kinds[table.other_names[line]][line] = cells
    chosen: dict[int, _Pair] = {}
    for names, rows in kinds.items():
        sample = list(rows.values())[:_SAMPLE_ROWS]
        try:
            columns = _choose(names, sample, choices)
        except DeckError:
            columns = _choose(names, sample, Choices(guess=True))
        chosen |= dict.fromkeys(rows, columns)
    return chosen


def _cells_in(columns: _Pair, cells: list[str]) -> list[str]:
    return [cells[column] if column < len(cells) else "" for column in columns]


def _card(raw: list[str], html: bool | None) -> Flashcard | Phrase:
    """Where the file does not say, each cell is judged alone, so that `List<T>` stays whole."""
    if max(map(len, raw)) > 50 * MAX_FACE_LENGTH:
        return _TOO_LONG
    question = markup.as_question(raw[0])
    if question and "::image-occlusion:" in raw[0]:
        return _MEDIA_FRONT
    faces, back = [], raw[1] if html is False else markup.without_its_question(raw[1])
    for side, text in zip((FRONT, BACK), question or (raw[0], back), strict=True):
        is_html = markup.looks_like_html(text) if html is None else html
        text = markup.filled_in(markup.without_sounds(text))
        face = tidy_face(markup.without_html(text) if is_html else text)
        if not face and html is None and "<img" not in text:  # A card about `<br>` itself.
            face = tidy_face(text)
        if not face:
            if not re.search(r"<img|\[sound:", raw[side == BACK]):
                return _INCOMPLETE
            return _MEDIA_BACK if side == BACK else _MEDIA_FRONT
        if len(face) > MAX_FACE_LENGTH:
            return _TOO_LONG
        faces.append(from_text_cell(face))
    return Flashcard(*faces)


def _label(column: int, names: Sequence[str]) -> Phrase:
    name = tidy_face(names[column])[:30] if column < len(names) else ""
    if name:
        return phrase("column {number} ({name})", number=column + 1, name=name)
    return phrase("column {number}", number=column + 1)


def _named_header(rows: Sequence[Row], choices: Choices) -> tuple[int, list[str]] | None:
    """The row with the names that were asked for is the header, however unusual they are."""
    wanted = {
        face_key(name) for name in (choices.front, choices.back) if name and not name.isdecimal()
    }
    for place, (_, cells) in enumerate(rows[:20] if wanted else ()):
        if isinstance(cells, list) and wanted <= {face_key(tidy_face(cell)) for cell in cells}:
            return place, cells
    return None


def _choose(names: Sequence[str], sample: list[list[str]], choices: Choices) -> _Pair:
    width = max(map(len, [names, *sample]))
    front = _given(choices.front, "--front", names, width)
    back = _given(choices.back, "--back", names, width)
    if front is not None and front == back:
        raise DeckError("invalid", "--front and --back name the same column", "deck_same_column")
    meanings = _meanings(names)
    meanings += [None] * (width - len(meanings))
    if front is None:
        front = next((n for n, it in enumerate(meanings) if it == FRONT and n != back), None)
    if back is None:
        back = next((n for n, it in enumerate(meanings) if it == BACK and n != front), None)

    texts = _with_words(sample, width)
    free = [n for n in texts if n not in (front, back)]
    languages = [n for n in free if _is_language(meanings[n])]
    if len(languages) > (front is None) + (back is None) > 0 and not choices.guess:
        named = [tidy_face(names[n]) for n in languages]
        listed = ", ".join(map(repr, named))
        raise DeckError(
            "invalid",
            f"it has the columns {listed}; choose two with --front and --back",
            "deck_columns_ambiguous",
            columns=named,
        )
    labels, most = _labels(texts), max(map(len, texts.values()), default=0)
    sparse = {n for n in free if 3 * len(texts[n]) < most}
    free.sort(key=lambda n: (n not in languages, n in labels, meanings[n] in OTHERS, n in sparse))
    spare = [*free, *(n for n in range(width + 2) if n not in (front, back, *free))]
    if front is None and back is None:
        return min(spare[:2]), max(spare[:2])
    return spare[0] if front is None else front, spare[0] if back is None else back


def _is_language(meaning: str | None) -> bool:
    return meaning not in (None, FRONT, BACK, *OTHERS)


def _meanings(names: Sequence[str]) -> list[str | None]:
    """A name counts only the first time. After two languages, `Source` or `Phrase` is an extra."""
    meanings: list[str | None] = []
    seen: set[str] = set()
    languages = 0
    for name in names:
        meaning = None if face_key(name.strip()) in seen else meaning_of(name)
        meanings.append(None if languages >= 2 and meaning in (FRONT, BACK) else meaning)
        seen.add(face_key(name.strip()))
        languages += _is_language(meaning)
    return meanings


def _labels(texts: dict[int, list[str]]) -> set[int]:
    """Columns with a few values over and over, such as a lesson, a language or a part of speech."""
    most = max(map(len, texts.values()), default=0)
    varied = {n for n, cells in texts.items() if 3 * len(set(cells)) > 2 * most}
    few = {n for n, cells in texts.items() if 2 * len(set(cells)) <= len(cells)}
    return few if len(varied) >= 2 else set()


def _given(name: str | None, option: str, names: Sequence[str], width: int) -> int | None:
    if name is None:
        return None
    keys = [face_key(tidy_face(one)) for one in names]
    if face_key(name) in keys:
        return keys.index(face_key(name))
    if name in map(str, range(1, width + 1)):
        return int(name) - 1
    named = [tidy_face(one) for one in names if one.strip()]
    listed = "".join(f", {one!r}" for one in named)
    raise DeckError(
        "invalid",
        f"it has no column {name!r}; {option} can be 1 to {width}{listed}",
        "deck_unknown_column",
        column=name,
        side=option.removeprefix("--"),
        count=width,
        columns=named,
    )


def _with_words(sample: list[list[str]], width: int) -> dict[int, list[str]]:
    """The text of each column that has more than media, less one that only numbers the rows."""
    rows = [cells for cells in sample if sum(bool(cell.strip()) for cell in cells) > 1] or sample
    texts = {}
    for column in range(min(width, 100)):
        cells = (_WORDLESS.sub("", row[column]).strip() for row in rows if column < len(row))
        if words := list(filter(None, cells)):
            texts[column] = words
    filled = list(texts)
    if len(filled) > 2 and len(texts[filled[2]]) > len(rows) // 2 and _counts(texts[filled[0]][1:]):
        del texts[filled[0]]
    return texts


def _counts(cells: list[str]) -> bool:
    """Mostly by ones, since rows get deleted. Years and the like are faces."""
    numbers = [cell.rstrip(".") for cell in cells]
    if len(numbers) < 2 or not all(it.isdecimal() and len(it) < 9 for it in numbers):
        return False
    steps = [int(b) - int(a) for a, b in pairwise(numbers)]
    return 2 * steps.count(1) >= len(steps)
