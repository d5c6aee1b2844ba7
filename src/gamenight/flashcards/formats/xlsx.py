"""Excel's workbooks, read by openpyxl: each sheet becomes a table of the text that it shows."""

import io
import warnings
from contextlib import closing
from typing import TYPE_CHECKING
from xml.parsers import expat
from zipfile import ZipFile

from gamenight.engine import phrase
from gamenight.flashcards.formats.archives import check_sizes
from gamenight.flashcards.formats.cell_formats import as_shown
from gamenight.flashcards.model import MAX_CARDS, DeckError, Row, Table, too_many_cards

if TYPE_CHECKING:
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.worksheet._read_only import ReadOnlyWorksheet as Sheet

WORKBOOK = "xl/workbook.xml"

_LAST_COLUMN = 104  # CZ
_LAST_ROW = 1 << 20  # Excel's own.
_CHUNK, _LONGEST_TAG = 1 << 16, 1 << 20
# Excel can also save a "strict" workbook, which differs in two names that openpyxl does not know.
_USUAL_NAMESPACES = {
    b"purl.oclc.org/ooxml/spreadsheetml/main": (
        b"schemas.openxmlformats.org/spreadsheetml/2006/main"
    ),
    b"purl.oclc.org/ooxml/officeDocument/relationships": (
        b"schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
}

# They are about what would be lost if the workbook were saved again.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


def read_sheets(archive: ZipFile, wanted: str | None) -> dict[str, Table]:
    """The one that is wanted, by name or number, or else all that are not hidden."""
    from openpyxl import load_workbook

    copy = _checked_copy(archive)
    try:
        with closing(load_workbook(copy, read_only=True, data_only=True, keep_links=False)) as book:
            if not book.worksheets:
                raise ValueError("it has no sheets")
            return {
                sheet.title: Table(
                    _rows(sheet), [phrase("Excel sheet {name}", name=repr(sheet.title))]
                )
                for sheet in _chosen(book.worksheets, wanted)
            }
    except DeckError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged part.
        raise _damaged(str(error.__cause__ or error)[:100]) from None


def _damaged(detail: str) -> DeckError:
    return DeckError("invalid", f"the workbook is damaged ({detail})", "deck_workbook_damaged")


def _checked_copy(archive: ZipFile) -> io.BytesIO:
    """openpyxl has no limits, so it gets only parts that are within ours, and no pictures."""
    check_sizes(archive, [name for name in archive.namelist() if "/media/" not in name])
    with ZipFile(copy := io.BytesIO(), "w") as checked:
        for name in dict.fromkeys(archive.namelist()):
            part = b"" if "/media/" in name else archive.read(name)
            _check_xml(part)
            for strict, usual in _USUAL_NAMESPACES.items():
                part = part.replace(strict, usual)
            checked.writestr(name, part)
    return copy


def _check_xml(part: bytes) -> None:
    """Refuses what makes a small part costly to parse. No spreadsheet writes either."""

    def refuse_entities(*_: object) -> None:
        raise _damaged("it declares entities")

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = refuse_entities
    try:
        for at in range(0, len(part), _CHUNK):
            parser.Parse(part[at : at + _CHUNK])
            if at - parser.CurrentByteIndex > _LONGEST_TAG:  # It is read again for each chunk.
                raise _damaged("a part of it never ends")
    except (expat.ExpatError, LookupError):
        pass  # Not every part is XML. If openpyxl needs this one, it stops at the same place.


def _chosen(sheets: list["Sheet"], wanted: str | None) -> list["Sheet"]:
    if wanted is None:
        return [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    named = [sheet for sheet in sheets if sheet.title.casefold() == wanted.casefold()]
    numbered = [sheet for number, sheet in enumerate(sheets, 1) if str(number) == wanted]
    if not (named or numbered):
        titles = [sheet.title for sheet in sheets]
        listed = ", ".join(map(repr, titles))
        raise DeckError(
            "invalid",
            f"it has no sheet {wanted!r}; --sheet can be {listed}",
            "deck_unknown_sheet",
            sheet=wanted,
            sheets=titles,
        )
    return (named or numbered)[:1]


def _rows(sheet: "Sheet") -> list[Row]:
    from openpyxl.cell.read_only import EMPTY_CELL

    sheet.reset_dimensions()  # The size that a sheet states may be far too small or too large.
    rows: list[Row] = []
    blank = None
    for number, row in enumerate(sheet.iter_rows(max_col=_LAST_COLUMN), 1):
        if number > _LAST_ROW:
            raise too_many_cards()
        if row is blank:  # openpyxl gives the same one for each row of a gap.
            continue
        found = {cell.column: _text_of(cell) for cell in row if cell is not EMPTY_CELL}
        if "".join(found.values()).strip():
            rows.append((number, [found.get(n, "") for n in range(1, max(found) + 1)]))
        else:
            blank = row
        if len(rows) > MAX_CARDS + 100:
            raise too_many_cards()
    return rows


def _text_of(cell: "ReadOnlyCell") -> str:
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if not isinstance(value, str):
        return as_shown(value, cell.number_format)
    if "_x" not in value:
        return value
    from openpyxl.utils.escape import unescape

    return str(unescape(value))
