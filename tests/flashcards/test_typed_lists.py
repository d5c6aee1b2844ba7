"""Lists as they come from a word processor or a chat, and cards that only look like their marks."""

import pytest

from tests.support.deck_files import workbook
from tests.support.deck_reading import cards, lines, read, skipped

WORDS = [("die Gabel", "fork"), ("der Topf", "pot, pan"), ("das Sieb", "sieve")]


def each(form, end="\n"):
    return end.join(form.format(*word, n=n, a=" abc"[n]) for n, word in enumerate(WORDS, 1))


@pytest.mark.parametrize(
    "text",
    [
        *(each(f"{mark}{{}} - {{}}") for mark in ("- ", "* ", "•", "•\t", "\uf0b7\t", "- [ ] ")),
        *(each(f"{mark}{{}}: {{}}") for mark in ("{n}. ", "{n})", "({n}) ", "{n}.\t", "{a}) ")),
        *(each(f"{mark}{{}} - {{}}") for mark in ("{a}. ", "{n}- ", "{n}-", "・", "1. ")),
        "\n".join(f"{n}{front} - {back}" for n, (front, back) in zip("①②③", WORDS, strict=True)),
        each("__{}__ - {}"),
        each("Q: {},A: {}"),
        each("Q: {} | A: {}"),
        each("{n} - {} - {}"),
        each("{n}.\t{}\t{}"),
        each("{n}. {}\t{}"),
        each("{n}. **{}** – *{}*"),
        each("- **{}:** {}"),
        each("**{}** = {}"),
        "|**German**|**English**|\n|-|-|\n" + each("|**{}**|{}|"),
        each("Q: {}\nA: {}"),
        each("Q: {} A: {}"),
        each("**Q{n}:** {}\n**A{n}:** {}", "\n\n---\n\n"),
        each("{n}. Frage: {}\n   Antwort: {}\n   Beispiel: Nummer {n}", "\n\n"),
        each("F: {}\nA: {}").replace("pot, ", "pot,\n"),
        each("{} - {}").replace("f - ", "f – ").replace("b - ", "b—"),
        each("{} - {}").replace("b - ", "b- "),
        each("{}\xa0–\xa0{}"),
        each("{}—{}"),
        each("{}- {}"),
        each("{} → {}").replace("b →", "b ->"),
        each("{}：{}"),
        each("{}：{}").replace("b：", "b: "),
        each("{}，{}"),
        each("{}     {}"),
        each("{}\t{}").replace("b\t", "b\t\t\t"),
        "\n" + each("{}\n{}", "\n \n\n"),
    ],
)
def test_the_same_cards_however_they_are_laid_out(text):
    assert (cards(text), skipped(text)) == (WORDS, [])


def test_a_list_pasted_into_one_column_of_a_sheet():
    sheet = workbook(
        One=[["# Week 2: kitchen"], *([it] for it in each("{n}. {} - {}").split("\n"))]
    )
    assert (cards(sheet), skipped(sheet)) == (WORDS, [(1, "it is a heading or a comment")])


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("## Kitchen: part one\n" + each("{}: {}"), [1]),
        ("Unit 4 – Kitchen\n" + each("{} - {}"), [1]),
        (each("Unit {n}: Kitchen\n{}: {}") + "\nUnit 4: Garden", [1, 3, 5, 7]),
        ("German vocabulary: kitchen\n\n" + each("{}: {}"), [1]),
        ('//"die Tasse";"cup"\n' + each('"{}";"{}"'), [1]),
        ("# a note\n" * 9 + "Q\tA\n" + each("{}\t{}") + "\n// Tasse\tcup", [*range(1, 10), 14]),
        ("Sure: here!\n\n**Food: tools**\n" + each("- {}: {}") + "\n\nTip: go.", [1, 3, 8]),
        (each("{n}. {}: {}\n   - Plural: form {n}"), [2, 4, 6]),
        (each("- {} - {}\n  Sentence {n} - Satz {n}."), [2, 4, 6]),
        ("Your cards\n\n" + each("Front: {}\nBack: {}") + "\n\nEnjoy", [1, 10]),
    ],
)  # fmt: skip
def test_what_is_no_card_is_listed_with_its_line(text, left_out):
    assert (cards(text), [line for line, _ in skipped(text)]) == (WORDS, left_out)


