"""Ranks a turn's moves by equity: the score, plus the worth of the tiles kept."""

from collections import Counter
from collections.abc import Callable, Hashable
from heapq import nlargest
from typing import NamedTuple

from gamenight.games.scrabble import leaves
from gamenight.games.scrabble.board import is_empty
from gamenight.games.scrabble.generator import Candidate, Search, parts
from gamenight.games.scrabble.legality import rack_after, tiles_on
from gamenight.games.scrabble.lexicon import polite_words
from gamenight.games.scrabble.model import RACK_SIZE, Play, Position, ScrabbleView
from gamenight.games.scrabble.rules import SCORELESS_ROUNDS
from gamenight.games.scrabble.scoring import score_tiles
from gamenight.games.scrabble.slots import finder_for
from gamenight.games.scrabble.word_list import ListFiles

# What it costs not to go out, beyond the tiles: the others get another turn.
_STAYING_IN = 10
_EXCHANGES_LISTED = 3


class Situation(NamedTuple):
    """What the player on turn can see."""

    position: Position
    rack: str
    bag: int
    unseen: str
    """The bag and the others' racks together."""
    needed: int | None = None
    """The points that would reach the target."""
    players: int = 2
    scoreless_turns: int = 0

    @classmethod
    def of(cls, view: ScrabbleView) -> "Situation":
        unseen = "".join(Counter(view.unseen).elements())
        needed = view.target and view.target - view.scores[view.turn]
        rack, players = view.rack or "", sum(map(bool, view.rack_sizes))
        return cls(Position.of(view), rack, view.bag, unseen, needed, players, view.scoreless_turns)

    @property
    def turns_left(self) -> int:
        """Without a score, before the game ends."""
        return max(1, SCORELESS_ROUNDS * self.players - self.scoreless_turns)

    @property
    def most_exchanged(self) -> int:
        return self.bag if self.position.rules == "house" or self.bag >= RACK_SIZE else 0

    @property
    def fullest_exchange(self) -> Play:
        """A pass, if no tile may be exchanged."""
        return Play(exchange=self.rack[: self.most_exchanged])


class Choice(NamedTuple):
    """A move, and what it is worth."""

    equity: float
    score: int
    play: Play
    """With no tiles and no exchange, it is a pass."""
    kept: str

    @property
    def identity(self) -> Hashable:
        """The same for one move, in whatever order its tiles were given."""
        return frozenset(self.play.tiles), self.kept


def estimated_leaves(situation: Situation, files: ListFiles) -> leaves.Leaves:
    position = situation.position
    in_play = tiles_on(position.board) + situation.rack + situation.unseen
    return leaves.estimated(position.alphabet, position.rules, files.words, in_play)


def worths(situation: Situation, values: leaves.Values) -> list[float]:
    """Of keeping each of the `parts` of the sorted rack."""
    position, rack = situation.position, "".join(sorted(situation.rack))
    if position.rules == "house" or situation.bag >= RACK_SIZE:
        return values(rack)
    if situation.bag:
        return [worth * situation.bag / RACK_SIZE for worth in values(rack)]
    value = position.alphabet.value_of
    staying_in = (-2 * value(kept) - _STAYING_IN for kept in parts(rack)[1:])
    return [2 * value(situation.unseen), *staying_in]


def _spelling(play: Candidate) -> Hashable:
    return play.word.lower()


class Ranking:
    """The moves of one turn, weighed without looking ahead."""

    def __init__(
        self, situation: Situation, files: ListFiles, values: leaves.Values | None = None
    ) -> None:
        """Without `values` it takes the learned ones, if the language has any."""
        position = situation.position
        self.situation, self._house_rules = situation, position.rules == "house"
        if not values and (learned := leaves.learned(position.alphabet, position.rules)):
            values = learned.facing(situation.unseen)
        self.leaves = values or estimated_leaves(situation, files)
        self.finder = finder_for(position, polite_words(files))
        self._slots = self.finder.slots(position.board, position.bonuses)
        if is_empty(position.board):  # Each first move down has its twin across.
            self._slots = [slot for slot in self._slots if slot.line.across]
        rack = "".join(sorted(situation.rack))
        self._worth = dict(zip(parts(rack), worths(situation, self.leaves), strict=True))
        if situation.needed and Search(self.finder, rack).best(self._slots, situation.needed - 1):
            self._worth = dict.fromkeys(self._worth, 0)  # There need be no turn after this one.
        kept = map(self._worth_keeping, parts(rack)) if self._house_rules else parts(rack)
        self._search = Search(self.finder, rack, [self._worth[it] for it in kept])

    def best(self, limit: int, alike: Callable[[Candidate], Hashable] = _spelling) -> list[Choice]:
        """Of plays that are `alike`, only the best is given. A pass is given if nothing else is."""
        now, choices = self.situation, [self._choice(it) for it in self._plays(limit, alike)]
        if self._house_rules:
            # A rack with no play at all is seldom mended by a tile or two.
            choices = choices or [self.judged(now.fullest_exchange)]
        elif not choices or now.turns_left > now.players:  # Else an exchange could end the game.
            choices += self._exchanges()
        return nlargest(limit, choices, key=lambda it: it.equity) or [self.judged(Play())]

    def judged(self, play: Play) -> Choice:
        """Any move, in several lines too, by the same measure."""
        kept = "".join(sorted(rack_after(self.situation.rack, play)))
        score = score_tiles(self.situation.position, play.tiles).score
        return Choice(score + self._worth[kept], score, play, kept)

    def _plays(self, limit: int, alike: Callable[[Candidate], Hashable]) -> list[Candidate]:
        best: dict[Hashable, Candidate] = {}
        for play in self._search.plays(self._slots):
            if (key := alike(play)) not in best or play.equity > best[key].equity:
                best[key] = play
            if len(best) > limit:
                del best[min(best, key=best.__getitem__)]
            if len(best) == limit:
                self._search.floor = min(best.values()).equity
        return list(best.values())

    def _exchanges(self) -> list[Choice]:
        rack, most = self.situation.rack, self.situation.most_exchanged
        keepable = (kept for kept in self._worth if 0 < len(rack) - len(kept) <= most)
        return [
            Choice(self._worth[kept], 0, Play(exchange=_less(rack, kept)), kept)
            for kept in nlargest(_EXCHANGES_LISTED, keepable, key=self._worth.__getitem__)
        ]

    def _choice(self, play: Candidate) -> Choice:
        kept = self._worth_keeping(play.kept) if self._house_rules else play.kept
        move = Play(play.tiles(self.situation.position.board), _less(play.kept, kept))
        return Choice(play.equity, play.score, move, kept)

    def _worth_keeping(self, left: str) -> str:
        """Under house rules the rest can be exchanged in the same move."""
        allowed = (it for it in parts(left)[::-1] if len(left) - len(it) <= self.situation.bag)
        return max(allowed, key=self._worth.__getitem__)


def _less(tiles: str, others: str) -> str:
    for tile in others:
        tiles = tiles.replace(tile, "", 1)
    return tiles
