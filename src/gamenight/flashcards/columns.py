"""Makes a card of each row of a table."""

import re
from collections import defaultdict
from collections.abc import Sequence

from gamenight.engine import Phrase, phrase, quoted
from gamenight.flashcards import markup
from gamenight.flashcards.attachments import COLUMNS, Attachments, Paths, without_common_question
from gamenight.flashcards.choosing import Pair, choose
from gamenight.flashcards.column_kinds import articles_of, with_article, with_words
from gamenight.flashcards.formats.splitting import Quoted, usual_width
from gamenight.flashcards.formulas import from_text_cell
from gamenight.flashcards.headers import (
    BACK,
    FRONT,
    find_header,
    header_by_script,
    heads_a_quiz,
    language_of,
    names_by_capitals,
)
from gamenight.flashcards.model import (
    MAX_CARDS,
    MAX_FACE_LENGTH,
    NO_LANGUAGES,
    Choices,
    Columns,
    DeckError,
    Flashcard,
    Languages,
    Reading,
    Row,
    Skipped,
    Table,
    face_key,
    text_of_face,
    tidy_face,
    too_many_cards,
    verbatim,
)

_SAMPLE_ROWS = 500
_ROWS_SHOWN, _COLUMNS_SHOWN, _LETTERS_SHOWN = 4, 40, 60
_TOO_LONG = phrase("a face is over 2,000 letters")
_MEDIA_FRONT = phrase("its front is only a picture or a sound")
_MEDIA_BACK = phrase("its back is only a picture or a sound")
_INCOMPLETE = phrase("it needs a front and a back")


def cards_of(table: Table, choices: Choices, attachments: Attachments | None = None) -> Reading:
    attachments = attachments or Attachments()
    reading = Reading(skipped=list(table.skipped), decisions=list(table.decisions))
    rows, names = table.rows, table.names
    header = None if names is not None else _header(rows, choices, reading)
    if header:
        place, names = header
        reading.skipped += [
            Skipped.of(line, phrase("it is above the header")) for line, _ in rows[:place]
        ]
        reading.decisions.append(phrase("header on line {number}", number=rows[place][0]))
        rows = rows[place + 1 :]
    sample = [cells for _, cells in rows[:_SAMPLE_ROWS] if isinstance(cells, list)]
    columns = choose(names or [], sample, choices)
    lists = [columns, *(_beside(columns, header[1]) if header else ())]
    first_rows = list(map(_shown, sample[:_ROWS_SHOWN]))
    reading.columns = Columns(_shown(names or []), first_rows, *columns)
    reading.languages = _languages(table, names or [], columns)
    for pair in lists:
        front, back = (_label(column, names or []) for column in pair)
        reading.decisions.append(
            phrase("{front_column} and {back_column}", front_column=front, back_column=back)
        )
    texts = with_words(sample, max(map(len, sample), default=0))
    nouns = {} if len(lists) > 1 else articles_of(columns, texts, names or [])
    articles = {faces[0]: column for column, faces in nouns.items() if len(faces) == 1}
    # Nothing tells `chien,le,dog` from `dog,le,chien`, so such articles are listed as left out.
    loose = [column for column, faces in nouns.items() if len(faces) > 1]
    reading.decisions += [
        phrase("articles from {column}", column=_label(column, names or []))
        for column in articles.values()
    ]
    own_columns = _own_columns(table, choices)
    usual = usual_width(cells for cells in sample if len(cells) > 1)
    width = max(usual, len(names or []), max(columns) + 1)
    may_spill = table.is_split and table.names != []
    if table.html is None and any(markup.looks_like_html(it) for cells in sample for it in cells):
        reading.decisions.append(verbatim("HTML"))
    keys = [face_key(name.strip()) for name in names or ()]
    has_own_media = not set(COLUMNS).isdisjoint(keys)

    def card_in(pair: Pair, cells: list[str]) -> Flashcard | Phrase:
        raw = _cells_in(pair, cells)
        if not has_own_media:
            return _card(raw, table.html, attachments.of_note(raw, cells))
        paths = attachments.of_own_row(dict(zip(keys, cells, strict=False)))
        is_swapped = keys[pair[0] : pair[0] + 1] == ["back"]
        return _card(raw, table.html, paths[2:] + paths[:2] if is_swapped else paths)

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
            has_articles = articles and line not in own_columns
            faces = _with_articles(cells, articles) if has_articles else cells
            found = [card_in(pair, faces) for pair in pairs]
            extra = [cells[n] for n in loose if n < len(cells) and line not in own_columns]
            extra += cells[width:] if may_spill else []
            if extra and isinstance(found[0], Flashcard):
                found += _left_over(extra)
        for one in found:
            if isinstance(one, Phrase):
                reading.skipped.append(Skipped.of(line, one))
            else:
                reading.cards.append(one)
    if len(reading.cards) > MAX_CARDS:
        raise too_many_cards()
    reading.skipped.sort(key=lambda one: one.line)
    if not has_own_media:
        reading.cards = without_common_question(reading.cards)
    reading.decisions += _alike(reading.cards) + attachments.decisions()
    return reading


