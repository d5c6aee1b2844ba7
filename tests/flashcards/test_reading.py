import csv
import io
from datetime import date, time

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.flashcards.export import as_csv, checked_csv
from gamenight.flashcards.model import Choices, DeckError, Flashcard, tidy_face
from gamenight.flashcards.reader import read_deck
from tests.support.deck_files import DECOY, collection, package, squeezed, workbook, zipped
from tests.support.memory import shipped_deck

CARDS = [("été", "summer"), ("9:00", "up, now"), ("#1", "first"), ("le thé", "tea")]


def read(data, **choices):
    return read_deck(data.encode() if isinstance(data, str) else data, Choices(**choices))


def cards(data, **choices):
    return [(card.front, card.back) for card in read(data, **choices).cards]


def skipped(data):
    return [(one.line, one.reason) for one in read(data).skipped]


def lines(between, end="\n", rows=CARDS):
    return end.join(between.join(row) for row in rows)


CLEAN = 'été,summer\n9:00,"up, now"\n#1,first\nle thé,tea\n'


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
    ("deck", "encoding"),
    [
        *((deck, name) for deck in ("german", "spanish") for name in ("cp1252", "mac-roman")),
        ("thai", "cp874"),
        *(("thai", name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
    ],
)
def test_a_shipped_deck_and_each_three_rows_of_it_survive_an_encoding(deck, encoding):
    rows = [tuple(row) for row in shipped_deck(deck)]
    parts = [rows[at : at + 3] for at in range(0, len(rows), 3)]
    for part in [rows, *(parts if encoding != "mac-roman" else [])]:
        assert cards(lines("\t", "\r\n", part).encode(encoding)) == part


@pytest.mark.parametrize(
    ("rows", "encoding"),
    [
        ([("дом", "house")], "cp1251"),
        ([("я", "I"), ("Москва", "Moscow"), ("ЁЖ", "hedgehog"), ("что…", "what…")], "cp1251"),
        ([("собака", "dog"), ("кошка", "cat")], "koi8-r"),
        ([("und so…", "and so…"), ("5 €", "it’s five"), ("à", "to"), ("¿qué?", "what?")], "cp1252"),
        ([("żółw", "turtle"), ("mąka", "flour"), ("łąka", "meadow")], "cp1250"),
    ],
)
def test_a_short_list_in_a_code_page(rows, encoding):
    assert cards(lines(";", rows=rows).encode(encoding)) == rows


def test_a_stray_byte_does_not_spoil_a_utf8_file():
    data = lines(",", rows=shipped_deck("thai")[:9]).encode() + b"\ncaf\xe9,coffee"
    assert cards(data)[::9] == [("สุนัข", "dog"), ("café", "coffee")]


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
    ("text", "left_out"),
    [
        ("Week 3, animals\n\nfront,back\n" + CLEAN, [(1, "it is above the header")]),
        ("My words\n" + CLEAN, [(1, "it needs a front and a back")]),
        ("lonely,\n" + CLEAN + ",alone", [(n, "it needs a front and a back") for n in (1, 6)]),
        ("front,back\n" + CLEAN + "front,back", [(6, "it repeats the header")]),
        ('a,"b\n' + CLEAN, [(1, "a quotation mark is not closed")]),
        (CLEAN.replace("up, ", "up,\n") + "x," + "y" * 2001, [(6, "a face is over 2,000 letters")]),
        (
            "#html:true\n" + CLEAN + 'x,<img src="a.png">',
            [(6, "its back is only a picture or a sound")],
        ),
        (
            lines(", ").replace("up, now", '"up, now"') + "\na, b, c",
            [(5, "it has a comma too many; put the face that holds it in quotes")],
        ),
    ],
)
def test_a_skipped_row_has_its_line_and_reason_and_costs_no_other(text, left_out):
    assert (cards(text), skipped(text)) == (CARDS, left_out)


