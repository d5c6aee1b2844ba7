"""Writes a deck as CSV that a spreadsheet shows as it is, and that reads back as the same cards."""

import csv
import io
from collections.abc import Sequence

from gamenight.engine import Refusal
from gamenight.flashcards.formulas import as_text_cell
from gamenight.flashcards.markup import looks_like_html
from gamenight.flashcards.model import (
    MAX_FACE_LENGTH,
    NO_LANGUAGES,
    DeckError,
    Flashcard,
    Languages,
    tidy_face,
)
from gamenight.flashcards.reader import read_deck


def as_csv(cards: Sequence[Flashcard], languages: Languages = NO_LANGUAGES) -> bytes:
    rows = [(as_text_cell(card.front), as_text_cell(card.back)) for card in cards]
    text = io.StringIO()
    if any(looks_like_html(face) for row in rows for face in row):
        text.write("#html:false\r\n")
    if any(languages):
        text.write(f"#languages:{' '.join(tag or 'und' for tag in languages)}\r\n")
    text.write("front,back\r\n")
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel takes it for a code page.


def checked_csv(
    cards: Sequence[Flashcard], languages: Languages = NO_LANGUAGES
) -> tuple[bytes, list[Flashcard]]:
    """For cards that a program has sent: their file, and what it reads as. Each must read back."""
    tidy = [Flashcard(tidy_face(card.front), tidy_face(card.back)) for card in cards]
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
