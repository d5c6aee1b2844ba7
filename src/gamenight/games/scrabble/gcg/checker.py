"""Scores a GCG record from its tiles, and notes where it states something else."""

import re
from dataclasses import dataclass, field

from gamenight.engine import quoted
from gamenight.games.scrabble.board import (
    CLASSIC_SIZE,
    empty_board,
    on_board,
    square_name,
    with_tiles,
)
from gamenight.games.scrabble.gcg.reader import BrokenRecord, Entry, GcgRecord
from gamenight.games.scrabble.language import BLANK, Alphabet, shipped_languages
from gamenight.games.scrabble.model import EMPTY, RACK_SIZE, Board, Position, Tile, squares_from
from gamenight.games.scrabble.scoring import score_tiles

VALUES_PRAGMA = "letter-values"

_OTHERS = f"other tiles need a line like #{VALUES_PRAGMA} A=1 B=3"
# By language, the names of its lexicons, less the edition. Any other may be English.
_LEXICONS = {
    "Catalan": "disc|catal\\w+",
    "Czech": "czech|blex",
    "Danish": "danish|dansk",
    "Dutch": "dutch|nederlands|swl|opentaal|dsw",
    "Finnish": "finnish|suomi",
    "French": "fra|fran[cç]ais|french|ods",
    "German": "rd|german|deutsch|duden",
    "Italian": "italian[oa]?|zinga(?:relli)?",
    "Norwegian": "nsf|norwegian|norsk",
    "Polish": "osps|sjp|polish|polski",
    "Portuguese": "portugu\\w+",
    "Russian": "ru|rus|russian|русский",
    "Slovene": "slv|sloven\\w+",
    "Spanish": "fise|file|spanish|espa[ñn]ol",
    "Swedish": "saol|swedish|svenska",
    "Turkish": "turkish|türkçe",
}
_CLASSIC = {
    "game-type": ("classic",),
    "board-layout": ("classic", "crosswordgame", "standard", "standard15"),
}


@dataclass
class RecordedTurn:
    """A play, an exchange or a pass, with the board and the totals before it."""

    entry: Entry
    board: Board
    totals: dict[str, int]
    score: int
    tiles: list[Tile]
    withdrawn: bool = False


@dataclass
class Rescored:
    """The true scores of a record, and each place where it states others."""

    alphabet: Alphabet
    turns: list[RecordedTurn] = field(default_factory=list)
    totals: dict[str, int] = field(default_factory=dict)
    differences: list[str] = field(default_factory=list)

    @property
    def plays(self) -> list[tuple[Entry, int]]:
        return [(turn.entry, turn.score) for turn in self.turns if turn.tiles]


def rescore(record: GcgRecord) -> Rescored:
    for name, known in _CLASSIC.items():
        if (pragma := record.pragmas.get(name)) and pragma.text.lower() not in known:
            raise BrokenRecord(pragma.line, f"{quoted(pragma.text)} is not the classic game")
    scorer = _Scorer(record)
    found = Rescored(scorer.alphabet, scorer.turns, dict.fromkeys(record.nicks, 0))
    # How far each stated total is out, so that one slip is reported once.
    drift = dict.fromkeys(record.nicks, 0)
    for entry in record.entries:
        score = scorer.score(entry, found.totals)
        total = found.totals[entry.nick] = found.totals[entry.nick] + score
        # Some programs write 0 for a withdrawal, and only take it off the total.
        if entry.score != score and not (entry.kind == "withdrawn" and entry.score == 0):
            what = quoted(entry.tiles) if entry.kind in ("play", "rack") else "the move"
            found.differences.append(f"line {entry.line}: {what} scores {score}, not {entry.score}")
        elif entry.total - total not in (0, drift[entry.nick]):
            found.differences.append(f"line {entry.line}: the total is {total}, not {entry.total}")
        drift[entry.nick] = entry.total - total
    return found


def _alphabet_of(record: GcgRecord) -> Alphabet:
    if pragma := record.pragmas.get(VALUES_PRAGMA):
        pairs = re.findall(r"(?<!\S)(\w)=(\d{1,2})(?!\S)", pragma.text.lower())
        if not pairs or len(pairs) != len(pragma.text.split()):
            raise BrokenRecord(pragma.line, "letter values are written A=1 B=3")
        return Alphabet("", "stated", {letter: int(value) for letter, value in pairs}, "", {}, {})
    alphabets = [one.alphabet(name, classic=True) for name, one in shipped_languages().items()]
    if pragma := record.pragmas.get("tile-distribution"):
        alphabets = [one for one in alphabets if pragma.text.lower().startswith(one.title.lower())]
        if not alphabets:
            raise BrokenRecord(
                pragma.line, f"the tiles of {quoted(pragma.text)} are not known; {_OTHERS}"
            )
    elif (pragma := record.pragmas.get("lexicon")) and (language := _language_of(pragma.text)):
        alphabets = [one for one in alphabets if one.title == language]
        if not alphabets:
            why = f"the lexicon {quoted(pragma.text)} is {language}, whose tiles are not known"
            raise BrokenRecord(
                pragma.line,
                f"{why}; give each letter's value in a line like #{VALUES_PRAGMA} A=1 B=3",
            )
    played = "".join(entry.tiles for entry in record.entries).lower()
    return max(alphabets, key=lambda alphabet: sum(map(played.count, alphabet.values)))


