"""Text files: spreadsheets' and Quizlet's exports, and Anki's with their `#` header lines."""

import re
from itertools import islice

from gamenight.engine import Phrase, phrase, quoted
from gamenight.files import decode_text
from gamenight.flashcards.attachments import COLUMNS
from gamenight.flashcards.formats.dialects import dialect_of
from gamenight.flashcards.formats.labelled import read_labelled
from gamenight.flashcards.formats.list_marks import Lines, without_list_marks
from gamenight.flashcards.formats.markdown import read_markdown
from gamenight.flashcards.formats.splitting import (
    Dialect,
    mark_named,
    rows_of,
    with_punctuation_rejoined,
    without_aligning_tabs,
)
from gamenight.flashcards.model import (
    LANGUAGE_TAG,
    MAX_CARDS,
    Choices,
    DeckError,
    Row,
    Table,
    languages_in,
    too_many_cards,
    verbatim,
)

_NOT_FIELDS = ("guid column", "notetype column", "deck column", "tags column")
_ANY_TEXT = ("tags", "deck", "notetype", "if matches", "match scope")
_MARK = r" *(?:tab|comma|semicolon|pipe|colon|space|\\t|[^\w]{0,5})"
# What each setting can be. A line with anything else is a card.
_VALUES = {
    **dict.fromkeys(("separator", "sep"), _MARK),
    **dict.fromkeys(_NOT_FIELDS, r" *\d+"),
    **dict.fromkeys(("columns", *_ANY_TEXT), ".*"),
    "html": " *(?:true|false)",
    "languages": f" *{LANGUAGE_TAG} +{LANGUAGE_TAG}",
}
_PADDING = '",;| \t'
# A spreadsheet may have quoted such a line, and padded it with separators.
_SETTING = re.compile(rf'\s*"?(?:#({"|".join(_VALUES)}):|(sep)=)([^\n]*)(?:\n|\Z)', re.IGNORECASE)
_COMMENT = re.compile(r"\s*#[^\n]*\n")
_LINES_OF_HEADING = 50
_MOST_LINES = 4 * MAX_CARDS
_OWN_HEADER = ('front,back\n"', f'front,back,{",".join(COLUMNS)}\n"')
_SAMPLE = 10_000
_CONTROLS = re.compile("[\0-\x08\x0e-\x19\x1c\x1d]")


def read_text(data: bytes, choices: Choices, named_csv: bool = False) -> Table:
    text, encoding = _decoded(data, choices.encoding)
    # Not `splitlines`, which also breaks at characters that faces may hold.
    text = re.sub(r"\r+\n?", "\n", text).rstrip("\x1a")
    text = text.replace("\ufeff", "")  # Files that were joined have one each.
    if (choices.separator or "").isascii():
        text = _with_plain_spaces(text)
    settings, comments, at = _heading(text)
    body, first_line = text[at:], 1 + text.count("\n", 0, at)
    if not body.strip():
        raise DeckError("invalid", "it is empty", "deck_empty")
    if not (settings or choices.separator) and (markdown := read_markdown(text)):
        markdown.decisions.insert(0, encoding)
        return markdown

    may_be_cards = settings and settings.keys() <= set(_ANY_TEXT)
    if may_be_cards and _has_a_card(text[:at], _dialect(body, settings, choices, named_csv)):
        body, first_line, comments = text, 1, []  # Nothing else says that the file is Anki's.
    is_typed = not (settings or choices.card_separator or body.startswith(_OWN_HEADER))
    if is_typed and body.count("\n") < _MOST_LINES:
        table = _typed_list(dict(enumerate(body.split("\n"), 1)), choices, named_csv)
        table.decisions.insert(0, encoding)
        return table

    dialect = _dialect(body, settings, choices, named_csv)
    rows = [*comments, *_rows(body, dialect, first_line)]
    table = Table(rows, [encoding, dialect.described], is_split=True)
    if "html" in settings:
        table.html = _value(settings["html"]).lower() == "true"
    if "languages" in settings:
        table.languages = languages_in(_value(settings["languages"]))
    if "columns" in settings:
        table.names = [name.strip('" ') for name in settings["columns"].split(dialect.separator)]
    return _with_fields_only(table, settings)


def _typed_list(lines: Lines, choices: Choices, named_csv: bool = False) -> Table:
    """Text that no program has said anything about, so a person may have laid it out."""
    if not choices.separator and (labelled := read_labelled(lines)):
        return labelled
    lines, skipped, decisions = without_list_marks(lines, choices.guess)
    text, numbers = "\n".join(it if it.strip() else "" for it in lines.values()), list(lines)
    dialect = _dialect(text, {}, choices, named_csv)
    rows = [(numbers[place], cells) for place, cells in _rows(text, dialect, 0)]
    if dialect.separator == "\t":
        rows = without_aligning_tabs(rows)
    return Table(rows, [dialect.described, *decisions], is_split=True, skipped=skipped)