WORDS = [("palabra", "word"), ("gato", "cat"), ("casa", "house"), ("pan", "bread")]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "Spanish,English,{},{}"),
        ("", "Unit 1,{},{}"),
        ("", "{},noun,{}"),
        ("", "{},{},Spanish"),
        ("", "{0},[sound:{0}.mp3],<img src={0}.png>,{1}"),
        ("Words,Meanings", "{},{}"),
        ("Swahili,English", "{},{}"),
        ("Spanish,English,Source", "{},{},a book"),
        ("Spanish,English,Example,Example translation", "{},{},x,y"),
        ("word,example_translation,translation", "{},x,{}"),
        ("#columns:Id,Word,Reading,Meaning", "x{0},{0},/{0}/,{1}"),
    ],
)
def test_the_faces_are_found_among_other_columns(header, row):
    text = "\n".join([header, *(row.format(*word) for word in WORDS)])
    assert (cards(text), skipped(text)) == (WORDS, [])


def test_rising_numbers_that_do_not_count_the_rows_are_faces():
    text = "1066,Hastings,England\n1492,Columbus,Spain\n1789,Bastille,France"
    assert cards(text) == [("1066", "Hastings"), ("1492", "Columbus"), ("1789", "Bastille")]


@pytest.mark.parametrize("names", ["Term,Meaning", "Spanish,English"])
def test_lists_side_by_side_are_all_read(names):
    text = f"{names},,{names}\npalabra,word,,gato,cat\ncasa,house,,,\n,,,pan,bread"
    assert (cards(text), skipped(text)) == (WORDS, [])


@pytest.mark.parametrize("generation", ["anki2", "anki21b"])
def test_each_type_of_note_has_its_own_faces(generation):
    notes = [["犬", "いぬ", "dog"], ["猫", "ねこ", "cat"]]
    others = [{"Front": "a", "Back": "b"}, {"ID": "7", "Thai": "ไป", "English": "go"}]
    data = package(notes, generation, ["Expression", "Reading", "Meaning"], others)
    assert cards(data) == [("犬", "dog"), ("猫", "cat"), ("a", "b"), ("ไป", "go")]
    assert cards(data, back="reading")[1:3] == [("猫", "ねこ"), ("a", "b")]


def test_in_a_file_that_does_not_say_each_cell_is_html_or_not():
    plain = [("List<T>", "a <table> of T")] * 600
    marked = [("<strong>caf&eacute;</strong>", "it&#39;s"), ("H<sub>2</sub>O", "<em>water</em>")]
    clean = [("café", "it's"), ("H2O", "water")]
    assert cards(lines("\t", rows=marked + plain + marked)) == clean + plain + clean


@pytest.mark.parametrize("header", ["", "#separator:tab\n#html:true\n"])
@pytest.mark.parametrize("end", ["\n", "\t\n", "\t\ta tag\n"])
def test_clozes_need_no_second_column(header, end):
    text = f"{header}Yes, {{{{c1::Bern}}}} is{end}Well, a {{{{c1::dog::pet}}}} barks{end}"
    assert cards(text) == [("Yes, […] is", "Bern"), ("Well, a [pet] barks", "dog")]


@pytest.mark.parametrize(
    ("text", "found", "left_out"),
    [
        ("{{c1::a}} b,x\n{{c1::c}} d,y", [("[…] b", "a"), ("[…] d", "c")], []),
        ("Vocabulary: German\na,b\nc,d", [("a", "b"), ("c", "d")], [1]),
        ("# Mine\n#guid column:1\n#x:y\n#html:true\ng\ta\tb", [("a", "b")], [1, 3]),
        ("a\tb; x;c\td;e\tf;", [("a", "b"), ("c", "d"), ("e", "f")], [1]),
        ("\ufefffront,back\na,b\n\ufefffront,back\nc,d", [("a", "b"), ("c", "d")], [3]),
        ("<html>,the root\n<a>,a link", [("<html>", "the root"), ("<a>", "a link")], []),
    ],
)
def test_what_is_around_the_cards_does_not_change_how_they_are_split(text, found, left_out):
    assert (cards(text), [line for line, _ in skipped(text)]) == (found, left_out)


