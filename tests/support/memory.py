"""Playing the memory games from what a player can see."""

import csv
from pathlib import Path

ROOT = Path(__file__).parents[2]


def flip(position):
    return {"type": "flip", "position": position}


def shipped_deck(name):
    with (ROOT / "decks" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))[1:]


class PerfectMemory:
    def __init__(self, deck=None):
        self._english = dict(shipped_deck(deck)) if isinstance(deck, str) else deck or {}
        self.seen = {}

    def note(self, events):
        for event in events:
            if event["type"] == "flip":
                self.seen[event["position"]] = self._english.get(event["face"], event["face"])

    def choose(self, cards):
        up = [at for at, card in enumerate(cards) if card["state"] == "up"]
        first = up[0] if len(up) == 1 else None
        free = [at for at, card in enumerate(cards) if card["state"] != "matched" and at != first]
        known = [at for at in free if at in self.seen]
        faces = [self.seen[at] for at in known]
        for at in known:
            face = self.seen[at]
            if faces.count(face) == 2 if first is None else face == self.seen[first]:
                return at
        return next(at for at in free if at not in self.seen)