def _rows(text: str, dialect: Dialect, first_line: int) -> list[Row]:
    found = with_punctuation_rejoined(rows_of(text, dialect, first_line), dialect)
    rows = list(islice(found, MAX_CARDS + 100))
    if len(rows) == MAX_CARDS + 100:
        raise too_many_cards()
    return rows


def _with_plain_spaces(text: str) -> str:
    """A word processor puts no-break and thin ones round dashes and colons."""
    return text.replace("\xa0", " ").replace("\u202f", " ").replace("\u2009", " ")


def _decoded(data: bytes, stated: str | None) -> tuple[str, Phrase]:
    """The text, and its encoding as a person is told it."""
    try:
        text, name = decode_text(data, stated)
    except UnicodeDecodeError as error:
        if not stated and _is_binary(data[:_SAMPLE].decode("latin-1")):
            raise _not_text() from None
        line, name = data.count(b"\n", 0, error.start) + 1, stated or error.encoding
        raise DeckError(
            "invalid",
            f"line {line} is not {name} text; name another with --encoding",
            "deck_wrong_encoding",
            line=line,
            encoding=name,
        ) from None
    except (LookupError, ValueError):
        raise DeckError(
            "invalid",
            f"there is no encoding {quoted(stated)}; try cp1252 or utf-8",
            "deck_unknown_encoding",
            encoding=stated,
        ) from None
    if _is_binary(text[:_SAMPLE]):
        raise _not_text()
    if not stated and name in ("ascii", "utf-8", "utf-8-sig"):
        return text, verbatim("UTF-8")
    if stated or name.startswith("utf"):
        return text, verbatim(name)
    return text, phrase(
        "{encoding} (a guess: if letters look wrong, name another encoding)", encoding=name
    )


def _is_binary(sample: str) -> bool:
    return len(_CONTROLS.findall(sample)) > len(sample) // 20


def _not_text() -> DeckError:
    return DeckError("invalid", "it is not text, a spreadsheet or an Anki package", "deck_not_text")


def split_column(sheet: Table, choices: Choices) -> Table:
    """A sheet with one cell in each row, as when text has been pasted into it."""
    texts = ("".join(cells) if isinstance(cells, list) else "" for _, cells in sheet.rows)
    lines = [_with_plain_spaces(" ".join(text.strip().splitlines())) for text in texts]
    numbered = {number: line for (number, _), line in zip(sheet.rows, lines, strict=True)}
    table = _typed_list(numbered, choices._replace(card_separator="\\n"))
    table.decisions[:0] = sheet.decisions
    return table


def _heading(text: str) -> tuple[dict[str, str], list[Row], int]:
    """The settings, any comments among them, and where they end. A later `#` begins a card."""
    settings: dict[str, str] = {}
    comments: list[Row] = []
    at = end = kept = 0
    for _ in range(_LINES_OF_HEADING):
        if (found := _SETTING.match(text, at)) and _is_setting(found[1] or found[2], found[3]):
            settings[(found[1] or found[2]).lower()] = found[3]
            end, kept = found.end(), len(comments)
        elif found := _COMMENT.match(text, at):
            comments.append((text.count("\n", 0, found.end()), phrase("it is a comment")))
        else:
            break
        at = found.end()
    return settings, comments[:kept], end


def _is_setting(key: str, value: str) -> bool:
    return bool(re.fullmatch(_VALUES[key.lower()], value.rstrip(_PADDING), re.IGNORECASE))


def _has_a_card(heading: str, dialect: Dialect) -> bool:
    rows = (cells for _, cells in rows_of(heading, dialect) if isinstance(cells, list))
    return any(sum(bool(cell.strip()) for cell in cells) > 1 for cells in rows)


def _value(setting: str) -> str:
    return setting.strip(_PADDING)


def _dialect(
    body: str, settings: dict[str, str], choices: Choices, named_csv: bool = False
) -> Dialect:
    given = [text and mark_named(text) for text in (choices.separator, choices.card_separator)]
    choices = choices._replace(separator=given[0], card_separator=given[1])
    stated = settings.get("separator") or settings.get("sep")
    if stated and not choices.separator:
        mark = mark_named(_value(stated) or stated[0])
        # A spreadsheet keeps that line, but may have saved the rest with its own separator.
        if mark in body:
            return Dialect(mark, choices.card_separator or "\n", columns=True)
    if body.startswith(_OWN_HEADER) and not any(given):
        return Dialect(",")
    return dialect_of(body, choices, named_csv)


def _with_fields_only(table: Table, settings: dict[str, str]) -> Table:
    numbers = [_value(settings[key]) for key in _NOT_FIELDS if key in settings]
    dropped = {int(number) - 1 for number in numbers if number.isdecimal() and len(number) < 5}
    if dropped:

        def fields(cells: list[str]) -> list[str]:
            return [cell for column, cell in enumerate(cells) if column not in dropped]

        rows: list[Row] = [
            (n, it if isinstance(it, Phrase) else fields(it)) for n, it in table.rows
        ]
        table.rows, table.names = rows, fields(table.names or [])
    return table