def test_with_nobody_to_ask_a_comma_is_likelier_to_be_punctuation_than_a_semicolon():
    assert cards("go,went,gone;gehen\ndo,did,done;tun", guess=True)[0] == ("go,went,gone", "gehen")


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (date(2026, 3, 2), "mmmm", "March"),
        (date(2026, 3, 2), "dddd", "Monday"),
        (time(21, 5), "h:mm AM/PM", "9:05 PM"),
        (time(0, 30), "h:mm AM/PM", "12:30 AM"),
        (1 / 3, "# ?/?", "1/3"),
        (-1.5, "# ??/??", "-1 1/2"),
        (7, "000", "007"),
    ],
)
def test_a_number_in_a_workbook_reads_as_its_format_shows_it(value, code, shown):
    book = openpyxl.Workbook()
    book.active.append([value, "x"])
    book.active["A1"].number_format = code
    book.save(data := io.BytesIO())
    assert cards(data.getvalue()) == [(shown, "x")]


def test_a_row_of_saved_translations_the_other_way_round_is_no_header():
    rows = [("Spanish", "English", *word) for word in WORDS[:3]] + [
        ("English", "Spanish", "a", "b")
    ]
    assert cards(lines(",", rows=rows)) == [*WORDS[:3], ("a", "b")]


def test_an_entity_of_thousands_of_digits_spoils_no_deck():
    assert cards(f"#html:true\na\t&#{'9' * 5000};\nb\tc") == [("a", "\ufffd"), ("b", "c")]


GREEK = "σκύλος,dog\nγάτα,cat\nσπίτι,house\nνερό,water\nβιβλίο,book\nθάλασσα,sea\nουρανός,sky\n"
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
        (GREEK.encode("cp1253"), "--encoding", {"encoding": "cp1253"}, ("σκύλος", "dog")),
        (
            "犬,dog\n猫,cat\nこんにちは,hello".encode("cp932"),
            "--encoding",
            {"encoding": "cp932"},
            ("犬", "dog"),
        ),
        (SHEETS, "--sheet", {"sheet": "food"}, ("Brot", "bread")),
        (SHEETS, "--sheet", {"sheet": "1"}, ("Hund", "dog")),
    ],
    ids=range(7),
)
def test_an_ambiguous_file_names_the_option_that_settles_it(data, option, choices, first):
    with pytest.raises(DeckError, match=option):
        read(data)
    assert cards(data, **choices)[0] == first


def test_naming_a_column_makes_its_row_the_header():
    assert cards("Links,Mitte,Rechts\na,b,c", front="rechts") == [("c", "a")]


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"front": "3"}, "no column '3'; --front can be 1 to 2"),
        ({"front": "2", "back": "2"}, "same column"),
        ({"encoding": "klingon"}, "no encoding"),
        ({"encoding": "ascii"}, "line 1 is not ascii"),
        ({"separator": "tab"}, "no row makes a card"),
    ],
)
def test_a_choice_that_does_not_fit_is_explained(choices, reason):
    with pytest.raises(DeckError, match=reason):
        read(CLEAN, **choices)


NOTES = [
    ["<b>der</b>&nbsp;Hund[sound:hund.mp3]", "<div>dog</div><div>hound &amp; cur</div>"],
    ["Berlin is in {{c1::Germany::country}}, {{c2::<i>Europe</i>}}", ""],
    ["<style>.a {}</style><ruby>犬<rt>いぬ</rt></ruby>", "1 &lt; 2<br><img src='x.png'>"],
]
FROM_NOTES = [
    ("der Hund", "dog hound & cur"),
    ("Berlin is in [country], […]", "Germany, Europe"),
    ("犬", "1 < 2"),
]


@pytest.mark.parametrize("header", ["#separator:tab\n#html:true\n", ""])
def test_ankis_text(header):
    assert cards(header + lines("\t", rows=NOTES)) == FROM_NOTES


@pytest.mark.parametrize("generation", ["anki2", "anki21", "anki21b"])
def test_ankis_packages(generation):
    assert cards(package(NOTES, generation)) == FROM_NOTES
    wide = package([["1", "Hund", "hʊnt", "dog"]], generation, ["Id", "Wort", "Laut", "Sinn"])
    assert cards(wide, front="wort", back="Sinn") == [("Hund", "dog")]


