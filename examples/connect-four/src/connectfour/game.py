"""The rules of Connect Four, with its state, its move, its event and its view."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct

from gamenight import engine
from gamenight.engine import Context, Event, Level, Move, Options, Outcome, Refusal, phrase

from .board import Board, open_columns, winning_line
from .bot import Searcher


class State(engine.State, kw_only=True):
    """All that is stored of one game."""

    logs = ("drops",)

    board: Board
    turn: int = 0
    drops: list[int] = []
    line: list[tuple[int, int]] = []


class Drop(Struct, tag="drop"):
    """The move that drops a disc into a column."""

    column: int


class Dropped(Event, frozen=True, tag="drop"):
    """Tells everyone that a seat has dropped a disc."""

    seat: int
    column: int


class View(Struct):
    """What everyone sees of a game."""

    board: Board
    last_column: int | None
    line: list[tuple[int, int]]


class ConnectFour(engine.Game[State, Drop]):
    """The rules: two seats take turns, and the first with four in a row wins."""

    title = "Connect Four"
    tagline = "Four in a row, any way"
    rules = (
        "Take turns to drop a disc into a column. The first to have four in a row, across, up or "
        "slanting, wins. A full board is a draw."
    )
    min_seats = max_seats = 2
    seats_per_device = 2
    everyone_sees_the_same = True
    state_type, action_type = State, Drop
    action_help = '{"type": "drop", "column": N}, counting from 0'
    score_columns = (engine.Column("discs", "Discs"),)

    def options(self, context: Context) -> list[engine.Option]:
        columns = engine.Number(
            name="columns",
            label="Columns",
            help="How wide the board is.",
            summary="{} columns",
            default=7,
            min=5,
            max=8,
            splits_boards=True,
        )
        return [columns]

    def start(self, seats: int, options: Options, rng: Random, prepared: Any) -> State:
        return State(seats=seats, board=[[] for _ in range(options["columns"])])

    def apply(self, state: State, move: Move[Drop], rng: Random) -> list[Event]:
        column = move.action.column
        if move.seat != state.turn:
            raise Refusal("illegal_move", "It is not your turn.", "not_your_turn")
        if column not in open_columns(state.board):
            raise Refusal(
                "illegal_move", "Choose a column that has room.", "no_room_in_column", column=column
            )
        state.board[column].append(move.seat)
        state.drops.append(column)
        state.line = winning_line(state.board, column)
        state.turn = state.next_seat(move.seat)
        return [Dropped(move.seat, column)]

    def on_timeout(self, state: State, seat: int, at: int, rng: Random) -> list[Event]:
        state.turn = state.next_seat(seat)
        return []

    def waiting_on(self, state: State) -> list[int]:
        return [state.turn]

    def view(self, state: State, seat: int | None) -> View:
        return View(state.board, state.drops[-1] if state.drops else None, state.line)

    def results(self, state: State) -> Outcome | None:
        if not state.line and not state.abandoned and open_columns(state.board):
            return None
        winner = state.board[state.drops[-1]][-1] if state.line else None
        outcome = Outcome(engine.place_by_score([int(winner == s) for s in (0, 1)], state.left))
        for result in outcome.results:
            result.details["discs"] = sum(discs.count(result.seat) for discs in state.board)
            if result.seat == winner:
                outcome.high_scores[result.seat] = (result.details["discs"],)
        return outcome

    def summary(
        self, results: Sequence[engine.Result], options: Options, names: Sequence[str]
    ) -> engine.Phrase | None:
        for result in results:
            if result.score:
                return phrase(
                    "{name} gets four in a row, with {count} disc",
                    "{name} gets four in a row, with {count} discs",
                    name=names[result.seat],
                    count=result.details["discs"],
                )
        return None  # The hall says that it was a draw, or who resigned.

    def bot(
        self, seat: int, level: Level, options: Options, prepared: Any, rng: Random
    ) -> Searcher:
        return Searcher(seat, level, rng)
