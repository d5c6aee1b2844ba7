"""Reads a deck from any kind of file, which it tells by the contents and not the name."""

import io
import json
import re
import zlib
from lzma import LZMAError
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile

from gamenight.engine import Refusal, quoted
from gamenight.flashcards.attachments import Attachments
from gamenight.flashcards.columns import cards_of
from gamenight.flashcards.formats.apkg import COLLECTIONS, read_apkg
from gamenight.flashcards.formats.apkg_media import PackedFiles
from gamenight.flashcards.formats.text import read_text, split_column
from gamenight.flashcards.formats.xlsx import WORKBOOK, read_sheets
from gamenight.flashcards.model import (
    MAX_ARCHIVE_MB,
    MAX_TEXT_MB,
    Choices,
    DeckError,
    Reading,
    Table,
)
from gamenight.media.files import MediaFiles

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".apkg")
IN_OWN_ZIP = "deck.csv"
"""The cards, in the zip that a deck with pictures or sounds is exported as."""

_SAVE_AS = "save it as .xlsx or CSV"
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")
_WEB_PAGES = (b"<!DOCTYPE", b"<!doctype", b"<html", b"<?xml")
_TAG_AS_A_FRONT = re.compile(rb"<[^<>]*>[,;\t][^\s<]")
_JSON_KEY = re.compile(rb'\[?\{"[^"\n]*" *:')
_NO_CHOICES = Choices()


def read_deck(
    source: bytes | Path,
    choices: Choices = _NO_CHOICES,
    named_csv: bool = False,
    media: MediaFiles | None = None,
) -> Reading:
    """Raises `DeckError`, with the reason, when there is no deck in it.

    A package's pictures and sounds are stored in `media`. Without that, they are passed over.
    """
    if choices.header and choices.header not in ("yes", "no"):
        raise DeckError(
            "invalid",
            f"--header is yes or no, not {quoted(choices.header)}",
            "deck_unknown_header",
            header=choices.header,
        )
    named_csv |= isinstance(source, Path) and source.suffix.lower() == ".csv"
    try:
        with io.BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file:
            reading = _read(file, choices, named_csv, media)
    except OSError as error:
        detail = (error.strerror or str(error)).lower()
        raise DeckError("invalid", detail, "deck_file_unopened", detail=detail) from None
    if not reading.cards:
        first = "".join(f" (line {it.line}: {it.reason})" for it in reading.skipped[:1])
        raise DeckError(
            "invalid",
            f"no row makes a card{first}; --front and --back choose other columns",
            "deck_no_cards",
        )
    return reading


def _read(file: IO[bytes], choices: Choices, named_csv: bool, media: MediaFiles | None) -> Reading:
    start = file.read(64)
    if start.startswith(b"PK\3\4"):
        whole = file if file.seekable() else io.BytesIO(_rest(start, file))
        return _read_archive(whole, choices, media)
    _refuse_other_kinds(start)
    data = _rest(start, file)
    if not choices.separator and _is_json(data):
        raise DeckError(
            "invalid",
            f"it is JSON; {_SAVE_AS}, or if these are cards, give --separator",
            "deck_looks_like_json",
        )
    return cards_of(read_text(data, choices, named_csv), choices, Attachments(media))


def _refuse_other_kinds(start: bytes) -> None:
    if start.startswith(_PICTURES):
        raise DeckError("invalid", "it is a picture", "deck_is_picture")
    if start.startswith(b"%PDF-"):
        raise DeckError("invalid", "it is a PDF; copy its words into a spreadsheet", "deck_is_pdf")
    if start.startswith(b"\xd0\xcf\x11\xe0"):
        raise DeckError(
            "invalid", f"it is an old or locked Office file; {_SAVE_AS}", "deck_is_old_office_file"
        )
    if start.startswith(b"{\\rtf"):
        raise DeckError("invalid", "it is rich text; save it as plain text", "deck_is_rich_text")
    if start.startswith(b"\x1f\x8b"):
        raise DeckError("invalid", "it is compressed; unpack it first", "deck_is_compressed")
    if start.startswith(_WEB_PAGES) and not _TAG_AS_A_FRONT.match(start):
        raise DeckError("invalid", f"it is a web page or XML; {_SAVE_AS}", "deck_is_web_page")
    if start.startswith((b"[\n", b"{\n", b"[\r\n", b"{\r\n")):
        raise DeckError("invalid", f"it is JSON; {_SAVE_AS}", "deck_is_json")


