"""What kept tiles are worth, and how that is learned."""

from itertools import islice
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from gamenight.games.scrabble.generator import parts
from gamenight.games.scrabble.language import shipped_languages
from gamenight.games.scrabble.leaves import Leaves, estimated, learned
from gamenight.games.scrabble.word_list import ListFiles
from tools.learn_leaves import fitted, trials

ENGLISH = shipped_languages()["en"]


def worth(leaves, tiles):
    return leaves("".join(sorted(tiles)))[-1]


def test_each_part_of_a_rack_has_the_sum_of_its_terms():
    leaves = Leaves({"q": -7, "u": -4, "qu": 10, "uu": -9, "CV": 1, "B": 20}, "aeiou")
    worths = dict(zip(parts("?quu"), leaves("?quu"), strict=True))
    assert [worths[it] for it in ("", "q", "qu", "uu", "?quu")] == [0, -7, 0, -17, 18]


def test_the_estimate_is_that_of_the_release():
    words, alphabet = ListFiles.shipped("en").words, ENGLISH.alphabet("en", classic=True)
    leaves = estimated(alphabet, "classic", words, ENGLISH.classic_tiles())
    released = {"?": 25, "qu": -9.02, "aeinrs": 1.38, "??iii": 29.4, "vvw": -17}
    assert {tiles: round(worth(leaves, tiles), 2) for tiles in released} == released


@pytest.mark.parametrize(
    ("language", "rules", "best_first"),
    [
        ("en", "classic", ["?s", "?", "ers", "s", "qu", "u", "q", "uuvv"]),
        ("en", "house", ["ers", "e", "z", "jqx"]),
        ("ru", "classic", ["?", "ф", "ка", "ы", "ъь"]),
        ("ru", "house", ["ак", "а", "ф", "ъыэ"]),
    ],
)
def test_the_learned_values_agree_with_what_players_know(language, rules, best_first):
    leaves = learned(shipped_languages()[language].alphabet(language, rules == "classic"), rules)
    assert sorted(best_first, key=lambda tiles: -worth(leaves, tiles)) == best_first


def test_what_is_left_to_draw_changes_what_is_worth_keeping():
    leaves, usual = learned(ENGLISH.alphabet("en", True), "classic"), ENGLISH.classic_tiles()
    for tiles in ("", "q", "ae", "rst"):
        assert worth(leaves.facing(usual), tiles) == pytest.approx(worth(leaves, tiles), abs=1)
    vowels, consonants = leaves.facing("aaeeiioouu" + "rst"), leaves.facing("bcdglmnrst" + "aei")
    assert worth(vowels, "q") > worth(consonants, "q") + 5
    assert worth(vowels, "ae") < worth(consonants, "ae") - 10


def test_other_languages_and_other_tiles_have_no_learned_values():
    alphabet = ENGLISH.alphabet("en", classic=True)
    assert learned(replace(alphabet, language="el"), "classic") is None
    assert learned(replace(alphabet, values=alphabet.values | {"q": 1}), "classic") is None


def test_learning_finds_what_tiles_add_together():
    def gain(rack):
        return 8 * ("s" in rack) - 20 * ("q" in rack and "u" not in rack)

    rng = Random(0)
    racks = ["".join(rng.choices("aqsu" + "t" * 12, k=7)) for _ in range(4000)]
    usual = fmean(map(gain, racks))
    found = [("".join(sorted(rack)), gain(rack) - usual + rng.gauss(0, 3)) for rack in racks]
    leaves = Leaves(fitted(found, "aeu"), "aeu")
    for tiles in ("s", "q", "qu", "qs"):
        drawn_to = [gain(tiles + rack[len(tiles) :]) - usual for rack in racks]
        assert worth(leaves, tiles) == pytest.approx(fmean(drawn_to), abs=1.5)
    assert worth(leaves, "qu") > worth(leaves, "q") + worth(leaves, "u") + 5


def test_in_self_play_the_racks_with_a_blank_do_better():
    found = list(islice(trials("en", "classic", Leaves({}, ""), Random(0)), 240))
    assert sum(gain for _, gain in found) == pytest.approx(0, abs=1e-6)
    assert sum(gain for rack, gain in found if "?" in rack) > 100
