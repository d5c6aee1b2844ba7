"""What commands print: the lobby, the leaderboards, and text that depends on the system."""

import json
import re
import shlex
import sys

import click
import msgspec
from rich.cells import cell_len, set_cell_size

from gamenight import display
from gamenight.client import Hall, Info, Lobby
from gamenight.display import counted, presence_mark, showable
from gamenight.engine import Options
from gamenight.messages import Contest, ListedContest, Period
from gamenight.net.proxy import nonsense_from


def as_json(value: object) -> str:
    """All in ASCII, so that nothing in it can act on a terminal."""
    return json.dumps(msgspec.to_builtins(value))


def for_the_shell(path: object) -> str:
    """A path in a command that someone will paste. cmd.exe knows only double quotes."""
    text = str(path)
    if sys.platform != "win32":
        return shlex.quote(text)
    if re.fullmatch(r"[\w:\\.-]+", text):
        return text
    return f'"{text}."' if text.endswith("\\") else f'"{text}"'  # Or it would escape the quote.


def echo_in_colour(line: str) -> None:
    """Windows' older console would show the escape codes, so there rich sets the colours."""
    if sys.platform == "win32":
        import rich
        from rich.text import Text

        rich.print(Text.from_ansi(line))
    else:
        click.echo(line)


def lobby(info: Info, seen: Lobby) -> str:
    games = {game.id: game for game in info.every_game}
    online = [showable(person.name) for person in seen.players if person.online]
    lines = [
        f"{showable(info.name)}: {len(online)} online" + f" ({', '.join(online)})" * bool(online)
    ]
    if seen.announcement:
        lines.append(f"From the host: {showable(seen.announcement.text)}")
    if seen.contests:
        lines += ["", *(f"Contest {_contest_line(one)}" for one in seen.contests)]
    for table in seen.tables:
        title, state = display.table_title(games, table), display.table_state(table)
        lines += ["", f"{showable(table.id)}  {title}  ({state})"]
        lines += aligned(
            [
                [
                    presence_mark(seat.online),
                    showable(seat.name),
                    display.seat_state(table, seat),
                    "" if seat.online else "offline",
                ]
                for seat in table.seats
            ]
        )
    return "\n".join(lines if seen.tables or seen.contests else [*lines, "No tables are open."])


def _contest_line(one: ListedContest) -> str:
    about = [
        display.contest_format(one),
        counted(one.players, "player"),
        display.contest_state(one),
    ]
    return showable(f"{one.id}  {one.title}  ({', '.join(about)})")


def contest(info: Info, shown: Contest) -> str:
    """For the host, who is shown every place."""
    games, lines = {game.id: game for game in info.every_game}, [_contest_line(shown)]
    if shown.in_play and shown.latest:
        left = f", with {display.duration(shown.ms_left / 1000)} left" if shown.ms_left else ""
        lines += ["", f"In play: {display.round_title(games, shown.latest)}{left}"]
        rows = [
            [table.id, ", ".join(display.people_at(table)), display.table_state(table)]
            for table in shown.tables
        ]
        groups = shown.results[-1] if shown.results else []
        rows += [["bye", one.name, ""] for group in groups for one in group if not one.table]
        lines += aligned([[*map(showable, row)] for row in rows])
    if shown.round > shown.in_play:
        rows = [["#", "Name", "Points", "Opponents'", ""]]
        for one in shown.standings:
            figures = map(display.points, (one.points, one.opponents_points))
            rows.append([str(one.rank), showable(one.name), *figures, display.place_note(one)])
        lines += ["", *aligned(rows)]
    elif shown.standings and not shown.round:
        lines += ["", showable(f"Players: {', '.join(one.name for one in shown.standings)}")]
    if shown.status != "finished" and shown.plan:
        lines += ["", "To come:" if shown.format == "swiss" else "Its rounds go through:"]
        lines += [f"  {display.round_title(games, one)}" for one in shown.plan]
    if shown.top:
        lines += ["", f"Screens show the first {counted(shown.top, 'place')}."]
    if shown.shown_table:
        lines += ["", f"The wall shows table {showable(shown.shown_table)}."]
    return "\n".join(lines)


def scores_json(hall: Hall, game: str, period: Period, board: Options, limit: int | None) -> str:
    asked = {"game": game, "period": period, "options": board, "limit": limit}
    return as_json(
        {
            "high_scores": hall.call("high_scores", **asked),
            "rankings": hall.call("rankings", **asked),
            "by_rating": hall.call("rankings", by="rating", **asked),
            "by_wins": hall.call("rankings", by="wins", **asked),
        }
    )


def scores(hall: Hall, game: str, period: Period, board: Options, limit: int | None) -> str:
    sizes = [board] if board else hall.typed("board_sizes", list[Options], game=game, period=period)
    info = next((one for one in hall.info().every_game if one.id == game), None)
    limit, lines = limit or 10, []
    for size in sizes:
        best = hall.high_scores(game, limit, period, size)
        if info is None:  # The hall should have refused.
            raise nonsense_from(hall.address)
        lists = {
            "High scores": display.score_rows(info, best),
            "Rankings": display.ranking_rows(
                info.ranking_columns, hall.rankings(game, limit, period, size)
            ),
            "By rating": display.ranking_rows(
                [], hall.rankings(game, limit, period, size, by="rating")
            ),
            "Most wins": display.win_rows(hall.rankings(game, limit, period, size, by="wins")),
        }
        when = "this week" if period == "week" else "all time"
        lines += [" · ".join([showable(info.title), *display.options_summary(info, size), when])]
        filled = {title: rows for title, rows in lists.items() if rows[1:]}
        for title, rows in filled.items():
            lines += ["", title, *aligned(rows)]
        lines += [""] if filled else ["No games yet.", ""]
    return "\n".join(lines).rstrip()


def aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return ["  " + "  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows]
