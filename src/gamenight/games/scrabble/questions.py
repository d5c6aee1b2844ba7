"""What a player may ask: how a draft would do, and after the game, what they could have played."""

from collections.abc import Container
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from gamenight.engine import Job, Refusal
from gamenight.games.scrabble import legality
from gamenight.games.scrabble.gcg.writer import as_gcg
from gamenight.games.scrabble.generator import all_plays
from gamenight.games.scrabble.lexicon import polite_words
from gamenight.games.scrabble.model import (
    Board,
    Bonus,
    Play,
    Position,
    ScrabbleView,
    Tile,
    Word,
)
from gamenight.games.scrabble.review import position_before, review_game, review_turn
from gamenight.games.scrabble.scoring import score_tiles
from gamenight.games.scrabble.word_list import ListFiles, LoadedLists

_HELP = (
    'A question in Scrabble is a play, {"type": "best_plays", "turn": N, "limit": 1 to 50}, '
    'the same with "ranked_plays", {"type": "review"}, '
    '{"type": "position", "turn": N} or {"type": "gcg", "names": [...]}.'
)


class BestPlays(Struct, tag="best_plays", tag_field="type"):
    """The question of which plays would have scored most on one turn."""

    turn: Annotated[int, Meta(ge=0)]
    limit: Annotated[int, Meta(ge=1, le=50)] = 10


class RankedPlays(BestPlays, tag="ranked_plays"):
    """The question of which moves were best on one turn, counting the tiles that they keep."""


class WholeGame(Struct, tag="review", tag_field="type"):
    """The question of what each turn gave away, and how the lead went."""


class LookBack(Struct, tag="position", tag_field="type"):
    """The question of how the board stood before one turn."""

    turn: Annotated[int, Meta(ge=0)]


class Export(Struct, tag="gcg", tag_field="type"):
    """The question whose answer is the game as a GCG file."""

    names: list[Annotated[str, Meta(max_length=100)]] = []


class DraftWord(Word, frozen=True):
    """A word that a draft would make, and whether the list has it."""

    known: bool = True


class Verdict(Struct):
    """The answer about a draft: its words, its score, and what is wrong with it."""

    words: list[DraftWord]
    score: int
    problem: str | None
    """Why the move would be refused, if it were the asker's turn."""
    reason: str | None = None
    """With `params`, those of that refusal."""
    params: dict[str, Any] = {}


class Suggestion(Struct):
    """One of the best plays that a turn had."""

    tiles: list[Tile]
    words: list[Word]
    score: int


class Earlier(Struct):
    """The board before a turn, and the words that the turn made."""

    board: Board
    bonuses: list[Bonus]
    words: list[Word]


_Question = Play | BestPlays | RankedPlays | WholeGame | LookBack | Export


def answer(
    view: ScrabbleView, query: dict[str, Any], lists: LoadedLists
) -> Verdict | Earlier | Job | str:
    try:
        question = msgspec.convert({"type": "play"} | query, _Question)
    except msgspec.ValidationError:
        raise Refusal("invalid", _HELP, "malformed_question", game="Scrabble") from None
    if isinstance(question, Play):
        return _verdict(view, question, lists[view.lists.words] if view.check_words else None)
    if view.record is None:
        raise Refusal(
            "forbidden", "That can be asked only when the game is over.", "asked_before_the_end"
        )
    if isinstance(question, Export):
        return as_gcg(view, view.record, question.names)
    files = lists.files[view.lists]
    if isinstance(question, WholeGame):
        return Job(review_game, view, view.record, files)
    if question.turn >= len(view.record.turns):
        raise Refusal(
            "invalid",
            f"This game had {len(view.record.turns)} turns, counted from 0.",
            "no_such_turn",
            turns=len(view.record.turns),
        )
    if isinstance(question, RankedPlays):
        return Job(review_turn, view, view.record, question.turn, files, question.limit)
    position = position_before(view, view.record, question.turn)
    turn = view.record.turns[question.turn]
    if isinstance(question, LookBack):
        return Earlier(position.board, position.bonuses, score_tiles(position, turn.tiles).words)
    return Job(_best_plays, position, turn.rack, files, question.limit)


def _verdict(view: ScrabbleView, given: Play, known: Container[str] | None) -> Verdict:
    if view.rack is None:
        raise Refusal(
            "forbidden",
            "You have no seat at this table, so you can only watch.",
            "spectator_has_no_rack",
        )
    position, verdict = Position.of(view), Verdict([], 0, None)
    try:
        play = legality.as_meant(position, given)
        words, verdict.score = score_tiles(position, play.tiles)
        for word in words:
            listed = known is None or word.word.lower() in known
            verdict.words.append(DraftWord(**msgspec.structs.asdict(word), known=listed))
        legality.rack_after(view.rack, play)
        legality.check_shape(position, play, view.bag)
        if known is not None:
            legality.check_words(words, known)
    except Refusal as refusal:
        verdict.problem = str(refusal)
        verdict.reason, verdict.params = refusal.reason, refusal.params
    return verdict


def _best_plays(position: Position, rack: str, files: ListFiles, limit: int) -> list[Suggestion]:
    """Each word once, in its best place."""
    plays = all_plays(position, rack, polite_words(files))
    plays.sort(key=lambda play: (-play.score, play.word.lower(), not play.across))
    best: dict[str, Suggestion] = {}
    for play in plays:
        if len(best) < limit and play.word.lower() not in best:
            tiles = play.tiles(position.board)
            best[play.word.lower()] = Suggestion(tiles, *score_tiles(position, tiles))
    return list(best.values())
