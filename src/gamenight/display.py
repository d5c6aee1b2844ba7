"""Turns the hall's tables, scores and times into plain text, for the commands and the screens."""

import re
from typing import Any

from gamenight.engine import Choice, Column, Option, Options
from gamenight.messages import (
    GameInfo,
    ListedContest,
    Place,
    Ranking,
    Round,
    Score,
    Seat,
    Table,
    Update,
)

# The rest is not for a game to rely on.
__all__ = ["counted", "duration", "showable", "without_direction_controls"]

# Controls would act on the terminal. Joiners, variation selectors and skin tones make widths that
# terminals disagree on, and the bidi marks would reorder a neighbour's text.
_UNSHOWABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u00ad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
    "\ud800-\udfff\U0001f3fb-\U0001f3ff]"
)
# Embeddings, overrides and isolates, which reorder the text after them. The marks and joiners that
# Arabic, Hebrew, Persian and emoji are written with are not among them.
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def without_direction_controls(text: str) -> str:
    return _DIRECTION_CONTROLS.sub("", text)


def showable(text: str) -> str:
    """Outside text, made safe to print and of a width that every terminal agrees on."""
    # Thai SARA AM is given as its two parts, or it is drawn over a tone mark.
    return _UNSHOWABLE.sub("", text).replace("\u0e33", "\u0e4d\u0e32")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def ordinal(number: int) -> str:
    teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def duration(seconds: float, decimals: int = 0) -> str:
    minutes, rest = divmod(round(seconds, decimals), 60)
    return f"{minutes:.0f}:{rest:0{3 + decimals if decimals else 2}.{decimals}f}"


def figure(column: Column, value: Any) -> str:
    if not isinstance(value, int | float):
        return "–"
    if column.format == "percent":
        return f"{value:.0f}%"
    if column.format == "milliseconds":
        return f"{value:.0f} ms"
    if column.format == "ratio":
        return f"{value:.2f}"
    return duration(value, 1) if column.format == "seconds" else f"{value:g}"


def _label(option: Option, value: object) -> str:
    return option.labels.get(str(value), str(value)) if isinstance(option, Choice) else str(value)


def options_summary(game: GameInfo | None, options: Options) -> list[str]:
    declared = game.options.values() if game else ()
    parts = [
        option.summary.replace("{}", _label(option, options[option.name]))
        for option in declared
        if option.summary and options.get(option.name) not in (None, False, "")
    ]
    return [showable(re.sub(r"^1 (\w+)s$", r"1 \1", part)) for part in parts]


def table_title(games: dict[str, GameInfo], table: Table | Round) -> str:
    game = games.get(table.game)
    title = showable(game.title if game else table.game)
    return " · ".join([title, *options_summary(game, table.options)])


def seat_state(table: Table, seat: Seat) -> str:
    if seat.left:
        return "left"
    if seat.standing_in_for:
        return f"for {showable(seat.standing_in_for)}"
    if seat.bot:
        return ("✓ " if table.status == "waiting" else "") + (seat.bot_level or "")
    if table.status == "waiting":
        return "✓ ready" if seat.ready else "… not ready"
    return ""


def people_at(table: Table) -> dict[str, int]:
    """Each player's seat, also where a bot is standing in for them. A guest is no player."""
    players = ((n, seat) for n, seat in enumerate(table.seats) if seat.holder is None)
    names = ((n, seat.standing_in_for if seat.bot else seat.name) for n, seat in players)
    return {name: number for number, name in names if name is not None}


def seats_here(update: Update) -> list[int]:
    """The seats on the player's device, in order: their own and their guests'."""
    if update.seat is None:
        return []
    seats, holder = update.table.seats, update.table.seats[update.seat].holder
    own = update.seat if holder is None else holder
    return [number for number, seat in enumerate(seats) if own in (number, seat.holder)]


def is_race(table: Table) -> bool:
    """Its player is placed against the whole room, so their own result wins or loses nothing."""
    return bool(table.contest) and len(table.seats) == 1


def presence_mark(online: bool) -> str:
    return "●" if online else "✕"


def table_state(table: Table) -> str:
    """What a table is doing, or what it is waiting for."""
    if table.status != "waiting":
        return "stopped by a fault" if table.stopped else table.status
    if table.kept_for:
        first, *others = table.kept_for
        return f"waiting for {showable(first)}" + f" and {len(others)} more" * bool(others)
    missing = table.min_seats - len(table.seats)
    if missing > 0:
        return f"needs {counted(missing, 'more player')}"
    if table.hosted:
        return "the host starts it"
    return f"{sum(seat.ready for seat in table.seats)} of {len(table.seats)} ready"


def round_title(games: dict[str, GameInfo], plan: Round) -> str:
    parts = [
        table_title(games, plan),
        "a race" if plan.table_size == 1 else f"{plan.table_size} at a table",
    ]
    return " · ".join([*parts, f"{plan.minutes:g} min"] if plan.minutes else parts)


def contest_state(contest: ListedContest) -> str:
    if contest.status != "playing":
        return "finished" if contest.status == "finished" else "not begun"
    return f"{'in' if contest.in_play else 'after'} round {contest.round} of {contest.rounds}"


def contest_format(contest: ListedContest) -> str:
    return "Swiss" if contest.format == "swiss" else contest.format.replace("_", " ")


def contest_rows(contests: list[ListedContest]) -> list[list[str]]:
    """A heading, then a row for each contest."""
    rows = [
        [it.id, it.title, str(it.players), contest_state(it), it.created[:10]] for it in contests
    ]
    return [["Code", "Contest", "Players", "State", "Date"], *([*map(showable, it)] for it in rows)]


def points(number: float) -> str:
    return f"{round(number, 2):g}"


def place_note(place: Place) -> str:
    if place.left or place.out:
        return "left" if place.left else "out"
    return f"+{points(place.gained)}" if place.gained else ""


def score_rows(game: GameInfo, scores: list[Score]) -> list[list[str]]:
    """A heading, then a row for each score."""
    rows = [["#", "Name", *(showable(column.title) for column in game.score_columns), "Date"]]
    # A hall of an earlier release sends no ranks.
    return rows + [score_row(game, one.rank or n, one) for n, one in enumerate(scores, 1)]


def score_row(game: GameInfo, rank: int, score: Score) -> list[str]:
    figures = score.details | {"score": score.score}
    cells = [figure(column, figures.get(column.key)) for column in game.score_columns]
    return [str(rank), showable(score.name), *cells, showable(score.date[:10])]


def win_rows(rankings: list[Ranking]) -> list[list[str]]:
    rows = [[str(row.rank), showable(row.name), str(row.wins), str(row.games)] for row in rankings]
    return [["#", "Name", "Wins", "Games"], *rows]


def ranking_rows(columns: list[Column], rankings: list[Ranking]) -> list[list[str]]:
    """A heading, then a row for each player."""
    rows = [["#", "Name", "Games", "Won", *(showable(c.title) for c in columns), "Rating"]]
    for row in rankings:
        figures = [figure(c, row.details.get(c.key) if row.games else None) for c in columns]
        won = f"{row.win_percentage:.0f}%" if row.games else "–"
        name, rating = showable(row.name), f"{row.rating:.0f}"
        rows.append([str(row.rank), name, str(row.games), won, *figures, rating])
    return rows
