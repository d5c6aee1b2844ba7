"""Whether an answer is right, with the slips that a teacher would forgive."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_ARTICLES = {
    "en": "the a an to",
    "de": "der die das ein eine",
    "es": "el la los las un una unos unas",
    "fr": "le la les l' un une des",
    "it": "il lo la i gli le l' un uno una un'",
    "pt": "o a os as um uma",
    "ca": "el la els les l' un una",
    "nl": "de het een",
    "sv": "en ett att",
    "da": "en et at",
    "nb": "en ei et a\u030a",
    "el": "ο η το οι τα",
}
_ARTICLES["no"] = _ARTICLES["nb"]
_ANY_ARTICLE = frozenset(" ".join(_ARTICLES.values()).split())

# Unicode does not split these into a letter and an accent, but someone without the keys does.
_ALIKE = str.maketrans(
    {"ø": "o\u0338", "ł": "l\u0337", "đ": "d\u0335", "ı": "i\u0335", "œ": "oe", "æ": "ae"}
    | {"、": ",", "،": ",", "؛": ";", "−": "-"}
)
_APOSTROPHE = re.compile("[’‘`´ʼ]")
# Those of Latin, Greek and Cyrillic but for й, and the vowel points of Hebrew and Arabic. The marks
# of other scripts, such as Thai's, are letters in their own right.
_ACCENT = re.compile("(?!(?<=и)\u0306)[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]")
_UMLAUT = re.compile("(?<=[aou])\u0308")
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|【[^【】]*】")
_IN_A_NUMBER = re.compile(r"(?<=\d)[.,:/-](?=\d)|(?<!\w)-(?=\d)")
_COMMA, _SLASH = (re.compile(rf"(?<!\d){mark}|{mark}(?!\d)") for mark in ",/")
_FIRST_WORD = re.compile(r"\s*([^\s']+'?)(.*)", re.DOTALL)
_ARTICLE_AFTER = re.compile(r"^([^,(]+)(?:, *([^\s,]+) *(?=,|$)|\(([^\s)]+)\))")
_ABBREVIATION = re.compile(r"\b(?:\w|sb|sth|etc|etw|j[dm]\w{1,2}|qq?(?:ch?|n))\.$")
# These are English words too, so after a comma they are more likely meanings, as in "me, I".
_NEVER_AFTER = frozenset(["to", "at", "as", "i"])
_PRONOUN = re.compile("i|you|s?he|it|we|they|er|sie|es|ils?|elles?|e\u0301l|ella")
_FEMININE_ENDINGS = frozenset(["a", "e", "in", "le", "ne", "se", "ve"])
_MOST_WORDS_OF_A_MEANING, _MOST_MEANINGS = 3, 12


class Mark(NamedTuple):
    """The face that a right answer gave."""

    face: str
    misspelt: bool
    """It lacked an accent or an article."""


class Form(NamedTuple):
    """One way of writing a face, without case, spaces or punctuation."""

    article: str
    letters: str
    """After the article."""


def mark(given: str, faces: Iterable[str], language: str) -> Mark | None:
    """None if it is wrong. Of several meanings that are given, each must be right."""
    articles = _articles_of(language)
    known = [(face, form) for face in faces for form in forms_of(face, language)]

    def best(texts: Iterable[str]) -> Mark | None:
        typed = [_form(text, articles) for text in texts]
        slips = ((face, _slip(one, form)) for one in typed for face, form in known)
        marks = [Mark(face, slip) for face, slip in slips if slip is not None]
        return min(marks, key=lambda it: it.misspelt, default=None)

    whole, bare = _with_and_without_notes(given, articles)
    if found := best([whole, bare]):
        return found
    each = [best([meaning]) for meaning in _meanings(bare, articles)]
    right = list(filter(None, each))
    return max(right, key=lambda it: it.misspelt) if right and right == each else None


def forms_of(face: str, language: str) -> list[Form]:
    """The whole of it, and each of its meanings, with and without what is in brackets."""
    articles = _articles_of(language)
    whole, bare = _with_and_without_notes(face, articles)
    texts = [whole, bare, *_meanings(bare, articles)]
    if whole != bare:  # "(sich) freuen; jubeln", but not the halves of "run (ran, run)".
        kept = _NOTE.sub(lambda note: re.sub("[,;/]", " ", note[0]), whole)
        texts += _meanings(kept, articles)
    return list(dict.fromkeys(_form(text, articles) for text in texts))


def senses_of(face: str, language: str) -> set[str]:
    """Two faces that share none of these can't be taken for each other, however they are typed."""
    return {
        _ACCENT.sub("", spelling)
        for article, letters in forms_of(face, language)
        for spelling in (letters, _UMLAUT.sub("e", letters), _letters(article) + letters)
    }


