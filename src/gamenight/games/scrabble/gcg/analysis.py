"""Goes through a GCG record, and finds what each turn gave away."""

from collections.abc import Iterator

from msgspec import Struct

from gamenight.engine import Refusal
from gamenight.games.scrabble.analysis import (
    Analysis,
    BadPosition,
    Problem,
    analyse,
    unseen_tiles,
    written,
)
from gamenight.games.scrabble.gcg.checker import RecordedTurn, Rescored
from gamenight.games.scrabble.gcg.reader import BrokenRecord
from gamenight.games.scrabble.language import Alphabet, shipped_languages
from gamenight.games.scrabble.legality import rack_after
from gamenight.games.scrabble.model import RACK_SIZE, Play, Position
from gamenight.games.scrabble.playouts import Standing
from gamenight.games.scrabble.ranking import Situation


class TurnAnalysis(Struct):
    """One turn of a record, beside the best moves that it had."""

    turn: int
    player: str
    rack: str
    move: str
    score: int
    withdrawn: bool
    """It was challenged off, so it counts as a pass."""
    gave_away: float | None = None
    analysis: Analysis | None = None
    skipped: str | None = None
    """Why one of those two is missing."""


def analyse_turns(record: Rescored, seconds: float) -> Iterator[TurnAnalysis]:
    alphabet, nicks = _shipped(record.alphabet), list(record.totals)
    sizes, scoreless = dict.fromkeys(nicks, RACK_SIZE), 0
    bag = len(shipped_languages()[alphabet.language].classic_tiles()) - sum(sizes.values())
    if not 2 <= len(nicks) <= 4:
        raise BrokenRecord(1, f"a classic game has 2 to 4 players, and this has {len(nicks)}")
    for number, turn in enumerate(record.turns, 1):
        entry, made = turn.entry, _made(turn)
        move = written(turn.board, Play(turn.tiles)) if turn.tiles else "-" + entry.tiles.upper()
        score = 0 if turn.withdrawn else turn.score
        found = TurnAnalysis(number, entry.nick, entry.rack.upper(), move, score, turn.withdrawn)
        order = nicks[nicks.index(entry.nick) :] + nicks[: nicks.index(entry.nick)]
        standing = Standing([turn.totals[it] for it in order], [sizes[it] for it in order])
        position, rack = Position("classic", alphabet, turn.board, []), entry.rack.lower()
        try:
            _check_rack(rack, made or Play(), standing.rack_sizes)
            unseen = unseen_tiles(position, rack)
            situation = Situation(position, rack, bag, unseen, None, len(nicks), scoreless)
            found.analysis, own = analyse(Problem(situation, standing), seconds, made)
            if own:
                found.gave_away = round(max(0, found.analysis.plays[0].equity - own.equity), 1)
            else:
                found.skipped = "the record does not say which tiles were exchanged"
        except BadPosition as error:
            found.skipped = str(error)
        yield found
        laid, scoreless = len(made.tiles) if made else 0, 0 if score else scoreless + 1
        sizes[entry.nick] += min(bag, laid) - laid
        bag -= min(bag, laid)


def _made(turn: RecordedTurn) -> Play | None:
    if turn.entry.kind == "play":
        return Play([] if turn.withdrawn else turn.tiles)
    given = turn.entry.tiles.lstrip("0")
    return None if given.isdigit() else Play(exchange=given.lower())


def _check_rack(rack: str, made: Play, sizes: list[int]) -> None:
    if min(sizes) <= 0:
        raise BadPosition("a player has gone out already")
    if len(rack) != sizes[0]:
        raise BadPosition(f"the record gives {len(rack)} of the rack's {sizes[0]} tiles")
    try:
        rack_after(rack, made)
    except Refusal:
        raise BadPosition("the move has tiles that are not on the rack") from None


def _shipped(stated: Alphabet) -> Alphabet:
    for name, language in shipped_languages().items():
        if (alphabet := language.alphabet(name, classic=True)).values == stated.values:
            return alphabet
    raise BrokenRecord(1, "its tiles are not English or Russian, and there is no other word list")
