"""An exported deck reads back as the same cards."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.engine import Refusal
from gamenight.flashcards.export import as_csv, checked_csv
from gamenight.flashcards.model import Flashcard, tidy_face
from tests.support.deck_reading import PIECES, cards, formulas_in, lines

FACES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join) | st.text(max_size=9)


@settings(max_examples=400, deadline=None)
@given(st.lists(st.tuples(*[FACES.map(tidy_face).filter(bool)] * 2), min_size=1, max_size=5))
def test_an_export_stays_text_in_a_spreadsheet_and_reads_back_the_same(rows):
    exported, _ = checked_csv([Flashcard(*row) for row in rows])
    assert cards(exported) == rows
    assert formulas_in(exported.decode("utf-8-sig")) == []


def test_a_semicolon_in_a_face_starts_no_formula_and_plurals_are_written_as_they_are():
    rows = [("a;=1+1;", 'b;"-1;'), ("x;'=2", "c;@d"), ("der Hund; -e", "die Tür,-en")]
    exported, _ = checked_csv([Flashcard(*row) for row in rows])
    assert (cards(exported), formulas_in(exported.decode("utf-8-sig"))) == (rows, [])
    assert '"der Hund; -e","die Tür,-en"' in exported.decode()


def test_an_export_that_a_spreadsheet_has_saved_again_reads_back_the_same():
    rows = [("=1+1", "two"), ("-ung", "'tis, @home")]
    saved = csv.reader(io.StringIO(as_csv([Flashcard(*row) for row in rows]).decode("utf-8-sig")))
    assert cards(lines(";", "\r\n", saved)) == rows


@pytest.mark.parametrize(
    "form", ["# {}", "// {}", "- {}", "• {}", "{n}. {}", "**{}**", "Q: {}", "Unit {n}: {}", "{}，"]
)
@pytest.mark.parametrize("marked", [1, 4])
def test_faces_that_look_like_a_lists_marks_read_back_the_same(form, marked):
    words = ["der", "die", "das", "ein"]
    faces = [form.format(it, n=n) if n <= marked else it for n, it in enumerate(words, 1)]
    for rows in (list(zip(faces, words, strict=True)), list(zip(words, faces, strict=True))):
        deck = [Flashcard(*row) for row in rows]
        assert checked_csv(deck)[1] == checked_csv(deck, ("de", ""))[1] == deck
        # As the first release wrote it.
        cells = [[f"'{it}" if it[0] == "-" else it for it in row] for row in rows]
        stored = "\ufefffront,back\r\n" + "".join(f'"{a}","{b}"\r\n' for a, b in cells)
        assert cards(stored, guess=True) == rows


def test_symbols_in_an_export_are_no_card_separator():
    assert cards(as_csv([Flashcard("=", "==,")])) == [("=", "==,")]


@pytest.mark.parametrize(
    ("back", "reason", "params"),
    [
        (" ", "card_incomplete", {"number": 1}),
        ("x" * 2001, "card_too_long", {"number": 1, "most": 2000}),
        ("[sound:a.mp3]", "card_without_text", {"number": 1}),
    ],
    ids=["blank", "long", "sound"],
)
def test_a_card_that_would_not_read_back_is_refused_by_its_number(back, reason, params):
    with pytest.raises(Refusal) as refusal:
        checked_csv([Flashcard("Hund", "dog"), Flashcard("Katze", back)])
    assert (refusal.value.reason, refusal.value.params) == (reason, params)
