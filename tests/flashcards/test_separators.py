"""How text is split into rows and cells."""

import pytest

from gamenight.flashcards.model import DeckError
from tests.support.deck_reading import CARDS, CLEAN, cards, lines, read, skipped


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        *(
            lines(mark)
            for mark in ("\t", ",", ";", "|", ":", ": ", " - ", " = ", "=", " – ", " | ")
        ),
        *(lines(mark) for mark in ("::", " => ", "###", " -> ", "~")),
        *(
            lines("\t", end)
            for end in ("\r\n", "\r", "\r\r\n", "\n\n", ";", "||", ";\n", "\n---\n")
        ),
        lines(",", ";"),
        lines(" - ", ";"),
        lines("::", "@@@") + "@@@",
        lines("\n", "\n\n"),
        "sep=;\n" + lines(";"),
        '"sep=,"\r\n' + CLEAN,
        "\ufeffFRONT,Back\n" + CLEAN,
        "Term\tDefinition\n" + lines("\t"),
        "Français;English\n" + lines(";"),
        "Wort | Übersetzung\n" + lines(" | "),
        "back,front\n" + lines(",", rows=[(f'"{back}"', front) for front, back in CARDS]),
        "id;Word (French);notes;Meaning\n" + lines(";", rows=[("7", f, "x", b) for f, b in CARDS]),
        ",,\n\n" + CLEAN.replace("\n", ",,\n,,\n"),
        lines(";", rows=[("", *row) for row in CARDS]),
        lines(";", rows=[(f"{n}.", *row) for n, row in enumerate(CARDS, 1)]),
        lines(";", rows=[(*row, "noun", "3") for row in CARDS]),
        lines("\t", rows=[(f"  {front} ", f"\xa0{back}  ") for front, back in CARDS]),
        lines(" , ", rows=[(f'"{front}"', f'"{back}"') for front, back in CARDS]),
        CLEAN.replace("first", "first,").replace("tea", "tea,, "),
        "front,back,notes\n" + CLEAN.replace("first", "first,a note"),
        CLEAN.replace("up, now", "up,\r\nnow").replace("été", "e\u0301te\u0301"),
        "#separator:Comma,,\n#html:false,,\n#tags column:3,,\n" + CLEAN,
        '"#separator:tab",\n' + CLEAN,
        "#separator:Pipe\n#columns:Deck|A|B\n#deck column:1\n"
        + lines("|", rows=[("x", *r) for r in CARDS]),
    ],
)
def test_the_same_cards_however_they_are_written(text):
    assert (cards(text), skipped(text)) == (CARDS, [])


@pytest.mark.parametrize(
    "rows",
    [
        [("Frage", "question"), ("Hund", "dog")],
        [("front", "vorne"), ("back", "hinten")],
        [("Deutsch", "German"), ("no", "nein")],
        [("gehen", "to go; to walk"), ("laufen", "to run; to walk")],
        [("1,5", "one and a half"), ("2,5", "two and a half")],
        [('"Hi" he said', "a"), ('5"', "five inches"), ("b", 'say "b"')],
        [("a < b", "less"), ("<br>", "line break"), ("R&D", "research")],
        [("-ung", "-ing"), ("a - b", "c = d")],
    ],
)
@pytest.mark.parametrize("mark", ["\t", "|"])
def test_cards_that_look_like_something_else(rows, mark):
    assert cards(lines(mark, rows=rows)) == rows


def test_punctuation_in_an_unquoted_face_stays_in_it():
    rows = [("gehen", "to go, to walk"), ("oui, merci", "yes please"), ("Hund", "dog")]
    assert cards(lines(",", rows=rows)) == rows
    assert cards("a - b - c\nd - e") == [("a", "b - c"), ("d", "e")]
    assert cards("a\tone\nline two\n\nb\tthree\n\nc\tfour\nfive") == [
        ("a", "one line two"),
        ("b", "three"),
        ("c", "four five"),
    ]


@pytest.mark.parametrize(
    ("text", "found", "left_out"),
    [
        ("{{c1::a}} b,x\n{{c1::c}} d,y", [("[…] b", "a"), ("[…] d", "c")], []),
        ("Vocabulary: German\na,b\nc,d", [("a", "b"), ("c", "d")], [1]),
        ("# Mine\n#guid column:1\n#x:y\n#html:true\ng\ta\tb", [("a", "b")], [1, 3]),
        ("a\tb; x;c\td;e\tf;", [("a", "b; x"), ("c", "d"), ("e", "f")], []),
        ("\ufefffront,back\na,b\n\ufefffront,back\nc,d", [("a", "b"), ("c", "d")], [3]),
        ("<html>,the root\n<a>,a link", [("<html>", "the root"), ("<a>", "a link")], []),
    ],
)
def test_what_is_around_the_cards_does_not_change_how_they_are_split(text, found, left_out):
    assert (cards(text), [line for line, _ in skipped(text)]) == (found, left_out)


