"""Words that the hall works out, in a form that a page can translate."""

from typing import Any

from msgspec import Struct


class Phrase(Struct, frozen=True):
    """Some words. `text` is English, and a page fills its translation of `template` in."""

    text: str
    template: str
    """With `{name}` in the place of each param."""
    params: dict[str, Any] = {}
    """Texts, numbers, phrases, and lists of them."""


def phrase(template: str, plural: str | None = None, /, **params: Any) -> Phrase:
    """With a `plural`, the param `count` chooses between the two.

    Write the templates out in the call, which is where they are collected for translation.
    """
    if plural is not None and params["count"] != 1:
        template = plural
    text = template.format_map({name: _in_english(value) for name, value in params.items()})
    return Phrase(text, template, params)


def _in_english(value: object) -> str:
    if isinstance(value, Phrase):
        return value.text
    if isinstance(value, list):
        items = list(map(_in_english, value))
        return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
    return str(value)
