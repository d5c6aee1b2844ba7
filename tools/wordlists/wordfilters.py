"""Read the model-written filters in filters/.

A filter holds entries separated by white space, and comments from # to the end of the line.
An entry is a whole word, so that it cannot catch an innocent word that contains it. Filters
that remove words may also use:

    word+    an English word with its regular -s, -ed and -ing forms
    stem*    every word that starts with the stem
"""

import re
from pathlib import Path

FILTERS_FOLDER = Path(__file__).resolve().parent / "filters"


def entries(name: str) -> set[str]:
    lines = (FILTERS_FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {entry for line in lines for entry in line.partition("#")[0].split()}


def without(words: set[str], *filter_names: str) -> set[str]:
    """The words that none of the named filters matches."""
    whole_words: set[str] = set()
    stems: list[str] = []
    for name in filter_names:
        for entry in entries(name):
            if entry.endswith("*"):
                stems.append(plain_spelling(entry[:-1]))
            elif entry.endswith("+"):
                whole_words |= _english_inflections(entry[:-1])
            else:
                whole_words.add(plain_spelling(entry))
    prefixes = tuple(stems)
    return {
        word
        for word in words
        if (plain := plain_spelling(word)) not in whole_words and not plain.startswith(prefixes)
    }


def plain_spelling(word: str) -> str:
    """Russian is mostly written without the dots of ё."""
    return word.replace("ё", "е")


def _english_inflections(word: str) -> set[str]:
    if word.endswith("e"):
        return {word, f"{word}s", f"{word}d", f"{word[:-1]}ing"}
    if word.endswith("y") and word[-2] not in "aeiou":
        return {word, f"{word[:-1]}ies", f"{word[:-1]}ied", f"{word}ing"}
    plural = f"{word}es" if word.endswith(("s", "x", "z", "ch", "sh")) else f"{word}s"
    # One short syllable doubles its last letter: "stripped" is a form of "strip", "striped" is not.
    doubles = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
    stem = word + word[-1] if doubles else word
    return {word, plural, f"{stem}ed", f"{stem}ing"}
