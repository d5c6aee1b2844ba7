"""Excel's workbooks."""

import warnings
from datetime import date, datetime, time, timedelta
from typing import IO, Any
from zipfile import ZipFile

from gamenight.flashcards.formats.archives import check_sizes
from gamenight.flashcards.model import MAX_CARDS, DeckError, Row, Table, too_many_cards

WORKBOOK = "xl/workbook.xml"

_MOST_COLUMNS = 100
_LAST_ROW = 1_048_576


def read_sheets(file: IO[bytes], archive: ZipFile, wanted: str | None) -> dict[str, Table]:
    """The one that is wanted, by name or number, or else all that are not hidden."""
    from openpyxl import load_workbook

    check_sizes(archive, [name for name in archive.namelist() if "/media/" not in name])
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = load_workbook(
                file, read_only=True, data_only=True, keep_links=False
            ).worksheets
            return {
                sheet.title: Table(_rows(sheet), [f"Excel sheet {sheet.title!r}"])
                for sheet in _chosen(sheets, wanted)
            }
    except (DeckError, MemoryError):
        raise
    except Exception as error:  # openpyxl raises whatever the broken part happens to.
        raise DeckError(f"the workbook is damaged ({error})") from None


def _chosen(sheets: list[Any], wanted: str | None) -> list[Any]:
    if wanted is None:
        return [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    named = [sheet for sheet in sheets if sheet.title.casefold() == wanted.casefold()]
    numbered = [sheet for number, sheet in enumerate(sheets, 1) if str(number) == wanted]
    if not (named or numbered):
        titles = ", ".join(repr(sheet.title) for sheet in sheets)
        raise DeckError(f"it has no sheet {wanted!r}; --sheet can be {titles}")
    return (named or numbered)[:1]


def _rows(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # Some programs state a wrong size.
    rows: list[Row] = []
    for number, values in zip(
        range(1, _LAST_ROW + 1), sheet.iter_rows(values_only=True), strict=False
    ):
        cells = [
            value if type(value) is str else _as_shown(value) for value in values[:_MOST_COLUMNS]
        ]
        if "".join(cells).strip():
            rows.append((number, cells))
            if len(rows) > MAX_CARDS + 100:
                raise too_many_cards()
    return rows


def _as_shown(value: object) -> str:
    """Excel makes a time of `9:00`, and a number of `12`."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime):
        return f"{value.date()} {_as_shown(value.time())}".removesuffix(" 0:00")
    if isinstance(value, time):
        value = datetime.combine(date.min, value) - datetime.min
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * bool(seconds)
    return "" if value is None else str(value)