def _is_json(data: bytes) -> bool:
    """Not if a back follows the value on the first line."""
    if not _JSON_KEY.match(data):
        return False
    line = data[:10_000].splitlines()[0].decode("latin-1")
    try:
        return not line[json.JSONDecoder().raw_decode(line)[1] :].strip(", \t")
    except (ValueError, RecursionError):
        return True


def _rest(start: bytes, file: IO[bytes]) -> bytes:
    data = start + file.read(MAX_TEXT_MB << 20)
    if len(data) > MAX_TEXT_MB << 20:
        raise DeckError(
            "invalid",
            f"it is over {MAX_TEXT_MB} MB; split it into smaller decks",
            "deck_text_too_large",
            most_mb=MAX_TEXT_MB,
        )
    return data


def _read_archive(file: IO[bytes], choices: Choices, media: MediaFiles | None) -> Reading:
    if file.seek(0, io.SEEK_END) > MAX_ARCHIVE_MB << 20:
        raise DeckError(
            "invalid",
            f"it is over {MAX_ARCHIVE_MB:,} MB; export it without its media",
            "deck_archive_too_large",
            most_mb=MAX_ARCHIVE_MB,
        )
    try:
        with ZipFile(file) as archive:
            names = set(archive.namelist())
            attachments = Attachments(media, PackedFiles(archive).read)
            if names.intersection(COLLECTIONS):
                return cards_of(read_apkg(archive), choices, attachments)
            if IN_OWN_ZIP in names:
                with archive.open(IN_OWN_ZIP) as own:
                    return cards_of(read_text(_rest(b"", own), choices, True), choices, attachments)
            if WORKBOOK in names:
                return _from_sheets(read_sheets(archive, choices.sheet), choices)
    except Refusal:
        raise
    except (BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, ValueError) as error:
        raise DeckError(
            "invalid", f"the archive is damaged or locked ({error})", "deck_archive_damaged"
        ) from None
    raise DeckError(
        "invalid",
        f"it is a zip, but neither an Excel workbook nor an Anki package; {_SAVE_AS}",
        "deck_is_other_zip",
    )


def _from_sheets(sheets: dict[str, Table], choices: Choices) -> Reading:
    if not sheets:
        raise DeckError(
            "invalid",
            "it has no sheet in sight; name a hidden one with --sheet",
            "deck_sheets_hidden",
        )
    decks = {title: table for title, table in sheets.items() if _has_cards(table, choices)}
    decks = decks or _split_sheets(sheets, choices)
    if len(decks) > 1 and not choices.guess:
        listed = ", ".join(
            f"{title!r} ({len(table.rows):,} rows)" for title, table in decks.items()
        )
        raise DeckError(
            "invalid",
            f"several sheets have cards: {listed}; choose one with --sheet",
            "deck_sheet_ambiguous",
            sheets=list(decks),
        )
    return cards_of(max((decks or sheets).values(), key=lambda table: len(table.rows)), choices)


def _split_sheets(sheets: dict[str, Table], choices: Choices) -> dict[str, Table]:
    """Those of one column. Only a last resort, since a sheet of instructions looks the same."""
    split, errors = {}, []
    for title, table in sheets.items():
        rows = [row for _, row in table.rows if isinstance(row, list)]
        if rows and all(sum(bool(it.strip()) for it in row) == 1 for row in rows):
            try:
                split[title] = split_column(table, choices)
            except DeckError as error:
                errors.append(error)
    if errors and not split:
        raise errors[0]
    return split


def _has_cards(table: Table, choices: Choices) -> bool:
    try:
        return bool(cards_of(Table(table.rows[:100], []), choices._replace(guess=True)).cards)
    except DeckError:
        return False
