"""Takes off what people put round a list: bullets, numbers, bold type, headings and comments.

A mark counts only where the list as a whole shows that it is one, so `1. Mai` stays a face. A line
with a cell in quotation marks is never changed, which keeps the hall's own files as they are.
"""

import re
from collections import Counter
from typing import NamedTuple

from gamenight.engine import Phrase, phrase
from gamenight.flashcards.column_kinds import counts, mostly
from gamenight.flashcards.model import Skipped

Lines = dict[int, str]
"""By their numbers."""

# Where a separator follows the mark, as in `* - star`, the mark is the front.
_NO_SEPARATOR = r"(?![-–—=:]+\s|[,;|\t]|$)"
_COMMENT = re.compile(rf" *+(?:#{{1,6}} ++(?!of )|//++ *+){_NO_SEPARATOR}")
_HEADING = re.compile(
    r"\W{0,4}(?:unit|week|lesson|chapter|topic|lektion|kapitel|woche|leçon|unité|chapitre|semaine"
    r"|lección|unidad|semana|lezione|урок) (\d++)(?: ?:| [-–—]) (?!.*(?:\1|\t|[,;]\S))",
    re.IGNORECASE,
)
_TITLE = re.compile(r"\b(?:vocab\w*|vokabeln|wortschatz|word ?list|glossary)\b[^\t,;]*$", re.I)
_BULLETS = "•◦▪▫‣⁃·●○■□◆❖➢➤►☐✓✔\uf0a7\uf0b7\uf0d8"  # The last are Word's, from symbol fonts.
_ITEM = re.compile(
    rf"(?P<indent>\s*+)(?:(?P<bullet>[-*+–—](?=\s)|o(?=\t)|[a-z]\)|[{_BULLETS}])(?: \[[ x]\])?"
    r"|[(（]?(?P<number>\d{1,5})(?:[)）、]|[.．](?![\d.])| [-–](?= .* [-–] )))"
    rf"(?P<gap>\s*+){_NO_SEPARATOR}(?P<rest>.*)"
)
_SEPARATOR = re.compile(r"[\t,;:|=–—→，：]| - |->")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=[^\s*])([^*]++)(?<=\S)\1(?![\w*])")
_QUOTED_CELL = re.compile(r'(?:^|[,;|\t]) ?"[^"]*+(?:""[^"]*+){0,2000}+"(?= ?[,;|\t]|$)', re.M)
_SENTENCE_END = re.compile(r"[.!?:。！？：][\W_]{0,4}$")
_LONGEST_LINE = 5_000


class Unmarked(NamedTuple):
    """A list without its marks, and what a person is told of them."""

    lines: Lines
    skipped: list[Skipped]
    decisions: list[Phrase]


def without_emphasis(text: str) -> str:
    return _EMPHASIS.sub(r"\2", text) if "*" in text else text


def without_list_marks(lines: Lines) -> Unmarked:
    free = _unquoted(lines)
    headings = [n for n, line in free.items() if _COMMENT.match(line) or _HEADING.match(line)]
    left_out = dict.fromkeys(headings + _title(free, lines), phrase("it is a heading or a comment"))
    filled = sum(any(map(str.isalnum, line[:100])) for line in lines.values())
    if len(left_out) >= filled:  # A deck about such lines.
        left_out = {}
    free = {n: line for n, line in free.items() if n not in left_out}
    items = _items(free, filled - len(left_out))
    left_out |= _around(items, free)
    changed = {n: item["rest"] for n, item in items.items()}
    decisions = [phrase("without the list's bullets or numbers")] if items else []
    plain = {n: without_emphasis(changed.get(n, line)) for n, line in free.items() if "*" in line}
    plain = {n: line for n, line in plain.items() if line != changed.get(n, free[n])}
    if plain and (items or 2 * len(plain) >= max(3, filled - len(left_out))):
        changed |= plain
        decisions.append(phrase("without the asterisks of bold or italic type"))
    kept = {n: changed.get(n, line) for n, line in lines.items() if n not in left_out}
    return Unmarked(kept, [Skipped.of(n, why) for n, why in left_out.items()], decisions)