def test_a_workbook_with_runs_of_text_formulas_and_no_cell_addresses():
    space = 'xmlns="http://purl.oclc.org/ooxml/spreadsheetml/main" xmlns:r="r"'
    runs = "<r><t>犬</t></r><r><t>_x000A_!</t></r><rPh><t>いぬ</t></rPh>"
    first = f'<c t="inlineStr"><is>{runs}</is></c><c t="str"><f>X</f><v>dog</v></c>'
    second = '<c><v>1</v></c><c t="e"><v>#N/A</v></c><c r="XFD9"><v>2</v></c>'
    links = '<x xmlns="p"><Relationship Id="1" Type="w" Target="/a"/></x>'
    data = zipped(
        {
            "xl/workbook.xml": f'<workbook {space}><sheet name="A" r:id="1"/></workbook>',
            "xl/_rels/workbook.xml.rels": links,
            "a": f'<x {space}><row>{first}</row><row r="9">{second}</row></x>',
        }
    )
    assert (cards(data), skipped(data)) == ([("犬 !", "dog")], [(9, "it needs a front and a back")])


def test_a_workbook_gives_its_cells_as_they_are_shown():
    rows = [
        ["Title"],
        [],
        [None, "Term", "Definition"],
        [None, time(9), 12.0],
        [None, True, 0.1 + 0.2],
    ]
    data = workbook(
        ["Old"], Help=[["Read me"]], Old=[["a", "b"]], Words=[*rows, [None, date(2026, 1, 2), "x"]]
    )
    assert cards(data) == [("9:00", "12"), ("TRUE", "0.3"), ("2026-01-02", "x")]
    assert skipped(data) == [(1, "it is above the header")]


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"", "empty"),
        (lambda: b"\x89PNG\r\n\x1a\n" + b"a,b\n" * 99, "picture"),
        (lambda: b"\xff\xd8\xff\xe0\0\x10JFIF", "picture"),
        (lambda: b"RIFF\0\1\0\0WEBPVP8 " + bytes(range(256)) * 40, "not text"),
        (lambda: b"a,b\n" * 100_001, "over 100,000 rows"),
        (lambda: b"a," + b"b" * (21 << 20), "over 20 MB"),
        (lambda: zipped({"a.txt": "a,b"}), "neither"),
        (lambda: package(NOTES)[:300], "damaged"),
        (lambda: zipped({"collection.anki21b": b"junk"}), "damaged"),
        (lambda: zipped({"collection.anki2": collection(NOTES)[:5000]}), "damaged"),
        (lambda: zipped({"xl/workbook.xml": "<"}), "damaged"),
        (
            lambda: zipped(
                {"xl/workbook.xml": "", "xl/_rels/workbook.xml.rels": '<a b="' + "x" * (2 << 20)}
            ),
            "never ends",
        ),
        (lambda: zipped({"collection.anki2": collection(DECOY)}), "newer Anki"),
        (lambda: zipped({"collection.anki2": bytes(101 << 20)}), "unpacks to over 100 MB"),
        (lambda: zipped({"xl/workbook.xml": bytes(101 << 20)}), "unpacks to over 100 MB"),
        (lambda: zipped({"collection.anki21b": squeezed(bytes(101 << 20))}), "unpacks to over"),
    ],
)
def test_what_is_no_deck_is_refused(make, reason):
    with pytest.raises(DeckError, match=reason):
        read(make())


PIECES = [*"=+-@'\",;|:#< \té", "front", "back", "<b>", "</b>", "&amp;", "sep=", "#html:true", "1"]
FACES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join) | st.text(max_size=9)


@settings(max_examples=400, deadline=None)
@given(st.lists(st.tuples(*[FACES.map(tidy_face).filter(bool)] * 2), min_size=1, max_size=5))
def test_an_export_stays_text_in_a_spreadsheet_and_reads_back_the_same(rows):
    exported = checked_csv([Flashcard(*row) for row in rows])
    assert cards(exported) == rows
    cells = [cell for row in csv.reader(io.StringIO(exported.decode())) for cell in row]
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)