def _language_of(lexicon: str) -> str | None:
    words = re.findall(r"[^\W\d_]+", lexicon[:100].lower())
    named = (it for it, names in _LEXICONS.items() if words and re.fullmatch(names, words[0]))
    return next(named, None)


class _Scorer:
    """Plays a record's entries on a board, one by one, and says what each is worth."""

    def __init__(self, record: GcgRecord) -> None:
        self.alphabet, self._board = _alphabet_of(record), empty_board(CLASSIC_SIZE)
        self.turns: list[RecordedTurn] = []
        # Whoever goes out gets twice the tiles left, unless their holders lose them instead.
        holders_lose = any(entry.kind == "rack" and _is_loss(entry) for entry in record.entries)
        self._going_out_times = 1 if holders_lose else 2

    def score(self, entry: Entry, totals: dict[str, int]) -> int:
        if entry.kind in ("play", "no_score"):
            return self._take_turn(entry, dict(totals))
        if entry.kind == "withdrawn":
            return self._withdraw(entry)
        if entry.kind == "rack":
            letters = (self._tile(entry, one) for one in entry.tiles.upper() if one != BLANK)
            value = self.alphabet.value_of("".join(letters))
            return -value if _is_loss(entry) else value * self._going_out_times
        # No tiles can tell what a challenge or a clock was worth.
        return entry.score

    def _take_turn(self, entry: Entry, totals: dict[str, int]) -> int:
        tiles = self._tiles(entry) if entry.place else []
        if entry.place and not 1 <= len(tiles) <= RACK_SIZE:
            raise BrokenRecord(entry.line, f"{quoted(entry.tiles)} would place {len(tiles)} tiles")
        score = score_tiles(Position("classic", self.alphabet, self._board, []), tiles).score
        self.turns.append(RecordedTurn(entry, self._board, totals, score, tiles))
        self._board = with_tiles(self._board, tiles)
        return score

    def _withdraw(self, entry: Entry) -> int:
        last = next((turn for turn in reversed(self.turns) if turn.tiles), None)
        if last is None or last.withdrawn or last.entry.nick != entry.nick:
            raise BrokenRecord(entry.line, f"{quoted(entry.nick)} has no play to withdraw")
        self._board, last.withdrawn = last.board, True
        return -last.score

    def _tiles(self, entry: Entry) -> list[Tile]:
        """A letter already on the board may be a dot, spelled out, or spelled out in brackets."""
        place, word = entry.place.upper(), entry.tiles.replace("(", "").replace(")", "")
        across = place[0].isdigit()
        row, col = (place[:-1], place[-1]) if across else (place[1:], place[0])
        squares = squares_from((int(row) - 1, ord(col) - ord("A")), across, len(word))
        tiles = []
        for square, written in zip(squares, word, strict=True):
            if not on_board(self._board, square):
                raise BrokenRecord(entry.line, f"{quoted(word)} at {place} goes off the board")
            there, name = self._board[square[0]][square[1]], square_name(square)
            if written == EMPTY and there == EMPTY:
                raise BrokenRecord(entry.line, f"it plays through {name}, which is empty")
            if there == EMPTY:
                tiles.append(Tile(*square, self._tile(entry, written)))
            elif written != EMPTY and written.lower() != there.lower():
                raise BrokenRecord(entry.line, f"{name} holds {there.upper()}, not {written!r}")
        return tiles

    def _tile(self, entry: Entry, written: str) -> str:
        """GCG writes tiles in capitals and blanks in lower case; our board does the reverse."""
        if written.lower() not in self.alphabet.values:
            title = self.alphabet.title
            raise BrokenRecord(
                entry.line, f"{written!r} is not among the {title} letters; {_OTHERS}"
            )
        return written.swapcase()


def _is_loss(entry: Entry) -> bool:
    """Whoever went out has no rack to show. One who holds only a blank loses 0."""
    return entry.score < 0 or (entry.score == 0 and sorted(entry.rack) == sorted(entry.tiles))
