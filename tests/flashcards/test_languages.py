"""Headers in any language, and the languages that they give a deck."""

import pytest

from tests.support.deck_reading import CARDS, CLEAN, cards, lines, read, skipped


@pytest.mark.parametrize(
    ("header", "languages"),
    [
        ("francia,angol", ("fr", "en")),
        ("Fransızca,INGILIZCE", ("fr", "en")),
        ("Francais,Ingles", ("fr", "en")),
        ("Французский язык,Английский язык", ("fr", "en")),
        ("Tiếng Pháp,Tiếng Anh", ("fr", "en")),
        ("法语,英文", ("fr", "en")),
        ("ภาษาฝรั่งเศส,ภาษาอังกฤษ", ("fr", "en")),
        ("fr,en", ("fr", "en")),
        ("Word (French),English translation", ("fr", "en")),
        ("French,Meaning", ("fr", "")),
        ("Česky,Anglicky", ("cs", "en")),
        ("německy,francouzsky", ("de", "fr")),
        ("po polsku,po angielsku", ("pl", "en")),
        ("по-русски,по-немецки", ("ru", "de")),
        ("auf Deutsch,in English", ("de", "en")),
        ("Sana,Käännös", ("", "")),
        ("Ord,Översättning", ("", "")),
        ("słowo,znaczenie", ("", "")),
    ],
)
def test_a_header_is_no_card_and_names_the_languages(header, languages):
    text = f"{header}\n{CLEAN}"
    assert (cards(text), read(text).languages) == (CARDS, languages)
    assert read(text, front="2", back="1").languages == languages[::-1]


def test_languages_that_a_file_states_outrank_its_header():
    assert read(f"#languages:fr-CA und\nFrench,English\n{CLEAN}").languages == ("fr-CA", "en")


@pytest.mark.parametrize(
    "rows",
    [
        [("Deutsch", "German"), ("Französisch", "French"), ("Türkisch", "Turkish")],
        [("magyar", "węgierski"), ("angol", "angielski")],
        [("po polsku", "in Polish"), ("po angielsku", "in English")],
        [("velocity", "v"), ("density", "ρ"), ("wavelength", "λ"), ("angular speed", "ω")],
        [("Montag", "Monday"), ("gehen", "go"), ("Mai", "May"), ("rot", "red"), ("alt", "old")],
        [("it", "es"), ("he", "er")],
        [("I", "yo"), ("he", "el")],
        [("la question", "answer"), ("le mot", "word")],
        [("DVD", "disc"), ("кот", "cat"), ("дом", "house"), ("сад", "garden")],
        [("euro", "euro"), ("кот", "cat"), ("дом", "house"), ("сад", "garden")],
        [("ねこ", "cat"), ("犬", "dog"), ("山", "mountain"), ("川", "river")],
    ],
)
def test_a_first_card_that_looks_like_a_header(rows):
    assert cards(lines(",", rows=rows)) == rows


def test_a_first_row_in_another_script_than_its_column_is_listed_and_can_be_kept():
    rows = [("Λέξη", "Απόδοση"), ("sea", "θάλασσα"), ("sun", "ήλιος"), ("sky", "ουρανός")]
    text = lines(",", rows=rows)
    assert (cards(text), [line for line, _ in skipped(text)]) == (rows[1:], [1])
    assert cards(text, header="no") == rows
