"""Writes a deck as CSV that a spreadsheet shows as it is, and that reads back as the same cards."""

import csv
import io
from collections.abc import Sequence
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec.structs import replace

from gamenight.engine import Refusal
from gamenight.flashcards.attachments import COLUMNS
from gamenight.flashcards.deck import Deck
from gamenight.flashcards.formulas import as_text_cell
from gamenight.flashcards.markup import looks_like_html
from gamenight.flashcards.model import (
    MAX_FACE_LENGTH,
    NO_LANGUAGES,
    DeckError,
    Flashcard,
    Languages,
    paths_in,
    text_of_face,
    tidy_face,
)
from gamenight.flashcards.reader import IN_OWN_ZIP, read_deck
from gamenight.media.files import MediaFiles, missing_media
from gamenight.media.model import is_picture, is_sound


def as_csv(cards: Sequence[Flashcard], languages: Languages = NO_LANGUAGES) -> bytes:
    rows = [[as_text_cell(card.front), as_text_cell(card.back)] for card in cards]
    text, header = io.StringIO(), ["front", "back"]
    if any(any(card.paths) for card in cards):
        header += COLUMNS
        rows = [
            [*row, *(it or "" for it in card.paths)] for row, card in zip(rows, cards, strict=True)
        ]
    if any(looks_like_html(face) for row in rows for face in row):
        text.write("#html:false\r\n")
    if any(languages):
        text.write(f"#languages:{' '.join(tag or 'und' for tag in languages)}\r\n")
    text.write(",".join(header) + "\r\n")
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel takes it for a code page.


def as_zip(deck: Deck, files: MediaFiles) -> bytes:
    """With its pictures and sounds."""
    with ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(IN_OWN_ZIP, as_csv(deck.cards, deck.languages), ZIP_DEFLATED)
        for path in sorted(paths_in(deck.cards)):
            if files.has(path):
                archive.write(files.file_of(path), path.removeprefix("/"))
    return content.getvalue()


def _tidied(card: Flashcard) -> Flashcard:
    kinds = zip(card.paths, (is_picture, is_sound) * 2, strict=True)
    if not all(is_kind(path) for path, is_kind in kinds if path):
        raise missing_media()
    front = text_of_face(tidy_face(card.front), card.front_picture, card.front_sound)
    back = text_of_face(tidy_face(card.back), card.back_picture, card.back_sound)
    return replace(card, front=front, back=back)


def checked_csv(
    cards: Sequence[Flashcard], languages: Languages = NO_LANGUAGES
) -> tuple[bytes, list[Flashcard]]:
    """For cards that a program has sent: their file, and what it reads as. Each must read back."""
    tidy = list(map(_tidied, cards))
    content = as_csv(tidy, languages)
    for number, card in enumerate(tidy):
        if not (card.front and card.back):
            raise Refusal(
                "invalid",
                f"Card {number} needs a front and a back.",
                "card_incomplete",
                number=number,
            )
    try:
        reading = read_deck(content)
    except DeckError as error:
        error.args = (f"That is no deck: {error.why}.",)  # The same refusal, but no file was sent.
        raise
    if skipped := reading.skipped:
        number = skipped[0].line - content.count(b"\n", 0, content.index(b'"')) - 1
        message = f"Card {number} can't be used: {skipped[0].reason}."
        if max(len(tidy[number].front), len(tidy[number].back)) > MAX_FACE_LENGTH:
            raise Refusal("invalid", message, "card_too_long", number=number, most=MAX_FACE_LENGTH)
        raise Refusal("invalid", message, "card_without_text", number=number)
    return content, reading.cards
