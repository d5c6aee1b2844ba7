"""Class lists as schools' systems save them and teachers type them."""

import pytest

from gamenight.hall.classes.class_list import Choices
from gamenight.hall.classes.list_files import read_file, read_text
from tests.support.deck_files import workbook, zipped
from tests.support.local_hall import refused

THREE = [("Anna", "Müller"), ("Jan Ole", "Koch"), ("Zoë", "O'Neil")]
FIRST_NAMES = [("Anna", ""), ("Ben", ""), ("Zoë", "")]
IN_7B = Choices("7b")


def people(text, choices=IN_7B):
    found = read_file(text, choices) if isinstance(text, bytes) else read_text(text, choices)
    return [(one.first, one.last) for one in found.people]


@pytest.mark.parametrize(
    "text",
    [
        "Anna Müller\nJan Ole Koch\nZoë O'Neil",
        "\n  Anna   Müller \r\n\r\nJan\xa0Ole Koch\r\n\u200eZoë O'Neil\r\n\r\n",
        "Class 7b\n\n1. Anna Müller\n2) Jan Ole Koch\n3 Zoë O'Neil\n\nTotal: 3",
        "My French group:\n- Anna Müller\n• Jan Ole Koch\n* Zoë O'Neil\n-----",
        "Müller, Anna\nKoch, Jan Ole\nO'Neil, Zoë",
        "Sunny Hill Academy\nYear 7\nAnna Müller\nJan Ole Koch\nZoë O'Neil",
        "Autumn report\nAnna;Müller\nJan Ole;Koch\nZoë;O'Neil",
        "Nr,Vorname,Name,Geboren\n,Anna,Müller,2014-03-04\n2,Jan Ole,Koch,2014-01-02\n"
        "3,\x1b[32mZoë\x1b[0m,O'Neil,2014-05-06",
        "Students\nAnna;Müller\nJan Ole;Koch\nZoë;O'Neil",
        '"Müller, Anna"\n"Koch, Jan Ole"\n"O\'Neil, Zoë"',
        "Name\nMüller, Anna\nKoch, Jan Ole\nO'Neil, Zoë",
        "Class list, autumn 2026\nStudent\nMüller, Anna\nKoch, Jan Ole\nO'Neil, Zoë",
        "Last name, First name\nMüller, Anna\nKoch, Jan Ole\nO'Neil, Zoë",
        "First name, Last name\nAnna, Müller\nJan Ole, Koch\nZoë, O'Neil",
        "Anna Müller, Jan Ole Koch, Zoë O'Neil",
        "Anna,Müller\nJan Ole,Koch\nZoë,O'Neil",
        "Anna\tMüller\t\nJan Ole\tKoch\t\n\t\t\nZoë\tO'Neil\t",
        "7b;\nAnna;Müller\n;\nJan Ole;Koch\nZoë;O'Neil",
        "1;Anna;Müller;w;3.4.2014\n2;Jan Ole;Koch;m;1.1.2014\n3;Zoë;O'Neil;w;2.2.2014",
        "Sunny Hill,,,\n7b,Anna,Müller,a@x.org\n7b,Jan Ole,Koch,j@x.org\n7b,Zoë,O'Neil,z@x.org",
        "FIRST_NAME,LAST_NAME\nAnna,Müller\nJan Ole,Koch\nZoë,O'Neil",
        "Surname|Name\nMüller|Anna\nKoch|Jan Ole\nO'Neil|Zoë",
        "sep=;\nName;Vorname\nMüller;Anna\nKoch;Jan Ole\nName;Vorname\nO'Neil;Zoë",
        "Nom;Prénom;Sexe\nMüller;Anna;F\nKoch;Jan Ole;M\nO'Neil;Zoë;F",
        "Apellidos,Nombre\nMüller,Anna\nKoch,Jan Ole\nO'Neil,Zoë",
        "Фамилия\tИмя\tОтчество\nMüller\tAnna\tА\nKoch\tJan Ole\tБ\nO'Neil\tZoë\tВ",
        "№;Ф.И.О.\n1;Müller Anna\n2;Koch Jan Ole\n3;O'Neil Zoë",
        "เลขที่,ชื่อ,นามสกุล\n1,ด.ญ.Anna,Müller\n2,เด็กชายJan Ole,Koch\n3,ด.ญ. Zoë,O'Neil",
        "Nro;Etunimi;Sukunimi\n1;Anna;Müller\n2;Jan Ole;Koch\n3;Zoë;O'Neil",
        'ID,Student Name,Parent Name\n1,"Müller, Anna",Pat M\n2,"Koch, Jan Ole",Pat K\n'
        '3,"O\'Neil, Zoë",Pat O',
        "Teacher:,Mr Lee\nSchool,Sunny Hill\n,\nLegal Surname,Legal Forename,Form\n"
        "Müller,Anna,7b\nPak,Bo,8a\nKoch,Jan Ole,7B\nO'Neil,Zoë,7b\n3 pupils,,",
        'Anna "Müller\nJan Ole Koch\n"Zoë O\'Neil',
    ],
)
def test_a_list_in_any_form_gives_the_same_people(text):
    assert people(text) == THREE


