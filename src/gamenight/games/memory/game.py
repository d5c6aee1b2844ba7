"""The rules of turning cards, for any faces."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from gamenight.engine import (
    Event,
    Game,
    Move,
    Number,
    Options,
    Phrase,
    Refusal,
    Result,
    SeatProgress,
    phrase,
    place_by_score,
)
from gamenight.games.memory.model import (
    Card,
    Flip,
    Flipped,
    Matched,
    MemoryState,
    MemoryView,
    Missed,
    TurnedBack,
)

_FACE_DOWN = Card("down")


def pairs_option(default: int, fewest: int, most: int) -> Number:
    return Number(
        name="pairs",
        label="Pairs",
        help="The board has twice as many cards.",
        summary="{} pairs",
        default=default,
        min=fewest,
        max=most,
        splits_boards=True,
    )


def pair_caps(sizes: Mapping[str, int], most: int) -> dict[str, dict[str, int]]:
    """The `Choice.caps` of decks or sets with enough for so many pairs."""
    return {name: {"pairs": size} for name, size in sizes.items() if size < most}


def pause_option(name: str, label: str, help: str, default: int) -> Number:
    return Number(
        name=name, label=label, help=help, default=default, min=0, max=60_000, step=250,
        unit="ms", advanced=True,
    )  # fmt: skip


def reveal_option(default: int) -> Number:
    help = "How long two cards that do not match stay up."
    return pause_option("reveal_ms", "Show a miss", help, default)


def deal(pairs: Sequence[Sequence[str]], seats: int, reveal_ms: int, rng: Random) -> MemoryState:
    """Shuffles the two faces of each pair onto the table."""
    cards = [(number, side) for number in range(len(pairs)) for side in (0, 1)]
    rng.shuffle(cards)
    two_sided = any(front != back for front, back in pairs)
    return MemoryState(
        seats=seats,
        faces=[pairs[number][side] for number, side in cards],
        pair_of=[number for number, _ in cards],
        sides=["back" if side else "front" for _, side in cards] if two_sided else None,
        reveal_ms=reveal_ms,
        taken_by=[None] * len(cards),
        scores=[0] * seats,
    )


def places(state: MemoryState) -> list[Result]:
    results = place_by_score(state.scores, state.left)
    if state.seats == 1:
        results[0].won = state.cleared
    for result in results:
        result.details["attempts"] = state.attempts
    return results


def pairs_matched(name: str, count: int) -> Phrase:
    return phrase(
        "{name} matched {count} pair", "{name} matched {count} pairs", name=name, count=count
    )


class MemoryGame(Game[MemoryState, Flip]):
    """The turns, flips and pauses of a memory game. A subclass deals and scores it."""

    max_seats = 6
    contest_turn_seconds = 30
    everyone_sees_the_same = True
    seats_per_device = 6
    default_board_first = True
    state_type = MemoryState
    action_type = Flip
    action_help = '{"type": "flip", "position": N}, where N is a whole number'

    def apply(self, state: MemoryState, move: Move[Flip], rng: Random) -> list[Event]:
        position = move.action.position
        _check_flip(state, move.seat, position)
        events = _turn_back(state) if len(state.up) == 2 else []
        state.up.append(position)
        if state.first_flip_at is None:
            state.first_flip_at = move.at
        state.last_flip_at = move.at
        events.append(Flipped(move.seat, position, state.faces[position], *_media(state, position)))
        if len(state.up) == 2:
            events += _end_attempt(state, move.at)
        return events

    def deadline(self, state: MemoryState) -> int | None:
        return state.turn_back_at

    def on_timer(self, state: MemoryState, at: int, rng: Random) -> list[Event]:
        return _turn_back(state)

    def on_leave(self, state: MemoryState, seat: int, at: int, rng: Random) -> list[Event]:
        return (
            self.on_timeout(state, seat, at, rng) if state.turn == seat and state.remaining else []
        )

    def on_timeout(self, state: MemoryState, seat: int, at: int, rng: Random) -> list[Event]:
        state.turn, state.second_try = state.next_seat(seat), False
        return _turn_back(state) if len(state.up) == 1 else []

    def in_mid_turn(self, state: MemoryState) -> bool:
        return len(state.up) == 1

    def was_attempted(self, state: MemoryState, moves: int, at: int) -> bool:
        return moves >= 2

    def seat_progress(self, state: MemoryState, seat: int) -> SeatProgress:
        return SeatProgress(state.scores[seat], state.pairs)

    def waiting_on(self, state: MemoryState) -> list[int]:
        return [] if _paused(state) else [state.turn]

    def summary(
        self, results: Sequence[Result], options: Options, names: Sequence[str]
    ) -> Phrase | None:
        first, *rest = in_order = sorted(results, key=lambda result: result.place)
        each = [pairs_matched(names[one.seat], one.score) for one in in_order]
        if not rest:
            return each[0]
        if not first.won:
            return phrase("It is a draw: {what_each_matched}", what_each_matched=each)
        return phrase(
            "{name} wins with {count} pair, while {what_others_matched}",
            "{name} wins with {count} pairs, while {what_others_matched}",
            name=names[first.seat],
            count=first.score,
            what_others_matched=each[1:],
        )

    def view(self, state: MemoryState, seat: int | None) -> MemoryView:
        faces, sides, up = state.faces, state.sides, state.up
        cards = [
            _FACE_DOWN
            if taker is None and position not in up
            else Card(
                "up" if taker is None else "matched",
                faces[position],
                sides[position] if sides else None,
                taker,
                *_media(state, position),
            )
            for position, taker in enumerate(state.taken_by)
        ]
        return MemoryView(
            cards,
            state.turn,
            state.attempts,
            state.scores,
            state.max_attempts,
            state.card_back,
            state.first_flip_at,
            state.last_flip_at,
            state.back_picture,
            state.columns,
            state.helped,
            state.second_try,
        )

    def erase_private(self, state: MemoryState) -> None:
        state.faces, state.media, state.back_picture = ["…"] * len(state.faces), {}, None


def _media(state: MemoryState, position: int) -> tuple[Any, ...]:
    """The last fields of a `Card` or a `Flipped`."""
    media = state.media.get(state.faces[position])
    return (media.picture, media.sound, media.wordless) if media else ()


def _paused(state: MemoryState) -> bool:
    return len(state.up) == 2 and state.seats > 1


def _check_flip(state: MemoryState, seat: int, position: int) -> None:
    if not 0 <= position < len(state.faces):
        last = len(state.faces) - 1
        raise Refusal(
            "invalid",
            f"There is no such card: positions run from 0 to {last}.",
            "no_such_card",
            last=last,
        )
    if seat != state.turn:
        raise Refusal("illegal_move", "It is not your turn.", "not_your_turn")
    if _paused(state):
        raise Refusal(
            "illegal_move",
            "Wait until those two cards have been turned back.",
            "miss_still_showing",
        )
    if state.taken_by[position] is not None:
        raise Refusal("illegal_move", "That card has already been matched.", "card_already_matched")
    if state.up == [position]:
        raise Refusal("illegal_move", "That card is already up. Pick another.", "card_already_up")


def _end_attempt(state: MemoryState, at: int) -> list[Event]:
    seat, (first, second) = state.turn, state.up
    state.attempts += 1
    if state.pair_of[first] == state.pair_of[second]:
        state.taken_by[first] = state.taken_by[second] = seat
        state.scores[seat] += 1
        state.up = []
        return [Matched(seat, [first, second])]
    state.second_try = seat == state.helped and not state.second_try
    state.turn = seat if state.second_try else state.next_seat(seat)
    missed = Missed(seat, [first, second])
    if state.reveal_ms == 0:
        return [missed, *_turn_back(state)]
    state.turn_back_at = at + state.reveal_ms
    return [missed]


def _turn_back(state: MemoryState) -> list[Event]:
    positions, state.up, state.turn_back_at = state.up, [], None
    return [TurnedBack(positions)]
