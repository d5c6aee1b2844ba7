"""Seeded random play that every game must pass.

It checks that games end, refusals change nothing, nothing hidden gets out, and a game can be
rebuilt at every step from what is stored.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from random import Random
from typing import Any, Generic

import msgspec

from gamenight.engine.errors import Refusal
from gamenight.engine.game import Context, Game, Move, StateT
from gamenight.engine.jobs import done_here
from gamenight.engine.json_patch import operations, patched
from gamenight.engine.match import Match, Step
from gamenight.engine.options import Options, with_defaults
from gamenight.engine.phrases import Phrase

__all__ = ["Nonconformance", "Probe", "Step", "check_game"]

_JUNK: list[dict[str, Any]] = [{}, {"type": "no such move"}, {"type": None}, {"type": "timer"}]


class Nonconformance(AssertionError):
    """A game broke one of the engine's rules."""


class Probe(ABC, Generic[StateT]):
    """What the kit has to be told about one game."""

    @abstractmethod
    def propose(self, view: dict[str, Any], seat: int, rng: Random) -> dict[str, Any]:
        """A well-formed action. Some should be illegal, and enough legal to end the game."""

    @abstractmethod
    def disguise(self, state: StateT, seat: int | None, rng: Random) -> None:
        """Rearranges, in place, all that the seat must not be able to see."""

    def secrets(self, state: StateT, steps: Sequence[Step]) -> Iterable[str]:
        """Texts that no event, history or refusal may have held so far."""
        return ()


def check_game(
    game: Game[StateT, Any],
    probe: Probe[StateT],
    context: Context,
    *,
    seats: int,
    options: Options | None = None,
    seeds: Iterable[int] = range(10),
    max_tries: int = 20_000,
) -> None:
    """Plays a game for each seed, and raises `Nonconformance` at the first fault.

    In every third game players also resign, and let their clocks run out.
    """
    settled = game.settle(with_defaults(game.options(context), options or {}))
    for seed in seeds:
        rng = Random(seed)
        prepared = _stored(done_here(game.prepare(settled, context, rng)))
        game.load(prepared, context)
        trial = _Trial(probe, Match.deal(game, seats, settled, prepared, rng), rng)
        try:
            trial.run(max_tries, resignations=seed % 3 == 2)
            trial.check_words(settled)
        except Nonconformance as fault:
            raise Nonconformance(f"seed {seed}, step {len(trial.steps)}: {fault}") from None


