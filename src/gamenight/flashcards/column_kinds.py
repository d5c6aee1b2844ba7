"""Tells from their cells which columns hold no faces: numbers, labels, examples and articles."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from gamenight.flashcards.headers import BACK, OTHERS, language_of, meaning_of
from gamenight.flashcards.model import face_key

Texts = dict[int, list[str]]
"""By column, the cells that are not empty."""

_WORDLESS = re.compile(r"</?(?:img|br|div|p|span)\b[^<>]*>|&nbsp;|\[sound:[^\[\]]*\]")
_WORD_CLASS = re.compile(
    r"(?:\(?(?:[mfnv]|v[tib]|nn|n[mf]|pl|adj|adv|art|conj|det|interj|num|phr|pr[eäé]p|pron|subst"
    r"|noun|verb[eo]?|adje[ck]ti(?:ve?|f)|adverbe?|preposition|pronoun|conjunction|phrase"
    r"|nom(?:en)?|substantiv|sustantivo|adjetivo|сущ|гл|прил|нареч|[名动動形副][词詞]?)"
    r"\b[.)/, ]*){1,3}",
    re.IGNORECASE,
)
_PRONUNCIATION = re.compile(r"/[^/]+/|\[[^\[\]]+\]")
_LONGEST_ASIDE = 500
_ARTICLES = {
    "de": "der die das ein eine",
    "fr": "le la l' les un une des",
    "es": "el la los las un una",
    "it": "il lo la l' i gli le un uno una un'",
    "pt": "o a os as um uma",
    "nl": "de het een",
    "sv": "en ett",
    "da": "en et",
    "no": "en ei et",
    "el": "ο η το οι τα",
}
_ANY_ARTICLE = frozenset(" ".join(_ARTICLES.values()).split())


def mostly(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def with_words(sample: list[list[str]], width: int) -> Texts:
    """The text of each column that has more than media, less one that only numbers the rows."""
    rows = [cells for cells in sample if sum(bool(cell.strip()) for cell in cells) > 1] or sample
    texts = {}
    for column in range(min(width, 100)):
        cells = (_WORDLESS.sub("", row[column]).strip() for row in rows if column < len(row))
        if words := list(filter(None, cells)):
            texts[column] = words
    filled = list(texts)
    if len(filled) > 2 and len(texts[filled[2]]) > len(rows) // 2:
        first = texts[filled[0]]
        if counts(first) or counts(first[1:]):
            del texts[filled[0]]
    return texts


def counts(cells: list[str]) -> bool:
    """Mostly by ones, since rows get deleted. Years and the like are faces."""
    numbers = [cell.rstrip(".)") for cell in cells]
    if len(numbers) < 2 or not all(it.isdecimal() and len(it) < 9 for it in numbers):
        return False
    steps = [int(b) - int(a) for a, b in pairwise(numbers)]
    return 2 * steps.count(1) >= len(steps)


def labels(texts: Texts) -> set[int]:
    """Columns of word classes, or with a few values over and over, such as a lesson."""
    most = max(map(len, texts.values()), default=0)
    classes = {n for n, cells in texts.items() if mostly(cells, _WORD_CLASS.fullmatch)}
    varied = {n for n, cells in texts.items() if 3 * len(set(cells)) > 2 * most} - classes
    few = {n for n, cells in texts.items() if 2 * len(set(cells)) <= len(cells)}
    return few | classes if len(varied) >= 2 else set()


def asides(texts: Texts, sample: list[list[str]]) -> set[int]:
    """Columns that give the pronunciation of the word before them, or use it in a sentence."""
    found = set()
    for before, column in pairwise(texts):
        pairs = [(row[before].strip(), row[column].strip()) for row in sample if column < len(row)]
        if 2 * sum(_is_about(*pair) for pair in pairs) > len(pairs):
            found.add(column)
    return found


def _is_about(word: str, text: str) -> bool:
    if not word or len(word) + len(text) > _LONGEST_ASIDE:
        return False
    if _PRONUNCIATION.fullmatch(text):
        return True
    is_sentence = text.endswith((".", "!", "?")) and text.count(" ") > word.count(" ")
    return is_sentence and f" {word.split()[-1].casefold()}" in f" {text.casefold()}"


def article_columns(texts: Texts, names: Sequence[str]) -> dict[int, set[str]]:
    """Each with the languages that have such articles. Two other columns must be left as faces."""
    found = {}
    for column, cells in texts.items():
        words = list(filter(None, map(_first_word, cells)))
        meaning = meaning_of(_name(names, column))
        # One word throughout, like `de`, is likelier a label.
        if meaning == "kind" or (meaning is None and len(set(words)) > 1):
            found[column] = {
                tag
                for tag, articles in _ARTICLES.items()
                if 3 * sum(map(words.count, articles.split())) > 2 * len(words)
            }
    found = {column: tags for column, tags in found.items() if tags}
    faces = [
        column
        for column, cells in texts.items()
        if column not in found
        and 3 * len(set(cells)) > 2 * len(cells)
        and meaning_of(_name(names, column)) not in OTHERS
    ]
    return found if len(faces) >= 2 else {}


def articles_of(faces: Sequence[int], texts: Texts, names: Sequence[str]) -> dict[int, int]:
    """For each face that is a noun with its article in another column, that column."""
    found: dict[int, int] = {}
    for column, tags in article_columns(texts, names).items():
        nouns = [n for n in faces if language_of(_name(names, n)) in ("", *tags)]
        nouns = [n for n in nouns if n not in found and column not in faces]
        if column + 1 in nouns and (found or column < min(faces)):
            nouns = [column + 1]
        named = [n for n in nouns if language_of(_name(names, n))]
        nouns = named or [n for n in nouns if meaning_of(_name(names, n)) != BACK or len(nouns) < 2]
        if len(nouns) > 1 and "de" in tags:
            nouns = [n for n in nouns if mostly(texts.get(n, []), lambda it: it[0].isupper())]
        if len(nouns) == 1:
            found[nouns[0]] = column
    return found


def with_article(article: str, noun: str) -> str:
    """A cell with something else, such as `verb` or a dash, is left out."""
    article, noun = article.strip(), noun.strip()
    start = article if article.endswith(("'", "’")) else f"{article} "
    is_missing = noun and _first_word(article) in _ANY_ARTICLE and not noun.startswith(start)
    return start + noun if is_missing else noun


def _first_word(cell: str) -> str:
    """Of `der/die` or `die (Pl.)`."""
    return re.split("[/(]", face_key(cell[:40]))[0].strip(" .-–—").replace("’", "'")


def _name(names: Sequence[str], column: int) -> str:
    return names[column] if column < len(names) else ""
