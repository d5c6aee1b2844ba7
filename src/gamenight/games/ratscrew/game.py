"""Rat Screw's `Game`: its options, its deal, its views and its results."""

from collections.abc import Sequence
from random import Random
from statistics import median
from typing import Any

from gamenight.engine import (
    Bot,
    Choice,
    Column,
    Context,
    Event,
    Game,
    Level,
    Move,
    Number,
    Option,
    Options,
    Outcome,
    Phrase,
    Refusal,
    Result,
    SeatProgress,
    phrase,
    place_by_score,
)
from gamenight.games.ratscrew import rules as play
from gamenight.games.ratscrew.bot import SlapBot
from gamenight.games.ratscrew.model import Pass, RatState, RatView, Slap
from gamenight.games.ratscrew.slaps import DECK, RULE_SETS

_COUNTDOWN_MS = 3000
# Sprinting's limit for a false start. The clients take a quicker press for the card before.
_QUICKEST_REACTION_MS = 100
_QUICKEST_LIVE_MS = 10
# Gathering all 52 can take hours with many seats. This is about six minutes with any number.
_LIVE_FLIPS = 250


class RatScrew(Game[RatState, Slap | Pass]):
    """The rules of Egyptian Rat Screw: the quickest good slap takes the pile."""

    title = "Rat Screw"
    tagline = "Slap the pile first, and take the cards"
    menu_order = 3
    rules = (
        "Cards are turned onto the pile, one after another. Slap it first to take it, on a "
        "double (2 2), a sandwich (2 3 2), a top card that matches the bottom one, or four in a "
        "row (10 J Q K). A false slap costs two cards. With none left you can still slap back in."
        "\n\nAfter J, Q, K or A the next player must turn one too, or whoever turned it takes the "
        "pile. The most cards wins when the flips run out, or all 52 at any time.\n\n"
        "Party rules give 1, 2, 3 and 4 chances to answer J, Q, K and A, and add slaps on two "
        "cards that make ten, on K with Q, and on runs that wrap (K A 2 3)."
    )
    min_seats = 2
    max_seats = 8
    seats_per_device = 4  # A screen has four edges.
    has_turns = False
    everyone_sees_the_same = True
    state_type = RatState
    action_type = Slap | Pass
    action_help = (
        '{"type": "slap", "flip": N, "reaction_ms": 0 to 10000} or {"type": "pass", "flip": N}'
    )
    score_columns = (
        Column("reaction_ms", "Reaction", "milliseconds"),
        Column("slaps", "Good slaps"),
        Column("score", "Cards"),
    )

    def options(self, context: Context) -> list[Option]:
        return [
            Choice(
                name="rules",
                label="Rules",
                help="Party has more slaps, and more chances against face cards.",
                summary="{}",
                default="standard",
                choices=list(RULE_SETS),
                labels={"standard": "Standard", "party": "Party"},
            ),
            Choice(
                name="pace",
                label="Pace",
                help="Live keeps turning cards. Lockstep waits for all to slap or pass.",
                summary="{}",
                default="live",
                choices=["live", "lockstep"],
                labels={"live": "Live", "lockstep": "Lockstep"},
            ),
            Number(
                name="max_flips",
                label="Flips",
                help="After so many, the largest hand wins. 0 is no limit. Auto is 250 when live.",
                default=None,
                min=0,
                max=10_000,
                step=50,
            ),
            Number(
                name="flip_ms",
                label="Card every",
                help="The time between cards. In lockstep, it is the least time.",
                default=1200,
                min=0,
                max=10_000,
                step=100,
                unit="ms",
                advanced=True,
            ),
        ]

    def settle(self, options: Options) -> Options:
        live = options["pace"] == "live"
        if live and options["flip_ms"] < _QUICKEST_LIVE_MS:
            raise Refusal(
                "invalid",
                f"A live game needs a flip_ms of {_QUICKEST_LIVE_MS} or more.",
                "live_pace_too_quick",
                min=_QUICKEST_LIVE_MS,
            )
        if options["max_flips"] is None:
            return options | {"max_flips": _LIVE_FLIPS if live else 0}
        return options

    def start(self, seats: int, options: Options, rng: Random, prepared: Any) -> RatState:
        cards = rng.sample(DECK, len(DECK))
        return RatState(
            seats=seats,
            rules=options["rules"],
            lockstep=options["pace"] == "lockstep",
            flip_ms=options["flip_ms"],
            max_flips=options["max_flips"],
            hands=[cards[seat::seats] for seat in range(seats)],
            next_card_at=min(_COUNTDOWN_MS, 3 * options["flip_ms"]),
            reactions=[[] for _ in range(seats)],
        )

    def apply(self, state: RatState, move: Move[Slap | Pass], rng: Random) -> list[Event]:
        return play.answer(state, move) + play.advance(state, move.at, rng)

    def deadline(self, state: RatState) -> int | None:
        return play.deadline(state)

    def on_timer(self, state: RatState, at: int, rng: Random) -> list[Event]:
        return play.advance(state, at, rng)

    def on_leave(self, state: RatState, seat: int, at: int, rng: Random) -> list[Event]:
        play.withdraw(state, seat)
        return play.advance(state, at, rng)

    def end_early(self, state: RatState, at: int) -> None:
        state.phase = "over"

    def seat_progress(self, state: RatState, seat: int) -> SeatProgress:
        return SeatProgress(len(state.hands[seat]), len(DECK))

    def results(self, state: RatState) -> Outcome | None:
        if state.phase != "over":
            return None
        outcome = Outcome(place_by_score([len(hand) for hand in state.hands], state.left))
        for result, reactions in zip(outcome.results, state.reactions, strict=True):
            result.details["slaps"] = len(reactions)
            if reactions:
                result.details["reaction_ms"] = median(reactions)
            if not result.won:
                continue
            if not reactions:
                outcome.not_counted = phrase(
                    "The winner made no good slap, so there is no time for the high scores."
                )
            elif median(reactions) < _QUICKEST_REACTION_MS:
                outcome.not_counted = phrase(
                    "The winner's slaps were too quick for a hand, so they enter no high scores."
                )
            else:
                outcome.high_scores[result.seat] = (median(reactions),)
        return outcome

    def summary(
        self, results: Sequence[Result], options: Options, names: Sequence[str]
    ) -> Phrase | None:
        first, *rest = sorted(results, key=lambda result: result.place)
        name, others = names[first.seat], [result.score for result in rest]
        pile = len(DECK) - first.score - sum(others)
        if first.score == len(DECK):
            return phrase("{name} wins all 52 cards", name=name)
        if not first.won:
            return phrase(
                "{names} draw with {score} each, and {count} card left in the pile",
                "{names} draw with {score} each, and {count} cards left in the pile",
                names=[names[result.seat] for result in results if result.place == first.place],
                score=first.score,
                count=pile,
            )
        return phrase(
            "{name} wins by {score} to {other_scores}, with {count} card left in the pile",
            "{name} wins by {score} to {other_scores}, with {count} cards left in the pile",
            name=name,
            score=first.score,
            other_scores=others,
            count=pile,
        )

    def waiting_on(self, state: RatState) -> list[int]:
        return state.unanswered if state.lockstep and state.phase == "open" else []

    def view(self, state: RatState, seat: int | None) -> RatView:
        return RatView(
            flip=state.flip,
            top=state.pile[-4:],
            bottom=state.pile[0] if state.pile else None,
            pile=len(state.pile),
            hands=[len(hand) for hand in state.hands],
            phase=state.phase,
            turn=state.turner,
            turned_at=state.turned_at,
            next_card_at=state.next_card_at,
            flips_left=state.max_flips - state.flip if state.max_flips else None,
            challenger=state.challenger,
            chances=state.chances,
            answered=state.answered,
            last_haul=state.last_haul,
        )

    def bot(self, seat: int, level: Level, options: Options, prepared: Any, rng: Random) -> Bot:
        return SlapBot(seat, level, options["rules"], rng)
