"""A contest as a spreadsheet, and a player's contests in their export of their own data."""

from collections.abc import Mapping

from gamenight.hall.accounts.store import Player
from gamenight.hall.contests.records import ContestRecord
from gamenight.hall.contests.standings import gained_in, standings
from gamenight.hall.contests.store import contests_of
from gamenight.hall.kernel.csv_text import Cell, as_csv
from gamenight.messages import Place
from gamenight.store.snapshot import Snapshot


def standings_csv(contest: ContestRecord, places: Mapping[int, Place], semicolons: bool) -> str:
    rounds = list(map(gained_in, contest.played))
    titles = (f"round {number} {one.plan.game}" for number, one in enumerate(contest.played, 1))
    rows: list[list[Cell]] = [
        [it.name, it.rank, it.points, it.opponents_points, *(one.get(player) for one in rounds)]
        for player, it in places.items()
    ]
    return as_csv(["name", "rank", "points", "opponents' points", *titles], rows, semicolons)


def export_contests(stored: Snapshot, player: Player) -> dict[str, object]:
    def part_in(contest: ContestRecord) -> dict[str, object]:
        line = next((one for one in standings(contest) if one.player == player.id), None)
        return {
            "contest": contest.code,
            "title": contest.title,
            "created": contest.created,
            "organiser": contest.organiser == player.id,
            "rank": line and line.rank,
            "points": line and float(line.points),
        }

    return {"contests": list(map(part_in, contests_of(stored, player.id)))}
