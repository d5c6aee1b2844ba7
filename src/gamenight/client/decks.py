"""Sending a deck that was read from a file on this machine, with its pictures and sounds."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from gamenight.client.player import Player
from gamenight.flashcards.model import Flashcard
from gamenight.media.files import MediaFiles


@contextmanager
def scratch_media() -> Iterator[MediaFiles]:
    """For `read_deck` to keep a package's pictures and sounds in, until they have been sent."""
    with TemporaryDirectory() as folder:
        yield MediaFiles(Path(folder))


def with_media_sent(me: Player, cards: list[Flashcard], files: MediaFiles) -> list[dict[str, str]]:
    """The cards as `upload_deck` takes them."""
    sent = cache(lambda path: me.send_media(files.file_of(path).read_bytes()))
    kinds = Flashcard.__struct_fields__[2:]
    return [
        {"front": card.front, "back": card.back}
        | {kind: sent(path) for kind, path in zip(kinds, card.paths, strict=True) if path}
        for card in cards
    ]
