"""Which language a name such as `angielski` or `英语` means, from Babel's tables.

Each table takes some milliseconds to read, so only those in the name's own script are read, once.
"""

import pickle
import re
import unicodedata
from functools import cache

from babel.localedata import resolve_locale_filename

# Widely taught or taught in. Among all languages, too many have names like `Ewe` or `Fang`.
_BY_SCRIPT = {
    "LATIN": "en de fr es it pt nl pl tr af az ca cs cy da eo et eu fi fil ga gl hr hu id is la lt "
    "lv ms no ro sk sl sq sv sw uz vi",
    "CYRILLIC": "ru uk be bg kk ky mk mn sr",
    "CJK": "zh zh_Hant yue ja",
    "ARABIC": "ar fa ur ps",
    "DEVANAGARI": "hi mr ne",
    "ARMENIAN": "hy",
    "BENGALI": "bn",
    "ETHIOPIC": "am",
    "GEORGIAN": "ka",
    "GREEK": "el",
    "HANGUL": "ko",
    "HEBREW": "he",
    "KHMER": "km",
    "LAO": "lo",
    "MYANMAR": "my",
    "TAMIL": "ta",
    "TELUGU": "te",
    "THAI": "th",
}
TAGS = frozenset(tag for tags in _BY_SCRIPT.values() for tag in tags.split() if "_" not in tag)
_OTHER_NAMES = {
    "mandarin": "zh",
    "汉语": "zh",
    "farsi": "fa",
    "tagalog": "fil",
    "castellano": "es",
    "nemecky": "de",
}
# Slavic lists are headed by adverbs, like `česky` or `(po) polsku`, which Babel does not have.
_ADVERB = re.compile(r"(\w{2,20}[scсц])[kк][yuи]")
_ADVERB_AS_A_NAME = ("ki", "tina", "ina", "кии")
_ACCENTS = re.compile("[\u0300-\u036f]")


def script_of(text: str) -> str:
    """That of its first letter. Japanese mixes its three, so they count as one."""
    letter = next(filter(str.isalpha, unicodedata.normalize("NFKC", text[:100])), None)
    script = unicodedata.name(letter, "?").split()[0] if letter else ""
    return "CJK" if script.startswith(("HIRAGANA", "KATAKANA")) else script


def language_named(name: str) -> str | None:
    """Its tag, whatever the name's case and accents."""
    key = _key(name)
    adverb = _ADVERB.fullmatch(key)
    forms = [key, *(adverb[1] + ending for ending in _ADVERB_AS_A_NAME)] if adverb else [key]
    names = _names_in(script_of(key))
    return _OTHER_NAMES.get(key) or next(filter(None, map(names.get, forms)), None)


def _key(name: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", name.casefold())).removeprefix("ภาษา")


@cache
def _names_in(script: str) -> dict[str, str]:
    names: dict[str, str] = {}
    for locale in _BY_SCRIPT.get(script, "").split():
        # Not through `Locale`, which would keep all that it knows of each in memory.
        with open(resolve_locale_filename(locale), "rb") as file:  # noqa: PTH123
            languages = pickle.load(file)["languages"]
        for tag in sorted(TAGS.intersection(languages)):
            names.setdefault(_key(languages[tag]), tag)
    return names