def test_an_export_that_a_spreadsheet_has_saved_again_reads_back_the_same():
    rows = [("=1+1", "two"), ("-ung", "'tis, @home")]
    saved = csv.reader(io.StringIO(as_csv([Flashcard(*row) for row in rows]).decode("utf-8-sig")))
    assert cards(lines(";", "\r\n", saved)) == rows


@settings(max_examples=500, deadline=None)
@given(
    st.binary(max_size=60)
    | st.lists(st.sampled_from([*PIECES, "\n", "\n\n", "{{c1::", "}}"])).map("".join)
)
def test_any_file_gives_cards_or_a_reason(data):
    try:
        assert all(front and back for front, back in cards(data))
    except DeckError as error:
        assert str(error)


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("你好", "gbk"), ("사과", "cp949"), ("כלב", "cp1255"), ("ağaç", "cp1254"), ("kuře", "cp1250")],
)
def test_a_guessed_encoding_is_said_to_be_one(word, encoding):
    data = f"{word},x".encode(encoding)
    try:
        said = read(data).read_as[0]
    except DeckError as error:
        said = str(error)
    assert "--encoding" in said
    assert cards(data, encoding=encoding) == [(word, "x")]
    assert read(data, encoding=encoding).read_as[0] == encoding
    assert read(f"{word},x").read_as[0] == "UTF-8"


def test_a_cloze_inside_another_is_part_of_its_answer():
    assert cards("x {{c1::a {{c2::b}}}}") == [("x […]", "a b")]
    assert cards("{{c1::{{c2::a::in}} b::out}} x {{c3::c}}") == [("[out] x […]", "a b, c")]


@pytest.mark.parametrize(
    "above", ["Hund,dog,noun\n", "Hund,dog,noun\nKatze,cat,noun\n", "Hund,dog,a\n\nKatze,cat,b\n\n"]
)
def test_a_row_of_names_below_cards_is_a_card(above):
    text = above + "Wort,word,note\nBrot,bread,food"
    assert (cards(text)[0], cards(text)[-2], skipped(text)) == (
        ("Hund", "dog"),
        ("Wort", "word"),
        [],
    )


@pytest.mark.parametrize("title", ["Week 3,pets\n", "By,Ana\nFor,3b\n\n", "By:,Ana\nFor:,3b\n"])
def test_a_title_may_be_as_wide_as_the_header(title):
    assert cards(title + "front,back\n" + CLEAN) == CARDS


def test_symbols_in_an_export_are_no_card_separator():
    assert cards(as_csv([Flashcard("=", "==,")])) == [("=", "==,")]


@pytest.mark.parametrize("mark", [",", "\t", " - ", ": "])
def test_a_heading_is_no_part_of_the_card_below_it(mark):
    text = f"Animals\nHund{mark}dog\n\nFood\nBrot{mark}bread\n\nDrink\nTee{mark}tea\n"
    assert cards(text) == [("Hund", "dog"), ("Brot", "bread"), ("Tee", "tea")]
    assert [line for line, _ in skipped(text)] == [1, 4, 7]
    assert cards(text, card_separator="\\n\\n")[0] == ("Animals Hund", "dog")


@pytest.mark.parametrize("mark", [",", ";", "\t"])
def test_a_cell_that_other_rows_lack_is_reported(mark):
    text = "Hund,dog\ngehen,to go,to walk\nKatze,cat".replace(",", mark)
    [(line, reason)] = skipped(text)
    assert (cards(text)[1], line) == (("gehen", "to go"), 2) and "'to walk'" in reason


def test_notes_on_some_rows_cost_no_card():
    text = CLEAN.replace("first", "first,a note").replace("tea", "tea,drink,hot")
    assert (cards(text), [line for line, _ in skipped(text)]) == (CARDS, [3, 4])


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


@pytest.mark.parametrize("heading", ["#tags:pets farm\n", "#separator:comma\n#deck:Pets, farm\n"])
def test_real_settings_are_no_cards(heading):
    assert (cards(heading + CLEAN), skipped(heading + CLEAN)) == (CARDS, [])


