"""Turns bytes into text, whichever way they were saved.

General detectors go by the statistics of prose, and often misjudge a short list of words. So a code
page is judged here by whether it spells possible words, and charset-normalizer only gives advice.
"""

import codecs
import re
from collections.abc import Callable

from gamenight.engine.errors import quoted
from gamenight.flashcards.model import Choices, DeckError

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_SAMPLE_WORDS = 2_000
_SURE = 0.85
_GUESSED = "(a guess: if letters look wrong, name another with --encoding)"

_FOREIGN_WORD = re.compile(rb"(?<![A-Za-z])[A-Za-z]*+[\x80-\xff][A-Za-z\x80-\xff]*")
_PUNCTUATION = re.compile("[…‘’‚“”„«»–—´·•\xa0\xad]+|^[¿¡]|^[€£¥§©®™°№½¼¾×÷±]|[€®™°ºª²³]$")
_RUSSIAN = re.compile("[а-яёіїєґў]+")
_THAI = re.compile("(?:[เ-ไ]?[ก-ฮ][ัิ-ฺ็]?[่-ํ]?[ะาำๅ]{0,2})+[ๆฯ]?|[๐-๙]+")


def _case_is_usual(word: str) -> float:
    return 1 if word[1:] == word[1:].lower() else 0.9 * word.isupper()


def _latin(word: str) -> float:
    plain = sum(letter.isascii() for letter in word)
    spelled = word.isalpha() and (len(word) == 1 or 4 * plain >= len(word))
    return spelled * _case_is_usual(word) * (not re.search("[ƒˆˇªºµ]", word))


def _cyrillic(word: str) -> float:
    lower = word.lower()
    sayable = len(word) < 3 or (re.search("[аеёиоуыэюяіїє]", lower) and lower[0] not in "ьъы")
    return bool(_RUSSIAN.fullmatch(lower) and sayable) * _case_is_usual(word)


def _thai(word: str) -> float:
    return len(word) > 1 and bool(_THAI.fullmatch(word))


# With equal fit the earlier wins.
_CODE_PAGES: dict[str, Callable[[str], float]] = {
    "cp1252": _latin,
    "cp1251": _cyrillic,
    "cp874": _thai,
    "cp1250": _latin,
    "mac-roman": _latin,
    "koi8-r": _cyrillic,
}


def decode(data: bytes, choices: Choices) -> tuple[str, str]:
    """The text, and its encoding as a person is told it."""
    name = told = choices.encoding or unicode_form(data)
    if name is None:
        if (text := _nearly_utf8(data)) is not None:
            is_pure = data.decode("utf-8-sig", "ignore") == text
            return text, "UTF-8" if is_pure else f"UTF-8 with some cp1252 {_GUESSED}"
        name = _code_page(data, choices.guess)
    try:
        return data.decode(name).removeprefix("\ufeff"), told or f"{name} {_GUESSED}"
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise DeckError(f"line {line} is not {name} text; name another with --encoding") from None
    except (LookupError, ValueError):
        raise DeckError(f"there is no encoding {quoted(name)}; try cp1252 or utf-8") from None


def unicode_form(data: bytes) -> str | None:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    even, odd = data[:4000:2].count(0), data[1:4000:2].count(0)
    if max(even, odd) > min(len(data), 4000) // 40 + 4 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _nearly_utf8(data: bytes) -> str | None:
    """A few stray bytes, pasted in from an older file, are read as cp1252."""
    text = data.decode("utf-8-sig", "surrogateescape")
    stray = re.compile("[\udc80-\udcff]")
    if not stray.search(text):
        return text
    sample = text[:200_000]
    if 4 * len(stray.findall(sample)) > len(re.findall("[^\0-\x7f]", sample)):
        return None
    return stray.sub(lambda it: bytes([ord(it[0]) & 0xFF]).decode("cp1252", "replace"), text)


def _code_page(data: bytes, guess: bool) -> str:
    found = _FOREIGN_WORD.finditer(data)
    words = [match[0] for match, _ in zip(found, range(_SAMPLE_WORDS), strict=False)]
    fits = {name: _fit(words, name) for name in _CODE_PAGES}
    best = max(fits, key=lambda name: round(fits[name], 2))
    if fits[best] >= _SURE:
        return best
    from charset_normalizer import from_bytes

    advice = from_bytes(data[:200_000]).best()
    likeliest = advice.encoding if advice else best
    if guess:
        return likeliest
    raise DeckError(
        f"it is not UTF-8, and its encoding is unclear; try --encoding {likeliest}, "
        "or save it again as CSV UTF-8"
    )


def _fit(words: list[bytes], name: str) -> float:
    is_word, texts = _CODE_PAGES[name], [word.decode(name, "replace") for word in words]
    parts = [part for text in texts for part in _PUNCTUATION.split(text) if not part.isascii()]
    letters = "".join(parts).lower()
    # Greek and Hebrew also come out as Cyrillic letters, but not as the usual ones.
    unusual = len(letters) > 30 and sum(map(letters.count, "оеаинтсрвлк")) < 0.42 * len(letters)
    if is_word is _cyrillic and unusual:
        return 0
    return sum(map(is_word, parts)) / len(parts) if parts else 1
