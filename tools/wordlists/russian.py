"""Choose the Russian words: common nouns in dictionary form, as Russian rules require."""

import re

from pymorphy3 import MorphAnalyzer
from pymorphy3.tagset import OpencorporaTag
from wordfilters import entries, plain_spelling, without
from wordfreq import zipf_frequency

PLAYABLE = re.compile("[а-яё]{2,25}")
# OpenCorpora's marks for names, places, organisations, brands, abbreviations and misspellings.
EXCLUDED_GRAMMEMES = frozenset(
    {"Name", "Surn", "Patr", "Init", "Geox", "Orgn", "Trad", "Abbr", "Erro", "Dist"}
)

# Zipf frequencies: 3 is once in a million words. A bot depends on short words, so they go lower.
MIN_ZIPF_SHORT = 2.5
MIN_ZIPF_LONG = 3.0
LONG_WORD_LENGTH = 7
# Below this, a noun owes its frequency to a name or to another word with the same spelling.
MIN_NOUN_PROBABILITY = 0.3

MORPH = MorphAnalyzer()


def dictionary_nouns() -> set[str]:
    return {
        word
        for word, tag, normal_form, _, _ in MORPH.dictionary.iter_known_words()
        if word == normal_form and _is_common_noun(tag) and PLAYABLE.fullmatch(word)
    }


def all_words(nouns: set[str]) -> set[str]:
    return without(nouns | entries("ru.added"), "ru.junk")


def common_list(full: set[str]) -> set[str]:
    frequent = {
        word
        for word in full
        if _is_frequent(word) and _noun_probability(word) >= MIN_NOUN_PROBABILITY
    }
    words = (frequent | entries("ru.common.added")) & full
    return without(words, "ru.common.obscure", "ru.common.unsuitable")


def with_both_spellings(words: set[str]) -> set[str]:
    return words | {plain_spelling(word) for word in words}


def _is_common_noun(tag: OpencorporaTag) -> bool:
    return tag.POS == "NOUN" and EXCLUDED_GRAMMEMES.isdisjoint(tag.grammemes)


def _is_frequent(word: str) -> bool:
    zipf = max(zipf_frequency(word, "ru"), zipf_frequency(plain_spelling(word), "ru"))
    return zipf >= (MIN_ZIPF_LONG if len(word) >= LONG_WORD_LENGTH else MIN_ZIPF_SHORT)


def _noun_probability(word: str) -> float:
    return sum(
        parse.score
        for parse in MORPH.parse(word)
        if parse.normal_form == word and _is_common_noun(parse.tag)
    )
