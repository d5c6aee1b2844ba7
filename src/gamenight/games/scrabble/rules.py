"""The course of a game: the deal, a turn, and the end."""

from collections.abc import Container
from random import Random

from gamenight.engine import Event, Options
from gamenight.games.scrabble import legality
from gamenight.games.scrabble.board import (
    CLASSIC_SIZE,
    empty_board,
    house_bonuses,
    opening_tiles,
    unspent,
    with_tiles,
)
from gamenight.games.scrabble.model import (
    RACK_SIZE,
    Ending,
    Play,
    Played,
    Position,
    Prepared,
    RackCounted,
    ScrabbleState,
    Turn,
)
from gamenight.games.scrabble.scoring import score_tiles

SCORELESS_ROUNDS = 3


def deal(seats: int, options: Options, prepared: Prepared, rng: Random) -> ScrabbleState:
    size = options.get("board_size", CLASSIC_SIZE)
    board = with_tiles(empty_board(size), opening_tiles(prepared.opening_word, size))
    state = ScrabbleState(
        seats=seats,
        rules=options["rules"],
        alphabet=prepared.alphabet,
        lists=prepared.lists,
        check_words=options["check_words"],
        target=options.get("target"),
        board=board,
        bonuses=unspent(house_bonuses(size), board) if options["rules"] == "house" else [],
        bag=prepared.alphabet.in_order(prepared.tiles),
        racks=[""] * seats,
        scores=[0] * seats,
        scoreless_turns=[0] * seats,
    )
    for seat in range(seats):
        _refill(state, seat, rng)
    return state


def play(
    state: ScrabbleState, given: Play, known: Container[str] | None, rng: Random
) -> list[Event]:
    seat, position = state.turn, Position.of(state)
    move = legality.as_meant(position, given)
    kept = legality.rack_after(state.racks[seat], move)
    legality.check_shape(position, move, len(state.bag))
    words, score = score_tiles(position, move.tiles)
    if known is not None:
        legality.check_words(words, known)

    turn = Turn(seat, state.racks[seat], len(state.bag), move.tiles, move.exchange, score)
    state.board = with_tiles(state.board, move.tiles)
    state.bonuses = unspent(state.bonuses, state.board)
    state.racks[seat] = kept
    _refill(state, seat, rng)  # First, so that nobody draws what they are giving back.
    _return_to_bag(state, move.exchange)
    _refill(state, seat, rng)
    return [Played(seat, move.tiles, words, score, len(move.exchange)), *_end_turn(state, turn)]


def skip(state: ScrabbleState) -> list[Event]:
    return _end_turn(state, Turn(state.turn, state.racks[state.turn], len(state.bag)))


def withdraw(state: ScrabbleState, seat: int) -> list[Event]:
    _return_to_bag(state, state.racks[seat])
    state.racks[seat] = ""
    if state.abandoned:
        state.ending = "abandoned"
    elif not rounds_left(state):
        return _finish(state, "scoreless")
    elif state.turn == seat:
        state.turn = state.next_seat(seat)
    return []


def rounds_left(state: ScrabbleState) -> int:
    fewest = min((state.scoreless_turns[seat] for seat in state.remaining), default=0)
    return max(0, SCORELESS_ROUNDS - fewest)


def _refill(state: ScrabbleState, seat: int, rng: Random) -> None:
    wanted = min(RACK_SIZE - len(state.racks[seat]), len(state.bag))
    for tile in rng.sample(state.bag, wanted):
        state.racks[seat] += tile
        state.bag = state.bag.replace(tile, "", 1)


def _return_to_bag(state: ScrabbleState, tiles: str) -> None:
    if tiles:
        state.bag = state.alphabet.in_order(state.bag + tiles)


def _end_turn(state: ScrabbleState, turn: Turn) -> list[Event]:
    seat = turn.seat
    state.turns.append(turn)
    state.scores[seat] += turn.score
    state.scoreless_turns[seat] += 1
    if turn.score:
        state.scoreless_turns = [0] * state.seats
    if state.target and state.scores[seat] >= state.target:
        return _finish(state, "target")
    if not state.racks[seat]:
        return _finish(state, "out")
    if not rounds_left(state):
        return _finish(state, "scoreless")
    state.turn = state.next_seat(seat)
    return []


def _finish(state: ScrabbleState, ending: Ending) -> list[Event]:
    state.ending = ending
    if state.rules == "classic":
        alphabet = state.alphabet
        held = [(seat, alphabet.in_order(rack)) for seat, rack in enumerate(state.racks) if rack]
        if ending == "out":
            tiles = "".join(rack for _, rack in held)
            state.counted_racks.append(RackCounted(state.turn, tiles, alphabet.value_of(tiles)))
        state.counted_racks += [RackCounted(s, rack, -alphabet.value_of(rack)) for s, rack in held]
        for counted in state.counted_racks:
            state.scores[counted.seat] += counted.score
    return list(state.counted_racks)