@pytest.mark.parametrize(
    "text",
    [
        "Anna\n\nBen\nZoë",
        "7B\nAnna\nBen\nZoë",
        "Pupils\nAnna,\nBen,\nZoë",
        "Vorname\nAnna\nBen\nZoë",
        "Anna, Ben, Zoë",
        "Anna,Ben,Zoë\n",
        "Anna; Ben; Zoë",
        "Anna\tfemale\nBen\tmale\nZoë\tfemale",
        "Anna, 7b\nBen, 7b\nZoë, 7b",
    ],
)
def test_first_names_alone(text):
    assert people(text) == FIRST_NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Pupil 1", "Pupil 2", "Student 03", "kid4"],
        ["Pupil 1"],
        ["pupil01", "pupil02"],
        ["Anna 2", "Ben", "Anna"],
        ["Christian", "Anna", "Ben 7b"],
        ["1", "2", "3"],
        ["Anna Kind", "Franz List", "Eva Page"],
        ["Eva Page", "Ben Koch"],
        ["李明", "王芳"],
        ["=1+1", "@home"],
    ],
)
def test_an_unusual_name_is_not_taken_for_a_title_or_a_heading(names):
    assert [" ".join(one).strip() for one in people("\n".join(names))] == names


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            "First,Last,Email\nZoe,Ash,z@x.org\nSukarno,,\nXia,Li,x@x.org",
            "Zoe Ash, Sukarno, Xia Li",
        ),
        (
            "Name,Year,Notes\nAl Bo,,\nCy Do,7,new\nEd Fa,7,a\nGil Ho,,",
            "Al Bo, Cy Do, Ed Fa, Gil Ho",
        ),
        ("Al Bo\nCy Do (new: from 7a)\nEd Fa", "Al Bo, Cy Do, Ed Fa"),
        ("Kind;Lena\nKoch;Ben\nLind;Cara", "Kind Lena, Koch Ben, Lind Cara"),
        ("1;Al;Bo\n2;Ben;Last\n3;Cy;Do", "Al Bo, Ben Last, Cy Do"),
        ("Анна\nФиона Ли\nВера", "Анна, Фиона Ли, Вера"),
        ("Al Bo,absent\nCy Do,3\nEd Fa,4", "Al Bo, Cy Do, Ed Fa"),
        ("Französisch\n\nAl Bo\nCy Do", "Al Bo, Cy Do"),
        ("Sunny days\nAt the farm\n\nAl\nCy", "Al, Cy"),
        ("Mrs Smith's set\nBoys\nAl Bo\nGirls:\nCy Do\nPrinted by Ed", "Al Bo, Cy Do"),
        ("Al Bo <a@x.org>; Cy Do <c@x.org>; Ed Fa e@x.org", "Al Bo, Cy Do, Ed Fa"),
        ("Legal Surname,Preferred Name,Gender\nBo,Al,M\nDo,Cy,F", "Al Bo, Cy Do"),
        ("Al Bo 3.4.2014\nCy Do 2014-01-02", "Al Bo, Cy Do"),
        ("Schüler 1\nSchüler 2", "Schüler 1, Schüler 2"),
        ("Al Bo 7b\nCy Do 7b", "Al Bo 7b, Cy Do 7b"),
    ],
)
def test_an_odd_row_loses_no_pupil_and_adds_none(text, wanted):
    assert ", ".join(" ".join(one).strip() for one in people(text)) == wanted


