"""Rebuild the Scrabble word lists from their pinned sources.

Run it in a virtual environment that has this folder's requirements.txt, with npm, apt-get and
dpkg-deb on the path. It takes a minute or two.
"""

import tempfile
from pathlib import Path

import english
import russian
import sources
from wordfilters import entries, without

WORDS_FOLDER = Path(__file__).resolve().parents[2] / "src/gamenight/games/scrabble/words"


def write_list(name: str, words: set[str]) -> None:
    text = "".join(f"{word}\n" for word in sorted(words))
    (WORDS_FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"{name}: {len(words):,} words")


def _rude(words: set[str], language: str) -> set[str]:
    """With the offensive words too, since a host's list may have them."""
    named = {entry.rstrip("+*") for entry in entries(f"{language}.offensive") if entry[-1] != "*"}
    return named | (words - without(words, f"{language}.rude", f"{language}.offensive"))


def build_english() -> None:
    with tempfile.TemporaryDirectory() as folder:
        npm_words = sources.fetch_npm_words(Path(folder))
        scowl_levels = sources.fetch_scowl_levels(Path(folder))
    candidates = english.all_words(npm_words, scowl_levels)
    full = without(candidates, "en.offensive")
    write_list("en.txt", full)
    write_list("en.common.txt", without(english.common_list(full, scowl_levels), "en.rude"))
    write_list("en.rude.txt", _rude(candidates, "en"))


def build_russian() -> None:
    candidates = russian.all_words(russian.dictionary_nouns())
    full = without(candidates, "ru.offensive")
    write_list("ru.txt", russian.with_both_spellings(full))
    common = without(russian.common_list(full), "ru.rude")
    write_list("ru.common.txt", russian.with_both_spellings(common))
    write_list("ru.rude.txt", russian.with_both_spellings(_rude(candidates, "ru")))


if __name__ == "__main__":
    build_english()
    build_russian()
