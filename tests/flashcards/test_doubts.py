"""Lists that read two ways: a person is asked, and with nobody to ask no card is changed."""

import pytest

from gamenight.flashcards.model import DeckError
from tests.support.deck_reading import cards, lines
from tests.support.local_hall import refused


def offered(text):
    with pytest.raises(DeckError) as refusal:
        cards(text)
    assert refusal.value.reason == "deck_columns_ambiguous"
    return refusal.value.params["columns"]


@pytest.mark.parametrize(
    "rows",
    [
        [("Atom", "An atom is the smallest unit.", "p30"), ("Force", "A force is a push.", "p44")],
        [("Atom", "The smallest unit.", "chemistry"), ("Force", "A push or pull.", "physics")],
        [("gehen", "Ich gehe nach Hause.", "to go"), ("sein", "Er ist da.", "to be")],
        [("犬", "犬が好きです。", "dog"), ("猫", "猫がいます", "cat")],
        [("pies", "rzeczownik", "dog"), ("iść", "czasownik", "go"), ("kot", "rzeczownik", "cat")],
        [("sostantivo", "cane", "dog"), ("aggettivo", "blu", "blue"), ("sostantivo", "re", "king")],
    ],
)
def test_a_column_that_may_be_a_face_or_only_about_one(rows):
    text = lines(",", rows=rows)
    assert offered(text) == ["1", "2", "3"]
    assert cards(text, front="1", back="3") == [(row[0], row[2]) for row in rows]
    assert cards(text, front="1", back="2") == cards(text, guess=True) == [it[:2] for it in rows]


@pytest.mark.parametrize(
    "header",
    [
        "Frage,Falsch 1,Falsch 2,Richtig",
        "Pregunta,Opción 1,Opción 2,Respuesta correcta",
        "Kysymys,Vaihtoehto A,Vaihtoehto B,Oikea",
    ],
)
def test_a_quiz_in_any_language(header):
    text = f"{header}\nSnow?,red,blue,white\nGrass?,pink,grey,green"
    assert offered(text) == header.split(",")
    assert cards(text, front="1", back="4") == [("Snow?", "white"), ("Grass?", "green")]


@pytest.mark.parametrize("answer", ["2", "b", "B)", "Option 2"])
def test_an_answer_that_only_points_at_an_option(answer):
    assert "Answer" in offered(f"Question,Option 1,Option 2,Answer\nSnow?,red,white,{answer}")


def test_a_first_row_that_alone_has_capitals():
    rows = [("Szó", "Jelentés"), ("kutya", "dog"), ("ház", "house"), ("alma", "apple")]
    text = lines(",", rows=rows)
    with refused("invalid", "--header", "deck_header_ambiguous", cells=["Szó", "Jelentés"]):
        cards(text)
    assert cards(text, front="Szó") == cards(text, header="yes") == rows[1:]
    assert cards(text, header="no") == cards(text, guess=True) == rows


@pytest.mark.parametrize(
    "rows",
    [
        [("1. Stock", "premier étage"), ("2. Klasse", "seconde classe")],
        [("Chapter 7", "liquidation"), ("creditor", "one who is owed"), ("debt", "what is owed")],
        [("taxi", "cab"), ("кот", "cat"), ("дом", "house"), ("сад", "garden")],
    ],
)
def test_what_a_preview_would_report_is_kept_where_there_is_none(rows):
    text = lines(" - ", rows=rows)
    assert cards(text, guess=True) == rows != cards(text)