def test_a_surname_that_is_also_a_heading_or_missing_loses_nobody():
    assert people("Anna,Kind\nBen,\nCy,Last") == [("Anna", "Kind"), ("Ben", ""), ("Cy", "Last")]
    assert people("DUPONT Marie\nLE GALL Jean") == [("Marie", "DUPONT"), ("Jean", "LE GALL")]


def test_what_is_left_out_is_told_by_its_line():
    found = read_text("Class 7b\n\nName\nAnna\n\nBen\nPage 1 of 1", IN_7B)
    assert [(one.line, one.text) for one in found.left_out] == [(1, "Class 7b"), (7, "Page 1 of 1")]
    assert [one.line for one in found.people] == [4, 6]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_in_any_encoding(encoding):
    text = "Vorname\tNachname\r\n" + "".join(f"{first}\t{last}\r\n" for first, last in THREE)
    assert people(text.encode(encoding)) == THREE


def test_a_workbook_with_a_sheet_for_each_class():
    rows = [["Klassenliste"], [], ["Nr.", "Nachname", "Vorname"]]
    rows += [[n, last, first] for n, (first, last) in enumerate(THREE, 1)]
    assert people(workbook(Sheet1=rows, Sheet2=[])) == THREE
    assert people(workbook(Notes=[["Read this first"]], Data=rows)) == THREE
    book = workbook(**{"8a": [["Name"], ["Bo"]], "7B": rows})
    assert people(book) == THREE
    with refused("invalid", reason="class_sheet_ambiguous", sheets=["8a", "7B"]):
        people(book, Choices("9c"))
    assert people(book, Choices("9c", sheet="8a")) == [("Bo", "")]


def test_columns_that_are_in_doubt_are_asked_about():
    text = "1,Müller,Anna,Bonn\n2,Koch,Jan Ole,Köln\n3,O'Neil,Zoë,Ulm"
    with refused(
        "invalid", reason="name_columns_ambiguous", columns=["1", "Müller", "Anna", "Bonn"]
    ):
        people(text)
    assert people(text, Choices("7b", (3, 2))) == THREE
    with refused("invalid", "--columns"):
        people("Anna Müller\tPat Müller\nBen Koch\tPat Koch")


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ("", "no_names"),
        ("Class 7b\nName\n", "no_names"),
        ("---\n,,", "no_names"),
        ("Müller, Anna", "one_pupil_or_two"),
        ("Al Bo, Cy Do\nEd Fa, Gil Ho", "one_pupil_or_two"),
        ("Al Bo;Cy Do", "name_columns_ambiguous"),
        ("No,Name,No,Name\n1,Al,3,Ed\n2,Cy,4,Gil", "name_columns_ambiguous"),
        ("Name,Class\nAnna,8a\nBen,8b", "several_classes"),
        ("Anna\n" * 201, "class_full"),
        ("\n" * 6000, "class_full"),
        ("Anna " * 30, "not_a_name"),
        ("A" * 150_000, "not_a_name"),
        (b"%PDF-1.7\n", "class_list_unreadable"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "class_list_unreadable"),
        (b"<html><table>", "class_list_unreadable"),
        (b"PK\3\4 cut short", "class_list_unreadable"),
        (zipped({"content.xml": "<a/>"}), "class_list_unreadable"),
    ],
    ids=lambda it: repr(it)[:24],
)
def test_a_list_that_cannot_be_read_says_why(given, reason):
    with pytest.raises(ValueError) as caught:
        people(given)
    assert caught.value.reason == reason
