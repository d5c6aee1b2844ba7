"""CSV for Excel, in which what people wrote stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime

from gamenight.display import without_direction_controls
from gamenight.flashcards.formulas import as_text_cell

Cell = str | int | float | datetime | None

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_NUMBER_OR_DATE = re.compile(
    rf"(?=.*\d)([\d\s.,:/%()$€£-]|{_MONTH}|(?<=\d)e(?=[+-]?\d)|[ap]m)+|true|false", re.IGNORECASE
)


def as_csv(heading: Sequence[str], rows: Iterable[list[Cell]], semicolons: bool) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # Without the mark, Excel takes it for a code page.
    own, other = (";", ",") if semicolons else (",", ";")
    csv.writer(text, delimiter=own).writerow(heading)
    writer = csv.writer(text, delimiter=own, quoting=csv.QUOTE_ALL)
    for name, *rest in rows:
        # Quotes that open a line hold whatever the separator, so a name needs no more.
        writer.writerow(
            [_cell(name, semicolons, ""), *(_cell(it, semicolons, other) for it in rest)]
        )
    return text.getvalue()


def _cell(value: Cell, decimal_comma: bool, other_separator: str) -> str:
    if isinstance(value, str):
        value = " ".join(without_direction_controls(value).split())
        if _NUMBER_OR_DATE.fullmatch(value):  # Excel would convert "007", "1/2" or "Mar 3".
            return "'" + as_text_cell(value, other_separator).removeprefix("'")
        return as_text_cell(value, other_separator)
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    if isinstance(value, float):
        return f"{value:.3f}".rstrip("0").rstrip(".").replace(".", "," if decimal_comma else ".")
    return "" if value is None else str(value)
