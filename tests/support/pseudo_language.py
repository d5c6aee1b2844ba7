"""A made-up language with longer words, which shows what is untranslated or would not fit."""

import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from gamenight.web.catalogues import read_catalogue
from gamenight.web.extraction import template
from tests.support.plugins import EXAMPLE

_INSPECTOR = Path(__file__).with_name("inspect_text.js").read_text("utf-8")
_SPEAK = """async (messages) => {
    const language = await import("/static/language.js");
    const { change, state } = await import("/static/store.js");
    const { notice } = state;
    window.ownWords ??= language.words;
    // As Russian, so that dates and lists have no Latin letters.
    language.speak(messages ? { ...ownWords, language: "ru", messages } : ownWords);
    if (!messages) delete window.ownWords;
    change({ notice });
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
}"""


def lengthened(english):
    """By about two fifths, as German and Russian are."""
    parts = re.split(r"(\{\w*\})", english)
    parts[::2] = [re.sub("([aeiou])", r"\1\1", part) for part in parts[::2]]
    return f"⟦{''.join(parts)}⟧"


@cache
def _english():
    """By its key in a page's catalogue. The example game's are among them."""
    example = read_catalogue(EXAMPLE / "src/connectfour/page/locale/de.po")
    return {
        (f"{message.context}\x04" if message.context else "") + english: english
        for message in (*template(), *example)
        for english in (message.id if message.pluralizable else [message.id])
        if english
    }


@contextmanager
def spoken_by(page):
    page.evaluate(_SPEAK, {key: lengthened(english) for key, english in _english().items()})
    try:
        yield
    finally:
        page.evaluate(_SPEAK, None)


def clipped(page):
    return _clipped(page.evaluate(_INSPECTOR))


def faults(page):
    texts = page.evaluate(_INSPECTOR)
    return _clipped(texts) + [
        f"not translated: {one['text']}"
        for one in texts
        if one["english"] and not (one["announced"] and _was_translated(one["text"]))
    ]


def _clipped(texts):
    return [f"clipped: {one['text']}" for one in texts if one["clipped"]]


def _was_translated(text):
    """A notice keeps the language that it was given in."""
    sentences = (one for one in _english().values() if len(re.sub(r"\{\w*\}", "", one)) > 5)
    patterns = (".*".join(map(re.escape, re.split(r"\{\w*\}", one))) for one in sentences)
    return any(re.fullmatch(pattern, text.strip()) for pattern in patterns)
