"""Tells from their cells which columns hold no faces: numbers, labels, examples and articles."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import mode

from gamenight.flashcards.headers import BACK, OTHERS, language_of, meaning_of
from gamenight.flashcards.language_names import script_of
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
_SENTENCE_ENDS = tuple(".!?。！？؟।")
_MOST_LABELS = 12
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


def pronunciations(texts: Texts) -> set[int]:
    return {n for n, cells in texts.items() if mostly(cells, _PRONUNCIATION.fullmatch)}


def may_be_examples(column: int, words: int, sample: list[list[str]]) -> bool:
    """It has sentences, or more about each word. A definition looks just the same."""
    rows = [row for row in sample if max(column, words) < len(row) and row[column].strip()]
    pairs = [(row[words].strip()[:500].lower(), row[column].strip()[:500].lower()) for row in rows]
    return 2 * sum(_is_about(*pair) for pair in pairs) > len(pairs)


def _is_about(word: str, text: str) -> bool:
    is_symbol = len(word) < 3 and word.isascii()  # `He` is in `Helium`.
    has_the_word = not is_symbol and word in text and word != text
    return not _is_sentence(word) and (_is_sentence(text) or has_the_word)


def may_be_labels(cells: list[str]) -> bool:
    """It repeats a few values, though too seldom to be sure, as word classes do in a short list."""
    return len(set(cells)) <= min(_MOST_LABELS, 0.8 * len(cells))


def may_be_words(cells: list[str]) -> bool:
    return mostly(cells, lambda it: script_of(it) and not _is_sentence(it)) and not may_be_labels(
        cells
    )


def _is_sentence(text: str) -> bool:
    """`sth.` is none. Chinese and Japanese have no spaces, and full stops of their own."""
    return text.endswith(_SENTENCE_ENDS) and (" " in text or text[-1] in "。！？")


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


def articles_of(faces: Sequence[int], texts: Texts, names: Sequence[str]) -> dict[int, list[int]]:
    """For each column of articles, the faces that may be its nouns."""
    found: dict[int, list[int]] = {}
    for column, tags in article_columns(texts, names).items():
        nouns = [n for n in faces if language_of(_name(names, n)) in ("", *tags)]
        nouns = [n for n in nouns if [n] not in found.values() and column not in faces]
        nouns = [n for n in nouns if usual_script(texts.get(n, [])) == usual_script(texts[column])]
        if column + 1 in nouns and (found or column < min(faces)):
            nouns = [column + 1]
        named = [n for n in nouns if language_of(_name(names, n))]
        nouns = named or [n for n in nouns if meaning_of(_name(names, n)) != BACK or len(nouns) < 2]
        if len(nouns) > 1 and "de" in tags:
            nouns = [n for n in nouns if mostly(texts[n], lambda it: it[0].isupper())] or nouns
        if nouns:
            found[column] = nouns
    return found


def usual_script(cells: list[str]) -> str:
    return mode(list(filter(None, map(script_of, cells))) or [""])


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
