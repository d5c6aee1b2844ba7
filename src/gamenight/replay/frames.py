"""A game after each of its steps, as one seat saw it. No rule is run, and nothing is drawn."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gamenight.engine import Refusal, quoted
from gamenight.engine.changes import apply_changes
from gamenight.engine.game import AnyGame
from gamenight.engine.match import Match, Step
from gamenight.messages import Table, Update
from gamenight.replay.record import Record


class Frame(Struct):
    """What one seat saw after one step of a game."""

    step: int
    """0 is the deal."""
    at: int
    by: int | None
    """The seat that moved. None is the deal, or a timer."""
    view: dict[str, Any]
    events: list[dict[str, Any]]
    waiting_on: list[int]
    left: list[int]

    @classmethod
    def of(cls, match: Match, number: int, step: Step | None, seat: int | None) -> "Frame":
        at, by, events = (step.at, step.seat, step.events) if step else (0, None, [])
        view, left = match.view(seat), list(match.state.left)
        return cls(number, at, by, view, events, match.waiting_on, left)

    def as_update(self, table: Table, seat: int | None, events: list[dict[str, Any]]) -> Update:
        """With no guests, since one person looks at it or plays on from it."""
        seats = [
            replace(one, left=n in self.left, holder=None) for n, one in enumerate(table.seats)
        ]
        shown = replace(table, seats=seats)
        return Update(self.step, shown, self.view, events, seat, self.waiting_on, None)


class Replay(Struct):
    """A run of a game's frames, with its table and the number of steps in the whole game."""

    table: Table
    steps: int
    frames: list[Frame]


def game_of(record: Record, games: Mapping[str, AnyGame]) -> AnyGame:
    if record.table.game not in games:
        raise Refusal(
            "not_found",
            f"The game {quoted(record.table.game)} is not installed here.",
            "record_game_missing",
            game=record.table.game,
        )
    return games[record.table.game]


def replay_of(
    game: AnyGame, record: Record, seat: int | None, offset: int = 0, limit: int | None = None
) -> Replay:
    try:
        frames = list(islice(_frames(game, record, seat, offset), limit))
    except Exception:  # A file may have been edited into anything.
        raise Refusal(
            "invalid",
            "That record is damaged: its steps do not fit its game.",
            "record_steps_damaged",
        ) from None
    return Replay(record.table, len(record.steps), frames)


def _frames(game: AnyGame, record: Record, seat: int | None, offset: int) -> Iterator[Frame]:
    state = deepcopy(record.first_state)
    for number, step in enumerate([None, *record.steps]):
        if step:
            apply_changes(state, step.changes)
        if number >= offset:
            match = Match(game, state)
            if match.state.seats != len(record.table.seats):
                raise ValueError
            yield Frame.of(match, number, step, seat)