@pytest.mark.parametrize("mark", ["\t", ";", " - ", ": "])
@pytest.mark.parametrize(
    "rows",
    [
        [("C#", "a language"), ("#1", "first"), ("#define", "a macro"), ("# of legs", "four")],
        [("#", "hash"), ("//", "comment"), ("##", "heading")],
        [("*", "star"), ("+", "plus"), ("•", "bullet"), ("**", "power")],
        [("-ing", "-end"), ("-less", "-los"), ("well-known", "bekannt")],
        [("1. Mai", "May Day"), ("3. Oktober", "Unity Day"), ("6. Januar", "Epiphany")],
        [("1. Person", "I"), ("2. Person", "you"), ("3. Person", "she")],
        [("1. Januar", "1 January"), ("2. Februar", "2 February")],
        [("1. Stock", "first floor"), ("2. Klasse", "second class"), ("3. Platz", "third place")],
        [("Chapter 7", "liquidation"), ("Chapter 11", "reorganization"), *WORDS],
        [*WORDS, ("Chapter 7", "liquidation")],
        [("m. Hund", "dog"), ("n. Haus", "house"), ("m. Topf", "pot")],
        [("2-door", "zweitürig"), ("3-star", "Dreisterne"), ("4-wheel", "Allrad")],
        [("__init__", "constructor"), ("__len__", "length"), ("__FILE__", "its path")],
        [("1.", "erste"), ("2.", "zweite"), ("3.", "dritte")],
        [("1", "eins"), ("2", "zwei"), ("3", "drei")],
        [("1.5", "anderthalb"), ("2.5", "zweieinhalb")],
        [("- x", "negated"), ("**bold**", "fett"), ("2**3", "eight"), *WORDS],
        [("Q", "queen"), ("A", "ace"), ("K", "king")],
        [("der", "Topf"), ("die", "Gabel"), ("der", "Herd"), ("die", "Tasse")],
        [("Lesson 1", "Lektion 1"), ("vocabulary", "Wortschatz")],
        [("hello", "你好，朋友"), ("note", "注意：小心"), ("bye", "再见，朋友")],
        [("1914–1918", "a war"), ("wait—no", "warte")],
    ],
)
def test_cards_that_look_like_marks_are_kept_whole(rows, mark):
    text = lines(mark, rows=rows)
    assert (cards(text), skipped(text)) == (rows, [])


@pytest.mark.parametrize("last", [("Wie geht es dir?", "How are you?"), ("Hilfe", "Help!")])
def test_a_card_without_a_bullet_below_the_list(last):
    text = each("- {} - {}") + "\n\n" + " - ".join(last)
    assert (cards(text), skipped(text)) == ([*WORDS, last], [])
    assert cards(text + "\n\nThat is all of them - good luck!")[-1] == last


def test_naming_the_line_break_between_cards_keeps_their_marks():
    text = "1. Stock - premier étage\n2. Klasse - seconde classe"
    assert cards(text)[0][0] == "Stock"
    assert cards(text, card_separator="\\n")[0][0] == "1. Stock"


def test_a_quoted_face_keeps_its_marks_on_every_line():
    text = '"- a","**b**"\n"- c","d\n# e\n- f"'
    assert cards(text) == [("- a", "**b**"), ("- c", "d # e - f")]


def test_an_ending_is_not_split_off_in_a_list_of_mixed_dashes():
    text = "der Topf, -e – pot\ndie Gabel - fork\ndas Sieb - sieve\nVor- und Nachspeisen"
    assert (cards(text)[0], len(cards(text))) == (("der Topf, -e", "pot"), 3)


def test_an_empty_cell_of_a_sheet_is_not_closed_up():
    assert cards("Topf\tpot\t\nSieb\t\tunsure\nGabel\tfork\t") == [
        ("Topf", "pot"),
        ("Gabel", "fork"),
    ]


@pytest.mark.parametrize("mark", ["\t", ",", " - "])
def test_a_semicolon_in_a_face_of_quizlets_export(mark):
    rows = [
        ("hell", "light; bright"),
        ("Ufer; Bank", "bank"),
        ("eng", "tight"),
        ("weit", "far; wide"),
    ]
    text = lines(mark, ";", rows)
    assert (cards(text), skipped(text)) == (rows, [])


def test_the_preview_says_what_was_taken_off():
    assert "bullets or numbers" in " ".join(read(each("- {} - {}")).read_as)
    assert "bullets or numbers" not in " ".join(read(each("{} - {}")).read_as)


def test_cards_that_are_alike_on_both_sides_are_kept_and_counted():
    reading = read("Sommer,summer\nHand,hand\nArm,arm")
    assert len(reading.cards) == 3
    assert reading.read_as[-1].startswith("2 cards are alike on both sides")
    assert "alike" not in read("Sommer,summer").read_as[-1]
