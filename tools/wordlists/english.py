"""Choose the English words."""

import re

from wordfilters import entries, without
from wordfreq import zipf_frequency

PLAYABLE = re.compile("[a-z]{2,25}")
BASIC_SCOWL_LEVEL = 35

# Zipf frequencies: 3 is once in a million words, 4 is ten times that.
MIN_ZIPF_BASIC = 2.9
MIN_ZIPF_BASIC_LONG = 3.1  # Long words at the margin are those of law and business.
MIN_ZIPF_OTHER = 3.6  # Lets in words newer than SCOWL's basic levels, such as "website".
LONG_WORD_LENGTH = 8


def all_words(npm_words: set[str], scowl_levels: dict[str, int]) -> set[str]:
    # SCOWL's two-letter entries are mostly abbreviations and plurals of letters.
    scowl_words = {word for word in scowl_levels if len(word) > 2}
    words = {word for word in npm_words | scowl_words if PLAYABLE.fullmatch(word)}
    return without(words | entries("en.added"), "en.junk")


def common_list(full: set[str], scowl_levels: dict[str, int]) -> set[str]:
    frequent = {word for word, level in scowl_levels.items() if _is_frequent(word, level)}
    words = (frequent | entries("en.common.added")) & full
    return without(words, "en.common.obscure", "en.common.unsuitable")


def _is_frequent(word: str, scowl_level: int) -> bool:
    if len(word) <= 3:
        # Names and abbreviations swamp the counts of short words: en.common.added lists them.
        return False
    zipf = zipf_frequency(word, "en")
    if scowl_level > BASIC_SCOWL_LEVEL:
        return zipf >= MIN_ZIPF_OTHER
    return zipf >= (MIN_ZIPF_BASIC_LONG if len(word) >= LONG_WORD_LENGTH else MIN_ZIPF_BASIC)
