"""FormForm's `Game`: its options, its clock, its results and its one question."""

from collections.abc import Sequence
from random import Random
from typing import Any

import msgspec

from gamenight.engine import (
    Bot,
    Choice,
    Column,
    Context,
    Event,
    Game,
    Job,
    Level,
    Move,
    Option,
    Options,
    Outcome,
    Phrase,
    Refusal,
    Result,
    SeatProgress,
    Text,
    phrase,
    place_by_score,
)
from gamenight.games.formform import rules
from gamenight.games.formform.bot import PuzzleBot
from gamenight.games.formform.model import (
    Action,
    FormState,
    FormView,
    GaveUp,
    GiveUp,
    Revealed,
    Solved,
    TimeUp,
    covered_by,
)
from gamenight.games.formform.puzzles import GRADES, Puzzle, deal
from gamenight.games.formform.solver import Solver

COUNTDOWN_MS = 3000

# Too short to judge a puzzle by, and long enough to back out of the wrong level.
_GLANCE_MS = 5000
# For picking up, turning and setting down a piece whose place is already known.
_QUICKEST_PIECE_MS = 250
_SEATS = {"battle": (2, 4), "daily": (1, 1)}


class FormForm(Game[FormState, Action | GiveUp]):
    """The rules of FormForm: fill a shape with all of the pieces, against time or others."""

    title = "FormForm"
    tagline = "Fill the shape with all of the pieces"
    menu_order = 5
    rules = (
        "Fill the shape exactly, with all of the pieces. You may turn and flip them, and take them "
        "off again. Any way that fits will do.\n\n"
        "Alone, beat the clock: 4 pieces in a minute, 5 in two, or 6 in three. A hint places or "
        "corrects a piece, but keeps that game off the leaderboards.\n\n"
        "Together, all get the same puzzle at the same moment, and the first to finish wins. A "
        "battle has 8 pieces and no limit.\n\n"
        "The daily puzzle is the same for everyone in the hall. Only your first try counts.\n\n"
        "The little puzzle is for small children: 3 large pieces, and no clock."
    )
    max_seats = 4
    has_turns = False
    everyone_sees_the_same = True
    state_type = FormState
    action_type = Action | GiveUp
    action_help = (
        '{"type": "place", "piece": N, "cells": [[row, col], ...]}, '
        '{"type": "remove", "piece": N}, or one whose type is "clear", "hint" or "give_up"'
    )
    score_columns = (Column("seconds", "Time", "seconds"),)

    def options(self, context: Context) -> list[Option]:
        return [
            Choice(
                name="level",
                label="Level",
                help="Easy to hard: 4 to 6 pieces, against the clock. Battle: 8, with others. "
                "Daily: one try at the hall's puzzle of the day. Little: 3, with no clock.",
                summary="{}",
                default="easy",
                choices=list(GRADES),
                labels={level: level.capitalize() for level in GRADES},
                seats=_SEATS,
                splits_boards=True,
            ),
            Text(
                name="day",
                label="Day",
                help="The date of a daily puzzle. A new table always gets today's.",
                summary="{}",
                default=None,
                max_length=10,
                is_today=True,
                splits_boards=True,
                only_with={"level": "daily"},
            ),
        ]

    def seat_limits(self, options: Options) -> tuple[int, int]:
        return _SEATS.get(options["level"], (self.min_seats, self.max_seats))

    def prepare(self, options: Options, context: Context, rng: Random) -> Job:
        return Job(deal, options["level"], rng.random())

    def start(self, seats: int, options: Options, rng: Random, prepared: Any) -> FormState:
        puzzle, seconds = msgspec.convert(prepared, Puzzle), GRADES[options["level"]].seconds
        return FormState(
            seats=seats,
            level=options["level"],
            target=puzzle.target,
            pieces=puzzle.pieces,
            placed=[[None] * len(puzzle.pieces) for _ in range(seats)],
            phase="countdown" if seats > 1 else "open",
            starts_at=COUNTDOWN_MS if seats > 1 else 0,
            limit_ms=seconds and seconds * 1000,
        )

    def apply(self, state: FormState, move: Move[Action | GiveUp], rng: Random) -> list[Event]:
        if state.phase == "countdown":
            raise Refusal(
                "illegal_move", "Wait for the end of the countdown.", "countdown_not_over"
            )
        if isinstance(move.action, GiveUp):
            if state.seats > 1:
                raise Refusal(
                    "illegal_move",
                    "In company, giving up is leaving the table.",
                    "give_up_only_alone",
                )
            state.phase, state.ended_at = "abandoned", move.at
            return [GaveUp(move.seat)]
        events = [rules.act(state, move.seat, move.action)]
        if all(state.placed[move.seat]):
            state.phase, state.winner, state.ended_at = "solved", move.seat, move.at
            events.append(Solved(move.seat, move.at - state.starts_at))
        return events

    def why_over(self, state: FormState) -> str:
        if state.phase == "time_up":
            return "The time is up, so the game is over."
        if state.phase == "solved":
            return "The puzzle has already been solved, so the game is over."
        return super().why_over(state)

    def deadline(self, state: FormState) -> int | None:
        return state.starts_at if state.phase == "countdown" else state.ends_at

    def on_timer(self, state: FormState, at: int, rng: Random) -> list[Event]:
        if state.phase == "countdown":
            state.phase, state.starts_at = "open", at
            return [Revealed()]
        state.phase, state.ended_at = "time_up", state.ends_at
        return [TimeUp()]

    def on_leave(self, state: FormState, seat: int, at: int, rng: Random) -> list[Event]:
        if state.abandoned:
            state.phase, state.ended_at = "abandoned", max(at, state.starts_at)
        return []

    def end_early(self, state: FormState, at: int) -> None:
        state.phase, state.ended_at = "time_up", max(at, state.starts_at)

    def seat_progress(self, state: FormState, seat: int) -> SeatProgress:
        """A piece that a hint has placed is not the player's."""
        placed = sum(map(bool, state.placed[seat]))
        return SeatProgress(max(0, placed - state.hints), len(state.pieces), state.hints)

    def results(self, state: FormState) -> Outcome | None:
        if state.ended_at is None:
            return None
        results = place_by_score([len(covered_by(one)) for one in state.placed], state.left)
        outcome = Outcome(results, ranked=not state.hints, bots_help=True)
        ms = state.ended_at - state.starts_at
        for result in results:
            result.details["hints"] = state.hints
            unsolved = state.phase == "time_up" or (state.seats == 1 and state.winner is None)
            if unsolved and result.seat not in state.left:
                result.place, result.won = 1, False
                result.details["time_up" if state.phase == "time_up" else "gave_up"] = 1
        if state.winner is not None:
            results[state.winner].details["seconds"] = ms / 1000
            outcome.not_counted = _why_no_high_score(state, ms)
            if not outcome.not_counted:
                outcome.high_scores[state.winner] = (list(GRADES).index(state.level), ms)
        if state.hints:
            outcome.not_counted = phrase(
                "With {count} hint, this game enters no leaderboard.",
                "With {count} hints, this game enters no leaderboard.",
                count=state.hints,
            )
        return outcome

    def summary(
        self, results: Sequence[Result], options: Options, names: Sequence[str]
    ) -> Phrase | None:
        for result in results:
            name, details = names[result.seat], result.details
            if "seconds" in details:
                time = _time(details["seconds"])
                if len(results) == 1:
                    return phrase("{name} fills the shape in {time}", name=name, time=time)
                return phrase("{name} wins, filling the shape in {time}", name=name, time=time)
            if "time_up" in details:
                return phrase("The time ran out before the shape was filled")
            if "gave_up" in details:
                return phrase("{name} gave up", name=name)
        return None if any(result.won for result in results) else phrase("The shape was not filled")

    def was_attempted(self, state: FormState, moves: int, at: int) -> bool:
        """A puzzle can be tried in the head."""
        return moves > 0 or at - state.starts_at > _GLANCE_MS

    def waiting_on(self, state: FormState) -> list[int]:
        return state.remaining if state.phase == "open" else []

    def view(self, state: FormState, seat: int | None) -> FormView:
        shown = state.phase != "countdown"
        return FormView(
            phase=state.phase,
            target=state.target if shown else [],
            pieces=state.pieces if shown else [],
            covered=[covered_by(one) for one in state.placed],
            placed=[one if shown else [] for one in state.placed],
            starts_at=state.starts_at,
            ends_at=state.ends_at,
            ended_at=state.ended_at,
            winner=state.winner,
            hints=state.hints,
        )

    def ask(self, view: dict[str, Any], query: dict[str, Any]) -> Job:
        seen, seat = msgspec.convert(view, FormView), query.get("seat", 0)
        if query.get("type") != "solution" or seat not in range(len(seen.placed)):
            raise Refusal(
                "invalid",
                'A question in FormForm is {"type": "solution", "seat": N}.',
                "malformed_question",
                game=self.title,
            )
        if seen.ended_at is None:
            raise Refusal(
                "forbidden",
                "A solution is shown only when the game is over.",
                "asked_before_the_end",
            )
        return Job(_solution, seen, int(seat))

    def bot(self, seat: int, level: Level, options: Options, prepared: Any, rng: Random) -> Bot:
        return PuzzleBot(seat, level, rng)


def _why_no_high_score(state: FormState, ms: int) -> Phrase | None:
    if state.seats > 1 and state.level != "battle":  # The others' boards are a help.
        return phrase("At this level, only a time that is set alone enters the high scores.")
    if ms < GRADES[state.level].pieces * _QUICKEST_PIECE_MS:
        return phrase("That time is too quick for a hand, so it enters no high scores.")
    return None


def _time(seconds: float) -> Phrase:
    """To a hundredth, so that it agrees with a clock that rounds its tenths either way."""
    minutes, hundredths = divmod(round(seconds * 100), 6000)
    seconds = hundredths / 100 if hundredths % 100 else hundredths // 100
    if minutes:
        return phrase("{minutes} min {seconds} s", minutes=minutes, seconds=seconds)
    return phrase("{seconds} s", seconds=seconds)


def _solution(view: FormView, seat: int) -> object:
    return Solver(view.target, view.pieces).nearest(view.placed[seat])