def _unquoted(lines: Lines) -> Lines:
    """Those with text that hold no part of a quoted cell, unless a comment's mark is before it."""
    if all(line[:1] in '"' for line in lines.values()):
        return {}
    text, numbers = "\n".join(lines.values()), list(lines)
    quoted: set[int] = set()
    at = place = 0
    for found in _QUOTED_CELL.finditer(text) if '"' in text else ():
        first = place + text.count("\n", at, found.start())
        at, place = found.end(), first + found[0].count("\n")
        is_speech = first == place and found[0][1:3] == ' "'  # As in `say, "hello"`.
        if not (is_speech or (first == place and _COMMENT.match(lines[numbers[first]]))):
            quoted.update(numbers[first : place + 1])
    return {
        n: line
        for n, line in lines.items()
        if n not in quoted and line.strip() and len(line) < _LONGEST_LINE
    }


def _title(free: Lines, lines: Lines) -> list[int]:
    """A first line like `Spanish vocabulary: animals`, if a blank one sets it apart."""
    first = next((n for n, line in lines.items() if line.strip()), 0)
    is_apart = first in free and not lines.get(first + 1, "?").strip()
    is_apart = is_apart and all(lines.get(first + n, "").strip() for n in (2, 3))
    return [first] if is_apart and _TITLE.search(free[first][:200]) else []


def _items(lines: Lines, filled: int) -> dict[int, re.Match[str]]:
    """The lines that begin with a bullet or a number, if they make up the list."""
    found = {n: item for n, line in lines.items() if (item := _ITEM.match(line))}
    tabbed = [item["rest"] for item in found.values() if "\t" in item["gap"]]
    # Before a tab the mark may be a column, or the front of `1.<tab>first`.
    if mostly(tabbed, lambda rest: "\t" in rest.strip() or not _SEPARATOR.search(rest)):
        found = {n: item for n, item in found.items() if "\t" not in item["gap"]}
    bullets = Counter(item["bullet"][-1] for item in found.values() if item["bullet"])
    has_bullets = max(bullets.values(), default=0) > 1
    has_numbers = _are_numbered([item for item in found.values() if item["number"]])
    items = {n: it for n, it in found.items() if (has_bullets if it["bullet"] else has_numbers)}
    others = [line for n, line in lines.items() if n not in items]
    no_cards = sum(
        any(map(str.isalnum, it[:100])) and (not _SEPARATOR.search(it) or _is_prose(it))
        for it in others
    )
    return items if 2 * len(items) >= filled - no_cards else {}


def _are_numbered(items: list[re.Match[str]]) -> bool:
    """Not if the numbers belong to the faces, as in `1. Mai - 1 May` or `2. Person`."""
    fronts = {_SEPARATOR.split(item["rest"], 1)[0] for item in items}
    echoes = sum(item["number"] in re.findall(r"\d+", item["rest"]) for item in items)
    is_varied = 2 * len(fronts) > len(items) > 2 * echoes
    return is_varied and counts([item["number"] for item in items])


def _is_prose(line: str) -> bool:
    return bool(_SENTENCE_END.search(line.rstrip()[-5:]))


def _label(number: int, items: dict[int, re.Match[str]]) -> str:
    label, colon, _ = items[number]["rest"].partition(":") if number in items else ("", "", "")
    return colon and label


def _around(items: dict[int, re.Match[str]], lines: Lines) -> dict[int, Phrase]:
    """A list's introduction, its headings and last words, and examples indented under its items."""
    if not items:
        return {}
    margin, first, last = min(len(it["indent"]) for it in items.values()), min(items), max(items)
    outer = [without_emphasis(it["rest"]) for it in items.values() if len(it["indent"]) == margin]
    are_cards = mostly(outer, lambda rest: _SEPARATOR.search(rest.rstrip(": ")))
    labels = Counter(filter(None, (_label(n, items) for n in items)))
    found = {}
    for n, line in lines.items():
        text = line.strip()
        if are_cards and n > first and len(line) - len(line.lstrip()) > margin + 1:
            if _is_prose(text) or labels[_label(n, items)] > 1:
                found[n] = phrase("it is a note under a card")
        elif n not in items:
            is_apart = (n < first and n + 1 not in items) or (n > last and n - 1 not in items)
            is_bold = _EMPHASIS.fullmatch(text)
            if is_bold or text.endswith((":", "：")) or (is_apart and _is_prose(text)):
                found[n] = phrase("it is outside the list")
    return found
