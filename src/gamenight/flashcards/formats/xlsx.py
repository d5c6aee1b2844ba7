"""Excel's workbooks: the text of their cells, and nothing else.

Not by openpyxl, which is half again as slow: with it, a deck of 50,000 rows takes over two seconds.
"""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from fractions import Fraction
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, XMLPullParser
from zipfile import ZipFile

from gamenight.flashcards.formats.archives import check_sizes
from gamenight.flashcards.model import MAX_CARDS, DeckError, Row, Table, too_many_cards

WORKBOOK = "xl/workbook.xml"

# Columns A to CZ. A cell with no address follows the one before it.
_COLUMNS = {"": 0} | {
    "".join(letters): number
    for number, letters in enumerate(product(["", *"ABC"], ascii_uppercase))
}
_BUILT_IN_FORMATS = {9: "%", 10: "%", 22: "d h"} | dict.fromkeys(range(14, 18), "d")
_BUILT_IN_FORMATS |= dict.fromkeys([20, 21, 45, 46, 47], "h") | dict.fromkeys([18, 19], "h am/pm")
_BUILT_IN_FORMATS |= {12: "# ?/?", 13: "# ??/??"}
_NAMES_IN_DATES = {"mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
_LITERAL_IN_FORMAT = re.compile(r'"[^"]*"|\[(?![hms]+\])[^\]]*\]|[\\_*].|general|e[+-]')
_ESCAPED = re.compile("_x([0-9A-Fa-f]{4})_")
# Small, so that elements are dropped before the garbage collector has looked at them.
_CHUNK = 4096
_LARGEST_ELEMENT = 1 << 20


class _Sheet(NamedTuple):
    title: str
    part: str
    hidden: bool


def read_sheets(archive: ZipFile, wanted: str | None) -> dict[str, Table]:
    """The one that is wanted, by name or number, or else all that are not hidden."""
    check_sizes(archive, [name for name in archive.namelist() if "/media/" not in name])
    try:
        book = _Workbook(archive)
        return {
            sheet.title: Table(book.rows(sheet), [f"Excel sheet {sheet.title!r}"])
            for sheet in _chosen(book.sheets, wanted)
        }
    except DeckError:
        raise
    except (ParseError, LookupError, ValueError, OverflowError) as error:
        raise DeckError(f"the workbook is damaged ({error})") from None


def _chosen(sheets: list[_Sheet], wanted: str | None) -> list[_Sheet]:
    if wanted is None:
        return [sheet for sheet in sheets if not sheet.hidden]
    named = [sheet for sheet in sheets if sheet.title.casefold() == wanted.casefold()]
    numbered = [sheet for number, sheet in enumerate(sheets, 1) if str(number) == wanted]
    if not (named or numbered):
        titles = ", ".join(repr(sheet.title) for sheet in sheets)
        raise DeckError(f"it has no sheet {wanted!r}; --sheet can be {titles}")
    return (named or numbered)[:1]


def _name(tag: str) -> str:
    """Without its namespace, of which the format has two."""
    return tag.rpartition("}")[2]


def _text_of(string: Element) -> str:
    """Its runs, without any guide to their pronunciation."""
    text = ""
    for child in string:
        if child.tag.endswith("}t"):
            text += child.text or ""
        elif child.tag.endswith("}r"):
            text += "".join(leaf.text or "" for leaf in child if leaf.tag.endswith("}t"))
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text


class _Workbook:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        parts, by_kind = {}, {}
        for link in self._elements("xl/_rels/workbook.xml.rels", "Relationship"):
            part = posixpath.normpath(posixpath.join("/xl", link.attrib["Target"]))[1:]
            parts[link.attrib["Id"]] = by_kind[posixpath.basename(link.attrib["Type"])] = part
        self.sheets, self._epoch = [], datetime(1899, 12, 30)
        for found in self._elements(WORKBOOK, "sheet", "workbookPr"):
            about = {_name(key): value for key, value in found.items()}
            if about.get("date1904") in ("1", "true"):
                self._epoch = datetime(1904, 1, 1)
            elif "id" in about:
                hidden = about.get("state", "visible") != "visible"
                self.sheets.append(_Sheet(about["name"], parts[about["id"]], hidden))
        self._strings = list(map(_text_of, self._elements(by_kind.get("sharedStrings"), "si")))
        codes, self._formats = dict(_BUILT_IN_FORMATS), []
        for found in self._elements(by_kind.get("styles"), "numFmt", "cellXfs"):
            if code := found.get("formatCode"):
                codes[int(found.attrib["numFmtId"])] = _LITERAL_IN_FORMAT.sub("", code.lower())
            self._formats += [codes.get(int(style.get("numFmtId", 0)), "") for style in found]

    def rows(self, sheet: _Sheet) -> list[Row]:
        rows: list[Row] = []
        number = 0
        for row in self._elements(sheet.part, "row"):
            number, cells = int(row.get("r", number + 1)), list[str]()
            for cell in row:
                column = _COLUMNS.get(cell.get("r", "").rstrip("0123456789"))
                if column is not None and len(cells) < len(_COLUMNS):
                    cells += [""] * (column - len(cells))
                    cells.append(self._shown(cell))
            if "".join(cells).strip():
                rows.append((number, cells))
                if len(rows) > MAX_CARDS + 100:
                    raise too_many_cards()
        return rows

    def _shown(self, cell: Element) -> str:
        kind = cell.get("t", "n")
        for child in cell:
            if kind == "inlineStr" and child.tag.endswith("}is"):
                return _text_of(child)
            if child.tag.endswith("}v") and (value := child.text):
                if kind == "s":
                    return self._strings[int(value)]
                if kind == "n":
                    style = int(cell.get("s", 0))
                    return self._number(float(value), "".join(self._formats[style : style + 1]))
                return {"b": "TRUE" if value == "1" else "FALSE", "e": ""}.get(kind, value)
        return ""

    def _number(self, value: float, code: str) -> str:
        """Excel makes a number of `9:00` or `50%`, with a format that shows it as it was typed."""
        if "%" in code:
            return f"{value * 100:.12g}%"
        if "?/" in code and (part := Fraction(abs(value) % 1).limit_denominator(999)):
            return "-" * (value < 0) + f"{int(abs(value))} {part}".removeprefix("0 ")
        if re.fullmatch("0{2,20}", code) and value.is_integer():
            return f"{value:0{len(code)}.0f}"
        if not re.search("[dyhs]|mmm", code) or not 0 <= value < 2_000_000:
            return f"{value:.15g}"
        is_date = bool(re.search("[dy]|mmm", code))
        minutes, seconds = divmod(round((value % 1 if is_date else value) * 86_400), 60)
        hours, rest = minutes // 60, f":{minutes % 60:02}" + f":{seconds:02}" * bool(seconds)
        time = f"{hours}{rest}"
        if "am/pm" in code:
            time = f"{hours % 12 or 12}{rest} {'AM' if hours % 24 < 12 else 'PM'}"
        day = (self._epoch + timedelta(days=int(value))).date()
        if name := _NAMES_IN_DATES.get(code.removesuffix(";@")):
            return day.strftime(name)
        return f"{day} {time}".removesuffix(" 0:00") if is_date else time

    def _elements(self, part: str | None, *names: str) -> Iterator[Element]:
        """Each is emptied once it has been used, so that a large part is never whole in memory."""
        if part is None:
            return
        parser: XMLPullParser[Element] = XMLPullParser(["end"])
        endings, before, unended = tuple("}" + name for name in names), b"", 0
        with self._archive.open(part) as stream:
            while chunk := stream.read(_CHUNK):
                if b"<!DOCTYPE" in before[-8:] + chunk:  # No workbook has one.
                    raise ValueError("it declares entities")
                before = chunk
                parser.feed(chunk)
                unended += len(chunk)
                if unended > _LARGEST_ELEMENT:  # The parser would read it again for each chunk.
                    raise ValueError("a part of it never ends")
                for event in parser.read_events():
                    element, unended = event[-1], 0
                    if isinstance(element, Element) and element.tag.endswith(endings):
                        yield element
                        element.clear()
        parser.close()
