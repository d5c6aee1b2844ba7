"""Pairs in a terminal: ticks, sounds and a running clock."""

from typing import Any

from rich.text import Text

from gamenight.display import duration
from gamenight.games.memory.card_art import Look
from gamenight.games.memory.layout import Shape
from gamenight.games.memory.model import Card
from gamenight.games.memory.screen import MemoryGameView
from gamenight.tui.game_view import FADED, Tune

TUNES: dict[str, Tune] = {
    "match": [(76, 0.08), (79, 0.08), (84, 0.22)],
    "miss": [(55, 0.16), (51, 0.32)],
    "fanfare": [(67, 0.13), (72, 0.13), (76, 0.13), (79, 0.32), (76, 0.13), (79, 0.18), (84, 0.9)],
}


class PairsView(MemoryGameView):
    """Draws Pairs: a matched picture gives way to a tick, and each attempt has a sound."""

    shape = Shape(least_width=7, least_height=3, most_width=17, most_height=8, width_per_row=2.2)
    celebrates = True

    def on_mount(self) -> None:
        self.set_interval(0.25, self._tick)

    def face_look(self, card: Card) -> Look:
        if card.state == "up":
            return Look(card.face or "", "#20201c", "#fdf8e8", "#a89f85", pips=True)
        if any(card is shown for shown in self.lingering.values()):
            return Look(card.face or "", "#12381f", "#c9f2d2", "#2f7d48", pips=True, mark="✓")
        taker = self.tick(card.seat).removeprefix("✓").strip()
        if self.is_anothers(card.seat):
            return Look("✓", "#c5d0e4", "#2a3550", "#8d9cbd", mark=taker)
        return Look("✓", "#8fe8a8", "#1d4a30", "#6fb98a" if taker else "#3c7d54", mark=taker)

    def on_news(self, event: dict[str, Any]) -> None:
        super().on_news(event)
        if event["type"] == "match":
            matched = {at: self.game.cards[at] for at in event["positions"]}
            self.linger(matched, self.latest.table.options["match_ms"] / 1000)
        if event["type"] in TUNES:
            last = self._cleared() and event["seq"] == self.latest.events[-1]["seq"]
            name = "fanfare" if last else event["type"]
            self.link.sound(name, TUNES[name])

    def progress(self) -> Text:
        time = Text.assemble(("   Time ", FADED), (duration(int(self._seconds())), "bold"))
        return super().progress() + time

    def _cleared(self) -> bool:
        return all(card.state == "matched" for card in self.game.cards)

    def _seconds(self) -> float:
        first, last = self.game.first_flip_at, self.game.last_flip_at
        if first is None or last is None:
            return 0
        return ((last if self.over else max(last, self.link.table_time())) - first) / 1000

    def _tick(self) -> None:
        if hasattr(self, "game") and not self.over:
            self.draw_progress()
