"""The decks that a hall offers: the shipped ones and the host's own."""

import logging
import unicodedata
from importlib.resources import files
from pathlib import Path

from gamenight.engine.shelf import Shelf
from gamenight.flashcards.reader import Flashcard, read_deck

__all__ = ["Flashcard", "decks_in", "face_key"]

log = logging.getLogger(__name__)

FOLDER = "decks"


def _read(path: Path) -> list[Flashcard]:
    reading = read_deck(path.read_bytes())
    for skipped in reading.skipped:
        log.warning("%s, line %d, is left out: %s", path, skipped.line, skipped.reason)
    return reading.cards


_SHIPPED = Path(str(files("gamenight.decks")))
_shelf = Shelf((".csv", ".tsv", ".txt"), _read)


def decks_in(data_folder: Path) -> dict[str, list[Flashcard]]:
    return _shelf.items(_SHIPPED, data_folder, data_folder / FOLDER)


def face_key(face: str) -> str:
    """The same for two faces that a player would take for the same."""
    return unicodedata.normalize("NFKC", face).casefold()
