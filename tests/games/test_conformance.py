"""Every game passes the kit, and the kit catches each fault that it looks for."""

import pytest

from gamenight.engine import Context, Refusal
from gamenight.engine.conformance import Nonconformance, Probe, check_game
from gamenight.games.memory.model import Card, Flipped
from gamenight.games.pairs.game import Pairs
from gamenight.games.ratscrew.game import RatScrew
from gamenight.games.ratscrew.slaps import DECK
from gamenight.games.wordmatch.game import WordMatch
from tests.support.memory import flip


class MemoryProbe(Probe):
    def propose(self, view, seat, rng):
        return flip(rng.randint(-1, len(view["cards"])))

    def disguise(self, state, seat, rng):
        down = [at for at, by in enumerate(state.taken_by) if by is None and at not in state.up]
        shuffled = rng.sample(down, len(down))
        for column in filter(None, [state.faces, state.pair_of, state.sides]):
            for at, value in zip(down, [column[at] for at in shuffled], strict=True):
                column[at] = value

    def secrets(self, state, steps):
        turned = {step.action["position"] for step in steps if step.action["type"] == "flip"}
        return set(state.faces) - {state.faces[at] for at in turned}


@pytest.mark.parametrize("seats", [1, 2, 6])
@pytest.mark.parametrize("reveal_ms", [0, 500])
@pytest.mark.parametrize("game", [WordMatch(), Pairs()], ids=lambda game: game.title)
def test_the_game_conforms(game, seats, reveal_ms, tmp_path):
    options = {"pairs": 4, "reveal_ms": reveal_ms}
    check_game(game, MemoryProbe(), Context(tmp_path), seats=seats, options=options, seeds=range(6))


class RatScrewProbe(Probe):
    def propose(self, view, seat, rng):
        flip = max(0, view["flip"] + rng.choice([-1, 0, 0, 0, 0, 1]))
        slap = {"type": "slap", "flip": flip, "reaction_ms": rng.randrange(900)}
        return slap if rng.random() < 0.3 else {"type": "pass", "flip": flip}

    def disguise(self, state, seat, rng):
        hidden = [card for hand in state.hands for card in hand] + state.pile[1:-4]
        rng.shuffle(hidden)
        state.hands = [[hidden.pop() for _ in hand] for hand in state.hands]
        state.pile[1:-4] = hidden

    def secrets(self, state, steps):
        """The cards that have not been face up yet."""
        if len(steps) == 1:
            self._unseen = set(DECK)
        self._unseen -= {*state.pile}
        if any(event["type"] == "pile_won" for event in steps[-1].events):
            self._unseen -= {*state.hands[state.last_haul.seat], *state.last_haul.top}
        return self._unseen


@pytest.mark.parametrize("seats", [2, 3, 8])
@pytest.mark.parametrize(("pace", "rules"), [("live", "standard"), ("lockstep", "party")])
def test_rat_screw_conforms(seats, pace, rules, tmp_path):
    options = {"pace": pace, "rules": rules, "max_flips": 12}
    context = Context(tmp_path)
    check_game(RatScrew(), RatScrewProbe(), context, seats=seats, options=options, seeds=range(6))


class ShowsSides(WordMatch):
    def view(self, state, seat):
        view = super().view(state, seat)
        view.cards = [
            Card(c.state, c.face, s) for c, s in zip(view.cards, state.sides, strict=True)
        ]
        return view


class Blabs(WordMatch):
    def apply(self, state, move, rng):
        return [*super().apply(state, move, rng), Flipped(0, 0, state.faces[0])]


class HintsWhenRefusing(WordMatch):
    def apply(self, state, move, rng):
        if move.seat != state.turn:
            raise Refusal("illegal_move", f"Not yet, but try {state.faces[0]}.")
        return super().apply(state, move, rng)


class CountsRefusals(WordMatch):
    def apply(self, state, move, rng):
        state.attempts += 1
        return super().apply(state, move, rng)


class Endless(WordMatch):
    def results(self, state):
        return None


class SavesBadly(WordMatch):
    def apply(self, state, move, rng):
        events = super().apply(state, move, rng)
        state.faces = tuple(state.faces)
        return events


class StuckTimer(WordMatch):
    def on_timer(self, state, at, rng):
        return []


class WaitsForLeavers(WordMatch):
    def on_leave(self, state, seat, at, rng):
        return []


@pytest.mark.parametrize(
    ("broken", "fault"),
    [
        (ShowsSides, "view of seat"),
        (Blabs, "gave away"),
        (HintsWhenRefusing, "refusal .* depends on"),
        (CountsRefusals, "changed the state"),
        (Endless, "had not ended"),
        (SavesBadly, "survive saving"),
        (StuckTimer, "stayed due"),
        (WaitsForLeavers, "has left"),
    ],
)
def test_the_kit_catches_a_game_that(broken, fault, tmp_path):
    with pytest.raises(Nonconformance, match=fault):
        check_game(
            broken(),
            MemoryProbe(),
            Context(tmp_path),
            seats=3,
            options={"pairs": 3, "reveal_ms": 100},
            seeds=range(40),
            max_tries=1000,
        )