def test_with_nobody_to_ask_a_comma_is_likelier_to_be_punctuation_than_a_semicolon():
    assert cards("go,went,gone;gehen\ndo,did,done;tun", guess=True)[0] == ("go,went,gone", "gehen")


@pytest.mark.parametrize("mark", [",", "\t", " - ", ": "])
def test_a_heading_is_no_part_of_the_card_below_it(mark):
    text = f"Animals\nHund{mark}dog\n\nFood\nBrot{mark}bread\n\nDrink\nTee{mark}tea\n"
    assert cards(text) == [("Hund", "dog"), ("Brot", "bread"), ("Tee", "tea")]
    assert [line for line, _ in skipped(text)] == [1, 4, 7]
    assert cards(text, card_separator="\\n\\n")[0] == ("Animals Hund", "dog")


@pytest.mark.parametrize(
    "text",
    [
        '"Hello\tx\nb\tc\nd\tsay"\ne\tf',
        '"Hello,x\nb,c\nd,say"\ne,f',
        'x\t"Hello\nb\tc\nd\tsay"\ne\tf',
    ],
)
def test_two_stray_quotation_marks_swallow_no_rows(text):
    assert cards(text) == [("b", "c"), ("d", 'say"'), ("e", "f")]
    assert skipped(text) == [(1, "a quotation mark is not closed")]


def test_a_quoted_face_may_hold_line_breaks_and_separators():
    assert cards('a,"b,c\nd,e"\nf,g') == [("a", "b,c d,e"), ("f", "g")]
    assert cards('a\t"if b:\n\tc"\nf\tg') == [("a", "if b: c"), ("f", "g")]


@pytest.mark.parametrize("mark", [",", "\t", " - "])
@pytest.mark.parametrize(
    "front", ['{"a"}', '{"a": 1}', "sep=", "sep=x", "#tags:", "#deck:x", "#html:"]
)
def test_a_first_card_that_begins_like_json_or_a_setting(front, mark):
    rows = [(front, "it"), ("Hund", "dog"), ("Katze", "cat")]
    assert (cards(lines(mark, rows=rows)), skipped(lines(mark, rows=rows))) == (rows, [])


@pytest.mark.parametrize("row", ["| {} | {} |", "{}|{}"])
def test_markdown_tables(row):
    rows = [("x", "y"), ("---", ":-:"), *CARDS, ("a \\| b", "or")]
    text = "\n".join(row.format(*cells) for cells in rows)
    assert (cards(text), skipped(text)) == ([*CARDS, ("a | b", "or")], [])
    text = f"# Words\n\n{text}\n\n| Back | Front |\n|-|-|\n| dog | Hund |"
    assert (cards(text)[-1], [line for line, _ in skipped(text)]) == (("Hund", "dog"), [1, 11])


def test_sums_with_their_answers(tmp_path):
    (path := tmp_path / "sums.CSV").write_text(text := "5 - 3,2\n7 - 2,5")
    assert cards(path) == cards(path, guess=True) == [("5 - 3", "2"), ("7 - 2", "5")]
    with pytest.raises(DeckError, match="' - ' or by comma; choose with --separator"):
        read(text)
    assert cards("1 + 1 = ?,2") == [("1 + 1 = ?", "2")]
    assert cards("1 + 1 = ?,2\n2 + _ = 5,3")[1] == ("2 + _ = 5", "3")
    assert cards("gehen - to go, to walk") == [("gehen", "to go, to walk")]
    path.write_text("half - 0,5\ndog - Hund")
    assert cards(path) == [("half", "0,5"), ("dog", "Hund")]


def test_a_mark_that_splits_hardly_any_line_is_not_taken_for_the_separator():
    text = "".join(f"Which is {n}\na. 1\nb. 2\nc. 3 IS b NEXT\n" for n in ("two", "1,5", "II"))
    with pytest.raises(DeckError, match=r"--separator.*--card-separator"):
        read(text)
    assert len(cards(text, separator=" IS ", card_separator=" NEXT")) == 3
