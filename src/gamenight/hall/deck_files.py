"""Deck files that clients send as they are, in parts, for the hall to read."""

import binascii
from base64 import b64decode
from dataclasses import dataclass
from typing import Any

from gamenight.engine import Job, Refusal
from gamenight.flashcards.export import checked_csv
from gamenight.flashcards.model import MAX_TEXT_MB, Choices, DeckError, Reading
from gamenight.flashcards.reader import read_deck
from gamenight.hall.clock import Clock

_PATIENCE_SECONDS = 600
_BYTES_OF_ALL = 100 << 20
_CARDS_SHOWN, _SKIPPED_SHOWN = 6, 1000


@dataclass
class _File:
    named_csv: bool
    size: int
    content: bytearray
    sent_at: float


class DeckFiles:
    """Each player has one at a time."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._files: dict[int, _File] = {}

    def receive(self, player: int, file_name: str, data: str, offset: int, size: int) -> None:
        if size > MAX_TEXT_MB << 20:
            raise Refusal("limit", f"That file is over {MAX_TEXT_MB} MB. Export it without media.")
        try:
            part = b64decode(data, validate=True)
        except (binascii.Error, ValueError):
            raise Refusal("invalid", "The data must be base64.") from None
        named_csv, now = file_name.lower().endswith(".csv"), self._clock.now()
        file = self._files.get(player) if offset else _File(named_csv, size, bytearray(), now)
        if file is None or file.size != size or offset > len(file.content):
            raise Refusal("conflict", "The earlier parts of that file are missing. Send it again.")
        if offset + len(part) > size:
            raise Refusal("invalid", "That is more than the file's size.")
        if (
            offset
            + len(part)
            + sum(len(it.content) for it in self._files.values() if it is not file)
            > _BYTES_OF_ALL
        ):
            raise Refusal("limit", "Too many decks are on their way. Try again in a few minutes.")
        file.content[offset:], file.sent_at = part, now
        self._files[player] = file

    def sweep(self) -> None:
        stale = self._clock.now() - _PATIENCE_SECONDS
        self._files = {player: it for player, it in self._files.items() if it.sent_at > stale}

    def preview(self, player: int, choices: dict[str, Any]) -> Job:
        return Job(_preview, *self._whole(player, choices))

    def as_deck(self, player: int, choices: dict[str, Any]) -> Job:
        return Job(_as_deck, *self._whole(player, choices))

    def drop(self, player: int) -> None:
        self._files.pop(player, None)

    def _whole(self, player: int, choices: dict[str, Any]) -> tuple[bytes, Choices, bool]:
        known = [name for name in Choices._fields if name != "guess"]
        if not all(name in known and type(value) is str for name, value in choices.items()):
            raise Refusal("invalid", f"The choices are texts, of these: {', '.join(known)}.")
        file = self._files.get(player)
        if file is None or len(file.content) < file.size:
            raise Refusal("conflict", "The hall does not have all of that file. Send it again.")
        return bytes(file.content), Choices(**choices), file.named_csv


def _read(content: bytes, choices: Choices, named_csv: bool) -> Reading:
    try:
        return read_deck(content, choices, named_csv)
    except DeckError as error:
        raise Refusal("invalid", f"The file can't be read: {error}.") from None


def _preview(content: bytes, choices: Choices, named_csv: bool) -> dict[str, Any]:
    reading = _read(content, choices, named_csv)
    return {
        "count": len(reading.cards),
        "cards": reading.cards[:_CARDS_SHOWN],
        "skipped_count": len(reading.skipped),
        "skipped": reading.skipped[:_SKIPPED_SHOWN],
        "read_as": reading.read_as,
    }


def _as_deck(content: bytes, choices: Choices, named_csv: bool) -> bytes:
    return checked_csv(_read(content, choices, named_csv).cards)