def _stored(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise Nonconformance(fault)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _texts([item for key, item in value.items() if key != "type"])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _texts(item)


class _Trial(Generic[StateT]):
    """One seeded game, checked after every step."""

    def __init__(self, probe: Probe[StateT], match: Match, rng: Random) -> None:
        self.probe, self.match, self.game, self.rng = probe, match, match.game, rng
        self.rebuilt = _stored(match.saved)
        self.steps: list[Step] = []
        self.told: set[str] = set()
        self.sent: dict[int | None, bytes] = {}
        self.now = 0

    def run(self, max_tries: int, resignations: bool) -> None:
        self._check_views()
        for action in _JUNK:
            try:
                self.match.parse(action)
            except Refusal:
                continue
            raise Nonconformance(f"{action} was taken for a move")
        for _ in range(max_tries):
            if self.match.outcome:
                self._check_outcome()
                return
            if step := self._next_step(resignations):
                self._check_step(step)
        raise Nonconformance(f"the game had not ended after {max_tries} tries")

    def check_words(self, options: Options) -> None:
        outcome, names = self.match.outcome, [f"P{n}" for n in range(self.match.state.seats)]
        assert outcome
        summary = None
        if not self.match.state.abandoned:  # The hall tells of those by itself.
            summary = self.game.summary(outcome.results, options, names)
        for words in (summary, outcome.not_counted):
            _require(isinstance(words, Phrase | None), f"{words!r} was not made by `phrase`")
            _stored(words)
        _require(not (summary and summary.text.endswith(".")), "the summary has a full stop")

    def _next_step(self, resignations: bool) -> Step | None:
        match, rng = self.match, self.rng
        self.now += rng.randrange(400)
        due = match.deadline
        if due is not None and due <= self.now:
            step = match.fire_timer(self.now, rng)
            _require(match.deadline is None or match.deadline > due, "a timer stayed due")
            return step
        if resignations and rng.random() < 0.03:
            step = match.resign(rng.choice(match.state.remaining), self.now, rng)
            _require(match.outcome or not match.state.abandoned, "an abandoned game went on")
            return step
        expected = match.waiting_on
        if resignations and expected and self.game.has_turns and rng.random() < 0.03:
            return match.time_out(expected[0], self.now, rng)
        seat = rng.choice(expected if expected and rng.random() < 0.8 else match.state.remaining)
        action = self.probe.propose(match.view(seat), seat, rng)
        return None if self._refuses(seat, action) else match.play(seat, action, self.now, rng)

    def _refuses(self, seat: int, action: dict[str, Any]) -> bool:
        """Tries the move on copies, since `Match` would cover up a refusal's traces."""
        move = Move(seat, self.match.parse(action), self.now)
        state = deepcopy(self.match.state)
        told = self._refusal_of(state, move)
        if told is not None:
            _require(state == self.match.state, f"the refusal {told[0]!r} changed the state")
            _require(
                told == self._refusal_of(self._disguised(seat), move),
                f"the refusal {told[0]!r} depends on what the seat can't see",
            )
        return told is not None

    def _refusal_of(self, state: StateT, move: Move[Any]) -> tuple[str, str, object] | None:
        try:
            self.game.apply(state, move, Random(0))
        except Refusal as refusal:
            return str(refusal), refusal.reason, refusal.params
        return None

    def _disguised(self, seat: int | None) -> StateT:
        state: StateT = deepcopy(self.match.state)
        self.probe.disguise(state, seat, self.rng)
        return state

    def _check_step(self, step: Step) -> None:
        self.steps.append(step)
        reloaded = Match.replay(self.game, self.rebuilt, [msgspec.convert(_stored(step), Step)])
        self.rebuilt = reloaded.saved
        _require(reloaded.state == self.match.state, "the state did not survive saving")
        _require(
            not set(self.match.waiting_on) & set(self.match.state.left),
            "the game waits on someone who has left",
        )
        self.told.update(_texts([step.events, self.game.public_action(step.action)]))
        leaked = self.told.intersection(self.probe.secrets(self.match.state, self.steps))
        _require(not leaked, f"an event or the history gave away {sorted(leaked)}")
        self._check_views()
        if not self.match.outcome and len(self.steps).bit_count() == 1:
            self._check_early_end()

    def _check_early_end(self) -> None:
        copy = Match.replay(self.game, self.rebuilt, ())
        copy.end_early(self.now)
        assert copy.outcome
        _require(sum(one.won for one in copy.outcome.results) <= 1, "an early end had two winners")
        for seat in range(copy.state.seats):
            progress = self.game.seat_progress(self.match.state, seat)
            _require(
                not (progress and progress.total) or progress.score <= progress.total,
                "a seat's progress is past its total",
            )

    def _check_views(self) -> None:
        for seat in [None, *range(self.match.state.seats)]:
            view = self.match.encoded_view(seat)
            disguised = msgspec.json.encode(self.game.view(self._disguised(seat), seat))
            _require(
                view == disguised or msgspec.json.decode(view) == msgspec.json.decode(disguised),
                f"the view of seat {seat} depends on what that seat can't see",
            )
            self._check_patch(seat, view, disguised)

    def _check_patch(self, seat: int | None, view: bytes, disguised: bytes) -> None:
        """Equal views may differ as text, such as in the order of keys, and a patch shows that."""
        held, self.sent[seat] = self.sent.get(seat, b"null"), view
        patch = operations(held, view)
        _require(
            view == disguised or patch == operations(held, disguised),
            f"the patch for seat {seat} depends on what that seat can't see",
        )
        rebuilt = patched(msgspec.json.decode(held), msgspec.json.decode(b"[%s]" % patch))
        _require(
            rebuilt == msgspec.json.decode(view),
            f"the patch for seat {seat} does not rebuild its view",
        )

    def _check_outcome(self) -> None:
        assert self.match.outcome
        results, state = self.match.outcome.results, self.match.state
        _require([r.seat for r in results] == list(range(state.seats)), "a seat has no result")
        _require(sum(result.won for result in results) <= 1, "more than one seat won")
        for order, seat in enumerate(state.left):
            _require(
                results[seat].place == state.seats - order and not results[seat].won,
                "someone who left did not come last",
            )