def _slip(typed: Form, right: Form) -> bool | None:
    """Whether it lacks an accent or an article, or None if it is another word."""
    if typed.article and right.article and typed.article != right.article:
        return None
    joined = [_letters(one.article) + one.letters for one in (typed, right)]  # "lete" for "l'été"
    if joined[0] == joined[1] or (typed.letters == right.letters and not right.article):
        return False
    for one, other in (joined, (typed.letters, right.letters)):
        if _lacks_only_accents(one, other) or _lacks_only_accents(one, _UMLAUT.sub("e", other)):
            return True
    return None


def _lacks_only_accents(typed: str, right: str) -> bool:
    rest = iter(right)
    return _ACCENT.sub("", typed) == _ACCENT.sub("", right) and all(one in rest for one in typed)


def _articles_of(language: str) -> frozenset[str]:
    if not language:
        return _ANY_ARTICLE
    return frozenset(_ARTICLES.get(language.partition("-")[0], "").split())


def _with_and_without_notes(text: str, articles: frozenset[str]) -> tuple[str, str]:
    def article_first(found: re.Match[str]) -> str:
        article = found[2] or found[3]
        return f"{article} {found[1]}" if article in articles - _NEVER_AFTER else found[0]

    folded = unicodedata.normalize("NFKC", _APOSTROPHE.sub("'", text)).casefold()
    whole = unicodedata.normalize("NFD", folded).replace("i\u0307", "i").translate(_ALIKE)
    whole = ";".join(_ARTICLE_AFTER.sub(article_first, sense) for sense in whole.split(";"))
    bare = _NOTE.sub("", whole)
    return whole, bare if any(map(str.isalnum, bare)) else whole


def _meanings(text: str, articles: frozenset[str]) -> list[str]:
    """Less what is only an ending, as in "der Hund, -e"."""
    is_sentence = text.rstrip().endswith(tuple(".?!。")) and not _ABBREVIATION.search(text.rstrip())
    found: list[str] = []
    for sense in text.split(";"):
        parts = _COMMA.split(sense)
        for part in parts if _is_list(parts, articles) and not is_sentence else [sense]:
            found += (one.strip() for one in _alternatives(part.strip(), articles))
    words = [one for one in found if one and (one == found[0] or not _is_ending(one))]
    return words[:_MOST_MEANINGS]


def _is_list(parts: list[str], articles: frozenset[str]) -> bool:
    """They are short, or begin alike, and so are not the clauses of one sentence."""
    words = list(filter(None, map(str.split, parts)))
    lengths = (len(one) - (one[0] in articles) for one in words)
    return (
        len({one[0] for one in words}) == 1 or max(lengths, default=0) <= _MOST_WORDS_OF_A_MEANING
    )


def _is_ending(text: str) -> bool:
    return bool(re.fullmatch(r"\W*-[^\d\s]*|\w\.", text))


def _alternatives(text: str, articles: frozenset[str]) -> Iterator[str]:
    """Of "shop/grocery store" each half, and of "he/she goes" each word with the rest."""
    halves, words = _SLASH.split(text), text.split()
    first, last = halves[0], halves[-1]
    if len(halves) == 2 and len(first) > len(last) + 1 and last in _FEMININE_ENDINGS:
        yield from (first, first + last, first[:-1] + last)
    elif len(halves) == 2 and len(first) > len(last) == 1:  # A unit, such as km/h.
        yield text
    elif "/" in words or len({len(half.split()) for half in halves}) == 1:
        yield from halves
    else:
        yield from (half for half in halves if not (half in articles or _PRONOUN.fullmatch(half)))
        for choice in (0, -1):
            yield " ".join(_SLASH.split(word)[choice] for word in words)


def _form(text: str, articles: frozenset[str]) -> Form:
    opening = _FIRST_WORD.match(re.sub(r"[()\[\]¿¡\"]", "", text))
    if opening and opening[1] in articles and (rest := _letters(opening[2])):
        return Form(opening[1], rest)
    return Form("", _letters(text) or "".join(text.split()))  # A card may be about "?" itself.


def _letters(text: str) -> str:
    """Punctuation stays only where it changes a number, as in 3.5 and -5."""
    kept = {found.start() for found in _IN_A_NUMBER.finditer(text)}
    return "".join(
        one
        for at, one in enumerate(text)
        if unicodedata.category(one)[0] in "LMNS" or one in "#%&@" or at in kept
    )