@pytest.mark.parametrize(
    "text", ['[{"a":"b","c":1}]', '{"a":1,"b":2}\n{"a":3,"b":4}', '{"a": [\n1,2]}']
)
def test_json_is_refused(text):
    with pytest.raises(DeckError, match="JSON"):
        read(text)


@pytest.mark.parametrize("header", ["Q,A", "q:,a:", "Week 3,pets\nQ,A"])
def test_q_and_a_are_a_header(header):
    assert cards(f"{header}\n{CLEAN}") == CARDS
    assert cards("a,word\nq,letter")[0] == ("a", "word")


@pytest.mark.parametrize("row", ["| {} | {} |", "{}|{}"])
def test_markdown_tables(row):
    rows = [("x", "y"), ("---", ":-:"), *CARDS, ("a \\| b", "or")]
    text = "\n".join(row.format(*cells) for cells in rows)
    assert (cards(text), skipped(text)) == ([*CARDS, ("a | b", "or")], [])
    text = f"# Words\n\n{text}\n\n| Back | Front |\n|-|-|\n| dog | Hund |"
    assert (cards(text)[-1], [line for line, _ in skipped(text)]) == (("Hund", "dog"), [1, 11])


def test_a_workbook_of_one_column_is_split_like_text():
    data = workbook(Help=[["Read me"]], A=[["Hund - dog"], [], ["Pets"], ["Katze - cat"]])
    assert cards(data) == [("Hund", "dog"), ("Katze", "cat")]
    assert skipped(data) == [(3, "it needs a front and a back")]
    with pytest.raises(DeckError, match="--separator"):
        read(spaced := workbook(A=[["Hund dog"]]))
    assert cards(spaced, separator="space") == [("Hund", "dog")]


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


def test_an_archive_whose_directory_points_before_its_start_is_refused():
    whole = package([["Hund", "dog"]], "anki2")
    with pytest.raises(DeckError, match="damaged"):
        read_deck(whole[:60] + whole[64:])


@pytest.mark.parametrize(
    "text",
    [
        lines("\t", rows=[(a, '<img src="x.png">' + "<br>" * (b == "tea"), b) for a, b in CARDS]),
        lines("\t", rows=[(a, "a caption" * (b == "tea"), b) for a, b in CARDS]),
        lines("\t", rows=[(a, "<div><br></div>", b) for a, b in CARDS]),
        lines("\t", rows=[(a, f"{a}<hr id=answer>{b}") for a, b in CARDS]),
        lines("\t", rows=[(a, f'{a} <hr id="answer"> {b}') for a, b in CARDS]),
        "Side A;Side B\n" + lines(";"),
        "first word;stem;past;translation\n" + lines(";", rows=[(a, a, a, b) for a, b in CARDS]),
    ],
)
def test_what_surrounds_the_faces_in_an_export_is_left_out(text):
    assert cards(text) == CARDS


def test_markup_that_carries_meaning_keeps_it():
    text = "10<sup>-2</sup>\t<pre>one</pre><pre>hundredth</pre>\n1<sup>er</sup>\tfirst"
    assert cards(text) == [("10⁻²", "one hundredth"), ("1er", "first")]
    about_html = [Flashcard("a&nbsp;b", "x<hr id=answer>y"), Flashcard("::image-occlusion:", "z")]
    assert read(as_csv(about_html)).cards == about_html
    assert read(as_csv(one := [Flashcard("rule", "x<hr id=answer>y")])).cards == one


def test_a_note_that_hides_parts_of_a_picture_is_skipped():
    text = lines("\t") + '\n{{c1::image-occlusion:rect:left=.3}}\t<img src="x.png">'
    assert (cards(text), skipped(text)) == (CARDS, [(5, "its front is only a picture or a sound")])


def test_a_mark_that_splits_hardly_any_line_is_not_taken_for_the_separator():
    text = "".join(f"Which is {n}\na. 1\nb. 2\nc. 3 IS b NEXT\n" for n in ("two", "1,5", "II"))
    with pytest.raises(DeckError, match=r"--separator.*--card-separator"):
        read(text)
    assert len(cards(text, separator=" IS ", card_separator=" NEXT")) == 3
