"""What typing forgives, and what it does not."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.games.wordrace.marking import mark, senses_of

RIGHT = [
    ("der Hund", "  DER   hund "),
    ("ice cream", "icecream"),
    ("¿Qué tal?", "qué tal"),
    ("l’été", "L'été"),
    ("don't", "don´t"),
    ("die Straße", "die strasse"),
    ("İstanbul", "istanbul"),
    ("bank (of a river)", "bank"),
    ("bank (of a river)", "bank (river)"),
    ("(sich) freuen", "sich freuen"),
    ("(sich) freuen", "freuen"),
    ("colo(u)r", "colour"),
    ("[pl.] scissors", "scissors"),
    ("猫（ねこ）", "猫"),
    ("sad; gloomy", "gloomy"),
    ("sad; gloomy", "gloomy, sad"),
    ("big, large", "large"),
    ("big/large", "big"),
    ("大きい、巨大", "巨大"),
    ("to go / to walk", "to walk"),
    ("he/she goes", "he goes"),
    ("el/la estudiante", "la estudiante"),
    ("der Hund, -e", "der Hund"),
    ("Hund, m.", "Hund"),
    ("Hund, der", "der Hund"),
    ("Hund, der, -e", "der Hund"),
    ("der Hund", "Hund, der"),
    ("perro (el)", "el perro"),
    ("to look after, to take care of", "to take care of"),
    ("to get on with it, to make a start on it", "to get on with it"),
    ("to help, to assist sb.", "to help"),
    ("shop/grocery store", "shop"),
    ("shop/grocery store", "grocery store"),
    ("to, towards", "to"),
    ("me, I", "I"),
    ("at, on", "at"),
    ("die; perish", "die"),
    ("walk/go", "go"),
    ("el amigo/a", "el amigo"),
    ("amigo/a", "amiga"),
    ("profesor/a", "profesora"),
    ("actif/ve", "active"),
    ("km/h", "kmh"),
    ("dog", "the dog"),
    ("go", "to go"),
    ("the", "the"),
    ("?", "?"),
    ("(sic)", "sic"),
    ("１２", "12"),
    ("น้ำ", "น้ํา"),
]
MISSPELT = [
    ("der Hund", "Hund"),
    ("Hund (der)", "Hund"),
    ("to go", "go"),
    ("l'été", "été"),
    ("l'été", "lete"),
    ("l'été", "ete"),
    ("el pájaro", "pajaro"),
    ("el pájaro", "el pajaro"),
    ("élève", "éleve"),
    ("schön", "schon"),
    ("schön", "schoen"),
    ("łódź", "lodz"),
    ("kaşık", "kasik"),
    ("ёж", "еж"),
    ("окно́", "окно"),
    ("שָׁלוֹם", "שלום"),
    ("triste; el pájaro", "pajaro"),
]
WRONG = [
    ("der Hund", ""),
    ("der Hund", "?"),
    ("der Hund", "der"),
    ("der Hund", "die Hund"),
    ("der Hund", "der Hunt"),
    ("der Hund, -e", "e"),
    ("Hund, der", "der"),
    ("Hund, der", "die Hund"),
    ("perro (el)", "la perro"),
    ("el/la estudiante", "el"),
    ("amigo/a", "a"),
    ("actif/ve", "ve"),
    ("km/h", "h"),
    ("schon", "schön"),
    ("élève", "èléve"),
    ("мой", "мои"),
    ("ข้าว", "ขาว"),
    ("がく", "かく"),
    ("sad; gloomy", "sad; happy"),
    ("cat", "dog, cat, bird"),
    ("bank (of a river)", "of a river"),
    ("run (ran, run off)", "run off"),
    ("Hello, how are you?", "hello"),
    ("when it rains, we stay at home", "when it rains"),
    ("he/she goes", "he"),
    ("3.5", "35"),
    ("-5", "5"),
    ("1/2", "1"),
    ("1,000", "1"),
    ("C#", "C"),
    ("?", "!"),
    ("?", ""),
]


@pytest.mark.parametrize(("cases", "misspelt"), [(RIGHT, False), (MISSPELT, True), (WRONG, None)])
def test_what_is_right_what_is_right_but_misspelt_and_what_is_wrong(cases, misspelt):
    marks = {(face, typed): mark(typed, [face], "") for face, typed in cases}
    assert [case for case, it in marks.items() if (it.misspelt if it else None) != misspelt] == []


def test_a_known_language_has_only_its_own_articles():
    assert mark("young", ["die young"], "")
    assert not mark("young", ["die young"], "en-GB")
    assert not mark("nada", ["de nada"], "es")


def test_of_several_right_faces_the_one_that_was_spelt_rightly_is_given():
    assert mark("schon", ["schön", "schon"], "de") == ("schon", False)


FACES = (
    st.lists(st.sampled_from([*"aeöé ;,/()'-.1", "der ", "a ", "l'", "oe"]), min_size=1, max_size=6)
    .map(lambda parts: "".join(parts).strip())
    .filter(bool)
)


@given(FACES, FACES)
def test_a_face_is_its_own_answer_and_no_answer_to_one_that_shares_no_sense(one, other):
    assert mark(one, [one], "") == (one, False)
    assert not mark(one, [other], "") or senses_of(one, "") & senses_of(other, "")
