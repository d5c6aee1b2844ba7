"""The options that settle an ambiguous file."""

import pytest

from gamenight.flashcards.model import DeckError
from tests.support.deck_files import workbook
from tests.support.deck_reading import CLEAN, cards, read

SHEETS = workbook(Pets=[["Hund", "dog"]], Food=[["Brot", "bread"]])


@pytest.mark.parametrize(
    ("data", "option", "choices", "first"),
    [
        ("a;b,c\nd;e,f", "--separator", {"separator": "semicolon"}, ("a", "b,c")),
        ("a b\nc d", "--separator", {"separator": "space"}, ("a", "b")),
        (
            "German,French,English\nHund,chien,dog",
            "--front",
            {"front": "french", "back": "3"},
            ("chien", "dog"),
        ),
        (SHEETS, "--sheet", {"sheet": "food"}, ("Brot", "bread")),
        (SHEETS, "--sheet", {"sheet": "1"}, ("Hund", "dog")),
    ],
    ids=range(5),
)
def test_an_ambiguous_file_names_the_option_that_settles_it(data, option, choices, first):
    with pytest.raises(DeckError, match=option):
        read(data)
    assert cards(data, **choices)[0] == first


@pytest.mark.parametrize(
    ("data", "choices", "reason", "params"),
    [
        ("a;b,c\nd;e,f", {}, "deck_separator_ambiguous", {"separators": [";", ","]}),
        (SHEETS, {}, "deck_sheet_ambiguous", {"sheets": ["Pets", "Food"]}),
        (SHEETS, {"sheet": "3"}, "deck_unknown_sheet", {"sheet": "3", "sheets": ["Pets", "Food"]}),
        ("de,fr,en\na,b,c", {}, "deck_columns_ambiguous", {"columns": ["de", "fr", "en"]}),
        (
            "de,en\na,b",
            {"back": "3"},
            "deck_unknown_column",
            {"column": "3", "side": "back", "count": 2, "columns": ["de", "en"]},
        ),
    ],
    ids=range(5),
)
def test_a_refusal_holds_what_there_is_to_choose_from(data, choices, reason, params):
    with pytest.raises(DeckError) as refusal:
        read(data, **choices)
    assert (refusal.value.reason, refusal.value.params) == (reason, params)


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("Kotoba,German,English\nneko,Katze,cat\ninu,Hund,dog", ["Kotoba", "German", "English"]),
        ("German,English,\nKatze,cat,γάτα\nHund,dog,σκύλος", ["German", "English", "3"]),
        ("Frage,Antwort A,Antwort B\nSchnee?,rot,weiß", ["Frage", "Antwort A", "Antwort B"]),
        ("Question,A,B,Answer\nSnow?,red,white,B", ["Question", "A", "B", "Answer"]),
        ("el,sol,sun\nla,luna,moon", ["1", "2", "3"]),
    ],
)
def test_columns_in_doubt_are_offered_as_the_options_take_them(text, offered):
    with pytest.raises(DeckError, match="--front and --back") as refusal:
        read(text)
    assert refusal.value.params == {"columns": offered}
    chosen = read(text, front=offered[2], back=offered[0]).columns
    assert (chosen.front, chosen.back) == (2, 0)
    assert read(text, guess=True).cards


def test_a_person_can_say_whether_there_is_a_header():
    assert cards("links,rechts\na,b", header="yes") == [("a", "b")]
    assert cards("front,back\na,b", header="no") == [("front", "back"), ("a", "b")]


def test_naming_a_column_makes_its_row_the_header():
    assert cards("Links,Mitte,Rechts\na,b,c", front="rechts") == [("c", "a")]


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"front": "3"}, "no column '3'; --front can be 1 to 2"),
        ({"front": "2", "back": "2"}, "same column"),
        ({"header": "maybe"}, "--header is yes or no, not 'maybe'"),
        ({"encoding": "klingon"}, "no encoding"),
        ({"encoding": "ascii"}, "line 1 is not ascii"),
        ({"separator": "tab"}, "no row makes a card"),
    ],
)
def test_a_choice_that_does_not_fit_is_explained(choices, reason):
    with pytest.raises(DeckError, match=reason):
        read(CLEAN, **choices)
