"""One game being played: the path that every move takes, and the steps that it leaves."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from random import Random
from typing import Any, Self

import msgspec
from msgspec import Struct

from gamenight.engine.changes import Change, apply_changes, changes_between
from gamenight.engine.errors import Refusal
from gamenight.engine.game import AnyGame, Event, Move, TimedOut
from gamenight.engine.options import Options


class Step(Struct, omit_defaults=True):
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
    seat: int


def plain(value: object) -> Any:
    """A copy made of dicts, lists and scalars."""
    return msgspec.to_builtins(value, str_keys=True)


class Match:
    def __init__(self, game: AnyGame, saved: dict[str, Any]) -> None:
        self.game = game
        self.saved = saved
        """The state as plain data, as of the last step."""
        self._views: dict[int | None, msgspec.Raw] = {}
        self._restore()
        self.outcome = game.results(self.state)

    @classmethod
    def deal(cls, game: AnyGame, seats: int, options: Options, prepared: Any, rng: Random) -> Self:
        return cls(game, plain(game.start(seats, options, rng, prepared)))

    @classmethod
    def replay(cls, game: AnyGame, first_state: dict[str, Any], steps: Iterable[Step]) -> Self:
        saved = deepcopy(first_state)
        for step in steps:
            apply_changes(saved, step.changes)
        return cls(game, saved)

    @property
    def deadline(self) -> int | None:
        return None if self.outcome else self.game.deadline(self.state)

    @property
    def waiting_on(self) -> list[int]:
        return [] if self.outcome else list(self.game.waiting_on(self.state))

    def view(self, seat: int | None) -> dict[str, Any]:
        view: dict[str, Any] = msgspec.json.decode(self.encoded_view(seat))
        return view

    def encoded_view(self, seat: int | None) -> msgspec.Raw:
        seat = None if self.game.everyone_sees_the_same else seat
        if seat not in self._views:
            self._views[seat] = msgspec.Raw(msgspec.json.encode(self.game.view(self.state, seat)))
        return self._views[seat]

    def play(self, seat: int, action: dict[str, Any], at: int, rng: Random) -> Step:
        move = Move(seat, self.parse(action), at)
        if self.outcome:
            raise Refusal("illegal_move", self.game.why_over(self.state))
        if seat in self.state.left:
            raise Refusal("forbidden", "You have left this game.")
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

    def parse(self, action: dict[str, Any]) -> Any:
        # msgspec lets the tag go missing when a game has only one kind of action.
        if "type" in action:
            try:
                return msgspec.convert(action, self.game.action_type)
            except msgspec.ValidationError:
                pass
        raise Refusal("invalid", f"A move in {self.game.title} is {self.game.action_help}.")

    def _step(
        self, seat: int | None, action: dict[str, Any], at: int, act: Callable[[], Sequence[Event]]
    ) -> Step:
        try:
            in_turn = seat is None or seat in self.waiting_on
            events = plain(list(act()))
            if in_turn and not self.game.in_mid_turn(self.state):
                self.state.turn_began = at
            outcome = self.game.results(self.state)
            saved = plain(self.state)
        except Exception:
            self._restore()  # Rules that stop halfway leave no trace.
            raise
        step = Step(at, seat, action, events, changes_between(self.saved, saved))
        self.saved, self.outcome, self._views = saved, outcome, {}
        return step

    def _restore(self) -> None:
        self.state = msgspec.json.decode(msgspec.json.encode(self.saved), type=self.game.state_type)
