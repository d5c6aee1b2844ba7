"""One game being played: the path that every move takes, and the steps that it leaves."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gamenight.engine.changes import Change, apply_changes, changes_between
from gamenight.engine.errors import Refusal
from gamenight.engine.game import AnyGame, Event, Move, State, TimedOut
from gamenight.engine.options import Options
from gamenight.engine.phrases import phrase
from gamenight.engine.results import Outcome, place_by_score

Checkpoint = tuple[dict[str, Any], Sequence[int], Outcome | None, int | None, list[int]]
"""A match's saved state, the lengths of its logs, and what was to come next."""


class Step(Struct, omit_defaults=True, gc=False):
    """A move with all that came of it, so that replaying it needs no rules and no chance."""

    at: int
    seat: int | None
    """None is a timer."""
    action: dict[str, Any]
    events: list[dict[str, Any]]
    changes: list[Change]
    seq: int = 0
    request_id: str | int | None = None


class Left(Event, frozen=True, tag="left"):
    """A seat has resigned."""

    seat: int


def plain(value: object) -> Any:
    """A copy made of dicts, lists and scalars."""
    return msgspec.to_builtins(value, str_keys=True)


class Match:
    """A game's state, which moves, timers and resignations take forward one step at a time."""

    def __init__(self, game: AnyGame, saved: dict[str, Any]) -> None:
        self.game = game
        self.saved = saved
        """The state as plain data, as of the last step."""
        self._views: dict[int | None, bytes] = {}
        self._restore()
        self.outcome, self.deadline, self.waiting_on = self._prospects()

    @classmethod
    def deal(cls, game: AnyGame, seats: int, options: Options, prepared: Any, rng: Random) -> Self:
        match = cls(game, plain(game.start(seats, options, rng, prepared)))
        match._encode_every_view()
        return match

    @classmethod
    def replay(cls, game: AnyGame, first_state: dict[str, Any], steps: Iterable[Step]) -> Self:
        saved = plain(first_state)
        for step in steps:
            apply_changes(saved, step.changes)
        return cls(game, saved)

    def view(self, seat: int | None) -> dict[str, Any]:
        view: dict[str, Any] = msgspec.json.decode(self.encoded_view(seat))
        return view

    def encoded_view(self, seat: int | None) -> bytes:
        seat = None if self.game.everyone_sees_the_same else seat
        if seat not in self._views:
            self._views[seat] = msgspec.json.encode(self.game.view(self.state, seat))
        return self._views[seat]

    def play(self, seat: int, action: dict[str, Any], at: int, rng: Random) -> Step:
        move = Move(seat, self.parse(action), at)
        if self.outcome:
            raise Refusal("illegal_move", self.game.why_over(self.state), "game_over")
        if seat in self.state.left:
            raise Refusal("forbidden", "You have left this game.", "already_left")
        return self._step(
            seat, plain(move.action), at, lambda: self.game.apply(self.state, move, rng)
        )

    def fire_timer(self, at: int, rng: Random) -> Step:
        return self._step(
            None, {"type": "timer"}, at, lambda: self.game.on_timer(self.state, at, rng)
        )

    def time_out(self, seat: int, at: int, rng: Random) -> Step:
        def skip() -> Sequence[Event]:
            return [TimedOut(seat), *self.game.on_timeout(self.state, seat, at, rng)]

        return self._step(seat, {"type": "timeout"}, at, skip)

    def resign(self, seat: int, at: int, rng: Random, only_bots_remain: bool = False) -> Step:
        def leave() -> Sequence[Event]:
            self.state.left.append(seat)
            self.state.only_bots_remain = only_bots_remain
            return [Left(seat), *self.game.on_leave(self.state, seat, at, rng)]

        return self._step(seat, {"type": "resign"}, at, leave)

    def end_early(self, at: int) -> Step:
        def end() -> Sequence[Event]:
            self.state.ended_early = True
            self.game.end_early(self.state, at)
            return []

        return self._step(None, {"type": "end"}, at, end)

    def checkpoint(self) -> Checkpoint:
        logs = self.state.logs
        lengths = [len(self.saved[name]) for name in logs] if logs else ()
        return self.saved, lengths, self.outcome, self.deadline, self.waiting_on

    def go_back(self, checkpoint: Checkpoint) -> None:
        """Takes back every step made since."""
        self.saved, lengths, self.outcome, self.deadline, self.waiting_on = checkpoint
        for name, length in zip(self.state.logs, lengths, strict=True):
            del self.saved[name][length:]  # Later steps share these lists, and add to them.
        self._views = {}
        self._restore()

    def parse(self, action: dict[str, Any]) -> Any:
        # msgspec lets the tag go missing when a game has only one kind of action.
        if "type" in action:
            try:
                return msgspec.convert(action, self.game.action_type)
            except msgspec.ValidationError:
                pass
        message = f"A move in {self.game.title} is {self.game.action_help}."
        raise Refusal("invalid", message, "malformed_move", game=self.game.title)

    def _step(
        self, seat: int | None, action: dict[str, Any], at: int, act: Callable[[], Sequence[Event]]
    ) -> Step:
        state, views, self._views = self.state, self._views, {}
        try:
            in_turn = seat is None or seat in self.waiting_on
            events = plain(list(act()))
            if in_turn and not self.game.in_mid_turn(state):
                state.turn_began = at
            # What the hall asks next, so that a game's fault refuses the move that led to it.
            prospects = self._prospects()
            self._encode_every_view()
            changes = self._save()
        except Exception:
            self._views = views
            self._restore()  # Rules that stop halfway leave no trace.
            raise
        self.outcome, self.deadline, self.waiting_on = prospects
        return Step(at, seat, action, events, changes)

    def _encode_every_view(self) -> None:
        self.encoded_view(None)
        for seat in () if self.game.everyone_sees_the_same else range(self.state.seats):
            self.encoded_view(seat)

    def _prospects(self) -> tuple[Outcome | None, int | None, list[int]]:
        game, state = self.game, self.state
        if outcome := _as_it_stands(game, state) if state.ended_early else game.results(state):
            if [result.seat for result in outcome.results] != list(range(state.seats)):
                raise TypeError(f"{game.title} must give one result for each seat, in order")
            return outcome, None, []
        return None, game.deadline(state), list(game.waiting_on(state))

    def _save(self) -> list[Change]:
        """Of the state's logs, only the new ends are looked at."""
        state, old = self.state, self.saved
        if not state.logs:
            self.saved = plain(state)
            return changes_between(old, self.saved)
        logs = {name: old[name] for name in state.logs}
        ends = {name: plain(getattr(state, name)[len(log) :]) for name, log in logs.items()}
        self.saved = plain(replace(state, **{name: [] for name in logs}))
        changes = changes_between(old | {name: [] for name in logs}, self.saved)
        for name, log in logs.items():
            changes += [[[name, index], entry] for index, entry in enumerate(ends[name], len(log))]
            log += ends[name]
        self.saved |= logs
        return changes

    def _restore(self) -> None:
        self.state = msgspec.json.decode(msgspec.json.encode(self.saved), type=self.game.state_type)


def _as_it_stands(game: AnyGame, state: State) -> Outcome:
    outcome = game.results(state)
    if outcome is None:
        progress = (game.seat_progress(state, seat) for seat in range(state.seats))
        scores = [int(one.score) if one else 0 for one in progress]
        outcome = Outcome(place_by_score(scores, state.left))
        outcome.results[0].won &= state.seats > 1
    why = phrase("The round ended before this game did, so it enters no leaderboard.")
    return replace(outcome, ranked=False, high_scores={}, not_counted=why)
