"""The review of a finished game: each turn's moves in order of worth, the mistakes and the lead."""

from collections import Counter
from itertools import takewhile

from msgspec import Struct

from gamenight.games.scrabble.board import house_bonuses, unspent, without_tiles
from gamenight.games.scrabble.expert import solver_for
from gamenight.games.scrabble.legality import rack_tile
from gamenight.games.scrabble.model import (
    Board,
    Bonus,
    Play,
    Position,
    Record,
    ScrabbleView,
    Tile,
    Word,
)
from gamenight.games.scrabble.ranking import Choice, Ranking, Situation
from gamenight.games.scrabble.scoring import score_tiles
from gamenight.games.scrabble.word_list import ListFiles

_MISTAKES = 3
# An endgame is searched for so much work, not for a time, so that each question has one answer.
_ENDGAME_WORK = 25_000
_ENDGAME_MOVES_LISTED = 10


class RankedPlay(Struct):
    """A move, in whole points so that what a player sees adds up. With no tiles at all, a pass."""

    tiles: list[Tile]
    words: list[Word]
    exchange: str
    score: int
    kept: str
    total: int
    """The score plus the worth of what is kept, or in a searched endgame the move's gain."""
    played: bool


class TurnReview(Struct):
    """The board before a turn, and its best moves with the one that was played among them."""

    board: Board
    bonuses: list[Bonus]
    plays: list[RankedPlay]
    gave_away: int
    reached_target: bool
    one_line_only: bool
    """The rules allow moves in several lines, and those were not tried."""


class Mistake(Struct):
    """A turn that gave points away, and the move that would not have."""

    turn: int
    gave_away: int
    best: RankedPlay


class SeatReview(Struct):
    """How the game went for one seat."""

    leads: list[int]
    """Over the best of the others, after each turn and then after any count of the racks."""
    mistakes: list[Mistake]


class GameReview(Struct):
    """What each turn gave away, and the largest mistakes of the whole table and of each seat."""

    gave_away: list[int]
    mistakes: list[Mistake]
    seats: list[SeatReview]
    leader: int
    """The seat with the highest final score."""
    one_line_only: bool


def position_before(view: ScrabbleView, record: Record, turn: int) -> Position:
    board = without_tiles(view.board, (tile for one in record.turns[turn:] for tile in one.tiles))
    bonuses = unspent(house_bonuses(len(board)), board) if view.rules == "house" else []
    return Position(view.rules, view.alphabet, board, bonuses)


def review_turn(
    view: ScrabbleView, record: Record, number: int, files: ListFiles, limit: int
) -> TurnReview:
    turn, situation = record.turns[number], situation_before(view, record, number)
    position = situation.position
    move = Play(turn.tiles, turn.exchange)
    made, choices = _weighed(Ranking(situation, files), move, limit)
    own, found = _shown(position, made, played=True), [_shown(position, it) for it in choices]
    better = [play for play in found if play.total > own.total]
    # The player's own word is worth a second row only where it would have done better.
    rest = [play for play in found if play.total <= own.total and _name(play) != _name(own)]
    plays = [*better, own, *rest][: max(limit, len(better) + 1)]
    has_won = situation.needed is not None and own.score >= situation.needed
    gave_away = 0 if has_won else plays[0].total - own.total
    house_rules = view.rules == "house"
    return TurnReview(position.board, position.bonuses, plays, gave_away, has_won, house_rules)


def review_game(view: ScrabbleView, record: Record, files: ListFiles) -> GameReview:
    turns = [review_turn(view, record, n, files, limit=1) for n in range(len(record.turns))]
    mistakes = [Mistake(n, it.gave_away, it.plays[0]) for n, it in enumerate(turns) if it.gave_away]
    mistakes.sort(key=lambda mistake: -mistake.gave_away)
    scores, standings = [0] * len(view.scores), []
    for turn in record.turns:
        scores[turn.seat] += turn.score
        standings.append(list(scores))
    if record.counted_racks:
        standings.append(view.scores)
    seats = [
        SeatReview(
            [now[seat] - max(now[:seat] + now[seat + 1 :]) for now in standings],
            [one for one in mistakes if record.turns[one.turn].seat == seat][:_MISTAKES],
        )
        for seat in range(len(scores))
    ]
    gave_away, leader = [turn.gave_away for turn in turns], view.scores.index(max(view.scores))
    return GameReview(gave_away, mistakes[:_MISTAKES], seats, leader, view.rules == "house")


def situation_before(view: ScrabbleView, record: Record, number: int) -> Situation:
    """As its player saw it then, whoever is asking now."""
    turn = record.turns[number]
    laid_since = (rack_tile(tile.letter) for one in record.turns[number:] for tile in one.tiles)
    off_the_board = Counter(view.unseen) + Counter(view.rack or "") + Counter(laid_since)
    unseen = "".join(sorted((off_the_board - Counter(turn.rack)).elements()))
    scored = sum(one.score for one in record.turns[:number] if one.seat == turn.seat)
    needed = view.target - scored if view.target else None
    scoreless = len([*takewhile(lambda one: not one.score, reversed(record.turns[:number]))])
    position = position_before(view, record, number)
    return Situation(position, turn.rack, turn.bag, unseen, needed, len(view.scores), scoreless)


def _weighed(ranking: Ranking, move: Play, limit: int) -> tuple[Choice, list[Choice]]:
    """The move that was made, and the best. Once both racks are known, by where they would lead."""
    made = ranking.judged(move)
    if not (solver := solver_for(ranking)):
        return made, ranking.best(limit)
    gain, _, line = solver.solve(lambda: solver.work > _ENDGAME_WORK)
    listed = ranking.best(min(limit, _ENDGAME_MOVES_LISTED))
    others = [it for it in listed if it.identity != made.identity]
    most = solver.work + _ENDGAME_WORK
    choices = solver.by_gain(
        ranking.judged(line[0]), gain, [made, *others], lambda: solver.work > most
    )
    return next(it for it in choices if it.identity == made.identity), choices[:limit]


def _shown(position: Position, choice: Choice, played: bool = False) -> RankedPlay:
    tiles, in_order = choice.play.tiles, position.alphabet.in_order
    words, score = score_tiles(position, tiles)
    exchange, kept = in_order(choice.play.exchange), in_order(choice.kept)
    return RankedPlay(tiles, words, exchange, score, kept, round(choice.equity), played)


def _name(play: RankedPlay) -> tuple[str, str]:
    return (play.words[0].word.lower(), "") if play.words else ("", play.exchange)
