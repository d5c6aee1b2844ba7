"""Flashcards, and what reading a file of them gives."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from gamenight.display import without_direction_controls
from gamenight.engine import Code, Phrase, Refusal
from gamenight.media.model import Media

MAX_FACE_LENGTH = 2_000
MAX_CARDS = 100_000
MAX_TEXT_MB = 20
MAX_ARCHIVE_MB = 1_000
"""Anki's packages hold pictures and sounds, of which only those on its cards are read."""
MAX_INFLATED_MB = 100

_STAND_IN = re.compile("[🖼🔊] [0-9A-F]{6}")


class Flashcard(Struct, frozen=True, gc=False, omit_defaults=True):
    """The two faces of a card, as plain text, with the paths of any pictures and sounds."""

    front: str
    back: str
    front_picture: str | None = None
    front_sound: str | None = None
    back_picture: str | None = None
    back_sound: str | None = None

    @property
    def paths(self) -> tuple[str | None, ...]:
        return self.front_picture, self.front_sound, self.back_picture, self.back_sound

    def media(self, side: int) -> Media | None:
        """Of the front, which is 0, or of the back."""
        picture, sound = self.paths[2 * side : 2 * side + 2]
        is_wordless = bool(_STAND_IN.fullmatch(self.back if side else self.front))
        return Media(picture, sound, is_wordless) if picture or sound else None


def paths_in(cards: Iterable[Flashcard]) -> frozenset[str]:
    return frozenset(path for card in cards for path in card.paths if path)


def text_of_face(text: str, picture: str | None, sound: str | None) -> str:
    """A face with no words gets a text from its media, since cards are known by their texts."""
    if not (picture or sound):
        return "" if _STAND_IN.fullmatch(text) else text
    return text or f"{'🖼' if picture else '🔊'} {(picture or sound or '')[7:13].upper()}"


Languages = tuple[str, str]
"""Of a deck's fronts and of its backs, as tags such as `de` or `pt-BR`. An unknown one is empty."""

NO_LANGUAGES: Languages = ("", "")
LANGUAGE_TAG = r"[a-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,2}"


def languages_in(line: str) -> Languages:
    """Of what follows `#languages:` in a file, where `und` is one that is not known."""
    front, back = ("" if tag == "und" else tag for tag in line.split())
    return front, back


class Skipped(Struct, frozen=True, gc=False):
    """A row of a file that made no card, and why."""

    line: int
    reason: str
    """The English of `why`."""
    why: Phrase

    @classmethod
    def of(cls, line: int, why: Phrase) -> "Skipped":
        return cls(line, why.text, why)


class Columns(Struct, frozen=True):
    """The first rows of a file with all their cells, from which a person can pick the faces."""

    names: list[str] = []
    rows: list[list[str]] = []
    front: int = 0
    """The column that was taken, from 0."""
    back: int = 1


class Reading(Struct):
    """All that came of reading a file: its cards, and the rows that were left out."""

    cards: list[Flashcard] = []
    skipped: list[Skipped] = []
    decisions: list[Phrase] = []
    """What was decided about the file, for a person to check."""
    languages: Languages = NO_LANGUAGES
    columns: Columns = Columns()

    @property
    def read_as(self) -> list[str]:
        """The decisions in English, as the command line puts them."""
        return [
            it.text.replace("another encoding)", "another with --encoding)")
            for it in self.decisions
        ]


class Choices(NamedTuple):
    """What a person can say about a file. All that is None is worked out."""

    front: str | None = None
    back: str | None = None
    separator: str | None = None
    card_separator: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    guess: bool = False
    """Take the likeliest reading of an ambiguous file, since there is nobody to ask."""
    header: str | None = None
    """`yes` or `no`: whether the first row with two cells names the columns."""


Row = tuple[int, list[str] | Phrase]
"""A line number, with the cells or the reason why there are none."""


class Table(Struct):
    """The rows of text in a file of any kind, before two columns are chosen as the faces."""

    rows: list[Row]
    decisions: list[Phrase]
    names: list[str] | None = None
    """Of the columns, where the format states them. Then no row is a header."""
    html: bool | None = None
    """None if the file does not say whether its text is HTML."""
    other_names: dict[int, tuple[str, ...]] = {}
    """By line, for the rows that have columns of their own: Anki's notes of another type."""
    is_split: bool = False
    """Its cells come from splitting text, so one too many may be the end of a face."""
    languages: Languages = NO_LANGUAGES
    """Those that the file states for its first two columns."""
    skipped: list[Skipped] = []
    """The lines that are no rows at all, such as comments."""


class DeckError(Refusal):
    """The refusal of a file that has no deck in it.

    It is made from the end of the sentence "The file can't be read: ...", which it keeps as `why`
    for those who begin the sentence in their own way.
    """

    def __init__(self, code: Code, message: str, reason: str, **params: object):
        super().__init__(code, f"The file can't be read: {message}.", reason, **params)
        self.why = message


def too_many_cards() -> DeckError:
    return DeckError(
        "invalid",
        f"it has over {MAX_CARDS:,} rows; split it into smaller decks",
        "deck_too_many_rows",
        most=MAX_CARDS,
    )


def verbatim(text: str) -> Phrase:
    """For what is the same in every language."""
    return Phrase(text, "{text}", {"text": text})


def tidy_face(text: str) -> str:
    words = " ".join(unicodedata.normalize("NFC", text).split())
    if words.isprintable():
        return words
    words = re.sub(r"\x1b\[[\d;]*m", "", words)  # Colours, in text copied from a terminal.
    words = without_direction_controls(words).replace("\ufeff", "")
    kept = (one for one in words if unicodedata.category(one) not in ("Cc", "Cs"))
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def face_key(face: str) -> str:
    """The same for two faces that a player would take for the same."""
    return unicodedata.normalize("NFKC", face).casefold()
