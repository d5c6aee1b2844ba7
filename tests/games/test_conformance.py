"""Every game passes the kit, and the kit catches each fault that it looks for."""

from collections import Counter

import pytest
from msgspec.structs import asdict, replace

from gamenight.engine import Context, Refusal, conformance
from gamenight.engine.conformance import Nonconformance, Probe, check_game
from gamenight.games.formform.game import FormForm
from gamenight.games.memory.model import Card, Flipped
from gamenight.games.pairs.game import Pairs
from gamenight.games.ratscrew.game import RatScrew
from gamenight.games.ratscrew.slaps import DECK
from gamenight.games.scrabble.game import Scrabble
from gamenight.games.wordmatch.game import WordMatch
from tests.support.formform import place, remove, solver_of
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


class ScrabbleProbe(Probe):
    def propose(self, view, seat, rng):
        board, rack = view["board"], rng.sample(view["rack"], len(view["rack"]))
        taken = [(r, c) for r, row in enumerate(board) for c, it in enumerate(row) if it != "."]
        row, col = rng.choice(taken or [(7, 6)])
        down, away = rng.choice([0, 1]), rng.choice([-1, 1])
        tiles = [
            {"row": row + down * n * away, "col": col + (1 - down) * n * away, "letter": letter}
            for n in range(1, rng.randint(1, 4))
            if rack
            for letter in [rack.pop().replace("?", "E" if "e" in view["unseen"] else "Е")]
        ]
        exchange = "".join(rack[: rng.choice([0, 0, 0, 3])]) + "z" * (rng.random() < 0.05)
        return (
            {"type": "play", "tiles": tiles, "exchange": exchange}
            if rng.random() < 0.97
            else {"type": "pass"}
        )

    def disguise(self, state, seat, rng):
        if state.ending:
            return
        others = [other for other in range(state.seats) if other != seat]
        hidden = list(state.bag + "".join(state.racks[other] for other in others))
        rng.shuffle(hidden)
        for other in others:
            state.racks[other] = "".join(hidden.pop() for _ in state.racks[other])
        state.bag = "".join(hidden)
        state.turns = [replace(turn, rack="", exchange="") for turn in state.turns]

    def secrets(self, state, steps):
        exchanged = [turn.exchange for turn in state.turns[-1:]]
        return [] if state.ending else [it for it in state.racks + exchanged if len(it) > 6]


@pytest.mark.parametrize("check_words", [True, False])
@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {"target": 60}),
        (8, {"language": "ru", "board_size": 10}),
        (2, {"rules": "classic", "language": "ru"}),
        (4, {"rules": "classic"}),
    ],
)
def test_scrabble_conforms(seats, options, check_words, tmp_path):
    options, context = options | {"check_words": check_words}, Context(tmp_path)
    check_game(Scrabble(), ScrabbleProbe(), context, seats=seats, options=options, seeds=range(3))


class FormFormProbe(Probe):
    def propose(self, view, seat, rng):
        if not view["target"] or rng.random() < 0.2:
            return rng.choice([remove(rng.randrange(9)), {"type": "hint"}, place(0, [[0, 0]])])
        piece, solver = rng.randrange(len(view["pieces"])), solver_of(view)
        guesses = list(solver.places_for(piece, []))
        return (
            place(piece, rng.choice(guesses) if rng.random() < 0.1 else solver.complete()[piece])
            if rng.random() < 0.99
            else {"type": "clear"}
        )

    def disguise(self, state, seat, rng):
        if state.phase == "countdown":
            state.target, state.pieces = [(0, 0)], [[(0, 0)]]


@pytest.mark.parametrize(
    ("seats", "level"), [(1, "easy"), (1, "daily"), (3, "hard"), (4, "battle")]
)
def test_formform_conforms(seats, level, tmp_path):
    options, context = {"level": level}, Context(tmp_path)
    check_game(FormForm(), FormFormProbe(), context, seats=seats, options=options, seeds=range(6))


class ShowsSides(WordMatch):
    def view(self, state, seat):
        view = super().view(state, seat)
        view.cards = [
            Card(c.state, c.face, s) for c, s in zip(view.cards, state.sides, strict=True)
        ]
        return view


class CountsInTheOrderDealt(WordMatch):
    """Its views are equal whatever is hidden. Only the order of the keys tells."""

    def view(self, state, seat):
        return asdict(super().view(state, seat)) | {"faces": Counter(state.faces)}


class Blabs(WordMatch):
    def apply(self, state, move, rng):
        return [*super().apply(state, move, rng), Flipped(0, 0, state.faces[0])]


class HintsWhenRefusing(WordMatch):
    def apply(self, state, move, rng):
        if move.seat != state.turn:
            raise Refusal("illegal_move", f"Not yet, but try {state.faces[0]}.")
        return super().apply(state, move, rng)


class HintsInAParam(WordMatch):
    def apply(self, state, move, rng):
        if move.seat != state.turn:
            raise Refusal("illegal_move", "Not yet.", "not_yet", hint=state.faces[0])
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
        (CountsInTheOrderDealt, "patch for seat .* depends on"),
        (Blabs, "gave away"),
        (HintsWhenRefusing, "refusal .* depends on"),
        (HintsInAParam, "refusal .* depends on"),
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


def test_the_kit_catches_a_patch_that_does_not_rebuild_the_view(monkeypatch, tmp_path):
    monkeypatch.setattr(conformance, "operations", lambda old, new: b"")
    with pytest.raises(Nonconformance, match="does not rebuild"):
        check_game(Pairs(), MemoryProbe(), Context(tmp_path), seats=1)
