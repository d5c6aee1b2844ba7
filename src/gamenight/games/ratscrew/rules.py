"""The round of Rat Screw: turn a card, take the answers, settle the flip."""

from random import Random

from gamenight.engine import Event, Move, Refusal, TimedOut
from gamenight.games.ratscrew.model import (
    LONGEST_REACTION_MS,
    FalseSlap,
    Haul,
    Paid,
    Pass,
    PileWon,
    RatState,
    Slap,
    Slapped,
    Time,
    TooLate,
    Turned,
)
from gamenight.games.ratscrew.slaps import DECK, RULE_SETS, Pile, rank_of, why_not

LINK_ALLOWANCE_MS = 250
"""The round trip that costs a player nothing. Beyond it, the hall's own clock counts."""

PENALTY_CARDS = 2
# A pile that has been won stays in sight for this many times the pause between cards.
_HAUL_PAUSE = 1.5


def deadline(state: RatState) -> int | None:
    if state.phase != "open":
        return state.next_card_at if state.phase == "between" else None
    if state.lockstep:
        return state.turned_at + (LONGEST_REACTION_MS if state.unanswered else 0)
    if not state.slaps:
        return state.next_card_at
    # Until then, a slap that is still on its way could count for less.
    best = min(slap.ms for slap in state.slaps)
    return state.turned_at + (best + LINK_ALLOWANCE_MS if state.unanswered else 0)


def advance(state: RatState, at: int, rng: Random) -> list[Event]:
    """Does all that is due."""
    events: list[Event] = []
    while (due := deadline(state)) is not None and due <= at:
        # Between cards there is no turner only if the last who had cards has just left.
        seat = state.turner if state.phase == "between" else None
        events += _settle(state, at, rng) if seat is None else _turn_card(state, seat, at)
    return events


def answer(state: RatState, move: Move[Slap | Pass]) -> list[Event]:
    seat, action = move.seat, move.action
    if action.flip > state.flip or action.flip == 0:
        raise Refusal("illegal_move", "That card has not been turned yet.", "card_not_turned_yet")
    if action.flip == state.flip and seat in state.answered:
        raise Refusal(
            "illegal_move", "You have already answered this card.", "card_already_answered"
        )
    if action.flip < state.flip or state.phase != "open":
        if seat in state.came_late:  # Or one player could fill the record with them.
            raise Refusal(
                "illegal_move", "That card has gone. It costs you nothing.", "card_has_gone"
            )
        state.came_late.append(seat)
        return [TooLate(seat, action.flip)] if isinstance(action, Slap) else []
    state.answered.append(seat)
    if isinstance(action, Pass):
        return []
    if not state.slappable:
        if RULE_SETS[state.rules].slap_for(_showing(state)):
            return [TooLate(seat, state.flip)]  # A leaver's cards have made it look good.
        state.owing.append(seat)
        cost = min(PENALTY_CARDS, len(state.hands[seat]))
        why = why_not(_showing(state), state.rules)
        return [FalseSlap(seat, state.flip, cost, state.why_not, why)]
    counted = max(round(action.reaction_ms), move.at - state.turned_at - LINK_ALLOWANCE_MS)
    state.slaps.append(Time(seat, counted))
    state.reactions[seat].append(counted)
    return [Slapped(seat, state.flip, counted)]


def withdraw(state: RatState, seat: int) -> None:
    state.pile[:0], state.hands[seat] = state.hands[seat], []
    state.slaps = [slap for slap in state.slaps if slap.seat != seat]
    if state.challenger == seat:
        state.challenger, state.chances = None, 0
    if state.abandoned:
        state.phase = "over"


def _showing(state: RatState) -> Pile:
    return Pile.showing(state.pile[-4:], state.pile[0], len(state.pile))


def _turn_card(state: RatState, seat: int, at: int) -> list[Event]:
    card, rules = state.hands[seat].pop(), RULE_SETS[state.rules]
    state.pile.append(card)
    state.flip += 1
    state.phase, state.turned_by, state.turned_at = "open", seat, at
    state.next_card_at = at + state.flip_ms
    state.answered, state.came_late = [], []
    pile = _showing(state)
    state.slappable = rules.slap_for(pile)
    state.why_not = "" if state.slappable else why_not(pile, state.rules).text
    state.turn = (seat + 1) % state.seats
    if rank_of(card) in rules.chances:
        state.challenger, state.chances = seat, rules.chances[rank_of(card)]
    elif state.challenger is not None:
        state.chances -= 1
        if state.chances:
            state.turn = seat
    return [Turned(seat, state.flip, card)]


def _settle(state: RatState, at: int, rng: Random) -> list[Event]:
    shown = state.pile[-4:], state.pile[0]
    silent = state.unanswered if state.lockstep and state.phase == "open" else []
    events: list[Event] = [TimedOut(seat) for seat in silent]
    for seat in state.owing:
        if paid := state.hands[seat][-PENALTY_CARDS:]:
            del state.hands[seat][-PENALTY_CARDS:]
            state.pile[:0] = paid
            events.append(Paid(seat, paid))
    state.phase, state.owing = "between", []
    if haul := _haul(state, *shown):
        hand = state.hands[haul.seat]
        hand += state.pile
        rng.shuffle(hand)
        state.pile, state.slaps, state.challenger, state.chances = [], [], None, 0
        state.turn, state.last_haul = haul.seat, haul
        state.next_card_at = at + int(state.flip_ms * _HAUL_PAUSE)
        events.append(PileWon(haul.seat, haul.by, haul.flip, haul.rule, haul.cards, haul.times))
    if len(DECK) in map(len, state.hands) or 0 < state.max_flips <= state.flip:
        state.phase = "over"
    return events


def _haul(state: RatState, top: list[str], bottom: str) -> Haul | None:
    """Who takes the pile, if anyone does."""
    times = sorted(state.slaps, key=lambda slap: slap.ms)  # A dead heat goes to the first to come.
    if times:
        seat, rule = times[0].seat, state.slappable
    elif state.challenger is not None and not state.chances:
        seat, rule = state.challenger, None
    elif state.turner is None:
        seat, rule = state.next_seat(state.turned_by - 1), "last_card"
    else:
        return None
    size = len(state.pile)
    return Haul(seat, "slap" if times else "face", rule, state.flip, top, bottom, size, times)
