"""What a finished game came to, in words that every client shows."""

import logging
from collections.abc import Callable
from functools import reduce

import msgspec
from msgspec.structs import replace

from gamenight.engine import Outcome, Phrase, Result, phrase
from gamenight.engine.game import AnyGame
from gamenight.hall.tables.records import SeatRecord, TableRecord
from gamenight.labels import bot_label
from gamenight.messages import Verdict

log = logging.getLogger(__name__)

NameOf = Callable[[int], str]

_reported: set[str] = set()
"""The games whose `summary` has failed. One list of games could log it a thousand times."""


def finished(record: TableRecord, outcome: Outcome) -> TableRecord:
    return replace(
        record,
        status="finished",
        results=outcome.results,
        ranked=bool(outcome.ranked),
        bots_help=bool(outcome.bots_help),
        not_counted=_checked(outcome.not_counted),
    )


def verdicts(record: TableRecord, results: list[Result]) -> list[Verdict]:
    def verdict(seat: SeatRecord, result: Result) -> Verdict:
        if seat.left:
            return "resigned"
        if seat.owner and seat.bot:
            return "stood_in"
        if result.won:
            return "won"
        if result.place == 1 and len(results) > 1:
            return "drew"
        return "placed" if len(results) > 2 else "lost"

    return list(map(verdict, record.seats, results))


def summary(
    game: AnyGame | None, record: TableRecord, results: list[Result], name_of: NameOf
) -> Phrase:
    """What a bot won for someone is told as the bot's, since the leaderboards give them no win."""
    seats = record.seats
    people = [name_of(seat.player) if seat.player else seat.guest for seat in seats]
    names = [one if one and not seats[n].bot else bot_label(n) for n, one in enumerate(people)]
    absences = [
        phrase("{bot} stood in for {name}", bot=name, name=person)
        for name, person in zip(names, people, strict=True)
        if person and person != name
    ]
    if left := [name for name, seat in zip(names, seats, strict=True) if seat.left]:
        resigned = phrase("{names} resigned", "{names} resigned", names=left, count=len(left))
        absences.insert(0, resigned)
    stayed = [seat for seat in seats if not seat.left]
    if not stayed:
        return phrase("{result}.", result=absences)
    abandoned = left and (len(stayed) == 1 or all(seat.bot for seat in stayed))
    told = _games_own(game, record, results, names) if game and not abandoned else None
    result = told or _who_won(results, names)
    if absences:
        return phrase("{result}; {who_left}.", result=result, who_left=absences)
    return phrase("{result}.", result=result)


def not_counted(record: TableRecord, name_of: NameOf) -> Phrase | None:
    """It follows `rankings/scorekeeper.py`."""
    people = [seat.player for seat in record.seats if seat.player]
    if len(record.struck) == len(people):
        return phrase("The host has taken this game off the leaderboards.")
    if record.has_guests:
        return phrase("A game with guests enters no leaderboard, and moves no rating.")
    if not record.counts and record.daily:
        return phrase("Only a first try at a daily puzzle, on its day, enters the leaderboards.")
    if not record.counts:
        return phrase("This game came from a record file, and enters no leaderboard.")
    if not record.ranked:
        return record.not_counted or phrase("This game enters no leaderboard.")
    why = [record.not_counted] if record.not_counted else []
    practice = len(people) == 1 < len(record.seats)
    helped = record.bots_help and any(seat.bot for seat in record.seats)
    if practice and helped:
        return phrase("A game against bots alone is practice, and enters no leaderboard.")
    if practice:
        why.append(phrase("A game against bots alone is practice, and changes no ranking."))
    if helped:
        why.append(phrase("A game with a bot in it sets no high score."))
    if stood_in := [name_of(seat.player) for seat in record.seats if seat.player and seat.bot]:
        why.append(phrase("What a bot played is no win or high score for {names}.", names=stood_in))
    if struck := list(map(name_of, record.struck)):
        why.append(phrase("The host has taken it off the leaderboards for {names}.", names=struck))
    return reduce(lambda a, b: phrase("{first} {second}", first=a, second=b), why) if why else None


def _games_own(
    game: AnyGame, record: TableRecord, results: list[Result], names: list[str]
) -> Phrase | None:
    try:
        return _checked(game.summary(results, record.options, names))
    except Exception:  # A result must still be shown.
        if record.game not in _reported:
            _reported.add(record.game)
            log.exception("%s can't sum up the game at %s", game.title, record.code)
        return None


def _who_won(results: list[Result], names: list[str]) -> Phrase:
    if winners := [names[result.seat] for result in results if result.won]:
        return phrase("{name} wins", name=winners[0])
    if len(results) == 1:
        return phrase("{name} did not win", name=names[0])
    first = [names[result.seat] for result in results if result.place == 1]
    return phrase("{names} draw", names=first) if len(first) > 1 else phrase("Nobody wins")


def _checked(words: Phrase | None) -> Phrase | None:
    """Raises if a game's words could not be stored and sent."""
    return None if words is None else msgspec.json.decode(msgspec.json.encode(words), type=Phrase)
