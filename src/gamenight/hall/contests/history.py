"""What the rounds so far mean for the next one's pairing."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from gamenight.hall.contests.records import RoundRecord, is_bye


class History:
    """Who has met whom, had a bye, and moved first. A race is no meeting."""

    def __init__(self, played: Iterable[RoundRecord]) -> None:
        self.met: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self.byes, self.games = Counter[int](), Counter[int]()
        self.first_moves: defaultdict[int, float] = defaultdict(float)
        """How many more each has had than their share."""
        for one in played:
            for group in () if one.is_race else one.groups:
                players = [entry.player for entry in group]
                if is_bye(group):
                    self.byes.update(players)
                    continue
                self.games.update(players)
                for player in players:
                    self.met[player].update(other for other in players if other != player)
                    self.first_moves[player] += (player == players[0]) - 1 / len(players)

    def may_have_bye(self, players: list[int]) -> list[int]:
        """Nobody gets a second before all have had one. A latecomer, who has waited, comes last."""
        fewest = min(self.byes[player] for player in players)
        return sorted(
            (player for player in players if self.byes[player] == fewest),
            key=lambda player: not self.games[player],
        )

    def in_seat_order(self, table: Iterable[int]) -> list[int]:
        return sorted(table, key=lambda player: round(self.first_moves[player], 6))