def _shown(cells: list[str]) -> list[str]:
    return [tidy_face(cell[:_LETTERS_SHOWN]) for cell in cells[:_COLUMNS_SHOWN]]


def _header(
    rows: Sequence[Row], choices: Choices, reading: Reading
) -> tuple[int, list[str]] | None:
    if choices.header == "no":
        return None
    found = _named_header(rows, choices) or find_header(rows)
    if found or (choices.guess and not choices.header):  # The signs below are not sure ones.
        return found
    if found := find_header(rows, heads_a_quiz):
        return found
    if choices.header == "yes":
        lists = ((place, cells) for place, (_, cells) in enumerate(rows) if isinstance(cells, list))
        return next((one for one in lists if sum(bool(it.strip()) for it in one[1]) > 1), None)
    if found := header_by_script(rows):
        why = phrase("it looks like a header, since its column is in another script")
        reading.skipped.append(Skipped.of(rows[found[0]][0], why))
    elif not (choices.front or choices.back) and (names := names_by_capitals(rows)):
        raise DeckError(
            "invalid",
            f"{', '.join(map(repr, names))} may be a header or a card; "
            "say which with --header yes or --header no",
            "deck_header_ambiguous",
            cells=names,
        )
    return found


def _languages(table: Table, names: Sequence[str], columns: Pair) -> Languages:
    stated = table.languages if sorted(columns) == [0, 1] else NO_LANGUAGES
    front, back = (
        (stated[column] if column < 2 else "") or language_of(name)
        for column, name in zip(columns, _cells_in(columns, list(names)), strict=True)
    )
    return front, back


def _with_articles(cells: list[str], articles: dict[int, int]) -> list[str]:
    return [
        with_article(cells[articles[n]], cell) if articles.get(n, len(cells)) < len(cells) else cell
        for n, cell in enumerate(cells)
    ]


def _alike(cards: list[Flashcard]) -> list[Phrase]:
    count = sum(face_key(card.front) == face_key(card.back) for card in cards)
    said = phrase(
        "{count} card is alike on both sides, which Word Race asks but Word Match does not deal",
        "{count} cards are alike on both sides, which Word Race asks but Word Match does not deal",
        count=count,
    )
    return [said] if count else []


def _left_over(cells: list[str]) -> list[Phrase]:
    """The card is kept, since these may as well be a note."""
    extra = ", ".join(filter(None, map(tidy_face, cells)))
    reason = phrase(
        "only the extra {text}; if that belongs to a face, put the face in quotes",
        text=quoted(extra),
    )
    return [reason] if extra else []


def _beside(columns: Pair, names: Sequence[str]) -> list[Pair]:
    """Further lists under the same two names, as on a sheet that is laid out for printing."""
    keys = [face_key(name.strip()) for name in names]
    fronts, backs = (
        [n for n, key in enumerate(keys) if key and [key] == keys[column : column + 1]]
        for column in columns
    )
    pairs = list(zip(fronts, backs, strict=False))
    return pairs[1:] if pairs[:1] == [columns] else []


def _own_columns(table: Table, choices: Choices) -> dict[int, Pair]:
    """By line. Where what was asked for does not fit a type of note, its columns are worked out."""
    kinds: dict[tuple[str, ...], dict[int, list[str]]] = defaultdict(dict)
    for line, cells in table.rows if table.other_names else ():
        if line in table.other_names and isinstance(cells, list):
            kinds[table.other_names[line]][line] = cells
    chosen: dict[int, Pair] = {}
    for names, rows in kinds.items():
        sample = list(rows.values())[:_SAMPLE_ROWS]
        try:
            columns = choose(names, sample, choices)
        except DeckError:
            columns = choose(names, sample, Choices(guess=True))
        chosen |= dict.fromkeys(rows, columns)
    return chosen


def _cells_in(columns: Pair, cells: list[str]) -> list[str]:
    return [cells[column] if column < len(cells) else "" for column in columns]


def _card(raw: list[str], html: bool | None, paths: Paths) -> Flashcard | Phrase:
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
        face = text_of_face(face, *(paths[2:] if side == BACK else paths[:2]))
        if not face:
            if not re.search(r"<img|\[sound:", raw[side == BACK]):
                return _INCOMPLETE
            return _MEDIA_BACK if side == BACK else _MEDIA_FRONT
        if len(face) > MAX_FACE_LENGTH:
            return _TOO_LONG
        faces.append(from_text_cell(face))
    return Flashcard(faces[0], faces[1], *paths)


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
