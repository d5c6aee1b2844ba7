"""Anki's markup as plain text: HTML, entities, sounds and clozes."""

import html
import re

_SURE_SIGN = re.compile(
    r"<br\s*/?>|</(?:[abipsu]|div|span|font|li|strong|em|su[bp]|ruby|code|t[dr]|h\d|pre)>|<(?:img|hr)\s"
    r"|&(?:nbsp|amp|lt|gt|quot|apos|szlig|[a-z](?:acute|grave|uml|circ|tilde|cedil)|#x?[\da-f]+);",
    re.IGNORECASE,
)
_UNSEEN = re.compile(r"<(style|script|rt|rp)\b[^<>]*>[^<]*</\1>|<!--[^<>]*-->", re.IGNORECASE)
_BREAK = re.compile(
    r"</?(?:br|div|p|pre|blockquote|li|ul|ol|d[dt]|t[dhr]|hr|h\d)\b[^<>]*>", re.IGNORECASE
)
_POWER = re.compile(r"<sup>([-+−\d]+)</sup>", re.IGNORECASE)
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_ANSWER_RULE = re.compile(r"""<hr id=["']?answer["']?\s*/?>""", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_HUGE_ENTITY = re.compile(r"&#\d{20,};?")  # `html.unescape` raises on thousands of digits.
_SOUND = re.compile(r"\[sound:[^\[\]]*\]|\[/?anki:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::((?:(?!\{\{c\d|\}\}).)*)\}\}", re.DOTALL)
_CLOZE_EDGE = re.compile(r"\{\{c\d+::|\}\}")
_DEEPEST_CLOZE = 5


def looks_like_html(text: str) -> bool:
    return ("<" in text or "&" in text) and bool(_SURE_SIGN.search(text))


def without_html(text: str) -> str:
    if "<" in text:
        text = _POWER.sub(lambda found: found[1].translate(_RAISED), text)  # 10² is not 102.
        text = _TAG.sub("", _BREAK.sub(" ", _UNSEEN.sub("", text)))
    return html.unescape(_HUGE_ENTITY.sub("\ufffd", text))


def without_its_question(back: str) -> str:
    """In Anki's export of cards, as against notes, the back begins with the front."""
    return _ANSWER_RULE.split(back)[-1] if "<" in back else back


def without_sounds(text: str) -> str:
    return _SOUND.sub(" ", text)


def as_question(text: str) -> tuple[str, str] | None:
    """A cloze's text with its gaps, and what fills them. None if it has no cloze."""
    if "{{c" not in text or not _CLOZE.search(text):
        return None
    question, answers, at = "", [], 0
    for start, end in _outermost_clozes(text):
        inside = text[start:end].partition("::")[2].removesuffix("}}")
        answer, _, hint = filled_in(inside).partition("::")
        question += f"{text[at:start]}[{hint or '…'}]"
        answers.append(answer)
        at = end
    return question + text[at:], ", ".join(dict.fromkeys(answers))


def _outermost_clozes(text: str) -> list[tuple[int, int]]:
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for edge in _CLOZE_EDGE.finditer(text):
        if edge[0] != "}}":
            opened.append(edge.start())
        elif opened:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, edge.end()))
    return spans


def filled_in(text: str) -> str:
    for _ in range(_DEEPEST_CLOZE if "{{c" in text else 0):
        text = _CLOZE.sub(lambda found: found[1].partition("::")[0], text)
    return text
