"""Which row is the header, and which columns are the faces."""

import pytest

from tests.support.deck_reading import CARDS, CLEAN, cards, lines, skipped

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


def test_a_row_of_saved_translations_the_other_way_round_is_no_header():
    rows = [("Spanish", "English", *word) for word in WORDS[:3]] + [
        ("English", "Spanish", "a", "b")
    ]
    assert cards(lines(",", rows=rows)) == [*WORDS[:3], ("a", "b")]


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


@pytest.mark.parametrize("header", ["Q,A", "q:,a:", "Week 3,pets\nQ,A"])
def test_q_and_a_are_a_header(header):
    assert cards(f"{header}\n{CLEAN}") == CARDS
    assert cards("a,word\nq,letter")[0] == ("a", "word")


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


NOUNS = [("der Topf", "pot"), ("die Gabel", "fork"), ("kochen", "cook"), ("der Herd", "stove")]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{0},{1},{2}"),
        ("", "{1},{0},{2}"),
        ("Genus,Wort,Englisch", "{0},{1},{2}"),
        ("Deutsch,Englisch,Artikel", "{1},{2},{0}"),
    ],
)
def test_an_article_in_a_column_of_its_own_is_joined_to_its_noun(header, row):
    rows = [row.format(*noun.rpartition(" ")[::2], back) for noun, back in NOUNS]
    assert cards("\n".join([header, *rows])) == NOUNS


def test_an_odd_cell_among_the_articles_costs_the_other_nouns_nothing():
    text = "der,Topf,pot\nadj.,heiß,hot\nder/die,Gast,guest\ndie,Gabel,fork\nder,Herd,stove"
    assert [front for front, _ in cards(text)][:3] == ["der Topf", "heiß", "der/die Gast"]


def test_an_article_goes_with_its_noun_to_either_side_unless_it_is_a_face():
    text = "Article,French,English\nl',eau,water\nle,pain,bread"
    assert cards(text, front="3", back="2") == [("water", "l'eau"), ("bread", "le pain")]
    assert cards(text, front="2", back="1") == [("eau", "l'"), ("pain", "le")]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("der,Topf\ndie,Gabel\nder,Herd", ("der", "Topf")),
        ("Article,Meaning,Example\nel,the (m),el sol\nla,the (f),la luna", ("el", "the (m)")),
        ("de,Topf,pot\nde,Herd,stove", ("Topf", "pot")),
        ("stir,v.,rühren\npot,n.,Topf\nhot,adj.,heiß", ("stir", "rühren")),
        ("stir,verb\npot,noun\nhot,adjective", ("stir", "verb")),
        ("pot,/pɒt/,Topf\nstir,/stɜː/,rühren", ("pot", "Topf")),
        ("pot,A pot holds soup.\nfork,A fork has tines.", ("pot", "A pot holds soup.")),
        ("nl,nl_example,da,da_example\nkat,Een dier.,mis,Et dyr.", ("kat", "mis")),
        ("Bild,Deutsch,Englisch\na.png,Topf,pot\nb.png,Herd,stove", ("Topf", "pot")),
        ("Question,Option A,Option B,Correct answer\nSnow?,red,white,white", ("Snow?", "white")),
        ("Question,Answer,Wrong 1,Wrong 2\n2+2,4,5,6\n3+3,6,7,8", ("2+2", "4")),
        ("diabetes,type 1,type 2\nflu,type A,type B", ("diabetes", "type 1")),
        ("H,Hydrogen,gas\nC,Carbon,solid", ("H", "Hydrogen")),
        ("Atom,An atom is small.,30\nForce,A force is a push.,44", ("Atom", "An atom is small.")),
        ("German,English,Synonym 1,Synonym 2\nTopf,pot,pan,crock", ("Topf", "pot")),
        (
            "pot,It holds soup.,The pot is hot.\nfork,It has tines.,Use a fork.",
            ("pot", "It holds soup."),
        ),
        ("pot,It holds soup.,tools\nfork,It has tines.,tools", ("pot", "It holds soup.")),
        ("пёс,le,chien\nдом,la,maison", ("пёс", "le chien")),
    ],
)
def test_columns_are_known_by_what_they_hold(text, first):
    assert cards(text)[0] == first


def test_articles_that_may_belong_to_either_face_are_listed_until_a_header_tells():
    text = "chien,le,dog\nmaison,la,house\nchat,le,cat"
    assert cards(text)[0] == ("chien", "dog")
    assert [(line, why.split(";")[0]) for line, why in skipped(text)][1] == (
        2,
        "only the extra 'la'",
    )
    assert cards("French,,English\n" + text)[0] == ("le chien", "dog")
    assert cards("Word,Article,Meaning\n" + text)[0] == ("le chien", "dog")
