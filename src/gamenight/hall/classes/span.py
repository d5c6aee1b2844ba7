"""The time that a report covers, and its weeks. Days are those of the hall's own time zone."""

from datetime import date, datetime, time, timedelta
from typing import Annotated, NamedTuple

from msgspec import Meta

from gamenight.engine import Refusal, quoted
from gamenight.hall.rpc.arguments import LARGEST_NUMBER

Day = Annotated[str, Meta(description="a date such as 2027-01-31")]

WEEK_SECONDS = 7 * 24 * 60 * 60
_FIRST_MONDAY, _LAST_DAY = date(2001, 1, 1), date(2199, 12, 31)


class Span(NamedTuple):
    """In seconds since the epoch. It has its start, and not its end."""

    start: float = 0
    end: float = LARGEST_NUMBER

    @classmethod
    def of(cls, since: str | None, until: str | None) -> "Span":
        """Both days belong to it."""
        span = cls()
        if since:
            span = span._replace(start=_midnight(checked_day(since)))
        if until:
            span = span._replace(end=_midnight(checked_day(until) + timedelta(days=1)))
        if span.start >= span.end:
            raise Refusal("invalid", "The first day comes after the last.", "days_reversed")
        return span


def checked_day(text: str) -> date:
    try:
        if _FIRST_MONDAY <= (day := date.fromisoformat(text)) <= _LAST_DAY:
            return day
    except ValueError:
        pass
    message = f"{quoted(text)} is not a date such as 2027-01-31."
    raise Refusal("invalid", message, "bad_date", given=text)


def start_of_weeks() -> float:
    """Weeks are counted in seconds from here, so summer time moves their edges by an hour."""
    return _midnight(_FIRST_MONDAY)


def monday_of(week: int) -> str:
    return (_FIRST_MONDAY + timedelta(weeks=week)).isoformat()


def _midnight(day: date) -> float:
    return datetime.combine(day, time()).timestamp()
